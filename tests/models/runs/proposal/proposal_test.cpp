#include "models/runs/mapping/reader.h"
#include "models/runs/proposal/clues.h"
#include "models/runs/proposal/proposal.h"
#include "tests/support/test_class.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ks;
using namespace ks::test;

namespace {

using Files = QList<std::pair<QString, QByteArray>>;

QJsonObject objectOf(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

AnnotatedRunPointer previewOf(const Proposal& proposal, const QString& path) {
    return annotate(previewMapped(proposal.mapping, path, proposal.peek, {}).run);
}

/// "task:turns:speedup" for each episode, or its stage where it has no speedup.
QString briefOf(const AnnotatedRun& run) {
    QStringList all;
    for (const Episode* each : run.episodes) {
        all << QStringLiteral("%1:%2:%3")
                   .arg(each->task->text())
                   .arg(each->turnCount())
                   .arg(isKnown(each->bestSpeedup) ? QString::number(each->bestSpeedup)
                                                   : stageKey(each->stage));
    }
    return all.join(u' ');
}

QByteArray lines(const QByteArrayList& records) {
    return json(records.join('\n'));
}

} // namespace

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
        const QString path = folder_.write("lab.log", log);
        const Proposal proposal = Proposal::of(path);
        QJsonObject proposed = objectOf(proposal.toJson());
        QCOMPARE(proposed.take("name"), "lab");
        QCOMPARE(proposed.take("version"), 2);
        QCOMPARE(QString(QJsonDocument(proposed).toJson(QJsonDocument::Compact)),
                 QString(QJsonDocument::fromJson(expected).toJson(QJsonDocument::Compact)));
        const AnnotatedRunPointer run = previewOf(proposal, path);
        QCOMPARE(run->episodes[0]->stage, Stage::Correct);
        QCOMPARE(warningText(*run), "");
    }

    void isRightOrAsks_data() {
        QTest::addColumn<Files>("files");     // One file is opened itself, and several as their folder.
        QTest::addColumn<QString>("answers"); // The questions that it must ask, each with its choice.
        QTest::addColumn<QString>("expected");
        const auto file = [](const char* name, const QByteArray& log, const char* answers,
                             const char* expected) {
            QTest::newRow(name) << Files{{"gemm.log", log}} << answers << expected;
        };
        file("the speedup over eager, and not the reference's own status",
             "task,ref_correct,passed,speedup,speedup_vs_eager,speedup_compile\na,1,1,9,2,8\nb,1,0,9,3,8\n",
             "", "a:1:2 b:1:wrong_output");
        file("a row of totals", "task,correct,speedup\nmean,1,2\nb,1,8\nGeomean,1,4\n", "", "mean:1:2 b:1:8");
        file("rows from Excel for Mac", "task,correct,code\ra,1,\"x\ny\"\rb,0,z\r", "",
             "a:1:correct b:1:wrong_output");
        file("an empty column", "task,correct,passed,speedup_eager,speedup\na,,1,,2\n", "", "a:1:2");
        file("one status throughout, and points for compiling",
             "task,status,score\na,success,0\nb,success,20\nc,success,20\nd,success,20\ne,success,170\n",
             "speedup=1 correct=2",
             "a:1:wrong_output b:1:wrong_output c:1:wrong_output d:1:wrong_output e:1:correct");
        file("no correctness", "task,speedup\na,2\nb,3\n", "correct=2",
             "a:1:not_evaluated b:1:not_evaluated");
        file("two statuses that disagree",
             "op,host_status,device_status\na,success,passed\nb,success,failed\nc,crash,\n", "correct=2",
             "a:1:correct b:1:wrong_output c:1:not_evaluated");
        file("a word that says nothing", "task,status\na,passed\nb,birdie\n", "stages.birdie=2",
             "a:1:correct b:1:correct");
        file("slower is still correct", "task,status,speedup\na,keep,2\nb,discard,0.5\nc,crash,0\n", "",
             "a:1:2 b:1:0.5 c:1:runtime_error");
        file("a time that would go unread", "task,correct,cutlass_ms,mine_ms\na,1,4,2\n",
             "kernel_time=2 reference_time=1", "a:1:2");
        file("how long the benchmark took", "task,correct,benchmark_s,ref_ms,time_ms\na,1,6,4,2\n", "",
             "a:1:2");
        file("a ratio that its times prove",
             "task,correct,target_torch_ms,generated_kernel_ms,ratio_to_target\na,1,4,2,2\n", "", "a:1:2");
        file(
            "the parent's results",
            lines(
                {"{'task': 'a', 'correct': true, 'speedup': 2, 'parent': {'correct': false, 'speedup': 9}}"}),
            "", "a:1:2");
        file("one task for many records", "benchmark,name,correct\nkb,a,1\nkb,b,0\nkb,c,1\n", "task=1",
             "a:1:correct b:1:wrong_output c:1:correct");
        file("one optimisation", "round,status,speedup\n0,ok,1\n1,failed,\n2,ok,3\n", "", "gemm:3:3");
        file("a task that repeats", "task,correct,speedup\na,1,2\na,1,4\n", "group_by=1", "a:2:4");
        file("a row for each shape", "task,shape,correct,speedup\na,8x8,1,2\na,9x9,1,8\n", "group_by=1",
             "a:1:4");
        file("each model's own rounds", "task,model,round,correct,speedup\na,x,1,1,2\na,y,1,1,3\na,x,2,1,4\n",
             "", "a:2:4 a:1:3");
        file("rounds that start again", "start,iter,correct\np,0,0\np,1,1\nq,0,0\nq,1,0\n", "",
             "p:2:correct q:2:wrong_output");
        file("the reference's rows", "task,impl,correct,speedup\na,torch,1,1\na,mine,1,2\n", "skip=1",
             "a:1:2");
        file("correctness in one row and a speedup in another",
             lines({"{'op': 'a', 'is_correct': true}", "{'op': 'a', 'speedup': 2}",
                    "{'op': 'b', 'is_correct': false}", "{'op': 'b', 'speedup': 3}"}),
             "", "a:1:2 b:1:wrong_output");
        file("before and after",
             lines({"{'task': 'a', 'from_round': 0, 'to_round': 1, 'before': {'correct': true, 'speedup': "
                    "5}, 'after': {'correct': true, 'speedup': 2}}",
                    "{'task': 'a', 'from_round': 1, 'to_round': 2, 'before': {'correct': true, 'speedup': "
                    "2}, 'after': {'correct': false}}"}),
             "", "a:3:5");
        file("results by workload",
             lines({"{'task': 'a', 'cases': [{'shape': 'x', 'passed': true, 'speedup': 2}, {'shape': 'y', "
                    "'passed': true, 'speedup': 8}]}"}),
             "", "a:1:4");
        file("a list that could be anything",
             lines({"{'task': 'a', 'swings': [{'correct': true}, {'correct': false}]}"}), "turns=2",
             "a:1:correct a:1:wrong_output");

        const QByteArray fast = json("{'passed': true, 'speedup': 3}");
        const QByteArray wrong = json("{'passed': false}");
        QTest::newRow("a folder for each turn") << Files{{"relu/round_2/result.json", wrong},
                                                         {"relu/round_10/result.json", fast},
                                                         {"gelu/round_0/result.json", wrong},
                                                         {"config.json", "{\"seed\": 1}"}}
                                                << "" << "gelu:1:wrong_output relu:2:3";
        QTest::newRow("levels, and a summary that repeats each")
            << Files{{"level1/19_ReLU_result.json", fast},
                     {"level1/19_ReLU_summary.json", fast},
                     {"level2/3_Mish_result.json", wrong},
                     {"level2/3_Mish_summary.json", wrong}}
            << "" << "level1/19_ReLU:1:3 level2/3_Mish:1:wrong_output";
        QTest::newRow("numbers in the file's name") << Files{{"level1_prob3_20260101_101010.json", fast},
                                                             {"level2_prob7_20260101_111010.json", wrong}}
                                                    << "" << "level1/3:1:3 level2/7:1:wrong_output";
        QTest::newRow("a model above the task") << Files{{"gpt-5/relu/eval.json", fast},
                                                         {"gpt-5/gelu/eval.json", wrong},
                                                         {"claude/relu/eval.json", wrong}}
                                                << ""
                                                << "relu:1:wrong_output gelu:1:wrong_output relu:1:3";
        QTest::newRow("dated runs of one task")
            << Files{{"20260101_101010/results.csv", "iter,correct\n1,0\n2,1\n"},
                     {"20260102_101010/results.csv", "iter,correct\n1,0\n2,0\n"}}
            << ""
            << "run:2:correct run:2:wrong_output";
        QTest::newRow("correctness in a file beside it")
            << Files{{"out_0.jsonl", lines({"{'file': 'a.py', 'speedup': 2}"})},
                     {"out_mem_0.json", json("{'a.py': {'correct': true}}")},
                     {"out_1.jsonl", lines({"{'file': 'a.py', 'speedup': 9}"})},
                     {"out_mem_1.json", json("{'a.py': {'correct': false}}")}}
            << "group_by=1" << "a:2:2";
    }

    void isRightOrAsks() {
        QFETCH(Files, files);
        QFETCH(QString, answers);
        QFETCH(QString, expected);
        const Folder folder;
        QString path;
        for (const auto& [name, content] : files) {
            path = folder.write("run/" + name, content);
        }
        path = files.size() > 1 ? folder.path("run") : path;
        Answers given;
        for (const QString& answer : answers.split(u' ', Qt::SkipEmptyParts)) {
            const Proposal open = Proposal::of(path, given);
            QVERIFY2(open.firstOpen() != nullptr, open.toJson().c_str());
            QCOMPARE(open.firstOpen()->key, answer.section(u'=', 0, 0));
            given[open.firstOpen()->key] = answer.section(u'=', 1).toUInt() - 1;
        }
        const Proposal proposal = Proposal::of(path, given);
        QVERIFY2(proposal.firstOpen() == nullptr, proposal.toJson().c_str());
        const AnnotatedRunPointer run =
            loadRun(path, {.mappingPath =
                               folder_.write("proposed.json", QByteArray::fromStdString(proposal.toJson()))});
        QVERIFY2(briefOf(*run) == expected,
                 qPrintable(briefOf(*run) + u'\n' + QString::fromStdString(proposal.toJson())));
        QCOMPARE(warningText(*run), "");
    }

    void aUnitIsAskedForAndAnOpenQuestionRefuses() {
        const std::string proposed =
            Proposal::of(folder_.write("log", json("{'task': 'a', 'correct': true, 'runtime': 2}"))).toJson();
        const QJsonObject question = objectOf(proposed)["ask"].toArray().first().toObject();
        QCOMPARE(question["key"], "time_unit");
        QCOMPARE(question["choices"][1]["examples"][0], "2 us");
        QCOMPARE(question["choices"][1]["set"]["time_unit"], "us");
        QVERIFY(!objectOf(proposed).contains("time_unit"));
        VERIFY_CONTAINS(errorOf([&] { Mapping::fromJson(proposed); }), question["question"].toString());
    }

    void aThresholdShowsTheLowestValuesThatPass() {
        const Proposal open =
            Proposal::of(folder_.write("log", "task,score\na,170\nb,20\nc,20\nd,20\ne,0\n"));
        QCOMPARE(open.questions.back().choices.at(0).examples, (QStringList{"20", "170"}));
        QCOMPARE(open.questions.back().choices.at(1).examples, QStringList{"170"});
    }

    void withoutAReferenceTheBestTurnIsTheFastestCorrectOne() {
        const QString log = folder_.write("log", "round,correct,time_ms\n1,1,5\n2,1,3\n3,0,1\n4,1,4\n");
        QCOMPARE(previewOf(Proposal::of(log), log)->episodes[0]->bestKernelMs(), 3);
    }

    void findsEachTurnsOwnCodeAndTakesNoOther() {
        const Folder folder;
        const QString log = folder.write("results.csv", "task,round,correct\na,1,0\na,2,1\nb,1,1\n");
        for (const char* name : {"a/best.py", "b/best.py", "a/attempt1.py"}) {
            folder.write(name, "import torch");
        }
        QVERIFY(!Proposal::of(log).mapping.has(Field::Code));
        for (const char* name : {"a_r1", "a_r2", "b_r1"}) {
            folder.write(QStringLiteral("kernels/%1.cu").arg(name), name);
        }
        QCOMPARE(textOf(*previewOf(Proposal::of(log), log), 0, 1).code(), "a_r2");
    }

    void aCellCanNameTheFolderOfItsCode() {
        const Folder folder;
        const QString log = folder.write("results.csv", "op,test_name,correct\nadd,first,1\nmul,second,0\n");
        folder.write("first/kernel.cu", "one");
        folder.write("second/kernel.cu", "two");
        const AnnotatedRunPointer run = previewOf(Proposal::of(log), log);
        QCOMPARE(textOf(*run, 1, 0).code(), "two");
        QCOMPARE(warningText(*run), "");
    }

    void asksWhichCounterNamesTheFiles() {
        const Folder folder;
        const QString log =
            folder.write("results.csv", "experiment,agent_iteration,correct\n1,0,1\n2,1,0\n3,2,1\n4,3,1\n");
        for (const char* number : {"1", "2", "3"}) {
            folder.write(QStringLiteral("snapshot_%1.py").arg(number), number);
        }
        const Proposal open = Proposal::of(log);
        QCOMPARE(open.questions.at(0).key, "code");
        QCOMPARE(open.questions.at(0).choices.size(), 2U);
    }

    void saysSoOfWhatIsNoLog() {
        const Folder folder;
        VERIFY_CONTAINS(Proposal::of(folder.write("package.json",
                                                  json("{'name': 'app', 'version': '1.0', 'private': true}")))
                            .objection,
                        "does not look like a log");
        VERIFY_CONTAINS(errorOf([&] { Proposal::of(folder.path()); }), "does not look like a log");
        VERIFY_CONTAINS(errorOf([&] { Proposal::of(folder.write("notes", "hello\n")); }), "is no log");
        VERIFY_CONTAINS(errorOf([&] { Proposal::of(folder.write("cut", json("{'correct': true, 'time"))); }),
                        "no whole record");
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
            const QString path = folder_.write("log", log);
            const AnnotatedRunPointer run =
                previewOf(Proposal::of(path, {{"group_by", 1}, {"turns", 1}}), path);
            QVERIFY(run->episodes.size() > 10 && run->episodes.size() < 100);
            QCOMPARE(warningText(*run).left(200), "");
        }
    }
};

KS_TEST(ProposalTest)

#include "proposal_test.moc"
