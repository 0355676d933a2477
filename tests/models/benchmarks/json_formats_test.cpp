#include "models/benchmarks/analysis/precision.h"
#include "models/benchmarks/pages/kinds.h"
#include "tests/support/benchmarks.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

BenchmarkPointer loadGoogle(const QByteArrayList& rows) {
    return loadText(json("{\n'context': {'host_name': 'h'}, 'benchmarks': [\n" + rows.join(",\n") + "]}"));
}

QString statementsOn(const QByteArray& content) {
    const BenchmarkPointer log = loadText(content);
    QStringList sentences;
    for (const Conclusion& conclusion :
         precisionDashboard(log, allRows(log->measurements.size())).conclusions) {
        sentences << conclusion.sentence();
    }
    return sentences.join(u'\n');
}

} // namespace

class JsonFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nvbenchHasNumbersInStringsAndSkippedStates() {
        const BenchmarkPointer log = loadText(nvbenchFile({"V100", "P100"}, {{0, 64, 2, 0.25}, {1, 64, 3}}));
        QCOMPARE(valuesOf(*log, "gpu_time"), (QList{2.0, 3.0}));
        QCOMPARE((QList{log->measurements[0].low, log->measurements[0].high}), (QList{1.5, 2.5}));
        const Case& own = log->cases.at(1);
        QCOMPARE((QStringList{own.name, own.axes, own.size(), own.device}),
                 (QStringList{"copy", "T=I8", "N=64", "P100"}));
        QCOMPARE(log->failures.at(0).message, "empty");
        QVERIFY(log->warnings.empty());
    }

    void aFileThatIsCutOffKeepsItsWholeEntries() {
        const BenchmarkPointer log = loadText(nvbenchFile({"V100"}, {{0, 1, 2}, {0, 2, 3}}).chopped(30));
        QCOMPARE(valuesOf(*log, "gpu_time"), QList{2.0});
        QCOMPARE(warningLines(*log), QList<qint64>{5});
    }

    void googleAggregatesAreNotRepeats() {
        const QByteArray repeat = "{'name': 'a/8', 'run_type': 'iteration', ";
        const QByteArray mean = "{'name': 'a/8_mean', 'run_name': 'a/8', 'run_type': 'aggregate', ";
        const BenchmarkPointer log = loadGoogle(
            {repeat + "'real_time': 2, 'time_unit': 'us', 'iterations': 9, 'hits': 5}",
             repeat + "'real_time': 4000, 'time_unit': 'ns'}",
             mean + "'aggregate_name': 'mean', 'real_time': 3000}",
             "{'name': 'old', 'real_time': 1, 'time_unit': 'ms'}", "{'name': 'old_median', 'real_time': 77}",
             "{'name': 'old_stddev', 'real_time': 77}", "{'name': 'running_mean', 'real_time': 6}"});
        QCOMPARE(valuesOf(*log, "real_time"), (QList{2000.0, 4000.0, 1e6, 6.0}));
        QCOMPARE(valuesOf(*log, "hits"), QList{5.0});
        QCOMPARE(log->metrics.size(), 2U);
        QCOMPARE((QStringList{log->cases[0].name, log->cases[0].family, log->cases[0].x}),
                 (QStringList{"a/8", "a", "8"}));
    }

    void googleAggregatesStandInWhenAlone() {
        const BenchmarkPointer log =
            loadGoogle({"{'name': 'a_mean', 'real_time': 10}", "{'name': 'a_median', 'real_time': 9}",
                        "{'name': 'a_stddev', 'real_time': 2}",
                        "{'name': 'b', 'error_occurred': true, 'error_message': 'no file', 'real_time': 0}",
                        "{'name': 'c', 'real_time': 1, 'time_unit': 'days'}"});
        QCOMPARE(log->measurements.size(), 1U);
        const Measurement& own = log->measurements[0];
        QCOMPARE((QList{own.low, own.value, own.high}), (QList{8.0, 10.0, 12.0}));
        QCOMPARE(log->caseOf(own).name, "a");
        QCOMPARE(log->failures.at(0).message, "no file");
        QCOMPARE(warningLines(*log), QList<qint64>{7});
    }

    void precisionIsRecomputedFromRows() {
        const BenchmarkPointer log = loadText(precisionFile("], 'status': 'pass'}"));
        const PrecisionResult total =
            PrecisionSummary::of(*log, allRows(log->measurements.size())).byProvider.at("current");
        QCOMPARE((QList{total.casesPassed, total.worstRatio, total.statesChecked, total.statesFailing,
                        total.worstStateRatio}),
                 (QList{2.0, 1.04, 300.0, 3.0, 1.3}));
        // One field of a case brings the others along.
        QCOMPARE(PrecisionSummary::of(*log, {static_cast<Row>(log->measurements.size() - 1)})
                     .byProvider.at("current")
                     .statesFailing,
                 3.0);
    }

    void precisionSaysWhatItsStatusHides() {
        const QString hidden = statementsOn(precisionFile(
            "], 'status': 'pass', 'summary': {'current': {'additional_individual_state_failures': 0}}}"));
        VERIFY_CONTAINS(hidden, "The stricter check fails: 3 of 300 states of current");
        VERIFY_CONTAINS(hidden, "is 0 in the summary, but 3 by the rows");
        QVERIFY(!hidden.contains("unfinished"));
        QCOMPARE(statementsOn(precisionFile("], 'status': 'pass'}").replace("197", "200")),
                 "The stricter check passes: every state that was checked is within its bound.");
        VERIFY_CONTAINS(statementsOn(precisionFile("]}")), "The file is unfinished");
        VERIFY_CONTAINS(statementsOn(precisionFile(", {'batch_size': 4, 'fam")), "The file is unfinished");
        VERIFY_CONTAINS(statementsOn(precisionFile("]}").replace("true", "false")),
                        "current passes 0 of 2 cases");
        VERIFY_CONTAINS(statementsOn(precisionFile("]}").replace("1.3", "NaN")), "could not be read");
    }
};

KS_TEST(JsonFormatsTest)

#include "json_formats_test.moc"
