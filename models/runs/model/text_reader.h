#pragma once

#include "models/runs/model/episode.h"
#include "models/runs/model/turn_text.h"

namespace ks {

/// Fetches the text of a run's turns from disk. Each format has its own, and any thread may use it.
class TextReader {
public:
    virtual ~TextReader() = default;

    /// `turn` is kNone for an episode without any. Throws Error.
    virtual TurnText read(const Episode& episode, int turn) const = 0;

    /// Whether an episode's record holds all of its text. Only then are the next two called.
    virtual bool decodesRecords() const { return false; }
    /// Some parts of every turn at once. With no parts named, it gives all but the record, and the note on
    /// the code too.
    virtual std::vector<TurnText> decode(std::string_view /*record*/, int /*turnCount*/,
                                         std::span<const TextPart> /*parts*/) const {
        return {};
    }
    /// Whether decode() adds no words to those of the record, so that a search may look at its raw bytes
    /// first.
    virtual bool isVerbatim(const Episode& /*episode*/) const { return true; }
};

} // namespace ks
