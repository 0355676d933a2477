#include "models/rerun/marks.h"

#include "models/base/error.h"
#include "models/base/translate.h"
#include "models/rerun/words.h"

namespace ks {
namespace {

/// Empty where the file has changed or gone, which showing the turn reports.
RerunSubject readableSubject(const TurnChoice& choice, const QString& tasksFolder) {
    try {
        return RerunSubject::of(choice, tasksFolder);
    } catch (const Error&) {
        return {};
    }
}

/// What the episodes read so far say about a task.
struct TaskClue {
    static constexpr int kMostTries = 3;

    int misses = 0;
    bool hasResults = false;

    bool isWorthReading() const { return hasResults || misses < kMostTries; }
};

} // namespace

RerunMark markOf(const RerunSubject& subject, const RerunBrief& brief) {
    using Outcome = RerunMark::Outcome;
    RerunMark mark{
        .stage = stageOfKey(brief.stage), .speedup = brief.speedup, .isOnCpu = brief.device == kCpuDevice};
    if (brief.disprovesKernel) {
        mark.outcome = subject.canBeRefuted() ? Outcome::Refuted : Outcome::Failed;
    } else {
        mark.outcome = mark.stage == Stage::Correct ? Outcome::Passed : Outcome::Failed;
    }
    mark.note = Text::tr("Re-run on %1, %2: %3. %4")
                    .arg(mark.isOnCpu ? Text::tr("the CPU") : brief.device, timeText(brief.measuredAt),
                         stageTitle(mark.stage), brief.reason)
                    .trimmed();
    return mark;
}

RerunMarks storedMarks(const RunPointer& run, const QString& tasksFolder, const std::stop_token& stop,
                       std::size_t firstRow) {
    RerunMarks marks;
    const RerunBriefs briefs = storedBriefs();
    std::vector<TaskClue> clues(run->tasks.size());
    for (std::size_t row = firstRow; row < run->episodes.size() && !briefs.empty(); ++row) {
        const Episode* episode = run->episodes[row];
        TaskClue& clue = clues[static_cast<std::size_t>(episode->task->index)];
        for (int turn = 0; turn < episode->turnCount() && clue.isWorthReading(); ++turn) {
            throwIfCancelled(stop);
            const RerunSubject subject = readableSubject({run, episode, turn}, tasksFolder);
            const auto ofReference = briefs.find(sourceHash(subject.reference));
            if (ofReference == briefs.end()) {
                ++clue.misses;
                continue;
            }
            clue.hasResults = true;
            if (const auto found = ofReference->second.find(sourceHash(subject.kernel));
                found != ofReference->second.end()) {
                marks[row][turn] = markOf(subject, found->second);
            }
        }
    }
    return marks;
}

} // namespace ks
