#pragma once

#include "tests/support/window/window_driver.h"
#include "views/code/code_view.h"
#include "views/findings/findings_page.h"

#include <QLabel>

namespace ks::test {

inline QString selectedText(const CodeView* view) {
    return view->findChild<QWidget*>("rightEditor")->inputMethodQuery(Qt::ImCurrentSelection).toString();
}

/// What a user sees of the Errors, the Review or the Search page.
class FindingsOnShow {
public:
    FindingsOnShow(WindowDriver& user, const char* name) : page_(user.find<FindingsPage>(name)) {}

    bool isVisible() const { return page_->isVisible(); }
    QTreeView* list() const { return page_->findChild<QTreeView*>("findings"); }
    QString label(const char* name) const { return page_->findChild<QLabel*>(name)->text(); }
    QWidget* button(const char* name) const { return page_->findChild<QWidget*>(name); }
    QString previewedLine() const { return selectedText(page_->previewedText()); }

    QStringList column(int section, const QModelIndex& parent = {}) const {
        QStringList texts;
        for (int row = 0; row < list()->model()->rowCount(parent); ++row) {
            texts << list()->model()->index(row, section, parent).data().toString();
        }
        return texts;
    }

private:
    FindingsPage* page_;
};

} // namespace ks::test
