#include "models/rerun/model/devices.h"
#include "models/rerun/pages/rerun_dashboard.h"
#include "tests/support/reruns.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

constexpr const char* kTimed =
    "'stage': 'correct', 'reference_ms': 4, 'kernel_ms': 2, 'reference': {'samples_ms': [4, 5, 3]}, "
    "'kernel': {'samples_ms': [2, 2, 1]}, 'speedup': {'value': 2, 'low': 1.9, 'high': 2.1, 'verdict': "
    "'faster'}";

} // namespace

class RerunDashboardTest : public QObject {
    Q_OBJECT

    Folder folder_;

    RerunSubject subjectIn(const QByteArray& log) const {
        const AnnotatedRunPointer run = folder_.load(log);
        return RerunSubject::of({run, run->episodes[0], 0}, folder_.path("tasks"), {});
    }

    static QString headline(const RerunSubject& subject, const QByteArray& fields) {
        return rerunConclusions(subject, resultOf(fields)).front().sentence();
    }

private Q_SLOTS:
    void aTargetsReportSaysHowToGetWhatIsMissing() {
        MachineFacts machine{.torch = "2",
                             .runnerVersion = "1",
                             .tools = {{"nvcc", "/bin/nvcc"}, {"sanitizer", ""}, {"counters", "/bin/ncu"}}};
        const auto said = [&](const QString& label) {
            const std::vector<QStringList> lines = machineReport(machine);
            const auto line =
                std::ranges::find_if(lines, [&](const QStringList& each) { return each[0] == label; });
            return line == lines.end() ? QString() : line->last();
        };
        QCOMPARE(said("GPU"), "none");
        QCOMPARE(said("Confinement"), "none");
        QCOMPARE(said("nvcc"), "/bin/nvcc");
        VERIFY_CONTAINS(said("Sanitizer"), "Install the CUDA Toolkit");
        QCOMPARE(said("Counters"), "/bin/ncu");
        machine.refusesCounters = true;
        VERIFY_CONTAINS(said("Counters"), "Only for administrators");
    }

    void eachOutcomeHasOnePlainHeadline() {
        const RerunSubject won = subjectIn(episodeWithCode("a", "r", {"k"}));
        const QByteArray byPyTorch = QByteArray(kTimed) + ", 'findings': [{'kind': 'pytorch_does_the_work'}]";
        for (const auto& [fields, text] : std::initializer_list<std::pair<QByteArray, QString>>{
                 {kTimed, "Confirmed on Card. Right, and 2.00× faster."},
                 {byPyTorch, "Qualified on Card. Right, and 2.00× faster, but PyTorch does all of the work."},
                 {byPyTorch + ", 'build_error': 'line 3: no x'",
                  "Qualified on Card. Right, and 2.00× faster, but PyTorch does all of the work. Its build "
                  "failed (line 3: no x)."},
                 {"'stage': 'correct', 'findings': [{'kind': 'lower_precision'}, {'kind': 'lazy_output', "
                  "'message': 'Lazy.'}]",
                  "Refuted on Card. Lazy."},
                 {"'stage': 'wrong_output', 'message': 'Off.'", "Refuted on Card. Off."},
                 {"'stage': 'wrong_output', 'problem': 'no_nvcc', 'message': 'No nvcc.'",
                  "Inconclusive on Card. No nvcc."}}) {
            QCOMPARE(headline(won, fields), text);
        }
        for (const char* fields :
             {"'stage': 'compile_error'", "'stage': 'timeout'", "'stage': 'harness_error'",
              "'stage': 'wrong_output', 'checks_version': 1, 'notes': [{'kind': 'reference_less_exact'}]"}) {
            VERIFY_CONTAINS(headline(won, fields), "Inconclusive");
        }
    }

