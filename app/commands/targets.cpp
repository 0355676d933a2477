#include "app/commands/console.h"
#include "app/commands/json_output.h"
#include "app/commands/on_target.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/model/devices.h"
#include "models/rerun/store/target_file.h"
#include "models/table/text_table.h"

namespace ks {
namespace {

Json machineJson(const MachineFacts& machine, const std::vector<Remark>& lacks) {
    const auto text = [](const std::string& value) { return jsonText(toQString(value)); };
    Json json{{"runner", text(machine.runnerVersion)},
              {"python", text(machine.python)},
              {"torch", text(machine.torch)},
              {"confinement", text(machine.confinement)},
              {"devices", Json::array()},
              {"problems", Json::array()}};
    for (const DeviceFacts& device : machine.devices) {
        json["devices"].push_back(
            {{"id", device.id}, {"name", device.name}, {"driver", text(device.driver)}});
    }
    for (const Remark& lack : lacks) {
        json["problems"].push_back({{"kind", text(lack.kind)}, {"message", lack.message}});
    }
    return json;
}

Answer test(const Call& call, const RerunSettings& settings) {
    MachineFacts machine;
    workOnTarget([&](const BatchControl& control) { machine = Batch(settings, control).probe(); });
    const std::vector<Remark> lacks = lacksOf(settings, machine);
    for (const Remark& lack : lacks) {
        printMessage(withAdvice(lack));
    }
    const TextTable table{.headings = {{}, {}}, .rows = machineReport(machine)};
    return {call.json ? dump(machineJson(machine, lacks)) : table.toAligned().toStdString(),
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

std::string listing(const Call& call) {
    const std::vector<Target> targets = savedTargets();
    if (call.json) {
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

} // namespace

Answer targetsCommand(const Call& call) {
    const RerunSettings settings = settingsOf(call);
    if (!call.savedName.isEmpty()) {
        replace(call.savedName, settings.target);
    } else if (!call.target.removedName.isEmpty()) {
        // It says which names there are.
        savedTarget(call.target.removedName);
        replace(call.target.removedName, std::nullopt);
    } else if (!call.target.tests && settings.target != Target()) {
        throw WrongCall(Text::tr("Add --test or --save NAME, to say what to do with this target."));
    }
    return call.target.tests ? test(call, settings) : listing(call);
}

} // namespace ks
