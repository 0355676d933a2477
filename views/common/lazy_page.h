#pragma once

#include "views/common/widgets.h"

#include <QBoxLayout>

namespace ks {

/// Makes its content when first shown. Under a style sheet, each new parent restyles every widget
/// below it, so pages built in advance would hold up the one that the user asked for.
class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<QWidget*()> make) : make_(std::move(make)) { column(this); }

protected:
    void showEvent(QShowEvent* event) override {
        QWidget::showEvent(event);
        if (make_) {
            QWidget* content = std::exchange(make_, nullptr)();
            layout()->addWidget(content);
            setFocusProxy(content);
            content->show();
        }
    }

private:
    std::function<QWidget*()> make_;
};

} // namespace ks
