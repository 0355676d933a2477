#include "models/run/run.h"

namespace ks {

Phrase Warning::withLine() const {
    return line > 0 ? Phrase::tr("Line %1: %2").arg(QString::number(line), message) : message;
}

bool Warning::isSkip() const {
    return message.english().startsWith(skipped({}).english());
}

Phrase skipped(const Phrase& reason) {
    return Phrase::tr("Skipped: %1").arg(reason);
}

} // namespace ks
