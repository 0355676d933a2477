#include "views/common/widgets.h"

#include "models/core/strings.h"
#include "models/core/translate.h"
#include "views/common/icons.h"
#include "views/common/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMenu>
#include <QPainter>
#include <QSplitter>
#include <QStyle>
#include <QToolButton>

#include <algorithm>

namespace ks {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, QWidget* parent, QMargins margins, int spacing) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(withBidiShown(text));
    label->setProperty("role", role);
    return label;
}

QLabel* paragraph(const char* role) {
    QLabel* label = plainLabel({}, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

void setRole(QWidget* widget, const char* role) {
    widget->setAttribute(Qt::WA_StyledBackground);
    setStyleProperty(widget, "role", role);
}

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value) {
    if (widget->property(name) != value) {
        widget->setProperty(name, value);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QString withoutMnemonic(QString text) {
    return withBidiShown(std::move(text)).replace(u'&', "&&").replace(u'\t', u' ');
}

QBoxLayout* row(QWidget* parent, QMargins margins, int spacing) {
    return box(QBoxLayout::LeftToRight, parent, margins, spacing);
}

QBoxLayout* column(QWidget* parent, QMargins margins, int spacing) {
    return box(QBoxLayout::TopToBottom, parent, margins, spacing);
}

QSplitter* listBesidePages(QWidget* list, QWidget* pages, int listDigits, QWidget* parent) {
    auto* splitter = new QSplitter(parent);
    splitter->setHandleWidth(1);
    splitter->addWidget(list);
    splitter->addWidget(pages);
    splitter->setCollapsible(1, false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({listDigits * list->fontMetrics().horizontalAdvance(u'0'), 1});
    return splitter;
}

QBoxLayout* addFooter(QBoxLayout* dialogLayout) {
    auto* footer = new QWidget;
    setRole(footer, "footer");
    dialogLayout->addWidget(footer);
    return row(footer, {16, 10, 16, 10}, 10);
}

void setScaledFont(QWidget* widget, double factor, QFont::Weight weight) {
    const auto apply = [=] { widget->setFont(scaled(QApplication::font(), factor, weight)); };
    apply();
    QObject::connect(&Theme::instance(), &Theme::changed, widget, apply);
}

QAction* makeAction(QWidget* owner, const char* name, const QString& text, const QKeySequence& key,
                    const std::function<void()>& onTriggered, const char* icon) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcut(key);
    if (!key.isEmpty()) {
        action->setToolTip(
            Text::tr("%1 (%2)").arg(action->toolTip(), key.toString(QKeySequence::NativeText)));
    }
    if (icon != nullptr) {
        action->setIcon(themedIcon(icon));
        action->setIconVisibleInMenu(false);
    }
    QObject::connect(action, &QAction::triggered, owner, onTriggered);
    return action;
}

QToolButton* toolButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QMenu* passingMenu(QWidget* owner) {
    auto* menu = new QMenu(owner);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void addCopyAction(QMenu* menu, const QString& title, const QString& text) {
    menu->addAction(title, menu, [text] { QGuiApplication::clipboard()->setText(text); })
        ->setEnabled(!text.isEmpty());
}

ElidedLabel::ElidedLabel(const char* role) {
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
}

void ElidedLabel::setFullText(const QString& text) {
    constexpr int kLongest = 500;
    setText(excerpt(text, kLongest).replace(u'\n', u' '));
    setToolTip(toolTipOf(this->text()));
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect area = contentsRect();
    const bool fits = fontMetrics().horizontalAdvance(text()) <= area.width();
    painter.drawText(area, static_cast<int>(alignment()),
                     fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

ReflowGrid::ReflowGrid(std::vector<int> columnChoices, int leastDigitsWide, int spacing)
    : columnChoices_(std::move(columnChoices)),
      leastDigitsWide_(leastDigitsWide),
      grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(spacing);
    grid_->setSizeConstraint(QLayout::SetNoConstraint);
}

void ReflowGrid::setWidgets(const QList<QWidget*>& widgets, bool lastFillsRow) {
    setVisible(!widgets.isEmpty());
    if (widgets == widgets_) {
        return;
    }
    for (QWidget* widget : std::exchange(widgets_, widgets)) {
        grid_->removeWidget(widget);
        widget->setVisible(widgets.contains(widget));
    }
    lastFillsRow_ = lastFillsRow;
    columns_ = 0;
    arrange();
    for (QWidget* widget : widgets) {
        widget->show();
    }
}

void ReflowGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ReflowGrid::arrange() {
    const int fitting = width() / (leastDigitsWide_ * fontMetrics().horizontalAdvance(u'0'));
    const int count = static_cast<int>(widgets_.size());
    const auto rowsWith = [count](int columns) { return (count + columns - 1) / columns; };
    const auto widest = std::ranges::find_if(columnChoices_, [&](int choice) { return choice <= fitting; });
    int columns = widest == columnChoices_.end() ? columnChoices_.back() : *widest;
    for (const int choice : columnChoices_) {
        // Fewer columns are better if they need no more rows.
        if (choice < columns && rowsWith(choice) == rowsWith(columns)) {
            columns = choice;
        }
    }
    if (std::exchange(columns_, columns) == columns) {
        return;
    }
    for (int index = 0; index < columnChoices_.front(); ++index) {
        grid_->setColumnStretch(index, index < columns ? 1 : 0);
    }
    for (int index = 0; index < count; ++index) {
        const int place = index % columns;
        widgets_[index]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        grid_->removeWidget(widgets_[index]);
        grid_->addWidget(widgets_[index], index / columns, place, 1,
                         lastFillsRow_ && index == count - 1 ? columns - place : 1);
    }
}

} // namespace ks
