#include "app/window/rerun_dock.h"
#include "models/rerun/model/sample.h"
#include "tests/support/reruns.h"
#include "tests/support/test_class.h"
#include "tests/support/transcripts.h"
#include "tests/support/window/window_driver.h"
#include "views/common/notice.h"
#include "views/rerun/rerun_panel.h"
#include "views/turns/transcript_view.h"
#include "views/turns/turn_chart.h"
#include "views/turns/turns_page.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>

using namespace ks;
using namespace ks::test;

class EditsTest : public QObject {
    Q_OBJECT

    Folder folder_;
    std::unique_ptr<WindowDriver> user_;

    CodeView* diff() const { return user_->find<CodeView>("diffView"); }
    TurnChart* chart() const { return user_->find<TurnChart>(); }
    int turn() const { return user_->find<TurnsPage>()->turn(); }
    QString label(const char* name) const { return user_->find<QLabel>(name)->text(); }
    QString sides() const {
        return QString::fromStdString(diff()->pane(kLeft).text + '|' + diff()->pane(kRight).text);
    }
    void clickTab(const char* bar, int index) const {
        auto* tabs = user_->find<QTabBar>(bar);
        user_->click(tabs, tabs->tabRect(index).center());
    }
    void clickTurn(int index) const { user_->click(chart(), chart()->plot().pointOf(index).toPoint()); }
    void openTurns(const QByteArray& log) {
        user_->open(folder_.write(QString("logs/") + QTest::currentTestFunction(), log));
        user_->press(Qt::Key_2, Qt::ControlModifier);
    }

private Q_SLOTS:
    void init() {
        user_ = std::make_unique<WindowDriver>();
        user_->window().resize(1280, 800);
    }
    void cleanup() { user_.reset(); }

    void anEpisodeOpensAtItsLargestGainWhichIsThatOfTheDiff() {
        openTurns(episode("a", {"2", "1", "compile", "5", "5.1"}));
        QCOMPARE(turn(), 3);
        QCOMPARE(sides(), "x = 1|x = 4");
        QCOMPARE(label("turnRemark"), "2.50× faster than turn 1");
        user_->choose("against", "Turn 2");
        QCOMPARE(sides(), "x = 2|x = 4");
        QCOMPARE(label("turnRemark"), "5.00× faster than turn 2");
        user_->choose("against", "Previous");
        QCOMPARE(label("turnRemark"), "");
    }

    void theChartChoosesTurnsZoomsAndShowsATreeAndAnyMetric() {
        QStringList programs{"0 - 1", "1 0 4", "2 0 failed", "3 1 5"};
        while (programs.size() < 30) {
            programs << QString("%1 2 2").arg(programs.size());
        }
        user_->open(writeCheckpoint(folder_, "tree", programs));
        user_->press(Qt::Key_2, Qt::ControlModifier);
        const TurnSeries& series = chart()->series();
        QVERIFY(series.isTree && series[1].leadsToBest && series[3].leadsToBest && !series[2].leadsToBest);
        QVERIFY(chart()->plot().pointOf(2).y() > chart()->plot().pointOf(0).y());
        clickTurn(2);
        QCOMPARE(sides(), "x = 0|x = 2");
        QCOMPARE(label("turnRemark"), "failed");
        chart()->setFocus();
        user_->press(Qt::Key_Plus);
        QVERIFY(!chart()->plot().shows(29));
        user_->press(Qt::Key_End);
        QVERIFY(turn() == 29 && chart()->plot().shows(29) && !chart()->plot().shows(0));
        user_->choose("chartedMetric", "size");
        QCOMPARE(chart()->series()[29].value, 30);
    }

    void theEditsPageAndTheOverviewOpenAnEditsDiff() {
        user_->open(
            folder_.write("logs/two", episode("a", {"4", "1"}) + episode("b", {"1", "1.5", "compile", "6"})));
        auto* best = user_->find<QTreeView>("editTable");
        Q_EMIT best->activated(best->model()->index(1, 0));
        user_->settle();
        QCOMPARE(label("turnRemark"), "50% faster than turn 1");
        user_->choose("against", "Nothing");
        user_->press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(label("editsHeadline"), "Of 3 edits, 2 gained and 1 lost.");
        VERIFY_CONTAINS(label("previewTitle"), "4.00× faster than turn 2");
        user_->choose("editOrder", "Largest losses");
        user_->click(user_->find<QPushButton>("openInTurns"));
        QCOMPARE(label("turnRemark"), "4.00× slower than turn 1");
        QVERIFY(diff()->isVisible());
    }

