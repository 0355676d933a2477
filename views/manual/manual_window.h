#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace ks {

class ManualPage;

/// The manual, beside the main window so that a reader can follow it there.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens the one of `parent` at a page such as "glossary.md".
    static void showPage(QWidget* parent, const QString& page);

private:
    explicit ManualWindow(QWidget* parent);
    void listPages();
    void followSource(const QUrl& source);
    void search();
    void findNext();

    QLineEdit* search_;
    QListWidget* pages_;
    ManualPage* page_;
};

} // namespace ks
