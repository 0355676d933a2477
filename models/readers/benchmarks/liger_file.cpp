#include "models/readers/benchmarks/liger_file.h"

#include "models/base/format.h"
#include "models/base/strings.h"
#include "models/json/json_repair.h"
#include "models/readers/benchmarks/labels.h"
#include "models/readers/format.h"
#include "models/readers/probe.h"

#include <QLocale>

namespace ks {
namespace {

bool isHeader(const QStringList& columns) {
    return std::ranges::count_if(QStringList{"kernel_name", "kernel_provider", "metric_name", "y_value_50"},
                                 [&](const QString& name) { return columns.contains(name); }) >= 2;
}

QString configText(std::string_view cell) {
    return cell.starts_with('{') && isValidJson(cell) ? settingsText(JsonSpan::first(cell)) : toQString(cell);
}

bool recognises(const Probe& probe) {
    return CsvLayout::find(probe.text(), kLigerSignature).has_value();
}

void readFile(const QStringList& files, BenchmarkBuilder& builder) {
    const KernelCategories categories(builder);
    builder.beginSnapshot({builder.log().title});
    LigerReader(builder, categories).read(files.first());
}

} // namespace

const CsvSignature kLigerSignature{isHeader};
const Format kLigerFormat{
    .key = "liger", .title = "Liger-Kernel", .recognises = recognises, .readBenchmark = readFile};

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
             .x = text(columns.x),
             .xLabel = text(columns.xLabel),
             .xNumber = table.numberIfAny(columns.x)};
    own.category = categories_.of(own.name);
    if (isKnown(own.xNumber)) {
        own.x = QString::number(own.xNumber, std::abs(own.xNumber) < 1e18 ? 'f' : 'g',
                                QLocale::FloatingPointShortest);
    }

    Metric metric{text(columns.metric).toLower(), text(columns.unit)};
    if (metric.name == u"speed") {
        metric.unit = orElse(metric.unit, "ms");
    } else if (metric.name == u"memory") {
        metric.unit = orElse(metric.unit.toUpper(), "MB");
        metric.better = Better::Lower;
    }
    const double toMilliseconds = secondsIn(metric.unit) / secondsIn("ms");
    if (isKnown(toMilliseconds)) {
        metric = {metric.name, "ms", Better::Lower};
    }
    return {builder_.caseOf(std::move(own)), builder_.metricOf(metric), firstKnown(toMilliseconds, 1)};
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
        const double value = table.number(columns.value);
        const double low = table.optionalNumber(columns.low);
        const double high = table.optionalNumber(columns.high);
        const Series& series = seriesOf(table, columns);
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
