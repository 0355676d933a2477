#include "models/rerun/model/marks.h"

#include "models/core/error.h"
#include "models/rerun/model/sample.h"
#include "models/rerun/model/task_files.h"
#include "models/runs/model/text_cursor.h"

#include <mutex>

namespace ks {
namespace {

/// The hashes of the references whose results apply to a turn. Only those that have results are in it.
struct References {
    std::set<QString> trusted;
    /// Of a tasks folder that holds another version of the problems.
    std::set<QString> doubted;

    bool isEmpty() const { return trusted.empty() && doubted.empty(); }

    static References ofLog(const StoredReruns& stored, std::string_view reference) {
        const QString hash = sourceHash(reference);
        return stored.hasReference(hash) ? References{{hash}} : References();
    }

    /// Where the log has none, every reference counts that its task was measured with.
    static References ofTask(const StoredReruns& stored, const TaskId& task, std::string_view inTasksFolder,
                             bool isDoubted) {
        References references{stored.referencesOf(task)};
        (isDoubted ? references.doubted : references.trusted).merge(ofLog(stored, inTasksFolder).trusted);
        return references;
    }

    static References of(const StoredReruns& stored, const RerunSubject& subject) {
        return subject.isReferenceLogged ? ofLog(stored, subject.reference)
                                         : ofTask(stored, *subject.claim.task, subject.reference,
                                                  !subject.claim.versionDoubt.isEmpty());
    }
};

/// Clears the claim's doubt unless it applies to that result.
std::optional<StoredRerun> countingRerun(const StoredReruns& stored, const QString& kernelHash,
                                         const References& references, LogClaim& claim) {
    const std::optional<StoredRerun> trusted =
        claim.countingAmong(stored.find(kernelHash, references.trusted));
    if (trusted) {
        claim.versionDoubt = {};
    }
    return trusted ? trusted : claim.countingAmong(stored.find(kernelHash, references.doubted));
}

/// Marks episodes on any thread.
class Marker {
public:
    Marker(const Run& run, QString tasksFolder, StoredReruns stored)
        : info_(run.info),
          tasksFolder_(std::move(tasksFolder)),
          stored_(std::move(stored)),
          rules_(RunRules::of(info_)),
          versionDoubt_(versionDoubtOf(info_, tasksFolder_)) {}

    void mark(const Episode& episode, TextCursor& cursor) {
        EpisodeTexts texts = cursor.read(episode, std::array{TextPart::Reference});
        std::vector<References> references;
        std::string before;
        for (int turn = 0; turn < texts.size(); ++turn) {
            const std::string reference = texts.at(turn).task();
            const bool isAsBefore = turn > 0 && reference == before;
            references.push_back(isAsBefore ? references.back()
                                            : referencesOf(*episode.task, before = reference));
        }
        if (std::ranges::all_of(references, &References::isEmpty)) {
            return;
        }
        texts = cursor.read(episode, std::array{TextPart::Code});
        for (int turn = 0; turn < episode.turnCount(); ++turn) {
            const auto index = static_cast<std::size_t>(turn);
            LogClaim claim = LogClaim::of(episode, turn, rules_);
            claim.versionDoubt = versionDoubt_;
            if (const auto rerun =
                    countingRerun(stored_, sourceHash(texts.at(turn).solution()), references[index], claim)) {
                RerunMark mark = claim.markOf(*rerun->result, rerun->measuredAt);
                const std::scoped_lock lock(mutex_);
                marks_[static_cast<std::size_t>(episode.index)][turn] = std::move(mark);
            }
        }
    }

    RerunMarks takeMarks() { return std::move(marks_); }

private:
    References referencesOf(const Task& task, const std::string& logged) {
        if (!logged.empty()) {
            return References::ofLog(stored_, logged);
        }
        const std::scoped_lock lock(mutex_);
        if (!ofTasks_.contains(task.index)) {
            const QString file = findTask(tasksFolder_, task);
            ofTasks_[task.index] = References::ofTask(
                stored_, task, file.isEmpty() ? "" : TaskFiles::read(file).text, !versionDoubt_.isEmpty());
        }
        return ofTasks_[task.index];
    }

    const RunInfo& info_;
    QString tasksFolder_;
    StoredReruns stored_;
    RunRules rules_;
    BilingualText versionDoubt_;
    std::mutex mutex_;
    std::map<int, References> ofTasks_;
    RerunMarks marks_;
};

} // namespace

std::vector<StoredRerun> storedRerunsOf(const RerunSubject& subject) {
    const StoredReruns stored = withSampleReruns(StoredReruns::ofKernel(subject.kernelHash), subject.runPath);
    References references = References::of(stored, subject);
    references.trusted.merge(references.doubted);
    return stored.find(subject.kernelHash, references.trusted);
}

std::optional<StoredRerun> findCountingRerun(RerunSubject& subject) {
    const StoredReruns stored = withSampleReruns(StoredReruns::ofKernel(subject.kernelHash), subject.runPath);
    const References references = References::of(stored, subject);
    // The doubt stays with the subject, whose next re-run would meet that reference.
    LogClaim claim = subject.claim;
    std::optional<StoredRerun> rerun = countingRerun(stored, subject.kernelHash, references, claim);
    subject.claim.counting = rerun ? rerun->result : nullptr;
    for (LoggedWorkload& each : subject.workloads) {
        const std::optional<StoredRerun> part =
            countingRerun(stored, subject.kernelHash, references, each.claim);
        each.claim.counting = part ? part->result : nullptr;
    }
    return rerun;
}

RerunMarks storedMarks(const RunPointer& run, const QString& tasksFolder, const std::stop_token& stop,
                       std::size_t firstRow) {
    StoredReruns stored = withSampleReruns(StoredReruns::inBrief(), run->info.path);
    if (stored.isEmpty()) {
        return {};
    }
    Marker marker(*run, tasksFolder, std::move(stored));
    const auto episodes = std::span(run->episodes).subspan(firstRow);
    const auto work = [&](TextCursor& cursor, std::size_t begin, std::size_t end) {
        for (const Episode* episode : episodes.subspan(begin, end - begin)) {
            throwIfCancelled(stop);
            try {
                marker.mark(*episode, cursor);
            } catch (const Error&) {
                // Its file has changed or gone, which showing the turn reports.
                continue;
            }
        }
    };
    readInParallel(run->info, episodes.size(), work, [](std::size_t, std::size_t) { return true; }, stop);
    return marker.takeMarks();
}

} // namespace ks
