#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/files/packed_name.h"
#include "models/core/json/decoded_once.h"
#include "models/core/json/json_cursor.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"
#include "models/runs/readers/kernel_env_keys.h"
#include "models/runs/readers/kernel_env_text.h"
#include "models/runs/readers/logged_value.h"
#include "models/runs/readers/record_scanner.h"
#include "models/runs/readers/run_builder.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace ks {
namespace {

constexpr std::array<std::pair<std::string_view, Stage>, 7> kStageNames{{
    {"timed", Stage::Correct},
    {"compile", Stage::CompileError},
    {"correctness", Stage::WrongOutput},
    {"runtime", Stage::RuntimeError},
    {"format", Stage::Rejected},
    {"timeout", Stage::Timeout},
    {"infrastructure", Stage::HarnessError},
}};

Stage stageNamed(std::string_view name) {
    for (const auto& [known, stage] : kStageNames) {
        if (equalsIgnoringCase(name, known)) {
            return stage;
        }
    }
    return stageSpelt(name);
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

QString textOf(JsonSpan value) {
    return value.qtext();
}

/// Its `logged` is empty if the value names no task.
TaskId taskOf(JsonSpan value) {
    const QString text = value.isObject() || value.isArray() ? QString() : value.qtext();
    TaskId task = TaskId::parse(text);
    task.logged = text;
    return task;
}

/// What the history adds to a turn.
struct History {
    double evaluationS = kMissing;
    double queueWaitS = kMissing;
    Flags flags;
};

using TurnKeys = std::remove_const_t<decltype(kTurnKeys)>;

/// Reads the numbers of one episode and steps over its text.
class EpisodeParser {
public:
    explicit EpisodeParser(TurnKeys keys) : keys_(std::move(keys)) {}

    EpisodeDraft parse(std::string_view record, BilingualTexts& notes) {
        notes_ = &notes;
        try {
            JsonCursor cursor(record);
            return parseNumbers(cursor);
        } catch (const JsonCursor::Damaged&) {
            throw Error(whyUnreadable(record));
        }
    }

private:
    double numberOf(std::string_view key, JsonCursor& value) {
        if (double plain = 0; value.readNumber(plain)) {
            return plain;
        }
        const JsonSpan other = value.span();
        return other.isSet() ? loggedNumber(key, other, *notes_) : kMissing;
    }

    EpisodeDraft parseNumbers(JsonCursor& value) {
        turns_.clear();
        histories_.clear();
        EpisodeDraft draft;
        bool hasTurns = false;
        value.forEachField(episodeKeys_, [&](EpisodeField field, std::string_view key) {
            if (field == EpisodeField::Turns) {
                hasTurns = value.isArray();
                readList(value, turns_, [&] { return readTurn(value, draft.labels); });
            } else if (field == EpisodeField::History) {
                readList(value, histories_, [&] { return readHistory(value); });
            } else {
                readOtherField(field, key, value, draft);
            }
        });
        if (!value.rest().empty()) {
            throw Error(BilingualText::tr("more text follows the record on its line."));
        }
        if (draft.task.logged.isEmpty()) {
            throw Error(BilingualText::tr("the record has no \"task_id\"."));
        }
        if (!hasTurns) {
            throw Error(BilingualText::tr("the record has no list of \"turns\"."));
        }
        for (std::size_t index = 0; index < std::min(turns_.size(), histories_.size()); ++index) {
            turns_[index].metrics.set(EvaluationS, histories_[index].evaluationS);
            turns_[index].metrics.set(QueueWaitS, histories_[index].queueWaitS);
            turns_[index].flags |= histories_[index].flags;
        }
        draft.turns = std::exchange(turns_, {});
        turns_.reserve(draft.turns.size());
        return draft;
    }

    template <typename Value, typename Read>
    static void readList(JsonCursor& list, std::vector<Value>& into, Read read) {
        into.clear();
        if (list.isArray()) {
            list.forEachElement([&] { into.push_back(read()); });
        }
    }

    void readOtherField(EpisodeField field, std::string_view key, JsonCursor& value, EpisodeDraft& draft) {
        if (field == EpisodeField::TaskId) {
            draft.task = tasks_.of(value.span());
        } else if (field == EpisodeField::Error && value.span().isTruthy()) {
            draft.episode.flags |= Flag::EpisodeError;
        } else if (field == EpisodeField::Step) {
            draft.episode.step = toIndex(numberOf(key, value));
        } else if (field == EpisodeField::Sample) {
            draft.episode.sample = toIndex(numberOf(key, value));
        } else if (field == EpisodeField::Mode) {
            draft.labels.mode = names_.of(value.span());
        } else if (field == EpisodeField::Hardware && value.span().isString()) {
            draft.hardware = names_.of(value.span());
        } else if (field == EpisodeField::Synthetic) {
            draft.synthetic = value.span().isTruthy();
        } else if (field == EpisodeField::AuditVersion) {
            draft.isExportedAudit = value.span().isSet();
        }
    }

    Turn readTurn(JsonCursor& value, EpisodeLabels& labels) {
        Turn turn;
        if (!value.isObject()) {
            *notes_ << BilingualText::tr("A turn is not a JSON object, so its stage is unknown.");
            turn.stage = Stage::Unknown;
            return turn;
        }
        JsonSpan stage;
        JsonSpan feedback;
        std::optional<bool> correct;
        double kernelTime = kMissing;
        std::string_view kernelSamples;
        std::string_view referenceSamples;
        value.forEachField(turnKeys_, [&](const TurnField& field, std::string_view key) {
            if (field.kind == TurnField::Measurement) {
                const double number = numberOf(key, value);
                turn.*field.measurement = measured(number);
                kernelTime = field.measurement == &Turn::kernelMs ? number : kernelTime;
            } else if (field.kind == TurnField::PositiveMetric) {
                turn.metrics.set(field.metric, measured(numberOf(key, value)));
            } else if (field.kind == TurnField::Mark && value.span().isTruthy()) {
                turn.flags |= field.mark;
            } else if (field.kind == TurnField::StageName) {
                stage = value.span();
            } else if (field.kind == TurnField::Correct) {
                correct = value.span().boolean();
            } else if (field.kind == TurnField::Metric) {
                turn.metrics.set(field.metric, numberOf(key, value));
            } else if (field.kind == TurnField::Feedback) {
                feedback = value.span();
            } else if (field.kind == TurnField::LowestSpeedup) {
                turn.noise.lowestSpeedup = static_cast<float>(measured(numberOf(key, value)));
            } else if (field.kind == TurnField::KernelSamples) {
                kernelSamples = value.rest();
            } else if (field.kind == TurnField::ReferenceSamples) {
                referenceSamples = value.rest();
            } else if (field.kind == TurnField::Bound && labels.bound.isEmpty()) {
                labels.bound = names_.of(value.span());
            } else if (field.kind == TurnField::TimingMethod && labels.timingMethod.isEmpty()) {
                labels.timingMethod = names_.of(value.span());
            }
        });
        turn.stage = stageOf(stage, correct);
        turn.dropSpeedupIfTimedAtZero(kernelTime);
        // The samples can be most of a record's numbers, and a logged bound says the same.
        if (turn.isCorrect() && !isKnown(turn.noise.lowestSpeedup)) {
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

    History readHistory(JsonCursor& value) {
        History history;
        if (!value.isObject()) {
            return history;
        }
        bool reachedGpu = false;
        value.forEachField(historyKeys_, [&](const TurnField& field, std::string_view key) {
            if (field.kind == TurnField::GpuId) {
                const JsonSpan id = value.span();
                reachedGpu = id.isSet() && id.bytes() != "\"\"";
            } else if (field.kind == TurnField::Evaluation) {
                history.evaluationS = measured(numberOf(key, value));
            } else if (field.kind == TurnField::QueueWait) {
                // A free GPU means a real wait of zero.
                const double wait = numberOf(key, value);
                history.queueWaitS = wait >= 0 ? wait : kMissing;
            } else if (field.kind == TurnField::Mark && value.span().isTruthy()) {
                history.flags |= field.mark;
            }
        });
        return reachedGpu ? history : History{.flags = history.flags};
    }

    TurnKeys keys_;
    KnownKeys<EpisodeField> episodeKeys_{kEpisodeKeys};
    KnownKeys<TurnField> turnKeys_{keys_};
    KnownKeys<TurnField> historyKeys_{keys_};
    DecodedOnce<TaskId> tasks_{taskOf};
    DecodedOnce<QString> names_{textOf};
    std::vector<Turn> turns_;
    std::vector<History> histories_;
    BilingualTexts* notes_ = nullptr;
};

RecordParser makeParser(const TurnKeys& keys) {
    return [parser = std::make_shared<EpisodeParser>(keys)](std::string_view record, BilingualTexts& notes) {
        return parser->parse(record, notes);
    };
}

bool isKernelEnv(const Probe& probe) {
    return probe.anyRecord(
        [](const JsonObject& record) { return record.has("task_id") && record["turns"].isArray(); });
}

bool isRank(const QString& name) {
    static const QRegularExpression pattern(R"(\Arollouts-rank\d+\.jsonl\z)");
    return unpackedName(name).contains(pattern);
}

std::optional<QStringList> claimKernelEnv(const QString& folder) {
    const QDir dir(folder);
    QStringList files = storedNames(folder, "rollouts-rank*.jsonl");
    files.removeIf(std::not_fn(isRank));
    std::ranges::sort(files, isNaturallyBefore);
    for (QString& file : files) {
        file = dir.filePath(file);
    }
    return files.isEmpty() ? std::nullopt : std::optional(files);
}

void readKernelEnvLog(const QStringList& files, RunBuilder& builder) {
    builder.info().text = kernelEnvText();
    if (const QString folder = QFileInfo(files.first()).path(); QFileInfo(builder.info().path).isDir()) {
        for (const QString& name : QDir(folder).entryList({"*rollouts-rank*"}, QDir::Files)) {
            if (!isRank(name)) {
                builder.warn(
                    {.message = BilingualText::tr(
                                    "%1 is not read: only a file named rollouts-rank<N>.jsonl is a rank.")
                                    .arg(name)});
            }
        }
    }
    TurnKeys keys = kTurnKeys;
    for (auto& [name, field] : keys) {
        if (field.metricKey != nullptr) {
            field.metric = builder.addMetric({field.metricKey});
        }
    }
    builder.readRecords(files, [keys](const QString&) { return makeParser(keys); });
}

} // namespace

extern const Format kKernelEnvFormat{"kernel_env", "kernel_env", isKernelEnv, claimKernelEnv,
                                     readKernelEnvLog};

} // namespace ks
