#include "models/core/statistics.h"
#include "models/runs/analysis/overview.h"
#include "models/runs/analysis/roofline.h"
#include "models/runs/analysis/time_spent.h"
#include "tests/support/test_class.h"

#include <ranges>

using namespace ks;
using namespace ks::test;

class SummaryTest : public QObject {
    Q_OBJECT

    Folder folder_;

    Summary summaryOf(const QByteArray& log) const { return summarise(folder_.load(log)->episodes); }

private Q_SLOTS:
    void quantilesOfManyValuesAreThoseOfTheirSortedOrder() {
        constexpr int kCount = 16'384;
        // Scattered, with many ties, and in step with the sample so that it misleads.
        for (const auto valueAt :
             {+[](int at) { return at * 7'919 % 10'007; }, +[](int at) { return at % 3; },
              +[](int at) { return at % 16 == 0 ? -at : at; }}) {
            std::vector<double> values(kCount);
            std::ranges::transform(std::views::iota(0, kCount), values.begin(), valueAt);
            std::vector<double> sorted = values;
            std::ranges::sort(sorted);
            for (const double q : {0.5, 0.95, 0.0, 0.001, 0.999}) {
                QCOMPARE(quantile(values, q), sorted[static_cast<std::size_t>(q * kCount)]);
            }
            QCOMPARE(median(values), (sorted[kCount / 2 - 1] + sorted[kCount / 2]) / 2);
        }
    }

    void theFunnelKeepsOutsidersInTheDenominator() {
        QByteArray log;
        for (const char* last : {"format", "compile", "runtime", "timeout", "correctness", "1", "1.01",
                                 "infrastructure", "odd"}) {
            log += episode("a", {last});
        }
        const Summary summary = summaryOf(log);
        const auto& [submitted, checked, compiled, ran, correct, faster] = summary.funnel;
        QCOMPARE((QList<int>{submitted, checked, compiled, ran, correct}), (QList<int>{9, 6, 5, 3, 2}));
        QCOMPARE(faster, 1.0);
        QCOMPARE(summary.fastP[0], 2.0 / 9);
        QCOMPARE(summary.fastP[3], 1.0 / 9);
    }

    void speedupsAreOverEachEpisodesBest() {
        const Summary summary = summaryOf(episode("a", {"0.1", "0.5"}) + episode("b", {"compile", "1"}) +
                                          episode("c", {"8", "2"}) + episode("d", {"4"}) +
                                          episode("e", {"0"}) + episode("f", {"compile"}));
        QCOMPARE(summary.speedup.count, 4);
        QCOMPARE(summary.speedup.median, 2.5);
        QCOMPARE(summary.speedup.mean, 3.375);
        QCOMPARE(summary.speedup.geomean, 2.0);
        QCOMPARE(summary.buckets, (std::array{0, 1, 1, 0, 2}));
        QCOMPARE(summary.correctOnFirstTurn, 4);
    }

    void untimedIsUnknownButNoneCorrectIsZero() {
        const Summary untimed = summaryOf(episode("a", {"-1"}) + episode("b", {"compile"}));
        QVERIFY(!isKnown(untimed.funnel.faster) && !isKnown(untimed.fastP[1]) &&
                !isKnown(untimed.speedup.geomean));
        QCOMPARE(untimed.fastP[0], 0.5);
        const Summary failed = summaryOf(episode("b", {"compile"}));
        QCOMPARE(failed.funnel.faster, 0.0);
        QCOMPARE(failed.fastP[1], 0.0);
        QVERIFY(!isKnown(summarise(Episodes()).fastP[0]));
    }

    void passAtKCapsKAtEachTasksSamples() {
        // a: 1 of 4, so 1/4, 1/2, 3/4, 1. b: 1 of 2, so 1/2, 1, 1, 1. c: 0 of 1.
        const Summary summary =
            summaryOf(episode("a", {"1"}) + episode("a", {"compile"}).repeated(3) + episode("b", {"1"}) +
                      episode("b", {"compile"}) + episode("c", {"compile"}));
        QCOMPARE(summary.mostSamples(), 4);
        QCOMPARE(summary.passAtK[0], 0.75 / 3);
        QCOMPARE(summary.passAtK[1], 1.5 / 3);
        QCOMPARE(summary.passAtK[2], 1.75 / 3);
        QCOMPARE(summary.passAtK[3], 2.0 / 3);
        QVERIFY(!summary.passIsLowerBound(1) && summary.passIsLowerBound(2));
    }

