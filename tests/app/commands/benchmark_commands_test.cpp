#include "tests/support/benchmarks.h"
#include "tests/support/program.h"
#include "tests/support/test_class.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace ks;
using namespace ks::test;

/// The names and statuses checked here are a promise to scripts.
class BenchmarkCommandsTest : public QObject {
    Q_OBJECT

    Folder folder_;

    ProgramResult run(const QString& arguments) const { return runProgram(folder_, arguments); }

    QString contentOf(const QString& name) const {
        QFile file(folder_.path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void initTestCase() {
        writeHistory(folder_);
        writeAutotuning(folder_);
        writeTraining(folder_);
        folder_.write("a.csv",
                      ligerFile({{.value = 1}, {.x = "2", .value = 4}, {.metric = "memory", .value = 8}}) +
                          "bad\n");
        folder_.write(
            "b.csv",
            ligerFile({{.value = 2}, {.x = "2", .value = 32}, {.metric = "memory", .value = 4}, {.x = "3"}}));
        folder_.write("other-gpu.csv", ligerFile({{.value = 3, .gpu = "A100"}}));
        folder_.write("markup.csv",
                      ligerFile({{.kernel = "=<b>%1", .provider = "<i>"}, {.kernel = "=<b>%1", .x = "@x"}}));
        folder_.write("precision.json", precisionFile("], 'status': 'pass'}"));
    }

    void summaryPrintsThePromisedJson() {
        const ProgramResult result = run("summary a.csv --json");
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.err, "line 5");
        const QJsonDocument summary = result.json();
        QCOMPARE(summary["format"], "liger");
        QCOMPARE(summary["metrics"]["speed"].toObject(),
                 QJsonDocument::fromJson(json("{'unit': 'ms', 'better': 'lower', 'count': 2, 'min': 1, "
                                              "'max': 4, 'mean': 2.5, 'geomean': 2, 'left_out': 0}"))
                     .object());
        QCOMPARE(summary["warnings"][0]["line"], 5);
        QCOMPARE(run("summary a.csv --filter metric:memory --json").json()["metrics"].toObject().keys(),
                 QStringList{"memory"});
        QCOMPARE(run("summary a.csv --filter stage:correct").status, 2);
        QCOMPARE(run("summary a.csv --over jax").status, 2);
        QCOMPARE(run("code a.csv --task x --turn 1").status, 1);
    }

    void summaryHasEachKindsOwnPart() {
        const QJsonDocument history = run("summary history --json").json();
        QCOMPARE(history["snapshots"][4]["gap"], true);
        QCOMPARE(history["regressions"].toArray().size(), 1);
        QCOMPARE(history["regressions"][0]["began"], "c4");
        QCOMPARE(run("summary history --against c2 --json").json()["regressions"][0]["name"],
                 "fused_linear_jsd");
        VERIFY_CONTAINS(run("summary history").out, "1 size regressed against the golden commits");

        QCOMPARE(run("summary tuning --per-folder --json").json()["entries"].toArray().size(), 3);
        const QJsonValue greedy =
            run("summary tuning --total 4 --without-zero-rewards --json").json()["entries"][1];
        QCOMPARE(greedy["complete"], 0.25);
        QCOMPARE(greedy["seconds_left"], 6);
        QCOMPARE(run("summary rl --json").json()["trials"][0]["validation"]["mean"], 4);
        const QJsonValue precision = run("summary precision.json --json").json()["precision"];
        QCOMPARE(precision["stricter_check_passes"], false);
        QCOMPARE(precision["summary"]["current"]["additional_individual_state_failures"], 3);
    }

    void listHasARowForEachMeasurement() {
        const QJsonArray rows = run("list history --filter \"snapshot:c4 x>1024\" --json").json().array();
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows[0]["value"], 2.1);
        QCOMPARE(rows[0]["x"], 2048);
        QVERIFY(run("list a.csv --filter nothing --json").json().isArray());
        QCOMPARE(run("list a.csv").out.count(u'\n'), 4);
        const QStringList csv = run("list markup.csv --csv").out.split(u'\n');
        QCOMPARE(csv[0], "name,provider,mode,axes,x_name,x,config,gpu,metric,unit,value,low,high,snapshot,"
                         "version,time,command,line");
        VERIFY_CONTAINS(csv[2], "'=<b>%1,liger,full,,H,'@x,M=8,H100,speed,ms,1.0,");
    }

    void compareNeverPoolsMetrics() {
        const QJsonDocument mixed = run("compare a.csv b.csv --json").json();
        QVERIFY(mixed["ratio"].isNull());
        QCOMPARE(mixed["ratios"]["memory"]["geomean"].toDouble(), 0.5);
        QCOMPARE(mixed["unmatched"]["b"], 1);
        const QJsonDocument speed = run("compare a.csv b.csv --filter metric:speed --json").json();
        QCOMPARE(speed["ratio"]["pairs"], 2);
        QCOMPARE(speed["ratio"]["geomean"].toDouble(), 4.0);
        QCOMPARE(run("compare history history --filter-a snapshot:c3 --filter-b snapshot:c4 --json")
                     .json()["outcomes"]["regressed"],
                 1);
    }

