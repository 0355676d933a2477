#pragma once

#include <QAbstractItemView>
#include <QComboBox>
#include <QWheelEvent>

namespace ks {

/// For a form that scrolls: the wheel passes over it, and never changes it. Its entries widen only its list.
class SteadyComboBox : public QComboBox {
public:
    SteadyComboBox() {
        constexpr int kLeastCharacters = 12;
        constexpr int kMostRows = 20;
        setMaxVisibleItems(kMostRows);
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(kLeastCharacters);
    }

    void showPopup() override {
        constexpr int kRoomForBar = 24;
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + kRoomForBar);
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace ks
