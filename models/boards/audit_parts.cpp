#include "models/boards/audit_parts.h"

#include "models/base/format.h"
#include "models/base/translate.h"

#include <algorithm>

namespace ks {

void addAuditedValues(std::vector<Figure>& claimed, const std::vector<Figure>& audited) {
    const QStringList unchanging{"episodesTile", "compiledTile", "suspiciousTile"};
    for (Figure& figure : claimed) {
        if (!figure.value.isEmpty() && !unchanging.contains(figure.name)) {
            const auto twin = std::ranges::find(audited, figure.name, &Figure::name);
            figure.audited = orElse(twin != audited.end() ? twin->value : QString(), Text::tr("none"));
        }
    }
}

QString auditEffect(const AuditCounts& counts) {
    if (counts.leftOut() == 0) {
        return Text::tr("leaves out no kernel so far");
    }
    return Text::tr(
               "leaves out %Ln correct turn(s): %1 marked false, %2 refuted and %3 qualified by a re-run",
               nullptr, counts.leftOut())
        .arg(formatCount(counts.markedFalse), formatCount(counts.refuted), formatCount(counts.qualified));
}

QString auditRule() {
    return Text::tr(
        "An audited number leaves out the kernels marked false, and unless they are marked genuine, "
        "those that a re-run refuted, or qualified by means that the run's rules do not allow. "
        "Their turns count as wrong outputs, so an episode falls back on its next best turn. "
        "Kernels that nobody has looked at still count.");
}

} // namespace ks
