#pragma once

#include <QString>

namespace ks {

/// Equal for two spellings of one GPU's name. It holds only letters and digits.
inline QString comparableGpuName(const QString& name) {
    QString plain = name.toLower().remove("nvidia").remove("geforce").remove("tesla");
    return plain.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

} // namespace ks
