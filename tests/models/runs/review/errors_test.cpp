#include "models/runs/analysis/error_groups.h"
#include "models/runs/tables/run_table.h"
#include "models/table/filter.h"
#include "tests/support/studies.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

Cause causeOf(const QString& feedback, Stage stage = Stage::RuntimeError) {
    const std::string text = feedback.toStdString();
    return Cause::of(findError(text).message, stage);
}

} // namespace

class ErrorsTest : public QObject {
    Q_OBJECT

    Folder folder_;

private Q_SLOTS:
    void theCauseIsTheFirstRealError_data() {
        QTest::addColumn<QString>("feedback");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& feedback, const QString& cause) {
            QTest::newRow(name) << feedback << cause;
        };
        row("nvcc",
            "RuntimeError: Error building extension 'k': [1/2] nvcc -Werror\nFAILED: a.o\n"
            "/t/a.cu(3): warning #177-D: unused\n/t/a.cu(41): error: identifier \"n\" is undefined\n"
            "/t/a.cu(50): error: expected a \";\"",
            "identifier \"n\" is undefined");
        row("gcc", "main.cpp:4:10: fatal error: cute.h: No such file", "cute.h: No such file");
        row("a build alone", "Error building extension 'relu_v2'", "Error building extension");
        row("traceback",
            "Traceback (most recent call last):\n  File \"/a/b.py\", line 3, in f\n"
            "    raise ValueError(error)\nValueError: size 12 is not 16",
            "ValueError: size N is not N");
        row("path and address", "OSError: /tmp/x1/k.so at 0x7f3a is bad", "OSError: <path> at N is bad");
        row("shapes", "Output shape mismatch: got torch.Size([4, 16])",
            "Output shape mismatch: got torch.Size([…])");
        row("advice", "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB", "CUDA out of memory");
        row("colours", "\x1b[31mTimed out after 1.5e2 s\x1b[0m", "Timed out after N s");
        row("silence", " \n", "runtime error, with no message");
    }

    void theCauseIsTheFirstRealError() {
        QFETCH(QString, feedback);
        QTEST(causeOf(feedback).text, "cause");
    }

    void theSetUpIsBlamedForItsOwnFaults() {
        const Cause wrongBuild =
            causeOf("CUDA error: no kernel image is available for execution on the device");
        QCOMPARE(wrongBuild.fault, Fault::Harness);
        VERIFY_CONTAINS(wrongBuild.meaning, "wrong GPU architecture");
        QCOMPARE(causeOf("OSError: No space left on device").fault, Fault::Harness);
        QCOMPARE(causeOf("Lost", Stage::HarnessError).fault, Fault::Harness);
        QCOMPARE(causeOf("CUDA out of memory").fault, Fault::Memory);
        QCOMPARE(causeOf("CUDA error: misaligned address").fault, Fault::Model);
    }

    void eachGroupsTermSelectsItsEpisodes() {
        const AnnotatedRunPointer run = studied(
            folder_.load(failing("a", {"a.cu(1): error: \\\"tile8\\\" is undefined",
                                       "b.cu(9): error: \\\"tile16\\\" is undefined"}) +
                         failing("b", {"/x/c.cu(2): error: \\\"tile8\\\" is undefined", "Mismatch, by 0.5"}) +
                         episode("c", {"2"}) + episode("d", {}, "'error': 'Worker 3 was lost'")));
        const ErrorGroups errors = groupErrors(*run, run->episodes);
        const auto table = makeRunTable(run);
        QStringList found;
        for (const ErrorGroup& group : errors.groups) {
            found
                << QStringLiteral("%1 %2 %3").arg(faultKey(group.fault)).arg(group.count()).arg(group.title);
            QCOMPARE(std::ssize(Filter(*table, group.term()).apply()), group.episodes);
        }
        QCOMPARE(found, QStringList({"harness 1 Worker N was lost", "model 3 \"tileN\" is undefined",
                                     "model 1 Mismatch, by N"}));
        QCOMPARE(errors.headline(), "3 of 6 turns failed for one reason: \"tileN\" is undefined.");
        QCOMPARE(errors.breakdown(), "5 failures in all: 1 by the harness, 4 by the model.");
    }

    void turnsAreFlaggedByWhatCameBefore() {
        const AnnotatedRunPointer run =
            studied(folder_.load(episode("broke", {"2", "infrastructure", "compile", "compile"}) +
                                 episode("harness", {"2", "infrastructure", "3"}) +
                                 episode("again", {"compile", "2", "2"}, "'codes': ['a', 'b', ' a\\n']") +
                                 episode("empty", {"format", "format"}, "'codes': ['', '']") +
                                 failing("repeats", {"Error: size 1", "Error: size 2"}) +
                                 failing("differs", {"Error: a", "Error: b"})));
        const auto table = makeRunTable(run);
        QCOMPARE(Filter(*table, "flag:broke_working").apply(), Rows{0});
        QCOMPARE(Filter(*table, "flag:resubmitted").apply(), Rows{2});
        QCOMPARE(Filter(*table, "flag:repeated_error").apply(), Rows{4});
        QCOMPARE(flagsOf(*run, *run->episodes[0], 2), Flag::BrokeWorking);
        QCOMPARE(flagsOf(*run, *run->episodes[0], 3), Flags());
        QCOMPARE(flagsOf(*run, *run->episodes[4], 0), Flags());
        QCOMPARE(groupErrors(*run, run->episodes).flaggedTurns, (std::array{1, 1, 1}));
    }
};

KS_TEST(ErrorsTest)

#include "errors_test.moc"
