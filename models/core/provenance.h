#pragma once

#include <QJsonObject>
#include <QStringList>

namespace ks {

/// What a chart or a table must take along when it leaves the window.
struct Provenance {
    QStringList about;    ///< Its runs, their filters, and the rule.
    QStringList warnings; ///< Reasons to doubt its numbers.
    /// The options by which `figure` makes the same of other logs.
    QJsonObject options;

    /// A line for the origin, and one for each warning.
    QStringList notes() const;
    /// All in one paragraph, after what the chart or table shows.
    QString caption(const QString& title, const QString& subtitle = {}) const;
};

} // namespace ks
