#include "models/store/rerun_store.h"
#include "tests/support/program.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace ks;
using namespace ks::test;

namespace {

QJsonValue parsed(const QByteArray& withApostrophes) {
    return QJsonDocument::fromJson(json('[' + withApostrophes + ']'))[0];
}

} // namespace

/// The names and statuses checked here are a promise to scripts.
class ReviewCommandsTest : public QObject {
    Q_OBJECT

    Folder folder_;

    ProgramResult run(const QString& arguments) const { return runProgram(folder_, arguments); }

private Q_SLOTS:
    void initTestCase() {
        folder_.write("run.jsonl", episode("a", {"2", "8"}, "'step': 1, 'mode': 'train'") +
                                       episode("b", {"0.5"}) +
                                       failing("c", {"Bad 1 \\u001b]0;x", "Bad 2 \\u001b]0;x"}));
    }

    void init() { QFile::remove(storePath()); }

    void errorsAreGrouped() {
        const QJsonDocument errors = run("errors run.jsonl --json").json();
        QCOMPARE(errors["failures"], 2);
        QCOMPARE(errors["flagged_turns"],
                 parsed("{'broke_working': 0, 'resubmitted': 0, 'repeated_error': 1}"));
        QCOMPARE(errors["causes"][0]["fault"], "model");
        QCOMPARE(errors["causes"][0]["episodes"], 1);
        QCOMPARE(errors["causes"][0]["examples"][1], parsed("{'task': 'c', 'sample': 0, 'turn': 2}"));
        const QString text = run("errors run.jsonl").out;
        VERIFY_CONTAINS(text, "2 of 5 turns failed for one reason");
        QVERIFY(!text.contains(u'\x1b'));
    }

    void searchPrintsHitsAndSaysWhenItStops() {
        QCOMPARE(QJsonValue(run("search run.jsonl --for \"X = 2\" --json").json().object()),
                 parsed("{'complete': true, 'hits': [{'task': 'a', 'sample': 0, 'turn': 2, 'part': 'code', "
                        "'line': 1, 'text': 'x = 2'}]}"));
        QCOMPARE(run("search run.jsonl --for X --match-case --in code,feedback").out, "");
        const ProgramResult cut = run("search run.jsonl --for ^x --regex --max 1 --json");
        QCOMPARE(cut.json()["complete"], false);
        VERIFY_CONTAINS(cut.err, "--max");
        QCOMPARE(run("search run.jsonl --for ( --regex").status, 2);
        QCOMPARE(run("search run.jsonl").status, 2);
    }

    void aMarkChangesTheAuditedNumbersAlone() {
        QVERIFY(run("summary run.jsonl --json").json()["audited"].isNull());
        QCOMPARE(run("mark run.jsonl --task a --as false --note cached").status, 0);
        const QJsonDocument summary = run("summary run.jsonl --json").json();
        QCOMPARE(summary["speedup"]["max"], 8);
        QCOMPARE(summary["audited"]["speedup"]["max"], 2);
        QCOMPARE(summary["audit"], parsed("{'genuine': 0, 'false': 1, 'unsure': 0, 'rerun': 0, 'refuted': 0, "
                                          "'qualified': 0, 'left_out': 1}"));
        VERIFY_CONTAINS(run("summary run.jsonl").out, QRegularExpression("Claimed +Audited"));
        QCOMPARE(run("compare run.jsonl run.jsonl --json").json()["a"]["audit"]["false"], 1);
        QCOMPARE(run("list run.jsonl --filter verdict:false --json").json().array().size(), 1);

        const QJsonValue first = run("review run.jsonl --json").json()[0];
        QCOMPARE(first["turn"], 2);
        QCOMPARE(first["verdict"], "false");
        QCOMPARE(first["note"], "cached");
        QCOMPARE(first["reasons"][0]["reason"], "no_kernel");
        QCOMPARE(first["reasons"][0]["lines"], parsed("[1]"));

        QCOMPARE(run("mark run.jsonl --task a --as none").status, 0);
        QVERIFY(run("summary run.jsonl --json").json()["audited"].isNull());
        QCOMPARE(run("mark run.jsonl --task c --as false").status, 1);
        QCOMPARE(run("mark run.jsonl --task a --as clean").status, 2);
    }

    void verdictsGoOutAndComeBack() {
        run("mark run.jsonl --task b --as genuine");
        const QString exported = run("verdicts --json").out;
        folder_.write("verdicts.json", exported.toUtf8());
        QFile::remove(storePath());
        QCOMPARE(QJsonValue(run("verdicts --import verdicts.json --json").json().object()),
                 parsed("{'imported': 1, 'offered': 1}"));
        QCOMPARE(run("verdicts --json").out, exported);
        QCOMPARE(run("verdicts --import run.jsonl").status, 1);
    }

    void aDamagedStoreLeavesTheClaimedNumbers() {
        QDir().mkpath(QFileInfo(storePath()).path());
        QVERIFY(QFile::copy(kSynthetic, storePath()));
        const ProgramResult result = run("summary run.jsonl --json");
        QCOMPARE(result.json()["speedup"]["max"], 8);
        VERIFY_CONTAINS(result.err, storePath());
    }

    void summaryGivesTheFiguresOfEachStep() {
        QCOMPARE(run("summary run.jsonl --json").json()["by_step"],
                 parsed("[{'step': 1, 'mode': 'train', 'episodes': 1, 'groups': 0, 'reward': null, "
                        "'correct': 1, 'fast_1': 1, "
                        "'reply_tokens': null, 'cut_off': 0, 'equal_rewards': null}]"));
    }
};

int main(int argc, char** argv) {
    return runTests<ReviewCommandsTest>(argc, argv);
}

#include "review_commands_test.moc"
