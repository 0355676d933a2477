#include "models/runs/review/study.h"

#include "models/core/error.h"
#include "models/core/strings.h"
#include "models/runs/model/source_hash.h"
#include "models/runs/model/text_cursor.h"
#include "models/runs/readers/tasks_folder.h"

#include <mutex>
#include <unordered_set>

namespace ks {
namespace {

/// Studies episodes on any thread, and keeps each cause and each reference once.
class Student {
public:
    explicit Student(QString tasksFolder) : tasksFolder_(std::move(tasksFolder)) {}

    EpisodeFindings study(const Episode& episode, TextCursor& cursor) {
        constexpr std::array kParts{&TurnText::code, &TurnText::feedback, &TurnText::reference};
        const std::vector<TurnText> texts = cursor.read(episode, kParts);
        EpisodeFindings findings;
        std::unordered_set<std::string_view> submitted;
        std::shared_ptr<const Cause> causeBefore;
        for (int index = 0; index < episode.turnCount(); ++index) {
            const TurnText& text = texts[static_cast<std::size_t>(index)];
            const Stage stage = episode.turn(index).loggedStage();
            for (const FailedTry& attempt : text.tries) {
                Failure& failure =
                    findings.failures.emplace_back(failureOf(attempt.message, index, attempt.stage));
                failure.isTry = true;
                failure.line += attempt.line;
            }
            if (!trimmed(text.code).empty() && !submitted.insert(trimmed(text.code)).second) {
                findings.turnFlags.emplace_back(index, Flag::Resubmitted);
            }
            if (stage == Stage::Correct) {
                findings.wins.push_back(winOf(episode, index, text));
                causeBefore = nullptr;
            } else if (stage != Stage::NotEvaluated) {
                const auto cause =
                    findings.failures.emplace_back(failureOf(text.feedback, index, stage)).cause;
                if (cause->fault != Fault::Harness) {
                    if (causeBefore && causeBefore->key == cause->key && cause->isLogged) {
                        findings.turnFlags.emplace_back(index, Flag::RepeatedError);
                    }
                    causeBefore = cause;
                }
            }
        }
        if (episode.turns.empty() || (episode.flags.testFlag(Flag::EpisodeError) &&
                                      episode.turns.back().stage != Stage::HarnessError)) {
            const TurnText& last = texts.back();
            Failure& failure = findings.failures.emplace_back(
                failureOf(last.episodeError, episode.turnCount() - 1, Stage::HarnessError));
            failure.line += static_cast<int>(std::ranges::count(last.feedback, '\n') -
                                             std::ranges::count(last.episodeError, '\n'));
        }
        return findings;
    }

private:
    Failure failureOf(std::string_view feedback, int turn, Stage stage) {
        const ErrorLine error = findError(feedback);
        return {.turn = turn, .line = error.line, .stage = stage, .cause = causeOf(error.message, stage)};
    }

    /// Messages repeat, and normalising one takes a dozen regular expressions.
    std::shared_ptr<const Cause> causeOf(std::string_view message, Stage stage) {
        constexpr std::size_t kMostRemembered = 10'000;
        std::pair question(stage, std::string(message));
        std::unique_lock lock(mutex_);
        if (const auto found = causeOfMessage_.find(question); found != causeOfMessage_.end()) {
            return found->second;
        }
        lock.unlock();
        Cause cause = Cause::of(message, stage);
        lock.lock();
        auto& kept = causes_[{cause.fault, cause.text}];
        kept = kept ? kept : std::make_shared<const Cause>(std::move(cause));
        if (causeOfMessage_.size() < kMostRemembered) {
            causeOfMessage_.emplace(std::move(question), kept);
        }
        return kept;
    }

    Win winOf(const Episode& episode, int turn, const TurnText& text) {
        if (trimmed(text.code).empty()) {
            const TextHandle& own = episode.turn(turn).record;
            return {turn, false,
                    sourceHash(std::to_string(turn) + (own.source ? own : episode.record).read()).toLatin1()};
        }
        return {
            turn, true, sourceHash(text.code).toLatin1(),
            examineSource(text.code, text.reference.empty() ? referenceOf(*episode.task) : text.reference)};
    }

    const std::string& referenceOf(const Task& task) {
        const std::scoped_lock lock(mutex_);
        const auto [found, isNew] = references_.try_emplace(task.index);
        if (const QString file = isNew ? findReference(tasksFolder_, task) : QString(); !file.isEmpty()) {
            found->second = readTextFile(file);
        }
        return found->second;
    }

    QString tasksFolder_;
    std::mutex mutex_;
    std::map<std::pair<Fault, QString>, std::shared_ptr<const Cause>> causes_;
    std::map<std::pair<Stage, std::string>, std::shared_ptr<const Cause>> causeOfMessage_;
    std::map<int, std::string> references_;
};

} // namespace

FindingsPointer studyEpisodes(const Run& run, const FindingsPointer& known,
                              std::span<const Episode* const> episodes, const QString& tasksFolder,
                              const std::function<void(double)>& onProgress, const std::stop_token& stop) {
    auto findings = std::make_shared<TextFindings>(known ? *known : TextFindings());
    findings->episodes.resize(run.episodes.size());
    const auto placeOf = [&](const Episode* episode) -> auto& {
        return findings->episodes[static_cast<std::size_t>(episode->index)];
    };
    std::vector<const Episode*> open;
    std::ranges::copy_if(episodes, std::back_inserter(open),
                         [&](const Episode* each) { return !placeOf(each); });
    Student student(tasksFolder);
    const auto work = [&](TextCursor& cursor, std::size_t begin, std::size_t end) {
        for (const Episode* episode : std::span(open).subspan(begin, end - begin)) {
            throwIfCancelled(stop);
            placeOf(episode) = std::make_shared<const EpisodeFindings>(student.study(*episode, cursor));
        }
    };
    const auto report = [&](std::size_t, std::size_t end) {
        if (onProgress) {
            onProgress(shareOf(end, open.size()));
        }
        return true;
    };
    readInParallel(run.info, open.size(), work, report, stop);
    return findings;
}

} // namespace ks
