#include "models/analysis/verdict.h"
#include "models/boards/comparison_tiles.h"
#include "tests/support/test_main.h"

#include <numeric>

using namespace ks;
using namespace ks::test;

class ComparisonTest : public QObject {
    Q_OBJECT

    using Result = Verdict::Result;

    Folder folder_;

    static RunComparison compare(const RunPointer& a, const RunPointer& b, Scoring scoring = {}) {
        return compareRuns({Entrant{"a", a, a->episodes}, Entrant{"b", b, b->episodes}}, scoring);
    }

    RunComparison compare(const QByteArray& a, const QByteArray& b, Scoring scoring = {}) const {
        return compare(loadRun(folder_.write("a", a)), loadRun(folder_.write("b", b)), scoring);
    }

    /// `count` tasks with a one-turn sample for each of `results`.
    static QByteArray tasks(const QByteArray& prefix, int count, const QByteArrayList& results) {
        QByteArray log;
        for (int number = 0; number < count; ++number) {
            for (const QByteArray& result : results) {
                log += episode(prefix + QByteArray::number(number), {result});
            }
        }
        return log;
    }

    RunPointer kernelBench(const QString& name, const QByteArray& gpu, const QByteArray& ms,
                           const LoadOptions& options = {.level = 1}) const {
        return loadRun(folder_.write(name + "/eval_results.json",
                                     json("{'1': {'compiled': true, 'correctness': true, 'runtime': " + ms +
                                          ", 'metadata': {'hardware': '" + gpu + "'}}}")),
                       options);
    }

private Q_SLOTS:
    void everyTaskGetsItsOutcome() {
        const QByteArray a = episode("gained", {"compile"}) + episode("lost", {"2"}) +
                             episode("faster", {"1"}) + episode("slower", {"4"}) + episode("tied", {"1"}) +
                             episode("untimed", {"-1"}) + episode("neither", {}) +
                             episode("only_in_a", {"1"}) + episode("only_in_b", {"not_evaluated"}) +
                             episode("unseen", {"not_evaluated"});
        const QByteArray b = episode("only_in_b", {"1"}) + episode("neither", {"timeout"}) +
                             episode("untimed", {"3"}) + episode("tied", {"1.01"}) +
                             episode("slower", {"1"}) + episode("faster", {"8", "2"}) +
                             episode("lost", {"runtime"}) + episode("gained", {"0.1"});
        const RunComparison comparison = compare(a, b);
        QCOMPARE(comparison.tasks.size(), kOutcomes.size());
        for (const PairedTask& task : comparison.tasks) {
            QCOMPARE(outcomeKey(task.outcome), task.task->name);
        }
        QCOMPARE(comparison.sharedTasks, 7);
        QCOMPARE(comparison.solved.both, 4);
        QCOMPARE(comparison.pairs, 3);
        QCOMPARE(comparison.ratio.value, std::cbrt(8 * 0.25 * 1.01));
        QCOMPARE(comparison.summaries[kLeft].episodes, 7);
        VERIFY_CONTAINS(comparison.mismatches.join(u' '), "2 tasks that A attempted but did not evaluate");
        VERIFY_CONTAINS(comparison.mismatches.join(u' '), "not the model's fault (A: 1; B: 0)");
        QCOMPARE(compare(a, b, {.lastTurn = true}).ratio.value, std::cbrt(2 * 0.25 * 1.01));
    }

    void losingASlowTaskIsNoGain() {
        const RunComparison comparison = compare(tasks("t", 8, {"2"}) + episode("slow", {"0.01"}),
                                                 tasks("t", 8, {"1.8"}) + episode("slow", {"compile"}));
        QCOMPARE(comparison.ratio.value, 0.9);
        QCOMPARE(speedVerdict(comparison).result, Result::ABetter);
        const std::vector<Figure> tiles = comparisonFigures(comparison);
        QCOMPARE(std::ranges::find(tiles, "geomeanTile", &Figure::name)->value, "2.00× → 1.80×");
    }

