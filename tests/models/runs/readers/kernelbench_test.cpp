#include "models/runs/readers/tasks_folder.h"
#include "tests/support/formats.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

/// In a layout, GOOD and BAD stand for the fields of an entry.
QByteArray layout(const QString& text) {
    return json(
        text.toUtf8()
            .replace("GOOD", "'compiled': true, 'correctness': true, 'runtime': 2.0, 'ref_runtime': 6.0")
            .replace("BAD", "'compiled': false, 'correctness': false, 'runtime': -1.0"));
}

} // namespace

class KernelBenchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryLayout_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("lists") << "{'7': [{'sample_id': 1, GOOD}, {'sample_id': 0, BAD}]}"
                               << "7#1:correct 7#0:compile_error";
        QTest::newRow("single entries") << "{'7': {GOOD},\n'8': {BAD}}" << "7#0:correct 8#0:compile_error";
        QTest::newRow("flat")
            << "{'7': {'compiled': true, 'correct': true, 'avg_runtime': 2, 'ref_runtime': 6}, "
               "'8': {'compiled': false, 'correct': false, 'cuda_error': 'x'}}"
            << "7#0:correct 8#0:runtime_error";
        QTest::newRow("nested") << "{'2': {'7': {'3': {GOOD}}}, '1': {'7': {'0': {BAD}}}}"
                                << "level2/7#3:correct level1/7#0:compile_error";
        QTest::newRow("array")
            << "[{'task_id': 'level_2_problem_7', 'solution_id': 'level_2_problem_7_solution_4', GOOD}]"
            << "level2/7#4:correct";
        QTest::newRow("rows") << "{'level': 1, 'problem_id': 7, 'problem_name': '7_Add.py', 'status': "
                                 "'evaluated', 'eval_result': {GOOD}}\n"
                                 "{'level': 1, 'problem_id': 8, 'status': 'static_failed'}\n"
                                 "{'level': 1, 'problem_id': 9, 'status': 'generated', 'eval_result': null}\n"
                              << "level1/7_Add#0:correct level1/8#0:rejected level1/9#0:not_evaluated";
        QTest::newRow("results array") << "{'model': 'm', 'results': [{'level': '3', 'problem_id': '7', "
                                          "'status': 'evaluated', 'eval_result': {GOOD}}, "
                                          "{'level': 3, 'problem_id': 8, 'status': 'extraction_failed'}]}"
                                       << "level3/7#0:correct level3/8#0:rejected";
        QTest::newRow("an error for a result") << "{'results': [{'problem_id': 7, 'eval_result': {GOOD}}, "
                                                  "{'problem_id': 8, 'error': 'no reply'}]}"
                                               << "7#0:correct 8#0:harness_error";
        QTest::newRow("named level") << "{'level2': {'7': {GOOD}}}" << "level2/7#0:correct";
    }

    void readsEveryLayout() {
        QFETCH(QString, text);
        const auto run = Folder().load(layout(text));
        QTEST(outline(*run).join(u' '), "expected");
        QCOMPARE(run->episodes[0]->bestSpeedup, 3.0);
        QCOMPARE(run->info.formatKey, "kernelbench");
        QCOMPARE(warningText(*run), "");
    }

    void errorKeysComeBeforeTheFlags_data() {
        QTest::addColumn<QString>("metadata");
        QTest::addColumn<QString>("stage");
        const auto row = [](const char* metadata, const char* stage) {
            QTest::newRow(metadata) << metadata << stage;
        };
        row("'runtime_error': 'x', 'compilation_error': 'y'", "compile_error");
        row("'correctness_issue': 'x', 'cuda_error': 'y'", "runtime_error");
        row("'runtime_error': '', 'runtime_error_name': 'AssertionError'", "runtime_error");
        row("'error': 'x', 'correctness_issue': 'y'", "wrong_output");
        row("'error': 'Evaluation timed out', 'other_error': 'y'", "timeout");
        row("'error': 'Kernel not found'", "harness_error");
        row("'other_error': 'timeout'", "timeout");
        row(R"('other_error': 'name \u0027timeout\u0027 is not defined')", "runtime_error");
        row(R"('other_error': 'error: \u0027NoneType\u0027 object is not callable')", "rejected");
        row("'other_error': '/runs/timeout_60/k.so: cannot open shared object file'", "compile_error");
        row("'other_error': 'No such file or directory: k.cpp'", "runtime_error");
        row("'compilation_error': null", "compile_error");
    }

    void errorKeysComeBeforeTheFlags() {
        QFETCH(QString, metadata);
        QTEST(QString(stageKey(
                  Folder().load(layout("{'1': {BAD, 'metadata': {" + metadata + "}}}"))->episodes[0]->stage)),
              "stage");
    }

    void readsFlags() {
        const auto run =
            Folder().load(layout("{'1': {BAD, 'metadata': {'runtime_error': 'CUDA out of memory.'}}, "
                                 "'2': {GOOD, 'metadata': {'excessive_speedup': true}}}"));
        QCOMPARE(flagKeys(run->episodes[0]->flags), QStringList{"out_of_memory"});
        QCOMPARE(flagKeys(run->episodes[1]->flags), QStringList{"suspicious"});
    }

    void solutionsAreTurnsOnlyInIterativeRefinement() {
        const Folder folder;
        const QString file = folder.write(
            "r/eval_results.json", layout("[{'task_id': 'level_1_problem_1', 'solution_id': 's_10', GOOD},"
                                          " {'task_id': 'level_1_problem_1', 'solution_id': 's_9', BAD}]"));
        QCOMPARE(loadRun(file)->episodes.size(), 2U);
        folder.write("r/config.yaml", "method: iterative refinement\nsubset: !!python/tuple\n- 1\n");
        folder.write("r/level_1_problem_1_sample_10_kernel.py", "ten");
        const auto run = loadRun(folder.path("r"));
        QCOMPARE(outline(*run), QStringList{"level1/1#0:correct"});
        QCOMPARE(run->episodes[0]->firstCorrectTurn, 1);
        QCOMPARE(textOf(*run, 0, 1).code(), "ten");
    }

    void findsTheLevel() {
        const Folder folder;
        const auto levelIn = [&](const QString& name, int chosen = kNone) {
            return loadRun(folder.write(name + "/eval_results.json", layout("{'5': {GOOD}}")),
                           {.level = chosen})
                ->tasks[0]
                ->level;
        };
        QCOMPARE(levelIn("llama_l40s"), kNone);
        QCOMPARE(levelIn("level1/x_l2"), 2);
        QCOMPARE(levelIn("x_level_3_run"), 3);
        folder.write("level1/level_2_problem_5_sample_0_kernel.py", "code");
        QCOMPARE(levelIn("level1"), 2);
        folder.write("level1/generation_config.yaml", "level: 3\n");
        QCOMPARE(levelIn("level1"), 3);
        QCOMPARE(levelIn("level1", 4), 4);
        QCOMPARE(textOf(*loadRun(folder.path("level1"), {.level = 4}), 0, 0).code(), "code");

        const auto own = folder.load(layout("{'1': {'5': {'0': {GOOD}}}}"), {.level = 2});
        QCOMPARE(own->tasks[0]->level, 1);
        VERIFY_CONTAINS(warningText(*own), "not applied");
    }

    void aDamagedKernelFileCostsOnlyItsCode() {
        const Folder folder;
        folder.write("r/eval_results.json",
                     layout("{'2': {BAD, 'metadata': {'compilation_error': 'oops'}}}"));
        folder.write("r/level_1_problem_2_sample_0_kernel.py", gzipped("code").chopped(9));
        const TurnText text = textOf(*loadRun(folder.path("r")), 0, 0);
        QCOMPARE(text.of(TextPart::Feedback), "compilation_error: oops\n");
        VERIFY_CONTAINS(text.codeNote, "kernel.py is cut off");
    }

    void readsAFolderWithItsKernels() {
        const Folder folder;
        folder.write("r/level_1_problem_2_sample_1_kernel.py", "second");
        folder.write("r/level_1_problem_3_sample_0_kernel.py", "pending");
        QCOMPARE(outline(*loadRun(folder.path("r"))).join(u' '),
                 "level1/2#1:not_evaluated level1/3#0:not_evaluated");

        folder.write("r/generation_config.yaml", "model_name: [broken");
        folder.write("r/eval_results.json",
                     layout("{'2': [{'sample_id': 0, BAD, 'metadata': {'compilation_error': 'oops'}}, "
                            "{'sample_id': 1, GOOD}]}"));
        const auto run = loadRun(folder.path("r"));
        QCOMPARE(textOf(*run, 1, 0).code(), "second");
        QCOMPARE(textOf(*run, 0, 0).of(TextPart::Feedback), "compilation_error: oops\n");
        VERIFY_CONTAINS(textOf(*run, 0, 0).codeNote, "level_1_problem_2_sample_0_kernel.py");
        VERIFY_CONTAINS(warningText(*run), "1 kernel file without a result");
        VERIFY_CONTAINS(warningText(*run), "generation_config.yaml is ignored");
    }

    void aLoggedPathCannotLeaveTheRunFolder() {
        const Folder folder;
        folder.write("r/kernels/1.py", "inside");
        const QString secret = folder.write("secret.py", "outside");
        QString rows;
        for (const QString& path : QStringList{"runs/r/kernels/1.py", "../secret.py", secret}) {
            rows += "{'problem_id': 1, 'eval_result': {GOOD}, 'generated_kernel_path': '" + path + "'}\n";
        }
        const auto run = loadRun(folder.write("r/results.jsonl", layout(rows)));
        QCOMPARE(textOf(*run, 0, 0).code(), "inside");
        QCOMPARE(textOf(*run, 1, 0).code(), "");
        QCOMPARE(textOf(*run, 2, 0).code(), "");
    }

    void neitherAPathNorALinkLeadsToAPrivateFile() {
        const Folder folder;
        for (const char* name : {"r/.env", "r/.hidden/k.py", "r/notes.txt", "r/keys_2021.txt", "r/key",
                                 "home/.ssh/k.py", "home/id_rsa"}) {
            folder.write(name, "model_name: SECRET");
        }
        folder.write("sibling/k.py", "shared");
        folder.write("r/raw/problem_1.txt", "reply");
        const auto link = [&](const QString& target, const QString& name) {
            QVERIFY(QFile::link(folder.path(target), folder.path("r/" + name)));
        };
        const auto kernel = [](int sample) {
            return QStringLiteral("level_1_problem_1_sample_%1_kernel.py").arg(sample);
        };
        link("sibling/k.py", kernel(0));
        link("r/.env", kernel(1));
        link("home/.ssh/k.py", kernel(2));
        link("home/id_rsa", kernel(3));
        link("home/.ssh", "open");
        link("r/notes.txt", "reply_1.txt");
        link("r/.env", "config.yaml");
        QString rows;
        for (const char* path : {"raw/problem_1.txt", "", "", "", ".env", "/x/.hidden/k.py", "notes.txt",
                                 "keys_2021.txt", "key", "open/k.py", "reply_1.txt", "../home/id_rsa"}) {
            rows += QStringLiteral("{'problem_id': 1, 'eval_result': {GOOD}, 'generated_kernel_path': '%1', "
                                   "'raw_generation_path': '%1'}\n")
                        .arg(path);
        }
        const auto run = loadRun(folder.write("r/results.jsonl", layout(rows)));
        QCOMPARE(textOf(*run, 0, 0).code() + textOf(*run, 0, 0).of(TextPart::Reply), "sharedreply");
        for (std::size_t episode = 1; episode < run->episodes.size(); ++episode) {
            QCOMPARE(textOf(*run, episode, 0).code() + textOf(*run, episode, 0).of(TextPart::Reply), "");
        }
        VERIFY_CONTAINS(textOf(*run, 1, 0).codeNote, "is not read");
        QCOMPARE(run->info.model, "");
        QCOMPARE(findReference(folder.path("home"), TaskId::parse(".ssh/k")), "");
    }

    void aCrashOfTheEvaluatorIsNoCompileError() {
        const Folder folder;
        const auto run = folder.load(
            layout("{'1': {BAD, 'metadata': {'gpu_error': 'AcceleratorError', 'error_message': 'illegal'}}, "
                   "'2': {BAD, 'metadata': {'error_message': 'CUDA out of memory'}}, '3': {BAD, 'metadata': "
                   "{'error_message': 'timed out'}}, "
                   "'4': {BAD, 'metadata': {'error_message': 'nvcc failed'}}, "
                   "'5': {BAD, 'metadata': {'error_message': 'identifier \\'timeout\\' is undefined'}}, "
                   "'6': {BAD, 'metadata': {'error_message': 'Segmentation fault'}}}"));
        QCOMPARE(outline(*run).join(u' '), "1#0:runtime_error 2#0:runtime_error 3#0:timeout "
                                           "4#0:compile_error 5#0:compile_error 6#0:runtime_error");
        QCOMPARE(textOf(*run, 0, 0).of(TextPart::Feedback),
                 "gpu_error: AcceleratorError\nerror_message: illegal\n");
    }

    void aDocumentCutAnywhereGivesItsWholeEntries() {
        const Folder folder;
        const QByteArray text = layout("{\n'1': [\n{GOOD, 'metadata': {}}\n],\n'2': [\n{BAD, 'metadata': "
                                       "{}},\n{GOOD, 'metadata': {}}\n]\n}");
        for (qsizetype size = text.indexOf("}}") + 2; size < text.size(); ++size) {
            const auto run = folder.load(text.first(size));
            QCOMPARE(std::ssize(run->episodes), text.first(size).count("}}"));
            QCOMPARE(run->warnings.size(), 1U);
            QVERIFY(run->warnings[0].line >= text.first(size).trimmed().count('\n'));
        }
    }

    void textAroundADocumentCostsAWarning() {
        const auto run = Folder().load(layout("[INFO] saved\n```json\n{\n'1': {GOOD}\n}\n```\n"));
        QCOMPARE(outline(*run), QStringList{"1#0:correct"});
        QCOMPARE(warningLines(*run), (QList<qint64>{1, 6}));
    }

    void aLoggedSampleDoesNotRepeatOneThatWasAssigned() {
        const auto run =
            Folder().load(json("{'problem_id': 1, 'compiled': true, 'correctness': true}\n"
                               "{'problem_id': 1, 'sample_id': 0, 'compiled': true, 'correctness': true}\n"));
        QCOMPARE(run->episodes[1]->sample, 1);
        VERIFY_CONTAINS(warningText(*run), "appears again");
    }

    void aCutOffArchiveBesideKernelFilesSaysSo() {
        const Folder folder;
        folder.write("level_1_problem_1_sample_0_kernel.py", "x = 1");
        const QByteArray rows =
            json("{'problem_id': 1, 'sample_id': 0, 'compiled': true, 'correctness': true}\n");
        const QString file = folder.write("eval_results.jsonl.gz", gzipped(rows).chopped(4));
        VERIFY_CONTAINS(warningText(*loadRun(file)), "is cut off");
    }

    void aBadEntryCostsOnlyItself() {
        const auto run = Folder().load(
            layout("{\n'1': {GOOD},\n'2': {'compiled': tru, 'correctness': true},\n'3': null,\n'4': {},\n"
                   "'5': [{'sample_id': 0, GOOD},\n{'sample_id': 0, BAD}]}"));
        QCOMPARE(outline(*run).join(u' '), "1#0:correct 5#0:correct 5#1:compile_error");
        QCOMPARE(warningLines(*run), (QList<qint64>{3, 4, 5, 7}));
    }
};

KS_TEST(KernelBenchTest)

#include "kernelbench_test.moc"
