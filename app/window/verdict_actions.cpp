#include "app/window/verdict_actions.h"

#include "models/core/translate.h"
#include "models/documents/verdict_book.h"
#include "models/documents/workspace.h"
#include "models/rerun/store/verdict_file.h"
#include "views/common/dialogs.h"
#include "views/common/widgets.h"
#include "views/export/exporter.h"

#include <QDir>

namespace ks {

QList<QAction*> makeVerdictActions(QWidget* window, Workspace* workspace, Exporter* exporter) {
    VerdictBook* book = workspace->verdictBook();
    QObject::connect(book, &VerdictBook::changeFailed, window, [window](const QString& message) {
        showError(window, Text::tr("Verdicts Not Stored"), message);
    });
    QObject::connect(book, &VerdictBook::imported, window, [window, exporter](const QStringList& report) {
        constexpr qsizetype kMostLines = 12;
        if (report.size() == 1) {
            exporter->report(report.first());
        } else {
            showError(window, Text::tr("Verdicts That Disagree"),
                      report.mid(0, kMostLines).join(u'\n') + (report.size() > kMostLines ? "\n…" : ""));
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