    void aLongLineWrapsAtThePanesEdgeFromTheStart() {
        user_->open(kSamplePaths.front());
        const auto& episodes = user_->document().run()->episodes;
        const Episode* transpose = *std::ranges::find(episodes, "level1/3_transpose",
                                                      [](const Episode* each) { return each->task->text(); });
        user_->clickRow(user_->document().model()->indexOf(static_cast<Row>(transpose->index), 1));
        const auto picture = [&] {
            QTest::qWait(50);
            return diff()->grab().toImage();
        };
        const QImage first = picture();
        user_->window().resize(1100, 800);
        QVERIFY(picture() != first);
        user_->window().resize(1280, 800);
        QTRY_VERIFY(picture() == first);
    }

    void whiteSpaceAndCommentsCanBeIgnored() {
        openTurns(episode("a", {"1", "2"},
                          R"('codes': ['a=1\nb = 2\nc = 3', '# why\na = 1\n\nb = 2  # two\nc = 4'])"));
        QList<int> changed;
        for (const char* action : {"ignoreComments", "ignoreSpace", "ignoreComments", "ignoreSpace"}) {
            user_->find<QAction>(action)->trigger();
            user_->settle();
            changed << diff()->comparison()->diff.changedLines[kRight];
        }
        QCOMPARE(changed, (QList{3, 1, 3, 5}));
    }

    void aTurnListsItsFilesAndShowsAnEditAloneWhereTheTextIsUnknown() {
        openTurns(writeFile("/w/k.py", "a\n") + writeFile("/w/b.txt", "1\n") + bash("x") +
                  editFile("/w/k.py", "a", "b\nc") + editFile("/w/old.h", "p", "q"));
        const auto* files = user_->find<QTabBar>("changedFiles");
        QCOMPARE((QStringList{files->tabText(0), files->tabText(1), files->tabText(2)}),
                 (QStringList{"k.py  +2 −1", "old.h  text unknown", ""}));
        QCOMPARE(sides(), "a\n|b\nc");
        clickTab("changedFiles", 1);
        QCOMPARE(sides(), "|@@\n-p\n+q");
        VERIFY_CONTAINS(user_->find<Notice>("diffNote")->message(), "edit alone");
    }

    void theTranscriptAndTheTurnFollowEachOther() {
        QByteArray log;
        for (int number = 0; number < 300; ++number) {
            log += writeFile("/k.py", QString::number(number)) +
                   bash("x", QString("line\n").repeated(20) + QString("<%1>\n").arg(number) +
                                 QString("end\n").repeated(9));
        }
        openTurns(log);
        clickTab("detailTabs", 1);
        auto* transcript = user_->find<TranscriptView>();
        const auto lineInFocus = [&] {
            return transcript->comparison()
                ->listings[kRight]
                ->lines[static_cast<std::size_t>(transcript->lineInFocus())];
        };
        QVERIFY(lineInFocus().find("Turn 300 ") != std::string::npos);
        chart()->setFocus();
        user_->press(Qt::Key_Home);
        QVERIFY(lineInFocus().find("Turn 1 ") != std::string::npos);
        QVERIFY(transcript->pane(kRight).text.find("<5>") == std::string::npos);
        user_->press(Qt::Key_F, Qt::ControlModifier);
        user_->type("<5>");
        QTRY_COMPARE(turn(), 5);
        user_->press(Qt::Key_Escape);
        QScrollBar* bar = transcript->findChild<QAbstractScrollArea*>("rightEditor")->verticalScrollBar();
        user_->waitUntil([&] {
            bar->setValue(bar->maximum());
            return turn() == 299;
        });
    }

    void findCoversAllOfALongTranscript() {
        const QList<int> turnsWithIt{3, 400, 401, 440, 700};
        QByteArray log;
        for (int number = 0; number < 800; ++number) {
            log += writeFile("/k.py", QString::number(number)) +
                   bash("x", turnsWithIt.contains(number) ? "a Needle" : "hay");
        }
        openTurns(log);
        clickTab("detailTabs", 1);
        user_->press(Qt::Key_F, Qt::ControlModifier);
        user_->type("needle");
        const auto* editor = user_->find<TranscriptView>()->findChild<QWidget*>("rightEditor");
        for (const int expected : turnsWithIt) {
            QTRY_COMPARE(turn(), expected);
            QTRY_COMPARE(editor->inputMethodQuery(Qt::ImCurrentSelection).toString(), "Needle");
            user_->press(Qt::Key_Return);
        }
        QTRY_COMPARE(turn(), 3);
        for (const int expected : {700, 440, 401, 400}) {
            user_->press(Qt::Key_Return, Qt::ShiftModifier);
            QTRY_COMPARE(turn(), expected);
        }
        user_->type("s");
        QTRY_COMPARE(user_->find<TranscriptView>()->findChild<QLabel*>("findCount")->text(), "not found");
    }

