#include "app/window/tab_keeper.h"

#include "app/window/settings.h"
#include "models/core/paths.h"
#include "views/common/tab_page.h"

#include <QDir>
#include <QTabWidget>

namespace ks {
namespace {

constexpr const char* kIsSafe = "is_safe";
constexpr const char* kIsCurrent = "is_current";
// The first may come before the tab has been painted.
constexpr int kQuietLooksToBeSafe = 2;

} // namespace

TabKeeper::TabKeeper(Settings* settings, const QTabWidget* tabs, RecordOf recordOf, QObject* parent)
    : QObject(parent),
      settings_(settings),
      tabs_(tabs),
      recordOf_(std::move(recordOf)),
      lock_(configPath("tabs.lock")) {
    QDir().mkpath(configPath({}));
    // Its age says nothing. It is stale once its process is gone.
    lock_.setStaleLockTime(0);
    if (lock_.tryLock()) {
        connect(&timer_, &QTimer::timeout, this, &TabKeeper::look);
        timer_.start(std::chrono::seconds(1));
    }
}

TabKeeper::Earlier TabKeeper::takeEarlier() {
    Earlier earlier;
    if (!lock_.isLocked()) {
        return earlier;
    }
    QJsonArray reopened;
    for (const QJsonValue each : settings_->tabs()) {
        QJsonObject record = each.toObject();
        if (!record.take(kIsSafe).toBool()) {
            earlier.suspect << record;
            continue;
        }
        earlier.current = record.value(kIsCurrent).toBool() ? earlier.safe.size() : earlier.current;
        earlier.safe << record;
        reopened << record;
    }
    if (!reopened.isEmpty()) {
        settings_->setTabs(reopened);
    }
    return earlier;
}

void TabKeeper::look() {
    for (int index = 0; index < tabs_->count(); ++index) {
        const auto* page = static_cast<const TabPage*>(tabs_->widget(index));
        if (!quietLooks_.contains(page)) {
            connect(page, &QObject::destroyed, this, [this, page] { quietLooks_.remove(page); });
        }
        // A log that is followed has work again and again, so one quiet look is enough to start the count.
        if (int& looks = quietLooks_[page]; looks > 0 || !page->isOpening()) {
            looks = std::min(looks + 1, kQuietLooksToBeSafe);
        }
    }
    keep(false);
}

void TabKeeper::keepAtClose() {
    timer_.stop();
    keep(true);
}

void TabKeeper::keep(bool areAllSafe) {
    QJsonArray records;
    for (int index = 0; index < tabs_->count(); ++index) {
        const auto* page = static_cast<const TabPage*>(tabs_->widget(index));
        if (QJsonObject record = recordOf_(page); !record.isEmpty()) {
            record[kIsSafe] = areAllSafe || quietLooks_.value(page) == kQuietLooksToBeSafe;
            record[kIsCurrent] = index == tabs_->currentIndex();
            records << record;
        }
    }
    if (lock_.isLocked() && records != settings_->tabs()) {
        settings_->setTabs(records);
    }
}

} // namespace ks
