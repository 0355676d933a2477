#include "views/rerun/device_box.h"

#include "models/base/format.h"
#include "models/base/strings.h"
#include "models/documents/rerun_queue.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace ks {

DeviceBox::DeviceBox(RerunQueue* queue, QAction* showSettings)
    : queue_(queue), devices_(new QComboBox), facts_(plainLabel({}, "muted")) {
    devices_->setObjectName("rerunDevice");
    devices_->setAccessibleName(tr("Device"));
    devices_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    facts_->setObjectName("deviceFacts");
    facts_->setWordWrap(true);
    QBoxLayout* choice = row(nullptr, {}, 4);
    choice->addWidget(devices_, 1);
    choice->addWidget(toolButton(showSettings));
    setRole(this, "bar");
    QBoxLayout* layout = column(this, {10, 6, 6, 8}, 6);
    layout->addLayout(choice);
    layout->addWidget(facts_);

    connect(devices_, &QComboBox::activated, this, [this] {
        RerunSettings settings = queue_->settings();
        settings.device = devices_->currentData().toString().toStdString();
        queue_->setSettings(std::move(settings));
    });
    connect(queue, &RerunQueue::machineChanged, this, &DeviceBox::refresh);
    connect(queue, &RerunQueue::settingsChanged, this, &DeviceBox::refresh, Qt::QueuedConnection);
    refresh();
}

void DeviceBox::refresh() {
    const QString chosen = toQString(queue_->settings().device);
    devices_->clear();
    if (queue_->device() == nullptr) {
        const QString absent = chosen == kCpuDevice ? tr("CPU") : tr("No GPU");
        devices_->addItem(queue_->machine() ? absent : tr("Looking for devices…"), chosen);
    }
    const MachineFacts machine = queue_->machine().value_or(MachineFacts());
    for (const DeviceFacts& device : machine.devices) {
        const QString id = toQString(device.id);
        devices_->addItem(id == kCpuDevice ? tr("CPU") : tr("%1 (%2)").arg(toQString(device.name), id), id);
    }
    devices_->setCurrentIndex(devices_->findData(chosen));
    facts_->setText(factsText(machine));
    facts_->setToolTip(
        toolTipOf(tr("Bandwidth and peaks are measured once for each GPU and driver. Python: %1")
                      .arg(orElse(toQString(machine.python), tr("unknown")))));
    facts_->setVisible(!facts_->text().isEmpty());
}

QString DeviceBox::factsText(const MachineFacts& machine) const {
    QStringList lines;
    if (const DeviceFacts* device = queue_->device(); device != nullptr && device->id != kCpuDevice) {
        constexpr double kGibibyte = 1 << 30;
        lines << tr("%1 GiB · driver %2")
                     .arg(formatNumber(device->memoryBytes / kGibibyte),
                          orElse(toQString(device->driver), tr("unknown")));
        if (isKnown(device->bytesPerSecond)) {
            lines << tr("%1 GB/s measured").arg(formatNumber(device->bytesPerSecond / 1e9))
                  << tr("%1 TFLOP/s fp32, %2 fp16")
                         .arg(formatNumber(device->fp32FlopsPerSecond / 1e12),
                              formatNumber(device->fp16FlopsPerSecond / 1e12));
        }
    }
    if (!machine.torch.empty()) {
        lines << tr("PyTorch %1").arg(toQString(machine.torch));
    }
    return lines.join(u'\n');
}

} // namespace ks
