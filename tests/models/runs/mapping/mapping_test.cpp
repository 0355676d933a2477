#include "models/logs/recogniser.h"
#include "models/logs/run_follower.h"
#include "models/runs/mapping/library.h"
#include "models/runs/model/text_cursor.h"
#include "tests/support/formats.h"
#include "tests/support/test_class.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace ks;
using namespace ks::test;

namespace {

constexpr auto kResult =
    "'stages': {'ok': 'correct', 'bad*': 'wrong_output', 'bad build': 'compile_error'}, 'time_unit': 'us'";

QByteArray nestedMapping() {
    return QByteArray("{'task': 'job.name', 'turns': 'tries.*', 'stage': 'tries.*.how', 'code': 'sources.*', "
                      "'reference': 'job.src', "
                      "'kernel_time': 'tries.*.t.-1', 'reference_time': 'job.t', ") +
           kResult + '}';
}

QByteArray nestedLog() {
    return json(
        "{'job': {'name': 'a', 'src': 'ref', 't': 3000}, 'sources': ['c1', 'c2'], "
        "'tries': [{'how': 'bad build'}, {'how': 'ok', 't': [9, 1500]}]}\n"
        "{'job': {'name': 'b', 't': 10}, 'sources': ['c3'], 'tries': [{'how': 'bad values', 't': [1]}]}\n");
}

QByteArray flatMapping(const QByteArray& more) {
    return "{'task': 'name', 'stage': 'how', 'code': 'src', 'reference': 'ref', 'kernel_time': 'time.own', "
           "'reference_time': 'time.ref', " +
           more + kResult + '}';
}

} // namespace

class MappingTest : public QObject {
    Q_OBJECT

    Folder folder_;

    AnnotatedRunPointer load(const QByteArray& mapping, const QByteArray& log) {
        return folder_.load(log, {.mappingPath = folder_.write("mapping.json", json(mapping))});
    }

private Q_SLOTS:
    void cleanup() { QDir(SavedMappings::folder()).removeRecursively(); }

