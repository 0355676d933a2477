#include "models/analysis/run_table.h"
#include "models/rerun/marks.h"
#include "models/store/connection.h"
#include "models/study/stored_audit.h"
#include "models/table/filter.h"
#include "tests/support/reruns.h"
#include "tests/support/test_main.h"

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

RerunResult stored(const char* reference, const char* kernel) {
    const std::optional<StoredRerun> found = storedRerun(reference, kernel);
    return found ? *found->result : RerunResult();
}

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
        QVERIFY(storedBriefs().empty() && !storedRerun("r", "k"));
        storeResult({"r", "k"}, RerunResult::parse(harnessErrorJson("no GPU")));
        QVERIFY(!QFile::exists(storePath()));
    }

    void theKeyIsSourcesDeviceAndSettings() {
        storeResult({"r", "k"}, fast("1"));
        storeResult({"r", "k\n"}, fast("2"));
        QCOMPARE(sql("SELECT count(*) FROM reruns"), 1);
        storeResult({"r", "k", {.referenceMode = "tf32"}}, fast("3"));
        storeResult({"r", "k"}, fast("4", ", 'device': 'cpu'"));
        storeResult({"r", "'); DROP TABLE reruns; --"}, fast("5"));
        storeResult({"other", "k"}, fast("6"));
        QCOMPARE(sql("SELECT count(*) FROM reruns"), 5);
        QCOMPARE(stored("r", "k").speedup.value, 3.0);
        QCOMPARE(storedBriefs()[sourceHash("r")][sourceHash("k")].speedup, 3.0);
        QVERIFY(!storedRerun("k", "r"));
    }

    void everyVersionOfTheSchemaOpensWhole_data() {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= kStoreVersion; ++version) {
            QTest::addRow("%d", version) << version;
        }
    }

    void everyVersionOfTheSchemaOpensWhole() {
        QFETCH(int, version);
        QDir().mkpath(QFileInfo(storePath()).path());
        const std::string dump = readTextFile(QStringLiteral(TEST_DATA "/store-%1.sql").arg(version));
        for (const QString& statement : QString::fromStdString(dump).split(";\n")) {
            sql(statement);
        }
        StoredVerdicts verdicts;
        if (version >= 2) {
            verdicts = {{sourceHash("k").toLatin1(),
                         "level1/19_ReLU",
                         {Judgement::Kind::False, "Cached", 1'798'200'000'000}}};
        }
        QCOMPARE(storedVerdicts(), verdicts);
        QCOMPARE(stored("r", "k").speedup.high, 2.5);
        QCOMPARE(sql("PRAGMA user_version"), version);

        storeResult({"r", "new"}, fast("3"));
        QCOMPARE(sql("PRAGMA user_version"), kStoreVersion);
        QCOMPARE(storedBriefs()[sourceHash("r")].size(), 2U);
        QCOMPARE(storedVerdicts(), verdicts);
    }

    void aNewerOrDamagedStoreIsNamedAndLeftAlone() {
        storeResult({"r", "k"}, fast("1"));
        sql("PRAGMA user_version = " + QString::number(kStoreVersion + 1));
        VERIFY_CONTAINS(errorOf([] { storeResult({"r", "other"}, fast("1")); }), "newer Kernelscope");
        VERIFY_CONTAINS(errorOf([] { storedBriefs(); }), "newer Kernelscope");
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
        QVERIFY(storedBriefs()[sourceHash("r")].size() >= kBeforeKill);
        QCOMPARE(sql("PRAGMA integrity_check"), "ok");
    }

    void resultsMarkEveryTurnWithTheSameSources() {
        const Folder folder;
        folder.write("tasks/b.py", "r");
        const RunPointer run = folder.load(
            episodeWithCode("a", "r", {"sound", "false", "unseen"}) + episodeWithCode("b", "", {"sound"}) +
            episodeWithCode("c", "other", {"sound"}) + episodeWithCode("d", "r", {"broken"}));
        storeResult({"r", "sound"}, fast("2"));
        storeResult({"r", "false"},
                    fast("9", ", 'findings': [{'kind': 'input_range', 'message': 'Only for some.'}]"));
        storeResult({"r", "broken"}, resultOf("'stage': 'compile_error'"));
        const auto table = makeRunTable(withAudit(*run, storedMarks(run, folder.path("tasks")), {}));
        const auto rows = [&](const char* query) { return Filter(*table, query).apply(); };
        QCOMPARE(rows("rerun:passed"), (Rows{0, 1}));
        QCOMPARE(rows("rerun:refuted"), Rows{0});
        QCOMPARE(rows("rerun:failed"), Rows{3});
        QCOMPARE(rows("rerun:none"), Rows{2});
        VERIFY_CONTAINS(errorOf([&] { rows("rerun:fine"); }), "passed, failed, refuted, none");

        const Column& column = table->column(table->columnIndex("rerun"));
        QCOMPARE(column.cell({.row = 0}).text, "refuted");
        VERIFY_CONTAINS(column.cell({.row = 0}).note, "Only for some.");
        QCOMPARE(column.cell({.row = 0, .detail = 0}).text, "2.00×");
        QCOMPARE(column.cell({.row = 0, .detail = 2}).text, "");
    }
};

int main(int argc, char** argv) {
    return runTests<RerunStoreTest>(argc, argv);
}

#include "rerun_store_test.moc"
