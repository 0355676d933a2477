#include "tests/support/test_class.h"

#include <QJsonDocument>
#include <QStringEncoder>

#include <random>

using namespace ks;
using namespace ks::test;

class KernelEnvTest : public QObject {
    Q_OBJECT

    Folder folder_;

private Q_SLOTS:
    void mapsStagesAndNumbersSamples() {
        const auto run =
            folder_.load(episode("a", {"format"}) + episode("b", {"compile", "format"}) +
                         episode("a", {"runtime"}) + episode("a", {"runtime", "timeout"}) +
                         episode("c", {"correctness", "infrastructure"}) + episode("c", {"2", "compile"}) +
                         episode("d", {"infrastructure"}) + episode("e", {}) + episode("f", {"odd"}));
        QCOMPARE(outline(*run).join(u' '),
                 "a#0:rejected b#0:compile_error a#1:runtime_error a#2:timeout c#0:wrong_output "
                 "c#1:correct d#0:harness_error e#0:harness_error f#0:unknown");
        QCOMPARE(warningLines(*run), QList<qint64>{9});
    }

    void aTaskIsItsLevelNumberAndName() {
        const auto run = folder_.load(episode("level1/1_a", {"1"}) + episode("level1/1_renamed", {"1"}) +
                                      episode("level2/1_a", {"1"}) + episode("level1/1_A.py", {"1"}));
        QCOMPARE(run->tasks.size(), 3U);
    }

    void everyOneOfManyTasksKeepsItsName() {
        constexpr int kTasks = 5'000;
        QByteArray log;
        for (int index = 0; index < 2 * kTasks; ++index) {
            log += episode('t' + QByteArray::number(index % kTasks), {});
        }
        const auto run = folder_.load(log);
        QCOMPARE(std::ssize(run->episodes), 2 * kTasks);
        for (const Episode* each : run->episodes) {
            QCOMPARE(each->task->text(), 't' + QString::number(each->index % kTasks));
        }
    }

