#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace ks {

/// What validation_report.json says.
struct DatasetReport {
    /// How many records have each of these empty.
    struct EmptyFields {
        int input = 0;
        int output = 0;
        int reasoning = 0;
        int torchModule = 0;
        int cudaCode = 0;
        int operators = 0;
    };
    /// Correct turns of the selected episodes that are no records.
    struct LeftOut {
        int untimed = 0;
        int markedFalse = 0;
        int refuted = 0;
        int qualified = 0;
        int withoutCode = 0;
        int duplicates = 0;
    };
    struct Shard {
        QString path; ///< Within the set's folder.
        std::size_t records = 0;
        qint64 bytes = 0;
        QByteArray sha256;
    };

    std::vector<std::pair<QString, int>> stageCounts;
    std::vector<double> speedups; ///< One for each record.
    int uniqueIdentities = 0;
    int uniqueRecords = 0;
    int outputMismatches = 0;
    int unfencedAnswers = 0;
    int sourceWarnings = 0;
    EmptyFields empty;
    LeftOut leftOut;
    std::vector<Shard> shards;

    std::string toJson() const;
    /// For people: what was written, what was left out, and what is empty.
    QStringList sentences(const QString& folder) const;
};

} // namespace ks
