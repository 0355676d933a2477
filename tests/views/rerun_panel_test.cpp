#include "app/window/settings.h"
#include "models/documents/rerun_queue.h"
#include "models/runs/model/annotations.h"
#include "tests/support/reruns.h"
#include "tests/support/test_class.h"
#include "tests/support/window/window_driver.h"
#include "views/code/assembly_view.h"
#include "views/code/code_view.h"
#include "views/code/draft_view.h"
#include "views/common/notice.h"
#include "views/dashboard/dashboard_view.h"
#include "views/turns/detail_tabs.h"
#include "views/turns/turns_page.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

using namespace ks;
using namespace ks::test;

class RerunPanelTest : public QObject {
    Q_OBJECT

    Folder folder_;
    std::unique_ptr<WindowDriver> user_;

    RerunQueue& queue() { return *user_->find<RerunQueue>(); }
    QString obstacle() { return user_->find<Notice>("rerunObstacle")->message(); }
    QString headline() {
        return user_->find<DashboardView>("rerunResult")->dashboard()->conclusions.at(0).sentence();
    }
    void rerun() { user_->press(Qt::Key_R, Qt::ControlModifier); }
    void agree() { user_->click(user_->find<QPushButton>("agreeToExecute")); }

    QString treeCell() {
        const TreeModel& model = *user_->document().model();
        int section = 0;
        while (model.columnAt(section).key != "rerun") {
            ++section;
        }
        return user_->tree()->isColumnHidden(section) ? "hidden" : model.cellAt(model.index(0, section)).text;
    }

    void waitForJobs() {
        user_->waitUntil([this] { return std::ranges::all_of(queue().jobs(), &RerunJob::isDone); });
    }

    void openPanelOn(const QByteArray& log) {
        user_->open(folder_.write(QString(QTest::currentTestFunction()) + ".jsonl", log));
        user_->press(Qt::Key_2, Qt::ControlModifier);
        user_->press(Qt::Key_F10);
        user_->find<QAction>("expandReruns")->trigger();
        user_->waitUntil([this] { return queue().machine().has_value(); });
    }

private Q_SLOTS:
    void initTestCase() { qputenv("CUDA_VISIBLE_DEVICES", ""); }
    void init() { user_ = std::make_unique<WindowDriver>(); }
    void cleanup() { user_.reset(); }

    void aGiantLineStaysOutOfTheEditorButNotOutOfTheKernel() {
        const std::string giant = "w = " + std::string(1'000'000, '1');
        DraftView draft;
        draft.setCode(giant);
        QTest::keyClick(draft.focusProxy(), 'x');
        QVERIFY(draft.code() == giant);
        QVERIFY(draft.focusProxy()
                    ->inputMethodQuery(Qt::ImSurroundingText)
                    .toString()
                    .contains("too long to edit"));
        draft.setCode("a");
        QTest::keyClick(draft.focusProxy(), 'x');
        QCOMPARE(draft.code(), "xa");
    }

    void aProvisionalResultIsMarkedAndNotStored() {
        const ScriptedMachine machine;
        queue().setSettings({.target = machine.target()});
        openPanelOn(episodeWithCode("a", "provisional", {"held early"}));
        rerun();
        agree();
        user_->waitUntil([this] { return queue().jobs().at(0)->provisional != nullptr; });
        QVERIFY(user_->find<DashboardView>("rerunResult")->isVisible());
        VERIFY_CONTAINS(headline(), "Provisional: Confirmed on Card. Right, and 7.35× faster");
        QVERIFY(!storedResult("provisional", "held early"));
        machine.letHeldGo();
        waitForJobs();
        QVERIFY(headline().startsWith("Confirmed"));
        QCOMPARE(storedResult("provisional", "held early")->speedup.value, 1.0);
    }