    void everyShapeGivesTheSameRun_data() {
        QTest::addColumn<QByteArray>("mapping");
        QTest::addColumn<QByteArray>("log");
        const QByteArray array = '[' + nestedLog().trimmed().replace('\n', ',') + ']';
        QTest::newRow("nested turns") << nestedMapping() << nestedLog();
        QTest::newRow("indented array with sorted keys")
            << nestedMapping() << QJsonDocument::fromJson(array).toJson();
        QTest::newRow("strings and capitals")
            << nestedMapping()
            << nestedLog().replace("1500", "\" 1500\"").replace("ok", "OK").replace("bad", "Bad");
        QTest::newRow("banner, CRLF and gzip")
            << nestedMapping() << gzipped(QByteArray("starting\n\n" + nestedLog()).replace("\n", "\r\n"));

        const QByteArray grouped = flatMapping("'group_by': 'run', 'order_by': 'n', ");
        QTest::newRow("a record for each turn")
            << grouped
            << json("{'name': 'a', 'run': 1, 'n': 10, 'how': 'ok', 'src': 'c2', 'time': {'own': 1500, 'ref': "
                    "3000}}\n"
                    "{'name': 'b', 'run': 1, 'n': 1, 'how': 'bad values', 'src': 'c3'}\n"
                    "{'name': 'a', 'run': '1', 'n': '9', 'how': 'bad build', 'src': 'c1', 'ref': 'ref'}\n");
        const QByteArray table = "Name,run,n,How,src,ref,time.own,time.ref\na,1,1,bad build,c1,ref,,\n"
                                 "a,1,2,ok,\"c2\",,1500.0,3000\nb,1,1,bad values,c3,,NA,\n";
        QTest::newRow("CSV") << grouped << table;
        QTest::newRow("CSV from a spreadsheet")
            << grouped
            << QByteArray(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                   "My results\r\n\r\n" +
                   QString(table).replace(u',', u';').replace("1500.0", "1.500,00").replace("\n", "\r\n")));
        QTest::newRow("CSV with JSON in a cell")
            << grouped
            << json("name,run,n,how,src,ref,time\na,1,1,bad build,c1,ref,\na,1,2,ok,c2,,'{''own'': 1500, "
                    "''ref'': 3000}'\n"
                    "name,run,n,how,src,ref,time\nb,1,1,bad values,c3,,\n");
        QTest::newRow("one document, keyed by task")
            << "{'episodes': 'all.*', 'task': '$1', 'turns': 'all.*.*', 'stage': 'all.*.*.how', 'code': "
               "'all.*.*.src', "
               "'reference': 'shared.src', 'kernel_time': 'all.*.*.t', 'reference_time': 'shared.t', " +
                   QByteArray(kResult) + '}'
            << json("{\n'all': {\n'a': [{'how': 'bad build', 'src': 'c1'},\n{'how': 'ok', 'src': 'c2', 't': "
                    "1500}],\n"
                    "'b': [{'how': 'bad values', 'src': 'c3'}]}, 'shared': {'src': 'ref', 't': 3000}}");
        QTest::newRow("turns listed in each line")
            << "{'episodes': 'rows.*', 'task': 'name', 'group_by': 'name', 'stage': 'rows.*', 'code': "
               "'src.*', 'reference': 'ref', "
               "'kernel_time': 't.*', 'reference_time': 'base', " +
                   QByteArray(kResult) + '}'
            << json("{'name': 'a', 'ref': 'ref', 'base': 3000, 'rows': ['bad build', 'ok'], 'src': ['c1', "
                    "'c2'], 't': [null, 1500]}\n"
                    "{'name': 'b', 'rows': ['bad values'], 'src': ['c3']}\n");
    }

    void everyShapeGivesTheSameRun() {
        QFETCH(QByteArray, mapping);
        QFETCH(QByteArray, log);
        const AnnotatedRunPointer run = load(mapping, log);
        QCOMPARE(warningLines(*run), log.startsWith("\x1F") ? QList<qint64>{1} : QList<qint64>());
        QCOMPARE(outline(*run), (QStringList{"a#0:correct", "b#0:wrong_output"}));
        const Episode& first = *run->episodes[0];
        QCOMPARE(first.turnCount(), 2);
        QCOMPARE(first.turn(0).stage, Stage::CompileError);
        QCOMPARE(first.bestSpeedup, 2.0);
        QCOMPARE(first.bestKernelMs(), 1.5);
        QCOMPARE(textOf(*run, 0, 0).code(), "c1");
        QCOMPARE(textOf(*run, 0, 1).reference, "ref");
        QCOMPARE(textOf(*run, 1, 0).code(), "c3");
        QCOMPARE(TextCursor(run->info).read(first, std::array{TextPart::Code}).at(1).code(), "c2");
    }

    void aMappingOfVersionOneOpens() {
        const AnnotatedRunPointer run = folder_.load(
            json("{'problem': {'name': 'level1/19_ReLU', 'src': 'r', 'eager_us': 300}, 'attempts': "
                 "[{'verdict': 'BUILD_FAILED', 'cu': 'a', 'stderr': 'e'}, {'verdict': 'ACCEPTED', 'cu': 'b', "
                 "'us': 120}]}"),
            {.mappingPath = TEST_DATA "/mapping-1.json"});
        QCOMPARE(run->info.formatTitle, "Our harness");
        QCOMPARE(run->episodes[0]->turn(0).stage, Stage::CompileError);
        QCOMPARE(run->episodes[0]->bestSpeedup, 2.5);
        QCOMPARE(warningText(*run), "");
    }

    void aKeyOfVersionOneIsNeverAnExpression() {
        const QByteArray mapping =
            "{'version': 1, 'task': '{x}', 'correct': 'a > 1', 'speedup': 'file(b|c) and d'}";
        const QByteArray log = json("{'{x}': 't', 'a': 0, 'a > 1': true, 'file(b|c) and d': 2}");
        QCOMPARE(load(mapping, log)->episodes[0]->bestSpeedup, 2.0);
        const std::string migrated = Mapping::fromJson(json(mapping).toStdString()).toJson();
        QCOMPARE(load(QByteArray::fromStdString(migrated), log)->episodes[0]->bestSpeedup, 2.0);
    }

    void flagsGiveTheStage() {
        const AnnotatedRunPointer run =
            load("{'task': 't', 'level': 'l', 'correct': 'ok', 'compiled': 'built', 'formatted': 'parsed', "
                 "'speedup': ['x', 'y']}",
                 json("{'t': 1, 'l': 'level2', 'ok': 'True', 'y': 1.5}\n{'t': 1.0, 'l': 2, 'ok': 0, 'built': "
                      "1, 'x': 9}\n"
                      "{'t': 2, 'l': 2, 'ok': false, 'built': false}\n{'t': 3, 'l': 2, 'built': false, "
                      "'parsed': 'no'}\n"
                      "{'t': 4, 'l': 2, 'ok': null}\n{'t': 5, 'l': 2, 'ok': 'maybe', 'x': 'fast'}\n"));
        QCOMPARE(outline(*run), (QStringList{"level2/1#0:correct", "level2/1#1:wrong_output",
                                             "level2/2#0:compile_error", "level2/3#0:rejected",
                                             "level2/4#0:not_evaluated", "level2/5#0:not_evaluated"}));
        QCOMPARE(run->episodes[0]->bestSpeedup, 1.5);
        QVERIFY(!isKnown(run->episodes[1]->bestSpeedup));
        QCOMPARE(warningLines(*run), (QList<qint64>{6, 6}));
    }

    void objectsArePairedByKeyAndNumberedTurnsByNumber() {
        const AnnotatedRunPointer run =
            load("{'episodes': 'r.*', 'task': '$1', 'turns': 'r.*.*', 'correct': 'r.*.*', 'code': 'src.*.*'}",
                 json("{'r': {'a': {'10': true, '2': false}, 'b': {'1': true}}, "
                      "'src': {'b': {'1': 'b1'}, 'a': {'2': 'a2', '10': 'a10'}}}"));
        QCOMPARE(run->episodes[0]->firstCorrectTurn, 1);
        QCOMPARE(textOf(*run, 0, 0).code(), "a2");
        QCOMPARE(textOf(*run, 0, 1).code(), "a10");
        QCOMPARE(textOf(*run, 1, 0).code(), "b1");
    }

    void aStarIsNeverPartOfAKey() {
        const AnnotatedRunPointer run = load("{'task': 't', 'turns': 'u.*', 'correct': 'u.*.ok'}",
                                             json("{'t': 'a', 'u': [{'ok': true}], 'u.*': {'ok': false}}"));
        QCOMPARE(outline(*run), QStringList{"a#0:correct"});
    }

    void namesThatStartWithOneNumberStayApart() {
        const QByteArray log = json("{'t': '128_gemm', 'l': 1}\n{'t': '128_relu', 'l': 1}\n").repeated(2);
        QCOMPARE(outline(*load("{'task': 't', 'level': 'l', 'all_correct': true}", log)),
                 (QStringList{"level1/128_gemm#0:correct", "level1/128_relu#0:correct",
                              "level1/128_gemm#1:correct", "level1/128_relu#1:correct"}));
    }

    void theReferenceMayHaveItsOwnUnit() {
        QCOMPARE(load(flatMapping("'reference_time_unit': 'ms', "),
                      json("{'name': 'a', 'how': 'ok', 'time': {'own': 500, 'ref': 1}}"))
                     ->episodes[0]
                     ->bestSpeedup,
                 2.0);
    }

    void anOutcomeMayFirstAppearLate() {
        const AnnotatedRunPointer run =
            load("{'task': 't', 'correct': 'ok', 'compiled': 'built'}",
                 json("{'t': 'a', 'built': false}\n").repeated(10'000) + json("{'t': 'a', 'ok': true}"));
        QCOMPARE(outline(*run).last(), "a#10000:correct");
    }

    void turnsFindTheirEpisodeFromFarApart() {
        constexpr int kEpisodes = 700;
        QByteArray table = "task,run,n,ok,x,model,src\n";
        for (const int turn : {2, 0, 1}) {
            for (int index = 0; index < kEpisodes; ++index) {
                table += QString("t%1,%2,%3,true,%4,%5,c%4\n")
                             .arg(index % 7)
                             .arg(index / 7)
                             .arg(turn)
                             .arg(10 * index + turn + 1)
                             .arg(turn == 1 ? QString::number(index % 2) : "")
                             .toUtf8();
            }
        }
        const AnnotatedRunPointer run =
            load("{'task': 'task', 'group_by': 'run', 'order_by': 'n', 'correct': 'ok', 'speedup': 'x', "
                 "'model': 'model', 'code': 'src'}",
                 table);
        QCOMPARE(run->episodes.size(), kEpisodes);
        for (int index = 0; const Episode* episode : run->episodes) {
            QCOMPARE(episode->line, index + 2);
            QCOMPARE(episode->labels->model, QString::number(index % 2));
            QCOMPARE(episode->turnCount(), 3);
            for (int turn = 0; turn < 3; ++turn) {
                QCOMPARE(episode->turn(turn).speedup(), 10 * index + turn + 1);
            }
            ++index;
        }
        QCOMPARE(textOf(*run, kEpisodes - 1, 2).code(), "c6993");
    }

    void turnsJoinedAcrossFilesAreWarnedOf() {
        const Folder folder;
        folder.write("a.csv", "t,ok\nx,true\n");
        folder.write("b.csv", "t,ok\nx,false\n");
        const QString mapping =
            folder_.write("mapping.json", json("{'task': 't', 'group_by': 't', 'correct': 'ok'}"));
        VERIFY_CONTAINS(warningText(*loadRun(folder.path(), {.mappingPath = mapping})),
                        "joined into one episode");
    }

    void textSurvivesWhatPythonWrites() {
        const AnnotatedRunPointer run =
            load("{'task': 't', 'all_correct': true, 'reply': 'r', 'speedup': 'x'}",
                 json("{'t': 'a', 'x': NaN, 'r': "
                      "'<think>hm</think>```py\\na\xE2\x80\xA8\\ud83d\xFF\\n```'}\n{'t': 'b', 'r': ''}"));
        QCOMPARE(outline(*run), (QStringList{"a#0:correct", "b#0:rejected"}));
        QCOMPARE(warningText(*run), "");
        QCOMPARE(textOf(*run, 0, 0).code(), "a\u2028\uFFFD\uFFFD");
        QCOMPARE(textOf(*run, 0, 0).of(TextPart::Reasoning), "hm");
    }

    void faultsCostTheirOwnLine() {
        const QByteArray good = nestedLog().split('\n').first() + '\n';
        const AnnotatedRunPointer run = load(
            nestedMapping(), good + good.first(90) + '\n' + good.trimmed() + good + json("{'tries': []}\n") +
                                 QByteArray(good).replace("}, {", "} {") +
                                 QByteArray(good).replace("ok", "odd") + json("{'job': {'name': 'c'}}\n"));
        QCOMPARE(outline(*run), (QStringList{"a#0:correct", "a#1:compile_error", "c#0:harness_error"}));
        QCOMPARE(warningLines(*run), (QList<qint64>{2, 3, 4, 5, 6, 7}));
        VERIFY_CONTAINS(warningText(*run), "no \"job.name\"");
    }

    void warningsNameTheLinesOfTheOriginal() {
        const AnnotatedRunPointer table = load(
            flatMapping(""),
            json("name,how,src,ref,time.own,time.ref\na,ok,'x\ny',,1,2\nb,odd,,,,\nc,ok\nd,ok,,,fast,\n"));
        QCOMPARE(warningLines(*table), (QList<qint64>{4, 5, 6}));
        QCOMPARE(textOf(*table, 0, 0).code(), "x\ny");
        const AnnotatedRunPointer cut =
            load("{'episodes': 'r.*', 'task': 'r.*.t', 'stage': 'r.*.s'}",
                 json("{\n'r': [\n{'t': 'a', 's': 'Compile Error'},\n{'t': 'b', 's': "
                      "'odd'},\n{'t': 'c', 's': 'corr"));
        QCOMPARE(outline(*cut), (QStringList{"a#0:compile_error", "b#0:unknown"}));
        QCOMPARE(warningLines(*cut), (QList<qint64>{1, 4}));
    }

    void slipsInAMappingAreNamed() {
        VERIFY_CONTAINS(warningText(*load(nestedMapping().replace("sources", "sorces"), nestedLog())),
                        "No record has \"sorces.*\"");
        VERIFY_CONTAINS(errorOf([&] { load(nestedMapping().replace("job.name", "job.id"), nestedLog()); }),
                        "lacks: job.id");
        VERIFY_CONTAINS(warningText(*load("{'task': 't', 'correct': 'c', 'group_by': 't', 'order_by': 'n'}",
                                          json("{'t': 'a', 'c': 1, 'n': 1}\n").repeated(2))),
                        "needs another field");
        const AnnotatedRunPointer other = load(nestedMapping(), episode("a", {"2"}));
        QCOMPARE(other->info.formatKey, "kernel_env");
        VERIFY_CONTAINS(warningText(*other), "does not fit");
    }

    void anUnusableMappingSaysWhy_data() {
        QTest::addColumn<QByteArray>("mapping");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& more) {
            QTest::newRow(cause) << "{'task': 't', 'correct': 'c', " + more + '}' << cause;
        };
        row("line 1, column", "'code' 'x'");
        row("\"speedpu\" is no key", "'speedpu': 'x'");
        row("needs a newer Kernelscope", "'version': 3, 'later': 1");
        row("takes a path", "'code': 3");
        row("time_unit", "'kernel_time': 'x'");
        row("\"great\" is no stage", "'stage': 's', 'stages': {'ok': 'great'}");
        row("must end in *", "'turns': 'tries'");
        row("one * more", "'episodes': 'a.*', 'turns': 'b.*'");
        row("what its last * goes through", "'code': 'a.*'");
        row("does not have that many", "'code': '$1'");
        row("not both", "'turns': 'a.*', 'group_by': 'g'");
        row("does not go with", "'all_correct': true");
        row("does not name", "'code': 'file({name}.py)'");
        row("within the folder", "'files': '../*.json'");
        row("needs \"id\"", "'parent': 'p'");
        QTest::newRow("no task") << QByteArray("{'correct': 'c'}") << "\"task\"";
        QTest::newRow("no outcome") << QByteArray("{'task': 't'}") << "all_correct";
    }

    void anUnusableMappingSaysWhy() {
        QFETCH(QByteArray, mapping);
        QFETCH(QString, cause);
        const QString message = errorOf([&] { load(mapping, nestedLog()); });
        VERIFY_CONTAINS(message, "mapping.json is not a usable mapping");
        VERIFY_CONTAINS(message, cause);
    }

    void aSavedMappingOpensItsOwnFormatOnly() {
        QVERIFY_THROWS_EXCEPTION(UnknownFormat, folder_.load(nestedLog()));
        Mapping mapping = Mapping::fromJson(json(nestedMapping()).toStdString());
        mapping.name = "../My Lab";
        const QString file = SavedMappings::save(mapping);
        QCOMPARE(QFileInfo(file).path(), SavedMappings::folder());
        QVERIFY(SavedMappings::save(
                    Mapping::fromJson(json(flatMapping("'name': '../My Lab', ")).toStdString())) != file);
        QCOMPARE(Mapping::read(file).toJson(), mapping.toJson());

        const AnnotatedRunPointer run = folder_.load(nestedLog());
        QCOMPARE(run->info.formatTitle, "../My Lab");
        QCOMPARE(run->info.mappingPath, file);
        QCOMPARE(run->episodes[0]->bestSpeedup, 2.0);
        QVERIFY_THROWS_EXCEPTION(UnknownFormat, folder_.load(json("{'name': 'a', 'how': 'ok', 'else': 1}")));
        QVERIFY(QFile::resize(file, 20));
        VERIFY_CONTAINS(errorOf([&] { folder_.load(nestedLog()); }), file + " is not a usable mapping");
    }

    void aSavedMappingTakesOverAKnownFormatOnlyIfMadeTo() {
        const QByteArray lookAlike = json("{'task_id': 'a', 'turns': [{'how': 'correct'}]}");
        Mapping mapping = Mapping::fromJson(
            json("{'task': 'task_id', 'turns': 'turns.*', 'stage': 'turns.*.how'}").toStdString());
        SavedMappings::save(mapping);
        QCOMPARE(folder_.load(lookAlike)->info.formatKey, "kernel_env");
        mapping.insteadOf = formatKeyOf(folder_.path("log"));
        SavedMappings::save(mapping);
        QCOMPARE(outline(*folder_.load(lookAlike)), QStringList{"a#0:correct"});
        QCOMPARE(folder_.load(episode("a", {"2"}))->info.formatKey, "kernel_env");
    }

    void aFolderIsOneRunOfTheFilesThatFit() {
        const LoadOptions options{.mappingPath = folder_.write("mapping.json", json(nestedMapping()))};
        const Folder folder;
        folder.write("10.json", nestedLog().split('\n').at(0));
        folder.write("9.json", nestedLog().split('\n').at(1));
        folder.write("notes.txt", "hello");
        QCOMPARE(outline(*loadRun(folder.path(), options)), (QStringList{"b#0:wrong_output", "a#0:correct"}));
        folder.write("11.json", "{\"job");
        QVERIFY(QFile::remove(folder.path("9.json")));
        VERIFY_CONTAINS(warningText(*loadRun(folder.path(), options)), "11.json is cut off");
    }

    void mappedLinesAreFollowedAndLoadedInParallel() {
        const LoadOptions options{.mappingPath = folder_.write("mapping.json", json(nestedMapping()))};
        RunFollower follower(folder_.write("growing", nestedLog().repeated(5'000)));
        const AnnotatedRunPointer run = loadBy(follower, options);
        QCOMPARE(run->episodes.back()->line, 10'000);
        QCOMPARE(textOf(*run, 9'999, 0).code(), "c3");
        folder_.append("growing", nestedLog());
        const RunPointer grown = follower.look({}).grown;
        QVERIFY(grown && grown->loadId == run->logged->loadId);
        QCOMPARE(outline(*annotate(grown)).last(), "b#5000:wrong_output");
    }
};

KS_TEST(MappingTest)

#include "mapping_test.moc"
