#include "models/runs/mapping/clues.h"
#include "models/runs/mapping/proposal.h"
#include "models/runs/mapping/reader.h"
#include "tests/support/test_class.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace ks;
using namespace ks::test;

class ProposalTest : public QObject {
    Q_OBJECT

    Folder folder_;

private Q_SLOTS:
    void proposes_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("nested turns")
            << json("{'problemName': 'relu', 'baselineSrc': 'a\\nb', 'baselineMs': 2, 'attempts': "
                    "[{'verdict': 'BUILD_FAILED', 'cudaSource': 'x\\n', "
                    "'stderr': 'oh'}, {'verdict': 'AC', 'cudaSource': 'y\\n', 'latencyMs': 1}]}")
            << json("{'task': 'problemName', 'turns': 'attempts.*', 'stage': 'attempts.*.verdict', 'stages': "
                    "{'BUILD_FAILED': 'compile_error', "
                    "'AC': 'correct'}, 'code': 'attempts.*.cudaSource', 'reference': 'baselineSrc', "
                    "'feedback': 'attempts.*.stderr', "
                    "'kernel_time': 'attempts.*.latencyMs', 'reference_time': 'baselineMs', 'time_unit': "
                    "'ms'}");
        QTest::newRow("a table of turns")
            << QByteArray("Results, March\nTask;Trajectory "
                          "ID;Round;Passed;Speedup;GPU\nrelu;t1;1;FALSE;;H100\nrelu;t1;2;TRUE;1,5;H100\n")
            << json("{'task': 'task', 'group_by': 'trajectory_id', 'order_by': 'round', 'correct': 'passed', "
                    "'speedup': 'speedup', 'hardware': 'gpu'}");
        QTest::newRow("a document keyed by level and problem")
            << json("{'meta': {'model': 'm'}, 'all': {'level1': {'19': {'ok': true, 'speedup': 2}, '20': "
                    "{'ok': false}}}}")
            << json("{'episodes': 'all.*.*', 'task': '$2', 'level': '$1', 'correct': 'all.*.*.ok', "
                    "'speedup': 'all.*.*.speedup', 'model': 'meta.model'}");
        QTest::newRow("samples in a line, with lists beside them")
            << json("{'task': 'a', 'samples': [{'status': 'passed'}, {'status': 'not compiled'}], "
                    "'completions': ['x\\n', 'y\\n']}")
            << json("{'episodes': 'samples.*', 'task': 'task', 'stage': 'samples.*.status', 'reply': "
                    "'completions.*', "
                    "'stages': {'passed': 'correct', 'not compiled': 'compile_error'}}");
        QTest::newRow("overall results, and two units")
            << json("{'task': 'a', 'correct': true, 'best_speedup': 4, 'ref_ms': 1, 'turns': [{'status': "
                    "'ok', 'kernel_us': 2}]}")
            << json("{'task': 'task', 'turns': 'turns.*', 'stage': 'turns.*.status', 'stages': {'ok': "
                    "'correct'}, 'reference_time': 'ref_ms', "
                    "'kernel_time': 'turns.*.kernel_us', 'time_unit': 'us', 'reference_time_unit': 'ms'}");
        QTest::newRow("a list in a document")
            << json("{\n'results': [{'name': 'a', 'correct': 1, 'ref_time_us': {'mean': 4}, 'time': "
                    "{'kernel_us': 2}}]}")
            << json("{'episodes': 'results.*', 'task': 'results.*.name', 'correct': 'results.*.correct', "
                    "'time_unit': 'us', "
                    "'reference_time': 'results.*.ref_time_us.mean', 'kernel_time': "
                    "'results.*.time.kernel_us'}");
    }

    void proposes() {
        QFETCH(QByteArray, log);
        QFETCH(QByteArray, expected);
        const FileOutline outline = FileOutline::of(folder_.write("lab.log", log));
        const Mapping mapping = proposeMapping(outline);
        QJsonObject proposed = QJsonDocument::fromJson(QByteArray::fromStdString(mapping.toJson())).object();
        QCOMPARE(proposed.take("name"), "lab");
        QCOMPARE(proposed.take("version"), 1);
        QCOMPARE(QString(QJsonDocument(proposed).toJson(QJsonDocument::Compact)),
                 QString(QJsonDocument::fromJson(expected).toJson(QJsonDocument::Compact)));
        const AnnotatedRunPointer run = annotate(previewMapped(mapping, outline.peek, {}));
        QCOMPARE(run->episodes[0]->stage, Stage::Correct);
        QCOMPARE(warningText(*run), "");
    }

    void aUnitIsNeverGuessed() {
        const FileOutline outline =
            FileOutline::of(folder_.write("log", json("{'task': 'a', 'correct': true, 'runtime': 2}")));
        VERIFY_CONTAINS(errorOf([&] { proposeMapping(outline).check(); }), "time_unit");
    }

    void failuresAreNeverGuessedCorrect() {
        for (const char* name : {"incorrect", "not_correct", "NotPassed", "unsuccessful", "failed", "invalid",
                                 "compiled", "not ok"}) {
            QVERIFY2(clues::guessStage(name) != Stage::Correct, name);
        }
        QCOMPARE(clues::guessStage("compile timeout"), Stage::Timeout);
        QCOMPARE(clues::guessStage("WrongAnswer"), Stage::WrongOutput);
    }

    void aPreviewReadsOnlyTheStartAndDoesNotBlameItsEnd() {
        const QByteArray code = QByteArray("x = 1\\n").repeated(10'000);
        const QByteArray record = json("{'task': 'a', 'correct': true, 'code': '" + code + "'}");
        const QByteArray row = "a,true,\"" + QByteArray(code).replace("\\n", "\n") + "\"\n";
        for (const QByteArray& log :
             {(record + '\n').repeated(200), "{\n\"all\": [" + (record + ",\n").repeated(200) + record + "]}",
              "task,correct,code\n" + row.repeated(200)}) {
            const FileOutline outline = FileOutline::of(folder_.write("log", log));
            const AnnotatedRunPointer run =
                annotate(previewMapped(proposeMapping(outline), outline.peek, {}));
            QVERIFY(run->episodes.size() > 10 && run->episodes.size() < 100);
            QCOMPARE(warningText(*run).left(200), "");
        }
    }
};

KS_TEST(ProposalTest)

#include "proposal_test.moc"
