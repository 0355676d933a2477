#include "app/window/settings.h"
#include "models/documents/batch_job.h"
#include "models/documents/comparison_document.h"
#include "models/documents/rerun_queue.h"
#include "models/rerun/batch/audit_log.h"
#include "models/rerun/store/target_file.h"
#include "tests/support/reruns.h"
#include "tests/support/test_class.h"
#include "tests/support/window/window_driver.h"
#include "views/common/notice.h"
#include "views/compare/compare_page.h"
#include "views/dashboard/dashboard_view.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QTextDocumentFragment>

using namespace ks;
using namespace ks::test;

class BatchBarTest : public QObject {
    Q_OBJECT

    Folder folder_;
    std::unique_ptr<ScriptedMachine> machine_;
    std::unique_ptr<WindowDriver> user_;

    BatchJob& job() { return *user_->find<BatchJob>(); }
    Dashboard shownResult() {
        const auto dashboard = user_->find<DashboardView>("rerunResult")->dashboard();
        return dashboard ? *dashboard : Dashboard();
    }
    void click(const char* name) { user_->click(user_->find<QPushButton>(name)); }
    bool offers(const char* name) { return user_->find<QPushButton>(name)->isVisible(); }
    void fill(const char* name, const QString& text) {
        auto* field = user_->find<QLineEdit>(name);
        field->selectAll();
        QTest::keyClicks(field, text);
    }
    void trigger(const char* name) {
        user_->find<QAction>(name)->trigger();
        user_->settle();
    }
    void awaitEnd() {
        user_->waitUntil([this] { return !job().isBusy(); });
    }

    void open(const QByteArray& log, const LoadOptions& options = {}) {
        user_->open(folder_.write(QString(QTest::currentTestFunction()) + "/run.jsonl", log), options);
    }

    void auditAllTurns() {
        user_->press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        user_->find<QRadioButton>("auditAllTurns")->click();
        click("executeBatch");
    }

private Q_SLOTS:
    void init() {
        QFile::remove(storePath());
        machine_ = std::make_unique<ScriptedMachine>();
        user_ = std::make_unique<WindowDriver>();
        user_->find<RerunQueue>()->setSettings({.target = machine_->target(1)});
    }
    void cleanup() { user_.reset(); }

    void anAuditOfWhatIsOnShowOpensAsAComparisonAndExports() {
        open(episodeWithCode("wanted_a", "ref", {"1.5", "9"}) +
             episodeWithCode("wanted_b", "ref", {"false"}) + episodeWithCode("other", "ref", {"7"}));
        user_->filter("wanted");
        user_->press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClick(user_->find<QDialog>(), Qt::Key_Return);
        user_->settle();
        QCOMPARE(job().state(), BatchJob::State::None);
        user_->press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        click("executeBatch");
        awaitEnd();
        QCOMPARE(machine_->journal(), (QStringList{"cuda:0 1.5", "cuda:0 false"}));
        QCOMPARE(job().end().summary, "2 of 2 turns measured: 1 confirmed, 1 refuted.");

        const auto* page = qobject_cast<ComparePage*>(user_->window().currentPage());
        QVERIFY(page != nullptr);
        const AnnotatedRunPointer logged = page->document()->side(kLeft)->run();
        const AnnotatedRunPointer measured = page->document()->side(kRight)->run();
        QCOMPARE(outline(*logged), (QStringList{"wanted_a#0:correct", "wanted_b#0:correct"}));
        QCOMPARE(outline(*measured), (QStringList{"wanted_a#0:correct", "wanted_b#0:wrong_output"}));
        QCOMPARE(logged->episodes[0]->turn(0).speedup(), 3);
        // By the clock of the log, which includes the launch.
        QCOMPARE(measured->episodes[0]->turn(0).speedup(), 1.575);
        QCOMPARE(Settings().recentRuns().size(), 1);

        click("exportAuditButton");
        user_->pickPath(folder_.path("measured.jsonl"));
        QVERIFY(QFile::remove(storePath()));
        trigger("importAudit");
        user_->pickPath(folder_.path("measured.jsonl"));
        QVERIFY(storedResult("ref", "false"));
    }

    void aPauseLetsRunningKernelsEndAndStartsNoOthers() {
        open(episodeWithCode("a", "ref", {"held", "2"}));
        auditAllTurns();
        machine_->awaitStarts(1);
        click("pauseBatchButton");
        user_->waitUntil([this] { return job().progress().text() == "0 of 2 · pausing · 1 building"; });
        machine_->letHeldGo();
        user_->waitUntil([this] { return job().progress().text() == "1 of 2 · paused"; });
        QCOMPARE(machine_->journal().size(), 1);
        QVERIFY(!offers("pauseBatchButton"));
        click("resumeBatchButton");
        awaitEnd();
        QVERIFY(job().end().isComplete);
    }

