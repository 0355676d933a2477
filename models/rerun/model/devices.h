#pragma once

#include "gpu/protocol/request.h"
#include "gpu/protocol/result.h"

#include <QStringList>

/// What the settings choose among the devices of a machine.
namespace ks {

/// Every GPU means those of the first one's model, since times from different models do not compare. Empty if
/// one is missing.
std::vector<DeviceFacts> chosenDevices(const RerunSettings& settings, const MachineFacts& machine);

/// The settings with each chosen GPU named, so that jobs spread over them.
RerunSettings withDevicesNamed(RerunSettings settings, const MachineFacts& machine);

/// What keeps the machine from serving these settings.
std::vector<Remark> lacksOf(const RerunSettings& settings, const MachineFacts& machine);

/// "this machine", a saved target's name, a host, or "Slurm".
QString targetTitle(const Target& target);

/// The answer to a test of a target: each fact's title, and its value.
std::vector<QStringList> machineReport(const MachineFacts& machine);

} // namespace ks