    void bothTurnsOfADiffAreProfiledAndTheProfilesOutlastARestart() {
        const ScriptedMachine machine;
        queue().setSettings({.target = machine.target()});
        openPanelOn(episodeWithCode("a", "profiled", {"a\nb\n2", "a\nc\n4"}));
        const auto showProfile = [this] {
            Q_EMIT user_->find<TurnsPage>()->turnChosen(1);
            user_->find<DetailTabs>()->showTab(DetailTabs::Profile);
            user_->settle();
        };
        showProfile();
        VERIFY_CONTAINS(user_->find<Notice>("noProfile")->message(), "no profile");
        user_->click(user_->find<QPushButton>("measureProfile"));
        QVERIFY(machine.journal().isEmpty());
        agree();
        waitForJobs();
        QCOMPARE(machine.journal().size(), 2);

        user_->restart();
        showProfile();
        const Dashboard& shown = *user_->find<DashboardView>("profileFigures")->dashboard();
        QCOMPARE(shown.conclusions.at(0).sentence(), "Turn 2 is 2.00× faster than Turn 1. Its longest launch "
                                                     "now loads up to 16 bytes at a time, from 4.");
        VERIFY_CONTAINS(shown.gap, "They are refused.");
        user_->find<QTabBar>("profilePages")->setCurrentIndex(1);
        auto* assembly = user_->find<AssemblyView>();
        QCOMPARE(assembly->markedLines(), std::vector{1});
        auto* source = assembly->findChild<QSplitter*>()->widget(0);
        source->setFocus();
        user_->press(Qt::Key_Right);
        QCOMPARE(assembly->markedLines(), (std::vector{0, 2}));
    }

    void foldedItIsOnlyAsHighAsItsMessage() {
        user_->window().resize(1280, 800);
        openPanelOn(episode("a", {"2"}));
        user_->find<QAction>("expandReruns")->trigger();
        user_->settle();
        VERIFY_CONTAINS(obstacle(), "any GPU that ssh reaches");
        QVERIFY(user_->find<QWidget>("rerunDock")->height() < 130);
    }

    void aFileWithNoLogIsReadAnewAndShowsItsWorkloads() {
        folder_.write(
            "task/definition.json",
            json("{'axes': {'n': {'type': 'var'}}, 'inputs': {'x': {'shape': ['n'], 'dtype': 'float32'}}, "
                 "'outputs': {'y': {'shape': ['n'], 'dtype': 'float32'}}, 'reference': 'def run(x): return x "
                 "* 2'}"));
        folder_.write("task/workload.jsonl", json("{'axes': {'n': 8}}\n{'axes': {'n': 64}}\n"));
        const QString kernel = folder_.write("mine.py", "def run(x): return x + x[:8].repeat(len(x) // 8)");
        RerunSettings settings = queue().settings();
        settings.device = kCpuDevice;
        settings.isInBatch = true;
        queue().setSettings(settings);
        user_->press(Qt::Key_R, Qt::ControlModifier | Qt::AltModifier);
        user_->find<QLineEdit>("taskPath")->setText(folder_.path("task"));
        user_->find<QLineEdit>("kernelPath")->setText(kernel);
        user_->find<QDialog>()->accept();
        user_->settle();
        agree();
        waitForJobs();
        VERIFY_CONTAINS(headline(), "Refuted on the CPU. At n=64:");
        VERIFY_CONTAINS(
            user_->find<DashboardView>("rerunWorkloads")->dashboard()->conclusions.at(0).sentence(),
            "2 workloads, 2 re-run. It fails at 1");

        folder_.write("mine.py", "def run(x): return x + x");
        rerun();
        waitForJobs();
        VERIFY_CONTAINS(headline(), "Right at all 2 workloads");
    }

