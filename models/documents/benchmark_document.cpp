#include "models/documents/benchmark_document.h"

#include <QDateTime>
#include <QFileInfo>

#include <set>

namespace ks {
namespace {

constexpr std::chrono::milliseconds kWatchInterval{700};

/// Changes when one of a log's files does, or a folder that could gain one. File system watchers miss
/// writes from other hosts, so this is polled.
std::size_t stampOf(const QStringList& sources, const QStringList& files) {
    std::set<QString> paths(sources.begin(), sources.end());
    for (QString path : files) {
        while (paths.insert(path).second && path.startsWith(sources.first() + u'/')) {
            path = QFileInfo(path).path();
        }
    }
    std::size_t stamp = 0;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        stamp = qHashMulti(stamp, path, file.size(), file.lastModified().toMSecsSinceEpoch());
    }
    return stamp;
}

DashboardPointer dashboardOf(const BenchmarkTablePointer& shown,
                             BenchmarkTable::MakeDashboard BenchmarkTable::* make, const QString& filter,
                             const std::shared_ptr<const Rows>& rows, const Rows& selected,
                             const std::stop_token& stop) {
    const auto dashboardFrom = [=](const BenchmarkTable& from, const std::stop_token& own) {
        return from.dashboard(from.*make, filter, *rows, selected, own);
    };
    return remakable(dashboardFrom(*shown, stop),
                     [=](const std::stop_token& own) { return dashboardFrom(*shown->anew(own), own); });
}

BenchmarkFiles openAsOne(const QStringList& paths, const std::stop_token& stop) {
    BenchmarkFiles files = benchmarkIn(openLog(paths.first(), {}, stop));
    for (const QString& path : paths.mid(1)) {
        files.join(benchmarkIn(openLog(path, {}, stop)));
    }
    return files;
}

bool grows(const BenchmarkLog& log) {
    using Kind = BenchmarkLog::Kind;
    return log.kind == Kind::Results || log.kind == Kind::Autotuning || log.kind == Kind::Training;
}

} // namespace

BenchmarkDocument::BenchmarkDocument(std::vector<QStringList> sources, BenchmarkOptions options,
                                     std::vector<OpenedLog> opened)
    : sources_(std::move(sources)), options_(std::move(options)) {
    connect(&loadJob_, &LatestJob::failed, this, &BenchmarkDocument::failLoad);
    for (const LatestJob* job : {&tableJob_, &overviewJob_, &detailJob_}) {
        connect(job, &LatestJob::failed, this, &BenchmarkDocument::failOptions);
    }
    connect(this, &Document::rowsChanged, this, &BenchmarkDocument::updateOverview);
    connect(this, &Document::filterChanged, this, [this] {
        if (!logs_.empty() && logs_.front().history && withChoicesOf(filter(), options_) != requested_) {
            makeTable();
        }
    });
    watch_.setInterval(kWatchInterval);
    connect(&watch_, &QTimer::timeout, this, [this] {
        if (!loadJob_.isBusy()) {
            loadJob_.start(loading(stamp_));
        }
    });
    startLoad(std::move(opened));
}

void BenchmarkDocument::startLoad(std::vector<OpenedLog> opened) {
    isLoading_ = true;
    shareLoaded_ = 0;
    loadProblem_.clear();
    loadJob_.start(loading(std::nullopt, std::move(opened)));
    Q_EMIT stateChanged();
}

LatestJob::Work BenchmarkDocument::loading(std::optional<std::size_t> stampBefore,
                                           std::vector<OpenedLog> opened) {
    const BenchmarkPointer before = logs_.empty() ? nullptr : logs_.front().log;
    return [this, sources = sources_, opened = std::move(opened), before,
            stampBefore](const LatestJob::Context& context) -> LatestJob::Callback {
        // Taken before reading, so that a write during the read is noticed next time. The first load does
        // not know a folder's files yet, so a folder is read once more.
        const std::size_t stamp = stampOf(sources.front(), before ? before->files : QStringList());
        if (stamp == stampBefore) {
            return nullptr;
        }
        context.post([this, stamp] { stamp_ = stamp; });
        std::vector<LoadedBenchmark> logs;
        const auto onProgress = [&](double share) {
            context.post([this, whole = shareOf(static_cast<double>(logs.size()) + share, sources.size())] {
                shareLoaded_ = whole;
                Q_EMIT stateChanged();
            });
        };
        for (const QStringList& paths : sources) {
            if (!logs.empty() && paths == sources.front()) {
                logs.push_back(logs.front());
            } else {
                const BenchmarkFiles files =
                    opened.empty() ? openAsOne(paths, context.stop) : benchmarkIn(opened[logs.size()].log());
                const BenchmarkPointer log = files.read(context.stop, onProgress);
                logs.push_back(sources.size() == 1 ? LoadedBenchmark::of(log, context.stop)
                                                   : LoadedBenchmark{log});
            }
        }
        return [this, logs] { adopt(logs); };
    };
}

