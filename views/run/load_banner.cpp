#include "views/run/load_banner.h"

#include "models/core/format.h"
#include "models/rerun/model/sample.h"
#include "views/common/notice.h"
#include "views/common/progress_row.h"
#include "views/common/widgets.h"

#include <QBoxLayout>

namespace ks {

LoadBanner::LoadBanner(RunDocument* document, Shows shows)
    : document_(document),
      shows_(shows),
      progress_(new ProgressRow),
      state_(new Notice(Notice::Look::Warning)),
      study_(new Notice(Notice::Look::Warning)),
      baseline_(new Notice(Notice::Look::Warning)),
      origin_(new Notice(Notice::Look::Note)) {
    state_->setObjectName("loadNotice");
    study_->setObjectName("studyNotice");
    baseline_->setObjectName("baselineNotice");
    origin_->setObjectName("originNotice");
    QBoxLayout* layout = column(this);
    for (QWidget* part : std::initializer_list<QWidget*>{progress_, state_, study_, baseline_, origin_}) {
        layout->addWidget(part);
    }

    connect(progress_, &ProgressRow::cancelled, document, &RunDocument::cancelReading);
    connect(study_, &Notice::buttonClicked, document->annotator(), &RunAnnotator::resumeStudy);
    connect(document->annotator(), &RunAnnotator::studyChanged, this, &LoadBanner::showProgress);
    connect(document->watch(), &RunWatch::changed, this, &LoadBanner::followDocument);
    connect(state_, &Notice::buttonClicked, this, [this] { document_->reload(document_->options()); });
    connect(document, &RunDocument::stateChanged, this, &LoadBanner::followDocument);
    connect(document, &Document::rowsChanged, this, &LoadBanner::followDocument);
    followDocument();
}

void LoadBanner::showProgress() {
    const RunAnnotator& annotator = *document_->annotator();
    if (document_->state() == RunDocument::State::Loading) {
        progress_->setActivity(tr("Reading…"));
        progress_->showProgress(true, document_->shareLoaded(), document_->isCatchingUp());
    } else {
        progress_->setActivity(tr("Examining code and errors…"));
        progress_->showProgress(annotator.isStudying(), annotator.shareStudied(), true);
    }
    const QString& problem = annotator.studyProblem();
    study_->setMessage(problem.isEmpty() ? QString()
                                         : tr("Code and errors were not all examined, so hints, causes, "
                                              "verdicts and some flags are missing. %1")
                                               .arg(problem),
                       tr("Go On"));
}

void LoadBanner::followDocument() {
    using State = RunDocument::State;
    const AnnotatedRunPointer run = document_->run();
    showProgress();

    QString state;
    if (const QString& deleted = document_->watch()->deletedPath(); !deleted.isEmpty() && run) {
        state = tr("%1 has been deleted or moved. The numbers are those read before, and its text can no "
                   "longer be shown.")
                    .arg(deleted);
    } else if (document_->state() == State::Cancelled) {
        state = run && run->logged->isPartial
                    ? tr("Reading was cancelled at %1. The numbers cover only the episodes shown.")
                          .arg(formatShare(document_->shareLoaded()))
                    : tr("Reading was cancelled.");
    } else if (document_->state() == State::Failed && run) {
        state = tr("%1 What was read before is still shown.").arg(document_->failure().message);
    }
    state_->setMessage(state, tr("Reload"));
    if (!run || shows_ == Shows::LoadOnly) {
        return;
    }
    QStringList doubts;
    for (const Warning& warning : run->warnings) {
        if (warning.aboutBaseline) {
            doubts << warning.message;
        }
    }
    baseline_->setMessage(doubts.join(u'\n'));
    QString origin;
    if (run->info.synthetic) {
        origin = tr(
            "This run is synthetic: its kernels are model-written, and its outcomes and times are made up, "
            "not measured.");
    } else if (isSample(document_->path())) {
        origin =
            tr("This sample's kernels are model-written, some with deliberate faults. Its outcomes and times "
               "were measured on an %1.")
                .arg(run->info.hardware.value(0, "NVIDIA GPU"));
    }
    origin_->setMessage(origin);
}

} // namespace ks
