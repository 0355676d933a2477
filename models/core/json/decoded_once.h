#pragma once

#include "models/core/json/json_span.h"

#include <QHash>

namespace ks {

/// For values that recur in every record, such as names. It holds a bounded number of them.
template <typename Value>
class DecodedOnce {
public:
    explicit DecodedOnce(Value (*decode)(JsonSpan)) : decode_(decode) {}

    Value of(JsonSpan value) {
        constexpr qsizetype kMostKept = 4'096;
        constexpr qsizetype kLongestKept = 256;
        const auto bytes = QByteArray::fromRawData(value.bytes().data(), std::ssize(value.bytes()));
        if (const auto known = known_.constFind(bytes); known != known_.constEnd()) {
            return *known;
        }
        Value decoded = decode_(value);
        if (known_.size() < kMostKept && bytes.size() <= kLongestKept) {
            known_.insert(QByteArray(bytes.data(), bytes.size()), decoded);
        }
        return decoded;
    }

private:
    Value (*decode_)(JsonSpan);
    QHash<QByteArray, Value> known_;
};

} // namespace ks
