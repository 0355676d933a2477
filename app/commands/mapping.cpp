#include "app/commands/console.h"
#include "app/commands/subcommands.h"
#include "models/core/translate.h"
#include "models/logs/recogniser.h"
#include "models/runs/mapping/library.h"
#include "models/runs/mapping/proposal.h"
#include "models/runs/mapping/reader.h"

namespace ks {
namespace {

struct MappingOptions {
    QString savedName;
};

std::string mappingCommand(const CommonOptions& common, const MappingOptions& own) {
    const FileOutline outline = FileOutline::of(common.paths.first());
    Mapping mapping =
        common.load.mappingPath.isEmpty() ? proposeMapping(outline) : Mapping::read(common.load.mappingPath);
    try {
        printWarnings(previewMapped(mapping, outline.peek, {})->warnings);
    } catch (const Error& error) {
        const QString message = Text::tr("The mapping does not open this file yet. %1").arg(error.message());
        if (!own.savedName.isEmpty()) {
            throw Error(message);
        }
        printWarning(message);
    }
    if (!own.savedName.isEmpty()) {
        mapping.name = own.savedName;
        mapping.file = SavedMappings::read().fileNamed(own.savedName);
        mapping.insteadOf = formatKeyOf(common.paths.first());
        printMessage(Text::tr("Saved %1").arg(SavedMappings::save(mapping)));
    }
    return mapping.toJson();
}

} // namespace

void addMappingCommand(CommandLine& line) {
    auto [app, own] =
        line.add("mapping", mappingCommand, Text::tr("Propose a mapping for a file of an unknown format"));
    addText(app, "--save", own.savedName, "NAME",
            Text::tr("Keep it, or that of --mapping, so that such files open by themselves"));
}

} // namespace ks
