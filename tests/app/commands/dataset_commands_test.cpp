#include "tests/support/formats.h"
#include "tests/support/program.h"
#include "tests/support/test_class.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>

using namespace ks;
using namespace ks::test;

class DatasetCommandsTest : public QObject {
    Q_OBJECT

    Folder folder_;

    ProgramResult run(const QString& arguments) { return runProgram(folder_, arguments); }

private Q_SLOTS:
    void initTestCase() {
        folder_.write("a.jsonl", kernelZero(1, "1.5") + kernelZero(2, "0.5", "['add', 'cat']"));
        folder_.write("b.jsonl.gz", gzipped(episode("x", {"2", "3"}) + episode("y", {"compile"})));
        folder_.write("sft.json", '[' + sftRow(1) + ',' + sftRow(2) + ']');
        folder_.write("lab.csv", "problem,status,speedup\nrelu,ok,1.5\ngelu,wrong,\n");
    }

    void aSetOpensAgainWithTheSameNumbers() {
        NEED_DUCKDB()
        const ProgramResult written =
            run("dataset --stage s=a.jsonl --sft s=sft.json -o same --expect 2 --json");
        QCOMPARE(written.err, "");
        QCOMPARE(written.json()["record_count"], 2);
        const QJsonDocument before = run("summary a.jsonl --json").json();
        const QJsonDocument after = run("summary same --json").json();
        for (const char* name : {"episodes", "tasks", "funnel", "speedup", "fast_p", "by_operator"}) {
            QCOMPARE(after[name], before[name]);
        }
        QCOMPARE(after["by_operator"][0]["speedup"]["median"], 1.0);
    }

    void stagesTakeTheirNamesFromPathsAndTheFilterAppliesToAll() {
        const ProgramResult result = run("dataset a.jsonl b.jsonl.gz -o named --format jsonl --filter "
                                         "speedup>1 --all-turns --shards 2 --json");
        QCOMPARE(result.json()["stage_counts"].toObject(), (QJsonObject{{"a", 1}, {"b", 2}}));
        QCOMPARE(run("summary named --json").json()["speedup"]["median"], 2.0);
    }

    void refusalsHaveTheirStatus() {
        const ProgramResult twice = run("dataset a.jsonl a.jsonl -o none --format jsonl");
        QCOMPARE(twice.status, 1);
        VERIFY_CONTAINS(twice.err, "--drop-duplicates");
        QCOMPARE(run("dataset a.jsonl -o none --format jsonl --expect 3").status, 1);
        for (const char* wrong :
             {"", "--stage a.jsonl", "a.jsonl --sft other=sft.json", "a.jsonl --shards 0",
              "a.jsonl --format csv", "a.jsonl --rule kevin", "a.jsonl --format jsonl --filter odd:1"}) {
            QVERIFY2(run("dataset -o none " + QString(wrong)).status == 2, wrong);
        }
        QVERIFY(!QFile::exists(folder_.path("none")));
        VERIFY_CONTAINS(run("dataset a.jsonl a.jsonl -o once --format jsonl --drop-duplicates").out,
                        "Left out: duplicates (2).");
    }

