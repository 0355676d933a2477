#include "models/runs/mapping/mapped_numbers.h"

#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/json/json_repair.h"
#include "models/core/strings.h"
#include "models/runs/readers/field_names.h"
#include "models/runs/readers/logged_value.h"
#include "models/runs/readers/turn_links.h"

#include <QDateTime>
#include <QRegularExpression>

namespace ks {
namespace {

/// A list, a JSON or Python list in a string, or one name.
QStringList operatorsIn(JsonSpan value) {
    QStringList names;
    const std::string text = value.isArray() ? std::string(value.bytes()) : value.text();
    const JsonSpan list = JsonSpan::first(text);
    if (list.isArray() && !value.isArray() && !isValidJson(text)) {
        static const QRegularExpression quoted(R"re((['"])(.*?)\1)re");
        for (const QRegularExpressionMatch& match : quoted.globalMatch(toQString(text))) {
            names << match.captured(2);
        }
    } else if (list.isArray()) {
        for (const JsonMember& member : list.children().members) {
            names << member.value.qtext().trimmed();
        }
    } else {
        names << toQString(trimmed(text));
    }
    names.removeAll(QString());
    return names;
}

/// Also that of a date, and of a name such as "round_3".
double orderOf(JsonSpan value) {
    if (const double number = value.number(); isKnown(number) || !value.isSet()) {
        return number;
    }
    if (const QDateTime time = QDateTime::fromString(value.qtext(), Qt::ISODateWithMs); time.isValid()) {
        return static_cast<double>(time.toMSecsSinceEpoch());
    }
    std::string digits;
    std::ranges::copy_if(value.unquoted(), std::back_inserter(digits), isDigit);
    return parseNumber(digits);
}

class DraftReader {
public:
    DraftReader(MappedRecord& record, BilingualTexts& notes)
        : record_(record), mapping_(record.mapping()), notes_(notes) {}

    EpisodeDraft read() {
        EpisodeDraft draft{.task = task(),
                           .labels = {.mode = text(Field::Mode),
                                      .solution = text(Field::Solution),
                                      .model = text(Field::Model)},
                           .hardware = text(Field::Hardware)};
        Episode& episode = draft.episode;
        episode.sample = record_.ofEpisode(Field::Sample).index();
        episode.step = wholeNumber(Field::Step);
        if (mapping_.has(Field::Operators)) {
            draft.labels.operators = operatorsIn(record_.ofEpisode(Field::Operators));
        }
        draft.turns.reserve(record_.turnCount());
        for (std::size_t index = 0; index < record_.turnCount(); ++index) {
            draft.turns.push_back(turn(index));
        }
        if (draft.turns.empty() && !hasListOfTurns()) {
            notes_ << BilingualText::tr("The record has no \"%1\", so it counts as an episode without turns.")
                          .arg(toQString(mapping_[Field::Turns].front()));
        }
        if (mapping_.gathersTurns()) {
            draft.group = required(mapping_.has(Field::GroupBy) ? Field::GroupBy : Field::JoinBy);
            draft.order = order(0);
        }
        if (mapping_.has(Field::JoinBy) || mapping_.has(Field::Parent) ||
            record_.plan().readings.size() > 1) {
            for (std::size_t index = 0; index < record_.turnCount(); ++index) {
                draft.links.push_back({order(index), record_.joined(Field::JoinBy, index),
                                       record_.joined(Field::Id, index),
                                       record_.joined(Field::Parent, index)});
            }
        }
        if (mapping_.has(Field::Parent) && !mapping_.gathersTurns()) {
            notes_ += setParents(draft.turns, draft.links);
        }
        return draft;
    }

private:
    QString text(Field field) {
        return mapping_.has(field) ? record_.ofEpisode(field).qtext().trimmed() : QString();
    }

    bool hasListOfTurns() {
        const std::string& path = record_.plan().turnList;
        const JsonSpan list =
            record_.evaluator().fields().at(std::string_view(path).substr(0, path.size() - 1));
        return list.isArray() || list.isObject() || mayHoldJson(list);
    }

    QString required(Field field) {
        QString name = record_.joined(field);
        if (name.isEmpty()) {
            throw Error(
                BilingualText::tr("the record has no \"%1\".").arg(toQString(mapping_[field].front())));
        }
        return name;
    }

    void noteUnusable(Field field, JsonSpan value, const BilingualText& note) {
        notes_ << note.arg(toQString(mapping_[field].front()), excerpt(value.qtext()));
    }

    int wholeNumber(Field field) {
        const JsonSpan value = record_.ofEpisode(field);
        if (!value.isSet()) {
            return kNone;
        }
        int number = value.index();
        if (number == kNone) {
            number = field == Field::Level ? parseLevel(value.qtext()) : kNone;
            if (number == kNone) {
                noteUnusable(
                    field, value,
                    BilingualText::tr("\"%1\" is not a whole number, so it counts as not logged: %2"));
            }
        }
        return number;
    }

    std::int64_t loggedIndex(std::size_t turn) {
        constexpr double kLargestExact = 0x1p53;
        const double index = record_.ofTurn(Field::Index, turn).number();
        return index >= 0 && index < kLargestExact && index == std::floor(index)
                   ? static_cast<std::int64_t>(index)
                   : kNone;
    }

    TaskId task() {
        const QString name = required(Field::Task);
        // A number that starts one part of a name is not the number of the whole.
        TaskId id = mapping_[Field::Task].size() > 1 ? TaskId{.name = name} : TaskId::parse(name);
        if (const int problem = wholeNumber(Field::Problem); problem != kNone) {
            id.problem = problem;
        }
        if (const int level = wholeNumber(Field::Level); level != kNone && level != id.level) {
            id.level = level;
            id.logged.clear();
        }
        id.variant = text(Field::Variant);
        if (mapping_.has(Field::Variant) && mapping_[Field::Task].size() > 1) {
            id.definition = record_.joined(Field::Task, 0, 1);
        }
        return id;
    }

