#include "views/dataset/dataset_dialog.h"

#include "models/core/files/duckdb.h"
#include "models/documents/run_document.h"
#include "models/documents/workspace.h"
#include "models/runs/dataset/export.h"
#include "views/common/path_field.h"
#include "views/common/progress_row.h"
#include "views/common/widgets.h"
#include "views/dataset/stage_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>

namespace ks {

DatasetDialog::DatasetDialog(const std::vector<RunDocument*>& runs, const RunDocument* current,
                             const Workspace* workspace, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      stages_(new StageList(runs, current)),
      turns_(new QComboBox),
      format_(new QComboBox),
      shards_(new QSpinBox),
      expected_(new QSpinBox),
      dropsDuplicates_(new QCheckBox(tr("&Drop duplicates instead of stopping"))),
      folder_(new PathField(PathKind::Folder, tr("Folder for the Set"))),
      progress_(new ProgressRow),
      outcome_(paragraph("muted")),
      remedyButton_(new QPushButton),
      export_(new QPushButton(tr("&Export"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export Dataset"));
    resize(QSize(820, 440 + 32 * static_cast<int>(runs.size())).boundedTo(screen()->availableSize() * 0.94));
    folder_->setText(QDir::home().filePath(usualStageName(current->path(), {}) + "-dataset"));
    progress_->setActivity(tr("Exporting…"));
    outcome_->setObjectName("datasetOutcome");
    outcome_->setAlignment(Qt::AlignTop);
    outcome_->setText(
        tr("It takes the correct, timed kernels of the episodes that each run's filter selects, but "
           "none that audited numbers leave out. Every check is made before anything "
           "is written."));
    remedyButton_->setObjectName("remedy");
    remedyButton_->setAutoDefault(false);
    remedyButton_->hide();
    export_->setObjectName("startExport");
    export_->setProperty("primary", true);

    auto* content = new QWidget;
    QBoxLayout* contentLayout = column(content, {16, 16, 16, 8}, 16);
    contentLayout->addWidget(stages_);
    contentLayout->addWidget(options_ = createOptions());
    contentLayout->addWidget(outcome_, 1);
    auto* scroll = new QScrollArea;
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(export_, QDialogButtonBox::AcceptRole);
    QBoxLayout* layout = column(this);
    layout->addWidget(scroll, 1);
    layout->addWidget(progress_);
    QBoxLayout* footer = addFooter(layout);
    footer->addWidget(remedyButton_);
    footer->addWidget(buttons, 1);
    export_->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &DatasetDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &job_, &LatestJob::cancel);
    connect(&job_, &LatestJob::failed, this,
            [this](const QString& message) { showOutcome({message}, true); });
    connect(progress_, &ProgressRow::cancelled, this, [this] {
        job_.cancel();
        showOutcome({tr("The export was cancelled, and leaves nothing behind.")}, false);
    });
    connect(remedyButton_, &QPushButton::clicked, this, [this] {
        if (remedy_ == Remedy::ChooseDuckDb) {
            Q_EMIT duckDbRequested();
        } else {
            dropsDuplicates_->setChecked(true);
            start();
        }
    });
}

QWidget* DatasetDialog::createOptions() {
    constexpr int kMostShards = 99'999;
    turns_->setObjectName("datasetTurns");
    turns_->addItems({tr("Each episode's best turn"), tr("All correct turns")});
    format_->setObjectName("datasetFormat");
    format_->addItems({tr("Parquet"), tr("JSON lines")});
    shards_->setObjectName("shards");
    shards_->setRange(1, kMostShards);
    shards_->setValue(DatasetPlan::kUsualShards);
    expected_->setObjectName("expected");
    expected_->setRange(0, std::numeric_limits<int>::max());
    expected_->setSpecialValueText(tr("any number"));
    expected_->setToolTip(tr("The export stops unless there are this many."));
    for (QSpinBox* box : {shards_, expected_}) {
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    }
    dropsDuplicates_->setObjectName("dropDuplicates");
    dropsDuplicates_->setToolTip(tr("Of records with equal input, output and module, the first stays."));
    folder_->setObjectName("datasetFolder");

    auto* options = new QWidget;
    auto* form = new QFormLayout(options);
    form->setContentsMargins({});
    form->addRow(tr("&Kernels"), turns_);
    form->addRow(tr("&Format"), format_);
    form->addRow(tr("&Shards"), shards_);
    form->addRow(tr("&Records expected"), expected_);
    form->addRow(QString(), dropsDuplicates_);
    form->addRow(tr("F&older"), folder_);
    return options;
}

DatasetPlan DatasetDialog::plan() const {
    return {.stages = stages_->stages(),
            .folder = folder_->path(),
            .tasksFolder = workspace_->tasksFolder(),
            .format =
                format_->currentIndex() == 0 ? DatasetPlan::Format::Parquet : DatasetPlan::Format::JsonLines,
            .shards = shards_->value(),
            .expected = expected_->value() == 0 ? kNone : expected_->value(),
            .takesAllTurns = turns_->currentIndex() == 1,
            .dropsDuplicates = dropsDuplicates_->isChecked()};
}

void DatasetDialog::start() {
    DatasetPlan chosen;
    try {
        chosen = plan();
    } catch (const Error& error) {
        showOutcome({error.message()}, true);
        return;
    }
    showOutcome({}, false);
    for (QWidget* part : std::initializer_list<QWidget*>{stages_, options_, export_}) {
        part->setEnabled(false);
    }
    progress_->showProgress(true, 0);
    job_.start([this, chosen,
                inputs = workspace_->inputs()](const LatestJob::Context& context) -> LatestJob::Callback {
        try {
            checkDatasetTarget(chosen, inputs);
            const DatasetReport report = exportDataset(
                chosen, context.progress([this](double share) { progress_->showProgress(true, share); }),
                context.stop);
            return [this, lines = report.sentences(chosen.folder)] { showOutcome(lines, false); };
        } catch (const DatasetRefused& refusal) {
            return [this, lines = QStringList{refusal.message()} + refusal.problems(),
                    remedy = refusal.hasDuplicates() ? Remedy::DropDuplicates : Remedy::None] {
                showOutcome(lines, true, remedy);
            };
        } catch (const DuckDbMissing& error) {
            return [this, message = error.message()] { showOutcome({message}, true, Remedy::ChooseDuckDb); };
        }
    });
}

void DatasetDialog::showOutcome(const QStringList& lines, bool isFailure, Remedy remedy) {
    progress_->showProgress(false, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{stages_, options_, export_}) {
        part->setEnabled(true);
    }
    outcome_->setText(lines.join(u'\n'));
    setStyleProperty(outcome_, "role", isFailure ? "error" : "");
    remedy_ = remedy;
    remedyButton_->setText(remedy == Remedy::ChooseDuckDb ? tr("Choose DuckDB &Program…")
                                                          : tr("Drop Duplicates &and Export"));
    remedyButton_->setVisible(remedy != Remedy::None);
}

} // namespace ks
