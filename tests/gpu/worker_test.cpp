#include "gpu/worker/rerun_worker.h"
#include "tests/support/reruns.h"
#include "tests/support/test_main.h"

#include <QFile>

#include <csignal>

using namespace ks;
using namespace ks::test;

namespace {

constexpr const char* kHang = "print(os.getpid(), 'hangs'); time.sleep(1000)";

/// A worker, and all that it has said.
struct Watched {
    explicit Watched(RerunWorker::Options options)
        : worker(std::make_unique<RerunWorker>(std::move(options))) {
        const RerunWorker* from = worker.get();
        QObject::connect(from, &RerunWorker::progressed,
                         [this](int id, Phase phase) { phases[id] << phase; });
        QObject::connect(from, &RerunWorker::printed,
                         [this](int id, const QString& text) { output[id] += text; });
        QObject::connect(from, &RerunWorker::cancelled, [this](int id) { cancelled << id; });
        QObject::connect(from, &RerunWorker::finished,
                         [this](int id, const RerunResultPointer& result) { results[id] = result; });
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

    std::unique_ptr<RerunWorker> worker;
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
        Watched watched({.mostAtOnce = 1});
        RerunWorker& worker = *watched.worker;
        const int hang = worker.submit(onCpu(kHang));
        const int dropped = worker.submit(onCpu("return x"));
        const int crash = worker.submit(onCpu("os.abort()"));
        const int sound = worker.submit(onCpu("return x.clamp(min=0) * 2"));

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
        Watched watched({});
        const pid_t process = watched.hanging(watched.worker->submit(onCpu(kHang)));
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
              {script("dies", "read line; echo nonsense; echo no memory >&2"), "no memory"},
              {script("newer", "echo '" + json("{'event': 'hello', 'protocol': 2}") + "'; exec sleep 100"),
               "another version"}}) {
            Watched watched({runner, 1});
            for (const int id :
                 {watched.worker->submit(onCpu("pass")), watched.worker->submit(onCpu("pass"))}) {
                QCOMPARE(watched.resultOf(id).stage, "harness_error");
                VERIFY_CONTAINS(watched.resultOf(id).message.c_str(), cause);
            }
        }
    }
};

int main(int argc, char** argv) {
    return runTests<WorkerTest>(argc, argv);
}

#include "worker_test.moc"