    void passAtKSurvivesManySamples() {
        const Summary summary = summaryOf(episode("a", {"1"}) + episode("a", {"compile"}).repeated(1'999));
        QCOMPARE(summary.passAtK[999], 0.5);
    }

    void passAtKNeverPoolsSteps() {
        const Summary summary = summaryOf(episode("a", {"1"}, "'step': 1, 'mode': 'train'") +
                                          episode("a", {"compile"}, "'step': 2, 'mode': 'train'") +
                                          episode("a", {"compile"}, "'step': 2, 'mode': 'eval'"));
        QCOMPARE(summary.mostSamples(), 1);
        QCOMPARE(summary.passAtK[0], 1.0 / 3);
    }

    void anEndedEpisodeKeepsItsResult() {
        const auto run = folder_.load(episode("a", {"2"}) + episode("b", {"compile", "8", "4"}) +
                                      episode("c", {"runtime", "compile"}));
        const std::vector<TurnProgress> turns = progressByTurn(run->episodes);
        QCOMPARE(turns.size(), 3U);
        QCOMPARE(turns[1].stages.total(), 2);
        QCOMPARE(turns[1].stages[Stage::CompileError], 1);
        QCOMPARE((QList{turns[0].correctSoFar, turns[1].correctSoFar, turns[2].correctSoFar}),
                 (QList{1, 2, 2}));
        QCOMPARE(turns[0].bestSoFar, 2.0);
        QCOMPARE(turns[2].bestSoFar, 4.0);
    }

    void rooflineCountsOnlyCorrectTurns() {
        const auto run = folder_.load(json("{'task_id': 'a', 'turns': [{'stage': 'correctness', "
                                           "'roofline_frac': 9, 't_min_ms': 2, 'bound': 'memory', "
                                           "'ref_roofline_frac': 0.25}, {'stage': 'timed', 'roofline_frac': "
                                           "0.6}, {'stage': 'timed', 'roofline_frac': 0.4}]}\n") +
                                      episode("b", {"1"}));
        QCOMPARE(summarise(run->episodes).medianRooflineShare, 0.6);
        const std::vector<TaskRoofline> tasks = rooflineByTask(run->episodes);
        QCOMPARE(tasks.size(), 1U);
        QCOMPARE(tasks[0].bound, "memory");
        QCOMPARE(tasks[0].floorMs, 2.0);
        QCOMPARE(tasks[0].bestShare, 0.6);
        QCOMPARE(tasks[0].mostSpeedup(), 4.0);
    }

    void quantilesAreValuesOfTheLog() {
        QByteArray log;
        for (int seconds = 40; seconds > 0; --seconds) {
            log += json("{'task_id': 'a', 'turns': [{'gen_s': " + QByteArray::number(seconds) + "}]}\n");
        }
        const std::vector<TimeSpent> parts = timeSpent(folder_.load(log)->episodes);
        QCOMPARE((QList{parts[0].p50, parts[0].p95, parts[0].max}), (QList{21.0, 39.0, 40.0}));
        QCOMPARE(timeSpentTable(parts)->rowCount, 1U);
    }

    void theHistogramHoldsEveryValueBetweenItsEdges() {
        const QList<double> values{1e-9, 0.5, 1, 1.19, 2, 1024, 1e300};
        QByteArray log;
        for (const double value : values) {
            log += episode("a", {QByteArray::number(value)});
        }
        int total = 0;
        for (const SpeedupHistogram::Bin& bin : speedupHistogram(folder_.load(log)->episodes).bins) {
            QCOMPARE(bin.count, std::ranges::count_if(values, [&](double value) {
                         return value == 1 ? bin.to == 1 : value >= bin.from && value < bin.to;
                     }));
            QVERIFY(bin.to <= 1 || bin.from >= 1);
            total += bin.count;
        }
        QCOMPARE(total, values.size());
    }
};

KS_TEST(SummaryTest)

#include "summary_test.moc"
