#include "models/rerun/model/sample.h"
#include "tests/support/test_class.h"
#include "tests/support/window/window_driver.h"
#include "views/code/code_view.h"
#include "views/common/notice.h"
#include "views/common/path_list.h"
#include "views/common/tile_view.h"

#include <QApplication>
#include <QDirIterator>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>
#include <QTextDocumentFragment>

using namespace ks;
using namespace ks::test;

namespace {

QStringList contentsOf(const QString& folder) {
    QStringList entries;
    for (QDirIterator each(folder, QDir::AllEntries | QDir::Hidden, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QFileInfo file = each.nextFileInfo();
        if (file.fileName() != u"..") {
            entries << file.filePath() + file.lastModified().toString(Qt::ISODateWithMs) +
                           QString::number(file.size());
        }
    }
    entries.sort();
    return entries;
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

    Folder folder_;

    QString writeLog() const {
        return folder_.write("logs/run.jsonl", episode("level1/1_Add", {"compile", "2"}) +
                                                   episode("level1/2_Mul", {"runtime", "runtime"}) +
                                                   "{damaged\n" + episode("level1/3_Div", {"0.5", "3", "1"}));
    }

private Q_SLOTS:
    void opensFiltersSelectsAndDiffs() {
        const QString log = writeLog();
        const QStringList before = contentsOf(folder_.path("logs"));
        WindowDriver user;
        user.press(Qt::Key_O, Qt::ControlModifier);
        user.pickPath(log);
        QCOMPARE(user.tree()->model()->rowCount(), 3);
        QCOMPARE(user.find<TileView>("correctTile")->tile().value, "67%");

        user.filter("stage:correct add");
        QCOMPARE(user.find<QLabel>("statusCounts")->text(), "3 episodes, 1 shown");
        QCOMPARE(user.find<TileView>("correctTile")->tile().value, "100%");

        user.clickRow(user.tree()->model()->index(0, 0));
        const auto* diff = user.find<CodeView>("diffView");
        QVERIFY(diff->isVisible());
        QCOMPARE(diff->pane(kLeft).text, "x = 1");
        QCOMPARE(diff->pane(kRight).text, "x = 2");
        QCOMPARE(diff->pane(kRight).marks, (std::vector{Range{4, 5}}));
        QCOMPARE(contentsOf(folder_.path("logs")), before);
    }

    void theWelcomePageOffersTheSampleAndRecentRuns() {
        WindowDriver user;
        user.click(user.find<QPushButton>("openSampleButton"));
        QCOMPARE(user.document().title(), "sample-cuda.jsonl");
        VERIFY_CONTAINS(user.find<Notice>("originNotice")->message(), "model-written");
        user.open(writeLog());
        for (int tab = 0; tab < 4; ++tab) {
            user.press(Qt::Key_W, Qt::ControlModifier);
        }
        QVERIFY(user.window().currentPage() == nullptr);

        auto* recent = user.find<PathList>();
        QCOMPARE(recent->count(), 1);
        user.click(recent->viewport(), recent->visualItemRect(recent->item(0)).center());
        QCOMPARE(user.document().path(), writeLog());
        QCOMPARE(Settings().recentRuns(), QStringList{writeLog()});
    }

    void theSampleBringsItsRerunsAndLeavesTheStoreAlone() {
        WindowDriver user;
        const auto tasksOf = [&](const char* path, const QString& filter) {
            user.open(path);
            user.filter(filter);
            QStringList names;
            const FilteredRun shown = user.document().filteredRun();
            for (const Episode* episode : shown.episodes) {
                names << episode->task->name;
            }
            return names.join(u' ');
        };
        QCOMPARE(tasksOf(kSamplePaths[0], "rerun:qualified"), "2_matmul_relu");
        QCOMPARE(tasksOf(kSamplePaths[0], "rerun:refuted level:2"), "1_residual_rms_norm");
        QCOMPARE(tasksOf(kSamplePaths[0], "flag:below_floor"), "6_leaky_relu");
        QCOMPARE(tasksOf(kSamplePaths[2], "rerun:confirmed speedup>2"), "5_row_logsumexp");
        QVERIFY(!QFile::exists(storePath()));
    }

    void droppedFilesOpenInATabEach() {
        WindowDriver user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeLog()),
                      QUrl::fromLocalFile(folder_.write("a&b.jsonl", episode("a", {"1"}))),
                      QUrl::fromLocalFile(writeLog())});
        const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
        QDragEnterEvent enter({9, 9}, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({9, 9}, actions, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(&user.window(), &enter);
        QApplication::sendEvent(&user.window(), &drop);
        user.settle();
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QCOMPARE(user.find<QTabBar>("documentTabs")->count(), 2);
        QCOMPARE(user.find<QTabBar>("documentTabs")->tabText(1), "a&&b.jsonl");
    }

    void aFolderOfRunsOpensAsATable() {
        folder_.write("many/a.jsonl", episode("a", {"1"}));
        const QString second = folder_.write("many/b.jsonl", episode("b", {"1"}));
        WindowDriver user;
        user.press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        user.pickPath(folder_.path("many"));
        QCOMPARE(user.tree()->model()->rowCount(), 2);
        user.clickRow(user.tree()->model()->index(1, 0));
        user.press(Qt::Key_Return);
        QCOMPARE(user.document().run()->info.path, second);
    }

    void badInputIsExplained() {
        WindowDriver user;
        user.open(folder_.write("empty.jsonl", ""));
        QVERIFY(user.find<Notice>("failure")->isVisible());
        VERIFY_CONTAINS(user.find<Notice>("failure")->message(), "is empty");
        for (QAction* action :
             qobject_cast<RunPage*>(user.window().currentPage())->findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty() && action->objectName() != u"chooseBaseline") {
                action->trigger();
            }
        }
        user.open(writeLog());
        user.click(user.find<QAbstractButton>("statusWarnings"));
        const auto* warnings = user.find<QTreeView>("warnings");
        QVERIFY(warnings->isVisible());
        QCOMPARE(warnings->model()->index(0, 2).data().toString(), "3");
    }

