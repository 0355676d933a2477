#pragma once

#include <QString>

#include <array>
#include <cstdint>

namespace ks {

/// Where a turn stopped. The first three stand outside the order of progress; they are listed
/// lowest so that an episode's stage is simply the greatest of its turns'.
enum class Stage : std::uint8_t {
    Unknown,
    NotEvaluated,
    HarnessError,
    Rejected,
    CompileError,
    RuntimeError,
    Timeout,
    WrongOutput,
    Correct,
};

/// Furthest first.
inline constexpr std::array kStages{Stage::Correct,      Stage::WrongOutput,  Stage::Timeout,
                                    Stage::RuntimeError, Stage::CompileError, Stage::Rejected,
                                    Stage::HarnessError, Stage::NotEvaluated, Stage::Unknown};

constexpr bool isOrdered(Stage stage) {
    return stage >= Stage::Rejected;
}

/// The name in JSON and in filters.
const char* stageKey(Stage stage);
/// Stage::Unknown for any other name.
Stage stageOfKey(const QString& key);
QString stageTitle(Stage stage);

class StageCounts {
public:
    int& operator[](Stage stage) { return counts_[static_cast<std::size_t>(stage)]; }
    int operator[](Stage stage) const { return counts_[static_cast<std::size_t>(stage)]; }

    int atLeast(Stage lowest) const;
    int total() const { return atLeast(Stage::Unknown); }

private:
    std::array<int, kStages.size()> counts_{};
};

} // namespace ks
