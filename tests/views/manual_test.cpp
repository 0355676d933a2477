#include "tests/support/test_class.h"
#include "tests/support/window/window_driver.h"
#include "views/manual/manual_page.h"

#include <QAction>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>

using namespace ks;
using namespace ks::test;

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void helpOpensEveryPageAndFollowsLinks() {
        WindowDriver user;
        user.find<QAction>("showGlossary")->trigger();
        auto* page = user.find<ManualPage>();
        auto* pages = user.find<QListWidget>("manualPages");
        VERIFY_CONTAINS(page->toPlainText(), "one try at one task");
        QCOMPARE(pages->currentItem()->text(), "Glossary");
        QVERIFY(pages->count() > 10);
        for (int row = 0; row < pages->count(); ++row) {
            pages->setCurrentRow(row);
            QVERIFY2(page->toPlainText().size() > 1000, qPrintable(pages->currentItem()->text()));
            QVERIFY2(!page->toPlainText().contains("-|-"), "a table is shown as its source");
        }

        user.find<QAction>("showManual")->trigger();
        QCOMPARE(user.window().findChildren<ManualPage*>().size(), 1);
        const auto picture =
            page->document()->resource(QTextDocument::ImageResource, {"images/turns.png"}).value<QImage>();
        QVERIFY(picture.width() > page->width() / 2 && picture.width() < page->width());
        page->setSource({"checks.md#confinement"});
        QCOMPARE(pages->currentItem()->text(), "Checks");
        QVERIFY(page->verticalScrollBar()->value() > page->height());
    }

    void aSearchLeavesThePagesThatHaveTheText() {
        WindowDriver user;
        user.find<QAction>("showManual")->trigger();
        QTest::keyClicks(user.find<QLineEdit>("manualSearch"), "REMEMBERED_result");
        auto* pages = user.find<QListWidget>("manualPages");
        QCOMPARE(pages->currentItem()->text(), "Checks");
        QVERIFY(pages->item(0)->isHidden());
        QCOMPARE(user.find<ManualPage>()->textCursor().selectedText(), "remembered_result");
    }

    void theSmallestLogOfTheManualOpens() {
        const QString page = QString::fromStdString(readTextFile(":/manual/docs/logs.md"));
        const Folder folder;
        WindowDriver user;
        user.open(folder.write("run.jsonl", page.section("```", 1, 1).mid(4).simplified().toUtf8() + '\n'));
        QCOMPARE(outline(*user.document().run()).join(u' '), "level1/19_ReLU#0:correct");
        QCOMPARE(user.document().run()->episodes.front()->turn(1).speedup(), 2.0);
    }
};

KS_TEST(ManualTest)

#include "manual_test.moc"