    void aFalseWinIsRefutedAndStaysSoAfterARestart() {
        // Confined code can write nowhere else that outlasts its job.
        const QString witness = qEnvironmentVariable("XDG_CACHE_HOME") + "/kernelscope/devices/executed";
        const QByteArray log = episodeWithCode(
            "a", reluTask(), {kernelOf("open('" + witness.toStdString() + "', 'w'); return x * 2")});
        openPanelOn(log);
        VERIFY_CONTAINS(obstacle(), "choose the CPU");
        QVERIFY(user_->find<QPushButton>("addSshTarget")->isVisible());
        QVERIFY(!user_->find<QPushButton>("rerunButton")->isEnabled());
        QCOMPARE(treeCell(), "hidden");
        user_->choose("rerunDevice", "CPU");
        QCOMPARE(obstacle(), "");

        rerun();
        QVERIFY(queue().jobs().empty());
        user_->find<QDialog>()->reject();
        user_->settle();
        rerun();
        QVERIFY(queue().jobs().empty() && !QFile::exists(witness));
        agree();
        waitForJobs();
        VERIFY_CONTAINS(headline(), "Refuted on the CPU.");
        QCOMPARE(treeCell(), "refuted");
        QCOMPARE(Settings().rerun().device, kCpuDevice);

        QVERIFY(QFile::remove(witness));
        user_.reset();
        init();
        openPanelOn(log);
        QCOMPARE(treeCell(), "refuted");
        VERIFY_CONTAINS(headline(), "Refuted on the CPU.");
        QVERIFY(!QFile::exists(witness));
    }

    void anErrorLeadsToItsLineAndAnEditedCopyRuns() {
        const std::string logged = kernelOf("return x.relu() *");
        openPanelOn(episodeWithCode("a", reluTask(), {logged, "other"}));
        user_->choose("rerunDevice", "CPU");
        rerun();
        agree();
        waitForJobs();
        auto* draft = user_->find<DraftView>();
        QVERIFY(draft->isVisible());
        QCOMPARE(draft->currentLine(), 4);
        QCOMPARE(treeCell(), "inconclusive");

        draft->setFocus();
        user_->press(Qt::Key_End);
        user_->type(" 2");
        user_->press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(draft->code(), "other");
        user_->press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(draft->code(), logged + " 2");

        rerun();
        QCOMPARE(queue().jobs().size(), 2U);
        waitForJobs();
        VERIFY_CONTAINS(headline(), "Confirmed on the CPU");
        QCOMPARE(treeCell(), "inconclusive");
        user_->find<QTabWidget>("rerunPages")->setCurrentIndex(3);
        user_->settle();
        const CodeComparison& changes = *user_->find<CodeView>("rerunChanges")->comparison();
        QCOMPARE(changes.listings[kLeft]->text, logged + "\n");
        QCOMPARE(changes.listings[kRight]->text, logged + " 2\n");
        user_->click(user_->find<QPushButton>("revertEdits"));
        QCOMPARE(draft->code(), logged);
    }

    void attemptsKeepTheirCodeAndResultsAndOutliveTheWindow() {
        const ScriptedMachine machine;
        queue().setSettings({.target = machine.target()});
        const QByteArray log = episodeWithCode("attempted", "ref", {"logged"});
        const auto draft = [this] { return user_->find<DraftView>(); };
        const auto write = [&](const QString& code) {
            user_->find<QTabWidget>("rerunPages")->setCurrentIndex(2);
            draft()->setFocus();
            user_->press(Qt::Key_A, Qt::ControlModifier);
            user_->type(code);
        };
        const auto result = [this] { return user_->find<DashboardView>("rerunResult")->dashboard(); };
        openPanelOn(log);
        write("torch");
        rerun();
        agree();
        waitForJobs();
        write("2.5");
        VERIFY_CONTAINS(result()->gap, "This attempt has not been re-run");
        rerun();
        waitForJobs();
        VERIFY_CONTAINS(headline(), "Confirmed");

        auto* list = user_->find<QListWidget>("rerunQueue");
        write("unfinished");
        list->setCurrentRow(1);
        QCOMPARE(draft()->code(), "torch");
        VERIFY_CONTAINS(headline(), "Qualified");
        user_->choose("attempt", "Attempt 3");
        write("unfinished too");
        const Folder output;
        user_->press(Qt::Key_S, Qt::ControlModifier);
        user_->pickPath(output.path("saved.py"));
        QCOMPARE(readTextFile(output.path("saved.py")), "unfinished too\n");

        user_.reset();
        init();
        openPanelOn(log);
        QCOMPARE(draft()->code(), "unfinished too");
        QCOMPARE(user_->find<QComboBox>("attempt")->count(), 5);
        user_->choose("attempt", "Attempt 2 · confirmed");
        QCOMPARE(draft()->code(), "2.5");
        VERIFY_CONTAINS(headline(), "Confirmed");
        user_->find<QTabWidget>("rerunPages")->setCurrentIndex(3);
        user_->choose("againstAttempt", "Attempt 1 · qualified");
        const CodeComparison& changes = *user_->find<CodeView>("rerunChanges")->comparison();
        QCOMPARE(changes.listings[kLeft]->text + changes.listings[kRight]->text, "torch\n2.5\n");
    }

