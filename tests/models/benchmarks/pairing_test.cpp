#include "models/benchmarks/analysis/pairing.h"
#include "models/benchmarks/pages/kinds.h"
#include "tests/support/benchmarks.h"
#include "tests/support/test_class.h"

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

/// A case that stays the same, and one with this metric, unit and value.
QByteArray ligerWith(const QByteArray& cells) {
    return "kernel_name,kernel_provider,x_value,metric_name,metric_unit,y_value_50\nk,liger,1,speed,ms,1\nk,"
           "liger,2," +
           cells + '\n';
}

QByteArray googleWith(const QByteArray& fields) {
    return json("{'context': {}, 'benchmarks': [{'name': 'a/8', " + fields + "}]}");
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

    void metricsThatDidNotMoveShareOneSentence() {
        const auto logOf = [](double speed) {
            return ligerFile({{.value = speed}, {.metric = "memory"}, {.metric = "power"}});
        };
        const auto conclusionsAt = [&](double speed) {
            const auto pairs = std::make_shared<const BenchmarkPairs>(paired(logOf(1), logOf(speed)));
            return pairsDashboard(pairs, allRows(pairs->pairs.size())).conclusions;
        };
        QCOMPARE(conclusionsAt(1).size(), 1U);
        VERIFY_CONTAINS(conclusionsAt(1).at(0).sentence(), "No pair changed past 10%");
        VERIFY_CONTAINS(conclusionsAt(2).at(0).sentence(), "speed: 1 of 1 pair");
        VERIFY_CONTAINS(conclusionsAt(2).at(1).sentence(), "No other pair changed");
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

    void aCaseWithoutAValueHasFailed_data() {
        QTest::addColumn<QByteArray>("a");
        QTest::addColumn<QByteArray>("b");
        const QByteArray liger = ligerFile({{.value = 7, .spread = 0}});
        const QByteArray nvbench = nvbenchFile({"V100"}, {{0, 1, 7}});
        for (const QByteArray value : {"nan", "inf", "", "0", "-1", "OOM"}) {
            QTest::addRow("Liger %s", value.data())
                << liger << QByteArray(liger).replace(",7,7,7,", ',' + value + ",,,");
            QTest::addRow("NVBench %s", value.data())
                << nvbench << QByteArray(nvbench).replace("\"7\"", '"' + value + '"');
            QTest::addRow("results %s", value.data())
                << "benchmark,walltime\na,7\n"_qba << "benchmark,walltime\na," + value + '\n';
        }
        for (const QByteArray value : {"NaN", "Infinity", "null", "0", "-1"}) {
            QTest::addRow("Google %s", value.data())
                << googleWith("'real_time': 7") << googleWith("'real_time': " + value);
        }
        QTest::newRow("reward") << "benchmark,reward\na,1\n"_qba << "benchmark,reward\na,nan\n"_qba;
    }

    void aCaseWithoutAValueHasFailed() {
        QFETCH(QByteArray, a);
        QFETCH(QByteArray, b);
        QCOMPARE(keysOf(paired(a, b)), "failed");
        QCOMPARE(keysOf(paired(b, a)), "only_b");
    }

    void aRepeatThatNowFailsHasRegressed() {
        const QByteArray sound = "benchmark,reward\na,2\na,2\na,2\na,2\n";
        QCOMPARE(keysOf(paired(sound, sound + "a,nan\n")), "regressed");
        QCOMPARE(keysOf(paired(sound + "a,nan\n", sound + "a,nan\n")), "same");
        QCOMPARE(keysOf(paired(sound, "benchmark,reward\na,2\na,0\na,0\na,0\n")), "regressed");
    }

    void aCaseIsMissingOnlyIfTheLogLacksIt() {
        const auto missing = [](const BenchmarkPairs& pairs) {
            return std::ranges::count_if(pairs.pairs, &CasePair::isMissing);
        };
        const QByteArray both = ligerFile({{}, {.x = "2", .value = 4}});
        const QByteArray one = ligerFile({{}});
        QCOMPARE(missing(paired(both, one)), 1);
        QCOMPARE(missing(paired(one, both)), 0);
        QCOMPARE(missing(paired(both, one, {.sideFilters = {"x:2", "x:2"}})), 1);
        QCOMPARE(missing(paired(both, one, {.sideFilters = {"x:1024", "x:1024"}})), 0);
        QCOMPARE(missing(paired(both, ligerFile({{}, {.x = "2"}}), {.sideFilters = {"value>2", "value>2"}})),
                 0);
        QCOMPARE(missing(paired(both, ligerFile({{.kernel = "other"}}))), 0);
    }

    void unitsOfOneDimensionPair_data() {
        QTest::addColumn<QByteArray>("a");
        QTest::addColumn<QByteArray>("b");
        QTest::addColumn<double>("ratio");
        const auto add = [](const QByteArray& a, const QByteArray& b, double ratio) {
            QTest::newRow(a + ' ' + b) << a << b << ratio;
        };
        add("memory,MB,500", "memory,GB,5", 10);
        add("memory,MB,1", "memory,MiB,2", 2.097152);
        add("peak,bytes,1024", "peak,kib,2", 2);
        add("memory,,1", "memory,Gigabytes,1", 1000);
        add("speed,us,500", "speed,seconds,1", 2000);
        add("speed,us/token,500", "speed,ms per tok,1", 2);
        add("speed,cycles,1", "speed,cycles,2", 2);
        add("speed,TFLOPS,100", "speed,TFLOPS,10", 0.1);
        add("speed,TFLOP/s,1", "speed,GFLOPs,500", 0.5);
        add("speed,TB/s,1", "speed,GBps,500", 0.5);
        add("speed,GB/s,1", "speed,Gb/s,4", 0.5);
        add("speed,Ktok/s,1", "speed,tokens_per_second,500", 0.5);
        add("speed,Mitems/s,1", "speed,items/ms,500", 0.5);
        add("speed,rows/s,1", "speed,rows/min,30", 0.5);
        add("speed,GB/s,1", "speed,Gb/sec,4", 0.5);
        add("speed,GB s^-1,1", "speed,MB/s,500", 0.5);
        add("speed,GB/s/GPU,1", "speed,MB per GPU per s,500", 0.5);
        add("speed,TB/s (read),1", "speed,GB/s (read),500", 0.5);
        add("speed,TF/s,1", "speed,GFLOPS,500", 0.5);
        add("speed,TMAC/s,1", "speed,GMAC/s,500", 0.5);
        add("speed,ps,500", "speed,ns,1", 2);
        add("throughput,bytes/cycle,2", "throughput,bytes/cycle,1", 0.5);
        add("throughput,,2", "throughput,,1", 0.5);
    }

    void unitsOfOneDimensionPair() {
        QFETCH(QByteArray, a);
        QFETCH(QByteArray, b);
        QFETCH(double, ratio);
        const BenchmarkPairs pairs = paired(ligerWith(a), ligerWith(b));
        QCOMPARE(keysOf(pairs), "same regressed");
        QCOMPARE(pairs.pairs[1].ratio, ratio);
        QCOMPARE(keysOf(paired(ligerWith(b), ligerWith(a))), "same improved");
    }

    void aMetricInTwoDimensionsPairsInAnyOrder() {
        const QByteArray header = "kernel_name,kernel_provider,x_value,metric_name,metric_unit,y_value_50\n";
        QCOMPARE(keysOf(paired(header + "k,p,1,speed,ms,1\nk,p,1,speed,TFLOPS,9\n",
                               header + "k,p,1,speed,TFLOPS,1\nk,p,1,speed,ms,1\n")),
                 "same regressed");
    }

    void aCountersNameTellsItsBetterWay() {
        const QByteArray file = googleWith("'real_time': 1, 'GFLOPS': 8, 'TokensPerSecond': 8, "
                                           "'p99_latency': 8, 'misses_per_second': 8, 'rows': 8");
        QCOMPARE(keysOf(paired(file, QByteArray(file).replace(": 8", ": 4"))),
                 "same regressed regressed improved changed changed");
        const QByteArray rates = googleWith(
            "'real_time': 1, 'mem_bw': 8, 'GB_s': 8, 'tok_s': 8, 'ItemsRate': 8, 'dropout_tflops': 8");
        QCOMPARE(keysOf(paired(rates, QByteArray(rates).replace(": 8", ": 4"))),
                 "same" + QString(" regressed").repeated(5));
        QCOMPARE(keysOf(paired(ligerWith("memory_saved,MB,100"), ligerWith("memory_saved,MB,10"))),
                 "same changed");
    }

    void sizesPairOnlyIfTheyAreTheSame() {
        QCOMPARE(
            keysOf(paired(ligerFile({{}, {.x = "1e-05"}, {.x = "2.1"}, {.x = "\"128,256\""}}),
                          ligerFile({{.x = "1024.0"}, {.x = "0.00001"}, {.x = "2.10"}, {.x = "128256"}}))),
            "same same only_a only_a only_b only_b");
        const QByteArray file = "kernel_name,kernel_provider,metric_name,x_value,y_value_50\nk,p,speed,0.5,1."
                                "5\nk,p,speed,2,2.5\n";
        QCOMPARE(keysOf(paired(file, QByteArray(file).replace(',', ';').replace('.', ','))), "same same");
    }

    void aHistoryIsComparedByOneSnapshot() {
        const Folder folder;
        folder.write("commits.txt", "a\nb\nc\n");
        folder.write("a/benchmark.csv", ligerFile({{.value = 1}}));
        folder.write("b/benchmark.csv", ligerFile({{.value = 0}}));
        folder.write("c/benchmark.csv", ligerFile({{.value = 2}}));
        const BenchmarkPointer log = loadBenchmark(folder.path());
        const auto keys = [&](const char* a, const char* b) {
            return keysOf(pairBenchmarks({log, log}, {.sideFilters = {a, b}}));
        };
        QCOMPARE(keys("snapshot:a", ""), "regressed");
        QCOMPARE(keys("snapshot:a", "snapshot:b"), "failed");
        QCOMPARE(keys("snapshot:c", "snapshot:a"), "improved");
    }

    void theEntriesOfTwoLeaderboardsPairByName() {
        const Folder folder;
        for (const auto& [file, reward] :
             {std::pair("a/x.csv", "1"), {"a/y.csv", "8"}, {"b/x.csv", "1"}, {"b/y.csv", "4"}}) {
            folder.write(file, "benchmark,reward\nk," + QByteArray(reward) + '\n');
        }
        const BenchmarkPairs pairs =
            pairBenchmarks({loadBenchmark(folder.path("a")), loadBenchmark(folder.path("b"))}, {});
        QCOMPARE(keysOf(pairs), "same regressed");
        QCOMPARE(pairs.provenance.warnings, QStringList());
    }

    void theRangeOfEpisodesHidesNoFallOfTheirMean() {
        const QByteArray header =
            "training_iteration,episode_reward_mean,episode_reward_min,episode_reward_max\n";
        QCOMPARE(keysOf(paired(header + "1,190,10,200\n", header + "1,20,10,200\n")), "regressed");
    }

    void anyNewFailingStateIsARegression() {
        const QByteArray file = precisionFile("], 'status': 'pass'}");
        const BenchmarkPairs pairs =
            paired(QByteArray(file).replace("197", "199"), precisionFile("]}").replace("197", "198"));
        QCOMPARE(std::ranges::count_if(pairs.pairs, &CasePair::hasRegressed), 1);
        QCOMPARE(pairs.provenance.warnings, QStringList{"B is unfinished: it has no status."});
    }

    void aRatioThatIsNoNumberHasFailed() {
        const QByteArray file = precisionFile("], 'status': 'pass'}");
        QCOMPARE(keysOf(paired(file, QByteArray(file).replace("1.3", "NaN"))).count("failed"), 1);
    }

    void negativeRewardsChangeWithoutARatio() {
        const BenchmarkPairs pairs =
            paired("benchmark,reward\na,-10\nb,1\n", "benchmark,reward\na,-5\nb,0\n");
        QCOMPARE(keysOf(pairs), "improved regressed");
        QVERIFY(!isKnown(pairedMetrics(pairs, {0, 1}).at(0).ratio.value));
    }
};

KS_TEST(PairingTest)

#include "pairing_test.moc"
