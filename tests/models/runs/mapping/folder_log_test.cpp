#include "models/runs/mapping/library.h"
#include "tests/support/formats.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

constexpr auto kTurnFolders = TEST_DATA "/mapping-2.json";

void writeTurn(const Folder& folder, const QString& turn, const QByteArray& speedup) {
    folder.write(turn + "/result.json", json("{'ok': true}"));
    folder.write(turn + "/time.json", json("{'x': " + speedup + '}'));
    folder.write(turn + "/kernel.cu", "k" + speedup);
}

} // namespace

class FolderLogTest : public QObject {
    Q_OBJECT

    Folder mappings_;

    LoadOptions by(const QByteArray& mapping) {
        return {.mappingPath = mappings_.write("mapping.json", json(mapping))};
    }

private Q_SLOTS:
    void cleanup() { QDir(SavedMappings::folder()).removeRecursively(); }

    void pathsAndNeighboursMakeTheTurns() {
        const Folder folder;
        writeTurn(folder, "relu/round_10", "3");
        writeTurn(folder, "relu/round_2", "2");
        writeTurn(folder, "relu/round_best", "9");
        writeTurn(folder, ".old/round_1", "9");
        folder.write("relu/round_10/main.cpp", "bind");
        folder.write("relu/problem.txt", "ref");
        folder.write("gelu/round_1/result.json.gz", gzipped(json("{'ok': false}")));
        QVERIFY(QFile::link("relu", folder.path("latest")));
        const AnnotatedRunPointer run = loadRun(folder.path(), {.mappingPath = kTurnFolders});
        QCOMPARE(outline(*run), (QStringList{"gelu#0:wrong_output", "relu#0:correct"}));
        QCOMPARE(warningText(*run), "");
        QCOMPARE(run->episodes[1]->turnCount(), 2);
        QCOMPARE(run->episodes[1]->lastSpeedup(), 3.0);
        QCOMPARE(textOf(*run, 1, 0).code(), "k2");
        QCOMPARE(textOf(*run, 1, 1).files.at(1).name, "main.cpp");
        QCOMPARE(textOf(*run, 1, 1).reference, "ref");
        VERIFY_CONTAINS(textOf(*run, 0, 0).codeNote, "not beside the results");
    }

    void aDamagedFileCostsItsTurnAndIsNamed() {
        const Folder folder;
        for (int round = 1; round <= 5; ++round) {
            writeTurn(folder, QStringLiteral("relu/round_%1").arg(round), "2");
        }
        folder.write("relu/problem.txt", "relu");
        folder.write("relu/round_1/result.json", "{\"ok\": tr");
        folder.write("relu/round_2/result.json", "");
        folder.write("relu/round_3/time.json", "{\"x\": ");
        const AnnotatedRunPointer run = loadRun(folder.path(), {.mappingPath = kTurnFolders});
        QCOMPARE(run->episodes[0]->turnCount(), 2);
        QStringList named;
        for (const Warning& warning : run->warnings) {
            named << warning.file.section(u'/', -2, -2);
        }
        named.sort();
        QCOMPARE(named, (QStringList{"round_1", "round_2", "round_3"}));
        VERIFY_CONTAINS(warningText(*run), "round_3/time.json");
    }

    void aDamagedFileOfTextCostsOnlyThatTextAndIsNamed() {
        const Folder folder;
        for (const QString task : {"a", "b", "c"}) {
            writeTurn(folder, task, "2");
            folder.write(task + "/said.json", task == u"a" ? "{\"text\": " : json("{'text': 'fine'}"));
        }
        folder.write("b/main.cu.gz", gzipped("bind").chopped(9));
        const AnnotatedRunPointer run = loadRun(
            folder.path(), by("{'files': '{task}/result.json', 'task': '{task}', 'correct': 'ok', "
                              "'code': 'file(kernel.cu; main.cu)', 'feedback': 'file(said.json).text'}"));
        QCOMPARE(outline(*run), (QStringList{"a#0:correct", "b#0:correct", "c#0:correct"}));
        QCOMPARE(textOf(*run, 0, 0).code(), "k2");
        VERIFY_CONTAINS(textOf(*run, 0, 0).codeNote, "a/said.json");
        QCOMPARE(textOf(*run, 1, 0).code(), "");
        QCOMPARE(textOf(*run, 1, 0).of(TextPart::Feedback), "fine");
        VERIFY_CONTAINS(textOf(*run, 1, 0).codeNote, "main.cu.gz");
        QCOMPARE(textOf(*run, 2, 0).codeNote, "");
    }

