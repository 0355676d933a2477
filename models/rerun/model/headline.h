#pragma once

#include "models/rerun/model/claim.h"

namespace ks {

/// A result in one plain statement.
struct Headline {
    QString outcome; ///< "Qualified on NVIDIA H100."
    QString reason;  ///< "Right, and 3.70× faster, but PyTorch does all of the work."

    static Headline of(const LogClaim& claim, const RerunResult& result);
    QString text() const { return outcome + u' ' + reason; }
};

} // namespace ks
