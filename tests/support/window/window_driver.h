#pragma once

#include "app/window/main_window.h"
#include "tests/support/logs.h"
#include "views/run/run_page.h"

#include <QTreeView>

namespace ks::test {

/// The real window, with fresh settings, and the gestures of a user. A failed step throws.
class WindowDriver {
public:
    WindowDriver();
    ~WindowDriver();

    enum class End : std::uint8_t { Close, Crash };
    /// Starts the window again without arguments, and keeps the settings.
    void restart(End end = End::Close);

    MainWindow& window() { return *window_; }
    RunDocument& document() { return *qobject_cast<RunPage*>(window_->currentPage())->document(); }

    /// In the current tab, or else anywhere in the window.
    template <typename Widget>
    Widget* find(const QString& name = {}) {
        const TabPage* page = window_->currentPage();
        Widget* found = page != nullptr ? page->findChild<Widget*>(name) : nullptr;
        found = found != nullptr ? found : window_->findChild<Widget*>(name);
        if (found == nullptr) {
            throw Error("no widget named " + name);
        }
        return found;
    }
    QTreeView* tree() { return find<QTreeView>("tree"); }

    void open(const QString& path, const LoadOptions& options = {});
    /// Waits only until the tab that was just opened has its page.
    void awaitPage();
    /// Waits until no background work is left but re-runs. Every model then runs under
    /// QAbstractItemModelTester.
    void settle();
    /// With patience for a re-run, and then settles.
    void waitUntil(const std::function<bool()>& holds);
    /// Sends a key to the focused widget, by way of the window's shortcuts.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void filter(const QString& query);
    void click(QWidget* widget, QPoint position = {});
    void clickRow(const QModelIndex& index);
    /// Picks the entry of a combo box that starts with `text`.
    void choose(const QString& comboBox, const QString& text);
    /// Answers the file dialog that is open.
    void pickPath(const QString& path);

private:
    void show();
    QWidget* keyTarget();

    std::unique_ptr<MainWindow> window_;
};

} // namespace ks::test
