#include "gpu/worker/launch.h"
#include "gpu/worker/rerun_worker.h"
#include "tests/support/reruns.h"
#include "tests/support/test_class.h"

#include <QFile>
#include <QProcess>

#include <csignal>

using namespace ks;
using namespace ks::test;

namespace {

constexpr const char* kHang = "print(os.getpid(), 'hangs'); time.sleep(1000)";

/// A worker, and all that it has said.
struct Watched {
    explicit Watched(Target place) : target(std::move(place)) {
        const RerunWorker* from = worker.get();
        QObject::connect(from, &RerunWorker::progressed,
                         [this](int id, Phase phase) { phases[id] << phase; });
        QObject::connect(from, &RerunWorker::printed,
                         [this](int id, const QString& text) { output[id] += text; });
        QObject::connect(from, &RerunWorker::cancelled, [this](int id) { cancelled << id; });
        QObject::connect(from, &RerunWorker::finished,
                         [this](int id, const RerunResultPointer& result) { results[id] = result; });
    }

    int submit(RerunRequest request) const {
        request.settings.target = target;
        return worker->submit(request);
    }

    const RerunResult& resultOf(int id) {
        if (!QTest::qWaitFor([&] { return results.contains(id); }, kRerunPatienceMs)) {
            throw Error("the job did not end");
        }
        return *results[id];
    }

    /// The process of a kernel that hangs, once it does.
    pid_t hanging(int id) {
        if (!QTest::qWaitFor([&] { return output[id].contains("hangs"); }, kRerunPatienceMs)) {
            throw Error("the kernel did not start: " + output[id]);
        }
        return output[id].simplified().section(u' ', -2, -2).toInt();
    }

    Target target;
    std::unique_ptr<RerunWorker> worker = std::make_unique<RerunWorker>();
    QMap<int, QList<Phase>> phases;
    QMap<int, QString> output;
    QMap<int, RerunResultPointer> results;
    QList<int> cancelled;
};

} // namespace

class WorkerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theQueueGoesOnAfterACrashAndACancel() {
        // Confined, a kernel would not know the number of its process.
        Watched watched({.slotCount = 1, .isUnconfined = true});
        RerunWorker& worker = *watched.worker;
        const int hang = watched.submit(onCpu(kHang));
        const int dropped = watched.submit(onCpu("return x"));
        const int crash = watched.submit(onCpu("os.abort()"));
        const int sound = watched.submit(onCpu("return x.clamp(min=0) * 2"));

        const pid_t process = watched.hanging(hang);
        QCOMPARE(watched.phases.keys(), QList{hang});
        worker.cancel(dropped);
        worker.cancel(hang);
        QCOMPARE(watched.resultOf(crash).stage, "runtime_error");
        QCOMPARE(watched.cancelled, (QList{dropped, hang}));
        QVERIFY(kill(process, 0) != 0);

