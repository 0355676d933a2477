#include "models/dashboard/charts/drawing.h"

namespace ks {

QList<double> dashesOf(int pattern) {
    switch (pattern % 4) {
    case 1: return {3.5, 1.5};
    case 2: return {1, 1.2};
    case 3: return {4.5, 1.2, 1, 1.2};
    default: return {};
    }
}

QList<QPointF> cornersOf(int pattern) {
    switch (pattern % 4) {
    case 1: return {{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}};
    case 2: return {{0, -1.25}, {1.15, 0.85}, {-1.15, 0.85}};
    case 3: return {{0, -1.25}, {1.25, 0}, {0, 1.25}, {-1.25, 0}};
    default: return {};
    }
}

Lettering Lettering::estimated() {
    Lettering lettering;
    lettering.widthOf = [size = lettering.size](const QString& text) {
        constexpr char16_t kFirstWide = 0x2e80;
        double ems = 0;
        for (const QChar c : text) {
            const double latin = c.isUpper() || c == u'%' || c == u'm' || c == u'w' ? 0.82 : 0.6;
            ems += c.unicode() >= kFirstWide ? 1 : latin;
        }
        return ems * size;
    };
    return lettering;
}

QString Lettering::elided(const QString& text, double width) const {
    constexpr qsizetype kLongest = 400;
    QString line = text.simplified();
    if (line.size() <= kLongest && widthOf(line) <= width) {
        return line;
    }
    QString shortened;
    for (qsizetype kept = std::min(line.size(), kLongest) / 2; kept >= 0; kept -= 1 + kept / 16) {
        shortened = line.left(kept) + u'…' + line.right(kept);
        if (widthOf(shortened) <= width) {
            break;
        }
    }
    return shortened;
}

} // namespace ks
