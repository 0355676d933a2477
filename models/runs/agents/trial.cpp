#include "models/runs/agents/trial.h"

#include "models/core/error.h"
#include "models/core/files/beside.h"
#include "models/core/files/packed_name.h"
#include "models/core/json/json_repair.h"
#include "models/core/strings.h"
#include "models/runs/readers/field_names.h"
#include "models/runs/readers/own_results.h"

#include <QDir>

namespace ks {
namespace {

/// Nothing for a trial that was not graded.
std::optional<Stage> gradedStage(const JsonObject& rewards, double reward) {
    const std::optional<bool> isCorrect =
        rewards.firstSet({"correct", "correctness", "passed", "resolved"}).boolean();
    if (!isCorrect && !isKnown(reward)) {
        return std::nullopt;
    }
    // It may be credit for some of the tests, or the speedup of a slow kernel.
    if (!isCorrect && reward > 0 && reward < 1) {
        return Stage::Unknown;
    }
    if (isCorrect.value_or(reward > 0)) {
        return Stage::Correct;
    }
    const QString error = rewards["error"].qtext();
    if (rewards["static_ok"].boolean() == false) {
        return Stage::Rejected;
    }
    if (rewards.firstSet({"compiled", "compilation"}).boolean() == false ||
        error.startsWith(u"CompilationError") || error.startsWith(u"SyntaxError")) {
        return Stage::CompileError;
    }
    return matches("[A-Za-z.]*(Error|Exception)", error.section(u':', 0, 0)) ? Stage::RuntimeError
                                                                             : Stage::WrongOutput;
}

} // namespace

void gradeBy(const JsonObject& rewards, double reward, EpisodeDraft& draft) {
    const std::optional<Stage> stage = gradedStage(rewards, reward);
    if (!stage) {
        return;
    }
    Turn& turn = draft.turns.back();
    turn.stage = *stage;
    turn.metrics.set(Reward, reward);
    turn.flags.setFlag(Flag::Suspicious, rewards["suspicious"].isTruthy());
    // What the agent printed is less sure than what the grader measured.
    const OwnResults results = OwnResults::of(rewards);
    if (isKnown(results.kernelMs)) {
        turn.claimedSpeedup = turn.kernelMs = turn.referenceMs = kMissing;
    }
    results.addTo(draft);
    for (const JsonMember& member : rewards.members()) {
        const QString key = snakeCase(toQString(member.key));
        if (isKnown(member.value.number()) && !key.isEmpty() &&
            !matches(".*SPEEDUP.*|correct(ness)?|passed|resolved|(.*_)?id", key)) {
            draft.metrics.emplace_back(key, member.value.number());
        }
    }
}

Trial Trial::of(const QString& file) {
    const QFileInfo folder(QFileInfo(file).absolutePath());
    return Trial(folder.fileName() == u"verifier" || folder.fileName() == u"agent" ? folder.path()
                                                                                   : folder.filePath());
}

QString Trial::name() const {
    return QDir(folder_).dirName();
}

QString Trial::record() const {
    if (!path({"verifier", "agent", "trial.log"}).isEmpty() && !path({"config.json", "verifier"}).isEmpty()) {
        return orElse(path({"result.json"}), rewardFile());
    }
    return path({"agent/trajectory.json", "trajectory.json"}).isEmpty() ? QString() : rewardFile();
}

QString Trial::rewardFile() const {
    return path({"verifier/reward.json", "reward.json", "verifier/reward.txt", "reward.txt"});
}

QString Trial::transcriptFile() const {
    const QString file =
        path({"agent/trajectory.json", "trajectory.json", "agent/claude-code.txt", "agent/codex.txt"});
    if (!file.isEmpty()) {
        checkNotPrivate(folder_, file);
    }
    return file;
}

bool Trial::hasResult() const {
    return !rewardFile().isEmpty() || !path({"result.json"}).isEmpty();
}

QString Trial::path(std::initializer_list<const char*> names) const {
    for (const char* name : names) {
        if (const QString file = storedPath(folder_ + u'/' + name); QFile::exists(file)) {
            return file;
        }
    }
    return {};
}

std::string Trial::text(const QString& file) const {
    if (file.isEmpty()) {
        return {};
    }
    checkNotPrivate(folder_, file);
    return readTextFile(file);
}

std::string Trial::json(const QString& file) const {
    const std::string all = text(file);
    if (!file.isEmpty() && !isReadableJson(all)) {
        throw Error(ks::BilingualText::tr("Cannot read %1: %2").arg(file, whyUnreadable(all)));
    }
    return std::string(trimmed(all));
}

void Trial::grade(ReplayedEpisode& episode, const ReplayContext& context) const {
    const std::string resultText = json(path({"result.json"}));
    const std::string rewardText = json(rewardFile());
    const JsonObject result(JsonSpan::token(resultText));
    const JsonObject own =
        result.has("verifier_result") ? result.object("verifier_result").object("rewards") : result;
    const JsonObject rewards = rewardText.starts_with('{') ? JsonObject(JsonSpan::token(rewardText)) : own;
    EpisodeDraft& draft = episode.draft;
    draft.task = TaskId::parse(orElse(result["task_name"].qtext(), name()));
    draft.labels.model =
        orElse(result.object("config").object("agent")["model_name"].qtext(), draft.labels.model);
    if (const QString exception = result.object("exception_info")["exception_type"].qtext();
        !exception.isEmpty()) {
        draft.turns.back().stage = exception.contains(u"Timeout") ? Stage::Timeout : Stage::HarnessError;
    }
    gradeBy(rewards, firstKnown(rewards["reward"].number(), parseNumber(rewardText)), draft);
    context.chargeRest(draft.turns, Usage::of(result.object("agent_result")));
    episode.text.addGrading = [trial = *this](TurnText& text) {
        const std::string graded = trial.text(trial.rewardFile());
        text.record = trial.text(orElse(trial.path({"result.json"}), trial.rewardFile()));
        text.addMessage(TextPart::Feedback, JsonObject(JsonSpan::first(graded))["error"].text());
        const QString output = trial.path({"exception.txt", "verifier/test-stdout.txt"});
        text.tolerate([&] { text.addMessage(TextPart::Feedback, trial.text(output)); });
    };
}

} // namespace ks
