#include "models/logs/open_log.h"
#include "models/rerun/model/rules.h"
#include "models/rerun/store/rerun_store.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anotherRuleOfTheUsersLeavesATaskItsOwnTolerance() {
        const RerunResult byTasksRule = resultOf("'stage': 'correct', 'rule': 'atol 0.2'");
        QVERIFY((RunRules{.allowedMeans = {"lower_precision"}, .isSetByUser = true}.govern(byTasksRule)));
        QVERIFY(!(RunRules{.tolerance = 1e-3, .isSetByUser = true}.govern(byTasksRule)));
    }

    void init() { QFile::remove(storePath()); }

    void aKernelBenchRunHasThoseOfItsConfiguration() {
        for (const auto& [configuration, rules] :
             {std::pair{"level: 1", "tolerance 0.01 · the task's precision"},
              {"precision: fp32", "tolerance 0.0001 · fp32"},
              {"precision: FP16", "tolerance 0.01 · fp16"},
              {"precision: bfloat16", "tolerance 0.01 · bf16"},
              {"precision: fp32\nbackend: TileLang", "tolerance 0.01 · fp16"},
              {"backend: thunderkittens", "tolerance 0.01 · bf16"},
              {"precision: fp4", "tolerance 0.01 · the task's precision"}}) {
            const Folder folder;
            folder.write("generation_config.yaml", configuration);
            const AnnotatedRunPointer run = loadRun(
                folder.write("eval_results.json", json("{'1': {'compiled': true, 'correctness': true}}")));
            QCOMPARE(RunRules::of(run->info).text(), QString(rules) + " · no other means");
            QCOMPARE(warningText(*run).contains("fp4"), QString(configuration).contains("fp4"));
        }
    }

    void orElseThoseOfItsDate() {
        const auto toleranceAt = [](const QByteArray& time) {
            const Folder folder;
            return RunRules::of(
                       folder
                           .load(json("{'level': 1, 'problem_id': 1, 'status': 'ok', 'timestamp': " + time +
                                      ", 'eval_result': {'compiled': true, 'correctness': true}}"))
                           ->info)
                .tolerance;
        };
        QCOMPARE(toleranceAt("1762214399"), 1e-2);
        QCOMPARE(toleranceAt("1762214400"), 1e-4);
    }

    void cudaL1AllowsEveryMeans() {
        const Folder folder;
        const RunRules rules = RunRules::of(
            folder
                .load(json(
                    "{'level_id': 1, 'task_id': 1, 'ref_code': 'r', 'custom_code': 'k', 'score_default': 2}"))
                ->info);
        QCOMPARE(rules.tolerance, 1e-2);
        QCOMPARE(rules.allowedMeans.size(), 3);
    }

    void theUsersAreRememberedHoweverTheRunIsOpened() {
        const Folder folder;
        const QString results =
            folder.write("run/eval_results.json", json("{'1': {'compiled': true, 'correctness': true}}"));
        QVERIFY(QFile::link(folder.path("run"), folder.path("link")));
        const RunRules own{1e-3, "bf16", {"lower_precision", "changed_settings"}, true};
        RunRules::store(loadRun(results)->info, own);
        QVERIFY(RunRules::of(loadRun(folder.path("link"))->info) == own);
        QVERIFY(RunRules::of(folder.load(episode("a", {"2"}))->info) == RunRules());
        RunRules::store(loadRun(folder.path("run"))->info, std::nullopt);
        QVERIFY(RunRules::of(loadRun(results)->info) == RunRules());
    }

    void settingsOverrideThem() {
        const RunRules strict{1e-4, "fp32"};
        const auto applied = [&](const RerunSettings& settings) {
            return std::pair(strict.appliedTo(settings).tolerance, strict.appliedTo(settings).precision);
        };
        QVERIFY(applied({}) == std::pair(1e-4, std::string("fp32")));
        QVERIFY(applied({.precision = "bf16"}) == std::pair(1e-2, std::string("bf16")));
        QVERIFY(applied({.precision = "bf16", .tolerance = 0.5}) == std::pair(0.5, std::string("bf16")));
    }
};

KS_TEST(RulesTest)

#include "rules_test.moc"
