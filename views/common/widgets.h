#pragma once

#include <QLabel>

#include <functional>

class QBoxLayout;
class QGridLayout;
class QMenu;
class QSplitter;
class QToolButton;

namespace ks {

/// A label that never reads its text as HTML. `role` picks a look from resources/theme.qss.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
/// The same, wrapped and selectable.
QLabel* paragraph(const char* role = nullptr);
void setRole(QWidget* widget, const char* role);
/// Sets a property that the style sheet selects on, and restyles the widget.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

/// For menus, tabs and buttons, which take "&" for a key mark and a tab for a shortcut.
QString withoutMnemonic(QString text);

QBoxLayout* row(QWidget* parent = nullptr, QMargins margins = {}, int spacing = 0);
QBoxLayout* column(QWidget* parent = nullptr, QMargins margins = {}, int spacing = 0);

/// A splitter that gives the list a width in digits, and the pages all the rest.
QSplitter* listBesidePages(QWidget* list, QWidget* pages, int listDigits, QWidget* parent = nullptr);
/// The strip at the foot of a dialog, for its buttons.
QBoxLayout* addFooter(QBoxLayout* dialogLayout);

/// Keeps a widget's font at a multiple of the application's, whatever the size of the text.
void setScaledFont(QWidget* widget, double factor, QFont::Weight weight = QFont::Normal);

/// An action owned by `owner`, whose tooltip names its key.
QAction* makeAction(QWidget* owner, const char* name, const QString& text, const QKeySequence& key,
                    const std::function<void()>& onTriggered, const char* icon = nullptr);
QToolButton* toolButton(QAction* action);
/// A context menu that deletes itself when it closes.
QMenu* passingMenu(QWidget* owner);
/// It is disabled if there is no `text`.
void addCopyAction(QMenu* menu, const QString& title, const QString& text);

/// One line of plain text that shortens itself to fit, with all of it in the tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = nullptr);
    void setFullText(const QString& text);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Sets its widgets in as many equal columns as fit, out of the given choices.
class ReflowGrid : public QWidget {
public:
    ReflowGrid(std::vector<int> columnChoices, int leastDigitsWide, int spacing);
    /// Hides those that it had and that are not among them. It hides itself if there are none.
    void setWidgets(const QList<QWidget*>& widgets, bool lastFillsRow = false);
    QSize minimumSizeHint() const override { return {0, QWidget::minimumSizeHint().height()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    std::vector<int> columnChoices_; ///< Most first.
    int leastDigitsWide_;
    int columns_ = 0;
    bool lastFillsRow_ = false;
    QGridLayout* grid_;
    QList<QWidget*> widgets_;
};

} // namespace ks
