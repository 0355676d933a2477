#include "models/analysis/benchmarks/pairing.h"
#include "tests/support/benchmarks.h"
#include "tests/support/test_main.h"

using namespace ks;
using namespace ks::test;

namespace {

BenchmarkPairs paired(const QByteArray& a, const QByteArray& b, const BenchmarkOptions& options = {}) {
    return pairBenchmarks({loadText(a), loadText(b)}, options);
}

QString keysOf(const BenchmarkPairs& pairs) {
    QStringList keys;
    std::ranges::transform(pairs.pairs, std::back_inserter(keys), &CasePair::key);
    return keys.join(u' ');
}

} // namespace

class PairingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void repeatsArePooledFirstAndMetricsNever() {
        const BenchmarkPairs pairs =
            paired("benchmark,reward,walltime\na,1,10\na,4,10\nb,1,10\nc,0,10\nd,1,1\n",
                   "benchmark,reward,walltime\nA,4,5\nb,8,5\nc,1,5\ne,1,1\n");
        const Rows rows = allRows(pairs.pairs.size());
        const std::vector<PairedMetric> metrics = pairedMetrics(pairs, rows);
        QCOMPARE(metrics.size(), 2U);
        QCOMPARE((QList{metrics[0].pairs, metrics[0].leftOut, metrics[1].pairs}), (QList{2, 1, 3}));
        QCOMPARE(metrics[0].ratio.value, std::sqrt(2.0 * 8.0));
        QCOMPARE(metrics[0].ratio.low, 2.0);
        QCOMPARE(metrics[1].ratio.value, 0.5);
        QCOMPARE(countUnmatched(pairs, rows), (BothSides<int>{2, 2}));
        // The repeats 1 and 4 spread up to 4.
        QCOMPARE(keysOf(pairs),
                 "within_spread improved improved improved improved improved only_a only_a only_b only_b");
    }

    void aChangeMustPassThresholdAndSpread_data() {
        QTest::addColumn<double>("value");
        QTest::addColumn<double>("spread");
        QTest::newRow("same") << 1.1 << 0.0;
        QTest::newRow("regressed") << 1.11 << 0.0;
        QTest::newRow("improved") << 0.89 << 0.0;
        QTest::newRow("within_spread") << 1.2 << 0.1;
    }

    void aChangeMustPassThresholdAndSpread() {
        QFETCH(double, value);
        QFETCH(double, spread);
        QCOMPARE(
            keysOf(paired(ligerFile({{.spread = spread}}), ligerFile({{.value = value, .spread = spread}}))),
            QTest::currentDataTag());
    }

    void nvbenchPairsByDeviceNameAndRespectsNoise() {
        const BenchmarkPairs pairs =
            paired(nvbenchFile({"V100", "P100"}, {{0, 1, 1}, {1, 1, 2}, {0, 2, 1, 0.3}}),
                   nvbenchFile({"P100", "V100"}, {{0, 1, 2}, {1, 1, 1.5}, {1, 2, 1.5, 0.3}}));
        QCOMPARE(keysOf(pairs), "regressed same within_spread");
    }

    void gpusAndConfigsPairOnlyOnRequest() {
        const QByteArray a = ligerFile({{}, {.x = "2"}});
        const QByteArray b = ligerFile({{.value = 2, .gpu = "A100"}, {.x = "2", .config = "{'M': 9}"}});
        const BenchmarkPairs strict = paired(a, b);
        QCOMPARE(keysOf(strict), "only_a only_a only_b only_b");
        VERIFY_CONTAINS(strict.provenance.warnings.join(u'\n'),
                        "2 measurements are not paired because their GPUs differ");
        VERIFY_CONTAINS(strict.provenance.warnings.join(u'\n'), "because their configs differ");
        const BenchmarkPairs gpus = paired(a, b, {.acrossGpus = true});
        QCOMPARE(keysOf(gpus), "regressed only_a only_b");
        VERIFY_CONTAINS(gpus.provenance.warnings.first(), "(A: H100; B: A100)");
        const BenchmarkPairs configs = paired(a, b, {.acrossConfigs = true});
        QCOMPARE(keysOf(configs), "only_a same only_b");
        VERIFY_CONTAINS(configs.provenance.warnings.first(), "configs, so");
    }

    void severalPossiblePartnersAreNone() {
        const BenchmarkPairs pairs =
            paired(ligerFile({{}, {.gpu = "B200"}}), ligerFile({{.gpu = "A100"}}), {.acrossGpus = true});
        QCOMPARE(keysOf(pairs), "only_a only_a only_b");
        VERIFY_CONTAINS(pairs.provenance.warnings.first(), "several could be the partner");
    }

    void aControlDividesOutDrift() {
        const QByteArray a = ligerFile({{}, {.provider = "torch", .value = 2}, {.x = "2"}});
        const QByteArray b =
            ligerFile({{.value = 1.5}, {.provider = "torch", .value = 3}, {.x = "2", .value = 1.5}});
        const BenchmarkPairs pairs =
            paired(a, b, {.sideFilters = {"provider:liger", "provider:liger"}, .control = {"torch"}});
        QCOMPARE(keysOf(pairs), "same regressed");
        QCOMPARE(pairs.pairs[0].ratio, 1.0);
        VERIFY_CONTAINS(pairs.provenance.warnings.first(), "1 pair has no control");
        VERIFY_CONTAINS(errorOf([&] { paired(a, b, {.control = {"jax"}}); }), "no provider jax");
    }

    void anOutlierDoesNotHideARegression() {
        QCOMPARE(
            keysOf(paired("benchmark,walltime\na,99\na,101\n", "benchmark,walltime\na,199\na,201\na,2000\n")),
            "regressed");
    }

    void aCaseThatNowFailsHasRegressed() {
        const BenchmarkPairs pairs =
            paired(json("{'context': {}, 'benchmarks': [{'name': 'a/8', 'real_time': 1}]}"),
                   json("{'context': {}, 'benchmarks': [{'name': 'a/8', 'error_occurred': true, "
                        "'error_message': 'no file'}]}"));
        QCOMPARE(keysOf(pairs), "failed");
        QVERIFY(pairs.pairs[0].hasRegressed());
        VERIFY_CONTAINS(pairs.provenance.warnings.first(), "no file");
    }

    void anyNewFailingStateIsARegression() {
        const QByteArray file = precisionFile("], 'status': 'pass'}");
        const BenchmarkPairs pairs =
            paired(QByteArray(file).replace("197", "199"), precisionFile("]}").replace("197", "198"));
        QCOMPARE(std::ranges::count_if(pairs.pairs, &CasePair::hasRegressed), 1);
        QCOMPARE(pairs.provenance.warnings, QStringList{"B is unfinished: it has no status."});
    }

    void negativeRewardsChangeWithoutARatio() {
        const BenchmarkPairs pairs =
            paired("benchmark,reward\na,-10\nb,1\n", "benchmark,reward\na,-5\nb,0\n");
        QCOMPARE(keysOf(pairs), "improved regressed");
        QVERIFY(!isKnown(pairedMetrics(pairs, {0, 1}).at(0).ratio.value));
    }
};

int main(int argc, char** argv) {
    return runTests<PairingTest>(argc, argv);
}

#include "pairing_test.moc"
