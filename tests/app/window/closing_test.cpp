// Most of what can go wrong here shows only under the sanitizers.

#include "models/documents/batch_job.h"
#include "models/documents/rerun_queue.h"
#include "models/documents/run_search.h"
#include "models/rerun/store/rerun_store.h"
#include "tests/support/benchmarks.h"
#include "tests/support/reruns.h"
#include "tests/support/test_class.h"
#include "tests/support/window/window_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>

using namespace ks;
using namespace ks::test;

class ClosingTest : public QObject {
    Q_OBJECT

    Folder folder_;
    QString log_;
    std::unique_ptr<ScriptedMachine> machine_;
    std::unique_ptr<WindowDriver> user_;

    /// No event is handled on the way, so the work that was under way cannot have delivered.
    void closeNow() {
        QFETCH_GLOBAL(bool, closesWindow);
        const QPointer tab = user_->find<Tabs>()->current();
        if (closesWindow) {
            user_->window().close();
            user_.reset();
        } else {
            user_->find<QAction>("closeTab")->trigger();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        QVERIFY(tab.isNull());
        QApplication::processEvents();
    }

    void expectTheWindowToWorkOn() {
        if (user_) {
            user_->open(kSynthetic);
            QCOMPARE(user_->document().run()->episodes.size(), 12U);
        }
    }

    void openHeldKernel() {
        user_->open(folder_.write("held.jsonl", episodeWithCode("a", "ref", {"held"})));
        user_->press(Qt::Key_2, Qt::ControlModifier);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("closesWindow");
        QTest::newRow("tab") << false;
        QTest::newRow("window") << true;
    }

    void initTestCase() {
        log_ = folder_.write("long.jsonl", episode("a", {"compile", "2"}).repeated(6'000));
    }

    void init() {
        QFile::remove(storePath());
        machine_ = std::make_unique<ScriptedMachine>();
        user_ = std::make_unique<WindowDriver>();
        user_->find<RerunQueue>()->setSettings({.target = machine_->target(1)});
    }

    void cleanup() { user_.reset(); }

    void beforeItIsKnownWhatAPathHolds() {
        QVERIFY(user_->window().opener().open({log_})->page() == nullptr);
        closeNow();
        expectTheWindowToWorkOn();
    }

    void duringALoad() {
        user_->window().opener().open({log_});
        user_->awaitPage();
        QCOMPARE(user_->document().state(), RunDocument::State::Loading);
        closeNow();
        expectTheWindowToWorkOn();
    }

    void whileTheTextIsExamined() {
        user_->window().opener().open({log_});
        user_->awaitPage();
        QEventLoop loop;
        connect(user_->document().annotator(), &RunAnnotator::studyChanged, &loop, [&] {
            if (user_->document().annotator()->isStudying()) {
                loop.quit();
            }
        });
        loop.exec();
        closeNow();
        expectTheWindowToWorkOn();
    }

    void duringTheLoadOfAComparisonOrABenchmarkLog() {
        user_->open(writeHistory(folder_));
        user_->find<QAction>("reload")->trigger();
        user_->window().opener().compare({log_}, {log_});
        user_->awaitPage();
        QVERIFY(user_->window().currentPage()->isOpening());
        closeNow();
        if (user_) {
            closeNow();
        }
        expectTheWindowToWorkOn();
    }

    void duringASearch() {
        user_->open(log_);
        user_->press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        auto* text = user_->find<QLineEdit>("searchText");
        text->setText("x = ");
        QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, {});
        QApplication::sendEvent(text, &enter);
        user_->document().setFilter("code:re:y+");
        QCOMPARE(user_->find<RunSearch>()->state(), RunSearch::State::Searching);
        closeNow();
        expectTheWindowToWorkOn();
    }

    void duringAnExport() {
        const Folder out;
        user_->open(log_);
        user_->press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        auto* dialog = user_->find<QFileDialog>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(out.path("report.html"));
        static_cast<QDialog*>(dialog)->accept();
        QVERIFY(user_->find<QPushButton>("cancelExport")->isVisible());
        closeNow();
        expectTheWindowToWorkOn();
        // It outlives its tab. With the window it is cancelled, and leaves no part of a file.
        const QStringList left = QDir(out.path()).entryList(QDir::Files | QDir::Hidden);
        if (user_ || !left.isEmpty()) {
            QCOMPARE(left, QStringList{"report.html"});
            QVERIFY(readTextFile(out.path("report.html")).ends_with("</html>\n"));
        }
    }

    void duringTheExportOfATrainingSet() {
        const Folder out;
        user_->open(log_);
        user_->press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        user_->choose("datasetFormat", "JSON");
        user_->find<QLineEdit>("datasetFolder")->setText(out.path("set"));
        user_->find<QPushButton>("startExport")->click();
        closeNow();
        expectTheWindowToWorkOn();
        LatestJob::waitForAll();
        // Its records are duplicates, so it could not have succeeded either.
        QCOMPARE(QDir(out.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList());
    }

    void duringAReRun() {
        openHeldKernel();
        user_->press(Qt::Key_R, Qt::ControlModifier);
        user_->click(user_->find<QPushButton>("agreeToExecute"));
        machine_->awaitStarts(1);
        closeNow();
        machine_->letHeldGo();
        if (user_) {
            user_->waitUntil([] { return storedResult("ref", "held") != nullptr; });
        } else {
            QVERIFY(!storedResult("ref", "held"));
        }
    }

    void duringAnAudit() {
        openHeldKernel();
        user_->press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        user_->click(user_->find<QPushButton>("executeBatch"));
        machine_->awaitStarts(1);
        closeNow();
        machine_->letHeldGo();
        if (user_) {
            user_->waitUntil([this] { return !user_->find<BatchJob>()->isBusy(); });
        }
        QCOMPARE(storedResult("ref", "held") != nullptr, user_ != nullptr);
    }
};

KS_TEST(ClosingTest)

#include "closing_test.moc"
