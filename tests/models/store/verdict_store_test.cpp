#include "models/store/rerun_store.h"
#include "models/store/verdict_file.h"
#include "tests/support/test_main.h"

using namespace ks;
using namespace ks::test;

namespace {

using Kind = Judgement::Kind;

constexpr const char* kFirstFile = TEST_DATA "/verdicts-1.json";

StoredVerdict verdict(const char* code, Kind kind, std::int64_t time,
                      const QString& task = "level1/19_ReLU") {
    return {sourceHash(code).toLatin1(), task, {kind, "'); DROP TABLE verdicts; --", time}};
}

} // namespace

class VerdictStoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QFile::remove(storePath()); }

    void aVerdictReplacesTheLastAndCanBeUndone() {
        const StoredVerdict first = verdict("k", Kind::False, 1);
        const StoredVerdict second = verdict("k", Kind::Genuine, 2, "level1/19");
        storeVerdict(first.kernel, first.task, first.judgement);
        const VerdictChange change = storeVerdict(second.kernel, second.task, second.judgement);
        QCOMPARE(storedVerdicts(), StoredVerdicts{second});
        applyChange(change.reversed());
        QCOMPARE(storedVerdicts(), StoredVerdicts{first});
        storeVerdict(first.kernel, first.task, {});
        QVERIFY(storedVerdicts().empty());
    }

    void anImportKeepsTheNewerOfTwo() {
        const StoredVerdicts own{verdict("a", Kind::False, 5), verdict("b", Kind::False, 6)};
        const StoredVerdicts offered{verdict("a", Kind::Genuine, 4), verdict("b", Kind::Unsure, 7),
                                     verdict("b", Kind::Genuine, 8), verdict("c", Kind::Unsure, 9)};
        mergeVerdicts(own);
        const VerdictChange change = mergeVerdicts(offered);
        QCOMPARE(storedVerdicts(), (StoredVerdicts{own[0], offered[2], offered[3]}));
        QVERIFY(mergeVerdicts(offered).added.empty());
        applyChange(change.reversed());
        QCOMPARE(storedVerdicts(), own);
    }

    void theFirstVersionOfTheFileIsReadAndWritten() {
        const StoredVerdicts verdicts = readVerdictFile(kFirstFile);
        QCOMPARE(verdicts,
                 (StoredVerdicts{{sourceHash("k").toLatin1(),
                                  "level1/19_ReLU",
                                  {Kind::False, "Keeps its output: 9× \"faster\"", 1'798'200'000'250}}}));
        QCOMPARE(verdictsAsJson(verdicts).toStdString(), readTextFile(kFirstFile));
    }

    void aWrongFileIsRefusedWithItsFault_data() {
        QTest::addColumn<QByteArray>("content");
        const QByteArray good = QByteArray::fromStdString(readTextFile(kFirstFile));
        const auto edited = [&](const char* from, const char* to) {
            return QByteArray(good).replace(from, to);
        };
        QTest::newRow("cut off") << good.chopped(30);
        QTest::newRow("more than one") << good + good;
        QTest::newRow("not a file of exported verdicts") << episode("a", {"2"});
        QTest::newRow("newer Kernelscope") << edited("\"version\": 1", "\"version\": 2");
        QTest::newRow("64 hexadecimal") << edited("8254", "");
        QTest::newRow("genuine, false or unsure") << edited("\"false\"", "\"clean\"");
        QTest::newRow("ISO 8601") << edited("2026-12", "2026-13");
    }

    void aWrongFileIsRefusedWithItsFault() {
        QFETCH(QByteArray, content);
        const Folder folder;
        VERIFY_CONTAINS(errorOf([&] { readVerdictFile(folder.write("v.json", content)); }),
                        QTest::currentDataTag());
    }
};

int main(int argc, char** argv) {
    return runTests<VerdictStoreTest>(argc, argv);
}

#include "verdict_store_test.moc"
