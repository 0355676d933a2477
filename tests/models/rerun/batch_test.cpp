#include "models/core/files/source.h"
#include "models/rerun/batch/audit_import.h"
#include "models/rerun/batch/audit_log.h"
#include "models/rerun/batch/baseline_run.h"
#include "models/rerun/model/devices.h"
#include "models/rerun/model/marks.h"
#include "models/rerun/store/target_file.h"
#include "tests/support/reruns.h"
#include "tests/support/test_class.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace ks;
using namespace ks::test;

namespace {

QByteArray contentOf(const QString& path) {
    return QByteArray::fromStdString(readTextFile(path));
}

/// Each turn's stage, or its speedup if that counts.
QStringList turnsOf(const Episode& episode) {
    QStringList turns;
    for (const Turn& turn : episode.turns) {
        turns << (turn.isCorrect() ? QString::number(turn.speedup()) : QString(stageKey(turn.stage)));
    }
    return turns;
}

} // namespace

class AuditAndBaselineTest : public QObject {
    Q_OBJECT

    Folder folder_;
    std::unique_ptr<ScriptedMachine> machine_;

    AuditPlan planOf(const QByteArray& log) {
        const AnnotatedRunPointer run = folder_.load(log);
        return {run, AuditPlan::turnsOf(run, run->episodes, false), {}, {.target = machine_->target(1)}};
    }

    static AuditOutcome audit(const AuditPlan& plan, const BatchControl& control = {}) {
        AuditOutcome outcome;
        runAudit(plan, outcome, control);
        return outcome;
    }

    BaselinePlan baselineOf(const QMap<QString, QByteArray>& tasks) {
        const QString own = QTest::currentTestFunction();
        for (const auto& [name, script] : tasks.asKeyValueRange()) {
            folder_.write(own + u'/' + name, script);
        }
        return {.tasksFolder = folder_.path(own),
                .output = folder_.path(own + ".json"),
                .settings = {.target = machine_->target(1)}};
    }

    static BaselineOutcome measure(const BaselinePlan& plan) {
        BaselineOutcome outcome;
        measureBaseline(plan, outcome, {});
        return outcome;
    }

    static void forgetResults() { QDir(QFileInfo(storePath()).path()).removeRecursively(); }

private Q_SLOTS:
    void init() {
        machine_ = std::make_unique<ScriptedMachine>();
        forgetResults();
        QFile::remove(targetFilePath());
    }

    void identicalCodeForOneTaskRunsOnce() {
        const AuditOutcome outcome = audit(planOf(episodeWithCode("a", "ref a", {"2", " 2\n", "false", ""}) +
                                                  episodeWithCode("a", "ref a", {"2", "wrong", "broken"}) +
                                                  episodeWithCode("b", "ref b", {"2"})));
        QCOMPARE(machine_->journal(),
                 (QStringList{"cuda:0 2", "cuda:0 false", "cuda:0 wrong", "cuda:0 broken", "cuda:0 2"}));
        QCOMPARE(outcome.summary(),
                 "7 of 8 turns measured: 4 confirmed, 2 refuted, 1 inconclusive. 1 could not be run.");
        QCOMPARE(outcome.obstacles().at(0).kind, "no_code");
    }

    void anAuditSpreadsOverTheGpusOfOneModel() {
        AuditPlan plan =
            planOf(episodeWithCode("a", "ref", {"held a", "held b", "held c", "held d", "held e"}));
        plan.settings.target.slotCount = 0;
        QStringList atFullLoad;
        audit(plan, {.onProgress = [&](const BatchProgress& progress) {
                  if (progress.running == 4 && atFullLoad.isEmpty()) {
                      atFullLoad = machine_->journal() << progress.text();
                      machine_->letHeldGo();
                  }
              }});
        QCOMPARE(atFullLoad, (QStringList{"cuda:0 held a", "cuda:2 held b", "cuda:0 held c", "cuda:2 held d",
                                          "0 of 5 · 4 building"}));
        plan.settings.device = "cuda:3";
        VERIFY_CONTAINS(errorOf([&] { audit(plan); }), "no cuda:3 on this machine");
    }

