#pragma once

#include "models/core/error.h"
#include "models/runs/analysis/scoring.h"

#include <optional>

namespace ks {

/// What the user asks a training set to be. docs/exports.md has the rules.
struct DatasetPlan {
    static constexpr int kUsualShards = 8;

    struct Stage {
        QString name;
        std::vector<FilteredRun> sources;
        QString sftFile; ///< May be empty.
    };
    enum class Format : std::uint8_t { Parquet, JsonLines };

    std::vector<Stage> stages;
    QString folder;
    QString tasksFolder;
    Format format = Format::Parquet;
    int shards = kUsualShards;
    int expected = kNone;
    bool takesAllTurns = false;
    bool dropsDuplicates = false;
};

/// The records failed the checks, so nothing was written.
class DatasetRefused : public Error {
public:
    DatasetRefused(const QString& message, QStringList problems, bool hasDuplicates)
        : Error(message), problems_(std::move(problems)), hasDuplicates_(hasDuplicates) {}

    const QStringList& problems() const { return problems_; }
    bool hasDuplicates() const { return hasDuplicates_; }

private:
    QStringList problems_;
    bool hasDuplicates_;
};

} // namespace ks