    double number(Field field, std::size_t turn) {
        return mapping_.has(field)
                   ? loggedNumber(mapping_[field].front(), record_.ofTurn(field, turn), notes_)
                   : kMissing;
    }

    double milliseconds(Field field, std::size_t turn, double unitMs) {
        const JsonSpan value = record_.ofTurn(field, turn);
        const double withOwnUnit = millisecondsSpelt(value);
        return isKnown(withOwnUnit) || !value.isSet()
                   ? withOwnUnit
                   : loggedNumber(mapping_[field].front(), value, notes_) * unitMs;
    }

    double order(std::size_t turn) {
        const double found = orderOf(record_.ofTurn(Field::OrderBy, turn));
        return isKnown(found) ? found : number(Field::OrderBy, turn);
    }

    /// Its files are not read for the sake of a number.
    bool isInFile(Field field) const {
        return std::ranges::any_of(record_.plan().of(field), &Expression::isFile);
    }

    std::optional<bool> flag(Field field, std::size_t turn) {
        const JsonSpan value = record_.ofTurn(field, turn);
        const std::optional<bool> answer = value.isSet() ? value.boolean() : std::nullopt;
        if (value.isSet() && !answer.has_value() && !spellsNoValue(value.unquoted())) {
            noteUnusable(field, value,
                         BilingualText::tr("\"%1\" is not true or false, so it counts as not logged: %2"));
        }
        return answer;
    }

    bool lacksCode(std::size_t turn) {
        return (mapping_.has(Field::Code) || mapping_.has(Field::Reply)) && !isInFile(Field::Code) &&
               !record_.ofTurn(Field::Code, turn).isSet() && !record_.ofTurn(Field::Reply, turn).isSet();
    }

    Stage stage(std::size_t turn) {
        if (mapping_.allCorrect) {
            return lacksCode(turn) ? Stage::Rejected : Stage::Correct;
        }
        const std::optional<bool> correct = flag(Field::Correct, turn);
        const bool isCompiled = flag(Field::Compiled, turn).value_or(true);
        const bool isFormatted = flag(Field::Formatted, turn).value_or(true);
        if (const JsonSpan logged = record_.ofTurn(Field::Stage, turn); logged.isSet()) {
            const std::string name = logged.text();
            return reconciledStage(trimmed(name), mapping_.stageNamed(trimmed(name)), correct, notes_);
        }
        if (correct.value_or(false)) {
            return Stage::Correct;
        }
        if (!isFormatted || !isCompiled) {
            return isFormatted ? Stage::CompileError : Stage::Rejected;
        }
        return correct.has_value() ? Stage::WrongOutput : Stage::NotEvaluated;
    }

    /// Of the turn, or of the workload that the record is at.
    Turn result(std::size_t index) {
        Turn turn;
        turn.stage = stage(index);
        turn.claimedSpeedup = measured(number(Field::Speedup, index));
        turn.lacksLoggedSpeedup = mapping_.has(Field::Speedup) && !isKnown(turn.claimedSpeedup);
        const double kernelMs = milliseconds(Field::KernelTime, index, kernelUnitMs_);
        turn.kernelMs = measured(kernelMs);
        turn.referenceMs = measured(milliseconds(Field::ReferenceTime, index, referenceUnitMs_));
        turn.dropSpeedupIfTimedAtZero(kernelMs);
        return turn;
    }

    Turn turn(std::size_t index) {
        Turn turn = result(index);
        if (mapping_.has(Field::Workload)) {
            record_.forEachWorkload(index, [&](const QString& name) {
                const Turn own = result(index);
                turn.workloads.push_back(
                    {name, own.stage, own.claimedSpeedup, own.referenceMs, own.kernelMs});
            });
        }
        turn.loggedIndex = loggedIndex(index);
        turn.metrics.set(Reward, number(Field::Reward, index));
        turn.metrics.set(Tokens, measured(number(Field::Tokens, index)));
        for (std::size_t place = 0; const Expression& each : record_.expressionsOf(Field::Metrics, index)) {
            const double value = loggedNumber(mapping_[Field::Metrics][place],
                                              record_.valueOf(Field::Metrics, each, index), notes_);
            if (isKnown(value)) {
                turn.metrics.set(record_.plan().metrics[place], value);
            }
            ++place;
        }
        const JsonSpan feedback =
            isInFile(Field::Feedback) ? JsonSpan() : record_.ofTurn(Field::Feedback, index);
        turn.flags.setFlag(Flag::OutOfMemory, !turn.isCorrect() && mentionsOutOfMemory(feedback.bytes()));
        return turn;
    }

    MappedRecord& record_;
    const Mapping& mapping_;
    BilingualTexts& notes_;
    double kernelUnitMs_ = mapping_.millisecondsPerUnit(Field::KernelTime);
    double referenceUnitMs_ = mapping_.millisecondsPerUnit(Field::ReferenceTime);
};

} // namespace

std::optional<EpisodeDraft> draftOfMapped(MappedRecord& record, BilingualTexts& notes) {
    if (record.mapping().has(Field::SkipWithout) && !record.ofEpisode(Field::SkipWithout).isSet()) {
        return std::nullopt;
    }
    for (const Expression& condition : record.expressionsOf(Field::Skip, 0)) {
        if (record.valueOf(Field::Skip, condition, 0).isTruthy()) {
            return std::nullopt;
        }
    }
    return DraftReader(record, notes).read();
}

} // namespace ks
