#include "gpu/protocol/request.h"

#include "gpu/protocol/json_line.h"

namespace ks {

std::string runLine(int id, const RerunRequest& request) {
    const RerunSettings& settings = request.settings;
    WireJson line{{"op", "run"},
                  {"id", id},
                  {"reference", request.reference},
                  {"kernel", request.kernel},
                  {"device", settings.device},
                  {"python", settings.python},
                  {"reference_mode", settings.referenceMode},
                  {"precision", settings.precision},
                  {"lenient", settings.logIsLenient},
                  {"timeout_s", settings.timeoutS},
                  {"batch", settings.isInBatch}};
    if (settings.tolerance > 0) {
        line["tolerance"] = settings.tolerance;
    }
    if (settings.seed) {
        line["seed"] = *settings.seed;
    }
    return lineOf(line);
}

std::string probeLine(int id, const std::string& python) {
    return lineOf({{"op", "probe"}, {"id", id}, {"python", python}});
}

std::string cancelLine(int id) {
    return lineOf({{"op", "cancel"}, {"id", id}});
}

} // namespace ks
