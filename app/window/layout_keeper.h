#pragma once

#include <QJsonObject>
#include <QObject>

namespace ks {

class RerunDock;
class Settings;

/// Restores the sizes of the window, its panel and its columns, and keeps them in the settings as they
/// change.
class LayoutKeeper : public QObject {
public:
    LayoutKeeper(Settings* settings, RerunDock* reruns, QWidget* window);

    void store();
    void reset();

private:
    Settings* settings_;
    RerunDock* reruns_;
    QWidget* window_;
    QJsonObject storedLayout_;
};

} // namespace ks
