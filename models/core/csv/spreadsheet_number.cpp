#include "models/core/csv/spreadsheet_number.h"

#include "models/core/strings.h"

#include <QRegularExpression>

namespace ks {
namespace {

double readWith(QString text, QChar decimal, QChar grouping) {
    static const QRegularExpression grouped(
        R"(\A[+-]?[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d\d)+_\d{3})(?:\.\d*)?\z)");
    text.replace(grouping, u'_').replace(decimal, u'.');
    if (text.contains(u'_') && !grouped.match(text).hasMatch()) {
        return kMissing;
    }
    return parseNumber(text.remove(u'_').toStdString());
}

} // namespace

SpreadsheetNumber SpreadsheetNumber::of(std::string_view cell) {
    constexpr std::size_t kLongest = 400;
    if (cell.size() > kLongest || contains(cell, "_")) {
        return {};
    }
    QString text = toQString(cell).trimmed().replace(u'−', u'-');
    for (const QChar separator : QStringView(u" \u00a0\u202f\u2009'’")) {
        text.replace(separator, u'_');
    }
    return {readWith(text, u'.', u','), readWith(text, u',', u'.')};
}

char SpreadsheetNumber::provenMark() const {
    if (isKnown(withPoint) == isKnown(withComma)) {
        return 0;
    }
    return isKnown(withPoint) ? '.' : ',';
}

} // namespace ks
