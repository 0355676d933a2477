#include "models/logs/run_follower.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

/// What this process has read so far, as the kernel counts it.
qint64 bytesRead() {
    QFile counts("/proc/self/io");
    return counts.open(QFile::ReadOnly) ? counts.readLine().split(':').last().trimmed().toLongLong() : -1;
}

/// A change other than growth is reported at the second look.
RunFollower::News lookTwice(RunFollower& follower) {
    follower.look({});
    return follower.look({});
}

} // namespace

class FollowerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLogWrittenByteByByteEndsUpAsIfReadWhole() {
        const Folder folder;
        const QByteArray first = episode("a", {"2"});
        const QByteArray rest =
            episode("é€", {"compile", "3"}) + "{damaged\n\n" + episode("a", {"4"}).replace("}\n", "}\r\n");
        RunFollower follower(folder.write("log", first));
        AnnotatedRunPointer run = loadBy(follower);
        for (const char byte : rest) {
            folder.append("log", QByteArray(1, byte));
            const RunFollower::News news = follower.look({});
            QVERIFY(!news.isReplaced && run->warnings.size() <= 1);
            run = news.grown ? annotate(news.grown) : run;
        }
        const AnnotatedRunPointer whole = loadRun(folder.path("log"));
        QCOMPARE(outline(*run), QStringList({"a#0:correct", "é€#0:correct", "a#1:correct"}));
        QCOMPARE(warningLines(*run), warningLines(*whole));
        QCOMPARE(run->episodes.back()->line, whole->episodes.back()->line);
        QCOMPARE(textOf(*run, 1, 1).code(), "x = 2");
    }

    void theWarningAboutACutLineGoesOnceItIsWhole() {
        const Folder folder;
        const QByteArray line = episode("b", {"2"});
        RunFollower follower(folder.write("log", episode("a", {"2"}) + line.left(20)));
        QCOMPARE(warningLines(*loadBy(follower)), QList<qint64>{2});
        QVERIFY(follower.look({}).waitsForLine);
        folder.append("log", line.mid(20));
        const RunFollower::News news = follower.look({});
        QVERIFY(news.grown && !news.waitsForLine);
        QCOMPARE(news.grown->episodes.size(), 2U);
        QCOMPARE(warningText(*annotate(news.grown)), "");
    }

    void onlyNewBytesAreRead() {
        const Folder folder;
        const QByteArray log = episode("a", {"2"}).repeated(20'000);
        RunFollower follower(folder.write("log", log));
        const qint64 beforeLoad = bytesRead();
        loadBy(follower);
        const qint64 afterLoad = bytesRead();
        if (afterLoad - beforeLoad < log.size()) {
            QSKIP("This kernel does not count what a process reads.");
        }
        folder.append("log", episode("b", {"2"}));
        const RunPointer grown = follower.look({}).grown;
        QVERIFY(grown && grown->episodes.size() == 20'001);
        QVERIFY2(bytesRead() - afterLoad < log.size() / 10,
                 qPrintable(QString::number(bytesRead() - afterLoad)));
    }

    void anythingButGrowthCallsForAReload_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("truncated") << episode("a", {"2"});
        QTest::newRow("emptied") << QByteArray();
        QTest::newRow("same size") << episode("a", {"3"}) + episode("b", {"2"});
        QTest::newRow("longer") << episode("c", {"2"}).repeated(3);
    }

    void anythingButGrowthCallsForAReload() {
        QFETCH(QByteArray, content);
        const Folder folder;
        RunFollower follower(folder.write("log", episode("a", {"2"}) + episode("b", {"2"})));
        loadBy(follower);
        QVERIFY(!lookTwice(follower).isReplaced);
        QTest::qSleep(20); // File times advance in ticks.
        folder.write("log", content);
        const RunFollower::News news = lookTwice(follower);
        QVERIFY(news.isReplaced && !news.grown);
    }

    void aDeletedLogIsNamedUntilItComesBack() {
        const Folder folder;
        RunFollower follower(folder.write("log", episode("a", {"2"})));
        loadBy(follower);
        QFile::remove(folder.path("log"));
        QCOMPARE(lookTwice(follower).deletedPath, folder.path("log"));
        folder.write("log", episode("b", {"2"}));
        QVERIFY(follower.look({}).isReplaced);
    }

    void ranksGrowAndJoin() {
        const Folder folder;
        folder.write("rollouts-rank0.jsonl", episode("a", {"2"}));
        folder.write("rollouts-rank1.jsonl", "");
        RunFollower follower(folder.path());
        loadBy(follower);
        folder.append("rollouts-rank1.jsonl", episode("b", {"2"}));
        folder.write("rollouts-rank2.jsonl", episode("c", {"compile"}));
        const RunPointer grown = follower.look({}).grown;
        QVERIFY(grown);
        QCOMPARE(outline(*annotate(grown)), QStringList({"a#0:correct", "b#0:correct", "c#0:compile_error"}));
        QCOMPARE(warningText(*annotate(grown)), "");
    }
};

KS_TEST(FollowerTest)

#include "follower_test.moc"
