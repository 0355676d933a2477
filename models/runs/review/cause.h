#pragma once

#include "models/core/bilingual_text.h"
#include "models/core/stage.h"

#include <string_view>

namespace ks {

/// Whose doing a failure is.
enum class Fault : std::uint8_t {
    Harness,
    Memory, ///< It ran out, which may be the kernel's doing or the machine's.
    Model,
    Mended, ///< A try that the model mended within its turn.
};

/// The name in JSON.
const char* faultKey(Fault fault);
QString faultTitle(Fault fault);

/// Why something failed, without what differs from one time to the next.
struct Cause {
    QString text;          ///< Without paths, numbers and addresses. Names keep their digits.
    QString key;           ///< Equal for the same cause: the text without those digits too.
    BilingualText meaning; ///< In plain words, for a known fault of the set-up.
    Fault fault = Fault::Model;
    bool isLogged = true;

    /// Of the line that findError gave.
    static Cause of(std::string_view message, Stage stage);
    static QString keyOf(QString text);
};

struct ErrorLine {
    std::string_view message;
    int line = 0; ///< From 0.
};

/// The first real compiler error or exception in some feedback; else its first line that says anything.
ErrorLine findError(std::string_view feedback);

} // namespace ks
