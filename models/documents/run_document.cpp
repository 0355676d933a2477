#include "models/documents/run_document.h"

#include "models/analysis/overview.h"
#include "models/analysis/run_table.h"
#include "models/boards/overview_board.h"
#include "models/readers/registry.h"
#include "models/rerun/marks.h"

#include <sys/resource.h>

#include <future>

namespace ks {
namespace {

/// A load takes every core, so it must give way to the window and to short jobs.
RunPointer loadAtLowPriority(const QString& path, const LoadOptions& options, const LoadControl& control) {
    // On Linux this holds for one thread and those it starts, and cannot be undone: hence a new thread.
    const auto load = [&] {
        constexpr int kNiceness = 8;
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kNiceness);
        return loadRun(path, options, control);
    };
    return std::async(std::launch::async, load).get();
}

} // namespace

RunDocument::RunDocument(QString path)
    : path_(std::move(path)), title_(runTitle(path_)), loadJob_(this), marksJob_(this), overviewJob_(this) {
    connect(&marksJob_, &LatestJob::failed, this, &RunDocument::storeFailed);
    connect(&loadJob_, &LatestJob::failed, this, [this](const QString& message) { fail({message}); });
}

RunDocument::RunDocument(QString path, LoadOptions options) : RunDocument(std::move(path)) {
    reload(std::move(options));
}

RunDocument* RunDocument::duplicate() const {
    auto* twin = new RunDocument(path_);
    if (state_ == State::Loaded && Document::isSettled()) {
        twin->options_ = twin->optionsOfTable_ = options_;
        twin->state_ = State::Loaded;
        twin->nearbyBaselines_ = nearbyBaselines_;
        twin->loaded_ = loaded_;
        twin->marks_ = marks_;
        twin->showSameAs(*this);
    } else {
        twin->setFilter(filterInForce());
        twin->reload(options_);
    }
    return twin;
}

void RunDocument::keepOverview() {
    connect(this, &Document::rowsChanged, this, &RunDocument::updateOverview);
}

void RunDocument::reload(LoadOptions options) {
    options_ = std::move(options);
    shareLoaded_ = 0;
    failure_ = {};
    loaded_ = nullptr;
    marksJob_.cancel();
    loadJob_.start(loading());
    setState(State::Loading);
}

LatestJob::Work RunDocument::loading() {
    // A reload shows nothing until it has caught up, or it would drop the selection on the way.
    const std::size_t leastToShow = run() ? run()->episodes.size() + 1 : 1;
    return [this, path = path_, options = options_,
            leastToShow](const LatestJob::Context& context) -> LatestJob::Callback {
        const auto onProgress = [&](const RunPointer& partial, double share) {
            const TablePointer table =
                partial->episodes.size() >= leastToShow ? makeRunTable(partial) : nullptr;
            context.post([this, table, share] {
                shareLoaded_ = share;
                if (table) {
                    optionsOfTable_ = options_;
                    setTable(table);
                }
                Q_EMIT stateChanged();
            });
        };
        try {
            const RunPointer run = loadAtLowPriority(path, options, {context.stop, onProgress});
            const QStringList baselines =
                run->info.takesBaseline ? baselinesBeside(run->info.path, context.stop) : QStringList();
            return [this, run, table = makeRunTable(run), baselines] {
                shareLoaded_ = 1;
                nearbyBaselines_ = baselines;
                optionsOfTable_ = options_;
                setTable(table);
                loaded_ = run;
                marks_.clear();
                if (tasksFolder_) {
                    findReruns(*tasksFolder_);
                }
                setState(State::Loaded);
            };
        } catch (const SeveralRuns& error) {
            return [this, failure = Failure{error.message(), error.paths()}] { fail(failure); };
        } catch (const BenchmarkInsteadOfRun& error) {
            return [this, failure = Failure{.message = error.message(), .isBenchmarkLog = true}] {
                fail(failure);
            };
        } catch (const BaselineInsteadOfRun& error) {
            return [this, failure = Failure{.message = error.message(), .isBaselineFile = true}] {
                fail(failure);
            };
        }
    };
}

void RunDocument::cancelLoad() {
    if (state_ == State::Loading) {
        loadJob_.cancel();
        setState(State::Cancelled);
    }
}

void RunDocument::findReruns(const QString& tasksFolder) {
    tasksFolder_ = tasksFolder;
    const RunPointer whole = state_ == State::Loading || loaded_ ? loaded_ : run();
    if (!whole) {
        return;
    }
    marksJob_.startWhenFree([this, whole, tasksFolder](const LatestJob::Context& context) {
        RerunMarks marks = storedMarks(whole, tasksFolder, context.stop);
        return [this, whole, marks = std::move(marks)] {
            if (std::exchange(marks_, marks) != marks) {
                setTable(makeRunTable(whole, marks));
            }
        };
    });
}

void RunDocument::setState(State state) {
    state_ = state;
    if (state != State::Loading && run()) {
        options_ = optionsOfTable_;
    }
    Q_EMIT stateChanged();
}

void RunDocument::fail(Failure failure) {
    failure_ = std::move(failure);
    setState(State::Failed);
}

RunPointer RunDocument::run() const {
    const TablePointer table = shownTable();
    return table ? std::static_pointer_cast<const RunTable>(table)->run : nullptr;
}

bool RunDocument::isSettled() const {
    return state_ != State::Loading && Document::isSettled() && !marksJob_.isBusy() && !overviewJob_.isBusy();
}

QString RunDocument::countText() const {
    if (!run()) {
        return {};
    }
    const QString episodes = tr("%Ln episode(s)", nullptr, static_cast<int>(run()->episodes.size()));
    const std::size_t shown = shownRows()->size();
    return shown == run()->episodes.size() ? episodes : tr("%1, %L2 shown").arg(episodes).arg(shown);
}

Entrant RunDocument::entrant() const {
    return {title_, run(), episodesAt(*run(), *shownRows()), shownFilter()};
}

void RunDocument::updateOverview() {
    overviewJob_.startWhenFree([this, entrant = entrant()](const LatestJob::Context& context) {
        auto overview = std::make_shared<const Board>(overviewBoard(applyScoring(entrant, {}), context.stop));
        return [this, overview] {
            overview_ = overview;
            Q_EMIT overviewChanged();
        };
    });
}

} // namespace ks