    void theSignTestIsExact() {
        QCOMPARE(signTest(0, 0), 1.0);
        QCOMPARE(signTest(3, 3), 1.0);
        QCOMPARE(signTest(0, 5), 2.0 / 32);
        QCOMPARE(signTest(8, 2), 2.0 * (1 + 10 + 45) / 1'024);
        // Two standard deviations, with the continuity correction: 2 × Φ(−1.995).
        QVERIFY(std::abs(signTest(19'800, 20'200) - 0.04604) < 1e-4);
    }

    void theBootstrapMatchesTheNormalInterval() {
        std::vector<double> values(401);
        std::iota(values.begin(), values.end(), -200);
        const double halfWidth = 1.96 * std::sqrt((401.0 * 401 - 1) / 12 / 401);
        const Estimate estimate = bootstrapMean(values);
        QCOMPARE(estimate.value, 0.0);
        QVERIFY(std::abs(estimate.high / halfWidth - 1) < 0.04 &&
                std::abs(estimate.low / halfWidth + 1) < 0.04);
        QVERIFY(!isKnown(bootstrapMean(std::span(values).first(1)).low));
    }

    void neitherOrderNorSideChangesAnInterval() {
        QByteArray a;
        QByteArray reversed;
        for (int number = 0; number < 20; ++number) {
            const QByteArray line =
                episode('t' + QByteArray::number(number), {QByteArray::number(1 + number % 7)});
            a += line;
            reversed.prepend(line);
        }
        const QByteArray b = tasks("t", 20, {"3"});
        QCOMPARE(compare(reversed, b).ratio.low, compare(a, b).ratio.low);
        QCOMPARE(1 / compare(b, a).ratio.high, compare(a, b).ratio.low);
        QCOMPARE(speedVerdict(compare(a, b)).result, Result::Unclear);
    }

    void singleSamplesAreJudgedByTheSignTest() {
        const auto gaining = [&](int count) {
            return correctnessVerdict(compare(tasks("t", 40, {"1"}) + tasks("u", count, {"compile"}),
                                              tasks("t", 40, {"1"}) + tasks("u", count, {"1"})));
        };
        VERIFY_CONTAINS(gaining(5).sentence(), "No clear difference");
        QCOMPARE(gaining(6).result, Result::BBetter);
        VERIFY_CONTAINS(gaining(6).sentence(), "95% interval");
    }

    void severalSamplesAreJudgedByPassAt1() {
        const auto onTasks = [&](int count) {
            return compare(tasks("t", count, {"1", "1", "1", "compile"}),
                           tasks("t", count, {"1", "compile", "compile", "compile"}));
        };
        QCOMPARE(onTasks(10).solved.pValue, 1.0);
        QCOMPARE(onTasks(10).passAt1Difference.value, -0.5);
        QCOMPARE(correctnessVerdict(onTasks(10)).result, Result::ABetter);
        VERIFY_CONTAINS(correctnessVerdict(onTasks(3)).sentence(), "too few");
        QCOMPARE(correctnessVerdict(onTasks(3)).result, Result::Unclear);
    }

    void moreSamplesDoNotWin() {
        const RunComparison comparison = compare(tasks("t", 8, {"2"}), tasks("t", 8, {"1", "3", "compile"}));
        QCOMPARE(comparison.ratio.value, 1.0);
        QCOMPARE(comparison.countOf(Outcome::Tied), 8);
        VERIFY_CONTAINS(comparison.mismatches.join(u' '), "samples differ on 8 of 8 tasks (A: 1; B: 3)");
        QCOMPARE(compare(tasks("t", 8, {"2"}), tasks("t", 8, {"1", "3"}), {Rule::Kevin}).ratio.value, 1.0);
        QCOMPARE(compare(tasks("t", 8, {"2"}), tasks("t", 8, {"1", "3"}), {Rule::KernelBench}).ratio.value,
                 0.5);
    }

    void aLeadFromSpreadAloneIsNotClear() {
        // Both draw from 0.25× and 4× alike; only B shows both for each task.
        const RunComparison comparison =
            compare(tasks("t", 50, {"0.25"}) + tasks("u", 50, {"4"}),
                    tasks("t", 50, {"0.25", "4"}) + tasks("u", 50, {"0.25", "4"}));
        QCOMPARE(comparison.ratio.value, 2.125);
        QVERIFY(comparison.ratio.low > 1);
        QCOMPARE(comparison.logScaleRatio.value, 1.0);
        QCOMPARE(speedVerdict(comparison).result, Result::Unclear);
    }

    void kernelTimesCompareOnlyOnOneGpu() {
        const RunPointer a = kernelBench("a1", "NVIDIA L40S", "8");
        const RunComparison same = compare(a, kernelBench("b1", "l40s", "2"));
        QCOMPARE(same.basis, SpeedBasis::KernelTime);
        QCOMPARE(same.ratio.value, 4.0);
        QCOMPARE(same.mismatches, QStringList());
        for (const char* gpu : {"H100", ""}) {
            const RunComparison other = compare(a, kernelBench("b1", gpu, "2"));
            QCOMPARE(other.pairs, 0);
            QCOMPARE(other.tasks.front().outcome, Outcome::Untimed);
            QCOMPARE(speedVerdict(other).result, Result::Unknown);
            VERIFY_CONTAINS(other.mismatches.join(u' '), "The GPUs");
        }
        QCOMPARE(compare(kernelBench("a1", "", "8"), kernelBench("b1", "", "2")).pairs, 0);
    }

    void withoutReferencesTheFastestTurnCounts() {
        const RunPointer run =
            folder_.load(json("{'task_id': 't', 'turns': [{'stage': 'timed', 't_new_ms': 1}, {'stage': "
                              "'timed', 't_new_ms': 5}]}\n"
                              "{'task_id': 't', 'turns': [{'stage': 'timed', 't_new_ms': 2}]}\n"));
        const BothSides<Entrant> sides{Entrant{"a", run, {run->episodes[0]}},
                                       Entrant{"a", run, {run->episodes[1]}}};
        QCOMPARE(compareRuns(sides, {}).ratio.value, 0.5);
        QCOMPARE(compareRuns(sides, {.lastTurn = true}).ratio.value, 2.5);
    }

    void baselinesAreToldApartByContent() {
        const auto withBaseline = [&](const QString& name, const QByteArray& ms) {
            const QString file =
                folder_.write(name + ".json", json("{'level1': {'1_A.py': {'mean': " + ms + "}}}"));
            return kernelBench(name, "H100", "2", {file, 1});
        };
        QCOMPARE(compare(withBaseline("p", "4"), withBaseline("q", "4")).mismatches, QStringList());
        VERIFY_CONTAINS(compare(withBaseline("p", "4"), withBaseline("q", "5")).mismatches.join(u' '),
                        "baselines differ");
        VERIFY_CONTAINS(compare(withBaseline("p", "4"), kernelBench("r", "H100", "2")).mismatches.join(u' '),
                        "B: none");
    }

    void aWrongBaselineCannotReverseTheVerdict() {
        const auto run = [&](const QString& name, const QByteArray& kernelMs, const QByteArray& baselineMs) {
            QByteArrayList entries;
            QByteArrayList times;
            for (const char problem : QByteArray("12345678")) {
                entries
                    << '\'' + (problem +
                               ("': {'compiled': true, 'correctness': true, 'hardware': 'H100', 'runtime': " +
                                kernelMs + '}'));
                times << '\'' + (problem + ("_A.py': {'mean': " + baselineMs + '}'));
            }
            return loadRun(folder_.write(name + "/eval_results.json", json('{' + entries.join(',') + '}')),
                           {folder_.write(name + ".json", json("{'level1': {" + times.join(',') + "}}")), 1});
        };
        const RunComparison comparison = compare(run("quick", "1", "2"), run("slow", "2", "40"));
        QCOMPARE(comparison.ratio.value, 10.0);
        QCOMPARE(speedVerdict(comparison).result, Result::Unclear);
        VERIFY_CONTAINS(speedVerdict(comparison).sentence(), "but 0.50×");
    }

    void unlikeRunsAreWarnedOf_data() {
        QTest::addColumn<QByteArray>("b");
        QTest::addColumn<QString>("warning");
        const auto line = [](const char* task, const char* turn, const char* more = "") {
            return json(QByteArray("{'task_id': '") + task + "', " + more + "'turns': [{'stage': 'timed', " +
                        turn + "}]}\n");
        };
        const char* alike = "'t_ref_ms': 1.05, 'timing_method': 'events'";
        QTest::newRow("alike") << line("level1/1_A", alike) << "";
        QTest::newRow("reference") << line("level1/1_A", "'t_ref_ms': 2, 'timing_method': 'events'")
                                   << "reference times";
        QTest::newRow("timing") << line("level1/1_A", "'timing_method': 'graphs'")
                                << "(A: events; B: graphs)";
        QTest::newRow("problem") << line("level1/1_B", alike) << "problems differ";
        QTest::newRow("turns") << line("level1/1_A", "'timing_method': 'events'}, {")
                               << "(A: up to 1; B: up to 2)";
        QTest::newRow("steps") << line("level1/1_A", alike, "'step': 0, ") +
                                      line("level1/1_A", alike, "'step': 1, ")
                               << "B pools";
    }

    void unlikeRunsAreWarnedOf() {
        QFETCH(QByteArray, b);
        QFETCH(QString, warning);
        const QString warnings = compare(json("{'task_id': 'level1/1_A', 'turns': [{'stage': 'timed', "
                                              "'t_ref_ms': 1, 'timing_method': 'events'}]}"),
                                         b)
                                     .provenance.warnings.join(u' ');
        VERIFY_CONTAINS(warnings, warning);
        QCOMPARE(warnings.isEmpty(), warning.isEmpty());
    }

    void equalNamesAreToldApartByTheirFolders() {
        const auto entrant = [&](const QString& path) {
            return Entrant{"log", loadRun(folder_.write(path, episode("t", {"1"})))};
        };
        const auto [a, b] = withLetters({entrant("old/out/log"), entrant("new/out/log")});
        QCOMPARE(a.name, "A: old/out/log");
        QCOMPARE(b.name, "B: new/out/log");
    }

    void aMissingLevelIsAskedFor() {
        const RunPointer unlevelled = kernelBench("b2", "H100", "2", {});
        QCOMPARE(compare(kernelBench("a2", "H100", "2"), unlevelled).sideWithoutLevel, 1);
        const RunComparison byNumber = compare(kernelBench("a2", "H100", "2", {}), unlevelled);
        QCOMPARE(byNumber.sharedTasks, 1);
        VERIFY_CONTAINS(byNumber.mismatches.join(u' '), "by number alone");
    }
};

int main(int argc, char** argv) {
    return runTests<ComparisonTest>(argc, argv);
}

#include "comparison_test.moc"
