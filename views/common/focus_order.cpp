#include "views/common/focus_order.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace ks {
namespace {

void addWidgetsOf(const QLayout& layout, QList<QWidget*>& widgets) {
    for (int index = 0; QLayoutItem* item = layout.itemAt(index); ++index) {
        if (item->widget() != nullptr) {
            widgets << item->widget();
        } else if (item->layout() != nullptr) {
            addWidgetsOf(*item->layout(), widgets);
        }
    }
}

QList<QWidget*> childrenInReadingOrder(const QWidget& parent) {
    QList<QWidget*> children;
    // Within a row the tops differ, so places alone do not tell. A main window's layout has no order.
    if (parent.layout() != nullptr && !parent.isWindow()) {
        addWidgetsOf(*parent.layout(), children);
    } else {
        children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        std::ranges::stable_sort(children, {},
                                 [](const QWidget* each) { return std::pair(each->y(), each->x()); });
    }
    children.removeIf([](const QWidget* each) { return each->isWindow() || !each->isVisible(); });
    return children;
}

/// The focused widget counts even if Tab does not stop there, since the way goes on from it.
void addStops(const QWidget& parent, const QWidget* focused, QList<QWidget*>& stops) {
    for (QWidget* child : childrenInReadingOrder(parent)) {
        const bool takesTab = child->isEnabled() && (child->focusPolicy() & Qt::TabFocus) != 0;
        if (child == focused || (takesTab && child->focusProxy() == nullptr)) {
            stops << child;
        }
        addStops(*child, focused, stops);
    }
}

} // namespace

bool moveFocus(QWidget* window, bool forwards) {
    QList<QWidget*> stops;
    addStops(*window, window->focusWidget(), stops);
    if (!forwards) {
        std::ranges::reverse(stops);
    }
    if (!stops.isEmpty()) {
        stops.value(stops.indexOf(window->focusWidget()) + 1, stops.first())
            ->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
    return !stops.isEmpty();
}

} // namespace ks
