#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QLockFile>
#include <QTimer>

namespace ks {

class Notice;
class Settings;
class TabOpener;
class Tabs;

/// Keeps the open tabs in the settings as they change. A tab counts as safe only once it has been open and
/// quiet for a moment, or the window has closed in good order, so one that brings the program down is known
/// at the next start. Of several windows at once, only the first keeps its tabs.
class TabKeeper : public QObject {
    Q_OBJECT

public:
    struct Earlier {
        QList<QJsonObject> safe;
        QList<QJsonObject> suspect;
        qsizetype current = 0; ///< Among the safe ones.
    };

    TabKeeper(Settings* settings, Tabs* tabs, QObject* parent);

    /// Those of the last time. From this call they are suspects again, until they have proved safe.
    Earlier takeEarlier();
    /// Opens those that are safe. `heldBack` names the others, and offers to open them anyway.
    void reopenEarlier(TabOpener* opener, Notice* heldBack);
    /// Looks at the tabs, as it does by itself every second.
    void look();
    void keepAtClose();

private:
    void keep(bool areAllSafe);

    Settings* settings_;
    Tabs* tabs_;
    QLockFile lock_;
    QTimer timer_;
    QHash<const QObject*, int> quietLooks_;
};

} // namespace ks
