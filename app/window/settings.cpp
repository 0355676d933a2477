#include "app/window/settings.h"

#include "models/core/error.h"
#include "models/core/files/duckdb.h"
#include "models/core/numbers.h"
#include "models/rerun/store/target_file.h"

#include <QJsonDocument>

namespace ks {
namespace {

constexpr const char* kRecentRuns = "recent/runs";
constexpr const char* kRecentBaselines = "recent/baselines";
constexpr const char* kTasksFolder = "tasks_folder";
constexpr const char* kTheme = "theme";
constexpr const char* kZoom = "zoom";
constexpr const char* kLanguage = "language";
constexpr const char* kReopensTabs = "reopen_tabs";
constexpr const char* kLayout = "window/layout";
constexpr const char* kTabs = "window/tabs";
constexpr const char* kTarget = "rerun/target";
constexpr const char* kTolerance = "rerun/tolerance";
constexpr const char* kTimeout = "rerun/timeout_s";
constexpr std::array<std::pair<const char*, std::string RerunSettings::*>, 3> kRerunTexts{{
    {"rerun/device", &RerunSettings::device},
    {"rerun/reference_mode", &RerunSettings::referenceMode},
    {"rerun/precision", &RerunSettings::precision},
}};
constexpr qsizetype kMostRecent = 10;

/// In the order of Theme::Mode.
QStringList themeNames() {
    return {"system", "light", "dark"};
}

/// In the order of UiLanguage.
QStringList languageNames() {
    return {"en", "zh_CN"};
}

QJsonDocument jsonOf(const QVariant& stored) {
    return QJsonDocument::fromJson(stored.toString().toUtf8());
}

QString textOf(const QJsonDocument& json) {
    return QString::fromUtf8(json.toJson(QJsonDocument::Compact));
}

} // namespace

QStringList Settings::recentRuns() const {
    return settings_.value(kRecentRuns).toStringList();
}

void Settings::addRecentRun(const QString& path) {
    addRecent(kRecentRuns, path);
}

void Settings::clearRecentRuns() {
    settings_.remove(kRecentRuns);
}

QStringList Settings::recentBaselines() const {
    return settings_.value(kRecentBaselines).toStringList();
}

void Settings::addRecentBaseline(const QString& path) {
    addRecent(kRecentBaselines, path);
}

QString Settings::tasksFolder() const {
    return settings_.value(kTasksFolder).toString();
}

void Settings::setTasksFolder(const QString& folder) {
    store(kTasksFolder, folder);
}

QString Settings::duckDb() const {
    return settings_.value(kDuckDbSetting).toString();
}

void Settings::setDuckDb(const QString& program) {
    store(kDuckDbSetting, program);
}

RerunSettings Settings::rerun() const {
    RerunSettings rerun;
    try {
        const std::vector<Target> targets = savedTargets();
        const auto chosen =
            std::ranges::find(targets, settings_.value(kTarget).toString().toStdString(), &Target::name);
        rerun.target = chosen == targets.end() ? targets.front() : *chosen;
    } catch (const Error&) {
        // The panel shows which target it is, and so does the question before any code is executed.
        rerun.target.name = kLocalTargetName;
    }
    for (const auto& [key, member] : kRerunTexts) {
        if (const QString text = settings_.value(key).toString(); !text.isEmpty()) {
            rerun.*member = text.toStdString();
        }
    }
    rerun.tolerance = std::fmax(measured(settings_.value(kTolerance).toDouble()), 0);
    if (const double timeout = measured(settings_.value(kTimeout).toDouble()); isKnown(timeout)) {
        rerun.timeoutS = timeout;
    }
    return rerun;
}

void Settings::setRerun(const RerunSettings& settings) {
    for (const auto& [key, member] : kRerunTexts) {
        store(key, QString::fromStdString(settings.*member));
    }
    store(kTarget, QString::fromStdString(settings.target.name));
    store(kTolerance, settings.tolerance);
    store(kTimeout, settings.timeoutS);
}

Theme::Mode Settings::theme() const {
    return static_cast<Theme::Mode>(
        std::max<qsizetype>(0, themeNames().indexOf(settings_.value(kTheme).toString())));
}

void Settings::setTheme(Theme::Mode mode) {
    store(kTheme, themeNames().at(static_cast<int>(mode)));
}

int Settings::zoom() const {
    const int stored = settings_.value(kZoom).toInt();
    return std::ranges::count(kZooms, stored) > 0 ? stored : kUsualZoom;
}

void Settings::setZoom(int percent) {
    store(kZoom, percent);
}

std::optional<UiLanguage> Settings::language() const {
    const qsizetype index = languageNames().indexOf(settings_.value(kLanguage).toString());
    return index < 0 ? std::nullopt : std::optional(static_cast<UiLanguage>(index));
}

void Settings::setLanguage(std::optional<UiLanguage> language) {
    store(kLanguage, language ? languageNames().at(static_cast<int>(*language)) : "system");
}

bool Settings::reopensTabs() const {
    return settings_.value(kReopensTabs, true).toBool();
}

void Settings::setReopensTabs(bool reopens) {
    store(kReopensTabs, reopens);
}

QJsonObject Settings::layout() const {
    return jsonOf(settings_.value(kLayout)).object();
}

void Settings::setLayout(const QJsonObject& layout) {
    store(kLayout, textOf(QJsonDocument(layout)));
}

QJsonArray Settings::tabs() const {
    return jsonOf(settings_.value(kTabs)).array();
}

void Settings::setTabs(const QJsonArray& tabs) {
    store(kTabs, textOf(QJsonDocument(tabs)));
    settings_.sync();
}

void Settings::store(const char* key, const QVariant& value) {
    // A newer program's mark stays, or it would migrate the file a second time.
    settings_.setValue("version", std::max(kVersion, settings_.value("version").toInt()));
    settings_.setValue(key, value);
}

void Settings::addRecent(const char* key, const QString& path) {
    QStringList paths = QStringList{path} + settings_.value(key).toStringList();
    paths.removeDuplicates();
    store(key, paths.mid(0, kMostRecent));
}

} // namespace ks
