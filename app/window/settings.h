#pragma once

#include "gpu/protocol/request.h"
#include "models/core/language.h"
#include "views/common/theme.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSettings>

#include <array>
#include <optional>

namespace ks {

/// What the user has stored. A change to a key needs a new version
/// and a migration here.
class Settings {
public:
    static constexpr int kVersion = 1;

    QStringList recentRuns() const;
    void addRecentRun(const QString& path);
    void clearRecentRuns();

    QStringList recentBaselines() const;
    void addRecentBaseline(const QString& path);

    QString tasksFolder() const;
    void setTasksFolder(const QString& folder);

    QString duckDb() const;
    void setDuckDb(const QString& program);

    RerunSettings rerun() const;
    void setRerun(const RerunSettings& settings);

    Theme::Mode theme() const;
    void setTheme(Theme::Mode mode);

    /// The sizes of text on offer, in percent.
    static constexpr std::array kZooms{70, 80, 90, 100, 110, 125, 150, 175, 200};
    static constexpr int kUsualZoom = 100;
    /// One of kZooms.
    int zoom() const;
    void setZoom(int percent);

    /// None for the system's.
    std::optional<UiLanguage> language() const;
    void setLanguage(std::optional<UiLanguage> language);

    bool reopensTabs() const;
    void setReopensTabs(bool reopens);

    /// The window's own geometry, and what LayoutMemory holds.
    QJsonObject layout() const;
    void setLayout(const QJsonObject& layout);

    /// Written through at once, since it must survive a crash.
    QJsonArray tabs() const;
    void setTabs(const QJsonArray& tabs);

private:
    void store(const char* key, const QVariant& value);
    void addRecent(const char* key, const QString& path);

    QSettings settings_{QSettings::IniFormat, QSettings::UserScope, "kernelscope", "kernelscope"};
};

} // namespace ks
