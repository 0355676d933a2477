#include "tests/support/benchmarks.h"
#include "tests/support/test_class.h"

#include <QStringEncoder>

using namespace ks;
using namespace ks::test;

class CsvTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatSpreadsheetsSave_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray clean = "benchmark,reward,walltime\ns-v1/a,1.25,1234.5\ns-v1/b,1.125,2000\n";
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(clean).replace(from, to);
        };
        QTest::newRow("clean") << clean;
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + clean;
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            QTest::newRow(encode.name()) << QByteArray(encode(QString(with(",", "\t"))));
        }
        QTest::newRow("semicolons") << with(",", ";");
        QTest::newRow("decimal commas") << with(",", ";").replace('.', ',');
        QTest::newRow("grouped by points")
            << QByteArray("benchmark;reward;walltime\ns-v1/a;1,25;1.234,5\ns-v1/b;1,125;2.000\n");
        QTest::newRow("grouped by commas") << with("1234.5", "\"1,234.5\"").replace("2000", "\"2,000\"");
        QTest::newRow("grouped by spaces") << with("1234.5", "1\u00a0234.5");
        QTest::newRow("quoted commas")
            << QByteArray("benchmark,reward,walltime\ns-v1/a,\"1,25\",\"1234,5\"\ns-v1/b,\"1,125\",2000\n");
        QTest::newRow("tabs") << with(",", "\t");
        QTest::newRow("padded") << with(",", " , ");
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("CR CR LF") << with("\n", "\r\r\n");
        QTest::newRow("CR") << with("\n", "\r");
        QTest::newRow("no last line break") << clean.trimmed();
        QTest::newRow("header case") << with("benchmark,reward,walltime", "Benchmark,REWARD, Walltime ");
        QTest::newRow("title") << "sep=,\nResults of \"May,,\n\n" + clean;
        QTest::newRow("blank rows") << with("\n", "\n,,\n\n");
        QTest::newRow("empty columns") << with("\n", ",,\n");
        QTest::newRow("index column")
            << QByteArray(",walltime,benchmark,reward\n0,1234.5,s-v1/a,1.25\n1,2000,s-v1/b,1.125\n");
        QTest::newRow("no header") << clean.mid(clean.indexOf('\n') + 1);
        QTest::newRow("no header, decimal commas")
            << clean.mid(clean.indexOf('\n') + 1).replace(',', ';').replace('.', ',');
        QTest::newRow("header again") << with("s-v1/b", "benchmark,reward,walltime\ns-v1/b");
    }

    void readsWhatSpreadsheetsSave() {
        QFETCH(QByteArray, content);
        const BenchmarkPointer log = loadText(content);
        QCOMPARE(valuesOf(*log, "reward"), (QList{1.25, 1.125}));
        QCOMPARE(valuesOf(*log, "walltime"), (QList{1234.5, 2000.0}));
        QCOMPARE(log->distinct(&Case::name), (QStringList{"s-v1/a", "s-v1/b"}));
        QCOMPARE(warningLines(*log), QList<qint64>());
    }

    void namesWhatIsAmbiguous() {
        const QString comma = errorOf([] { loadText("benchmark\treward\na\t2\nb\t1,234\n"); });
        VERIFY_CONTAINS(comma, "line 3");
        VERIFY_CONTAINS(comma, "\"1,234\" is ambiguous");
        VERIFY_CONTAINS(errorOf([] { loadText("benchmark,reward,Reward\na,1,2\n"); }), "reward twice");
    }

    void oneOddCellDoesNotChangeHowOthersRead() {
        const BenchmarkPointer log = loadText("benchmark,reward\na,\"1,5\"\nb,1.070\nc,0.99\nd,12.5\n");
        QCOMPARE(valuesOf(*log, "reward"), (QList{1.07, 0.99, 12.5}));
        QCOMPARE(warningLines(*log), QList<qint64>{2});
        VERIFY_CONTAINS(errorOf([] { loadText("benchmark,reward\na,\"1,5\"\nb,1.070\n"); }), "ambiguous");
        VERIFY_CONTAINS(errorOf([] { loadText("benchmark;reward\na;1.5\nb;1,070\nc;2,5\n"); }), "ambiguous");
        VERIFY_CONTAINS(errorOf([] { loadText("s-v1/a,1,07,69,8\n"); }), "nor a table");
    }

    void aBadRowCostsOnlyItself_data() {
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("cause");
        const QByteArray good = LigerRow{.x = "2", .value = 7}.line();
        QTest::newRow("text") << QByteArray(good).replace(",7,", ",=1+1,") << "\"=1+1\", not a finite number";
        QTest::newRow("nan") << QByteArray(good).replace(",7,", ",nan,") << "y_value_50";
        QTest::newRow("no value") << QByteArray(good).replace(",7,", ",,") << "y_value_50 is empty";
        QTest::newRow("no kernel") << QByteArray(good).replace("rms_norm", "") << "kernel_name is empty";
        QTest::newRow("short") << QByteArray("rms_norm,liger\n") << "2 cells";
        QTest::newRow("long") << QByteArray(good).replace(",7,", ",7,5,") << "16 cells";
        QTest::newRow("cut inside quotes") << good.left(good.indexOf(": 8")) + '\n' << "quote";
        QTest::newRow("stray quote") << "\"rms\n"_qba << "quote";
        QTest::newRow("NULs") << QByteArray(20, '\0') + '\n' << "1 cell,";
    }

    void aBadRowCostsOnlyItself() {
        QFETCH(QByteArray, bad);
        QFETCH(QString, cause);
        const BenchmarkPointer log =
            loadText("Title\n" + ligerFile({{.value = 1}}) + bad + LigerRow{.x = "3", .value = 3}.line() +
                     LigerRow{.x = "4", .value = 4}.line());
        QCOMPARE(valuesOf(*log, "speed"), (QList{1.0, 3.0, 4.0}));
        QCOMPARE(warningLines(*log), QList<qint64>{4});
        VERIFY_CONTAINS(log->warnings.front().message, cause);
        QCOMPARE(log->measurements.back().line, 6);
    }

    void countsTheLinesOfCellsThatSpanThem() {
        const BenchmarkPointer log = loadText("benchmark,reward,commandline\r\r\na,1,\"x\r\r\ny\"\r\r\nb,?,"
                                              "z\r\r\nc,3,\"never closed\r\r\nd,4,z\r\r\ne,5");
        QCOMPARE(valuesOf(*log, "reward"), (QList{1.0, 4.0}));
        QCOMPARE(warningLines(*log), (QList<qint64>{4, 5, 7}));
        VERIFY_CONTAINS(log->warnings.back().message, "ends in the middle");
    }

    void quotesReadTheSameOnRegularAndOddLines() {
        const BenchmarkPointer log = loadText("benchmark,commandline,reward\na,\"x \"\"y\"\", z\",1\nb, \"x "
                                              "\"\"y\"\", z\" ,2\nc,\"\",3\nd,5\" disk,4\ne,\"\"\"\",5\n");
        QStringList commands;
        std::ranges::transform(log->circumstances, std::back_inserter(commands), &Circumstances::command);
        QCOMPARE(commands, (QStringList{"x \"y\", z", "x \"y\", z", "", "5\" disk", "\""}));
    }

    void totalsAndEmptyRewardsAreNotSilent() {
        const BenchmarkPointer log = loadText("benchmark,reward,walltime\na,1,2\nb,,3\nTotal,1,5\n");
        QCOMPARE(valuesOf(*log, "walltime"), (QList{2.0, 3.0}));
        QCOMPARE(warningLines(*log), (QList<qint64>{3, 4}));
    }

    void saysWhyATableIsUnusable() {
        VERIFY_CONTAINS(errorOf([] { loadText("kernel_name,kernel_provider,x_value\na,b,1\n"); }),
                        "lacks these columns: metric_name, y_value_50");
        VERIFY_CONTAINS(errorOf([] { loadText(kLigerHeader); }), "holds no measurements");
        VERIFY_CONTAINS(errorOf([] { loadText("benchmark,reward\n,1\n"); }), "Line 2");
        QVERIFY(loadText("benchmark,reward\n")->measurements.empty());
    }
};

KS_TEST(CsvTest)

#include "csv_test.moc"
