#pragma once

#include "models/runs/model/run.h"

namespace ks {

/// What the user adds to a log.
struct LoadOptions {
    QString baselinePath;
    int level = kNone; ///< For entries that name none. It overrides the level that is inferred.
    QString mappingPath;
};

struct LoadControl {
    std::stop_token stop;
    /// Called now and then, on a loading thread, with all that has been read so far.
    std::function<void(RunPointer, double shareDone)> onProgress;
};

} // namespace ks
