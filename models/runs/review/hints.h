#pragma once

#include <QStringList>

#include <array>
#include <string_view>
#include <vector>

namespace ks {

/// Something in a kernel's source that false kernels often have. It proves nothing.
struct Hint {
    enum class Kind : std::uint8_t {
        NoKernel,
        NotLaunched,
        Fallback,
        Concurrency,
        CachedOutput,
        PatchedTimer,
        LowerPrecision
    };
    /// The names in JSON and in filters, in that order.
    static constexpr std::array kKindKeys{"no_kernel",     "not_launched",  "fallback",       "streams",
                                          "cached_output", "patched_timer", "lower_precision"};

    Kind kind = Kind::NoKernel;
    std::vector<int> lines; ///< From 0; at least one.

    const char* key() const { return kKindKeys.at(static_cast<std::size_t>(kind)); }
    /// In two or three words.
    QString title() const;
    QString explanation() const;
};

struct SourceFindings {
    std::vector<Hint> hints;
    int referenceCopyAt = -1; ///< The line of ModelNew, if it is the reference's Model over again.
};

/// Comments and docstrings count for nothing. The reference may be empty.
SourceFindings examineSource(std::string_view code, std::string_view reference);

} // namespace ks
