#include "models/runs/dataset/problems.h"

#include "models/core/translate.h"

#include <QFileInfo>

namespace ks {

void Problems::add(const QString& reason, const QString& row) {
    constexpr qsizetype kMostNamed = 10;
    const auto [found, isNew] = rows_.try_emplace(reason);
    if (isNew) {
        reasons_ << reason;
    }
    Rows& rows = found->second;
    if (!row.isEmpty() && ++rows.count <= kMostNamed) {
        rows.first << row;
    }
}

QStringList Problems::sentences() const {
    QStringList lines;
    for (const QString& reason : reasons_) {
        QStringList named = rows_.at(reason).first;
        if (const int more = rows_.at(reason).count - static_cast<int>(named.size()); more > 0) {
            named << Text::tr("and %L1 more").arg(more);
        }
        lines << (named.isEmpty() ? reason : Text::tr("%1: %2.").arg(reason, named.join("; ")));
    }
    return lines;
}

QString rowName(const Pick& pick) {
    const Episode& episode = *pick.episode;
    if (!pick.run->info.isIndexed || pick.index == kNone) {
        return Text::tr("%1 of %2", "a turn of a run")
            .arg(turnName(episode, pick.turn).text(), pick.run->info.title);
    }
    return Text::tr("index %1 (%2, line %3)")
        .arg(QString::number(pick.index), QFileInfo(episode.record.source->path()).fileName(),
             QString::number(episode.line));
}

} // namespace ks
