#include "views/rerun/rerun_dialogs.h"

#include "models/base/strings.h"
#include "models/base/translate.h"
#include "models/documents/rerun_queue.h"
#include "models/rerun/devices.h"
#include "views/common/widgets.h"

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

} // namespace

QComboBox* referenceModeBox(const RerunSettings& settings) {
    return choice("referenceMode",
                  {{Text::tr("Eager"), "eager"},
                   {Text::tr("Eager, with TF32 products"), "tf32"},
                   {Text::tr("torch.compile"), "compile"}},
                  toQString(settings.referenceMode));
}

QString executionWarning(const QString& source, const Target& target) {
    return Text::tr(
               "This executes code from %1 on %2, with your rights. That code can read, change or send any "
               "file that you can.")
        .arg(excerpt(source), targetTitle(target));
}

void askForRerunSettings(QWidget* parent, RerunQueue* queue) {
    constexpr int kLongestTimeoutS = 86'400;
    const RerunSettings& now = queue->settings();
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Re-run Settings"));

    QComboBox* reference = referenceModeBox(now);
    QComboBox* precision = choice(
        "precision", {{Text::tr("The task's"), "task"}, {"fp32", "fp32"}, {"fp16", "fp16"}, {"bf16", "bf16"}},
        toQString(now.precision));
    QComboBox* tolerance =
        choice("tolerance",
               {{Text::tr("The log's"), 0.0}, {"1e-2", 1e-2}, {"1e-3", 1e-3}, {"1e-4", 1e-4}, {"1e-5", 1e-5}},
               now.tolerance);
    auto* timeout = new QDoubleSpinBox;
    timeout->setObjectName("timeout");
    timeout->setButtonSymbols(QAbstractSpinBox::NoButtons);
    timeout->setDecimals(0);
    timeout->setRange(1, kLongestTimeoutS);
    timeout->setSuffix(Text::tr(" s"));
    timeout->setValue(now.timeoutS);
    timeout->setToolTip(Text::tr("For all of a kernel's calls. Building and waiting do not count."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* form = new QFormLayout(dialog);
    form->addRow(Text::tr("&Reference"), reference);
    form->addRow(Text::tr("Pr&ecision"), precision);
    form->addRow(Text::tr("&Tolerance of allclose"), tolerance);
    form->addRow(Text::tr("Ti&meout"), timeout);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, queue, [=] {
        RerunSettings settings = queue->settings();
        settings.referenceMode = reference->currentData().toString().toStdString();
        settings.precision = precision->currentData().toString().toStdString();
        settings.tolerance = tolerance->currentData().toDouble();
        settings.timeoutS = timeout->value();
        queue->setSettings(std::move(settings));
    });
    dialog->open();
}

void askToExecute(QWidget* parent, const QString& runTitle, const Target& target,
                  const std::function<void()>& onAgreed) {
    auto* box = new QMessageBox(QMessageBox::Warning, Text::tr("Execute Code from This Log?"), {},
                                QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(executionWarning(runTitle, target) + "\n\n" +
                 Text::tr("Go on only if you trust this log. You are asked once for each run."));
    QPushButton* agree = box->addButton(Text::tr("&Execute"), QMessageBox::AcceptRole);
    agree->setObjectName("agreeToExecute");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(agree, &QPushButton::clicked, parent, onAgreed);
    box->open();
}

} // namespace ks
