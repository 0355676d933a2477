#pragma once

#include "models/code/outline.h"
#include "models/runs/review/patterns.h"

namespace ks {

/// Which statements lead to the file's own kernels, going by names.
class Launches {
public:
    /// `origins` are the statements that hold, build or bind a kernel.
    Launches(const Outline& outline, const Outline::Selection& origins);

    /// It is an origin, or names something that leads to one.
    bool involvesKernel(int index) const { return involved_[static_cast<std::size_t>(index)]; }
    /// It hands arguments to something that leads to a kernel, or replays a CUDA graph.
    bool isLaunch(int index) const { return launches_[static_cast<std::size_t>(index)]; }
    bool leadsToKernel(std::string_view name) const { return leads_.contains(name); }

private:
    std::unordered_set<std::string_view> leads_;
    Outline::Selection involved_;
    Outline::Selection launches_;
};

} // namespace ks
