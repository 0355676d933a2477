#include "views/rerun/targets_dialog.h"

#include "models/core/strings.h"
#include "models/documents/rerun_queue.h"
#include "models/rerun/batch/batch.h"
#include "models/rerun/model/devices.h"
#include "models/rerun/store/target_file.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QSplitter>

namespace ks {
namespace {

QPushButton* plainButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

QString tableOf(const MachineFacts& machine) {
    QString rows;
    for (const QStringList& line : machineReport(machine)) {
        rows += QStringLiteral("<tr><td nowrap><b>%1</b>&emsp;</td><td>%2</td></tr>")
                    .arg(line[0].toHtmlEscaped(), line[1].toHtmlEscaped());
    }
    return "<table cellspacing=4>" + rows + "</table>";
}

} // namespace

QString targetEntry(const Target& target) {
    return target.name == kLocalTargetName ? TargetsDialog::tr("This machine") : toQString(target.name);
}

TargetsDialog::TargetsDialog(std::vector<Target> targets, RerunQueue* queue, QWidget* parent)
    : QDialog(parent),
      targets_(std::move(targets)),
      queue_(queue),
      list_(new QListWidget),
      remove_(plainButton("removeTarget", tr("Remo&ve"))),
      kind_(new QComboBox),
      slotCount_(new QSpinBox),
      unconfined_(new QCheckBox(tr("Run code un&confined, with all of your rights"))),
      test_(plainButton("testTarget", {})),
      facts_(paragraph()),
      problems_(paragraph("error")) {
    constexpr int kListDigits = 24;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Targets"));
    resize(QSize(880, 640).boundedTo(screen()->availableSize() * 0.94));
    auto* scroll = new QScrollArea;
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(createForm());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("saveTargets");
    QBoxLayout* layout = column(this);
    layout->addWidget(listBesidePages(createList(), scroll, kListDigits), 1);
    QBoxLayout* footer = addFooter(layout);
    footer->addWidget(plainLabel(tr("Re-runs go to the selected target."), "muted"));
    footer->addWidget(buttons, 1);

    connect(buttons, &QDialogButtonBox::accepted, this, &TargetsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // The answer to a test lies below the form.
    connect(scroll->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this, scroll](int, int end) {
        if (!facts_->text().isEmpty() || !problems_->text().isEmpty()) {
            scroll->verticalScrollBar()->setValue(end);
        }
    });
    connect(list_, &QListWidget::currentRowChanged, this, &TargetsDialog::showTarget);
    connect(&testing_, &LatestJob::failed, this, [this](const QString& message) { showAnswer({}, message); });
    const auto chosen = std::ranges::find(targets_, queue->settings().target.name, &Target::name);
    list_->setCurrentRow(chosen == targets_.end() ? 0 : static_cast<int>(chosen - targets_.begin()));
}

QWidget* TargetsDialog::createList() {
    list_->setObjectName("targetList");
    list_->setAccessibleName(tr("Targets"));
    list_->setFrameShape(QFrame::NoFrame);
    for (const Target& target : targets_) {
        list_->addItem(targetEntry(target));
    }
    QPushButton* addButton = plainButton("addTarget", tr("&Add"));
    connect(addButton, &QPushButton::clicked, this, &TargetsDialog::add);
    connect(remove_, &QPushButton::clicked, this, &TargetsDialog::remove);
    QBoxLayout* buttons = row(nullptr, {8, 8, 8, 8}, 6);
    buttons->addWidget(addButton);
    buttons->addWidget(remove_);
    auto* side = new QWidget;
    QBoxLayout* layout = column(side);
    layout->addWidget(list_, 1);
    layout->addLayout(buttons);
    return side;
}

QLineEdit* TargetsDialog::addField(const char* name, const QString& label, std::string Target::* member) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    form_->addRow(label, field);
    fields_.emplace_back(field, member);
    connect(field, &QLineEdit::textEdited, this, [this, member](const QString& text) {
        current().*member = text.trimmed().toStdString();
        followEdit();
    });
    return field;
}

QWidget* TargetsDialog::createForm() {
    form_ = new QFormLayout;
    form_->setVerticalSpacing(6);
    name_ = addField("targetName", tr("&Name"), &Target::name);
    kind_->setObjectName("targetKind");
    kind_->addItems({tr("This machine"), tr("SSH host"), tr("Slurm cluster")});
    form_->addRow(tr("&Kind"), kind_);
    host_ = addField("targetHost", tr("&Host"), &Target::host);
    host_->setToolTip(tr("Your own ssh settings apply. It must log in without a prompt."));
    sshOptions_ = addField("sshOptions", tr("ssh &options"), &Target::sshOptions);
    sshOptions_->setPlaceholderText(tr("Such as  -p 2222 -J gateway"));
    srunOptions_ = addField("srunOptions", tr("sr&un options"), &Target::srunOptions);
    srunOptions_->setPlaceholderText(tr("Such as  --partition=gpu --cpus-per-task=4 --mem=32G"));
    runner_ = addField("targetRunner", tr("&Runner"), &Target::runner);
    runner_->setToolTip(
        tr("The command that starts kernelscope-runner there. It may go through a container."));
    addField("python", tr("&Python"), &Target::python)
        ->setPlaceholderText(tr("Look for one that has PyTorch"));
    slotCount_->setObjectName("targetSlots");
    slotCount_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    slotCount_->setRange(0, Target::kMostSlots);
    slotCount_->setToolTip(
        tr("How many kernels at once. They take turns on a GPU. On Slurm, each is a job."));
    form_->addRow(tr("&Slots"), slotCount_);
    addField("targetReadable", tr("Rea&dable"), &Target::readable)
        ->setPlaceholderText(tr("More folders that confined code may read, as in  ~/cutlass:/apps"));
    unconfined_->setObjectName("targetUnconfined");
    form_->addRow(QString(), unconfined_);
    facts_->setObjectName("targetFacts");
    facts_->setTextFormat(Qt::RichText);
    problems_->setObjectName("targetProblems");

    connect(kind_, &QComboBox::activated, this, [this](int index) {
        current().kind = static_cast<Target::Kind>(index);
        followEdit();
    });
    connect(slotCount_, &QSpinBox::valueChanged, this, [this](int count) { current().slotCount = count; });
    connect(unconfined_, &QCheckBox::clicked, this, [this](bool isChecked) {
        current().isUnconfined = isChecked;
        followEdit();
    });
    connect(test_, &QPushButton::clicked, this, &TargetsDialog::test);
    auto* content = new QWidget;
    QBoxLayout* layout = column(content, {16, 16, 16, 8}, 10);
    layout->addLayout(form_);
    layout->addWidget(test_, 0, Qt::AlignLeft);
    layout->addWidget(facts_);
    layout->addWidget(problems_);
    layout->addStretch();
    return content;
}

