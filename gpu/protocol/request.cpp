#include "gpu/protocol/request.h"

#include "gpu/protocol/json_line.h"

#include <sstream>

namespace ks {

std::vector<std::string> RerunSettings::namedDevices() const {
    const std::string prefix = std::string(kEveryGpu) + ':';
    if (!device.starts_with(prefix) || device == prefix) {
        return {device == kEveryGpu ? prefix + '0' : device};
    }
    std::vector<std::string> devices;
    std::istringstream numbers(device.substr(prefix.size()));
    for (std::string number; std::getline(numbers, number, ',');) {
        devices.push_back(prefix + number);
    }
    return devices;
}

namespace {

WireJson placed(const char* operation, const RerunRequest& request, const std::string& device) {
    const Target& target = request.settings.target;
    return {{"op", operation},         {"kernel", request.kernel},          {"device", device},
            {"python", target.python}, {"unconfined", target.isUnconfined}, {"readable", target.readable}};
}

} // namespace

std::string prepareLine(const RerunRequest& request) {
    return lineOf(placed("prepare", request, request.settings.namedDevices().front()));
}

std::string runLine(int id, const RerunRequest& request, const std::string& device,
                    const std::map<std::string, std::string>& blobsInBase64) {
    const RerunSettings& settings = request.settings;
    WireJson line = placed(request.isBaseline ? "baseline" : "run", request, device);
    line.update({{"id", id},
                 {"reference", request.reference},
                 {"reference_mode", settings.referenceMode},
                 {"precision", settings.precision},
                 {"timeout_s", settings.timeoutS},
                 {"batch", settings.isInBatch},
                 {"profile", settings.readsCounters},
                 {"workloads", request.workloads},
                 {"blobs", blobsInBase64}});
    if (settings.tolerance > 0) {
        line["tolerance"] = settings.tolerance;
    }
    if (settings.seed) {
        line["seed"] = *settings.seed;
    }
    return lineOf(line);
}

std::string probeLine(int id, const Target& target, bool measuresPeaks) {
    return lineOf({{"op", "probe"},
                   {"id", id},
                   {"python", target.python},
                   {"unconfined", target.isUnconfined},
                   {"peaks", measuresPeaks}});
}

std::string heartbeatLine() {
    return lineOf({{"op", "heartbeat"}});
}

std::string cancelLine(int id) {
    return lineOf({{"op", "cancel"}, {"id", id}});
}

} // namespace ks