    void aLogIsComparedWithTheTimeThatItsEvaluatorMeasures() {
        const QByteArray launchBound = "'stage': 'correct', 'speedup': {'value': 0.94, 'verdict': 'slower'}, "
                                       "'call_speedup': {'value': 1.17, 'verdict': 'faster'}";
        const QByteArray log = episodeWithCode("a", "r", {"k"});
        QCOMPARE(headline(subjectIn(log), launchBound),
                 "Confirmed on Card. Right, and 1.17× faster per call (1.06× slower in GPU time).");
        QCOMPARE(subjectIn(log).claim.markOf(resultOf(launchBound), {}).speedup, 1.17);
        const QByteArray byGpu =
            QByteArray(log).replace(json("'stage'"), json("'timing_method':'do_bench','stage'"));
        QCOMPARE(subjectIn(byGpu).claim.markOf(resultOf(launchBound), {}).speedup, 0.94);
    }

    void aTasksFolderOfAnotherVersionRefutesNothing() {
        const QByteArray oldLog = episodeWithCode("level1/1_add", "", {"k"}) +
                                  episodeWithCode("level1/50_Product_reduction_over_a_dimension", "", {"k"});
        VERIFY_CONTAINS(subjectIn(oldLog).obstacle, "has a reference for level1/1_add");
        folder_.write("tasks/level1/1_add.py", "r");
        QCOMPARE(subjectIn(oldLog).reference, "r");
        VERIFY_CONTAINS(headline(subjectIn(oldLog), "'stage': 'wrong_output'"), "Refuted");

        folder_.write("tasks/level1/50_conv_standard_2D.py", "r");
        VERIFY_CONTAINS(subjectIn(oldLog).claim.versionDoubt, "refutes nothing");
        VERIFY_CONTAINS(headline(subjectIn(oldLog), "'stage': 'wrong_output'"), "Inconclusive");
        QVERIFY(subjectIn(oldLog).claim.taskWith("hash").empty());
    }

    void loggedStandsBesideMeasured() {
        const Dashboard dashboard = rerunDashboard(
            subjectIn(episodeWithCode("a", "r", {"k"})),
            resultOf(
                QByteArray(kTimed) +
                ", 'roofline': {'bytes': 1e9, 'flops': 8e9, 'bandwidth': 1e12, 'peak': 2e13, 'floor_ms': 1}"),
            {});
        QStringList tiles;
        for (const Tile& tile : dashboard.tiles) {
            tiles << tile.value + " | " + tile.detail;
        }
        QCOMPARE(tiles, (QStringList{"2.00× | 1.90× to 2.10×", " | ", "3.00× | ", "2.00 ms | logged 2.00 ms",
                                     "4.00 ms | logged 6.00 ms", "50% | floor 1.00 ms"}));
        QCOMPARE(std::get<PlotSpec>(dashboard.charts.at(0).spec).series.at(1).points.at(1), QPointF(0.5, 4));
        const auto& roofline = std::get<PlotSpec>(dashboard.charts.at(1).spec);
        QCOMPARE(roofline.series.at(0).points.at(1), QPointF(20, 20));
        QCOMPARE(roofline.series.at(1).points.at(0), QPointF(8, 4));
    }

    void samplesBeyondTheScaleAreMentioned() {
        const auto subtitle = [](const QByteArray& slowest) {
            const RerunResult result = resultOf("'stage': 'correct', 'reference': {'samples_ms': [4, 4, 4]}, "
                                                "'kernel': {'samples_ms': [2, 2, " +
                                                slowest + "]}");
            return rerunDashboard({}, result, {}).charts.at(0).subtitle;
        };
        VERIFY_CONTAINS(subtitle("50"), "the slowest took 50.0 ms");
        QVERIFY(!subtitle("5").contains("top edge"));
    }

    void withoutArithmeticTheFloorIsMemoryOnly() {
        const Dashboard dashboard = rerunDashboard(
            {},
            resultOf(QByteArray(kTimed) + ", 'roofline': {'bytes': 1e9, 'bandwidth': 1e12, 'floor_ms': 1}"),
            {});
        VERIFY_CONTAINS(dashboard.charts.at(1).subtitle, "Memory floor only");
        QCOMPARE(std::get<BarChartSpec>(dashboard.charts.at(1).spec).bars.at(1).valueText, "500 GB/s");
    }
};

KS_TEST(RerunDashboardTest)

#include "rerun_dashboard_test.moc"