    void loadingCanBeCancelledAndItsTabClosed() {
        const QString log = folder_.write("long.jsonl", episode("a", {"1"}).repeated(50'000));
        WindowDriver user;
        user.window().opener().open({log});
        user.awaitPage();
        auto* cancel = user.find<QPushButton>("cancelLoad");
        QVERIFY(cancel->isVisible());
        cancel->click();
        user.settle();
        VERIFY_CONTAINS(user.find<Notice>("loadNotice")->message(), "cancelled");
        QVERIFY(!cancel->isVisible());
        user.find<QAction>("reload")->trigger();
        user.find<QAction>("closeTab")->trigger();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(user.window().findChild<RunPage*>() == nullptr);
    }

    void theFilterCompletesAndExplains() {
        WindowDriver user;
        user.open(writeLog());
        user.press(Qt::Key_L, Qt::ControlModifier);
        user.type("sta");
        user.press(Qt::Key_Tab);
        user.type("run");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QCOMPARE(user.find<QLineEdit>("filter")->text(), "stage:runtime_error");
        user.press(Qt::Key_Return);
        QCOMPARE(*user.document().shownRows(), Rows{1});

        user.filter("colour:red");
        VERIFY_CONTAINS(user.find<QLabel>("filterError")->text(), "Known keys");
        user.press(Qt::Key_Escape);
        QCOMPARE(user.document().shownRows()->size(), 3U);
    }

    void columnsSortAndHideAndTheSelectionStays() {
        WindowDriver user;
        user.open(writeLog());
        QHeaderView* header = user.tree()->header();
        const auto firstName = [&] { return user.tree()->model()->index(0, 0).data().toString(); };
        user.clickRow(user.document().model()->indexOf(2, 0));
        for (const char* expected : {"1_Add", "3_Div", "3_Div"}) {
            user.click(header->viewport(), {20, 5});
            QCOMPARE(firstName(), expected);
        }
        QVERIFY(!header->isSortIndicatorShown());
        user.press(Qt::Key_F5);
        QCOMPARE(user.tree()->currentIndex(), user.document().model()->indexOf(2, 0));

        Q_EMIT header->customContextMenuRequested({});
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        menu->actions().first()->trigger();
        menu->close();
        user.filter("add");
        QVERIFY(user.tree()->isColumnHidden(1));
    }

    void baselineAndLevelArePickedInTheWindow() {
        folder_.write("kb/eval_results.json", json("{'1': {'compiled': true, 'correctness': true, 'runtime': "
                                                   "2, 'metadata': {'hardware': 'A100'}}}"));
        folder_.write("kb/times.json", json("{'level1': {'1_a.py': {'mean': 8, 'hardware': 'A100'}}, "
                                            "'level2': {'1_b.py': {'mean': 1}}}"));
        WindowDriver user;
        user.open(folder_.path("kb"));
        const auto geomean = [&] { return user.find<TileView>("geomeanTile")->tile(); };
        const auto doubt = [&] { return user.find<Notice>("baselineNotice")->message(); };
        VERIFY_CONTAINS(user.document().overview()->gap, "A baseline file");
        user.choose("baseline", "kb/times.json");
        VERIFY_CONTAINS(doubt(), "which level");
        user.choose("level", "2");
        QCOMPARE(geomean().value, "0.50×");
        QCOMPARE(doubt(), "");

        user.open(
            folder_.write("other.json", json("{'level2': {'1_b.py': {'mean': 40, 'hardware': 'L4'}}}")));
        QCOMPARE(user.find<QTabBar>("documentTabs")->count(), 1);
        QCOMPARE(geomean().value, "20.0×");
        VERIFY_CONTAINS(doubt(), "hardware differs");
    }

    void markupFromALogShowsAsTyped() {
        const QString name = "<img src=x><b>%1 &amp; vector<float>";
        WindowDriver user;
        user.open(folder_.write("markup.jsonl", episode(name.toUtf8(), {"2", "<i>odd"})));
        const QModelIndex row = user.tree()->model()->index(0, 0);
        user.clickRow(row);
        user.press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(row.data().toString(), name);
        QCOMPARE(QTextDocumentFragment::fromHtml(row.data(Qt::ToolTipRole).toString()).toPlainText(), name);
        QCOMPARE(user.find<QLabel>("turnTitle")->text(), name);
        QString sentences;
        for (const QLabel* label : user.window().findChildren<QLabel*>()) {
            if (label->objectName() == u"conclusion") {
                sentences += QTextDocumentFragment::fromHtml(label->text()).toPlainText();
            } else {
                QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable(label->text()));
            }
        }
        VERIFY_CONTAINS(sentences, "<i>odd");
        for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
            QVERIFY2(!widget->toolTip().contains("<img"), qPrintable(widget->toolTip()));
        }
    }

    void theThemeIsStoredWithAVersion() {
        WindowDriver user;
        user.open(kSynthetic);
        user.find<QAction>("darkTheme")->trigger();
        QVERIFY(user.window().grab().toImage().pixelColor(600, 3).lightness() < 60);
        const QSettings stored(QSettings::IniFormat, QSettings::UserScope, "kernelscope", "kernelscope");
        QCOMPARE(stored.value("theme"), "dark");
        QCOMPARE(stored.value("version").toInt(), 1);
    }
};

KS_TEST(MainWindowTest)

#include "main_window_test.moc"
