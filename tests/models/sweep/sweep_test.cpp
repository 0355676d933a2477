#include "models/core/paths.h"
#include "models/logs/open_log.h"
#include "models/rerun/store/verdict_store.h"
#include "models/runs/mapping/library.h"
#include "models/runs/model/source_hash.h"
#include "models/sweep/analysis/sweep_caveats.h"
#include "models/sweep/pages/sweep_dashboards.h"
#include "models/sweep/pages/sweep_tables.h"
#include "models/sweep/reading/sweep_reader.h"
#include "models/table/filter.h"
#include "models/table/table_export.h"
#include "tests/support/sweeps.h"
#include "tests/support/test_class.h"

#include <QTest>

using namespace ks;
using namespace ks::test;

class SweepTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> folder_;
    int reads_ = 0; ///< How many runs the last call had to read.

    SweepSelection select(const std::optional<QStringList>& keys = {}, SweepRequest request = {}) {
        if (request.sources.empty()) {
            request.sources = {{folder_->path("sweep")}};
        }
        reads_ = 0;
        const GroupedPointer grouped =
            GroupedSweep::of(SweepReader(request).look({}, [&](const Sweep&) { ++reads_; }), keys, {});
        return SweepSelection::of(grouped, allRows(grouped->labels.size()), {});
    }

    static QStringList namesOf(const SweepSelection& selection) {
        QStringList names;
        std::ranges::transform(selection.all->labels, std::back_inserter(names), &RunLabel::name);
        return names;
    }

    QString warnings(const SweepRequest& request = {}) {
        return provenanceOf(select({}, request)).warnings.join(u'\n');
    }

    static const PlotSpec& plotOf(const Dashboard& dashboard, const QString& name) {
        return std::get<PlotSpec>(
            dashboard.charts
                .at(static_cast<std::size_t>(std::ranges::find(dashboard.charts, name, &Chart::name) -
                                             dashboard.charts.begin()))
                .spec);
    }

