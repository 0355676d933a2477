#include "views/rerun/device_box.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/documents/rerun_queue.h"
#include "models/rerun/model/devices.h"
#include "models/rerun/store/target_file.h"
#include "views/common/widgets.h"
#include "views/rerun/targets_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace ks {

DeviceBox::DeviceBox(RerunQueue* queue, QAction* showTargets, QAction* showSettings)
    : queue_(queue), targets_(new QComboBox), devices_(new QComboBox), facts_(plainLabel({}, "muted")) {
    targets_->setObjectName("rerunTarget");
    targets_->setAccessibleName(tr("Target"));
    devices_->setObjectName("rerunDevice");
    devices_->setAccessibleName(tr("Device"));
    facts_->setObjectName("deviceFacts");
    facts_->setWordWrap(true);
    setRole(this, "bar");
    QBoxLayout* layout = column(this, {10, 6, 6, 8}, 4);
    for (const auto& [box, action] : {std::pair{targets_, showTargets}, {devices_, showSettings}}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QBoxLayout* choice = row(nullptr, {}, 4);
        choice->addWidget(box, 1);
        choice->addWidget(toolButton(action));
        layout->addLayout(choice);
    }
    layout->addWidget(facts_);

    connect(targets_, &QComboBox::activated, this, [this](int index) {
        RerunSettings settings = queue_->settings();
        settings.target = offered_.at(static_cast<std::size_t>(index));
        queue_->setSettings(std::move(settings));
    });
    connect(devices_, &QComboBox::activated, this, [this] {
        RerunSettings settings = queue_->settings();
        settings.device = devices_->currentData().toString().toStdString();
        queue_->setSettings(std::move(settings));
    });
    connect(queue, &RerunQueue::machineChanged, this, &DeviceBox::refresh, Qt::QueuedConnection);
    connect(queue, &RerunQueue::settingsChanged, this, &DeviceBox::refresh, Qt::QueuedConnection);
    refresh();
}

void DeviceBox::fillTargets() {
    const Target& chosen = queue_->settings().target;
    try {
        offered_ = savedTargets();
    } catch (const Error&) {
        // The dialog says what is wrong with the file.
        offered_.clear();
    }
    if (std::ranges::count(offered_, chosen.name, &Target::name) == 0) {
        offered_.push_back(chosen);
    }
    targets_->clear();
    for (const Target& target : offered_) {
        targets_->addItem(targetEntry(target));
        if (target.name == chosen.name) {
            targets_->setCurrentIndex(targets_->count() - 1);
        }
    }
}

void DeviceBox::refresh() {
    fillTargets();
    const MachineFacts machine = queue_->machine().value_or(MachineFacts());
    const std::vector<DeviceFacts> alike = chosenDevices({}, machine);
    devices_->clear();
    if (alike.size() > 1) {
        devices_->addItem(tr("%1 × %2").arg(QString::number(alike.size()), toQString(alike.front().name)),
                          kEveryGpu);
    } else if (!queue_->machine() && !queue_->isProbing()) {
        devices_->addItem(tr("GPU"), kEveryGpu);
        devices_->addItem(tr("CPU"), kCpuDevice);
    }
    for (const DeviceFacts& device : machine.devices) {
        const QString id = toQString(device.id);
        // The CPU is always listed. The id comes first, since a long name is cut off.
        const QString name = machine.devices.size() > 2 ? tr("%1 · %2").arg(id, toQString(device.name))
                                                        : toQString(device.name);
        devices_->addItem(id == kCpuDevice ? tr("CPU") : name,
                          alike.size() == 1 && alike.front().id == device.id ? kEveryGpu : id);
    }
    const QString chosen = toQString(queue_->settings().device);
    if (devices_->findData(chosen) < 0) {
        const QString absent = chosen == kEveryGpu ? tr("No GPU") : chosen;
        const QString known = chosen == kCpuDevice ? tr("CPU") : absent;
        devices_->insertItem(0, queue_->isProbing() ? tr("Looking for devices…") : known, chosen);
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
    if (const std::vector<DeviceFacts> chosen = queue_->devices();
        !chosen.empty() && chosen.front().id != kCpuDevice) {
        const DeviceFacts& device = chosen.front();
        constexpr double kGibibyte = 1 << 30;
        lines << tr("%1 GiB · driver %2")
                     .arg(formatNumber(device.memoryBytes / kGibibyte),
                          orElse(toQString(device.driver), tr("unknown")));
        if (isKnown(device.bytesPerSecond)) {
            lines << tr("%1 GB/s measured").arg(formatNumber(device.bytesPerSecond / 1e9))
                  << tr("%1 TFLOP/s fp32, %2 fp16")
                         .arg(formatNumber(device.fp32FlopsPerSecond / 1e12),
                              formatNumber(device.fp16FlopsPerSecond / 1e12));
        }
    }
    if (!machine.torch.empty()) {
        lines << tr("PyTorch %1").arg(toQString(machine.torch));
    }
    return lines.join(u'\n');
}

} // namespace ks
