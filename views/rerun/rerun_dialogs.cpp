#include "views/rerun/rerun_dialogs.h"

#include "gpu/protocol/request.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/model/devices.h"
#include "models/rerun/model/rules.h"
#include "models/rerun/model/subject.h"
#include "views/common/path_field.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace ks {
namespace {

QComboBox* choice(const char* name, std::initializer_list<std::pair<QString, QVariant>> entries,
                  const QVariant& current) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (const auto& [text, value] : entries) {
        box->addItem(text, value);
    }
    if (box->findData(current) < 0) {
        box->addItem(current.toString(), current);
    }
    box->setCurrentIndex(box->findData(current));
    return box;
}

QComboBox* precisionBox(const QString& titleOfUncast, const QString& current) {
    return choice("precision",
                  {{titleOfUncast, kTasksPrecision}, {"fp32", "fp32"}, {"fp16", "fp16"}, {"bf16", "bf16"}},
                  current);
}

/// It offers 0 only under a title.
QComboBox* toleranceBox(double current, const QString& titleOfNone) {
    QComboBox* box =
        choice("tolerance",
               {{titleOfNone, 0.0}, {"1e-2", 1e-2}, {"1e-3", 1e-3}, {"1e-4", 1e-4}, {"1e-5", 1e-5}}, current);
    if (titleOfNone.isEmpty()) {
        box->removeItem(0);
    }
    return box;
}

/// A sentence over a form, and its buttons.
struct FormDialog {
    QDialog* dialog;
    QFormLayout* form = new QFormLayout;
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    FormDialog(QWidget* parent, const QString& title, const QString& sentence) : dialog(new QDialog(parent)) {
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(title);
        QLabel* about = paragraph("muted");
        about->setText(sentence);
        form->setContentsMargins(16, 16, 16, 16);
        form->setSpacing(10);
        form->addRow(about);
        QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
        QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    }

    void open(int widthInDigits) const {
        QBoxLayout* layout = column(dialog);
        layout->addLayout(form, 1);
        addFooter(layout)->addWidget(buttons);
        dialog->setMinimumWidth(widthInDigits * dialog->fontMetrics().horizontalAdvance(u'0'));
        dialog->resize(dialog->minimumWidth(), dialog->heightForWidth(dialog->minimumWidth()));
        dialog->open();
    }
};

} // namespace

QComboBox* referenceModeBox(const RerunSettings& settings) {
    return choice("referenceMode",
                  {{Text::tr("Eager"), "eager"},
                   {Text::tr("Eager, with TF32 products"), "tf32"},
                   {Text::tr("torch.compile"), "compile"}},
                  toQString(settings.referenceMode));
}

QString executionWarning(const QString& source, const Target& target) {
    const QString pattern = target.isUnconfined
                                ? Text::tr("This executes code from %1 on %2, unconfined. That code can "
                                           "read, change or send any file that you can.")
                                : Text::tr("This executes code from %1 on %2. It is confined: it gets no "
                                           "network, and none of your files or "
                                           "tokens. It can still use all of the GPU and the memory.");
    return pattern.arg(excerpt(source), targetTitle(target));
}

std::function<RerunSettings(RerunSettings)> addRerunFields(QFormLayout* form, const RerunSettings& now) {
    constexpr int kLongestTimeoutS = 86'400;

    QComboBox* reference = referenceModeBox(now);
    QComboBox* precision = precisionBox(Text::tr("By the run's rules"), toQString(now.precision));
    QComboBox* tolerance = toleranceBox(now.tolerance, Text::tr("By the run's rules"));
    auto* timeout = new QDoubleSpinBox;
    timeout->setObjectName("timeout");
    timeout->setButtonSymbols(QAbstractSpinBox::NoButtons);
    timeout->setDecimals(0);
    timeout->setRange(1, kLongestTimeoutS);
    timeout->setSuffix(Text::tr(" s"));
    timeout->setValue(now.timeoutS);
    timeout->setToolTip(Text::tr("For all of a kernel's calls. Building and waiting do not count."));
    for (QComboBox* box : {precision, tolerance}) {
        box->setToolTip(
            Text::tr("A re-run under other rules than its run's is a try, and changes no number."));
    }
    form->addRow(Text::tr("&Reference"), reference);
    form->addRow(Text::tr("Pr&ecision"), precision);
    form->addRow(Text::tr("&Tolerance of allclose"), tolerance);
    form->addRow(Text::tr("Ti&meout"), timeout);
    return [=](RerunSettings settings) {
        settings.referenceMode = reference->currentData().toString().toStdString();
        settings.precision = precision->currentData().toString().toStdString();
        settings.tolerance = tolerance->currentData().toDouble();
        settings.timeoutS = timeout->value();
        return settings;
    };
}

