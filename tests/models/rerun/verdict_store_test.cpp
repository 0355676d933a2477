#include "models/rerun/store/rerun_store.h"
#include "models/rerun/store/verdict_file.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

using Kind = Verdict::Kind;

constexpr const char* kFirstFile = TEST_DATA "/verdicts-1.json";

StoredVerdict verdict(const char* code, Kind kind, std::int64_t time,
                      const QString& note = "'); DROP TABLE verdicts; --") {
    return {sourceHash(code).toLatin1(), "level1/19_ReLU", {kind, note, time}};
}

std::vector<KernelAtTask> kernel(const char* code, const QString& task = "level1/19_ReLU") {
    return {{sourceHash(code).toLatin1(), task}};
}

/// "false: note" for each, oldest first.
QStringList inStore() {
    QStringList lines;
    for (const StoredVerdict& each : storedVerdicts()) {
        lines << each.verdict.key() + (": " + each.verdict.note);
    }
    return lines;
}

} // namespace

class VerdictStoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QFile::remove(storePath()); }

    void anEditChangesOnlyWhatItNamesAndCanBeUndone() {
        editVerdicts(kernel("k"), {Kind::False, "cached"});
        const VerdictChange change = editVerdicts(kernel("k", "level1/19"), {Kind::Genuine});
        QCOMPARE(inStore(), QStringList{"genuine: cached"});
        QVERIFY(applyChange(change.reversed()));
        editVerdicts(kernel("k"), {.note = "mine", .noteSeen = "cached"});
        QCOMPARE(inStore(), QStringList{"false: mine"});
        editVerdicts(kernel("k"), {.note = "theirs", .noteSeen = "cached"});
        QCOMPARE(inStore(), QStringList{"false: theirs | mine"});
        editVerdicts(kernel("k", "level1/19_Tanh"), {.removes = true});
        QCOMPARE(inStore().size(), 1);
        editVerdicts(kernel("k"), {.removes = true});
        QCOMPARE(inStore(), QStringList());
    }

    void anUndoLeavesALaterVerdictAlone() {
        const VerdictChange change = editVerdicts(kernel("k"), {Kind::False});
        editVerdicts(kernel("k"), {Kind::Genuine, "from a shell"});
        QVERIFY(!applyChange(change.reversed()));
        QCOMPARE(inStore(), QStringList{"genuine: from a shell"});
    }

    void anImportKeepsTheNewerOfTwoWithBothNotes() {
        const StoredVerdicts own{verdict("a", Kind::False, 5, "mine"), verdict("b", Kind::False, 6, "mine")};
        const StoredVerdicts offered{verdict("a", Kind::Genuine, 4, "theirs"),
                                     verdict("b", Kind::Genuine, 8, "theirs"), verdict("c", Kind::Unsure, 9)};
        mergeVerdicts(own);
        const VerdictImport import = mergeVerdicts(offered);
        QCOMPARE(inStore(), QStringList({"false: mine | theirs (genuine)", "genuine: theirs | mine (false)",
                                         "unsure: '); DROP TABLE verdicts; --"}));
        QCOMPARE(import.taken, 2);
        VERIFY_CONTAINS(importReport(import).first(), "disagree on 2 kernels");
        QVERIFY(mergeVerdicts(offered).change.added.empty());
        QVERIFY(applyChange(import.change.reversed()));
        QCOMPARE(storedVerdicts(), own);
    }

    void noNoteIsLostWhereVerdictsMeet() {
        mergeVerdicts(
            {verdict("k", Kind::False, 1, "cached"), verdict("k", Kind::Genuine, 2, "cached (or not)")});
        QCOMPARE(inStore(), QStringList{"genuine: cached (or not) | cached (false)"});
        QFile::remove(storePath());
        editVerdicts(kernel("k", "level1/1_A"), {Kind::False, "a"});
        editVerdicts(kernel("k", "level1/1_B"), {Kind::False, "b"});
        editVerdicts(kernel("k", "level1/1"), {Kind::Unsure});
        QCOMPARE(inStore(), QStringList{"unsure: b | a"});
    }

    void anImportBringsBackNoRemovedVerdict() {
        editVerdicts(kernel("k"), {Kind::False});
        StoredVerdicts exported = storedVerdicts();
        editVerdicts(kernel("k"), {.removes = true});
        QCOMPARE(mergeVerdicts(exported).stayRemoved, 1);
        QCOMPARE(inStore(), QStringList());
        exported[0].verdict.markedAtMs += 60'000;
        mergeVerdicts(exported);
        QCOMPARE(storedVerdicts(), exported);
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

KS_TEST(VerdictStoreTest)

#include "verdict_store_test.moc"
