#pragma once

#include <QCoreApplication>

namespace ks {

/// The translation context for code outside a QObject: `Text::tr("...")`.
class Text {
    Q_DECLARE_TR_FUNCTIONS(ks::Text)
};

} // namespace ks
