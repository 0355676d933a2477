#pragma once

#include <functional>
#include <stop_token>

namespace ks {

/// Runs work that has to clean up after itself. Ctrl+C or a request to terminate stops it through its token,
/// and takes its usual effect once the work has unwound.
void runInterruptibly(const std::function<void(const std::stop_token&)>& work);

} // namespace ks
