#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

class BaselineTest : public QObject {
    Q_OBJECT

    Folder folder_;

    /// A run of one correct kernel that took 2 ms, against a baseline of the newer problems.
    AnnotatedRunPointer runWith(const QByteArray& fields, int level = 1) {
        const QString baseline = folder_.write(
            "baseline.json",
            json("{'level1': {'1_Add.py': {'mean': 8, 'hardware': 'NVIDIA H100 PCIe'}, '2_Mul.py': null,"
                 "'50_conv_standard_2D.py': {'mean': 1}}, 'level2': {'1_Gemm.py': {'mean': 1}}}"));
        return folder_.load(
            json("[{'problem_id': 1, 'compiled': true, 'correctness': true, 'runtime': 2" + fields + "}]"),
            {baseline, level});
    }

private Q_SLOTS:
    void fillsOnlyMissingTimes() {
        QCOMPARE(runWith("")->episodes[0]->bestSpeedup, 4.0);
        QCOMPARE(runWith("")->tasks[0]->text(), "level1/1_Add");
        QCOMPARE(runWith("", 2)->episodes[0]->bestSpeedup, 0.5);
        QCOMPARE(runWith(", 'ref_runtime': -1")->episodes[0]->bestSpeedup, 4.0);
        QCOMPARE(runWith(", 'ref_runtime': 3")->episodes[0]->bestSpeedup, 1.5);
    }

    void neverGuessesTheLevel() {
        const auto run = runWith("", kNone);
        QVERIFY(run->info.baselineNeedsLevel);
        QVERIFY(!isKnown(run->episodes[0]->bestSpeedup));
    }

    void warnsOfAMismatch() {
        QCOMPARE(warningText(*runWith(
                     ", 'hardware': 'H100-PCIe', 'problem_name': '1_Add.py', 'timestamp': 1780000000")),
                 "");
        VERIFY_CONTAINS(warningText(*runWith(", 'hardware': 'NVIDIA H100 80GB HBM3'")), "hardware differs");
        VERIFY_CONTAINS(warningText(*runWith(", 'timestamp': 1737409161")), "problem version differs");
        VERIFY_CONTAINS(warningText(*runWith(", 'problem_name': '1_Sub.py'")), "problem version differs");
        VERIFY_CONTAINS(
            warningText(*runWith(", 'problem_id': 50, 'problem_name': '50_Product_reduction.py'")),
            "before July 2025");
        VERIFY_CONTAINS(warningText(*runWith(", 'problem_id': 2")), "no time for 1 solved task.");
    }

    void saysWhatItCouldNotCheck() {
        VERIFY_CONTAINS(runWith("")->info.baselineNote, "does not name its GPU");
        VERIFY_CONTAINS(runWith("")->info.baselineNote, "does not show its problem version");
    }

    void refusesAnotherFile() {
        const QString log = folder_.write("run.jsonl", episode("a", {"1"}));
        VERIFY_CONTAINS(errorOf([&] { loadRun(log, {log}); }), "not a KernelBench baseline");
    }
};

KS_TEST(BaselineTest)

#include "baseline_test.moc"
