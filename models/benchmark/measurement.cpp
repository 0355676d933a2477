#include "models/benchmark/measurement.h"

#include "models/base/format.h"
#include "models/base/strings.h"

#include <QHash>

namespace ks {

QString Case::identity(Except except) const {
    return QStringList{orElse(matchName, name),
                       except.provider ? QString() : provider,
                       mode,
                       axes,
                       except.config ? QString() : config,
                       except.device ? QString() : device,
                       xName,
                       x}
        .join(QChar::Null);
}

QString Case::size() const {
    return xName.isEmpty() ? x : xName + u'=' + x;
}

QString Case::curve() const {
    return joinParts({provider, axes});
}

bool isSmallerSize(const Case& a, const Case& b) {
    if (isKnown(a.xNumber) != isKnown(b.xNumber)) {
        return isKnown(a.xNumber);
    }
    return isKnown(a.xNumber) ? a.xNumber < b.xNumber : compareNaturally(a.x, b.x) < 0;
}

QString joinParts(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

double secondsIn(const QString& unit) {
    static const QHash<QString, double> seconds{{"ns", 1e-9}, {"us", 1e-6}, {"µs", 1e-6},
                                                {"μs", 1e-6}, {"ms", 1e-3}, {"s", 1}};
    return seconds.value(unit.toLower(), kMissing);
}

} // namespace ks
