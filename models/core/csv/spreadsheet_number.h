#pragma once

#include "models/core/numbers.h"

#include <string_view>

namespace ks {

/// A cell read with each decimal mark. The other mark, spaces and apostrophes may group its digits.
struct SpreadsheetNumber {
    double withPoint = kMissing;
    double withComma = kMissing;

    static SpreadsheetNumber of(std::string_view cell);

    /// As "1,234" is.
    bool isAmbiguous() const { return isKnown(withPoint) && isKnown(withComma) && withPoint != withComma; }
    /// The decimal mark that it proves its file to use; 0 if it proves none.
    char provenMark() const;
};

} // namespace ks
