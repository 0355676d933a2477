#include "models/rerun/model/marks.h"
#include "models/rerun/model/solution_files.h"
#include "models/rerun/model/task_files.h"
#include "models/rerun/pages/workloads_dashboard.h"
#include "tests/support/reruns.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

class WorkloadsTest : public QObject {
    Q_OBJECT

    Folder folder_;

    /// A solution that its log passes at 8, 16 and 32 rows, and another solution's trace.
    AnnotatedRunPointer traces(const QByteArray& code) const {
        folder_.write("definition.json", json("{'name': 'd', 'reference': 'def run(): pass'}"));
        folder_.write(
            "solution.json",
            json("{'name': 's', 'definition': 'd', 'spec': {}, 'sources': [{'path': 'k.py', 'content': '" +
                 code + "'}]}"));
        QByteArray log;
        for (const auto& [solution, rows] :
             {std::pair{"s", "16"}, {"s", "8"}, {"s", "32"}, {"other", "64"}}) {
            log += json(QByteArray("{'definition': 'd', 'solution': '") + solution +
                        "', 'workload': {'uuid': 'w" + rows + "', 'axes': {'rows': " + rows +
                        ", 'width': 4}}, 'evaluation': {'status': 'PASSED', 'performance': "
                        "{'speedup_factor': 2}}}\n");
        }
        return folder_.load(log);
    }

    static RerunSubject subjectOf(const AnnotatedRunPointer& run) {
        const TurnChoice first{run, run->episodes[0], 0};
        RerunSubject subject = RerunSubject::of(first, {}, RunRules::ofLog(run->info));
        subject.addAllWorkloads(first);
        return subject;
    }

    static QStringList outcomes(const AnnotatedRunPointer& run) {
        QStringList keys;
        for (const auto& [episode, turns] : storedMarks(run->logged, {})) {
            keys << QString::number(episode) + u' ' + keyOf(turns.at(0).outcome);
        }
        return keys;
    }

private Q_SLOTS:
    void aWrongOutputRefutesOneWorkloadAndAFindingAll() {
        const AnnotatedRunPointer run = traces("first");
        const RerunRequest request = subjectOf(run).request({});
        QCOMPARE(std::ranges::count(request.workloads, '\n'), 3);
        QCOMPARE(request.settings.tolerance, 0);

        storeResult(
            request,
            resultOf("'stage': 'wrong_output', 'workloads': [{'name': 'w8', 'stage': 'wrong_output'}, "
                     "{'name': 'w16', 'stage': 'correct'}, {'name': 'w32', 'stage': 'harness_error'}]"));
        QCOMPARE(outcomes(run), QStringList({"0 confirmed", "1 refuted"}));
        storeResult(
            request,
            resultOf("'stage': 'correct', 'findings': [{'kind': 'race'}], 'workloads': [{'name': 'w8', "
                     "'stage': 'correct', 'findings': [{'kind': 'race'}]}, {'name': 'w32', 'stage': "
                     "'harness_error'}]"));
        QCOMPARE(outcomes(run), QStringList({"0 refuted", "1 refuted", "2 refuted"}));
    }

    void thePageSetsLoggedBesideMeasuredBySize() {
        const AnnotatedRunPointer run = traces("second");
        RerunSubject subject = subjectOf(run);
        storeResult(
            subject.request({}),
            resultOf("'stage': 'wrong_output', 'workloads': [{'name': 'w8', 'stage': 'wrong_output'}, "
                     "{'name': 'w16', 'stage': 'correct', 'speedup': {'value': 0.5}, 'kernel': "
                     "{'peak_bytes': 2000}}]"));
        findCountingRerun(subject);
        const Dashboard page = workloadsDashboard(subject, nullptr);
        QCOMPARE(page.conclusions.at(0).sentence(),
                 "3 workloads, 2 re-run. It fails at 1, and loses to the reference at 1.");
        const auto& plot = std::get<PlotSpec>(page.charts.at(0).spec);
        QCOMPARE(plot.x.title, "rows");
        QVERIFY(plot.series.at(0).points == std::vector<QPointF>({{16, 0.5}}));
        QVERIFY(plot.series.at(1).points == std::vector<QPointF>({{8, 2}, {16, 2}, {32, 2}}));
        QCOMPARE(plot.series.at(2).points.at(0).x(), 8);
        QCOMPARE(page.tables.at(0).table->columns.at(6).number(1), 2000);
    }

    void aTaskOrASolutionReadsNothingPrivate() {
        folder_.write(".secret/key.py", "key");
        folder_.write("task/task.yml", "files: [{name: a.py, source: ../.secret/key.py}]");
        VERIFY_CONTAINS(errorOf([&] { TaskFiles::read(folder_.path("task")); }), "is no source file");
        const QString solution =
            folder_.write("task/s.json", json("{'spec': {}, 'sources': [{'path': '../.secret/key.py'}]}"));
        VERIFY_CONTAINS(errorOf([&] { SolutionFiles::read(solution); }), "no such file lies beside it");
        folder_.write("task/notes.txt", "mine");
        QVERIFY(findBlobs(R"({"inputs": {"a": {"path": "notes.txt"}, "b": {"path": "../.secret/key.py"}}})",
                          folder_.path("task"))
                    .empty());
    }

    void aSourceWithoutContentIsReadFromBesideItsSolution() {
        folder_.write("beside/k.py", "code");
        const QString solution =
            folder_.write("beside/s.json", json("{'spec': {}, 'sources': [{'path': 'k.py', 'content': ''}, "
                                                "{'path': '__init__.py', 'content': ''}]}"));
        QVERIFY(
            SolutionFiles::read(solution).text.starts_with("# ==> k.py <==\ncode\n# ==> __init__.py <==\n"));
    }

    void aTasksFolderServesATaskOnlyUnderItsName() {
        folder_.write("tasks/trimul/task.yml", "");
        const QString own = folder_.path("tasks/trimul");
        QCOMPARE(findTask(folder_.path("tasks"), TaskId::parse("trimul")), own);
        QCOMPARE(findTask(own, TaskId::parse("my_trimul_run")), own);
        QCOMPARE(findTask(own, TaskId::parse("sort")), "");
        QCOMPARE(findTask(folder_.path("other"), {.name = "../tasks/trimul"}), "");
    }

    void endlessOrBrokenYamlIsNamed() {
        for (const char* text : {"a: &a [*a, *a]", "a: [1"}) {
            folder_.write("yaml/task.yml", text);
            VERIFY_CONTAINS(errorOf([&] { TaskFiles::read(folder_.path("yaml")); }), "task.yml is not YAML");
        }
    }
};

KS_TEST(WorkloadsTest)

#include "workloads_test.moc"
