#include "models/benchmarks/readers/builder.h"

#include "models/core/bilingual_text.h"
#include "models/core/files/beside.h"
#include "models/core/files/packed_name.h"
#include "models/core/format.h"
#include "models/core/json/json_document.h"
#include "models/core/strings.h"

#include <QFileInfo>
#include <QSet>

namespace ks {
namespace {

constexpr std::size_t kMostWarnings = 10'000;

template <typename Value>
Index append(std::vector<Value>& values, Value value) {
    values.push_back(std::move(value));
    return static_cast<Index>(values.size() - 1);
}

/// Among 2.9 and 2.10 the numbers are versions, whose order is that of text. Among 0.10 and 0.25 they are
/// not.
void keepVersionsAsText(std::vector<Case>& cases) {
    QHash<QStringList, QSet<qsizetype>> decimals;
    QSet<QStringList> padded;
    for (const Case& each : cases) {
        if (const qsizetype point = each.x.indexOf(u'.'); isKnown(each.xNumber) && point >= 0) {
            decimals[{each.family, each.xName}] << each.x.size() - point;
            if (!each.isXPlainNumber()) {
                padded.insert({each.family, each.xName});
            }
        }
    }
    for (Case& each : cases) {
        if (const QStringList sweep{each.family, each.xName};
            padded.contains(sweep) && decimals[sweep].size() > 1) {
            each.xNumber = kMissing;
        }
    }
}

} // namespace

BenchmarkBuilder::BenchmarkBuilder(BenchmarkLog start, std::stop_token stop,
                                   std::function<void(double)> onProgress)
    : log_(std::move(start)), stop_(std::move(stop)), onProgress_(std::move(onProgress)) {}

void BenchmarkBuilder::reportProgress(double shareDone) {
    constexpr double kLeastStep = 0.02;
    throwIfCancelled(stop_);
    if (onProgress_ && shareDone >= shareReported_ + kLeastStep) {
        shareReported_ = shareDone;
        onProgress_(shareDone);
    }
}

Index BenchmarkBuilder::caseOf(Case wanted) {
    const QString identity = wanted.identity();
    if (const auto found = cases_.constFind(identity); found != cases_.cend()) {
        return *found;
    }
    wanted.family = orElse(wanted.family, wanted.name);
    return cases_[identity] = append(log_.cases, std::move(wanted));
}

Index BenchmarkBuilder::metricOf(Metric wanted) {
    const std::pair key(wanted.name, wanted.unit);
    if (const auto found = metrics_.constFind(key); found != metrics_.cend()) {
        return *found;
    }
    wanted.matchName = wanted.name;
    wanted.quantity = quantityOf(wanted.name, wanted.unit);
    if (wanted.better == Better::Neither && wanted.quantity != Quantity::Other) {
        wanted.better = wanted.quantity == Quantity::Rate ? Better::Higher : Better::Lower;
    }
    return metrics_[key] = append(log_.metrics, std::move(wanted));
}

Snapshot& BenchmarkBuilder::beginSnapshot(Snapshot snapshot) {
    return log_.snapshots.emplace_back(std::move(snapshot));
}

Index BenchmarkBuilder::addCircumstances(Circumstances circumstances) {
    return append(log_.circumstances, std::move(circumstances));
}

void BenchmarkBuilder::add(Measurement measurement) {
    if (const Metric& metric = log_.metricOf(measurement); !metric.admits(measurement.value)) {
        addFailure({.kind = FailedJob::kNoValue,
                    .message = QString::number(measurement.value),
                    .own = log_.caseOf(measurement),
                    .metric = metric.matchName});
        return;
    }
    measurement.snapshot = static_cast<Index>(log_.snapshots.size() - 1);
    log_.measurements.push_back(measurement);
}

void BenchmarkBuilder::addFailure(FailedJob failure) {
    failure.snapshot = static_cast<Index>(log_.snapshots.size() - 1);
    const Case& own = failure.own;
    failure.name = orElse(failure.name, joinParts({orElse(own.family, own.name), own.mode, own.curve(),
                                                   own.size(), own.device, failure.metric}));
    log_.failures.push_back(std::move(failure));
}

void BenchmarkBuilder::warn(Warning warning) {
    if (log_.warnings.size() < kMostWarnings || warning.line == 0) {
        log_.warnings.push_back(std::move(warning));
    } else {
        ++warningsDropped_;
    }
}

CsvTable::Warn BenchmarkBuilder::warnerFor(const QString& file) {
    return [this, file](std::int64_t line, const BilingualText& message) { warn({line, message, file}); };
}

bool BenchmarkBuilder::tolerate(const QString& file, const std::function<void()>& read) {
    const std::size_t before = log_.measurements.size();
    const std::size_t failuresBefore = log_.failures.size();
    try {
        read();
        return true;
    } catch (const Error& error) {
        log_.measurements.resize(before);
        log_.failures.resize(failuresBefore);
        warn({0, error.bilingual(), file});
        return false;
    }
}

void BenchmarkBuilder::readJson(const QString& file,
                                const std::function<void(JsonDocument&, JsonSpan)>& read) {
    JsonDocument document(Source::open(file, stop()));
    const std::vector<JsonSpan> roots = document.roots();
    if (roots.empty()) {
        throw Error(BilingualText::tr("%1 is not JSON.").arg(file));
    }
    read(document, roots.front());
    if (roots.size() > 1) {
        warn(document.warningAt(roots[1],
                                BilingualText::tr("Only the first JSON value of the file is read.")));
    }
    for (Warning& fault : document.faults()) {
        warn(std::move(fault));
    }
}

void BenchmarkBuilder::readJsonIfPresent(const QString& file,
                                         const std::function<void(JsonDocument&, JsonSpan)>& read) {
    if (const QString stored = storedPath(file); QFileInfo::exists(stored)) {
        log_.files << stored;
        tolerate(stored, [&] {
            checkNotPrivate(QFileInfo(stored).path(), stored);
            readJson(stored, read);
        });
    }
}

BenchmarkPointer BenchmarkBuilder::finish() {
    using Kind = BenchmarkLog::Kind;
    if (warningsDropped_ > 0) {
        warn({.message = BilingualText::tr("%Ln more row(s) skipped.", nullptr, warningsDropped_)});
    }
    QHash<QString, qsizetype> fileOrder;
    for (const Warning& warning : log_.warnings) {
        fileOrder.insert(warning.file, fileOrder.value(warning.file, fileOrder.size()));
    }
    std::ranges::stable_sort(log_.warnings, {}, [&](const Warning& warning) {
        return std::tuple(warning.line == 0, warning.line == 0 ? 0 : fileOrder[warning.file], warning.line);
    });
    const bool mayHaveJustBegun =
        log_.kind != Kind::Curves && log_.kind != Kind::History && log_.warnings.empty();
    if (log_.measurements.empty() && log_.failures.empty() && !mayHaveJustBegun) {
        throw Error(BilingualText::tr("%1 holds no measurements.")
                        .arg(log_.path)
                        .then(log_.warnings.empty() ? BilingualText() : log_.warnings.front().withLine()));
    }
    QSet<QString> names;
    for (Metric& metric : log_.metrics) {
        while (names.contains(metric.name)) {
            metric.name += u'_' + metric.unit;
        }
        names.insert(metric.name);
    }
    keepVersionsAsText(log_.cases);
    log_.files.removeDuplicates();
    return std::make_shared<const BenchmarkLog>(std::move(log_));
}

} // namespace ks
