#pragma once

#include "gpu/cuda/core.h"

#include <span>

namespace ks {

/// The interval is a seeded 95% bootstrap. It draws whole pairs, so drift that both share cancels.
/// Throws std::invalid_argument if there are none.
CoreInterval ratioOfMedians(std::span<const double> numerators, std::span<const double> denominators);

} // namespace ks
