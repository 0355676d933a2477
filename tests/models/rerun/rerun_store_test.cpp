#include "models/rerun/model/marks.h"
#include "models/rerun/model/stored_annotations.h"
#include "models/rerun/store/attempt_store.h"
#include "models/rerun/store/connection.h"
#include "models/runs/analysis/scoring.h"
#include "models/runs/tables/run_table.h"
#include "models/table/filter.h"
#include "tests/support/reruns.h"
#include "tests/support/test_class.h"

#include <QSqlQuery>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace ks;
using namespace ks::test;

namespace {

RerunResult fast(const QByteArray& speedup, const QByteArray& more = {}) {
    return resultOf("'stage': 'correct', 'speedup': {'value': " + speedup + '}' + more);
}

constexpr const char* kFalse = ", 'findings': [{'kind': 'input_range', 'message': 'Only for some.'}]";
constexpr const char* kByPyTorch = ", 'findings': [{'kind': 'pytorch_does_the_work'}]";

QVariant sql(const QString& statement) {
    QVariant value;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
        database.setDatabaseName(storePath());
        database.open();
        QSqlQuery query(statement, database);
        value = query.next() ? query.value(0) : QVariant();
    }
    QSqlDatabase::removeDatabase("test");
    return value;
}

/// Another program, which stores `count` kernels and tells `progress` after each.
pid_t startWriter(const std::string& reference, int count, int progress = -1) {
    const pid_t child = fork();
    if (child == 0) {
        for (int index = 0; index < count; ++index) {
            if (!errorOf([&] { storeResult({reference, std::to_string(index)}, fast("2")); }).isEmpty() ||
                (progress >= 0 && write(progress, ".", 1) != 1)) {
                _exit(1);
            }
        }
        _exit(0);
    }
    return child;
}

} // namespace

class RerunStoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QFile::remove(storePath()); }

    void readingCreatesNothing() {
        QVERIFY(StoredReruns::inBrief().isEmpty() && !storedResult("r", "k"));
        storeResult({"r", "k"}, RerunResult::parse(harnessErrorJson("no GPU")));
        QVERIFY(!QFile::exists(storePath()));
    }

    void resultsAreAddedAndNeverReplaced() {
        storeResult({"r", "k"}, fast("1"));
        storeResult({"r", "k\n"}, fast("2"));
        storeResult({"r", "'); DROP TABLE reruns; --"}, fast("5"));
        storeResult({"other", "k"}, fast("6"));
        QCOMPARE(sql("SELECT count(*) FROM reruns"), 4);
        QCOMPARE(storedResult("r", "k")->speedup.value, 2.0);
        QVERIFY(!storedResult("k", "r"));
    }

    void theRightResultCounts_data() {
        QTest::addColumn<QByteArray>("counts");
        QTest::addColumn<QByteArray>("other");
        const QByteArray right = "'stage': 'correct'";
        const QByteArray wrong = "'stage': 'wrong_output'";
        const QByteArray crashed = "'stage': 'runtime_error'";
        const QByteArray old = ", 'checks_version': 1";
        QTest::newRow("a lucky pass clears no race") << wrong << right;
        QTest::newRow("refuted before qualified") << right + kFalse << right + kByPyTorch;
        QTest::newRow("qualified before confirmed") << right + kByPyTorch << right;
        QTest::newRow("confirmed before inconclusive") << right << crashed;
        QTest::newRow("a GPU before the CPU") << right << wrong + ", 'device': 'cpu'";
        QTest::newRow("not a try at another tolerance") << right << wrong + ", 'tolerance': 1e-7";
        QTest::newRow("nor at another precision")
            << wrong + ", 'device': 'cpu'" << right + ", 'conditions': {'precision': 'bf16'}";
        QTest::newRow("newer checks") << right << wrong + old;
        QTest::newRow("also if they find a lack")
            << right + ", 'problem': 'no_nvcc'" << right + kByPyTorch + old;
        QTest::newRow("but their crash clears no refutation") << wrong + old << crashed;
    }

    void theRightResultCounts() {
        QFETCH(QByteArray, counts);
        QFETCH(QByteArray, other);
        const Folder folder;
        const AnnotatedRunPointer run = folder.load(episodeWithCode("a", "r", {"first", "last"}));
        const RerunResult counting = resultOf(counts + ", 'speedup': {'value': 7}");
        storeResult({"r", "first"}, counting);
        storeResult({"r", "first"}, resultOf(other));
        storeResult({"r", "last"}, resultOf(other));
        storeResult({"r", "last"}, counting);
        RerunMarks marks = storedMarks(run->logged, {});
        QCOMPARE(marks[0][0].speedup, 7.0);
        QCOMPARE(marks[0][1].speedup, 7.0);
    }

    void aTryIsShownAndChangesNoNumber() {
        const Folder folder;
        const AnnotatedRunPointer run = folder.load(episodeWithCode("a", "r", {"k"}));
        storeResult({"r", "k"}, resultOf("'stage': 'wrong_output', 'tolerance': 1e-4"));
        QCOMPARE(storedMarks(run->logged, {})[0][0].text(), "refuted (try)");
        const auto counts = [&] {
            const AnnotatedRunPointer audited = withStoredAnnotations(*run, Numbers::Audited, {});
            return applyScoring({"", audited, audited->episodes}, {}).audit;
        };
        QVERIFY(counts().isEmpty());
        RunRules::store(run->info, RunRules{.tolerance = 1e-4});
        QCOMPARE(counts().refuted, 1);
    }

    void aRefutationIsFoundAmongOtherReferences() {
        const Folder folder;
        const AnnotatedRunPointer run =
            folder.load(episodeWithCode("a", "small", {"1", "2", "3", "k"}) +
                        episodeWithCode("a", "", {"1", "2", "3"}) + episodeWithCode("a", "r", {"k"}));
        storeResult({"r", "k"}, fast("9", kFalse));
        RerunMarks marks = storedMarks(run->logged, {});
        QCOMPARE(marks.size(), 1U);
        QVERIFY(marks[2][0].refutesLog());
    }

    void version2OpensWholeAndIsUpgradedByAWrite() {
        QDir().mkpath(QFileInfo(storePath()).path());
        for (const QString& statement :
             QString::fromStdString(readTextFile(TEST_DATA "/store-2.sql")).split(";\n")) {
            sql(statement);
        }
        const StoredVerdicts verdicts{{sourceHash("k").toLatin1(),
                                       "level1/19_ReLU",
                                       {Verdict::Kind::False, "Cached", 1'798'200'000'000}}};
        for (const int version : {2, kStoreVersion}) {
            QCOMPARE(storedVerdicts(), verdicts);
            QCOMPARE(storedResult("r", "k")->speedup.high, 2.5);
            QVERIFY(storedResult("r", "k")->isFromOlderChecks());
            QCOMPARE(
                StoredReruns::inBrief().find(sourceHash("k"), {sourceHash("r")}).at(0).result->speedup.value,
                2.4);
            QCOMPARE(sql("PRAGMA user_version"), version);
            storeResult({"r", "new"}, fast("3"));
        }
    }

    void version3GainsTheNewTables() {
        storeResult({"r", "k"}, fast("3"));
        for (const char* statement :
             {"DROP TABLE attempts", "DROP TABLE removed_verdicts", "PRAGMA user_version = 3"}) {
            sql(statement);
        }
        QVERIFY(storedVerdicts().empty() && storedAttempts("k", {}).empty());
        QCOMPARE(sql("PRAGMA user_version"), 3);
        storeAttempt("k", {.name = "a"}, {"id", std::string("x\0y", 3)});
        QCOMPARE(storedAttempts("k", {.name = "a"}).at(0).code.size(), 3U);
        QVERIFY(storedAttempts("k", {.name = "b"}).empty());
        QCOMPARE(storedResult("r", "k")->speedup.value, 3.0);
    }

    void aNewerOrDamagedStoreIsNamedAndLeftAlone() {
        storeResult({"r", "k"}, fast("1"));
        sql("PRAGMA user_version = " + QString::number(kStoreVersion + 1));
        VERIFY_CONTAINS(errorOf([] { storeResult({"r", "other"}, fast("1")); }), "newer Kernelscope");
        VERIFY_CONTAINS(errorOf([] { StoredReruns::inBrief(); }), "newer Kernelscope");
        QCOMPARE(sql("SELECT count(*) FROM reruns"), 1);

        const QByteArray junk(5'000, 'j');
        QFile file(storePath());
        QVERIFY(file.open(QFile::WriteOnly) && file.write(junk) > 0 && file.flush());
        VERIFY_CONTAINS(errorOf([] { storeResult({"r", "k"}, fast("1")); }), storePath());
        QCOMPARE(readTextFile(storePath()), junk.toStdString());
    }

    void programsWriteAtOnce() {
        for (const pid_t writer : {startWriter("a", 25), startWriter("b", 25), startWriter("c", 25)}) {
            int status = 1;
            waitpid(writer, &status, 0);
            QCOMPARE(status, 0);
        }
        QCOMPARE(sql("SELECT count(*) FROM reruns"), 75);
    }

    void aKilledWriterLosesNothingThatItHadStored() {
        constexpr std::size_t kBeforeKill = 10;
        std::array<int, 2> progress{};
        QCOMPARE(pipe(progress.data()), 0);
        const pid_t writer = startWriter("r", 1'000'000, progress[1]);
        close(progress[1]);
        char dot = 0;
        for (std::size_t count = 0; count < kBeforeKill; ++count) {
            QCOMPARE(read(progress[0], &dot, 1), 1);
        }
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);
        close(progress[0]);
        QVERIFY(sql("SELECT count(*) FROM reruns").toULongLong() >= kBeforeKill);
        QCOMPARE(sql("PRAGMA integrity_check"), "ok");
    }

    void resultsMarkEveryTurnWithTheSameSources() {
        const Folder folder;
        folder.write("tasks/b.py", "r");
        const AnnotatedRunPointer run =
            folder.load(episodeWithCode("a", "r", {"sound", "false", "unseen"}) +
                        episodeWithCode("b", "", {"sound"}) + episodeWithCode("c", "other", {"sound"}) +
                        episodeWithCode("d", "r", {"broken"}) + episodeWithCode("e", "r", {"torch"}));
        storeResult({"r", "torch"}, fast("3", kByPyTorch));
        storeResult({"r", "sound"}, fast("2"));
        storeResult({"r", "false"}, fast("9", kFalse));
        storeResult({"r", "broken"}, resultOf("'stage': 'compile_error'"));
        const auto table = makeRunTable(annotate(
            run->logged, {.reruns = storedMarks(run->logged, folder.path("tasks"))}, Numbers::Audited));
        const auto rows = [&](const char* query) { return Filter(*table, query).apply(); };
        QCOMPARE(rows("rerun:passed"), (Rows{0, 1}));
        QCOMPARE(rows("rerun:refuted"), Rows{0});
        QCOMPARE(rows("rerun:failed"), Rows{3});
        QCOMPARE(rows("rerun:confirmed"), (Rows{0, 1}));
        QCOMPARE(rows("rerun:qualified"), Rows{4});
        QCOMPARE(rows("rerun:inconclusive"), Rows{3});
        QCOMPARE(rows("rerun:none"), Rows{2});
        VERIFY_CONTAINS(errorOf([&] { rows("rerun:fine"); }), "confirmed, qualified, refuted, inconclusive");

        const Column& column = table->column(table->columnIndex("rerun"));
        QCOMPARE(column.cell({.row = 0}).text, "refuted");
        VERIFY_CONTAINS(column.cell({.row = 0}).note, "Only for some.");
        QCOMPARE(column.cell({.row = 0, .detail = 0}).text, "confirmed 2.00×");
        QCOMPARE(column.cell({.row = 0, .detail = 2}).text, "");
    }
};

KS_TEST(RerunStoreTest)

#include "rerun_store_test.moc"
