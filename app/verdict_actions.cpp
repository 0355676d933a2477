#include "app/verdict_actions.h"

#include "models/base/translate.h"
#include "models/documents/verdict_book.h"
#include "models/documents/workspace.h"
#include "models/store/verdict_file.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"
#include "views/export/exporter.h"

#include <QDir>
#include <QGuiApplication>

namespace ks {

QList<QAction*> makeVerdictActions(QWidget* window, Workspace* workspace, Exporter* exporter) {
    VerdictBook* book = workspace->verdictBook();
    QObject::connect(book, &VerdictBook::changeFailed, window, [window](const QString& message) {
        showError(window, Text::tr("Verdicts Not Stored"), message);
    });
    QObject::connect(book, &VerdictBook::imported, exporter,
                     [exporter](int taken, int offered) { exporter->report(importReport(taken, offered)); });
    // A script or another window may have marked kernels meanwhile.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, book,
                     [book](Qt::ApplicationState state) {
                         if (state == Qt::ApplicationActive) {
                             book->refresh();
                         }
                     });
    const auto load = [window, book] {
        askForPath(window, PathKind::File, Text::tr("Import Verdicts"), QDir::homePath(),
                   [book](const QString& path) { book->importFile(path); });
    };
    const auto save = [exporter] {
        exporter->save("verdicts", "json", [](const std::stop_token&, const Exporter::Progress&) {
            return verdictsAsJson(storedVerdicts());
        });
    };
    return {makeAction(window, "importVerdicts", Text::tr("&Import Verdicts…"), {}, load),
            makeAction(window, "exportVerdicts", Text::tr("Export &Verdicts…"), {}, save)};
}

} // namespace ks
