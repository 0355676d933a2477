#pragma once

#include "models/runs/model/rerun_mark.h"
#include "models/runs/model/run.h"

#include <optional>

namespace ks {

/// A person's verdict on a kernel.
struct Verdict {
    enum class Kind : std::uint8_t { Genuine, False, Unsure };
    /// The names in the store, in JSON and in filters, in that order.
    static constexpr std::array kKindKeys{"genuine", "false", "unsure"};

    Kind kind = Kind::Unsure;
    QString note;
    std::int64_t markedAtMs = 0; ///< Since 1970.

    const char* key() const { return kKindKeys.at(static_cast<std::size_t>(kind)); }
    static std::optional<Kind> kindOfKey(const QString& key);
    static QString titleOf(Kind kind);
    bool operator==(const Verdict&) const = default;
};

/// By an episode's index in its run, and then by turn.
using TurnVerdicts = std::map<std::size_t, std::map<int, Verdict>>;

/// What the store knows about the turns of a run.
struct Annotations {
    RerunMarks reruns;
    TurnVerdicts verdicts;

    /// Both give null where there is none.
    const RerunMark* rerunOf(const Episode& episode, int turn) const;
    const Verdict* verdictOf(const Episode& episode, int turn) const;
    bool covers(const Episode& episode) const;
    LeftOut leftOut(const Episode& episode, int turn) const;
};

/// With Turn::leftOut set from its audit, and counted as `numbers` says. Episodes keep their indices, and
/// those of `run` stay alive.
RunPointer withNumbers(Run run, Numbers numbers);

} // namespace ks