    void aFileWithoutResultsIsNoTurn() {
        const Folder folder;
        folder.write("a/b/relu.json", json("{'ok': true}"));
        folder.write("config.json", json("{'seed': 1}"));
        const AnnotatedRunPointer run =
            loadRun(folder.path(), by("{'files': '**/{task}.json', 'task': '{task}', 'correct': 'ok'}"));
        QCOMPARE(outline(*run), QStringList{"relu#0:correct"});
        QVERIFY(run->warnings.at(0).file.endsWith("config.json"));
    }

    void aLogLeadsOnlyToSourceFilesInItsFolder() {
        const Folder folder;
        for (const char* name :
             {"secret.py", "run/notes.txt", "run/.hidden/k.py", "run/kernel.py", "run/r1/kernel.py"}) {
            folder.write(name, name);
        }
        QVERIFY(QFile::link("notes.txt", folder.path("run/link.py")));
        QByteArray log = "t,path\n";
        for (const QString& path :
             QStringList{"/elsewhere/run/r1/kernel.py", "../secret.py", folder.path("secret.py"), "notes.txt",
                         ".hidden/k.py", "link.py", "/elsewhere/run/r2/kernel.py", "x;../secret.py"}) {
            log += "a," + path.toUtf8() + '\n';
        }
        const AnnotatedRunPointer run =
            loadRun(folder.write("run/log.csv", log),
                    by("{'task': 't', 'all_correct': true, 'code': 'file({.path})'}"));
        QCOMPARE(textOf(*run, 0, 0).code(), "run/r1/kernel.py");
        for (std::size_t episode = 1; episode < run->episodes.size(); ++episode) {
            QCOMPARE(textOf(*run, episode, 0).code(), "");
        }
        VERIFY_CONTAINS(textOf(*run, 3, 0).codeNote, "is not read");
    }

    void aRecordThatLinksToAHiddenPlaceIsRefused() {
        const Folder folder;
        folder.write("run/a.json", json("{'ok': true}"));
        QVERIFY(
            QFile::link(folder.write(".private/b.json", json("{'ok': true}")), folder.path("run/b.json")));
        VERIFY_CONTAINS(errorOf([&] {
                            loadRun(folder.path("run"),
                                    by("{'files': '{task}.json', 'task': '{task}', 'correct': 'ok'}"));
                        }),
                        "may be private");
    }

    void aSavedMappingOpensSuchFoldersAndNewTurnsAreNoticed() {
        const Folder folder;
        writeTurn(folder, "relu/round_1", "2");
        QVERIFY_THROWS_EXCEPTION(UnknownFormat, loadRun(folder.path()));
        Mapping saved = Mapping::read(kTurnFolders);
        saved.file.clear();
        SavedMappings::save(saved);
        RunFollower follower(folder.path());
        QCOMPARE(loadBy(follower)->episodes[0]->bestSpeedup, 2.0);
        follower.look({});
        QVERIFY(!follower.look({}).isReplaced);
        writeTurn(folder, "relu/round_2", "3");
        follower.look({});
        QVERIFY(follower.look({}).isReplaced);

        const Folder other;
        other.write("relu/round_1/result.json", json("{'passed': true}"));
        QVERIFY_THROWS_EXCEPTION(UnknownFormat, loadRun(other.path()));
    }
};

KS_TEST(FolderLogTest)

#include "folder_log_test.moc"
