#pragma once

#include "gpu/protocol/request.h"
#include "views/common/theme.h"

#include <QSettings>

namespace ks {

/// What the user has stored. docs/usage.md lists the keys; a change to one needs a new version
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

private:
    void store(const char* key, const QVariant& value);
    void addRecent(const char* key, const QString& path);

    QSettings settings_{QSettings::IniFormat, QSettings::UserScope, "kernelscope", "kernelscope"};
};

} // namespace ks
