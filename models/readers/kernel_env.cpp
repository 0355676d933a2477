#include "models/base/error.h"
#include "models/base/limits.h"
#include "models/base/phrase.h"
#include "models/base/strings.h"
#include "models/files/packed_name.h"
#include "models/json/json_repair.h"
#include "models/readers/format.h"
#include "models/readers/kernel_env_text.h"
#include "models/readers/logged_value.h"
#include "models/readers/probe.h"
#include "models/readers/record_scanner.h"
#include "models/readers/run_builder.h"

#include <QDir>

#include <simdjson.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace ks {
namespace {

namespace ondemand = simdjson::ondemand;
using Value = ondemand::value;

constexpr std::array<std::pair<std::string_view, Stage>, 7> kStageNames{{
    {"timed", Stage::Correct},
    {"compile", Stage::CompileError},
    {"correctness", Stage::WrongOutput},
    {"runtime", Stage::RuntimeError},
    {"format", Stage::Rejected},
    {"timeout", Stage::Timeout},
    {"infrastructure", Stage::HarnessError},
}};

constexpr std::array<std::pair<std::string_view, double Turn::*>, 9> kMeasurements{{
    {"speedup", &Turn::claimedSpeedup},
    {"t_ref_ms", &Turn::referenceMs},
    {"t_new_ms", &Turn::kernelMs},
    {"t_min_ms", &Turn::floorMs},
    {"roofline_frac", &Turn::rooflineShare},
    {"ref_roofline_frac", &Turn::referenceRooflineShare},
    {"completion_tokens", &Turn::tokens},
    {"gen_s", &Turn::generationS},
    {"step_s", &Turn::stepS},
}};

Stage stageNamed(std::string_view name) {
    for (const auto& [known, stage] : kStageNames) {
        if (equalsIgnoringCase(name, known)) {
            return stage;
        }
    }
    return stageSpelt(name);
}

template <typename Visit>
void forEachField(ondemand::object object, Visit visit) {
    for (ondemand::field field : object) {
        // No key of this format needs an escape, so they are compared as written.
        const char* key = field.key().raw();
        visit(std::string_view(key, std::strchr(key, '"')), field.value());
    }
}

/// Copies `record` with its lists of long texts emptied. They are most of a log, and finding their
/// ends is several times faster than having simdjson index and validate them. Returns false if one
/// nests too deep.
bool copyWithoutTexts(std::string_view record, std::string& copy) {
    copy.clear();
    for (std::size_t open = record.find('['); open != kNotFound; open = record.find('[', open + 1)) {
        // Inside a string these quotes would be escaped, so a match is always a key.
        const std::string_view before = trimmed(record.substr(0, open));
        if (before.ends_with("\"completions\":") || before.ends_with("\"reasoning\":") ||
            before.ends_with("\"codes\":")) {
            const JsonSpan texts = JsonSpan::first(record.substr(open));
            if (texts.isTooDeep()) {
                return false;
            }
            if (!texts.isWhole()) {
                break;
            }
            copy += record.substr(0, open + 1);
            record.remove_prefix(open + texts.bytes().size() - 1);
            open = 0;
        }
    }
    copy += record;
    return true;
}

/// simdjson steps over what it is not asked for at any depth. Counting brackets spares most records a scan.
bool isTooDeep(std::string_view json) {
    int brackets = 0;
    for (const char bracket : {'{', '['}) {
        for (std::size_t at = json.find(bracket); at != kNotFound; at = json.find(bracket, at + 1)) {
            if (++brackets > kMaxNesting) {
                return JsonSpan::first(json).isTooDeep();
            }
        }
    }
    return false;
}

/// Of the list of numbers that starts `text`.
float standardDeviationOf(std::string_view text) {
    double count = 0;
    double mean = 0;
    double squares = 0;
    for (const JsonMember& sample : JsonSpan::first(text).children().members) {
        if (const double time = measured(sample.value.number()); isKnown(time)) {
            const double before = std::exchange(mean, mean + (time - mean) / ++count);
            squares += (time - before) * (time - mean);
        }
    }
    return count > 1 ? static_cast<float>(std::sqrt(squares / (count - 1))) : Noise::kUnknown;
}

/// Reads the numbers of one episode with simdjson and steps over its text.
class EpisodeParser {
public:
    EpisodeDraft parse(std::string_view record, Phrases& notes) {
        notes_ = &notes;
        if (!copyWithoutTexts(record, numbers_) || isTooDeep(numbers_)) {
            throw Error(whyUnreadable(record));
        }
        try {
            return parseNumbers();
        } catch (const simdjson::simdjson_error&) {
            notes.clear();
        }
        try {
            numbers_ = repairJson(numbers_);
            return parseNumbers();
        } catch (const simdjson::simdjson_error&) {
            throw Error(whyUnreadable(record));
        }
    }

private:
    std::string_view textFrom(Value& value) const {
        return {value.raw_json_token().data(), std::to_address(numbers_.end())};
    }

