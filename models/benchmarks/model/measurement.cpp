#include "models/benchmarks/model/measurement.h"

#include "models/core/format.h"
#include "models/core/strings.h"

#include <QLocale>
#include <QRegularExpression>

namespace ks {

bool Metric::admits(double value) const {
    return std::isfinite(value) &&
           (value > 0 || quantity == Quantity::Other || (value == 0 && quantity != Quantity::Time));
}

void Case::setX(const QString& written, QChar decimalMark) {
    static const QRegularExpression zeroFraction(R"(\.0+\z)");
    x = matchX = written;
    QString withPoint = QString(written).replace(decimalMark, u'.');
    // Beside decimal commas, a point may group digits.
    xNumber = decimalMark != u'.' && written.contains(u'.') ? kMissing : parseNumber(withPoint.toStdString());
    if (isKnown(xNumber)) {
        matchX = written.contains(u'e', Qt::CaseInsensitive)
                     ? QString::number(xNumber, 'f', QLocale::FloatingPointShortest)
                     : withPoint.remove(zeroFraction);
    }
}

bool Case::isXPlainNumber() const {
    static const QRegularExpression lostInANumber(R"(,|\A0\d|\.\d*[1-9]0+\z|\A\d{16})");
    return isKnown(xNumber) && !x.contains(lostInANumber);
}

QString Case::identity(Except except) const {
    return QStringList{orElse(matchName, name),
                       except.provider ? QString() : provider,
                       mode,
                       axes,
                       except.config ? QString() : config,
                       except.device ? QString() : device,
                       xName,
                       matchX}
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
    return isKnown(a.xNumber) && a.xNumber != b.xNumber ? a.xNumber < b.xNumber
                                                        : compareNaturally(a.x, b.x) < 0;
}

QString joinParts(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace ks
