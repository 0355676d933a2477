#include "models/rerun/batch/audit_log.h"

#include "gpu/protocol/json_line.h"
#include "models/core/language.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/model/headline.h"

#include <set>

namespace ks {
namespace {

/// A kernel that does not pass keeps its speedup, which readers show and never count.
const char* kernelEnvStage(const RerunResult& result, const RunRules& rules) {
    if (!result.problem.empty()) {
        return "infrastructure";
    }
    switch (stageOfKey(toQString(result.stage))) {
    case Stage::Correct: return rules.allowFindingsOf(result) ? "timed" : "correctness";
    case Stage::WrongOutput: return "correctness";
    case Stage::Timeout: return "timeout";
    case Stage::RuntimeError: return "runtime";
    case Stage::CompileError: return "compile";
    case Stage::Rejected: return "format";
    default: return "infrastructure";
    }
}

std::string linesOf(const std::vector<Remark>& remarks) {
    std::string lines;
    for (const Remark& remark : remarks) {
        lines += remark.kind + ": " + remark.message + '\n';
    }
    return lines;
}

WireJson turnJson(const AuditedTurn& turn, const RunRules& rules, AuditClock clock) {
    const RerunResult& result = *turn.rerun.result;
    const Turn& logged = turn.choice.episode->turn(turn.choice.turn);
    const std::string_view stage = kernelEnvStage(result, rules);
    const bool isOfCalls =
        clock == AuditClock::OfLog && turn.claim.timesCalls && isKnown(result.callSpeedup.value);
    const RerunResult::Speedup& speedup = isOfCalls ? result.callSpeedup : result.speedup;
    const std::string headline = Headline::of(turn.claim, result).text().toStdString();
    const double floorMs = result.roofline.floorMs;
    return {{"stage", stage},
            {"correct", stage == "timed"},
            {"outcome", keyOf(turn.claim.outcomeOf(result))},
            {"headline", headline},
            {"speedup", speedup.value},
            {"speedup_lower_bound", speedup.low},
            {"speedup_upper_bound", speedup.high},
            {"call_speedup", result.callSpeedup.value},
            {"t_ref_ms", isOfCalls ? result.reference.callMs : result.reference.milliseconds},
            {"t_new_ms", isOfCalls ? result.kernel.callMs : result.kernel.milliseconds},
            {"t_min_ms", floorMs},
            {"bound", result.roofline.bound},
            {"roofline_frac", floorMs / result.kernel.milliseconds},
            {"ref_roofline_frac", floorMs / result.reference.milliseconds},
            {"timing_method", "kernelscope"},
            {"feedback", headline + '\n' + withFinalNewline(result.message) + linesOf(result.findings) +
                             linesOf(result.notes) + linesOf(turn.claim.caveatsOf(result))},
            {"logged_stage", stageKey(logged.stage)},
            {"logged_speedup", logged.speedup()}};
}

WireJson historyJson(const AuditedTurn& turn, const RunRules& rules) {
    const StoredRerun& rerun = turn.rerun;
    return {{"suspicious", !rules.allowFindingsOf(*rerun.result)},
            {"rerun",
             {{"reference_sha256", rerun.sources.reference.toStdString()},
              {"other_version", !turn.claim.versionDoubt.isEmpty()},
              {"kernel_sha256", rerun.sources.kernel.toStdString()},
              {"settings", rerun.settings.toStdString()},
              {"measured_at", rerun.measuredAt.toUTC().toString(Qt::ISODateWithMs).toStdString()},
              {"result", parseLine(rerun.result->json)}}}};
}

WireJson episodeJson(const AuditedTurn& first, const RerunSubject& subject) {
    const Episode& episode = *first.choice.episode;
    WireJson record{{"task_id", episode.task->text().toStdString()},
                    {kAuditVersionKey, kAuditLogVersion},
                    {"logged_sample", episode.sample},
                    {"hardware", first.rerun.result->device}};
    if (episode.step != kNone) {
        record["step"] = episode.step;
    }
    if (!episode.labels->mode.isEmpty()) {
        record["mode"] = episode.labels->mode.toStdString();
    }
    // The turns first, since a format is told by the start of its file.
    record.update(
        {{"turns", WireJson::array()},
         {"history", WireJson::array()},
         {"codes", WireJson::array()},
         {"reference", subject.claim.workload.empty() ? subject.reference : subject.referenceCode}});
    return record;
}

void addTurn(WireJson& record, const AuditedTurn& turn, const RerunSubject& subject, const RunRules& rules,
             AuditClock clock) {
    while (std::ssize(record["turns"]) < turn.choice.turn) {
        record["turns"].push_back({{"feedback", "Not measured."}});
        record["history"].push_back(WireJson::object());
        record["codes"].push_back("");
    }
    record["turns"].push_back(turnJson(turn, rules, clock));
    record["history"].push_back(historyJson(turn, rules));
    record["codes"].push_back(subject.kernel);
}

Episode withOnly(Episode episode, const std::set<int>& kept) {
    std::vector<Turn> turns = episode.turns.toVector();
    turns.resize(std::min(turns.size(), static_cast<std::size_t>(*kept.rbegin()) + 1));
    for (int index = 0; Turn & turn : turns) {
        if (!kept.contains(index++)) {
            turn = {.record = turn.record, .loggedNumber = turn.loggedNumber, .parent = turn.parent};
        }
    }
    episode.flags = {};
    return episode.withTurns(std::move(turns));
}

} // namespace

QByteArray auditLog(const AuditOutcome& outcome, const std::stop_token& stop,
                    const std::function<void(double)>& onProgress, AuditClock clock) {
    const InEnglish inEnglish;
    QByteArray log;
    WireJson record;
    const Episode* episode = nullptr;
    for (std::size_t seen = 0; const AuditedTurn& turn : outcome.turns) {
        throwIfCancelled(stop);
        if (onProgress) {
            onProgress(shareOf(seen++, outcome.turns.size()));
        }
        if (!turn.isMeasured()) {
            continue;
        }
        const RerunSubject subject = RerunSubject::of(turn.choice, outcome.tasksFolder, outcome.rules);
        if (SourceHashes::of(subject.reference, subject.kernel) != turn.rerun.sources) {
            throw Error(Text::tr("The code or the reference of %1 has changed since it was measured.")
                            .arg(subject.name));
        }
        if (std::exchange(episode, turn.choice.episode) != turn.choice.episode) {
            log += record.is_null() ? "" : lineOf(record).c_str();
            record = episodeJson(turn, subject);
        }
        addTurn(record, turn, subject, outcome.rules, clock);
    }
    if (record.is_null()) {
        throw Error(Text::tr("No turn was measured, so there is no log to write."));
    }
    return log + lineOf(record).c_str();
}

std::function<RunPointer(const Run&)> cutToMeasured(const AuditOutcome& outcome) {
    std::map<std::pair<TaskId::Identity, int>, std::set<int>> measured;
    for (const AuditedTurn& turn : outcome.turns) {
        if (turn.isMeasured()) {
            measured[{turn.choice.episode->task->identity(), turn.choice.episode->sample}].insert(
                turn.choice.turn);
        }
    }
    return [measured = std::move(measured)](const Run& whole) {
        auto chunk = std::make_shared<Run::Chunk>();
        for (const Episode* episode : whole.episodes) {
            if (const auto kept = measured.find({episode->task->identity(), episode->sample});
                kept != measured.end()) {
                chunk->push_back(withOnly(*episode, kept->second));
                chunk->back().index = static_cast<int>(chunk->size()) - 1;
            }
        }
        if (chunk->empty()) {
            throw Error(Text::tr("%1 no longer holds the episodes that were audited.").arg(whole.info.path));
        }
        Run part{.info = whole.info,
                 .loadId = whole.loadId,
                 .chunks = {chunk},
                 .tasks = whole.tasks,
                 .warnings = whole.warnings};
        for (const Episode& episode : *chunk) {
            part.episodes.push_back(&episode);
        }
        return std::make_shared<const Run>(std::move(part));
    };
}

} // namespace ks