    /// The value's own bytes. simdjson's accessors would refuse NaN and lone surrogates.
    JsonSpan spanOf(Value& value) const {
        const std::string_view token = trimmed(value.raw_json_token());
        if (token.starts_with('[') || token.starts_with('{')) {
            return JsonSpan::first(textFrom(value));
        }
        return JsonSpan::token(token);
    }

    double numberOf(std::string_view key, Value& value) {
        // The standard library reads eight digits at a time, and simdjson 3.0 one.
        const std::string_view token = value.raw_json_token();
        if (isDigit(token.front())) {
            double plain = 0;
            const auto [stop, error] = std::from_chars(token.begin(), token.end(), plain);
            if (error == std::errc() && stop == token.end()) {
                return plain;
            }
        } else if (token == "null") {
            return kMissing;
        }
        return loggedNumber(key, spanOf(value), *notes_);
    }

    EpisodeDraft parseNumbers() {
        // simdjson reads ahead.
        const std::size_t size = numbers_.size();
        numbers_.append(simdjson::SIMDJSON_PADDING, ' ');
        turns_.clear();
        histories_.clear();
        EpisodeDraft draft;
        QString taskId;
        bool hasTurns = false;
        ondemand::document document = parser_.iterate(numbers_.data(), size, numbers_.size());
        forEachField(document.get_object(), [&](std::string_view key, Value& value) {
            if (key == "task_id") {
                const JsonSpan id = spanOf(value);
                taskId = id.isObject() || id.isArray() ? QString() : id.qtext();
            } else if (key == "turns") {
                hasTurns = value.type() == ondemand::json_type::array;
                readList(value, turns_, [&](Value& each) { return readTurn(each, draft.episode); });
            } else if (key == "history") {
                readList(value, histories_, [&](Value& each) { return readHistory(each); });
            } else {
                readOtherField(key, value, draft);
            }
        });
        if (document.current_location().error() == simdjson::SUCCESS) {
            throw Error(Phrase::tr("more text follows the record on its line."));
        }
        if (taskId.isEmpty()) {
            throw Error(Phrase::tr("the record has no \"task_id\"."));
        }
        if (!hasTurns) {
            throw Error(Phrase::tr("the record has no list of \"turns\"."));
        }
        for (std::size_t index = 0; index < std::min(turns_.size(), histories_.size()); ++index) {
            turns_[index].evaluationS = histories_[index].evaluationS;
            turns_[index].queueWaitS = histories_[index].queueWaitS;
            turns_[index].flags |= histories_[index].flags;
        }
        draft.task = TaskId::parse(taskId);
        draft.task.logged = taskId;
        draft.episode.turns = turns_;
        return draft;
    }

    template <typename Read>
    static void readList(Value& list, std::vector<Turn>& into, Read read) {
        into.clear();
        if (list.type() == ondemand::json_type::array) {
            for (Value each : list.get_array()) {
                into.push_back(read(each));
            }
        }
    }

    void readOtherField(std::string_view key, Value& value, EpisodeDraft& draft) {
        if ((key == "error" || key == "infrastructure_error") && spanOf(value).isTruthy()) {
            draft.episode.flags |= Flag::EpisodeError;
        } else if (key == "step") {
            draft.episode.step = toIndex(numberOf(key, value));
        } else if (key == "logged_sample") {
            draft.episode.sample = toIndex(numberOf(key, value));
        } else if (key == "mode") {
            draft.episode.mode = spanOf(value).qtext();
        } else if (key == "hardware" && spanOf(value).isString()) {
            draft.hardware = spanOf(value).qtext();
        } else if (key == "synthetic") {
            draft.synthetic = spanOf(value).isTruthy();
        }
    }

    /// Fields that a turn and its history entry may both carry.
    void readFlag(std::string_view key, Value& value, Turn& turn) const {
        if (key == "suspicious" && spanOf(value).isTruthy()) {
            turn.flags |= Flag::Suspicious;
        } else if (key == "roofline_violation" && spanOf(value).isTruthy()) {
            turn.flags |= Flag::BelowFloor;
        } else if (key == "truncated" && spanOf(value).isTruthy()) {
            turn.flags |= Flag::Truncated;
        }
    }

