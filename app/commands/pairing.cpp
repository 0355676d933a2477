#include "app/commands/pairing.h"

#include "app/commands/console.h"
#include "app/commands/selection.h"
#include "models/core/translate.h"

namespace ks {

std::shared_ptr<const RunComparison> comparisonOf(const Call& call) {
    constexpr Selection::Needs kNeeds{.study = true, .numbers = true};
    const BothSides<Call> calls{call.forSide(kLeft), call.forSide(kRight)};
    Selection::checkFilter(calls[kRight].filter);
    const Selection a = Selection::of(calls[kLeft], kNeeds);
    const bool sameRun = calls[kLeft].paths == calls[kRight].paths &&
                         calls[kLeft].load.baselinePath == calls[kRight].load.baselinePath;
    const Selection b =
        sameRun ? Selection::within(a.run, calls[kRight], kNeeds) : Selection::of(calls[kRight], kNeeds);

    auto comparison = std::make_shared<const RunComparison>(compareRuns({a, b}, call.scoring));
    if (comparison->sideWithoutLevel != kNone) {
        throw Error(
            Text::tr("%1 does not say which level it is, and the comparison needs to know. Add --level N.")
                .arg(call.paths.at(comparison->sideWithoutLevel)));
    }
    for (const QString& warning : comparison->mismatches) {
        printWarning(warning);
    }
    return comparison;
}

ExitStatus regressionStatus(bool hasRegressed, bool hasCompared) {
    if (!hasCompared && !hasRegressed) {
        printMessage(Text::tr("Nothing could be compared, so nothing was checked for regressions."));
        return ExitUnusableInput;
    }
    return hasRegressed ? ExitRegressed : ExitDone;
}

} // namespace ks