private Q_SLOTS:
    void init() { folder_ = std::make_unique<Folder>(); }

    void seedsAreGroupedInTheOrderOfTheirSettings() {
        writeSweep(*folder_);
        const SweepSelection selection = select();
        QCOMPARE(selection.all->differingKeys, QStringList({"optimizer.lr", "seed"}));
        QCOMPARE(selection.groups.size(), 2);
        QCOMPARE(selection.groups[0].label.name, "lr=3e-5");
        QCOMPARE(namesOf(selection).first(), "lr1e-4/seed0");
        const Estimate geomean = selection.meanOf(
            selection.groups[1], [](const RunDigest& run) { return run.all.geomean; }, kNoBound);
        QCOMPARE(QString::asprintf("%.5f %.5f %.5f", geomean.value, geomean.low, geomean.high),
                 "3.00000 0.51586 5.48414");
        const Dashboard dashboard = groupsDashboard(selection);
        const PlotSpec::Series& fast = plotOf(dashboard, "fastChart").series.at(1);
        QCOMPARE(fast.points.at(125), QPointF(2.5, 0.625));
        QCOMPARE(fast.band.at(125), std::pair(0.0, 1.0));
        QCOMPARE(provenanceOf(selection).warnings, QStringList());
    }

    void settingsComeFromFilesAboveAndBesideAndFromNames_data() {
        QTest::addColumn<QStringList>("logs");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("ofFirst");
        QTest::addColumn<QString>("ofSecond");
        const QStringList nested{"a/x/run.jsonl", "b/x/run.jsonl"};
        QTest::newRow("above") << nested << "a/train.yml" << QByteArray("k: {deep: 1.0, list: [1, 2]}")
                               << "k.deep=1 k.list=[1,2]" << "";
        QTest::newRow("hydra") << nested << "a/x/.hydra/config.yaml" << QByteArray("k: true") << "k=true"
                               << "";
        QTest::newRow("other JSON") << nested << "a/x/metrics.json" << json("{'loss': 1}") << "" << "";
        QTest::newRow("secrets")
            << nested << "a/x/args.json"
            << json(
                   "{'max_tokens': 9, 'authToken': 's', 'llm': [{'api_key': 's', 'n': 1e-05}], 'input_key': "
                   "'q', "
                   "'our_key': '0123456789abcdef01', 'argv': ['--api_key', 's'], 'url': 'https://me:s@host'}")
            << "input_key=q llm.0.n=1e-5 max_tokens=9" << "";
        QTest::newRow("as Python writes it")
            << nested << "a/x/config.json" << json("{'clip': Infinity, 'lr': '1e-05', 'python': '3.10'}")
            << "lr=1e-5 python=3.10" << "";
        QTest::newRow("merged") << nested << "a/x/c.yaml"
                                << QByteArray("u: &u {m: 1, n: 2}\nv: {n: 3, <<: *u}")
                                << "u.m=1 u.n=2 v.m=1 v.n=3" << "";
        const QByteArray deep =
            R"({"token": )" + QByteArray(200'000, '[') + QByteArray(200'000, ']') + R"(, "k": 1})";
        QTest::newRow("deep JSON") << nested << "a/x/config.json" << deep << "k=1" << "";
        QTest::newRow("deep JSON in YAML")
            << nested << "a/x/c.yaml" << QByteArray("k: 1\ntoken: '" + deep + "'") << "k=1" << "";
        QTest::newRow("named after its run")
            << QStringList{"x.jsonl", "x_y.jsonl"} << "x_y.json" << json("{'k': 'v'}") << "" << "k=v";
        QTest::newRow("joined") << QStringList{"lr1e-5_temp0.6.jsonl", "lr3e-5_temp1.0.jsonl"} << "notes.txt"
                                << QByteArray() << "lr=1e-5 temp=0.6" << "lr=3e-5 temp=1";
        QTest::newRow("assigned") << QStringList{"opt=adam,top_p=0.9/r.jsonl", "opt=sgd,top_p=1/r.jsonl"}
                                  << "notes.txt" << QByteArray() << "opt=adam top_p=0.9" << "opt=sgd top_p=1";
    }

    void settingsComeFromFilesAboveAndBesideAndFromNames() {
        QFETCH(const QStringList, logs);
        QFETCH(const QString, file);
        QFETCH(const QByteArray, content);
        for (const QString& log : logs) {
            folder_->write("sweep/" + log, episode("a", {"1"}));
        }
        folder_->write("sweep/" + file, content);
        const SweepSelection selection = select();
        QCOMPARE(selection.rows.size(), 2);
        for (std::size_t run = 0; const char* column : {"ofFirst", "ofSecond"}) {
            QStringList pairs;
            for (const auto& [key, setting] : selection.all->settings[run++].asKeyValueRange()) {
                pairs << key + u'=' + setting.text;
            }
            QTEST(pairs.join(u' '), column);
        }
    }

    void namesAreTheShortestThatDiffer() {
        QCOMPARE(shortestNames({"/r/a/x/e.jsonl", "/r/b/x/e.jsonl"}), QStringList({"a", "b"}));
        QCOMPARE(shortestNames({"/r/exp_big_v1.jsonl", "/r/exp_small_v1.jsonl"}),
                 QStringList({"big", "small"}));
        QCOMPARE(shortestNames({"/r/run_seed_0.5", "/r/run_seed_1.5"}),
                 QStringList({"seed_0.5", "seed_1.5"}));
        QCOMPARE(shortestNames({"/r/a_x", "/r/a_x_x"}), QStringList({"x", "x_x"}));
    }

    void whatCannotBeReadIsARowThatSaysWhy() {
        writeSweep(*folder_);
        folder_->write("sweep/lr1e-4/seed0/episodes.jsonl", "not a log");
        folder_->write("sweep/lr1e-4/seed1/config.yaml", "a: [");
        folder_->write("sweep/lr1e-4/seed2/metrics.jsonl", json("{'loss': 1}\n"));
        folder_->write("sweep/lr1e-4/seed3/config.yaml", "seed: 3");
        const SweepSelection selection = select();
        QCOMPARE(selection.rows.size(), 7);
        QCOMPARE(selection.runs, Rows({1, 2, 4, 5, 6}));
        const auto table = makeRunsTable(selection.all);
        const auto& noteOf = table->column(table->columnIndex("note")).text;
        VERIFY_CONTAINS(noteOf(0), "episodes.jsonl is not JSON");
        VERIFY_CONTAINS(noteOf(1), "config.yaml is not YAML");
        VERIFY_CONTAINS(noteOf(3), "no log");
        VERIFY_CONTAINS(warnings(), "Left out: lr1e-4/seed0, lr1e-4/seed3.");
    }

    void resultsThatARunKeepsOnceMoreAreNoRuns() {
        const QByteArray log = episode("a", {"1"});
        for (const QString file : {"a/results.jsonl", "b/results.jsonl", "b/gpus/3090.json",
                                   "c/results.jsonl", "c/each/problem_1.json"}) {
            folder_->write("sweep/" + file, log);
        }
        for (int problem = 0; problem < 10; ++problem) {
            folder_->write(QStringLiteral("sweep/a/each/%1.json").arg(problem), log);
        }
        QCOMPARE(namesOf(select()), QStringList({"a", "b/gpus", "b", "c"}));
        VERIFY_CONTAINS(warnings(), "a: Files such as each/0.json are taken for");
    }

    void unlikeRunsAreNotPooledInSilence() {
        const auto timed = [](const char* task, const char* gpu, const char* referenceMs) {
            return json(QByteArray("{'task_id': '") + task + "', 'hardware': '" + gpu +
                        "', 'turns': [{'stage': 'timed', 't_new_ms': 1, 't_ref_ms': " + referenceMs +
                        "}]}\n");
        };
        folder_->write("sweep/a.jsonl", timed("x", "H100", "2") + timed("y", "H100", "8"));
        folder_->write("sweep/b.jsonl", timed("x", "L40S", "4"));
        VERIFY_CONTAINS(warnings(), "The GPUs differ (H100: a; L40S: b).");
        VERIFY_CONTAINS(warnings(), "The tasks differ: 1 of 2 tasks");
        VERIFY_CONTAINS(warnings(), "The baselines differ");
        QCOMPARE(select().digest(0).all.geomean, 4.0);
        QCOMPARE(select({}, {.sharedTasksOnly = true}).digest(0).all.geomean, 2.0);
        QVERIFY(!warnings({.sharedTasksOnly = true}).contains("The tasks differ"));
    }

    void aCopiedRunIsPointedOut() {
        writeSweep(*folder_);
        writeSeed(*folder_, "1e-4", 3, 7, 2);
        VERIFY_CONTAINS(warnings(), "may be copies (lr1e-4/seed0, lr1e-4/seed3)");
    }

    void aRunThatKeepsItsResultsTwiceCountsOnce() {
        writeSweep(*folder_);
        const QString log = folder_->path("sweep/lr1e-4/seed0/episodes.jsonl");
        const QString second = folder_->path("sweep/lr1e-4/seed0/final.jsonl");
        QVERIFY(QFile::copy(log, second));
        const SweepSelection selection = select(QStringList{"optimizer.lr"});
        QCOMPARE(selection.rows.size(), 7);
        QCOMPARE(selection.meanOf(selection.groups.at(1), &RunScores::geomean).value, 3.0);
        QCOMPARE(select({}, {.sources = {{log}, {second}}}).runs.size(), 2);
        SweepReader reader({.sources = {{folder_->path("sweep")}}});
        QVERIFY(reader.look() != nullptr);
        QVERIFY(reader.look() == nullptr);
    }

    void runsAreFoundManyFoldersDown() {
        folder_->write("sweep/m/lr1/kl0/seed0/run.jsonl", episode("a", {"1"}));
        folder_->write("sweep/m/lr1/kl0/a/b/c/d/e/f/seed1/run.jsonl", episode("a", {"2"}));
        QVERIFY_THROWS_EXCEPTION(SeveralRuns, locate(folder_->path("sweep"), {}, {}));
        folder_->write("sweep/base/run.jsonl", episode("a", {"3"}));
        QCOMPARE(select().runs.size(), 3);
        const OpenedLog opened(folder_->path("sweep"), {}, {});
        QVERIFY(opened.isSeveralRuns());
        VERIFY_CONTAINS(runIn(opened.log()).warnings.value(0).text(), "more logs further down");
        QVERIFY(!OpenedLog(folder_->path("sweep/base"), {}, {}).isSeveralRuns());
    }

    void aRecordThatProseQuotesIsNoRun() {
        const QByteArray log = episode("a", {"1"});
        for (const QString name : {"a.jsonl", "b.jsonl", "README", "notes/format.zh.md"}) {
            folder_->write("sweep/" + name, log);
        }
        QCOMPARE(select().rows.size(), 2);
    }

    void backupsAndLinksDoNotCountAgain() {
        const QString log = folder_->write("sweep/seed0/out/run.jsonl", episode("a", {"1"}));
        QVERIFY(QFile::copy(log, log + ".bak") &&
                QFile::link(log, folder_->path("sweep/seed0/out/latest.jsonl")));
        folder_->write("sweep/seed0/out/run_old.jsonl", episode("a", {"2"}));
        folder_->write("sweep/seed0/config.yaml", "seed: 0");
        folder_->write("sweep/seed1/config.yaml", "seed: 1");
        const SweepSelection selection = select(QStringList{"seed"});
        QCOMPARE(selection.rows.size(), 5);
        QCOMPARE(selection.runs.size(), 2);
        VERIFY_CONTAINS(provenanceOf(selection).warnings.join(u' '), "count as several runs of a group");
    }

    void runsThatHaveNoNumberDoNotPassForEvidence() {
        writeSweep(*folder_);
        writeSeed(*folder_, "3e-5", 0, 0, 1);
        const GroupComparison comparison = GroupComparison::of(select(), {"lr=3e-5", "lr=1e-4"}, {});
        VERIFY_CONTAINS(comparison.speedConclusion().evidence, "fewer than three runs");
        QVERIFY(comparison.correctDifference.high <= 1);

        for (const QString seed : {"1", "2"}) {
            folder_->write("sweep/lr3e-5/seed" + seed + "/episodes.jsonl", episode("t0", {"-1"}));
        }
        const SweepSelection untimed = select();
        QVERIFY(!isKnown(untimed.meanOf(untimed.groups[0], &RunScores::fast1).value));
        VERIFY_CONTAINS(warnings(), "missing from fast_p and the geomean: lr3e-5/seed1, lr3e-5/seed2.");
        QCOMPARE(select({}, {.filter = "task:t5"}).groups[0].runs.size(), 1);
    }

    void stepsAndFiltersThatDifferAreNamed() {
        const QString a = folder_->write("a.jsonl", episode("t", {"1"}, "'step': 10, 'mode': 'train'"));
        const QString b = folder_->write("b.jsonl", episode("t", {"1"}, "'step': 500, 'mode': 'eval'"));
        const Provenance provenance = provenanceOf(select({}, {.sources = {{a}, {b, {}, "task:t"}}}));
        VERIFY_CONTAINS(provenance.warnings.join(u' '), "steps or modes differ (eval 500: b; train 10: a)");
        QVERIFY(provenance.about.contains("filter task:t (b)"));
        QCOMPARE(provenance.options["logs"][1]["filter"], "task:t");
    }

    void theCacheNoticesWhatChanges() {
        writeSweep(*folder_);
        const QString before = TableSnapshot::whole(makeTaskMatrix(select())).text(TableFormat::Csv);
        QCOMPARE(reads_, 6);
        QCOMPARE(TableSnapshot::whole(makeTaskMatrix(select())).text(TableFormat::Csv), before);
        QCOMPARE(reads_, 0);

        const QFile log(folder_->path("sweep/lr1e-4/seed0/episodes.jsonl"));
        const auto changed = std::filesystem::last_write_time(log.filesystemFileName());
        QTest::qSleep(20);
        writeSeed(*folder_, "1e-4", 0, 7, 9);
        std::filesystem::last_write_time(log.filesystemFileName(), changed);
        QCOMPARE(select().digest(0).all.geomean, 9.0);
        QCOMPARE(reads_, 1);

        const KernelAtTask kernel{sourceHash("x = 2\n").toLatin1(), "t0"};
        editVerdicts({kernel}, {.kind = Verdict::Kind::False});
        QCOMPARE(select().digest(0).all.correct, 0.75);
        QCOMPARE(select({}, {.numbers = Numbers::Claimed}).digest(0).all.correct, 0.875);
        editVerdicts({kernel}, {.removes = true});
        QCOMPARE(select().digest(0).all.correct, 0.875);

        for (const QFileInfo& file : QDir(cachePath("digests")).entryInfoList(QDir::Files)) {
            QVERIFY(QFile::resize(file.filePath(), file.size() - 9));
        }
        QCOMPARE(select().digest(0).all.correct, 0.875);
        QCOMPARE(reads_, 6);
        QVERIFY(QDir(cachePath("digests")).removeRecursively());
        QCOMPARE(select().runs.size(), 6);
    }

    void theCacheNoticesABaselineAndAMapping() {
        folder_->write("sweep/a_level1/eval_results.json",
                       json("{'1': {'compiled': true, 'correctness': true, 'runtime': 2}}"));
        for (const int ms : {4, 6}) {
            const QString baseline = folder_->write(
                "times.json", json("{'level1': {'1_a.py': {'mean': " + QByteArray::number(ms) + "}}}"));
            QCOMPARE(select({}, {.sources = {{folder_->path("sweep"), {baseline}}}}).digest(0).all.geomean,
                     ms / 2.0);
        }
        folder_->write("own/a.jsonl", json("{'job': 'a', 'ok': true, 'x': 2, 'y': 3}\n"));
        for (const auto& [field, speedup] : {std::pair("x", 2.0), std::pair("y", 3.0)}) {
            const QString mapping = folder_->write(
                "m.json",
                json(QByteArray("{'version': 1, 'name': 'm', 'task': 'job', 'correct': 'ok', 'speedup': '") +
                     field + "'}"));
            QCOMPARE(select({}, {.sources = {{folder_->path("own"), {.mappingPath = mapping}}}})
                         .digest(0)
                         .all.geomean,
                     speedup);
        }
    }

    void theMatrixFindsRareAndBestKernels() {
        writeSweep(*folder_);
        const auto matrix = makeTaskMatrix(select());
        QCOMPARE(Filter(*matrix, "solved:1").apply(), Rows({7}));
        QCOMPARE(Filter(*matrix, "best:4 best_run:lr1e-4/seed2").apply().size(), 8);
        QCOMPARE(Filter(*makeRunsTable(select().all), "optimizer.lr<1e-4 seed>0 fast_1:0").apply(),
                 Rows({4, 5}));
    }

    void theMatrixOrdersTasksByTheirNumbers() {
        for (const QString run : {"a", "b"}) {
            folder_->write("sweep/" + run + ".jsonl", episode("t10", {"1"}) + episode("t2", {"1"}));
        }
        QCOMPARE(makeTaskMatrix(select())->tasks.front().id->text(), "t2");
    }

    void groupsAreComparedOverSeedsAndTasks() {
        writeSweep(*folder_);
        const GroupComparison comparison = GroupComparison::of(select(), {"lr=3e-5", "lr=1e-4"}, {});
        QCOMPARE(comparison.correctDifference.value, 22.0 / 24 - 0.5);
        QCOMPARE(comparison.pairs, 6);
        QCOMPARE(comparison.tasks[0].ratio, std::cbrt(2 * 3 * 4 / (0.5 * 0.51 * 0.52)));
        // The seeds of A lie far apart, which no number of tasks can make up for.
        QCOMPARE(comparison.correctnessConclusion().result, Conclusion::Result::Unclear);
        QCOMPARE(comparison.speedConclusion().result, Conclusion::Result::BBetter);
        VERIFY_CONTAINS(GroupComparison::of(select(QStringList{"seed"}), {"seed=0", "seed=2"}, {})
                            .speedConclusion()
                            .evidence,
                        "fewer than three runs");
    }

    void trainingCurvesAreSmoothedAndAveraged() {
        for (const int seed : {0, 1}) {
            QByteArray log;
            for (int step = 0; step < 5; ++step) {
                const bool cheats = step == 4 && seed == 1;
                log += json("{'task_id': 'a', 'step': " + QByteArray::number(step) +
                            ", 'turns': [{'stage': 'compile', 'feedback': '" +
                            (seed == 0 ? "error: no lane" : "error: no warp") +
                            "'}, {'stage': 'timed', 'speedup': 2, 'gen_s': 7, 'reward': " +
                            QByteArray::number(step * step + 2 * seed) +
                            (cheats ? ", 'suspicious': true" : "") + "}]}\n");
            }
            folder_->write(QStringLiteral("sweep/seed%1/run.jsonl").arg(seed), log);
        }
        const SweepSelection selection = select(QStringList{"model"});
        const Dashboard smooth =
            sweepStepsDashboard(selection, {.smoothing = 3, .from = 2, .curves = {"metric:generation_s"}});
        QCOMPARE(plotOf(smooth, "rewardChart").series.at(0).points,
                 std::vector<QPointF>({{2, 14.0 / 3 + 1}, {3, 29.0 / 3 + 1}, {4, 17}}));
        QCOMPARE(qRound(100 * plotOf(smooth, "rewardChart").series.at(0).band.back().second), 2971);
        QCOMPARE(plotOf(smooth, "metric:generation_s").series.at(0).points.front(), QPointF(2, 7));
        const Dashboard plain = sweepStepsDashboard(selection, {});
        QCOMPARE(plotOf(plain, "doubtfulChart").series.at(0).points.back(), QPointF(4, 0.5));
        QCOMPARE(plotOf(plain, "stepCausesChart").series.size(), 2);
        QCOMPARE(plotOf(plain, "stepCausesChart").series.at(1).points.front(), QPointF(0, 0.5));
    }

    /// The intervals are SciPy's.
    void aFewSingleRunsHaveBandsOverTasks() {
        const auto writeRun = [&](int run) {
            QByteArray log;
            for (int step = 1; step <= 3; ++step) {
                // A task's second sample must not narrow the band.
                for (const int task : {0, 0, 1, 1, 2, 2, 3, 3}) {
                    log += json(QStringLiteral("{'task_id': 't%1', 'step': %2, 'turns': [{'stage': 'timed', "
                                               "'speedup': %3, 'reward': %4}]}\n")
                                    .arg(task)
                                    .arg(step)
                                    .arg(1 << task)
                                    .arg(task * step * step)
                                    .toUtf8());
                }
            }
            folder_->write(QStringLiteral("sweep/run%1/run.jsonl").arg(run), log);
        };
        const auto middleOf = [&](const char* chart, int smoothing = 1) {
            const PlotSpec::Series series =
                plotOf(sweepStepsDashboard(select(QStringList()), {smoothing}), chart).series.at(0);
            return QString::asprintf("%.4f %.4f %.4f", series.points.at(1).y(), series.band.at(1).first,
                                     series.band.at(1).second);
        };
        std::ranges::for_each(std::array{0, 1, 2, 3}, writeRun);
        QCOMPARE(middleOf("rewardChart"), "6.0000 -2.2170 14.2170");
        QCOMPARE(middleOf("rewardChart", 3), "7.0000 -2.5865 16.5865");
        QCOMPARE(middleOf("stepFastChart"), "0.7500 0.3006 0.9544");
        QCOMPARE(middleOf("stepGeomeanChart"), "2.8284 0.6810 11.7473");
        writeRun(4);
        QCOMPARE(middleOf("rewardChart"), "6.0000 nan nan");
    }

    void labelsAreKeptAndADamagedFileIsLeftAlone() {
        QDir().mkpath(configPath({}));
        QVERIFY(QFile::copy(TEST_DATA "/run-labels-1.json", configPath("run-labels.json")));
        storeRunLabel("/b", {"second"});
        QCOMPARE(storedRunLabels(), RunLabels({{"/runs/a.jsonl", {"Ours", 2}}, {"/b", {"second"}}}));
        writeWhole(configPath("run-labels.json"), "{");
        VERIFY_CONTAINS(errorOf([] { storeRunLabel("/b", {"third"}); }), "damaged");
        QCOMPARE(QFileInfo(configPath("run-labels.json")).size(), 1);
    }
};

KS_TEST(SweepTest)

#include "sweep_test.moc"
