#include "models/benchmarks/readers/liger_file.h"

#include "models/benchmarks/readers/labels.h"
#include "models/core/format.h"
#include "models/core/json/json_repair.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"

namespace ks {
namespace {

bool isHeader(const QStringList& columns) {
    return std::ranges::count_if(QStringList{"kernel_name", "kernel_provider", "metric_name", "y_value_50"},
                                 [&](const QString& name) { return columns.contains(name); }) >= 2;
}

QString configText(std::string_view cell) {
    return cell.starts_with('{') && isValidJson(cell) ? settingsText(JsonSpan::first(cell)) : toQString(cell);
}

bool isLiger(const Probe& probe) {
    return CsvLayout::find(probe.text(), kLigerSignature).has_value();
}

void readLigerLog(const QStringList& files, BenchmarkBuilder& builder) {
    const KernelCategories categories(builder);
    builder.beginSnapshot({builder.log().title});
    LigerReader(builder, categories).read(files.first());
}

} // namespace

const CsvSignature kLigerSignature{isHeader};
extern const Format kLigerFormat{
    .key = "liger", .title = "Liger-Kernel", .recognises = isLiger, .readBenchmark = readLigerLog};

struct LigerReader::Columns {
    explicit Columns(CsvTable& table)
        : kernel(table.column({"kernel_name"})),
          provider(table.column({"kernel_provider"})),
          mode(table.column({"kernel_operation_mode"})),
          metric(table.column({"metric_name"})),
          unit(table.column({"metric_unit"})),
          xName(table.column({"x_name"})),
          xLabel(table.column({"x_label"})),
          x(table.column({"x_value"})),
          value(table.numberColumn({"y_value_50"})),
          low(table.numberColumn({"y_value_20"})),
          high(table.numberColumn({"y_value_80"})),
          config(table.column({"extra_benchmark_config_str"})),
          gpu(table.column({"gpu_name"})),
          time(table.column({"timestamp"})),
          version(table.column({"liger_version"})) {}

    int kernel, provider, mode, metric, unit, xName, xLabel, x, value, low, high, config, gpu, time, version;
};

LigerReader::Series LigerReader::newSeries(CsvTable& table, const Columns& columns) {
    const auto text = [&](int column) { return toQString(table.text(column)).simplified(); };
    for (const int column : {columns.kernel, columns.provider, columns.metric, columns.x}) {
        table.requiredText(column);
    }
    Case own{.name = text(columns.kernel),
             .provider = text(columns.provider),
             .mode = text(columns.mode).toLower(),
             .config = configText(table.text(columns.config)),
             .device = text(columns.gpu),
             .xName = text(columns.xName),
             .xLabel = text(columns.xLabel)};
    own.setX(text(columns.x), table.hasDecimalCommas() ? u',' : u'.');
    own.category = categories_.of(own.name);

    static const QHash<QString, QString> usualUnits{{"speed", "ms"}, {"memory", "MB"}};
    const QString metric = text(columns.metric).toLower();
    const CommonUnit unit = CommonUnit::of(orElse(text(columns.unit), usualUnits.value(metric)));
    return {builder_.caseOf(std::move(own)), builder_.metricOf({metric, unit.name}), unit.factor};
}

const LigerReader::Series& LigerReader::seriesOf(CsvTable& table, const Columns& columns) {
    key_.clear();
    for (const int column : {columns.kernel, columns.provider, columns.mode, columns.metric, columns.unit,
                             columns.xName, columns.x, columns.config, columns.gpu}) {
        key_.append(table.text(column)).push_back('\0');
    }
    auto* entry = last_ != nullptr ? last_->next : nullptr;
    if (entry == nullptr || entry->first != key_) {
        const auto found = known_.find(key_);
        entry = &*(found != known_.end() ? found : known_.emplace(key_, newSeries(table, columns)).first);
    }
    if (last_ != nullptr) {
        last_->next = entry;
    }
    last_ = &entry->second;
    return *last_;
}

void LigerReader::read(const QString& path) {
    CsvTable table(*Source::open(path, builder_.stop()), kLigerSignature, builder_.stop());
    table.require({"kernel_name", "kernel_provider", "metric_name", "x_value", "y_value_50"});
    const Columns columns(table);
    std::optional<Index> circumstances;
    std::string version;
    std::string time;
    const auto readRow = [&] {
        const double logged = table.numberIfAny(columns.value);
        if (!isKnown(logged) && !table.repeatsHeader()) {
            const Series& failed = seriesOf(table, columns);
            builder_.addFailure({.kind = FailedJob::kNoValue,
                                 .message = toQString(table.text(columns.value)),
                                 .own = builder_.log().cases[failed.caseIndex],
                                 .metric = builder_.log().metrics[failed.metric].matchName});
        }
        const double value = isKnown(logged) ? logged : table.number(columns.value);
        double low = table.optionalNumber(columns.low);
        double high = table.optionalNumber(columns.high);
        // A rate that is worked out from the quantiles of a time has them the other way round.
        if (low > high) {
            std::swap(low, high);
        }
        const Series& series = seriesOf(table, columns);
        if (low <= 0 && value > 0 && builder_.log().metrics[series.metric].quantity != Quantity::Other) {
            low = high = kMissing; // It stands for "not measured", and would overlap every other spread.
        }
        if (!circumstances || time != table.text(columns.time) || version != table.text(columns.version)) {
            version = table.text(columns.version);
            time = table.text(columns.time);
            circumstances = builder_.addCircumstances({path, toQString(version), toQString(time)});
            builder_.reportProgress(table.shareRead());
        }
        builder_.add({.caseIndex = series.caseIndex,
                      .metric = series.metric,
                      .circumstances = *circumstances,
                      .line = table.line(),
                      .value = value * series.toUnit,
                      .low = low * series.toUnit,
                      .high = high * series.toUnit});
    };
    table.forEachRow(readRow, builder_.warnerFor(path));
}

} // namespace ks
