#include "app/window/tab_opener.h"

#include "app/window/compare_dialog.h"
#include "app/window/run_dialogs.h"
#include "models/code/sequence_diff.h"
#include "models/core/paths.h"
#include "models/logs/remote_log.h"
#include "models/rerun/model/sample.h"
#include "views/benchmark/benchmark_page.h"
#include "views/common/dialogs.h"
#include "views/compare/compare_page.h"
#include "views/mapping/mapping_dialog.h"
#include "views/run/baseline_bar.h"
#include "views/run/run_page.h"
#include "views/sweep/sweep_page.h"

#include <QPointer>

namespace ks {

TabOpener::TabOpener(Tabs* tabs, Settings* settings, Workspace* workspace, Exporter* exporter,
                     QObject* parent)
    : QObject(parent), tabs_(tabs), settings_(settings), workspace_(workspace), exporter_(exporter) {}

Tab* TabOpener::tabOf(const QString& path) const {
    for (int index = 0; index < tabs_->count(); ++index) {
        if (const QString own = tabs_->at(index)->location();
            own == absolutePath(path) || shownPath(own) == path) {
            return tabs_->at(index);
        }
    }
    return nullptr;
}

Tab* TabOpener::open(const LogRequest& request) {
    if (Tab* tab = tabOf(request.path)) {
        tabs_->setCurrentWidget(tab);
        return tab;
    }
    const QPointer before = tabs_->current();
    Tab* tab = openInNewTab({request});
    if (tab == nullptr) {
        return nullptr;
    }
    connect(tab, &Tab::pageSet, this, [this, tab, before] {
        if (const auto* page = qobject_cast<RunPage*>(tab->page()); page != nullptr && before) {
            connect(page->document(), &RunDocument::stateChanged, before,
                    [this, page, before] { offerAsBaseline(page, qobject_cast<RunPage*>(before->page())); });
        }
    });
    return tab;
}

Tab* TabOpener::compare(const LogRequest& a, const LogRequest& b) {
    return openInNewTab({a, b});
}

void TabOpener::compareRuns(RunDocument* a, RunDocument* b) {
    tabs_->add([&](Tab* tab) { tab->setPage(makeComparePage(tab, a, b)); });
}

Tab* TabOpener::openBenchmark(const std::vector<QStringList>& sources, const QString& filter,
                              const BenchmarkOptions& options) {
    return tabs_->add([&](Tab* tab) { tab->setPage(makeBenchmarkPage(tab, sources, filter, options, {})); });
}

void TabOpener::openAll(const std::vector<LogRequest>& requests) {
    constexpr std::size_t kMostTabs = 4;
    if (requests.size() > kMostTabs) {
        openTableOfRuns(requests);
    } else {
        std::ranges::for_each(requests, std::bind_front(&TabOpener::open, this));
    }
}

Tab* TabOpener::openTableOfRuns(const std::vector<LogRequest>& requests) {
    return openInNewTab(requests, &TabOpener::makeSweepPage);
}

Tab* TabOpener::openTableOfOpenRuns() {
    std::vector<LogRequest> requests;
    for (const RunDocument* run : workspace_->runs()) {
        requests.push_back({run->path(), run->options(), run->filterInForce()});
    }
    for (int index = 0; index < tabs_->count(); ++index) {
        if (const Tab* tab = tabs_->at(index); tab->page() == nullptr) {
            std::ranges::copy(tab->requests(), std::back_inserter(requests));
        }
    }
    return requests.empty() ? nullptr : openTableOfRuns(requests);
}

void TabOpener::openFromTable(const RunsToOpen& wanted, Scoring scoring) {
    std::vector<LogRequest> requests;
    for (const SweepRun& run : wanted.runs) {
        workspace_->suggestName(run.log.path, run.usualName);
        requests.push_back(run.log);
    }
    Tab* tab = requests.size() == 1 ? tabOf(requests.front().path) : nullptr;
    tab = tab != nullptr ? tab : openInNewTab(requests, &TabOpener::makePage, true);
    tabs_->setCurrentWidget(tab);
    const TaskDigest& task = wanted.task;
    if (requests.size() == 2) {
        tab->restore({{"task", task.id.text()},
                      {"page", task.id == TaskId() ? 0 : 1},
                      {"scoring", scoringOptions(scoring, workspace_->numbers())}});
        return;
    }
    const auto showTurn = [tab, task] {
        if (auto* page = qobject_cast<RunPage*>(tab->page()); page != nullptr && task.episode != kNone) {
            page->showTurn(task.id.text(), task.episode, task.turn);
        }
    };
    if (tab->page() != nullptr) {
        showTurn();
    } else {
        connect(tab, &Tab::pageSet, this, showTurn, Qt::SingleShotConnection);
    }
}

void TabOpener::openTogether() {
    if (const QStringList results = benchmarkPaths(true);
        results.size() > 1 &&
        (workspace_->runs().size() < 2 || results.contains(tabs_->current()->location()))) {
        openBenchmark({results}, {}, benchmarkOptions_);
    } else {
        openTableOfOpenRuns();
    }
}

bool TabOpener::canOpenTogether() const {
    return workspace_->runs().size() > 1 || benchmarkPaths(true).size() > 1;
}

Tab* TabOpener::openInNewTab(std::vector<LogRequest> requests, MakePage make, bool areFresh) {
    try {
        for (LogRequest& each : requests) {
            const std::optional<RemoteLog> remote = RemoteLog::named(each.path);
            each.path = remote ? remote->copyPath() : each.path;
            each = each.absolute();
        }
    } catch (const Error& error) {
        showError(tabs_->window(), tr("Not Opened"), error.message());
        return nullptr;
    }
    const bool isComparison = requests.size() == 2 && make == &TabOpener::makePage;
    return tabs_->add(
        [&](Tab* tab) { tab->open(requests, std::bind_front(make, this, tab), areFresh, !isComparison); });
}

TabPage* TabOpener::makeSweepPage(Tab* tab, const std::vector<OpenedLog>& logs) {
    const std::vector<LogRequest> sources = tab->requests();
    // A benchmark log has no row in a table of runs.
    if (std::ranges::any_of(logs, &OpenedLog::isBenchmark)) {
        tabs_->closeTab(tab);
        std::vector<LogRequest> runs;
        for (std::size_t index = 0; index < logs.size(); ++index) {
            if (logs[index].isBenchmark()) {
                open(sources[index]);
            } else {
                runs.push_back(sources[index]);
            }
        }
        if (!runs.empty()) {
            openTableOfRuns(runs);
        }
        return nullptr;
    }
    SweepRequest request{.sources = sources,
                         .scoring = workspace_->usualScoring(),
                         .numbers = workspace_->numbers(),
                         .tasksFolder = workspace_->tasksFolder()};
    // A filter that all have can then be changed.
    if (std::ranges::count(sources, sources.front().filter, &LogRequest::filter) == std::ssize(sources)) {
        request.filter = sources.front().filter;
        std::ranges::for_each(request.sources, &QString::clear, &LogRequest::filter);
    }
    auto* page = new SweepPage(new SweepDocument(request), workspace_, exporter_, tab);
    if (sources.size() == 1) {
        settings_->addRecentRun(sources.front().path);
    }
    connect(page, &SweepPage::openRequested, this, [this, page](const RunsToOpen& wanted) {
        openFromTable(wanted, page->document()->request().scoring);
    });
    connect(page, &SweepPage::mappingRequested, this, [this, tab, source = sources.front()] {
        auto* dialog = new MappingDialog(source.path, {}, tabs_->window());
        connect(dialog, &MappingDialog::saved, tab, [this, tab, source](const QString& mappingFile) {
            LogRequest mapped = source;
            mapped.options.mappingPath = mappingFile;
            tab->open({mapped}, std::bind_front(&TabOpener::makePage, this, tab), true);
        });
        dialog->open();
    });
    return page;
}

TabPage* TabOpener::makePage(Tab* tab, const std::vector<OpenedLog>& logs) {
    const LogRequest& first = tab->requests().front();
    const LogRequest& last = tab->requests().back();
    if (logs.size() == 1 && logs.front().isSeveralRuns()) {
        return makeSweepPage(tab, logs);
    }
    if (logs.size() == 1 && logs.front().isBenchmark()) {
        return makeBenchmarkPage(tab, {{first.path}}, first.filter, benchmarkOptions_, logs);
    }
    if (std::ranges::any_of(logs, &OpenedLog::isBenchmark)) {
        BenchmarkOptions options = benchmarkOptions_;
        options.sideFilters = {first.filter, last.filter};
        return makeBenchmarkPage(tab, {{first.path}, {last.path}}, {}, options, logs);
    }
    const auto load = [tab](const LogRequest& request, const OpenedLog& log) {
        auto* document = new RunDocument(request.path, request.options, log);
        document->setFilter(request.filter);
        // A file that was still empty may turn out to be a benchmark log, and a folder may gain runs.
        connect(document, &RunDocument::stateChanged, tab, [tab, document, isKnownNow = log.isSeveralRuns()] {
            if (document->failure().needsOtherPage && !isKnownNow) {
                tab->openAgain();
            }
        });
        return document;
    };
    RunDocument* a = load(first, logs.front());
    return logs.size() == 1 ? makeRunPage(tab, a) : makeComparePage(tab, a, load(last, logs.back()));
}

RunPage* TabOpener::makeRunPage(Tab* tab, RunDocument* document) {
    auto* page = new RunPage(watch(document, *tab), workspace_, exporter_, tab);
    page->baselineBar()->setRecentBaselines(settings_->recentBaselines());
    connect(page, &RunPage::tasksFolderRequested, this,
            [this] { chooseTasksFolder(tabs_->window(), settings_, workspace_); });
    connect(page, &RunPage::comparisonRequested, this, [this, page] { chooseRival(page); });
    connect(page, &RunPage::mappingRequested, this, [this, document] { editMapping(document, tabs_); });
    connect(page, &RunPage::kernelChoiceRequested, this,
            [this, page] { askForKernel(page, settings_, workspace_); });
    connect(page, &RunPage::datasetRequested, this,
            [this, document] { askForDataset(document, tabs_, settings_, workspace_); });
    return page;
}

TabPage* TabOpener::makeComparePage(Tab* tab, RunDocument* a, RunDocument* b) {
    auto* page =
        new ComparePage(new ComparisonDocument({watch(a, *tab), watch(b, *tab)}, workspace_->usualScoring()),
                        workspace_, exporter_, tab);
    page->setRecentBaselines(settings_->recentBaselines());
    return page;
}

TabPage* TabOpener::makeBenchmarkPage(Tab* tab, const std::vector<QStringList>& sources,
                                      const QString& filter, const BenchmarkOptions& options,
                                      const std::vector<OpenedLog>& logs) {
    for (const QStringList& paths : sources) {
        for (const QString& path : paths) {
            workspace_->addInput(path);
        }
    }
    auto* document = new BenchmarkDocument(sources, options, logs);
    document->setFilter(filter);
    auto* page = new BenchmarkPage(document, exporter_, tab);
    const auto remember = [this, document] {
        for (const QStringList& paths : document->sources()) {
            settings_->addRecentRun(paths.first());
        }
    };
    connect(document, &Document::rowsChanged, this, remember, Qt::SingleShotConnection);
    connect(page, &BenchmarkPage::comparisonRequested, this, [this, page] { chooseBenchmarkRival(page); });
    return page;
}

RunDocument* TabOpener::watch(RunDocument* document, const Tab& tab) {
    workspace_->addRun(document, tab.serial());
    connect(document, &RunDocument::stateChanged, this, [this, document] { followLoad(*document); });
    return document;
}

void TabOpener::followLoad(const RunDocument& document) {
    if (document.state() == RunDocument::State::Loaded) {
        if (!isSample(document.path()) && !document.isPart()) {
            settings_->addRecentRun(document.path());
            if (!document.options().baselinePath.isEmpty()) {
                settings_->addRecentBaseline(document.options().baselinePath);
            }
        }
        // Only now, so that the diff library's start-up does not compete with the load.
        warmUp_.startWhenFree([](const LatestJob::Context&) {
            prepareDiffing();
            return nullptr;
        });
    }
}

/// Opening a baseline file over a run that takes one can only mean to use it there.
void TabOpener::offerAsBaseline(const RunPage* page, RunPage* pageBefore) {
    const RunDocument& document = *page->document();
    const AnnotatedRunPointer runBefore = pageBefore != nullptr ? pageBefore->document()->run() : nullptr;
    if (document.failure().isBaselineFile && runBefore && runBefore->info.takesBaseline) {
        pageBefore->baselineBar()->useBaseline(document.path());
        tabs_->closeTab(static_cast<Tab*>(page->parentWidget()));
        tabs_->setCurrentWidget(pageBefore->parentWidget());
    }
}

void TabOpener::chooseRival(RunPage* page) {
    QStringList paths;
    RunLabels labels;
    for (const RunDocument* run : workspace_->runs()) {
        paths << run->path();
        labels[run->path()] = {run->title(), run->colour()};
    }
    askForRival(page, page->location(), paths, labels, [this, page](const QString& path) {
        const std::vector<RunDocument*> runs = workspace_->runs();
        const auto open = std::ranges::find(runs, path, &RunDocument::path);
        const RunDocument* rival = open != runs.end() ? *open : nullptr;
        rival = path == page->location() ? page->document() : rival;
        RunDocument* first = page->document()->duplicate();
        compareRuns(first, rival != nullptr ? rival->duplicate() : new RunDocument(absolutePath(path), {}));
    });
}

void TabOpener::chooseBenchmarkRival(BenchmarkPage* page) {
    const QStringList own = page->document()->sources().front();
    askForRival(page, own.first(), benchmarkPaths(false), {}, [this, page, own](const QString& path) {
        const BenchmarkTablePointer shown = page->document()->benchmarkTable();
        BenchmarkOptions options = benchmarkOptions_;
        options.threshold = page->document()->options().threshold;
        // A history's filter is one of its table, not of measurements.
        if (shown && !shown->is(BenchmarkLog::Kind::History)) {
            options.sideFilters.fill(page->document()->filterInForce());
        }
        openBenchmark({own, path == own.first() ? own : QStringList{path}}, {}, options);
    });
}

QStringList TabOpener::benchmarkPaths(bool resultsOnly) const {
    QStringList paths;
    for (const BenchmarkPage* page : tabs_->pages<BenchmarkPage>()) {
        const BenchmarkTablePointer shown = page->document()->benchmarkTable();
        if (shown && !shown->isComparison() && (!resultsOnly || shown->is(BenchmarkLog::Kind::Results))) {
            paths += page->document()->sources().front();
        }
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace ks