    void theUserNamesAnAgentsKernelAndPatterns() {
        openTurns(writeFile("/solution.py", "s") + writeFile("/k.py", "a") + bash("x", "took 4 ms") +
                  writeFile("/k.py", "b") + bash("x", "took 1 ms"));
        user_->click(user_->find<QPushButton>("nameKernel"));
        QCOMPARE(user_->find<QComboBox>("kernelFile")->currentText(), "/solution.py");
        user_->find<QComboBox>("kernelFile")->setCurrentText("k.py");
        user_->click(user_->find<QPushButton>("chooseReference"));
        user_->pickPath(folder_.write("tasks/level1/19_ReLU.py", "the reference"));
        auto* patterns = user_->find<QPlainTextEdit>("resultPatterns");
        patterns->setPlainText("(");
        user_->find<QDialog>()->accept();
        VERIFY_CONTAINS(user_->find<QDialog>()->findChild<Notice*>()->message(), "cannot be used");
        patterns->setPlainText("(?<correct>took) (?<kernel_time>.* ms)");
        user_->find<QDialog>()->accept();
        user_->settle();
        const QString path = user_->document().path();
        user_->press(Qt::Key_W, Qt::ControlModifier);
        user_->open(path);
        user_->press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(label("turnTitle"), "level1/19_ReLU");
        QCOMPARE(label("turnRemark"), "4.00× faster than turn 1");
        user_->choose("against", "Reference");
        QCOMPARE(sides(), "the reference|b");
    }

    void theDiffKeepsTwentyRowsWhileAReRunRunsAndTheChartGetsItsResult() {
        const ScriptedMachine machine;
        user_->find<RerunQueue>()->setSettings({.target = machine.target()});
        openTurns(episodeWithCode("a", "reference", {"1", "held"}));
        clickTurn(1);
        user_->click(user_->find<QPushButton>("rerunTurn"));
        user_->click(user_->find<QPushButton>("agreeToExecute"));
        user_->waitUntil([&] { return !machine.journal().isEmpty(); });
        const auto* editor = diff()->findChild<QAbstractScrollArea*>("rightEditor");
        QCOMPARE(user_->window().height(), 800);
        QVERIFY2(editor->verticalScrollBar()->pageStep() >= 20,
                 qPrintable(QString::number(editor->verticalScrollBar()->pageStep())));
        QVERIFY(user_->find<RerunDock>()->height() < 3 * editor->fontMetrics().height());
        machine.letHeldGo();
        user_->waitUntil([&] { return isKnown(chart()->series()[1].measured); });
        QVERIFY(user_->find<RerunPanel>()->isExpanded() && user_->find<RerunDock>()->height() > 200);
    }

    void reRunsGiveAnAgentsVersionsTheirSpeed() {
        const ScriptedMachine machine;
        user_->find<RerunQueue>()->setSettings({.target = machine.target()});
        folder_.write("tasks/reRunsGiveAnAgentsVersionsTheirSpeed.py", "reference");
        user_->press(Qt::Key_T, Qt::ControlModifier);
        user_->pickPath(folder_.path("tasks"));
        openTurns(writeFile("/k.py", "2") + bash("x") + writeFile("/k.py", "6"));
        for (const int index : {0, 1}) {
            clickTurn(index);
            user_->press(Qt::Key_R, Qt::ControlModifier);
            if (index == 0) {
                user_->click(user_->find<QPushButton>("agreeToExecute"));
            }
            user_->waitUntil([&] { return isKnown(chart()->series()[index].value); });
        }
        QCOMPARE(label("turnRemark"), "3.00× faster than turn 1");
        QCOMPARE(user_->document().run()->logged->episodes[0]->stage, Stage::NotEvaluated);
    }
};

KS_TEST(EditsTest)

#include "edits_test.moc"
