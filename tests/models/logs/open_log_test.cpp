#include "models/runs/readers/tasks_folder.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

class OpenLogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesTheCause_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "is empty";
        QTest::newRow("blank") << QByteArray("\xEF\xBB\xBF \n\n") << "is empty";
        QTest::newRow("binary") << QByteArray("\177ELF\2\0\0\0", 8) << "binary";
        QTest::newRow("gzip") << QByteArray("\x1F\x8B\x08") << "compressed data end early";
        QTest::newRow("zip") << QByteArray("PK\x03\x04") << "packed with zip";
        QTest::newRow("LFS") << QByteArray("version https://git-lfs.github.com/spec/v1\n") << "Git LFS";
        QTest::newRow("prose") << QByteArray("Dear all, hello.\nIt ran.\n") << "not JSON";
        QTest::newRow("table") << QByteArray("a,b\n1,2\n") << "with the columns: a, b";
        QTest::newRow("no entries") << QByteArray("{}") << "no entries";
        QTest::newRow("unknown") << json("{'alpha': 1, 'beta': 2}") << "alpha, beta";
        QTest::newRow("cut before its keys") << json("{'task_id': 'a', 'tur") << "cut off";
        QTest::newRow("cut document") << json("{\n'1': {\n'sample_id': 0, 'comp") << "cut off";
        QTest::newRow("only line cut")
            << json("{'task_id': 'a', 'turns': [") << "Line 1: Skipped: the record is cut off";
        QTest::newRow("baseline") << json("{'level1': {'1_a.py': {'mean': 1}}}") << "baseline file";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "JSON";
    }

    void namesTheCause() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { Folder().load(content); }), cause);
    }

    void namesAPathThatIsNoLog() {
        const Folder folder;
        VERIFY_CONTAINS(errorOf([&] { loadRun(folder.path("gone")); }), "does not exist");
        VERIFY_CONTAINS(errorOf([&] { loadRun(folder.path()); }), "holds no run");
        VERIFY_CONTAINS(errorOf([&] { loadRun("/dev/zero"); }), "not a regular file");
        folder.write("eval_results.json", "");
        VERIFY_CONTAINS(errorOf([&] { loadRun(folder.path()); }), "is empty");
    }

    void looksPastALongFirstValue() {
        const auto run = Folder().load(
            json("{'completions': ['" + QByteArray(3'000'000, 'x') + "'], 'task_id': 'a', 'turns': []}"));
        QCOMPARE(run->info.formatKey, "kernel_env");
    }

    void aFolderOpensItsOneRunOrListsThem() {
        const Folder folder;
        folder.write("notes.txt", "hello");
        const QString first = folder.write("a/ü run.data", episode("a", {"1"}));
        QCOMPARE(loadRun(folder.path())->info.path, first);
        folder.write("b/eval_results.json", json("{'1': {'compiled': true, 'correctness': true}}"));
        QStringList offered;
        try {
            loadRun(folder.path());
        } catch (const SeveralRuns& several) {
            offered = several.paths();
        }
        QCOMPARE(offered, (QStringList{first, folder.path("b")}));
    }

    void aSnapshotIsAPrefixAndALoadCanBeCancelled() {
        const Folder folder;
        const QString log = folder.write(
            "log", episode("a", {"1"}, "'reasoning': ['" + QByteArray(10'000, 'r') + "']").repeated(500));
        RunPointer early;
        const AnnotatedRunPointer whole = loadRun(
            log, {}, {.onProgress = [&](const RunPointer& run, double) { early = early ? early : run; }});
        QVERIFY(early->isPartial && !whole->logged->isPartial);
        QVERIFY(!early->episodes.empty() && early->episodes.size() < 500);
        QVERIFY(std::equal(early->episodes.begin(), early->episodes.end(), whole->episodes.begin()));

        const std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            loadRun(log, {}, {stop.get_token(), [&](const RunPointer&, double) { stop.request_stop(); }}));
    }

    void referencesComeOnlyFromTheTasksFolder() {
        const Folder folder;
        const QString reference = folder.write("tasks/level1/19_ReLU.py", "");
        folder.write("secret.py", "");
        const auto find = [&](const char* id) {
            return findReference(folder.path("tasks"), TaskId::parse(id));
        };
        QCOMPARE(find("level1/19_ReLU"), reference);
        QCOMPARE(find("level1/19"), reference);
        QCOMPARE(find("level1/1"), "");
        QCOMPARE(find("level1/19_Other"), "");
        QCOMPARE(find("../secret"), "");
    }
};

KS_TEST(OpenLogTest)

#include "open_log_test.moc"
