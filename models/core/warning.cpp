#include "models/core/warning.h"

namespace ks {

BilingualText Warning::withLine() const {
    return line > 0 ? BilingualText::tr("Line %1: %2").arg(QString::number(line), message) : message;
}

bool Warning::isSkip() const {
    return message.english().startsWith(skipped({}).english());
}

BilingualText skipped(const BilingualText& reason) {
    return BilingualText::tr("Skipped: %1").arg(reason);
}

} // namespace ks