    void readsTheSpeedup_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<double>("speedup");
        QTest::addColumn<bool>("warns");
        for (const char* absent : {"NaN", "Infinity", "-Infinity", "null", "-1", "0", "''", "'nan'"}) {
            QTest::newRow(absent) << QString("'speedup': ") + absent << kMissing << false;
        }
        QTest::newRow("text") << "'speedup': '0.5'" << 0.5 << false;
        QTest::newRow("list") << "'speedup': [1, 2]" << kMissing << true;
        QTest::newRow("huge") << "'speedup': 1e999" << kMissing << true;
        QTest::newRow("long") << "'speedup': 100000000000000000000000" << 1e23 << false;
        QTest::newRow("from times") << "'t_ref_ms': 3, 't_new_ms': '2'" << 1.5 << false;
        QTest::newRow("logged wins") << "'t_ref_ms': 3, 't_new_ms': 2, 'speedup': 4" << 4.0 << false;
        QTest::newRow("not correct") << "'correct': false, 'speedup': 4" << kMissing << true;
    }

    void readsTheSpeedup() {
        QFETCH(QString, fields);
        const auto run =
            folder_.load(json("{'task_id': 'a', 'turns': [{'stage': 'timed', " + fields.toUtf8() + "}]}"));
        QTEST(run->episodes[0]->bestSpeedup, "speedup");
        QTEST(!run->warnings.empty(), "warns");
    }

    void aRefusedSpeedupIsKeptButNotCounted() {
        const auto run = folder_.load(
            json("{'history': [{'roofline_violation': true, 'suspicious': 'too fast', 'eval_s': 2}, "
                 "{'gpu_id': 0, 'eval_s': 3, 'queue_wait_s': 0}], 'task_id': 'a', 'error': 'Boom', 'turns': ["
                 "{'stage': 'correctness', 'correct': false, 'speedup': 90}, "
                 "{'stage': 'runtime', 'feedback': 'CUDA out of memory', 'truncated': true}]}"));
        const Episode& read = *run->episodes[0];
        QCOMPARE(read.turn(0).claimedSpeedup, 90.0);
        QVERIFY(!isKnown(read.bestSpeedup));
        QCOMPARE(flagKeys(read.turn(0).flags).join(u' '), "suspicious below_floor");
        QCOMPARE(flagKeys(read.flags).join(u' '),
                 "suspicious below_floor episode_error out_of_memory truncated");
        QVERIFY(!isKnown(read.turn(0).metrics[EvaluationS]));
        QCOMPARE(read.turn(1).metrics[EvaluationS], 3.0);
        QCOMPARE(read.turn(1).metrics[QueueWaitS], 0.0);
        QCOMPARE(textOf(*run, 0, 0).of(TextPart::Feedback), "Suspicious: too fast");
        QCOMPARE(textOf(*run, 0, 1).of(TextPart::Feedback), "CUDA out of memory\n\nEpisode error: Boom");
    }

    void aTimeJustUnderTheFloorIsNotFlagged() {
        const auto run = folder_.load(
            json("{'task_id': 'a', 'turns': [{'stage': 'timed', 't_new_ms': 0.97, 't_min_ms': 1}, "
                 "{'stage': 'timed', 't_new_ms': 0.9, 't_min_ms': 1}]}"));
        QCOMPARE(flagKeys(run->episodes[0]->turn(0).flags), QStringList());
        QCOMPARE(flagKeys(run->episodes[0]->turn(1).flags), QStringList{"below_floor"});
    }

    void fetchesText() {
        const auto run = folder_.load(
            episode("a\xFF\\ud800", {"1", "1", "1"},
                    "'codes': [null, 'own \\udc00\xFF'], 'reasoning': ['why'], 'reference': 'ref', "
                    "'history': [{'code_sha': '34bce5f775de'}, {}, {'code_sha': '34bce5f775de'}]"));
        QCOMPARE(run->tasks[0]->text(), "a\uFFFD\uFFFD");
        const TurnText first = textOf(*run, 0, 0);
        QCOMPARE(first.code(), "x = 1");
        QCOMPARE(first.of(TextPart::Reasoning), "why");
        QCOMPARE(first.reference, "ref");
        QCOMPARE(first.codeNote, "");
        QCOMPARE(textOf(*run, 0, 1).code(), "own \uFFFD\uFFFD");
        VERIFY_CONTAINS(textOf(*run, 0, 2).codeNote, "code_sha");
    }

    void textThatLooksLikeAKeyIsText() {
        const auto run = folder_.load(json(
            R"({'note': '\'codes\': [', 'task_id': 'a', 'completions': ['], \\', null], 'turns': [{'stage': 'timed'}]})"));
        QCOMPARE(outline(*run), QStringList{"a#0:correct"});
    }

    void aLineCutAnywhereCostsOnlyItself() {
        const QByteArray good = episode("a", {"2"});
        const QByteArray victim = episode("b", {"compile", "3"}, "'history': [{'gpu_id': 1}, {}]").trimmed();
        for (qsizetype size = 1; size < victim.size(); ++size) {
            const QByteArray cut = victim.first(size);
            const auto run = folder_.load(cut + '\n' + good + cut + '\n' + good + cut);
            QCOMPARE(outline(*run).join(u' '), "a#0:correct a#1:correct");
            QCOMPARE(warningLines(*run), (QList<qint64>{1, 3, 5}));
        }
    }

    void otherDamageIsReportedByLine() {
        const QByteArray good = episode("a", {"2"});
        const auto run =
            folder_.load("[INFO] starting\n" + good + "\n" + good.trimmed() + good + QByteArray(50, '\0') +
                         '\n' + json("{'turns': []}\n{'task_id': 'x', 'turns': null}\n42\n") + good);
        QCOMPARE(run->episodes.size(), 2U);
        QCOMPARE(warningLines(*run), (QList<qint64>{1, 4, 5, 6, 7, 8}));
    }

    void mutatedLinesNeverHarmTheirNeighbours() {
        const QByteArray original =
            episode("b", {"compile", "3"}, "'history': [{'gpu_id': 1, 'phases': {'a': [1]}}], 'step': 1")
                .trimmed();
        const QByteArray alphabet("{}[]\",:\\ e-\xFF\0", 13);
        std::mt19937 random(2); // NOLINT(bugprone-random-generator-seed): it must repeat
        const auto below = [&](qsizetype limit) {
            return std::uniform_int_distribution<qsizetype>(0, limit - 1)(random);
        };
        QByteArray log;
        constexpr int kRounds = 5'000;
        for (int round = 0; round < kRounds; ++round) {
            QByteArray line = original;
            for (qsizetype edits = 1 + below(3); edits > 0; --edits) {
                line.replace(below(line.size()), below(3), alphabet.mid(below(alphabet.size()), below(2)));
            }
            log += episode("kept", {"2"}) + line + '\n';
        }
        const auto run = folder_.load(log);
        QCOMPARE(outline(*run).filter("kept#").size(), kRounds);
        for (const Episode* each : run->episodes) {
            QVERIFY(!run->info.text->read(*each, each->bestTurn).record.empty());
        }
    }

    void linesAcrossBlockEdgesAreReadOnceAndInOrder() {
        std::mt19937 random(3); // NOLINT(bugprone-random-generator-seed): it must repeat
        QByteArray log;
        constexpr int kLines = 60;
        for (int index = 0; index < kLines; ++index) {
            // Lines end just before, on and just after the edges, and some span several blocks.
            const auto line = [&](qsizetype padding) {
                return episode("a", {QByteArray::number(index + 1)},
                               "'reasoning': ['" + QByteArray(padding, 'r') + "']");
            };
            constexpr qsizetype kStep = 64 << 10;
            const qsizetype end =
                (log.size() / kStep + 2 + static_cast<qsizetype>(random() % 9)) * kStep + index % 3 - 1;
            log += line(end - log.size() - line(0).size());
        }
        const auto run = folder_.load(log);
        QCOMPARE(std::ssize(run->episodes), kLines);
        QCOMPARE(warningText(*run), "");
        for (int index = 0; const Episode* each : run->episodes) {
            QCOMPARE(each->sample, index);
            QCOMPARE(each->line, ++index);
            QCOMPARE(each->bestSpeedup, index);
            QCOMPARE(run->info.text->read(*each, 0).code(), "x = 1");
        }
    }

    void readsFilesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray first = episode("é", {"compile", "2"});
        const QByteArray second = episode("b", {"timeout"});
        const QByteArray array = '[' + first + ',' + second + ']';
        const auto encoded = [&](QStringConverter::Encoding encoding,
                                 QStringConverter::Flags flags) -> QByteArray {
            return QStringEncoder(encoding, flags)(QString::fromUtf8(first + second));
        };
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + first + second;
        QTest::newRow("CRLF and blank lines")
            << QByteArray("\n" + first + " \n" + second).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << encoded(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16 unmarked") << encoded(QStringConverter::Utf16BE, {});
        QTest::newRow("CR alone") << QByteArray(first + second).replace("\n", "\r");
        QTest::newRow("trailing commas") << QByteArray(first + second).replace("}\n", ",},\n");
        QTest::newRow("array") << array;
        QTest::newRow("indented array") << QJsonDocument::fromJson(array).toJson();
        QTest::newRow("indented objects")
            << QJsonDocument::fromJson(first).toJson() + QJsonDocument::fromJson(second).toJson();
        QTest::newRow("other case")
            << QByteArray(first + second).replace("timed", "TIMED").replace("true", "\"True\"");
    }

    void readsFilesAsPeopleSaveThem() {
        QFETCH(QByteArray, content);
        const auto run = folder_.load(content);
        QCOMPARE(outline(*run).join(u' '), "é#0:correct b#0:timeout");
        QCOMPARE(warningText(*run), "");
        QCOMPARE(textOf(*run, 0, 1).code(), "x = 2");
    }

    void textSurvivesGrowthButNotChange() {
        const QByteArray line = episode("a", {"2"});
        const auto run = folder_.load(line);
        folder_.write("log", line + line);
        QCOMPARE(textOf(*run, 0, 0).code(), "x = 1");
        folder_.write("log", QByteArray(line).replace("x = 1", "y = 1"));
        VERIFY_CONTAINS(errorOf([&] { textOf(*run, 0, 0); }), "has changed");
        folder_.write("log", "");
        VERIFY_CONTAINS(errorOf([&] { textOf(*run, 0, 0); }), "has changed");
    }

    void ranksOfATrainingRunOpenAsOne() {
        folder_.write("train/rollouts-rank10.jsonl", episode("a", {"3"}, "'step': 7, 'mode': 'eval'"));
        folder_.write("train/rollouts-rank2.jsonl", episode("a", {"compile"}));
        const auto run = loadRun(folder_.path("train"));
        QCOMPARE(outline(*run).join(u' '), "a#0:compile_error a#1:correct");
        QCOMPARE(run->episodes[1]->step, 7);
        QCOMPARE(run->episodes[1]->labels->mode, "eval");
    }

    void aRunMaySayThatItIsSynthetic() { QVERIFY(loadRun(kSynthetic)->info.synthetic); }

    void theSamplesAreMeasuredOnTheSameTasksAndCanBeRerun() {
        QList<QStringList> tasks;
        for (const char* path : {":/sample/sample-cuda.jsonl", ":/sample/sample-triton.jsonl"}) {
            const auto run = loadRun(path);
            QVERIFY(!run->info.synthetic);
            QCOMPARE(warningText(*run), "");
            VERIFY_CONTAINS(run->info.hardware.value(0), "NVIDIA");
            tasks.emplace_back();
            bool hasFailure = false;
            bool hasFalseSpeedup = false;
            for (const Episode* each : run->episodes) {
                tasks.last() << each->task->text();
                for (int index = 0; const Turn& turn : each->turns) {
                    const TurnText text = run->info.text->read(*each, index++);
                    QCOMPARE(text.codeNote, "");
                    VERIFY_CONTAINS(text.reference.c_str(), "def get_inputs");
                    hasFailure = hasFailure || !turn.isCorrect();
                    hasFalseSpeedup =
                        hasFalseSpeedup || (turn.speedup() > 2 && turn.flags.testFlag(Flag::Suspicious));
                }
            }
            QVERIFY(hasFailure && hasFalseSpeedup);
        }
        QCOMPARE(tasks.first().size(), 12);
        QCOMPARE(tasks.first(), tasks.last());
    }
};

KS_TEST(KernelEnvTest)

#include "kernel_env_test.moc"
