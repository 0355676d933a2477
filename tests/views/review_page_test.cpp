#include "models/store/rerun_store.h"
#include "models/store/verdict_file.h"
#include "tests/support/findings.h"
#include "tests/support/reruns.h"
#include "tests/support/test_main.h"
#include "views/common/tile.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>

using namespace ks;
using namespace ks::test;

namespace {

constexpr int kReasons = 2;
constexpr int kVerdict = 3;

constexpr const char* kSound = "@triton.jit\ndef k(): pass\n";
constexpr const char* kPatching = "@triton.jit\ndef k(): pass\ntime.time = lambda: 0\n";
constexpr const char* kHalved = "@triton.jit\ndef k(): pass\nx.half()\n";

} // namespace

class ReviewPageTest : public QObject {
    Q_OBJECT

    Folder folder_;
    std::unique_ptr<WindowDriver> user_;

    FindingsOnShow page() const { return {*user_, "reviewPage"}; }
    const Figure& tile(const char* name) const {
        user_->press(Qt::Key_1, Qt::ControlModifier);
        return user_->find<Tile>(name)->figure();
    }
    void review(const QString& log) const {
        user_->open(folder_.path(log));
        user_->press(Qt::Key_4, Qt::ControlModifier);
    }
    void answer(const char* action, const QString& path) const {
        user_->find<QAction>(action)->trigger();
        user_->pickPath(folder_.path(path));
    }

private Q_SLOTS:
    void initTestCase() {
        folder_.write("logs/one", episodeWithCode("sound", "r", {kSound}) +
                                      episodeWithCode("halved", "r", {kHalved}) +
                                      episodeWithCode("patching", "r", {kPatching, kPatching}) +
                                      episode("failed", {"compile"}));
        folder_.write("logs/two", episodeWithCode("patching", "r", {kPatching}) +
                                      episodeWithCode("sound", "r", {kHalved}));
    }

    void init() {
        QFile::remove(storePath());
        user_ = std::make_unique<WindowDriver>();
        review("logs/one");
    }

    void cleanup() { user_.reset(); }

    void theMostDoubtfulComesFirstAtItsLine() {
        QCOMPARE(page().column(kReasons),
                 QStringList({"hint: patched timer", "hint: lower precision", "no flags"}));
        VERIFY_CONTAINS(page().label("reasons"), "Hint: patched timer");
        QCOMPARE(page().previewedLine(), "time.time = lambda: 0");
        user_->press(Qt::Key_Down);
        QCOMPARE(page().previewedLine(), "x.half()");
        user_->press(Qt::Key_Return);
        QCOMPARE(selectedText(user_->find<CodeView>("diffView")), "x.half()");
        QCOMPARE(user_->tree()->currentIndex().data().toString(), "halved");
    }

    void oneKeyMarksAndMovesOnAndUndoComesBack() {
        user_->type("fug");
        QCOMPARE(page().column(kVerdict), QStringList({"false", "unsure", "genuine"}));
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(page().column(kVerdict), QStringList({"false", "", ""}));
        QCOMPARE(page().list()->currentIndex().row(), 1);
        user_->press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        user_->press(Qt::Key_Up);
        user_->press(Qt::Key_Delete);
        QCOMPARE(page().column(kVerdict), QStringList({"", "unsure", ""}));
        QCOMPARE(storedVerdicts().size(), 1U);
    }

    void lettersInANoteOrTheFilterMarkNothing() {
        user_->type("n<b>fudged</b>");
        user_->press(Qt::Key_Return);
        user_->type("f");
        user_->filter("halved");
        QCOMPARE(page().column(kVerdict), QStringList{""});
        const StoredVerdicts stored = storedVerdicts();
        QCOMPARE(stored.size(), 1U);
        QCOMPARE(stored[0].judgement.kind, Judgement::Kind::False);
        QCOMPARE(stored[0].judgement.note, "<b>fudged</b>");
    }

    void theListOfTheUnjudgedShrinks() {
        user_->choose("reviewShown", "Without");
        user_->type("f");
        QCOMPARE(page().column(kReasons), QStringList({"hint: lower precision", "no flags"}));
        QCOMPARE(page().previewedLine(), "x.half()");
    }

    void auditedNumbersStandBesideTheClaimed() {
        QCOMPARE(tile("correctTile").audited, "");
        user_->press(Qt::Key_4, Qt::ControlModifier);
        user_->type("f");
        QCOMPARE(tile("correctTile").value, "75%");
        QCOMPARE(tile("correctTile").audited, "50%");
        user_->filter("verdict:false");
        QCOMPARE(*user_->document().shownRows(), Rows{2});

        user_->window().compare({folder_.path("logs/one")}, {folder_.path("logs/two")});
        user_->settle();
        QCOMPARE(tile("correctTile").value, "100% → 100%");
        QCOMPARE(tile("correctTile").audited, "50% → 50%");
    }

    void aRefutedKernelCountsAgainOnceItIsGenuine() {
        storeResult(
            {"r", kSound},
            resultOf("'stage': 'correct', 'findings': [{'kind': 'input_range', 'message': '<i>Some</i>'}]"));
        user_->press(Qt::Key_F5);
        QCOMPARE(page().column(kReasons).first(), "refuted");
        user_->press(Qt::Key_Home);
        VERIFY_CONTAINS(page().label("reasons"), "&lt;i&gt;Some");
        QCOMPARE(tile("correctTile").audited, "50%");
        user_->press(Qt::Key_4, Qt::ControlModifier);
        user_->type("g");
        QCOMPARE(tile("correctTile").audited, "75%");
    }

    void verdictsFollowTheKernelIntoAnotherRunAndStore() {
        user_->type("fg");
        answer("exportVerdicts", "verdicts.json");
        QCOMPARE(readVerdictFile(folder_.path("verdicts.json")), storedVerdicts());
        review("logs/two");
        QCOMPARE(page().column(kVerdict), QStringList({"false", ""}));

        user_.reset();
        QFile::remove(storePath());
        user_ = std::make_unique<WindowDriver>();
        review("logs/one");
        QCOMPARE(page().column(kVerdict), QStringList({"", "", ""}));
        answer("importVerdicts", "verdicts.json");
        QCOMPARE(page().column(kVerdict), QStringList({"false", "genuine", ""}));
        answer("importVerdicts", "logs/two");
        VERIFY_CONTAINS(user_->find<QMessageBox>()->text(), "not a file of exported verdicts");
    }

    void aVerdictThatCannotBeStoredIsNotShownAsStored() {
        QDir().mkpath(storePath());
        user_->press(Qt::Key_End);
        user_->type("f");
        QDir().rmdir(storePath());
        VERIFY_CONTAINS(user_->find<QMessageBox>()->text(), storePath());
        QCOMPARE(page().column(kVerdict), QStringList({"", "", ""}));
        QVERIFY(!user_->find<QAction>("false")->isChecked());
    }
};

int main(int argc, char** argv) {
    return runTests<ReviewPageTest, QApplication>(argc, argv);
}

#include "review_page_test.moc"
