#include "views/manual/manual_window.h"

#include "views/common/widgets.h"
#include "views/manual/manual_page.h"

#include <QBoxLayout>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QSplitter>

namespace ks {
namespace {

constexpr auto kManualRoot = "qrc:/manual/";

QString markdownAt(const QUrl& page) {
    QFile file(u':' + page.path());
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QUrl pageOf(const QListWidgetItem* item) {
    return item->data(Qt::UserRole).toUrl();
}

} // namespace

void ManualWindow::showPage(QWidget* parent, const QString& page) {
    auto* window = parent->findChild<ManualWindow*>();
    window = window != nullptr ? window : new ManualWindow(parent);
    window->show();
    window->search_->clear();
    window->page_->setSource(QUrl(kManualRoot + ("docs/" + page)));
    window->activateWindow();
}

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), pages_(new QListWidget), page_(new ManualPage) {
    constexpr int kListDigits = 28;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    search_->setObjectName("manualSearch");
    search_->setAccessibleName(tr("Search the manual"));
    search_->setPlaceholderText(search_->accessibleName());
    pages_->setObjectName("manualPages");
    pages_->setAccessibleName(tr("Pages"));
    pages_->setFrameShape(QFrame::NoFrame);
    page_->setAccessibleName(windowTitle());
    listPages();

    auto* side = new QWidget;
    QBoxLayout* top = row(nullptr, {8, 8, 8, 8});
    top->addWidget(search_);
    QBoxLayout* layout = column(side);
    layout->addLayout(top);
    layout->addWidget(pages_, 1);
    column(this)->addWidget(listBesidePages(side, page_, kListDigits));
    addAction(makeAction(this, "searchManual", search_->accessibleName(), QKeySequence::Find,
                         [this] { search_->setFocus(); }));

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            page_->setSource(pageOf(item));
            findNext();
        }
    });
    connect(page_, &QTextBrowser::sourceChanged, this, &ManualWindow::followSource);
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(search_, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    const int line = fontMetrics().height();
    resize(QSize(68 * line, 50 * line).boundedTo(screen()->availableSize() * 0.9));
}

/// Those of the README's table, in its order.
void ManualWindow::listPages() {
    static const QRegularExpression entry(R"(^\| \[(.+?)\]\((.+?)\))", QRegularExpression::MultilineOption);
    const QUrl root(kManualRoot);
    for (const QRegularExpressionMatch& match : entry.globalMatch(markdownAt(root.resolved({"README.md"})))) {
        (new QListWidgetItem(match.captured(1), pages_))
            ->setData(Qt::UserRole, root.resolved(match.captured(2)));
    }
}

void ManualWindow::followSource(const QUrl& source) {
    const QSignalBlocker quiet(pages_);
    for (int index = 0; index < pages_->count(); ++index) {
        if (pageOf(pages_->item(index)).fileName() == source.fileName()) {
            pages_->setCurrentRow(index);
        }
    }
}

/// Leaves the pages that have the text, and goes to its first place.
void ManualWindow::search() {
    QListWidgetItem* shown = nullptr;
    for (int index = 0; index < pages_->count(); ++index) {
        QListWidgetItem* item = pages_->item(index);
        item->setHidden(
            !markdownAt(pageOf(item)).simplified().contains(search_->text(), Qt::CaseInsensitive));
        shown = !item->isHidden() && (shown == nullptr || item == pages_->currentItem()) ? item : shown;
    }
    if (shown != nullptr) {
        pages_->setCurrentItem(shown);
        page_->moveCursor(QTextCursor::Start);
        findNext();
    }
}

void ManualWindow::findNext() {
    if (!search_->text().isEmpty() && !page_->find(search_->text())) {
        page_->moveCursor(QTextCursor::Start);
        page_->find(search_->text());
    }
}

} // namespace ks
