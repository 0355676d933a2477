#include "models/runs/dataset/shards.h"

#include "models/core/files/duckdb.h"
#include "models/core/paths.h"
#include "models/core/translate.h"

#include <QCryptographicHash>
#include <QDir>

#include <nlohmann/json.hpp>

namespace ks {
namespace {

// DuckDB is given only these two names.
constexpr auto kRowsFile = "rows.jsonl";
constexpr auto kParquetFile = "shard.parquet";

// One thread and small row groups keep its memory low on any machine. %1 is a count of bytes.
constexpr auto kToParquet =
    "SET threads = 1; "
    "COPY (SELECT * FROM read_json('rows.jsonl', format = 'newline_delimited', hive_partitioning = false, "
    "maximum_object_size = %1, columns = {input: 'VARCHAR', output: 'VARCHAR', torch_module: 'VARCHAR', "
    "cuda_code: 'VARCHAR', speedup: 'DOUBLE', operators: 'VARCHAR[]', source_stage: 'VARCHAR', "
    "source_index: 'BIGINT'})) "
    "TO 'shard.parquet' (FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 9, ROW_GROUP_SIZE 2048)";

std::string lineOf(DatasetRecord record, const Pick& pick, const QString& stage) {
    using Json = nlohmann::ordered_json;
    Json row;
    row["input"] = std::move(record.input);
    row["output"] = std::move(record.output);
    row["torch_module"] = std::move(record.torchModule);
    row["cuda_code"] = std::move(record.cudaCode);
    row["speedup"] = pick.speedup();
    row["operators"] = Json::array();
    for (const QString& name : pick.episode->labels->operators) {
        row["operators"].push_back(name.toStdString());
    }
    row["source_stage"] = stage.toStdString();
    row["source_index"] = pick.index;
    return row.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

class ShardWriter {
public:
    ShardWriter(const DatasetPlan& plan, const QString& folder, std::stop_token stop)
        : plan_(plan), folder_(folder), stop_(std::move(stop)) {}

    DatasetReport::Shard write(std::span<const Pick> picks, const QString& stem,
                               const std::function<void()>& onRecord) {
        const bool isParquet = plan_.format == DatasetPlan::Format::Parquet;
        const std::size_t longest = writeRows(picks, onRecord);
        if (isParquet) {
            constexpr std::size_t kLeastObjectBytes = 16 << 20;
            runDuckDb({.sql = QString(kToParquet).arg(std::max(kLeastObjectBytes, longest + 1)),
                       .folder = folder_.path(),
                       .failure = ks::BilingualText::tr("DuckDB could not write a shard for %1: %2."),
                       .subject = plan_.folder},
                      stop_);
        }
        DatasetReport::Shard shard{stem + (isParquet ? ".parquet" : ".jsonl"), picks.size()};
        QFile file(folder_.filePath(isParquet ? kParquetFile : kRowsFile));
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (!file.rename(folder_.filePath(shard.path)) || !file.open(QIODevice::ReadOnly) ||
            !hash.addData(&file)) {
            throw failure(file);
        }
        shard.bytes = file.size();
        shard.sha256 = hash.result().toHex();
        return shard;
    }

private:
    Error failure(const QFile& file) const {
        return Error(Text::tr("Cannot write %1: %2.").arg(plan_.folder, whyNotWritten(file)));
    }

    /// Returns the size of the longest.
    std::size_t writeRows(std::span<const Pick> picks, const std::function<void()>& onRecord) {
        QFile file(folder_.filePath(kRowsFile));
        if (!file.open(QIODevice::WriteOnly)) {
            throw failure(file);
        }
        std::size_t longest = 0;
        while (!picks.empty()) {
            const AnnotatedRun& run = *picks.front().run;
            TextCursor cursor(run.info);
            RecordReader reader(run, cursor, plan_.tasksFolder);
            for (; !picks.empty() && picks.front().run == &run; picks = picks.subspan(1)) {
                throwIfCancelled(stop_);
                const Pick& pick = picks.front();
                const std::string line = lineOf(reader.read(pick), pick, plan_.stages[pick.stage].name);
                if (file.write(line.data(), std::ssize(line)) != std::ssize(line)) {
                    throw failure(file);
                }
                longest = std::max(longest, line.size());
                onRecord();
            }
        }
        if (!file.flush()) {
            throw failure(file);
        }
        return longest;
    }

    const DatasetPlan& plan_;
    QDir folder_;
    std::stop_token stop_;
};

} // namespace

std::vector<DatasetReport::Shard> writeShards(const DatasetPlan& plan, std::span<const Pick> picks,
                                              const QString& folder,
                                              const std::function<void(double)>& onProgress,
                                              const std::stop_token& stop) {
    // Loaders stumble over a shard without rows.
    const std::size_t count = std::min(static_cast<std::size_t>(plan.shards), picks.size());
    QDir(folder).mkdir("data");
    ShardWriter writer(plan, folder, stop);
    std::vector<DatasetReport::Shard> shards;
    std::size_t done = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t size = picks.size() / count + (index < picks.size() % count ? 1 : 0);
        shards.push_back(writer.write(picks.subspan(done, size),
                                      QString::asprintf("data/train-%05zu-of-%05zu", index, count),
                                      [&] { onProgress(shareOf(++done, picks.size())); }));
    }
    return shards;
}

} // namespace ks
