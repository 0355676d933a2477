#pragma once

#include "models/core/bilingual_text.h"

namespace ks {

struct Warning {
    std::int64_t line = 0; ///< From 1; 0 when it is about no one line.
    BilingualText message;
    QString file;
    bool aboutBaseline = false; ///< It casts doubt on every speedup.

    /// The message after its line, if it has one.
    BilingualText withLine() const;
    bool isSkip() const;
};

/// The message for a record that is left out. `reason` ends its sentence.
BilingualText skipped(const BilingualText& reason);

} // namespace ks
