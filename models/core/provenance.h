#pragma once

#include <QStringList>

namespace ks {

/// What a chart or a table must take along when it leaves the window.
struct Provenance {
    QStringList about;    ///< Its runs, their filters, and the rule.
    QStringList warnings; ///< Reasons to doubt its numbers.
};

} // namespace ks