        QCOMPARE(watched.resultOf(sound).stage, "correct");
        QCOMPARE(watched.resultOf(sound).device, kCpuDevice);
        QVERIFY(std::ranges::is_sorted(watched.phases[sound]));
        QVERIFY(watched.phases[sound].contains(Phase::Timing));
    }

    void itsEndLeavesNoProcess() {
        Watched watched({.isUnconfined = true});
        const pid_t process = watched.hanging(watched.submit(onCpu(kHang)));
        QCOMPARE(kill(process, 0), 0);
        watched.worker.reset();
        QTRY_VERIFY(kill(process, 0) != 0);
    }

    void aRunnerThatIsMissingDiesOrIsForeignFailsItsJobs() {
        const Folder folder;
        const auto script = [&](const QString& name, const QByteArray& body) {
            const QString path = folder.write(name, "#!/bin/sh\n" + body);
            QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
            return path;
        };
        for (const auto& [runner, cause] :
             {std::pair{folder.path("absent"), "Cannot start"},
              {script("dies", "echo nonsense; echo no memory >&2"), "no memory"},
              {script("newer", "echo '" + json("{'event': 'hello', 'protocol': 2}") + "'; exec sleep 100"),
               "another version"},
              {script("older", "echo '" + json("{'event': 'hello', 'protocol': 1}") + "'; exec sleep 100"),
               "too old to confine"}}) {
            Watched watched({.runner = runner.toStdString(), .slotCount = 1});
            for (const int id : {watched.submit(onCpu("pass")), watched.submit(onCpu("pass"))}) {
                QCOMPARE(watched.resultOf(id).stage, "harness_error");
                VERIFY_CONTAINS(watched.resultOf(id).message.c_str(), cause);
            }
        }
    }

    void jobsFillTheSlotsAndSpreadOverTheGpus() {
        const ScriptedMachine machine;
        Watched watched(machine.target(3));
        int last = 0;
        for (const char* script : {"held a", "held b", "held c", "2"}) {
            last = watched.submit({"task", script, {.device = "cuda:0,2"}});
        }
        QTRY_COMPARE_WITH_TIMEOUT(watched.phases.size(), 3, kRerunPatienceMs);
        QCOMPARE(machine.journal(), (QStringList{"cuda:0 held a", "cuda:2 held b", "cuda:0 held c"}));
        watched.worker->cancel(last - 2);
        QCOMPARE(watched.resultOf(last).speedup.value, 2);
        QCOMPARE(machine.journal().last(), "cuda:2 2");
    }

    void aJobThatEndsItsRunnerIsTriedThriceAndHarmsNoOther() {
        const ScriptedMachine machine;
        Watched watched(machine.target(2));
        const int bystander = watched.submit({"task", "held"});
        const int fatal = watched.submit({"task", "fatal 99"});
        const int recovers = watched.submit({"task", "fatal 1"});
        machine.awaitStarts(5);
        machine.letHeldGo();
        QCOMPARE(watched.resultOf(bystander).stage, "correct");
        QCOMPARE(watched.resultOf(recovers).stage, "correct");
        QCOMPARE(watched.resultOf(fatal).stage, "harness_error");
        QCOMPARE(watched.resultOf(fatal).problem, kInterrupted);
        QCOMPARE(machine.journal().count("cuda:0 fatal 99"), 3);
    }

    void theRemoteShellGetsEachWordAsItWasWritten() {
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads it as a raw string.
        const char* words = "printf %s| \"it's a; b\" $HOME `id` * ~/run";
        const QStringList command = Launch::on({.kind = Target::Kind::Ssh,
                                                .host = "-oProxyCommand=x",
                                                .sshOptions = "-p 22",
                                                .runner = words},
                                               true)
                                        .command;
        QCOMPARE(command.first(3), (QStringList{"ssh", "-p", "22"}));
        QCOMPARE(command.last(3).first(2), (QStringList{"--", "-oProxyCommand=x"}));
        QProcess shell;
        shell.start("env", {"HOME=/there", "sh", "-c", command.last()});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.readAll(), "it's a; b|$HOME|`id`|*|/there/run|--heartbeat|60|");
    }

    void eachSlurmJobHasItsOwnNameAndAsksForAGpuOnce() {
        const Target cluster{.kind = Target::Kind::Slurm, .srunOptions = "-p long"};
        const Launch launch = Launch::on(cluster, true);
        QCOMPARE(launch.command.first(4), (QStringList{"srun", "-p", "long", "--gres=gpu:1"}));
        QVERIFY(launch.command.contains("--job-" + launch.removal.last().mid(2)));
        QVERIFY(launch.removal != Launch::on(cluster, true).removal);
        QVERIFY(!Launch::on(cluster, false).command.contains("--gres=gpu:1"));
        QVERIFY(!Launch::on({.kind = cluster.kind, .srunOptions = "--gpus=h200:1"}, true)
                     .command.contains("--gres=gpu:1"));
    }

    void otherResourcesAreNoRequestForAGpu() {
        for (const auto& [given, sent] :
             {std::pair{"--gres=lscratch:10", "--gres=lscratch:10,gpu:1"},
              {"--gres lscratch:10 -c 4", "-c 4 --gres=lscratch:10,gpu:1"},
              {"--gres-flags=enforce-binding", "--gres-flags=enforce-binding --gres=gpu:1"},
              {"--gpu-bind=closest", "--gpu-bind=closest --gres=gpu:1"},
              {"--gres=gpumem:20g", "--gres=gpumem:20g,gpu:1"},
              {"--gres=lscratch:10,gpu:a100:2", "--gres=lscratch:10,gpu:a100:2"},
              {"--gres=lscratch:10 -G1", "-G1 --gres=lscratch:10"},
              {"--tres-per-task=gres/gpu:1", "--tres-per-task=gres/gpu:1"}}) {
            const QStringList command =
                Launch::on({.kind = Target::Kind::Slurm, .srunOptions = given}, true).command;
            QCOMPARE(command.mid(1, command.indexOf("--nodes=1") - 1).join(u' '), sent);
        }
    }

    void aJobIsRemovedOnItsOwnCluster() {
        for (const char* given : {"-M far", "-Mfar", "--clusters=far", "--cluster far"}) {
            const Launch launch = Launch::on({.kind = Target::Kind::Slurm, .srunOptions = given}, false);
            QCOMPARE(launch.command.at(1), "--clusters=far");
            QCOMPARE(launch.removal.last(), "--clusters=far");
        }
        QCOMPARE(Launch::on({.kind = Target::Kind::Slurm, .srunOptions = "--cluster-constraint=a"}, false)
                     .removal.size(),
                 2);
    }
};

KS_TEST(WorkerTest)

#include "worker_test.moc"
