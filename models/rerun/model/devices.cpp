#include "models/rerun/model/devices.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/store/target_file.h"

namespace ks {
namespace {

struct OptionalTool {
    const char* key;
    QString label;
    QString advice;
};

std::vector<OptionalTool> optionalTools() {
    return {
        {"nvcc", "nvcc",
         Text::tr("CUDA kernels need it. Install the CUDA Toolkit, or set CUDA_HOME to its folder.")},
        {"compiler", Text::tr("C++ compiler"), Text::tr("CUDA and Triton kernels need one. Install g++.")},
        {"ninja", "ninja", Text::tr("CUDA kernels need it. Run: pip install ninja")},
        {"python_headers", Text::tr("Python's headers"),
         Text::tr("CUDA and Triton kernels need them. Install python3-dev.")},
        {"sanitizer", Text::tr("Sanitizer"),
         Text::tr(
             "Memory faults and races go unchecked. Install the CUDA Toolkit, which has compute-sanitizer.")},
        {"counters", Text::tr("Counters"),
         Text::tr(
             "Profiles go without them. Install Nsight Compute (ncu), which comes with the CUDA Toolkit.")}};
}

} // namespace

std::vector<DeviceFacts> chosenDevices(const RerunSettings& settings, const MachineFacts& machine) {
    std::vector<DeviceFacts> chosen;
    for (const std::string& id : settings.namedDevices()) {
        const auto found = std::ranges::find(machine.devices, id, &DeviceFacts::id);
        if (found == machine.devices.end()) {
            return {};
        }
        chosen.push_back(*found);
    }
    if (settings.device == kEveryGpu) {
        const DeviceFacts first = chosen.front();
        std::ranges::copy_if(machine.devices, std::back_inserter(chosen), [&](const DeviceFacts& each) {
            return each.name == first.name && each.id != first.id;
        });
    }
    return chosen;
}

RerunSettings withDevicesNamed(RerunSettings settings, const MachineFacts& machine) {
    if (settings.device == kEveryGpu) {
        for (char separator = ':'; const DeviceFacts& gpu : chosenDevices(settings, machine)) {
            settings.device += std::exchange(separator, ',') + gpu.id.substr(gpu.id.find(':') + 1);
        }
    }
    return settings;
}

std::vector<Remark> lacksOf(const RerunSettings& settings, const MachineFacts& machine) {
    const bool isThere = !chosenDevices(settings, machine).empty();
    if (settings.device == kCpuDevice && !machine.problems.empty()) {
        // Those of the GPU come first, and do not matter.
        return isThere ? std::vector<Remark>() : std::vector{machine.problems.back()};
    }
    if (isThere || !machine.problems.empty()) {
        return machine.problems;
    }
    return {{"no_gpu", Text::tr("There is no %1 on %2. Choose another device.")
                           .arg(toQString(settings.device), targetTitle(settings.target))
                           .toStdString()}};
}

QString targetTitle(const Target& target) {
    if (!target.name.empty() && target.name != kLocalTargetName) {
        return toQString(target.name);
    }
    if (target.kind == Target::Kind::Local) {
        return Text::tr("this machine");
    }
    return target.kind == Target::Kind::Ssh ? toQString(target.host) : Text::tr("Slurm");
}

std::vector<QStringList> machineReport(const MachineFacts& machine) {
    if (machine.runnerVersion.empty()) {
        return {};
    }
    std::vector<QStringList> lines;
    for (const DeviceFacts& device : machine.devices) {
        if (device.id != kCpuDevice) {
            lines.push_back(
                {Text::tr("GPU"), Text::tr("%1 (%2), driver %3")
                                      .arg(toQString(device.name), toQString(device.id),
                                           orElse(toQString(device.driver), Text::tr("unknown")))});
        }
    }
    if (lines.empty()) {
        lines.push_back({Text::tr("GPU"), Text::tr("none")});
    }
    lines.push_back({Text::tr("PyTorch"),
                     machine.torch.empty()
                         ? Text::tr("none")
                         : Text::tr("%1, in %2").arg(toQString(machine.torch), toQString(machine.python))});
    lines.push_back({Text::tr("Runner"), toQString(machine.runnerVersion)});
    if (!machine.torch.empty()) {
        lines.push_back({Text::tr("Confinement"), orElse(toQString(machine.confinement), Text::tr("none"))});
    }
    for (const auto& [key, label, advice] : optionalTools()) {
        if (const auto tool = machine.tools.find(key); tool != machine.tools.end()) {
            lines.push_back({label, orElse(toQString(tool->second), Text::tr("Missing. %1").arg(advice))});
            if (tool->first == "counters" && !tool->second.empty() && machine.refusesCounters) {
                lines.back().last() = Text::tr("Only for administrators. One can allow them for all with the "
                                               "driver's option NVreg_RestrictProfilingToAdminUsers=0.");
            }
        }
    }
    return lines;
}

} // namespace ks
