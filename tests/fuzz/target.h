#pragma once

#include <cstddef>
#include <cstdint>

/// libFuzzer's entry point, which each target defines.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size); // NOLINT(*-identifier-naming)
