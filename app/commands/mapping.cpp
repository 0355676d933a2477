#include "app/commands/call.h"
#include "app/commands/console.h"
#include "models/core/translate.h"
#include "models/logs/registry.h"
#include "models/runs/mapping/library.h"
#include "models/runs/mapping/proposal.h"
#include "models/runs/mapping/reader.h"

namespace ks {

std::string mappingCommand(const Call& call) {
    const FileOutline outline = FileOutline::of(call.paths.first());
    Mapping mapping =
        call.load.mappingPath.isEmpty() ? proposeMapping(outline) : Mapping::read(call.load.mappingPath);
    try {
        printWarnings(previewMapped(mapping, outline.peek, {})->warnings);
    } catch (const Error& error) {
        const QString message = Text::tr("The mapping does not open this file yet. %1").arg(error.message());
        if (!call.savedName.isEmpty()) {
            throw Error(message);
        }
        printWarning(message);
    }
    if (!call.savedName.isEmpty()) {
        mapping.name = call.savedName;
        mapping.file = SavedMappings::read().fileNamed(call.savedName);
        mapping.insteadOf = formatKeyOf(call.paths.first());
        printMessage(Text::tr("Saved %1").arg(SavedMappings::save(mapping)));
    }
    return mapping.toJson();
}

} // namespace ks
