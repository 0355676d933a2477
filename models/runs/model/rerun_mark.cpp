#include "models/runs/model/rerun_mark.h"

#include "models/core/format.h"
#include "models/core/translate.h"

namespace ks {

QString outcomeTitle(RerunOutcome outcome) {
    switch (outcome) {
    case RerunOutcome::Confirmed: return Text::tr("confirmed");
    case RerunOutcome::Qualified: return Text::tr("qualified");
    case RerunOutcome::Refuted: return Text::tr("refuted");
    case RerunOutcome::Inconclusive: break;
    }
    return Text::tr("inconclusive");
}

QString RerunMark::text() const {
    QString text = outcomeTitle(outcome);
    const bool isRight = outcome == RerunOutcome::Confirmed || outcome == RerunOutcome::Qualified;
    if (isRight && isKnown(speedup)) {
        text += u' ' + (isOnCpu ? Text::tr("%1 CPU").arg(formatSpeedup(speedup)) : formatSpeedup(speedup));
    }
    if (isTry) {
        return Text::tr("%1 (try)").arg(text);
    }
    return isFromOlderChecks ? Text::tr("%1 (old)").arg(text) : text;
}

} // namespace ks
