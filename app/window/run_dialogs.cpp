// The part of the main window that opens the dialogs for mappings and training sets.

#include "app/window/main_window.h"
#include "models/documents/run_document.h"
#include "views/common/dialogs.h"
#include "views/dataset/dataset_dialog.h"
#include "views/mapping/mapping_dialog.h"
#include "views/run/run_page.h"

#include <QTabWidget>

namespace ks {

std::vector<RunDocument*> MainWindow::runsInTabs() const {
    std::vector<RunDocument*> runs;
    for (int index = 0; index < tabs_->count(); ++index) {
        if (const auto* page = qobject_cast<const RunPage*>(tabs_->widget(index))) {
            runs.push_back(page->document());
        }
    }
    return runs;
}

void MainWindow::editMapping(RunPage* page) {
    RunDocument* document = page->document();
    if (findChild<MappingDialog*>() != nullptr) {
        return;
    }
    // A folder is mapped by its first file.
    const RunPointer run = document->run();
    const std::shared_ptr<const Source> first = run ? run->episodes.front()->record.source : nullptr;
    auto* dialog = new MappingDialog(first ? first->path() : document->path(),
                                     run ? run->info.mappingPath : QString(), this);
    connect(dialog, &MappingDialog::saved, document, [this, document](const QString& mappingFile) {
        for (RunDocument* other : runsInTabs()) {
            if (other != document && other->failure().needsMapping) {
                other->reload(other->options());
            }
        }
        LoadOptions options = document->options();
        options.mappingPath = mappingFile;
        document->reload(options);
    });
    dialog->open();
}

void MainWindow::exportDataset(RunPage* page) {
    std::vector<RunDocument*> runs = runsInTabs();
    std::erase_if(runs, [](const RunDocument* each) { return !each->run(); });
    auto* dialog = new DatasetDialog(runs, page->document(), &workspace_, this);
    for (const RunDocument* run : runs) {
        connect(run, &QObject::destroyed, dialog, &QDialog::reject);
    }
    connect(dialog, &DatasetDialog::duckDbRequested, this, [this, dialog] { chooseDuckDb(dialog); });
    dialog->open();
}

void MainWindow::chooseDuckDb(QWidget* parent) {
    askForPath(parent, PathKind::Program, tr("Choose the DuckDB Program"), settings_.duckDb(),
               [this](const QString& program) { settings_.setDuckDb(program); });
}

} // namespace ks
