#include "models/runs/tables/run_terms.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/runs/review/text_findings.h"
#include "models/table/filter.h"

#include <QRegularExpression>

namespace ks {
namespace {

Stage chooseStage(const QString& value) {
    return kStages.at(chooseValue("stage", stageChoices(), value));
}

} // namespace

QStringList stageChoices() {
    QStringList keys;
    for (const Stage stage : kStages) {
        keys << stageKey(stage);
    }
    return keys;
}

QStringList flagChoices() {
    return flagKeys(~Flags());
}

RowTest stageTerm(const AnnotatedRunPointer& run, Comparison comparison, const QString& value) {
    const Stage wanted = chooseStage(value);
    if (comparison != Comparison::Is && !isOrdered(wanted)) {
        throw Error(
            Text::tr("\"%1\" stands outside the order of stages; write stage:%1.").arg(stageKey(wanted)));
    }
    return [run, comparison, wanted](Row row) {
        const Stage stage = run->episodes[row]->stage;
        return isOrdered(stage) == isOrdered(wanted) && holds(comparison, stage, wanted);
    };
}

RowTest flagTerm(const AnnotatedRunPointer& run, Comparison comparison, const QString& value) {
    refuseOrder("flag", comparison);
    const Flag wanted = kFlags.at(chooseValue("flag", flagChoices(), value));
    return [run, wanted](Row row) { return flagsOf(*run, *run->episodes[row]).testFlag(wanted); };
}

RowTest turnTerm(const AnnotatedRunPointer& run, Comparison comparison, const QString& value) {
    static const QRegularExpression pattern(R"(^([1-9]\d{0,8})(?:-(\d{1,9}))?:(.+)$)");
    const auto match = pattern.match(value);
    if (comparison != Comparison::Is || !match.hasMatch()) {
        throw Error(Text::tr("\"turn\" takes a turn and its stage, as in turn:2:compile_error. To count "
                             "turns, use \"turns\"."));
    }
    const int first = match.captured(1).toInt();
    const int last = match.captured(2).isEmpty() ? first : match.captured(2).toInt();
    return [run, first, last, wanted = chooseStage(match.captured(3))](Row row) {
        const Episode& episode = *run->episodes[row];
        for (int number = first; number <= std::min(last, episode.turnCount()); ++number) {
            if (episode.turn(number - 1).stage == wanted) {
                return true;
            }
        }
        return false;
    };
}

} // namespace ks
