#include "app/window/about_dialog.h"

#include "gpu/cuda/device_probe.h"
#include "models/core/translate.h"
#include "models/documents/latest_job.h"
#include "views/common/icons.h"

#include <QMessageBox>

namespace ks {
namespace {

QString describe(const DeviceProbe& probe) {
    switch (probe.outcome) {
    case DeviceProbe::Outcome::NoDriver: return Text::tr("This machine has no NVIDIA driver.");
    case DeviceProbe::Outcome::NoDevice: return Text::tr("The NVIDIA driver finds no GPU.");
    case DeviceProbe::Outcome::Found: break;
    }
    QStringList names;
    for (const DeviceProbe::Gpu& gpu : probe.gpus) {
        names << QString::fromStdString(gpu.name);
    }
    return Text::tr("GPUs: %1.").arg(names.join(", "));
}

} // namespace

void showAboutDialog(QWidget* parent) {
    constexpr int kLogoSize = 56;
    const QString text = Text::tr("Kernelscope %1, on Qt %2\n\nIt links Qt Charts and QScintilla, so the GNU "
                                  "GPL, version 3, binds any "
                                  "copy of this program that is passed on.\n\n%3")
                             .arg(KERNELSCOPE_VERSION, qVersion());
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, Text::tr("About Kernelscope"), {}, QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIconPixmap(applicationIcon().pixmap(kLogoSize));
    box->setTextFormat(Qt::PlainText);
    box->setText(text.arg(Text::tr("Looking for GPUs…")));
    (new LatestJob(box))->start([box, text](const LatestJob::Context&) {
        return [box, filled = text.arg(describe(probeDevices()))] { box->setText(filled); };
    });
    box->open();
}

} // namespace ks
