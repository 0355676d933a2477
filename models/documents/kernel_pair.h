#pragma once

#include "models/code/listing.h"
#include "models/runs/model/turn_choice.h"

namespace ks {

/// A turn of run A beside a turn of run B.
struct KernelPair {
    CodeComparisonPointer code;     ///< Of one side alone if only it has code; null if neither has.
    std::size_t aloneSide = kRight; ///< Whose code the right pane shows.
    BothSides<QString> titles;
    BothSides<CodeComparisonPointer> feedback;
    QString note; ///< Why a side has no code.
};

/// Reads from disk and diffs, so it belongs in a worker. Throws Error or Cancelled.
KernelPair pairKernels(const BothSides<TurnChoice>& choices, const std::stop_token& stop = {});

} // namespace ks
