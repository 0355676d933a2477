#include "app/commands/console.h"
#include "app/commands/json_output.h"
#include "app/commands/on_target.h"
#include "app/commands/subcommands.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/model/devices.h"
#include "models/rerun/store/target_file.h"
#include "models/table/text_table.h"

namespace ks {
namespace {

struct TargetsOptions {
    bool tests = false;
    QString savedName;
    QString removedName;
    TargetOptions target;
};

Json machineJson(const MachineFacts& machine, const std::vector<Remark>& lacks) {
    const auto text = [](const std::string& value) { return jsonText(toQString(value)); };
    Json json{{"runner", text(machine.runnerVersion)},
              {"python", text(machine.python)},
              {"torch", text(machine.torch)},
              {"confinement", text(machine.confinement)},
              {"tools", Json::object()},
              {"refuses_counters", machine.refusesCounters},
              {"devices", Json::array()},
              {"problems", Json::array()}};
    for (const auto& [name, path] : machine.tools) {
        json["tools"][name] = text(path);
    }
    for (const DeviceFacts& device : machine.devices) {
        json["devices"].push_back(
            {{"id", device.id}, {"name", device.name}, {"driver", text(device.driver)}});
    }
    for (const Remark& lack : lacks) {
        json["problems"].push_back({{"kind", text(lack.kind)}, {"message", lack.message}});
    }
    return json;
}

Answer test(const CommonOptions& common, const RerunSettings& settings) {
    MachineFacts machine;
    workOnTarget([&](const BatchControl& control) { machine = Batch(settings, control).probe(); });
    const std::vector<Remark> lacks = lacksOf(settings, machine);
    for (const Remark& lack : lacks) {
        printMessage(withAdvice(lack));
    }
    const TextTable table{.headings = {{}, {}}, .rows = machineReport(machine)};
    return {common.json ? dump(machineJson(machine, lacks)) : table.toAligned().toStdString(),
            lacks.empty() ? ExitDone : ExitUnusableInput};
}

void replace(const QString& name, std::optional<Target> target) {
    std::vector<Target> targets = savedTargets();
    std::erase_if(targets, [&](const Target& each) { return toQString(each.name) == name; });
    if (target) {
        target->name = name.toStdString();
        targets.push_back(*target);
    }
    saveTargets(targets);
}

std::string listing(const CommonOptions& common) {
    const std::vector<Target> targets = savedTargets();
    if (common.json) {
        return targetsAsJson(targets).toStdString();
    }
    TextTable table{
        .headings = {{Text::tr("Name")}, {Text::tr("Kind")}, {Text::tr("Host")}, {Text::tr("Slots"), true}}};
    for (const Target& target : targets) {
        table.rows.push_back({toQString(target.name), target.kindKey(), toQString(target.host),
                              target.slotCount > 0 ? QString::number(target.slotCount) : Text::tr("auto")});
    }
    return table.toAligned().toStdString();
}

Answer targetsCommand(const CommonOptions& common, const TargetsOptions& own) {
    const RerunSettings settings = own.target.settings();
    if (!own.savedName.isEmpty()) {
        replace(own.savedName, settings.target);
    } else if (!own.removedName.isEmpty()) {
        // It says which names there are.
        savedTarget(own.removedName);
        replace(own.removedName, std::nullopt);
    } else if (!own.tests && settings.target != Target()) {
        throw WrongCall(Text::tr("Add --test or --save NAME, to say what to do with this target."));
    }
    return own.tests ? test(common, settings) : listing(common);
}

} // namespace

void addTargetsCommand(CommandLine& line) {
    auto [app, own] = line.add("targets", targetsCommand,
                               Text::tr("List, test, save or remove the places where re-runs go"), kNoLog);
    app.add_flag("--test", own.tests,
                 Text::tr("Report what it has, and how to get what it lacks").toStdString());
    addText(app, "--save", own.savedName, "NAME", Text::tr("Keep the target that the options describe"));
    addText(app, "--remove", own.removedName, "NAME", Text::tr("Forget a saved one"))
        ->excludes("--save", "--test");
    addTargetOptions(app, own.target);
}

} // namespace ks