    void aCancelledAuditKeepsItsResultsAndResumes() {
        open(episodeWithCode("a", "ref", {"false", "held"}));
        auditAllTurns();
        machine_->awaitStarts(2);
        user_->waitUntil([this] { return job().progress().done == 1; });
        user_->filter("rerun:refuted");
        QCOMPARE(user_->document().filteredRun().episodes.size(), 1U);
        click("cancelBatchButton");
        awaitEnd();
        VERIFY_CONTAINS(job().end().summary, "Cancelled. 1 of 2 turns measured");
        QVERIFY(offers("compareAuditButton") && !offers("cancelBatchButton"));

        // It needs neither the tab nor its filter.
        user_->press(Qt::Key_W, Qt::ControlModifier);
        machine_->letHeldGo();
        click("resumeBatchButton");
        awaitEnd();
        QCOMPARE(machine_->journal(), (QStringList{"cuda:0 false", "cuda:0 held", "cuda:0 held"}));
    }

    void thePanelShowsAResultThatAnAuditOrAnImportBrings() {
        open(episodeWithCode("a", "ref", {"false"}));
        const auto showTurn = [this] {
            user_->press(Qt::Key_2, Qt::ControlModifier);
            user_->press(Qt::Key_F10);
            QVERIFY(shownResult().conclusions.empty());
        };
        showTurn();
        // The held kernel keeps the comparison from opening, which would make the panel look again anyway.
        const AnnotatedRunPointer run = folder_.load(episodeWithCode("twin", "ref", {"false", "held"}));
        job().start(
            {run, AuditPlan::turnsOf(run, run->episodes, false), {}, {.target = machine_->target(1)}});
        user_->waitUntil([this] { return !shownResult().conclusions.empty(); });
        VERIFY_CONTAINS(shownResult().conclusions.front().sentence(), "Refuted");
        click("cancelBatchButton");
        awaitEnd();
        const QString log = folder_.write("brought.jsonl", auditLog(*job().end().audit));

        cleanup();
        init();
        open(episodeWithCode("a", "ref", {"false"}));
        showTurn();
        trigger("importAudit");
        user_->pickPath(log);
        user_->waitUntil([this] { return !shownResult().conclusions.empty(); });
        VERIFY_CONTAINS(shownResult().conclusions.front().sentence(), "Refuted");
    }

    void aStoppedAuditResumesWithTheMendedSettings() {
        auto* queue = user_->find<RerunQueue>();
        queue->setSettings({.target = machine_->target(1), .device = "cuda:7"});
        open(episodeWithCode("a", "ref", {"2", "3"}));
        auditAllTurns();
        awaitEnd();
        VERIFY_CONTAINS(user_->find<Notice>("batchProblems")->message(), "no cuda:7");
        queue->setSettings({.target = machine_->target(1), .device = "cuda:1"});
        click("resumeBatchButton");
        awaitEnd();
        QCOMPARE(machine_->journal(), (QStringList{"cuda:1 2", "cuda:1 3"}));
    }

    void aMeasuredBaselineFillsTheRunOnShow() {
        open(json("{'2': [{'sample_id': 0, 'compiled': true, 'correctness': true, 'runtime': 2, 'metadata': "
                  "{}}]}"),
             {.level = 1});
        folder_.write("tasks/level1/2_Sound.py", "1");
        folder_.write("tasks/level1/3_Bad.py", "broken");
        folder_.write("tasks/level2/1_Other.py", "2");
        trigger("measureBaseline");
        fill("baselineTasks", folder_.path("tasks"));
        fill("baselineOutput", folder_.path("times.json"));
        click("executeBatch");
        awaitEnd();
        QCOMPARE(user_->find<Notice>("batchProblems")->message(), "level1/3_Bad: It is broken.");
        QCOMPARE(machine_->journal().size(), 2);
        click("useBaselineButton");
        QCOMPARE(user_->document().run()->episodes.at(0)->turn(0).speedup(), 2);
        QCOMPARE(Settings().recentBaselines(), QStringList{folder_.path("times.json")});
    }

    void aTargetIsTestedSavedAndChosen() {
        user_->press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        click("addTarget");
        fill("targetName", "box");
        click("saveTargets");
        QCOMPARE(user_->find<QLabel>("targetProblems")->text(), "The target box has no host.");
        user_->choose("targetKind", "This machine");
        fill("targetRunner", "/no/runner");
        click("testTarget");
        VERIFY_CONTAINS(user_->find<QLabel>("targetProblems")->text(), "Cannot start /no/runner");
        fill("targetRunner", machine_->target().runner.c_str());
        click("testTarget");
        const QString facts = QTextDocumentFragment::fromHtml(user_->find<QLabel>("targetFacts")->text())
                                  .toPlainText()
                                  .simplified();
        for (const char* fact : {"GPU Other card (cuda:1), driver 1.2", "PyTorch 9.9", "Runner 0.0.7"}) {
            VERIFY_CONTAINS(facts, fact);
        }
        click("saveTargets");
        QCOMPARE(savedTargets().size(), 2U);
        QCOMPARE(Settings().rerun().target.runner, machine_->target().runner);
    }
};

KS_TEST(BatchBarTest)

#include "batch_bar_test.moc"