    void aDamagedFileOfTextStopsADatasetButNoReport() {
        const QString mapping = folder_.write(
            "holes.json",
            json("{'files': '{task}/result.json', 'task': '{task}', 'correct': 'ok', 'speedup': 'x', "
                 "'code': 'file(code.json).text', 'reply': 'file(reply.json).text'}"));
        for (const QString damaged : {"code.json", "reply.json"}) {
            folder_.write("holes/a/result.json", json("{'ok': true, 'x': 2}"));
            for (const QString name : {"code.json", "reply.json"}) {
                folder_.write("holes/a/" + name, json(name == damaged ? "{'text': " : "{'text': 'k'}"));
            }
            const ProgramResult result = run("dataset holes -o holed --format jsonl --mapping " + mapping);
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.err, "a/" + damaged);
            QVERIFY(!QFile::exists(folder_.path("holed")));
            const QString log = folder_.path("holes");
            QCOMPARE(run("report " + log + " -o holes.html --mapping " + mapping).status, 0);
            QFile report(folder_.path("holes.html"));
            QVERIFY(report.open(QIODevice::ReadOnly));
            const QString html = report.readAll();
            VERIFY_CONTAINS(html, "A file of this turn cannot be read.");
            QVERIFY(!html.contains(log));
        }
    }

    void anInterruptLeavesNothing() {
        const Folder target;
        const QString stuck = folder_.write("stuck", "#!/bin/sh\n: > \"$0.started\"\nexec sleep 600\n");
        QVERIFY(QFile::setPermissions(stuck, QFile::ReadOwner | QFile::ExeOwner));
        QProcess process;
        process.setEnvironment(QProcess::systemEnvironment() << "KERNELSCOPE_DUCKDB=" + stuck);
        process.start(KERNELSCOPE_PROGRAM, {"dataset", folder_.path("a.jsonl"), "-o", target.path("set")});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(stuck + ".started"), 60'000);
        const auto isEmpty = [&] {
            return QDir(target.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        QVERIFY(!isEmpty());
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), SIGTERM);
        QVERIFY(isEmpty());
    }

    void aProposedMappingCanBeUsedAndSaved() {
        const ProgramResult unknown = run("summary lab.csv");
        QCOMPARE(unknown.status, 1);
        VERIFY_CONTAINS(unknown.err, "with the columns: problem, status, speedup");
        folder_.write("lab.mapping", run("mapping lab.csv").out.toUtf8());
        QCOMPARE(run("summary lab.csv --mapping lab.mapping --json").json()["speedup"]["geomean"], 1.5);
        QCOMPARE(run("compare lab.csv lab.csv --mapping lab.mapping --json").json()["solved"]["both"], 1);
        folder_.write("labs/one.csv", "problem,status,speedup\nrelu,ok,1.5\n");
        VERIFY_CONTAINS(run("report labs --mapping lab.mapping -o labs/one.csv").err, "is a log");
        QCOMPARE(run("mapping lab.csv --mapping lab.mapping --save Lab").status, 0);
        QCOMPARE(run("summary lab.csv --json").json()["format"], "mapped");
    }

    void aQuestionIsAnsweredOnTheCommandLine() {
        folder_.write("asks/relu/result.json",
                      json("{'correct': true, 'latency': 500, 'model': 'a', 'numbers': 1}"));
        folder_.write("asks/gelu/result.json",
                      json("{'correct': true, 'latency': 900, 'model': 'b', 'numbers': 2}"));
        folder_.write("open.json", run("mapping asks").out.toUtf8());
        VERIFY_CONTAINS(run("summary asks --mapping open.json").err, "In which unit is \"latency\"?");
        QCOMPARE(run("mapping asks --save Asks").status, 1);
        VERIFY_CONTAINS(run("mapping asks --answer time_unit=9").err, "no question");
        folder_.write("answered.json", run("mapping asks --answer time_unit=2").out.toUtf8());
        VERIFY_CONTAINS(run("summary asks --mapping answered.json").err, "pool 2 models");
        const QJsonObject row =
            QJsonDocument::fromJson(
                run("list asks --mapping answered.json --json --filter model:a").out.toUtf8())[0]
                .toObject();
        QCOMPARE(row["kernel_ms"], 0.5);
        QCOMPARE(row["logged_numbers"], 1);
    }

    void pooledSolutionsAreWarnedOf() {
        const QByteArray line = json(
            "{'definition': 'd', 'workload': {}, 'solution': 'one', 'evaluation': {'status': 'PASSED'}}\n");
        folder_.write("trace.jsonl", line + QByteArray(line).replace("one", "two"));
        const ProgramResult pooled = run("summary trace.jsonl --json");
        VERIFY_CONTAINS(pooled.err, "pool 2 solutions");
        QCOMPARE(pooled.json()["warnings"].toArray().size(), 1);
        QCOMPARE(run("summary trace.jsonl --filter solution:two").err, "");
    }
};

KS_TEST(DatasetCommandsTest)

#include "dataset_commands_test.moc"
