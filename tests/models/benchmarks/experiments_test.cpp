#include "models/benchmarks/analysis/standings.h"
#include "models/benchmarks/analysis/trials.h"
#include "tests/support/benchmarks.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

Standings standings(const BenchmarkPointer& log, const BenchmarkOptions& options = {}) {
    return standingsOf(*log, allRows(log->measurements.size()), options);
}

std::vector<TrialSummary> trials(const BenchmarkPointer& log) {
    return summariseTrials(*log, allRows(log->measurements.size()));
}

} // namespace

class ExperimentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLeaderboardPoolsRows() {
        const Folder folder;
        folder.write("wide/results.csv", "benchmark,reward,walltime\nbenchmark://s-v1/a,1,1\nbenchmark://"
                                         "s-v1/a,1,2\nbenchmark://s-v1/b,64,9\n");
        folder.write("narrow/results.csv", "walltime,benchmark,reward,extra\n5,S-v1/A,2,x\n");
        const BenchmarkPointer log = loadBenchmark(folder.path());
        const Standings dashboard = standings(log);
        QVERIFY(dashboard.setsDiffer);
        QCOMPARE(dashboard.sharedBenchmarks, 1);
        const ResultsEntry& wide = dashboard.entries.at(0);
        QCOMPARE(dashboard.entries[1].name, "narrow");
        QCOMPARE(std::pair(wide.name, wide.rank), std::pair(QString("wide"), 1));
        QCOMPARE(wide.whole.reward.value, 4.0);
        QCOMPARE(wide.whole.walltime, 4.0);
        QCOMPARE(wide.shared.reward.value, 1.0);
        QCOMPARE(wide.secondsLeft(10), 7 * 4.0);
        QCOMPARE(wide.secondsLeft(2), 0.0);
        QVERIFY(!isKnown(wide.secondsLeft(0)));
    }

    void failingNeverRaisesARank_data() {
        QTest::addColumn<QByteArray>("rest");
        for (const char* rest : {"b,0\n", "b,-1\n", "b,nan\n", "b,\n", "", "b,9\nb,0\n", "b,9\nb,nan\n"}) {
            QTest::newRow(QByteArray(rest).simplified()) << QByteArray(rest);
        }
    }

    void failingNeverRaisesARank() {
        QFETCH(QByteArray, rest);
        const Folder folder;
        folder.write("fails.csv", "benchmark,reward\na,9\n" + rest);
        // The better of these two is the worse on the one benchmark that all three solved.
        folder.write("good.csv", "benchmark,reward\na,2\nb,2\n");
        folder.write("best.csv", "benchmark,reward\na,1\nb,8\n");
        QStringList order;
        for (const ResultsEntry& entry : standings(loadBenchmark(folder.path())).entries) {
            order << QString::number(entry.rank) + entry.name;
        }
        QCOMPARE(order, (QStringList{"1best.csv", "2good.csv", "3fails.csv"}));
    }

    void autotuningAggregatesEachBenchmarkFirst() {
        const Folder folder;
        const BenchmarkPointer log = loadBenchmark(writeAutotuning(folder));
        QCOMPARE(log->formatKey, "compilergym_autotuning");
        const Standings merged = standings(log);
        QCOMPARE(merged.entries.size(), 2U);
        // C0 and C2: a has 1 and 4 in 10 s and 20 s; b has 8 and 2 in 45 s and 15 s.
        const ResultsEntry& random = merged.entries[0];
        QCOMPARE(random.name, "search-C0 · 2025-03-04 05:06:07 (+1)");
        QCOMPARE((QList{random.benchmarksWithResults(), random.results, random.failures}), (QList{2, 4, 1}));
        QCOMPARE(random.whole.reward.value, std::sqrt(2.0 * 4.0));
        QCOMPARE(random.whole.walltime, (15.0 + 30.0) / 2);
        QCOMPARE(random.benchmarks.back().name, "s-v1/c");

        // C0 alone: pooling would give the cube root of 32, and 25 s.
        const Standings apart = standings(log, {.perFolder = true});
        QCOMPARE(apart.entries.size(), 3U);
        QCOMPARE(apart.entries[0].whole.reward.value, std::sqrt(2.0 * 8.0));
        QCOMPARE(apart.entries[0].whole.walltime, (15.0 + 45.0) / 2);
        QCOMPARE(apart.entries[0].rank, 1);
    }

    void zeroRewardsAreCountedOrLeftOut() {
        const Folder folder;
        const BenchmarkPointer log = loadBenchmark(writeAutotuning(folder));
        const ResultsEntry with = standings(log).entries.at(1);
        QCOMPARE((QList{with.whole.reward.value, with.whole.walltime}), (QList{3.0, 51.0}));
        QCOMPARE((QList{with.results, with.whole.reward.leftOut}), (QList{2, 1}));
        const ResultsEntry without = standings(log, {.withoutZeroRewards = true}).entries.at(1);
        QCOMPARE((QList{without.whole.reward.value, without.whole.walltime}), (QList{3.0, 2.0}));
        QCOMPARE((QList{without.results, without.whole.reward.leftOut}), (QList{1, 0}));
        QCOMPARE(without.solved, with.solved);
    }

    void noLinkLeadsToAHiddenFile() {
        const Folder folder;
        folder.write(".docker/config.json", json("{'auth': 'SECRET'}"));
        const QString results = folder.write("exp/job/results-000.csv", "benchmark,reward,walltime\na,1,1\n");
        QVERIFY(QFile::link(folder.path(".docker/config.json"), folder.path("exp/job/config.json")));
        const BenchmarkPointer log = loadBenchmark(folder.path("exp"));
        QCOMPARE(log->snapshots.at(0).config, "job");
        VERIFY_CONTAINS(log->warnings.at(0).message.english(), "may be private");

        QVERIFY(QFile::rename(results, folder.path(".docker/results.csv")));
        QVERIFY(QFile::link(folder.path(".docker/results.csv"), results));
        QVERIFY_THROWS_EXCEPTION(Error, loadBenchmark(folder.path("exp")));

        const QString blob =
            folder.write(".cache/blobs/" + QString(40, u'a'), "benchmark,reward,walltime\na,2,1\n");
        QVERIFY(QFile::remove(results) && QFile::link(blob, results));
        QCOMPARE(standings(loadBenchmark(folder.path("exp"))).entries.at(0).whole.reward.value, 2.0);
    }

    void aLinkToAnExperimentDoesNotCountItTwice() {
        const Folder folder;
        const QString root = writeAutotuning(folder);
        QVERIFY(QFile::link(root + "/search/2025-03-04/05-06-07", root + "/search/latest"));
        QCOMPARE(valuesOf(*loadBenchmark(root), "reward").size(), 6);
    }

    void aTrialIsScoredAtItsBestCheckpoint() {
        const Folder folder;
        const BenchmarkPointer log = loadBenchmark(writeTraining(folder));
        QCOMPARE(log->formatKey, "compilergym_training");
        const std::vector<TrialSummary> all = trials(log);
        QCOMPARE(all.size(), 3U);
        const TrialSummary& done = all[0];
        QCOMPARE(done.snapshot->name, "ppo-C0-R0");
        QCOMPARE((QList{done.shareComplete(), done.episodes, done.seconds, done.snapshot->trial.cpus}),
                 (QList{1.0, 40.0, 400.0, 8.0}));
        QCOMPARE((QList{done.iteration, done.checkpoint, done.snapshot->trial.testedCheckpoint}),
                 (QList{2, 2, 2}));
        QCOMPARE(done.train.mean, 5.0);
        QCOMPARE(done.train.geomean.value, 4.0);
        QCOMPARE(done.validation.mean, 4.0);
        QCOMPARE(done.validation.geomean.value, 6.0);
        QCOMPARE(done.validation.geomean.leftOut, 1);
        QCOMPARE(done.instructionReduction.mean, 2.5);
        QCOMPARE(done.instructionReduction.geomean.value, 2.0);
        QCOMPARE(done.sizeReduction.mean, 1.25);
        QCOMPARE(done.sizeReduction.geomean.value, 1.0);

        QCOMPARE(all[1].shareComplete(), 0.5);
        QCOMPARE(all[1].basisKey(), "best_iteration");
        QCOMPARE(all[1].iteration, 1);
        QCOMPARE(all[2].iteration, kNone);
    }

    void rayTwoCountsItsCheckpoints() {
        const Folder folder;
        folder.write("progress.csv", "training_iteration,env_runners/num_episodes,env_runners/"
                                     "episode_return_mean\n1,3,nan\n2,4,-5\n3,1,7\n3,2,8\n");
        folder.write("checkpoint_000001/state", "x");
        folder.write("checkpoint_000002/state", "x");
        const BenchmarkPointer unplaced = loadBenchmark(folder.path());
        QCOMPARE(valuesOf(*unplaced, "train_reward"), (QList{-5.0, 7.0, 8.0}));
        QVERIFY(unplaced->warnings.empty());
        const TrialSummary trial = trials(unplaced).at(0);
        QCOMPARE(trial.unplacedCheckpoints(), 2);
        // The resumed third iteration replaces the first try.
        QCOMPARE((QList{trial.episodes, trial.train.mean}), (QList{9.0, 8.0}));

        folder.write("result.json",
                     json("{'training_iteration': 1, 'checkpoint_dir_name': null}\n{'training_iteration': 2, "
                          "'checkpoint_dir_name': 'checkpoint_000001'}\n"));
        const BenchmarkPointer placed = loadBenchmark(folder.path());
        QCOMPARE(placed->snapshots[0].trial.checkpoints, (std::map<int, int>{{1, 2}, {2, kNone}}));
        QCOMPARE(trials(placed).at(0).basisKey(), "last_checkpoint");
    }

    void evaluationsThatOnlyResultJsonHasAreRead_data() {
        QTest::addColumn<QByteArray>("form");
        QTest::newRow("Ray 1")
            << "'evaluation': {'episode_reward_mean': @, 'hist_stats': {'episode_reward': [4, 9]}}"_qba;
        QTest::newRow("Ray 2")
            << "'evaluation': {'env_runners': {'episode_return_mean': @, 'hist_stats': {'episode_reward': [4, 9]}}}"_qba;
        QTest::newRow("flat")
            << "'evaluation/episode_reward_mean': @, 'evaluation/hist_stats/episode_reward': [4, 9]"_qba;
    }

    void evaluationsThatOnlyResultJsonHasAreRead() {
        QFETCH(QByteArray, form);
        const auto line = [&](const QByteArray& iteration, const char* mean) {
            return json("{'training_iteration': " + iteration + ", " + QByteArray(form).replace("@", mean) +
                        "}\n");
        };
        const Folder folder;
        folder.write("progress.csv", "training_iteration,episode_reward_mean\n1,10\n2,20\n2,21\n");
        // The second iteration was done again, and progress.csv lacks the third.
        folder.write("result.json", line("1", "NaN") + line("2", "99") + line("2", "36") + line("3", "18"));
        const BenchmarkPointer log = loadBenchmark(folder.path());
        QCOMPARE(valuesOf(*log, "validation_reward"), (QList{99.0, 36.0, 18.0}));
        const TrialSummary trial = trials(log).at(0);
        QCOMPARE((QList{trial.train.mean, trial.validation.mean, trial.validation.geomean.value}),
                 (QList{21.0, 36.0, 6.0}));
        QVERIFY(log->warnings.empty());
    }

    void aFolderOfUnrelatedLogsListsThem() {
        const Folder folder;
        folder.write("results.csv", "benchmark,reward\na,1\n");
        folder.write("liger.csv", ligerFile({{}}));
        VERIFY_CONTAINS(errorOf([&] { loadBenchmark(folder.path()); }), "several logs");
        VERIFY_CONTAINS(errorOf([&] { loadRun(folder.path("liger.csv")); }), "is a benchmark log");
        VERIFY_CONTAINS(errorOf([] { loadBenchmark(kSynthetic); }), "not a benchmark log");
    }
};

KS_TEST(ExperimentsTest)

#include "experiments_test.moc"
