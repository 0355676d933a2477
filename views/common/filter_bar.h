#pragma once

#include "models/documents/document.h"
#include "models/table/filter_completion.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QCompleter;
class QLabel;
class QLineEdit;
class QStringListModel;

namespace ks {

/// Edits a document's filter, with completion, and says what is wrong with one that does not parse.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar(Document* document, const QString& placeholder);

    void addButton(QWidget* button);
    void setPlaceholder(const QString& text);

    void startEditing();

Q_SIGNALS:
    /// The user is done here and wants to go on to the rows.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& key);
    void apply();
    void followDocument();
    void requestCompletions();
    void insertCompletion(const QString& candidate);

    Document* document_;
    QLineEdit* edit_;
    QBoxLayout* line_;
    QLabel* error_;
    QStringListModel* candidates_;
    QCompleter* completer_;
    Completions completions_;
    QTimer typingPause_;
    LatestJob completionJob_{this};
};

} // namespace ks