void askForRules(QWidget* parent, const QString& runTitle, const RunRules& now, const RunRules& ofLog,
                 const std::function<void(const std::optional<RunRules>&)>& onChosen) {
    constexpr int kWidthInDigits = 64;
    const FormDialog ask(
        parent, Text::tr("Rules of Re-runs"),
        Text::tr("The kernels of %1 are judged by these rules, and only results under them change its "
                 "numbers. The log's own are: %2.")
            .arg(excerpt(runTitle), ofLog.text()));
    QComboBox* tolerance =
        toleranceBox(now.tolerance, ofLog.tolerance > 0 ? QString() : Text::tr("The task's"));
    QComboBox* precision = precisionBox(Text::tr("The task's"), now.precision);
    ask.form->addRow(Text::tr("&Tolerance of allclose"), tolerance);
    ask.form->addRow(Text::tr("Pr&ecision"), precision);
    for (const char* key : kMeansKeys) {
        auto* box = new QCheckBox(meansTitle(key));
        box->setObjectName(key);
        box->setChecked(now.allowedMeans.contains(key));
        ask.form->addRow(key == kMeansKeys.front() ? Text::tr("Count gains by") : QString(), box);
    }
    QPushButton* reset = ask.buttons->addButton(Text::tr("Use the &Log's"), QDialogButtonBox::ResetRole);
    reset->setObjectName("resetRules");
    reset->setEnabled(now.isSetByUser);
    QObject::connect(reset, &QPushButton::clicked, parent, [=] {
        onChosen(std::nullopt);
        ask.dialog->reject();
    });
    QObject::connect(ask.dialog, &QDialog::accepted, parent, [=] {
        RunRules rules{tolerance->currentData().toDouble(), precision->currentData().toString()};
        rules.countsWorkloadsApart = ofLog.countsWorkloadsApart;
        std::ranges::copy_if(kMeansKeys, std::back_inserter(rules.allowedMeans), [&](const char* key) {
            return ask.dialog->findChild<QCheckBox*>(key)->isChecked();
        });
        onChosen(rules == ofLog ? std::nullopt : std::optional(rules));
    });
    ask.open(kWidthInDigits);
}

void askForKernelFiles(QWidget* parent, const KernelFiles& now,
                       const std::function<void(const KernelFiles&)>& onChosen) {
    constexpr int kWidthInDigits = 76;
    const FormDialog ask(
        parent, Text::tr("Re-run a Kernel File"),
        Text::tr("The task is a KernelBench file, or the folder of a SOL-ExecBench, FlashInfer, GPU MODE or "
                 "kernelbench.com task. For a folder, you can also pick its definition.json, task.yml or "
                 "problem.yaml."));
    auto* task = new PathField(PathKind::File, Text::tr("Choose the Task"));
    auto* kernel = new PathField(PathKind::File, Text::tr("Choose the Kernel"));
    task->setObjectName("taskPath");
    kernel->setObjectName("kernelPath");
    ask.form->addRow(Text::tr("&Task"), task);
    ask.form->addRow(Text::tr("&Kernel"), kernel);
    QPushButton* start = ask.buttons->button(QDialogButtonBox::Ok);
    start->setText(Text::tr("Re-run"));
    start->setEnabled(false);
    for (PathField* field : {task, kernel}) {
        QObject::connect(field, &QLineEdit::textChanged, start,
                         [=] { start->setEnabled(!task->path().isEmpty() && !kernel->path().isEmpty()); });
    }
    task->setText(now.task);
    kernel->setText(now.kernel);
    QObject::connect(ask.dialog, &QDialog::accepted, parent,
                     [=] { onChosen({task->path(), kernel->path()}); });
    ask.open(kWidthInDigits);
}

void askToExecute(QWidget* parent, const QString& runTitle, const Target& target,
                  const std::function<void()>& onAgreed) {
    auto* box = new QMessageBox(QMessageBox::Warning, Text::tr("Execute Code from This Log?"), {},
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(executionWarning(runTitle, target) + "\n\n" + Text::tr("You are asked once for each run."));
    QPushButton* agree = box->addButton(Text::tr("&Execute"), QMessageBox::AcceptRole);
    agree->setObjectName("agreeToExecute");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(agree, &QPushButton::clicked, parent, onAgreed);
    box->open();
}

} // namespace ks