    void aCancelledAuditResumesWhereItStopped() {
        const AuditPlan plan = planOf(episodeWithCode("a", "ref", {"2", "broken", "held", "3"}));
        const std::stop_source stop;
        AuditOutcome first;
        const auto cancelAtThird = [&](const BatchProgress& progress) {
            if (progress.done == 2 && progress.running == 1) {
                stop.request_stop();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runAudit(plan, first, {stop.get_token(), {}, cancelAtThird}));
        VERIFY_CONTAINS(first.summary(), "2 of 4 turns measured");
        machine_->letHeldGo();
        QCOMPARE(audit(plan).summary(),
                 "4 of 4 turns measured: 3 confirmed, 1 inconclusive. 1 came from the store.");
        QCOMPARE(machine_->journal(), (QStringList{"cuda:0 2", "cuda:0 broken", "cuda:0 held",
                                                   "cuda:0 broken", "cuda:0 held", "cuda:0 3"}));
    }

    void aStoredResultServesOnlyTheSameConditions() {
        const AuditPlan plan = planOf(episodeWithCode("a", "ref", {"2"}));
        const auto isMeasuredAnew = [&](const std::function<void(AuditPlan&)>& change) {
            AuditPlan changed = plan;
            change(changed);
            return !audit(changed).turns.at(0).wasStored;
        };
        audit(plan);
        QVERIFY(!isMeasuredAnew([](AuditPlan& own) { own.settings.device = "cuda:2"; }));
        QVERIFY(isMeasuredAnew([](AuditPlan& own) { own.settings.device = "cuda:1"; }));
        QVERIFY(isMeasuredAnew([](AuditPlan& own) { own.settings.referenceMode = "compile"; }));
        QVERIFY(isMeasuredAnew([](AuditPlan& own) { own.settings.seed = 5; }));
        QVERIFY(isMeasuredAnew([](AuditPlan& own) { own.notBefore = QDateTime::currentDateTime(); }));
    }

    void aResultOfOlderChecksIsMeasuredAnew() {
        const AuditPlan plan = planOf(episodeWithCode("a", "ref", {"2"}));
        storeResult({"ref", "2", RunRules().appliedTo({})},
                    resultOf("'stage': 'wrong_output', 'checks_version': 1, 'conditions': {'torch': '9.9'}"));
        QCOMPARE(storedMarks(plan.run->logged, {})[0][0].text(), "refuted (old)");
        QCOMPARE(audit(plan).summary(), "1 of 1 turn measured: 1 confirmed.");
        QCOMPARE(storedMarks(plan.run->logged, {})[0][0].text(), "confirmed 2.10×");
    }

    void aLuckyPassNamesTheRefutationThatStands() {
        AuditPlan plan = planOf(episodeWithCode("a", "ref", {"2"}));
        storeResult({"ref", "2"}, resultOf("'stage': 'wrong_output', 'message': 'A race.'"));
        VERIFY_CONTAINS(audit(plan).turns.at(0).mark().note,
                        "An earlier result counts in its place: Refuted on Card. A race.");
        plan.settings.tolerance = 1e-7;
        VERIFY_CONTAINS(audit(plan).summary(), "tries under other rules");
    }

    void anAuditOrAnImportReachesALogWithoutReferences() {
        const Folder other;
        const AnnotatedRunPointer bare = other.load(episodeWithCode("level1/7_a", "", {"false"}) +
                                                    episodeWithCode("level1/8_b", "", {"false"}));
        const QByteArray log = auditLog(audit(planOf(episodeWithCode("level1/7", "ref", {"false"}))));
        QVERIFY(storedMarks(bare->logged, {}).size() == 1 &&
                storedMarks(bare->logged, {})[0][0].refutesLog());
        forgetResults();
        importAudit(folder_.write("audit.jsonl", log));
        QCOMPARE(storedMarks(bare->logged, {}).size(), 1U);
        QVERIFY(audit(planOf(episodeWithCode("level1/8_b", "ref", {"false"}))).turns.at(0).wasStored);
        QCOMPARE(storedMarks(bare->logged, {}).size(), 2U);
    }

    void theExportedLogCountsWhatTheRulesAllow() {
        const AuditPlan plan = planOf(episodeWithCode("a", "ref", {"torch"}));
        const Folder other;
        const auto turns = [&](AuditClock clock) {
            return turnsOf(*other.load(auditLog(audit(plan), {}, {}, clock))->episodes.at(0));
        };
        VERIFY_CONTAINS(auditLog(audit(plan)), json("'outcome':'qualified','headline':'Qualified on Card."));
        QCOMPARE(turns(AuditClock::OfGpu), QStringList{"wrong_output"});
        RunRules::store(plan.run->info, RunRules{.allowedMeans = {"pytorch_does_the_work"}});
        QCOMPARE(turns(AuditClock::OfGpu), QStringList{"1"});
        QCOMPARE(turns(AuditClock::OfLog), QStringList{"1.05"});
    }

    void aTargetThatFailsStopsTheAuditAndBlamesNoKernel() {
        AuditOutcome outcome;
        const AuditPlan plan = planOf(episodeWithCode("a", "ref", {"2", "unplugged"}));
        QCOMPARE(errorOf([&] { runAudit(plan, outcome, {}); }), "The GPU is gone.");
        QVERIFY(storedResult("ref", "2") && !storedResult("ref", "unplugged"));
        QCOMPARE(outcome.summary(), "1 of 2 turns measured: 1 confirmed.");
    }

    void theTimeLeftFollowsThePace() {
        QVERIFY(!isKnown(secondsLeft(0, 10, 0, 50)));
        QCOMPARE(secondsLeft(4, 6, 40, 43), 57);
        QCOMPARE(secondsLeft(4, 6, 40, 400), 50);
        QCOMPARE((BatchProgress{.total = 900, .done = 4, .secondsLeft = 3'900}.text()),
                 "4 of 900 · about 1 h 5 min left");
    }

    void theExportedLogKeepsSamplesAndTurnsInPlace() {
        AuditPlan plan =
            planOf(episodeWithCode("level1/7_a", "ref", {"9"}) +
                   episodeWithCode("level1/7_a", "ref", {"8", "2", "false", "wrong", "broken", "7"}));
        plan.turns = {plan.turns.begin() + 2, plan.turns.end() - 1};
        const AuditOutcome outcome = audit(plan);
        const AnnotatedRunPointer measured = folder_.load(auditLog(outcome));
        QCOMPARE(warningText(*measured), "");
        QCOMPARE(outline(*measured), QStringList{"level1/7_a#1:correct"});
        QCOMPARE(turnsOf(*measured->episodes.at(0)),
                 (QStringList{"not_evaluated", "2", "wrong_output", "wrong_output", "compile_error"}));
        QCOMPARE(measured->info.hardware, QStringList{"Card"});
        QCOMPARE(textOf(*measured, 0, 2).code(), "false");
        QCOMPARE(textOf(*measured, 0, 2).reference, "ref");
        VERIFY_CONTAINS(textOf(*measured, 0, 2).of(TextPart::Feedback).c_str(),
                        "input_range: Wrong below 0.");

        const AnnotatedRunPointer logged = annotate(cutToMeasured(outcome)(*plan.run->logged));
        QCOMPARE(outline(*logged), outline(*measured));
        QCOMPARE(turnsOf(*logged->episodes.at(0)), (QStringList{"not_evaluated", "3", "3", "3", "3"}));
    }

    void anotherMachineImportsAllOfAnAuditOrNothing() {
        const AuditPlan plan =
            planOf(episodeWithCode("a", "ref", {"2", "2"}) + episodeWithCode("b", "ref", {"false"}));
        const QByteArray log = auditLog(audit(plan));
        forgetResults();
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(log).replace(json(from), json(to));
        };
        for (const auto& [damaged, cause] : {std::pair{log.chopped(20), "line 2"},
                                             {with("['false']", "['true']"), "not what was measured"},
                                             {with("_audit':1", "_audit':2"), "newer Kernelscope"},
                                             {with("'measured_at':'", "'measured_at':'x"), "measured_at"},
                                             {log + episode("c", {"2"}), "no episode of an exported audit"},
                                             {"# note\n" + log, "bad.jsonl: not a JSON object"},
                                             {QByteArray(), "empty"}}) {
            VERIFY_CONTAINS(errorOf([&, bytes = damaged] { importAudit(folder_.write("bad.jsonl", bytes)); }),
                            cause);
            QVERIFY(StoredReruns::inBrief().isEmpty());
        }
        const QString path = folder_.write("audit.jsonl", log);
        QCOMPARE(importAudit(path).sentence(), "Imported 2 of 2 re-runs.");
        QCOMPARE(importAudit(path).taken, 0);
        QCOMPARE(audit(plan).summary(),
                 "3 of 3 turns measured: 2 confirmed, 1 refuted. 3 came from the store.");
        QCOMPARE(machine_->journal().size(), 2);
    }

    void filesOfVersionOneStillOpen() {
        QCOMPARE(importAudit(TEST_DATA "/audit-1.jsonl").taken, 2);
        QCOMPARE(turnsOf(*folder_.load(contentOf(TEST_DATA "/audit-1.jsonl"))->episodes.at(0)),
                 (QStringList{"2", "wrong_output"}));
        QDir().mkpath(QFileInfo(targetFilePath()).path());
        QVERIFY(QFile::copy(TEST_DATA "/targets-1.json", targetFilePath()));
        QVERIFY(savedTarget("cluster") ==
                (Target{"cluster", Target::Kind::Slurm, "login", "-p 2222", "--partition=gpu", "~/bin/runner",
                        "~/env/bin/python", 4, 90}));
    }

    void aBaselineGivesAKernelBenchRunItsSpeedups() {
        const BaselinePlan plan = baselineOf({{"level1/10_Late.py", "1"},
                                              {"level1/2_Early.py", "1"},
                                              {"level2/1_Bad.py", "broken"},
                                              {"level1/notes.py", "1"}});
        const BaselineOutcome outcome = measure(plan);
        QCOMPARE(outcome.summary(), "2 of 3 references timed. 1 failed.");
        QCOMPARE(outcome.failures(), QStringList{"level2/1_Bad: It is broken."});
        const QJsonDocument file = QJsonDocument::fromJson(contentOf(plan.output));
        QJsonObject entry = file["level1"]["2_Early.py"].toObject();
        entry.remove("kernelscope");
        QCOMPARE(QJsonDocument(entry).toJson(QJsonDocument::Compact),
                 json("{'device':'cuda:0','hardware':'Card','max':6,'mean':4,'min':2,'num_trials':4,'std':1."
                      "414214}"));
        QVERIFY(file["level2"]["1_Bad.py"].isNull());

        const AnnotatedRunPointer run =
            folder_.load(json("{'10': [{'sample_id': 0, 'compiled': true, 'correctness': "
                              "true, 'runtime': 0.5, 'metadata': {}}]}"),
                         {.baselinePath = plan.output, .level = 1});
        QCOMPARE(turnsOf(*run->episodes.at(0)), QStringList{"8"});
    }

    void aBaselineResumesAndNeverMixesOrOverwrites() {
        BaselinePlan plan =
            baselineOf({{"level1/1_A.py", "1"}, {"level1/2_B.py", "2"}, {"level1/3_C.py", "unplugged"}});
        QCOMPARE(errorOf([&] { measure(plan); }), "The GPU is gone.");
        machine_->letHeldGo();
        baselineOf({{"level1/2_B.py", "5"}});
        QCOMPARE(measure(plan).summary(), "3 of 3 references timed. The file had 1 already.");
        QCOMPARE(machine_->journal().last(2), (QStringList{"cuda:0 5", "cuda:0 unplugged"}));

        const QByteArray written = contentOf(plan.output);
        plan.settings.referenceMode = "compile";
        VERIFY_CONTAINS(errorOf([&] { measure(plan); }), "other conditions: Card, eager");
        QCOMPARE(contentOf(plan.output), written);
        for (const QByteArray& other :
             {json("{'level1': {'1_A.py': {'mean': 1}}}"), episode("a", {"2"}), json("[1]")}) {
            plan.output = folder_.write("other.json", other);
            VERIFY_CONTAINS(errorOf([&] { measure(plan); }), "Choose another name");
            QCOMPARE(contentOf(plan.output), other);
        }
    }

    void aDamagedFileOfTargetsIsNamedAndKept() {
        QCOMPARE(savedTargets().size(), 1U);
        saveTargets({{.name = "box", .kind = Target::Kind::Ssh, .host = "me@box"}});
        QCOMPARE(savedTarget("box").host, "me@box");
        VERIFY_CONTAINS(errorOf([] { savedTarget("bx"); }), "There are: local, box.");
        const QByteArray sound = contentOf(targetFilePath());
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(sound).replace(json(from), json(to));
        };
        for (const auto& [damaged, cause] :
             {std::pair{sound.chopped(9), "damaged"},
              {with("'version': 1", "'version': 2"), "newer"},
              {with("'ssh',", "'telnet',"), "kind"},
              {with("'me@box'", "7"), "host"},
              {with("'unconfined': false", "'unconfined': 'no'"), "unconfined"},
              {with("'slots': 0", "'slots': '4'"), "slots"},
              {with("'heartbeat_s': 60", "'heartbeat_s': -1"), "heartbeat_s"},
              {with("'me@box'", "''"), "no host"}}) {
            QFile file(targetFilePath());
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(damaged) > 0 && file.flush());
            VERIFY_CONTAINS(errorOf([] { saveTargets({}); }), cause);
            QCOMPARE(contentOf(targetFilePath()), damaged);
        }
    }
};

KS_TEST(AuditAndBaselineTest)

#include "batch_test.moc"
