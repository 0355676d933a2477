#include "models/documents/run_annotator.h"

#include "models/documents/low_priority.h"
#include "models/rerun/model/marks.h"
#include "models/rerun/model/stored_annotations.h"
#include "models/runs/review/study.h"
#include "models/runs/tables/run_table.h"

namespace ks {

RunAnnotator::RunAnnotator(QObject* parent)
    : QObject(parent), verdicts_(std::make_shared<const StoredVerdicts>()) {
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(250));
    connect(&patience_, &QTimer::timeout, this, &RunAnnotator::makeTable);
    connect(&marksJob_, &LatestJob::failed, this, &RunAnnotator::storeFailed);
    connect(&studyJob_, &LatestJob::failed, this, &RunAnnotator::stopStudy);
}

void RunAnnotator::setRun(RunPointer run, bool isUrgent) {
    if (!run || !run_ || run->loadId != run_->loadId) {
        for (LatestJob* job : {&studyJob_, &marksJob_, &tableJob_}) {
            job->cancel();
        }
        patience_.stop();
        findings_ = nullptr;
        studyProblem_.clear();
        isStudyCancelled_ = false;
        marks_.clear();
        rowsWithMarks_ = 0;
    }
    // Later entries may show by which rules the earlier ones were judged.
    if (run && run_ && RunRules::ofLog(run->info) != RunRules::ofLog(run_->info)) {
        marksJob_.cancel();
        rowsWithMarks_ = 0;
    }
    run_ = std::move(run);
    if (isUrgent) {
        makeTable();
    } else if (run_ && !patience_.isActive()) {
        patience_.start();
    }
    findRerunsOfNewRows();
    studyOn();
}

void RunAnnotator::copy(const RunAnnotator& other) {
    run_ = other.run_;
    tasksFolder_ = other.tasksFolder_;
    verdicts_ = other.verdicts_;
    numbers_ = other.numbers_;
    findings_ = other.findings_;
    marks_ = other.marks_;
    rowsWithMarks_ = other.rowsWithMarks_;
    findRerunsOfNewRows();
    studyOn();
}

void RunAnnotator::setTasksFolder(const QString& folder) {
    if (std::exchange(tasksFolder_, folder) != folder) {
        studyJob_.cancel();
        findings_ = nullptr;
        findReruns();
        resumeStudy();
    }
}

void RunAnnotator::setVerdicts(VerdictsPointer verdicts) {
    const VerdictsPointer before = std::exchange(verdicts_, std::move(verdicts));
    if (*before != *verdicts_ && (findings_ || isStudyCancelled_)) {
        makeTable();
    }
}

void RunAnnotator::setNumbers(Numbers numbers) {
    if (std::exchange(numbers_, numbers) != numbers) {
        makeTable();
    }
}

void RunAnnotator::findNewReruns() {
    hasNewerReruns_ = marksJob_.isBusy();
    if (!hasNewerReruns_) {
        findReruns();
    }
}

void RunAnnotator::findReruns() {
    marksJob_.cancel();
    rowsWithMarks_ = 0;
    findRerunsOfNewRows();
}

void RunAnnotator::findRerunsOfNewRows() {
    if (!run_ || marksJob_.isBusy() || rowsWithMarks_ == run_->episodes.size()) {
        return;
    }
    marksJob_.start(
        [this, run = run_, folder = tasksFolder_, first = rowsWithMarks_](const LatestJob::Context& context) {
            return [this, run, first, found = storedMarks(run, folder, context.stop, first)] {
                RerunMarks marks = found;
                marks.insert(marks_.begin(), marks_.lower_bound(first));
                rowsWithMarks_ = std::exchange(hasNewerReruns_, false) ? 0 : run->episodes.size();
                const bool hasNews = std::exchange(marks_, marks) != marks;
                findRerunsOfNewRows();
                if (hasNews || patience_.isActive()) {
                    makeTableWhenReady();
                }
            };
        });
}

void RunAnnotator::studyOn() {
    if (run_ && !isStudying() && studyProblem_.isEmpty() &&
        (!findings_ || findings_->episodes.size() < run_->episodes.size())) {
        shareStudied_ = 0;
        studyJob_.start(
            [this, run = run_, known = findings_, folder = tasksFolder_](const LatestJob::Context& context) {
                const ShareDone report = context.progress([this](double share) {
                    shareStudied_ = share;
                    Q_EMIT studyChanged();
                });
                const auto work = [&] {
                    return studyEpisodes(*run, known, run->episodes, folder, report, context.stop);
                };
                return [this, findings = atLowPriority(work)] {
                    findings_ = findings;
                    studyOn();
                    makeTableWhenReady();
                };
            });
    }
    Q_EMIT studyChanged();
}

void RunAnnotator::cancelStudy() {
    if (isStudying()) {
        studyJob_.cancel();
        stopStudy(tr("It was cancelled."));
        isStudyCancelled_ = true;
        makeTable();
    }
}

void RunAnnotator::stopStudy(const QString& problem) {
    studyProblem_ = problem;
    Q_EMIT studyChanged();
}

void RunAnnotator::resumeStudy() {
    studyProblem_.clear();
    isStudyCancelled_ = false;
    studyOn();
}

void RunAnnotator::makeTableWhenReady() {
    if (!patience_.isActive() || (!isStudying() && !marksJob_.isBusy())) {
        makeTable();
    }
}

void RunAnnotator::makeTable() {
    patience_.stop();
    if (run_) {
        tableJob_.startWhenFree([this, run = run_, findings = findings_, marks = marks_, verdicts = verdicts_,
                                 numbers = numbers_, folder = tasksFolder_,
                                 isCancelled = isStudyCancelled_](const LatestJob::Context& context) {
            // Verdicts count without the whole study too, or a cancel would bring false kernels back into the
            // numbers.
            const FindingsPointer enough =
                isCancelled ? findingsFor(*verdicts, *run, findings, folder, {}, context.stop) : findings;
            const Annotations annotations{findings, marks, verdictsByTurn(*run, enough, *verdicts), true};
            return [this, table = makeRunTable(annotate(run, annotations, numbers))] {
                Q_EMIT tableMade(table);
            };
        });
    }
}

} // namespace ks
