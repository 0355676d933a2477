// The part of the main window that opens the tabs of benchmark logs.

#include "app/window/compare_dialog.h"
#include "app/window/main_window.h"
#include "models/documents/run_document.h"
#include "views/benchmark/benchmark_page.h"

#include <QTabWidget>

namespace ks {

TabPage* MainWindow::openBenchmark(std::vector<QStringList> sources, const QString& filter,
                                   const BenchmarkOptions& options, TabPage* replaced) {
    for (const QStringList& paths : sources) {
        for (const QString& path : paths) {
            workspace_.addInput(path);
        }
    }
    auto* document = new BenchmarkDocument(std::move(sources), options);
    document->setFilter(filter);
    auto* page = new BenchmarkPage(document, exporter_, tabParent());
    const auto remember = [this, document] {
        for (const QStringList& paths : document->sources()) {
            settings_.addRecentRun(paths.first());
        }
    };
    connect(document, &Document::rowsChanged, this, remember, Qt::SingleShotConnection);
    connect(page, &BenchmarkPage::comparisonRequested, this, [this, page] { chooseBenchmarkRival(page); });
    addTab(page, replaced);
    return page;
}

void MainWindow::watchForBenchmarks(TabPage* page, const std::vector<RunDocument*>& sides) {
    const auto replace = [this, page, sides] {
        if (tabs_->indexOf(page) < 0 || std::ranges::none_of(sides, [](const RunDocument* side) {
                return side->failure().isBenchmarkLog;
            })) {
            return;
        }
        if (sides.size() == 1) {
            openBenchmark({{sides.front()->path()}}, sides.front()->filter(), benchmarkOptions_, page);
            return;
        }
        BenchmarkOptions options = benchmarkOptions_;
        options.sideFilters = {sides.front()->filter(), sides.back()->filter()};
        openBenchmark({{sides.front()->path()}, {sides.back()->path()}}, {}, options, page);
    };
    for (const RunDocument* side : sides) {
        connect(side, &RunDocument::stateChanged, page, replace);
    }
}

void MainWindow::chooseBenchmarkRival(BenchmarkPage* page) {
    const QStringList own = page->document()->sources().front();
    askForRival(page, own.first(), benchmarkPaths(false), [this, page, own](const QString& path) {
        const BenchmarkTablePointer shown = page->document()->benchmarkTable();
        BenchmarkOptions options = benchmarkOptions_;
        options.threshold = page->document()->options().threshold;
        // A history's filter is one of its table, not of measurements.
        if (shown && !shown->is(BenchmarkLog::Kind::History)) {
            options.sideFilters.fill(page->document()->filterInForce());
        }
        openBenchmark({own, path == own.first() ? own : QStringList{path}}, {}, options, nullptr);
    });
}

QStringList MainWindow::benchmarkPaths(bool resultsOnly) const {
    QStringList paths;
    for (int index = 0; index < tabs_->count(); ++index) {
        const auto* page = qobject_cast<const BenchmarkPage*>(tabs_->widget(index));
        const BenchmarkTablePointer shown = page != nullptr ? page->document()->benchmarkTable() : nullptr;
        if (shown && !shown->isComparison() && (!resultsOnly || shown->is(BenchmarkLog::Kind::Results))) {
            paths += page->document()->sources().front();
        }
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace ks
