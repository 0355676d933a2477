#include "views/rerun/rerun_dialogs.h"

#include "gpu/protocol/request.h"
#include "models/base/strings.h"
#include "models/base/translate.h"
#include "models/rerun/devices.h"
#include "views/common/widgets.h"

#include <QComboBox>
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

std::function<RerunSettings(RerunSettings)> addRerunFields(QFormLayout* form, const RerunSettings& now) {
    constexpr int kLongestTimeoutS = 86'400;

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
