#pragma once

#include "models/benchmarks/readers/builder.h"
#include "models/benchmarks/readers/kernel_categories.h"

#include <unordered_map>

namespace ks {

extern const CsvSignature kLigerSignature;

/// Reads Liger-Kernel CSVs into one builder. It remembers each case by its raw cells, since the files of a
/// history repeat them.
class LigerReader {
public:
    LigerReader(BenchmarkBuilder& builder, const KernelCategories& categories)
        : builder_(builder), categories_(categories) {}

    /// Adds the file's rows to the builder's last snapshot. Throws Error or Cancelled.
    void read(const QString& path);

private:
    struct Columns;
    struct Series {
        Index caseIndex = 0;
        Index metric = 0;
        double toUnit = 1;
        /// The one that came after it last time. Files list theirs in the same order, so that saves a search.
        std::pair<const std::string, Series>* next = nullptr;
    };

    const Series& seriesOf(CsvTable& table, const Columns& columns);
    Series newSeries(CsvTable& table, const Columns& columns);

    BenchmarkBuilder& builder_;
    const KernelCategories& categories_;
    std::unordered_map<std::string, Series> known_;
    std::string key_;
    Series* last_ = nullptr;
};

} // namespace ks
