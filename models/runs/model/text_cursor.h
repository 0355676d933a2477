#pragma once

#include "models/runs/model/run.h"

#include <functional>
#include <optional>

namespace ks {

/// Reads the text of one episode after another, keeping the file open between them. For one thread.
class TextCursor {
public:
    explicit TextCursor(const RunInfo& info) : info_(info) {}

    /// A text for each turn, with at least the `parts`, or all if none is named; one text for an episode
    /// without turns. It may give none if `isWanted` refuses the episode's record as it lies in the file.
    /// Throws Error.
    std::vector<TurnText> read(const Episode& episode, std::span<const TextPart> parts,
                               const std::function<bool(std::string_view)>& isWanted = {});

private:
    std::string_view bytesOf(const TextHandle& handle);

    const RunInfo& info_;
    std::shared_ptr<const Source> source_;
    std::optional<Source::Reader> reader_;
    std::vector<MemoryPage> buffer_;
};

using StretchWork = std::function<void(TextCursor&, std::size_t begin, std::size_t end)>;

/// Spreads `count` episodes over all cores. `onDone` hears of each stretch in order, one call at a time, and
/// ends the work early by returning false. Throws what `work` throws, or Cancelled.
void readInParallel(const RunInfo& info, std::size_t count, const StretchWork& work,
                    const std::function<bool(std::size_t begin, std::size_t end)>& onDone,
                    const std::stop_token& stop);

} // namespace ks
