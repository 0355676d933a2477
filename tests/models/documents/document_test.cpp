#include "models/documents/run_document.h"
#include "models/documents/showing_pace.h"
#include "models/rerun/store/rerun_store.h"
#include "models/rerun/store/verdict_store.h"
#include "models/runs/readers/run_builder.h"
#include "models/runs/tables/run_table.h"
#include "tests/support/test_class.h"

#include <QAbstractItemModelTester>
#include <QSemaphore>
#include <QSignalSpy>

using namespace ks;
using namespace ks::test;

class DocumentTest : public QObject {
    Q_OBJECT

    Folder folder_;

    static int episodesInOverview(const RunDocument& document) {
        return document.overview()->tiles.front().value.toInt();
    }

private Q_SLOTS:
    void aMetricThatComesLateKeepsTheOrderAndTheSelection() {
        RunBuilder builder({}, {}, {});
        Document document;
        const QAbstractItemModelTester tester(document.model());
        const auto showMore = [&](const char* task) {
            builder.append({.drafts = {{.task = {.name = task}}}}, 1);
            document.setTable(makeRunTable(annotate(builder.finish())));
            return QTest::qWaitFor([&] { return document.isArranged(); });
        };
        QVERIFY(showMore("a"));
        document.setOrder({0, true});
        const QPersistentModelIndex selected = document.model()->indexOf(0, kNone);
        const int columns = document.model()->columnCount();
        builder.addMetric({"cost"});
        QVERIFY(showMore("b"));
        QCOMPARE(document.model()->columnCount(), columns + 1);
        QCOMPARE(selected.row(), 1);
        QCOMPARE(selected.data(), "a");
    }

    void cleanup() { LatestJob::waitForAll(); }

    void onlyTheNewestRequestDelivers() {
        QList<int> delivered;
        const auto work = [&](int number) {
            return [&, number](const LatestJob::Context&) { return [&, number] { delivered << number; }; };
        };
        LatestJob job;
        job.start(work(1));
        LatestJob::waitForAll();
        job.start(work(2));
        job.startWhenFree(work(3));
        job.startWhenFree(work(4));
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(delivered, (QList{2, 4}));
    }

    void destroyingAJobCancelsWithoutWaiting() {
        QSemaphore started;
        QSemaphore destroyed;
        bool sawStop = false;
        bool delivered = false;
        {
            LatestJob job;
            job.start([&](const LatestJob::Context& context) {
                started.release();
                destroyed.acquire();
                sawStop = context.stop.stop_requested();
                return [&] { delivered = true; };
            });
            started.acquire();
        }
        destroyed.release();
        LatestJob::waitForAll();
        QCoreApplication::processEvents();
        QVERIFY(sawStop && !delivered);
    }

    void aBadFilterLeavesTheLastGoodOne() {
        RunDocument document(kSynthetic, {});
        document.keepOverview();
        document.setFilter("level:2");
        QTRY_VERIFY(document.isSettled());
        QCOMPARE(episodesInOverview(document), 6);
        document.setFilter("colour:red");
        document.setOrder({0, true});
        QTRY_VERIFY(document.isSettled());
        VERIFY_CONTAINS(document.filterError(), "colour");
        QCOMPARE(document.shownRows()->size(), 6U);
    }

    void cancellingKeepsTheRowsReadSoFar() {
        const QString log = folder_.write(
            "big", episode("a", {"1"}, "'reasoning': ['" + QByteArray(10'000, 'r') + "']").repeated(500));
        RunDocument document(log, {});
        document.keepOverview();
        const auto cancelling =
            connect(&document, &RunDocument::stateChanged, &document, &RunDocument::cancelReading);
        QTRY_VERIFY(document.isSettled());
        QCOMPARE(document.state(), RunDocument::State::Cancelled);
        QVERIFY(document.run()->logged->isPartial);
        QVERIFY(episodesInOverview(document) > 0 && episodesInOverview(document) < 500);

        disconnect(cancelling);
        document.reload({});
        QTRY_VERIFY(document.isSettled());
        QCOMPARE(episodesInOverview(document), 500);
    }

    void verdictsCountAfterTheStudyIsCancelled() {
        const AnnotatedRunPointer run = folder_.load(
            json("{'task_id': 'a', 'turns': [{'stage': 'timed', 'speedup': 2}], 'codes': ['pass']}\n"));
        RunAnnotator annotator(nullptr);
        AnnotatedRunPointer shown;
        connect(&annotator, &RunAnnotator::tableMade, this, [&](const TablePointer& table) {
            shown = std::static_pointer_cast<const RunTable>(table)->run;
        });
        annotator.setNumbers(Numbers::Audited);
        annotator.setRun(run->logged, true);
        annotator.cancelStudy();
        QTRY_VERIFY(annotator.isSettled());
        QCOMPARE(shown->episodes.front()->turn(0).stage, Stage::Correct);

        annotator.setVerdicts(std::make_shared<const StoredVerdicts>(
            StoredVerdicts{{sourceHash("pass").toLatin1(), "a", Verdict{Verdict::Kind::False}}}));
        QTRY_VERIFY(annotator.isSettled());
        QVERIFY(!shown->annotations.findings);
        QCOMPARE(shown->episodes.front()->turn(0).stage, Stage::WrongOutput);
    }

    void theMoreEpisodesAreOnShowTheLongerTheNextWait() {
        using namespace std::chrono_literals;
        const auto start = ShowingPace::Clock::now();
        ShowingPace pace;
        QVERIFY(pace.admits(20, start));
        QVERIFY(pace.admits(300'000, start + 150ms));
        QVERIFY(!pace.admits(320'000, start + 300ms));
        QVERIFY(!pace.admits(500'000, start + 3s));
        QVERIFY(pace.admits(520'000, start + 3150ms));
    }

    void aFailedReloadLosesNothing() {
        RunDocument document(kSynthetic, {});
        QTRY_VERIFY(document.isSettled());
        document.reload({folder_.path("gone.json")});
        QTRY_VERIFY(document.isSettled());
        VERIFY_CONTAINS(document.failure().message, "gone.json");
        QCOMPARE(document.run()->episodes.size(), 12U);
        QCOMPARE(document.options().baselinePath, "");
    }
};

KS_TEST(DocumentTest)

#include "document_test.moc"