void BenchmarkDocument::adopt(std::vector<LoadedBenchmark> logs) {
    loadProblem_.clear();
    logs_ = std::move(logs);
    if (logs_.size() == 1 && grows(*logs_.front().log)) {
        watch_.start();
    } else {
        watch_.stop();
    }
    makeTable();
    Q_EMIT stateChanged();
}

void BenchmarkDocument::failLoad(const QString& message) {
    isLoading_ = false;
    loadProblem_ = benchmarkTable() ? tr("%1 What was read before is still shown.").arg(message) : message;
    Q_EMIT stateChanged();
}

void BenchmarkDocument::failOptions(const QString& message) {
    if (!benchmarkTable() && options_ != BenchmarkOptions()) {
        // The controls that could mend them come only with a first table.
        loadProblem_ = tr("%1 The usual options apply instead.").arg(message);
        setOptions({});
    } else {
        optionsProblem_ = message;
        isLoading_ = isLoading_ && loadJob_.isBusy();
    }
    Q_EMIT stateChanged();
}

void BenchmarkDocument::cancelLoad() {
    if (isLoading_) {
        loadJob_.cancel();
        tableJob_.cancel();
        watch_.stop();
        failLoad(tr("Reading was cancelled."));
    }
}

void BenchmarkDocument::setOptions(const BenchmarkOptions& options) {
    if (std::exchange(options_, options) != options) {
        makeTable();
    }
}

void BenchmarkDocument::swapSides() {
    std::ranges::reverse(sources_);
    std::ranges::reverse(logs_);
    std::ranges::reverse(options_.sideFilters);
    if (isLoading_) {
        reload();
    } else {
        makeTable();
    }
}

void BenchmarkDocument::makeTable() {
    if (logs_.empty()) {
        return;
    }
    requested_ = withChoicesOf(filter(), options_);
    tableJob_.start([this, logs = logs_, options = requested_](const LatestJob::Context& context) {
        return [this, table = benchmarkTableOf(logs, options, context.stop)] {
            optionsProblem_.clear();
            isLoading_ = isLoading_ && loadJob_.isBusy();
            setTable(table);
            Q_EMIT stateChanged();
        };
    });
}

BenchmarkTablePointer BenchmarkDocument::benchmarkTable() const {
    return std::static_pointer_cast<const BenchmarkTable>(shownTable());
}

void BenchmarkDocument::updateOverview() {
    // The selection indexes the rows before.
    selection_.clear();
    detailJob_.cancel();
    overviewJob_.startWhenFree([this, shown = benchmarkTable(), rows = shownRows(),
                                filter = shownFilter()](const LatestJob::Context& context) {
        return [this, dashboard =
                          dashboardOf(shown, &BenchmarkTable::makeOverview, filter, rows, {}, context.stop)] {
            overview_ = dashboard;
            Q_EMIT overviewChanged();
        };
    });
}

void BenchmarkDocument::setSelection(Rows rows) {
    if (rows.empty() || rows != selection_) {
        selection_ = std::move(rows);
        updateDetail();
    }
}

void BenchmarkDocument::updateDetail() {
    if (!benchmarkTable() || !benchmarkTable()->makeDetail) {
        return;
    }
    detailJob_.start([this, shown = benchmarkTable(), rows = shownRows(), filter = shownFilter(),
                      selected = selection_](const LatestJob::Context& context) {
        const DashboardPointer dashboard =
            selected.empty()
                ? std::make_shared<const Dashboard>(Dashboard{.gap = tr("Select a row to see it here.")})
                : dashboardOf(shown, &BenchmarkTable::makeDetail, filter, rows, selected, context.stop);
        return [this, dashboard] {
            detail_ = dashboard;
            Q_EMIT detailChanged();
        };
    });
}

} // namespace ks