    void theGateExitsThreeOnARegression() {
        QCOMPARE(run("compare a.csv b.csv").status, 0);
        const ProgramResult failed = run("compare a.csv b.csv --fail-on-regression");
        QCOMPARE(failed.status, 3);
        VERIFY_CONTAINS(failed.out, "+700%");
        QCOMPARE(run("compare a.csv b.csv --fail-on-regression --json").status, 3);
        QCOMPARE(run("compare a.csv b.csv --fail-on-regression --filter metric:memory").status, 0);
        QCOMPARE(run("compare a.csv b.csv --fail-on-regression --threshold 800%").status, 0);
        QCOMPARE(run("compare a.csv b.csv --threshold -1").status, 2);
        QCOMPARE(run("compare a.csv other-gpu.csv --fail-on-regression").status, 1);
        QCOMPARE(run("compare a.csv other-gpu.csv --fail-on-regression --across-gpus").status, 3);
    }

    void everyFormNamesWhatBCouldNotMeasure() {
        folder_.write("whole.csv", ligerFile({{}, {.kernel = "broken"}, {.kernel = "dropped"}}));
        folder_.write("part.csv", ligerFile({{}, {.kernel = "broken", .value = kMissing}}));
        const QString gate = "compare whole.csv part.csv --fail-on-regression ";
        QCOMPARE(run("report whole.csv part.csv -o lost.html").status, 0);
        VERIFY_CONTAINS(contentOf("lost.html"), "B regressed");
        VERIFY_CONTAINS(run(gate).out, "(1 failed, 1 missing)");
        for (const QString& text :
             {run(gate).out, run(gate + "--csv").out, run(gate + "--json").out, contentOf("lost.html")}) {
            VERIFY_CONTAINS(text, "B failed or skipped what A measured: broken");
            VERIFY_CONTAINS(text, "B lacks what A measured: dropped");
        }
        const QJsonDocument answer = run(gate + "--json").json();
        QCOMPARE(answer["regressed"], true);
        QCOMPARE(answer["outcomes"]["failed"], 1);
        QCOMPARE(answer["outcomes"]["missing"], 1);
        QCOMPARE(answer["cases"][2]["status"], "only_a");
        QCOMPARE(run(gate + "--filter name:broken").status, 3);
        QCOMPARE(run(gate + "--filter name:dropped").status, 3);
        QCOMPARE(run(gate + "--filter name:rms_norm").status, 0);
    }

    void aHistoryWhoseNewestRowHasNoValueHasRegressed() {
        folder_.write("broke/commits.txt", "a\nb\n");
        folder_.write("broke/a/benchmark.csv", ligerFile({{}}));
        folder_.write("broke/b/benchmark.csv", ligerFile({{.value = 0}}));
        VERIFY_CONTAINS(run("summary broke").out, "1 size regressed");
        QCOMPARE(run("summary broke --json").json()["failures"][0]["snapshot"], "b");
    }

    void aSizeIsANumberOnlyWhereThatLosesNothing() {
        folder_.write("sizes.csv",
                      ligerFile({{.x = "0.10"}, {.x = "0.25"}, {.x = "\"128,256\""}, {.x = "007"}}));
        QJsonArray sizes;
        for (const auto& row : run("list sizes.csv --json").json().array()) {
            sizes << row.toObject().value("x");
        }
        QCOMPARE(sizes, (QJsonArray{"0.10", 0.25, "128,256", "007"}));
    }

    void theGateServesRunsToo() {
        for (const auto& [name, turn] : {std::pair("fast.jsonl", "2"), {"slow.jsonl", "1"}}) {
            QByteArray lines;
            for (int task = 0; task < 20; ++task) {
                lines += episode("task" + QByteArray::number(task), {turn});
            }
            folder_.write(name, lines);
        }
        QCOMPARE(run("compare fast.jsonl slow.jsonl --fail-on-regression").status, 3);
        QCOMPARE(run("compare slow.jsonl fast.jsonl --fail-on-regression").status, 0);
        VERIFY_CONTAINS(run("compare fast.jsonl a.csv").err,
                        "a.csv is a benchmark log and fast.jsonl is a run");
    }

    void theWarningOnGpusFollowsIntoEveryExport() {
        for (const char* form : {"", "--csv", "--json"}) {
            VERIFY_CONTAINS(run(QString("compare a.csv other-gpu.csv --across-gpus ") + form).out,
                            "(A: H100; B: A100)");
        }
        QCOMPARE(run("report a.csv other-gpu.csv --across-gpus -o crossed.html").status, 0);
        VERIFY_CONTAINS(contentOf("crossed.html"), "(A: H100; B: A100)");
    }

    void everyKindHasAReport() {
        for (const auto& [path, part] : {std::pair("history", "Largest regressions"),
                                         {"tuning", "&lt;b&gt;late"},
                                         {"rl", "Validation reward"},
                                         {"precision.json", "The stricter check fails"},
                                         {"markup.csv", "=&lt;b&gt;%1"}}) {
            QCOMPARE(run(QString("report -o page.html ") + path).status, 0);
            VERIFY_CONTAINS(contentOf("page.html"), part);
            QVERIFY(!contentOf("page.html").contains("<i>"));
        }
    }

    void nothingIsWrittenOverALogOrIntoItsFolder() {
        const QString before = contentOf("b.csv");
        VERIFY_CONTAINS(run("report a.csv -o b.csv").err, "b.csv is a benchmark log");
        QCOMPARE(contentOf("b.csv"), before);
        QCOMPARE(run("report history -o history/c2/page.html").status, 1);
        QVERIFY(!QFile::exists(folder_.path("history/c2/page.html")));
    }
};

KS_TEST(BenchmarkCommandsTest)

#include "benchmark_commands_test.moc"
