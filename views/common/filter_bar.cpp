#include "views/common/filter_bar.h"

#include "models/core/strings.h"
#include "models/table/filter.h"
#include "views/common/icons.h"
#include "views/common/progress_row.h"
#include "views/common/widgets.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace ks {

FilterBar::FilterBar(Document* document, const QString& placeholder)
    : document_(document),
      edit_(new QLineEdit(document->filter())),
      line_(row(nullptr, {}, 4)),
      error_(plainLabel({}, "error")),
      candidates_(new QStringListModel(this)),
      completer_(new QCompleter(candidates_, this)) {
    edit_->setObjectName("filter");
    edit_->setAccessibleName(tr("Filter"));
    edit_->setPlaceholderText(placeholder);
    edit_->addAction(themedIcon("filter"), QLineEdit::LeadingPosition);
    QAction* clear = makeAction(
        this, "clearFilter", tr("Clear the Filter"), {},
        [this] {
            edit_->clear();
            apply();
        },
        "close");
    edit_->addAction(clear, QLineEdit::TrailingPosition);
    clear->setVisible(!edit_->text().isEmpty());
    edit_->installEventFilter(this);
    setFocusProxy(edit_);
    error_->setObjectName("filterError");
    error_->setWordWrap(true);
    error_->setMinimumWidth(1);

    QBoxLayout* layout = column(this, {8, 8, 8, 4}, 4);
    line_->addWidget(edit_, 1);
    layout->addLayout(line_);
    layout->addWidget(error_);
    auto* progress = new ProgressRow;
    progress->setObjectName("filterProgress");
    progress->setActivity(tr("Searching…"));
    layout->addWidget(progress);
    connect(document, &Document::filterProgressed, progress, [document, progress] {
        const double share = document->shareFiltered();
        progress->showProgress(isKnown(share), std::fmax(share, 0), true);
    });
    connect(progress, &ProgressRow::cancelled, document, [document] {
        document->setFilter(document->shownFilter() != document->filter() ? document->shownFilter()
                                                                          : QString());
    });

    completer_->setWidget(edit_);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(12);
    completer_->popup()->installEventFilter(this);
    completer_->popup()->setObjectName("completions");
    completer_->popup()->setItemDelegate(new QStyledItemDelegate(completer_->popup()));
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            &FilterBar::insertCompletion);

    // Half a word would otherwise empty the tree and drop the selection at each keystroke.
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(250);
    connect(&typingPause_, &QTimer::timeout, this, &FilterBar::apply);
    connect(edit_, &QLineEdit::textEdited, this, [this] {
        typingPause_.start();
        requestCompletions();
    });
    connect(edit_, &QLineEdit::textChanged, clear,
            [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    connect(document, &Document::filterChanged, this, &FilterBar::followDocument);
    connect(document, &Document::rowsChanged, this, [this] {
        edit_->setToolTip(toolTipOf(
            tr("All terms must hold. \"-\" negates, quotes hold spaces, commas list alternatives, and a "
               "bare word matches the name. Ctrl+Space completes.\n\nKeys: %1")
                .arg(filterKeys(*document_->shownTable()).join(", "))));
    });
    followDocument();
}

void FilterBar::addButton(QWidget* button) {
    line_->addWidget(button);
}

void FilterBar::setPlaceholder(const QString& text) {
    edit_->setPlaceholderText(text);
}

void FilterBar::startEditing() {
    edit_->setFocus(Qt::ShortcutFocusReason);
    edit_->selectAll();
}

void FilterBar::apply() {
    typingPause_.stop();
    document_->setFilter(edit_->text());
    followDocument();
}

void FilterBar::followDocument() {
    if (edit_->text() != document_->filter()) {
        typingPause_.stop();
        edit_->setText(document_->filter());
    }
    // While completions are on offer, the term is unfinished rather than wrong.
    const QString error = completer_->popup()->isVisible() ? QString() : document_->filterError();
    error_->setText(error);
    error_->setVisible(!error.isEmpty());
    setStyleProperty(edit_, "invalid", !error.isEmpty());
}

void FilterBar::requestCompletions() {
    const TablePointer table = document_->shownTable();
    if (!table) {
        return;
    }
    completionJob_.start([this, table, query = edit_->text(),
                          cursor = edit_->cursorPosition()](const LatestJob::Context& context) {
        return [this, query, found = completeFilter(*table, query, cursor, context.stop)] {
            completions_ = found;
            candidates_->setStringList(found.candidates);
            if (found.candidates.isEmpty() || query != edit_->text()) {
                completer_->popup()->hide();
            } else {
                completer_->complete();
                // Enter takes what was typed, unless the user has picked a line.
                completer_->popup()->setCurrentIndex({});
            }
        };
    });
}

void FilterBar::insertCompletion(const QString& candidate) {
    completer_->popup()->hide();
    edit_->setSelection(static_cast<int>(completions_.start),
                        static_cast<int>(completions_.end - completions_.start));
    edit_->insert(candidate);
    if (!candidate.endsWith(u':')) {
        completionJob_.cancel();
    }
}

bool FilterBar::handleKey(const QKeyEvent& key) {
    QAbstractItemView* popup = completer_->popup();
    const bool offering = popup->isVisible();
    const bool enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (offering && (key.key() == Qt::Key_Tab || (enter && popup->currentIndex().isValid()))) {
        insertCompletion(completions_.candidates.value(std::max(0, popup->currentIndex().row())));
    } else if (enter || (!offering && key.key() == Qt::Key_Down)) {
        completionJob_.cancel();
        popup->hide();
        apply();
        if (document_->filterError().isEmpty()) {
            Q_EMIT finished();
        }
    } else if (key.key() == Qt::Key_Space && key.modifiers() == Qt::ControlModifier) {
        requestCompletions();
    } else if (!offering && key.key() == Qt::Key_Escape) {
        edit_->clear();
        apply();
    } else {
        return false;
    }
    return true;
}

bool FilterBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Hide && watched != edit_) {
        typingPause_.start();
    }
    return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event));
}

} // namespace ks