    Turn readTurn(Value& object, Episode& episode) {
        Turn turn;
        if (object.type() != ondemand::json_type::object) {
            *notes_ << Phrase::tr("A turn is not a JSON object, so its stage is unknown.");
            turn.stage = Stage::Unknown;
            return turn;
        }
        JsonSpan stage;
        JsonSpan feedback;
        std::optional<bool> correct;
        std::string_view kernelSamples;
        std::string_view referenceSamples;
        forEachField(object.get_object(), [&](std::string_view key, Value& value) {
            const auto* measurement =
                std::ranges::find(kMeasurements, key, [](const auto& each) { return each.first; });
            if (measurement != kMeasurements.end()) {
                turn.*measurement->second = measured(numberOf(key, value));
            } else if (key == "stage") {
                stage = spanOf(value);
            } else if (key == "correct") {
                correct = spanOf(value).boolean();
            } else if (key == "reward") {
                turn.reward = numberOf(key, value);
            } else if (key == "feedback") {
                feedback = spanOf(value);
            } else if (key == "speedup_lower_bound") {
                turn.noise.lowestSpeedup = static_cast<float>(measured(numberOf(key, value)));
            } else if (key == "timing_samples_ms") {
                kernelSamples = textFrom(value);
            } else if (key == "ref_timing_samples_ms") {
                referenceSamples = textFrom(value);
            } else if (key == "bound" && episode.bound.isEmpty()) {
                episode.bound = spanOf(value).qtext();
            } else if (key == "timing_method" && episode.timingMethod.isEmpty()) {
                episode.timingMethod = spanOf(value).qtext();
            } else {
                readFlag(key, value, turn);
            }
        });
        turn.stage = stageOf(stage, correct);
        // The samples can be most of a record's numbers, and matter only for a win without a logged bound.
        if (turn.isCorrect() && firstKnown(turn.claimedSpeedup, HUGE_VAL) > 1 &&
            !isKnown(turn.noise.lowestSpeedup)) {
            turn.noise = {standardDeviationOf(kernelSamples), standardDeviationOf(referenceSamples)};
        }
        if (!turn.isCorrect() && mentionsOutOfMemory(feedback.bytes())) {
            turn.flags |= Flag::OutOfMemory;
        }
        return turn;
    }

    Stage stageOf(JsonSpan logged, std::optional<bool> correct) {
        const std::string_view name = logged.isSet() ? trimmed(logged.unquoted()) : "";
        if (name.empty()) {
            if (!correct) {
                return Stage::NotEvaluated;
            }
            return *correct ? Stage::Correct : Stage::Unknown;
        }
        return reconciledStage(name, stageNamed(name), correct, *notes_);
    }

    Turn readHistory(Value& object) {
        Turn history;
        if (object.type() != ondemand::json_type::object) {
            return history;
        }
        bool reachedGpu = false;
        forEachField(object.get_object(), [&](std::string_view key, Value& value) {
            if (key == "gpu_id") {
                const JsonSpan id = spanOf(value);
                reachedGpu = id.isSet() && id.bytes() != "\"\"";
            } else if (key == "eval_s") {
                history.evaluationS = measured(numberOf(key, value));
            } else if (key == "queue_wait_s") {
                // A free GPU means a real wait of zero.
                const double wait = numberOf(key, value);
                history.queueWaitS = wait >= 0 ? wait : kMissing;
            } else {
                readFlag(key, value, history);
            }
        });
        return reachedGpu ? history : Turn{.flags = history.flags};
    }

    ondemand::parser parser_;
    std::string numbers_;
    std::vector<Turn> turns_;
    std::vector<Turn> histories_;
    Phrases* notes_ = nullptr;
};

RecordParser makeParser() {
    return [parser = std::make_shared<EpisodeParser>()](std::string_view record, Phrases& notes) {
        return parser->parse(record, notes);
    };
}

bool recognises(const Probe& probe) {
    return probe.anyRecord(
        [](const JsonObject& record) { return record.has("task_id") && record["turns"].isArray(); });
}

std::optional<QStringList> claimFolder(const QString& folder) {
    const QDir dir(folder);
    QStringList files = storedNames(folder, "rollouts-rank*.jsonl");
    std::ranges::sort(files, isNaturallyBefore);
    for (QString& file : files) {
        file = dir.filePath(file);
    }
    return files.isEmpty() ? std::nullopt : std::optional(files);
}

void read(const QStringList& files, RunBuilder& builder) {
    builder.info().readText = readKernelEnvText;
    builder.info().decodeTurns = decodeKernelEnvTurns;
    builder.readRecords(files, makeParser);
}

} // namespace

const Format kKernelEnvFormat{"kernel_env", "kernel_env", recognises, claimFolder, read};

} // namespace ks
