#pragma once

#include "models/runs/mapping/mapping.h"
#include "models/runs/mapping/outline.h"

#include <QRegularExpression>

/// What the names and values of a file's fields give away.
namespace ks::clues {

enum class Holds : std::uint8_t { Label, Whole, Number, Flag, Outcome, Prose, List };

/// In the order of kTimeUnits.
inline constexpr std::array kUnitSpellings{"s|secs?|seconds", "ms|msecs?|millis|milliseconds",
                                           "us|usecs?|micros|microseconds", "ns|nanos|nanoseconds"};

struct Clue {
    Field field;
    Holds holds;
    /// The likelier first. Each must match the last keys of a path, in snake case, whole.
    std::vector<const char*> patterns;
};

/// In the order in which fields take their paths: a reference's code and time go before the kernel's.
const std::vector<Clue>& all();

/// Fills in the words that a pattern has in capitals.
QRegularExpression compiled(const char* written);
bool matches(const char* pattern, const QString& name);
QString snakeCase(QString text);
/// Its last key, and its last two as one. A list that runs beside the turns is also named in the singular.
QStringList namesOf(const std::string& path, bool isOfTurn = false);
bool canHold(const OutlineField& field, Holds holds);

/// What a log probably means by this name for a stage; else Stage::Unknown.
Stage guessStage(const QString& logged);

} // namespace ks::clues
