#include "models/runs/tables/run_table.h"
#include "models/table/filter.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

class CutegenTest : public QObject {
    Q_OBJECT

    Folder folder_;

    void writeTurn(const QString& name, const QByteArray& errorType, const QByteArray& more) {
        folder_.write("level1-run/" + name + ".json",
                      json("{'ref': 'reference', 'ref_time': {'mean': 6}, 'src': '" + name.toUtf8() +
                           "', 'error_type': '" + errorType + "', " + more + '}'));
    }

private Q_SLOTS:
    void initTestCase() {
        writeTurn("9_Add.py/0_20260101-100000", "COMPILE", "'time': null, 'metadata': {'compile': 'oops'}");
        writeTurn("9_Add.py/2_20260101-100100", "CORRECT", "'time': null");
        writeTurn(
            "9_Add.py/10_20260101-100200", "PASS",
            "'time': {'mean': 2}, 'history': [{'src': 'tried', 'error_type': 'COMPILE', 'msg': 'bad'}]");
        writeTurn("9_Add.py/0_20260102-090000", "CORRECT", "'time': {'mean': 1}");
        writeTurn("10_Mul.py/1_20260101-080000", "PASS", "'time': {'mean': 12}");
        folder_.write("level1-run/10_Mul.py/2_20260101-081000.json",
                      json("{'ref': 'reference', 'src': 'cut"));
    }

    void ordersByTimeAndSplitsAtDepthZero() {
        const auto run = loadRun(folder_.path("level1-run"));
        QCOMPARE(outline(*run).join(u' '),
                 "level1/9_Add#0:correct level1/9_Add#1:wrong_output level1/10_Mul#0:correct");
        QCOMPARE(run->episodes[0]->turnCount(), 3);
        QCOMPARE(run->episodes[0]->bestTurn, 2);
        QCOMPARE(run->episodes[0]->bestSpeedup, 3.0);
        QVERIFY(!isKnown(run->episodes[1]->bestSpeedup));
        QCOMPARE(run->warnings.size(), 1U);
        VERIFY_CONTAINS(warningText(*run), "2_20260101-081000.json");
    }

    void profilesAreMetricsInOneUnitEach() {
        const Folder folder;
        const auto write = [&](const QString& name, const QByteArray& time, const QByteArray& figures) {
            folder.write(name + ".json",
                         json("{'ref': 'r', 'src': 's', 'error_type': 'PASS', 'ref_time': {'mean': 6}, "
                              "'time': {'mean': " +
                              time + "}, 'metadata': {'nsight_metrics': {'sections': {'S': {" + figures +
                              "}}}}}"));
        };
        write("1_A.py/0_20260101-100000", "1",
              "'Duration': {'unit': 'us', 'value': 250}, 'Shared Memory': {'unit': 'Kbyte/block', 'value': "
              "8.19}, 'Memory Throughput': {'unit': '%', 'value': 80}, 'Clock': {'unit': 'cycle/usecond', "
              "'value': 990}, 'Cache': {'unit': '', 'value': 'None'}");
        write("1_A.py/1_20260101-100100", "2", "'Duration': {'unit': 'ms', 'value': 9}");
        write("2_B.py/0_20260101-100000", "1",
              "'Duration': {'unit': 'second', 'value': 2}, 'Shared Memory': {'unit': 'byte/block', 'value': "
              "0}, 'Memory Throughput': {'unit': 'Tbyte/s', 'value': 1.5}");
        const auto table = makeRunTable(loadRun(folder.path()));
        const auto number = [&](const char* key, Row row) {
            return table->column(table->columnIndex(key)).number(row);
        };
        QCOMPARE(number("duration_ms", 0), 0.25);
        QCOMPARE(number("clock_ghz", 0), 0.99);
        QCOMPARE(number("duration_ms", 1), 2'000.0);
        QCOMPARE(number("shared_memory_bytes", 0), 8'190.0);
        QCOMPARE(number("shared_memory_bytes", 1), 0.0);
        QCOMPARE(number("memory_throughput_gb_s", 1), 1'500.0);
        QCOMPARE(Filter(*table, "memory_throughput_pct>50").apply(), Rows{0});
        QCOMPARE(table->columnIndex("cache"), kNone);
    }

    void failedTriesGoWithTheirTurn() {
        const auto run = loadRun(folder_.path("level1-run"));
        const TurnText text = textOf(*run, 0, 2);
        QCOMPARE(text.code(), "9_Add.py/10_20260101-100200");
        QCOMPARE(text.reference, "reference");
        QCOMPARE(text.messages.front().text, "bad");
        QCOMPARE(text.messages.front().failure, Stage::CompileError);
        QCOMPARE(text.of(TextPart::FailedTries),
                 "## Try 1: compile_error\n\nbad\n\n```python\ntried\n```\n\n");
        QCOMPARE(textOf(*run, 0, 0).of(TextPart::Feedback), "oops\n");
    }

    void theTimeZoneDoesNotDecideTheProblemVersion() {
        writeTurn("../first-of-july/1_A.py/0_20250701-030000", "PASS", "'time': {'mean': 1}");
        qputenv("TZ", "CST-8");
        const bool isOlder =
            loadRun(folder_.path("first-of-july"))->info.problemVersion.text().contains("before July");
        qunsetenv("TZ");
        QVERIFY(!isOlder);
    }

    void opensOneProblemOrOneTurn() {
        QCOMPARE(loadRun(folder_.path("level1-run/9_Add.py"))->episodes.size(), 2U);
        QCOMPARE(outline(*loadRun(folder_.path("level1-run/9_Add.py/2_20260101-100100.json"))),
                 QStringList{"level1/9_Add#0:wrong_output"});
    }
};

KS_TEST(CutegenTest)

#include "cutegen_test.moc"
