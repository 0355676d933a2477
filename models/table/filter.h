#pragma once

#include "models/core/error.h"
#include "models/table/table.h"

#include <stop_token>

namespace ks {

class UnknownFilterKey : public Error {
public:
    using Error::Error;
};

/// A query bound to the columns of a table, which must outlive it.
class Filter {
public:
    /// Throws Error, saying what is wrong with the query and what would be right.
    Filter(const Table& table, const QString& query);

    /// The rows that pass every term, in rising order. Only slow terms report progress.
    /// Throws Cancelled, or Error if such a term cannot read the log.
    Rows apply(const std::stop_token& stop = {}, const ShareDone& onProgress = {}) const;

private:
    struct SlowTerm {
        std::vector<RowScan> alternatives;
        bool negated = false;
    };

    std::size_t rowCount_;
    std::vector<RowTest> tests_;
    std::vector<SlowTerm> slowTerms_;
};

QStringList filterKeys(const Table& table);

/// Throws Error unless the comparison is a plain "key:value".
void refuseOrder(const QString& key, Comparison comparison);
/// The place of a typed value among `choices`. Throws Error, listing them.
std::size_t chooseValue(const QString& key, const QStringList& choices, const QString& value);

} // namespace ks