Target& TargetsDialog::current() {
    return targets_.at(static_cast<std::size_t>(list_->currentRow()));
}

void TargetsDialog::showTarget() {
    const Target& target = current();
    for (const auto& [field, member] : fields_) {
        field->setText(toQString(target.*member));
    }
    kind_->setCurrentIndex(static_cast<int>(target.kind));
    slotCount_->setValue(target.slotCount);
    unconfined_->setChecked(target.isUnconfined);
    for (QWidget* part : std::initializer_list<QWidget*>{name_, kind_, remove_}) {
        part->setEnabled(list_->currentRow() > 0);
    }
    followEdit();
}

void TargetsDialog::followEdit() {
    const Target& target = current();
    const bool isSlurm = target.kind == Target::Kind::Slurm;
    const bool usesSsh = target.kind == Target::Kind::Ssh || (isSlurm && !target.host.empty());
    list_->currentItem()->setText(targetEntry(target));
    form_->setRowVisible(host_, target.kind != Target::Kind::Local);
    form_->setRowVisible(sshOptions_, usesSsh);
    form_->setRowVisible(srunOptions_, isSlurm);
    host_->setPlaceholderText(isSlurm ? tr("A login node, unless srun is on this machine")
                                      : tr("user@host, or a name from ~/.ssh/config"));
    runner_->setPlaceholderText(usesSsh ? tr("Kernelscope copies its own there")
                                        : tr("The one beside this program"));
    slotCount_->setSpecialValueText(isSlurm ? tr("One job") : tr("By its cores and GPUs"));
    testing_.cancel();
    showAnswer({}, {});
}

void TargetsDialog::add() {
    Target target{.kind = Target::Kind::Ssh};
    for (int number = 1; target.name.empty() || std::ranges::count(targets_, target.name, &Target::name) > 0;
         ++number) {
        target.name = QStringLiteral("target-%1").arg(number).toStdString();
    }
    targets_.push_back(target);
    list_->addItem(targetEntry(target));
    list_->setCurrentRow(list_->count() - 1);
    name_->setFocus();
    name_->selectAll();
}

void TargetsDialog::remove() {
    const int gone = list_->currentRow();
    list_->setCurrentRow(gone - 1);
    targets_.erase(targets_.begin() + gone);
    delete list_->takeItem(gone);
}

void TargetsDialog::test() {
    if (testing_.isBusy()) {
        followEdit();
        return;
    }
    RerunSettings settings{.target = current()};
    settings.device = queue_->settings().device == kCpuDevice ? kCpuDevice : kEveryGpu;
    if (settings.target.kind == Target::Kind::Ssh && settings.target.host.empty()) {
        showAnswer({}, tr("Name a host first."));
        return;
    }
    testing_.start([this, settings](const LatestJob::Context& context) {
        const auto onProgress = [&](const BatchProgress& progress) {
            context.post([this, text = tr("Testing: %1…").arg(progress.activity)] {
                showAnswer(text.toHtmlEscaped(), {});
            });
        };
        const MachineFacts machine =
            Batch(settings, {.stop = context.stop, .onProgress = onProgress}).probe();
        QStringList problems;
        for (const Remark& lack : lacksOf(settings, machine)) {
            problems << toQString(lack.message);
        }
        return [this, facts = tableOf(machine), problems] { showAnswer(facts, problems.join(u'\n')); };
    });
    showAnswer(tr("Testing…"), {});
}

void TargetsDialog::showAnswer(const QString& factsHtml, const QString& problems) {
    facts_->setText(factsHtml);
    facts_->setVisible(!factsHtml.isEmpty());
    problems_->setText(problems);
    test_->setText(testing_.isBusy() ? tr("Stop &Test") : tr("&Test"));
}

void TargetsDialog::accept() {
    try {
        saveTargets(targets_);
    } catch (const Error& error) {
        showAnswer({}, error.message());
        return;
    }
    RerunSettings settings = queue_->settings();
    settings.target = current();
    queue_->setSettings(std::move(settings));
    QDialog::accept();
}

} // namespace ks