    void theRunsRulesShowAndDecideWhatCounts() {
        const ScriptedMachine machine;
        queue().setSettings({.target = machine.target()});
        openPanelOn(episodeWithCode("a", "ref", {"torch"}));
        const auto rules = [this] { return user_->find<QLabel>("rerunRules")->text(); };
        const auto leftOut = [this] {
            return user_->document().run()->annotations.reruns.at(0).at(0).leavesOut;
        };
        VERIFY_CONTAINS(rules(), "The log's rules: tolerance 0.01");
        rerun();
        agree();
        waitForJobs();
        VERIFY_CONTAINS(headline(), "Qualified on Card.");
        QCOMPARE(treeCell(), "qualified 1.05×");
        QVERIFY(leftOut());

        const auto editRules = [this](const std::function<void()>& edit) {
            user_->find<QAction>("editRules")->trigger();
            user_->settle();
            edit();
            user_->find<QDialog>()->accept();
            user_->settle();
        };
        editRules([this] { user_->find<QCheckBox>("pytorch_does_the_work")->click(); });
        VERIFY_CONTAINS(rules(),
                        "Your rules: tolerance 0.01 · the task's precision · allows PyTorch's operators");
        QVERIFY(!leftOut());
        editRules([this] { user_->choose("tolerance", "1e-4"); });
        QCOMPARE(treeCell(), "qualified 1.05× (try)");
    }

    void outputIsLiveAndCancelEndsAHang() {
        openPanelOn(episodeWithCode("a", reluTask(), {kernelOf("print('<b>still here'); time.sleep(1000)")}));
        user_->choose("rerunDevice", "CPU");
        rerun();
        agree();
        const auto* output = user_->find<QPlainTextEdit>("rerunOutput");
        user_->waitUntil([output] { return output->toPlainText().contains("<b>still here"); });
        QVERIFY(output->isVisible());
        user_->click(user_->find<QPushButton>("cancelRerunButton"));
        waitForJobs();
        VERIFY_CONTAINS(user_->find<DashboardView>("rerunResult")->dashboard()->gap, "cancelled");
        QCOMPARE(treeCell(), "hidden");
    }

    void itSaysWhatIsMissingAndOffersTheRemedy() {
        openPanelOn(episodeWithCode("level1/7_relu", "", {kernelOf("return x")}));
        user_->choose("rerunDevice", "CPU");
        VERIFY_CONTAINS(obstacle(), "no reference for level1/7_relu");
        folder_.write("tasks/level1/7_relu.py", reluTask().c_str());
        user_->click(user_->find<Notice>("rerunObstacle")->findChild<QPushButton*>());
        user_->pickPath(folder_.path("tasks"));
        QCOMPARE(obstacle(), "");

        user_->press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        auto* python = user_->find<QLineEdit>("python");
        QTest::keyClicks(python, "/no/python");
        QTest::keyClick(python, Qt::Key_Return);
        user_->waitUntil([this] { return queue().machine().has_value(); });
        VERIFY_CONTAINS(obstacle(), "Cannot start /no/python");
        QCOMPARE(Settings().rerun().target.python, "/no/python");
    }

    void itFollowsTheKernelsOfAComparison() {
        user_->window().opener().compare({folder_.write("a.jsonl", episodeWithCode("t", "r", {"of A"}))},
                                         {folder_.write("b.jsonl", episodeWithCode("t", "r", {"of B"}))});
        user_->settle();
        user_->press(Qt::Key_F10);
        user_->press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(user_->find<DraftView>()->code(), "of B");
        user_->press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(user_->find<DraftView>()->code(), "");
    }
};

KS_TEST(RerunPanelTest)

#include "rerun_panel_test.moc"
