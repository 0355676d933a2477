#include "tests/support/window/tour.h"

#include "models/documents/rerun_queue.h"
#include "models/rerun/batch/audit_import.h"
#include "models/rerun/model/sample.h"
#include "tests/support/benchmarks.h"
#include "tests/support/reruns.h"
#include "tests/support/sweeps.h"
#include "tests/support/transcripts.h"
#include "views/charts/chart_widget.h"
#include "views/manual/manual_window.h"
#include "views/turns/detail_tabs.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace ks::test {
namespace {

struct Tour {
    WindowDriver& user;
    const Folder& folder;
    const Visit& visit;

    void trigger(const char* action) const {
        user.find<QAction>(action)->trigger();
        user.settle();
    }

    void pages(const QString& name, const char* holder = "pages") const {
        auto* pages = user.find<QTabWidget>(holder);
        for (int index = 0; index < pages->count(); ++index) {
            if (pages->isTabVisible(index)) {
                pages->setCurrentIndex(index);
                user.settle();
                if (auto* search = pages->currentWidget()->findChild<QLineEdit*>("searchText")) {
                    search->setText("x");
                    QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, {});
                    QApplication::sendEvent(search, &enter);
                    user.settle();
                }
                visit(name + u' ' + QString::number(index), user.window());
            }
        }
    }

    void tab(const QString& path, const LoadOptions& options = {}) const {
        user.open(folder.path(path), options);
        pages(path);
        trigger("closeTab");
    }

    void dialog(const char* action) const {
        trigger(action);
        visitDialog(action);
    }

    void agent(const QString& path) const {
        user.open(folder.path(path));
        pages(path);
        trigger("showTurns");
        user.find<QTabBar>("detailTabs")->setCurrentIndex(1);
        user.settle();
        visit("transcript", user.window());
        user.find<DetailTabs>()->showTab(DetailTabs::Profile);
        user.settle();
        visit("profile", user.window());
        user.click(user.find<QPushButton>("nameKernel"));
        visitDialog("nameKernel");
        trigger("closeTab");
    }

    void visitDialog(const char* action) const {
        auto* open = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        open = open != nullptr ? open : user.window().findChild<ManualWindow*>();
        if (open == nullptr) {
            throw Error(QString("no dialog for ") + action);
        }
        visit(action, *open);
        open->reject();
        user.settle();
    }

    void sweep() const {
        user.open(folder.path("sweep"));
        pages("sweep");
        dialog("editGroupLabels");
        user.find<ChartWidget>("scatterChart")->findChild<QAction*>("exportFigure")->trigger();
        user.settle();
        visitDialog("exportFigure");
        trigger("closeTab");
    }

    void comparison(const QString& a, const QString& b) const {
        user.window().opener().compare({folder.path(a)}, {folder.path(b)});
        user.settle();
        pages(a + " against " + b);
        trigger("closeTab");
    }
};

} // namespace

void writeTourLogs(const Folder& folder) {
    folder.write("steps.jsonl", episode("level1/1_a", {"compile", "2"}, "'step':1,'mode':'train'") +
                                    "{damaged\n" +
                                    episode("level1/2_b", {"odd", "0.5"}, "'step':2,'mode':'train'") +
                                    failing("level1/3_c", {"no kernel image is available", ""}));
    folder.write(
        "kb/eval_results.json",
        json("{'1': {'compiled': true, 'correctness': true, 'runtime': 2, 'metadata': {'hardware': 'A100'}},"
             " '2': {'compiled': true, 'correctness': true, 'runtime': 'fast'}}"));
    folder.write("times.json", json("{'level1': {'1_a.py': {'mean': 8, 'hardware': 'L4'}}}"));
    folder.write("liger.csv",
                 ligerFile({{}, {.x = "2048"}, {.provider = "torch", .value = 2}}) + "cut,short\n");
    folder.write("slower.csv", ligerFile({{.value = 3}, {.x = "2048"}, {.provider = "torch", .value = 2}}));
    folder.write("agent.jsonl", writeFile("/1.py", "1") + bash("1") + editFile("/1.py", "1", "2") +
                                    editFile("/2.py", "3", "4"));
    writeSweep(folder);
    folder.append("sweep/lr1e-4/seed0/episodes.jsonl", episode("level1/1_a", {"2"}, "'step':1"));
    writeCheckpoint(folder, "tree", {"1 - 1", "2 1 3", "3 1 timeout"});
    folder.write("precision.json", precisionFile({}));
    folder.write("unknown.jsonl", json("{'name': 'a', 'ok': true, 'gain': 2, 'source': 'x = 1'}\n"));
    folder.write(
        "folders",
        (writeHistory(folder) + u'\n' + writeAutotuning(folder) + u'\n' + writeTraining(folder)).toUtf8());
    for (const char* sample : kSamplePaths) {
        QFile::copy(sample, folder.path(QFileInfo(sample).fileName()));
    }
    importAudit(":/sample/sample-audit.jsonl");
}

void takeTour(WindowDriver& user, const Folder& folder, const Visit& visit) {
    const Tour tour{user, folder, visit};
    const ScriptedMachine machine;
    user.find<RerunQueue>()->setSettings({.target = machine.target()});
    visit("welcome", user.window());

    const QStringList folders = QString::fromStdString(readTextFile(folder.path("folders"))).split(u'\n');
    tour.tab("steps.jsonl");
    tour.tab("kb", {folder.path("times.json"), 1});
    for (const QString& log : QStringList{"tree", "liger.csv", "precision.json"} + folders) {
        tour.tab(log);
    }
    tour.agent("agent.jsonl");
    tour.sweep();
    tour.comparison("sample-cuda.jsonl", "sample-triton.jsonl");
    tour.comparison("liger.csv", "slower.csv");

    user.open(folder.path("sample-triton.jsonl"));
    tour.pages("sample");
    for (const char* action : {"showSettings", "showShortcuts", "showManual", "compareWith", "exportDataset",
                               "editMapping", "rerunTargets", "auditRun", "editRules", "measureBaseline"}) {
        tour.dialog(action);
    }
    user.filter("rerun:qualified matmul");
    tour.trigger("showTurns");
    // The episode opens at the turn that counts, and the qualified one follows it.
    tour.trigger("nextTurn");
    tour.trigger("showReruns");
    user.waitUntil([&] { return !user.find<RerunQueue>()->isProbing(); });
    if (!user.find<QTabWidget>("rerunPages")->isVisible()) {
        tour.trigger("expandReruns");
    }
    tour.pages("re-run", "rerunPages");
}

} // namespace ks::test
