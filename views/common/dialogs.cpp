#include "views/common/dialogs.h"

#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QFileDialog>
#include <QMessageBox>

namespace ks {

void askForPath(QWidget* parent, PathKind kind, const QString& title, const QString& start,
                const std::function<void(const QString&)>& onChosen) {
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    switch (kind) {
    case PathKind::Logs:
    case PathKind::File:
        dialog->setFileMode(kind == PathKind::Logs ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
        dialog->setNameFilters({Text::tr("Logs (*.jsonl *.json *.ndjson *.csv *.tsv *.parquet *.gz *.zst)"),
                                Text::tr("All files (*)")});
        break;
    case PathKind::Program: dialog->setFileMode(QFileDialog::ExistingFile); break;
    case PathKind::Folder:
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
        break;
    case PathKind::NewFile:
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(start).suffix());
        break;
    }
    dialog->setOption(QFileDialog::ReadOnly, kind != PathKind::NewFile);
    QObject::connect(dialog, &QFileDialog::accepted, parent, [dialog, onChosen] {
        for (const QString& path : dialog->selectedFiles()) {
            onChosen(path);
        }
    });
    dialog->open();
}

QString withHomeSpeltOut(const QString& path) {
    return path.startsWith(u"~/") ? QDir::homePath() + path.mid(1) : path;
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(withBidiShown(message));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace ks
