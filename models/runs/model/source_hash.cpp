#include "models/runs/model/source_hash.h"

#include "models/core/strings.h"

#include <QCryptographicHash>

namespace ks {

QString sourceHash(std::string_view source) {
    return QCryptographicHash::hash(QByteArrayView(trimmed(source)), QCryptographicHash::Sha256).toHex();
}

} // namespace ks
