#include "models/code/pane.h"
#include "models/code/unified_diff.h"
#include "models/core/strings.h"
#include "tests/support/test_class.h"

#include <QProcess>

#include <random>
#include <ranges>

using namespace ks;
using namespace std::string_literals;

namespace {

/// A random text and an edit of it, full of repeated lines and awkward bytes.
BothSides<std::string> randomTexts(unsigned seed) {
    const std::vector<std::string> words{"x", "y1", " ",  "    ", "=", "(",     ")",
                                         "é", "\r", "\t", "\0"s,  "}", "return"};
    std::mt19937 random(seed);
    const auto line = [&] {
        std::string text;
        for (std::size_t count = random() % 7; count > 0; --count) {
            text += words[random() % words.size()];
        }
        return text + '\n';
    };
    BothSides<std::string> texts;
    const std::size_t calm = 4 + random() % 60;
    for (std::size_t count = random() % 80; count > 0; --count) {
        const std::string shared = line();
        const std::size_t fate = random() % calm;
        texts[kLeft] += fate == 0 ? "" : shared;
        const std::array edited{shared, ""s, line(), words[random() % words.size()] + shared};
        texts[kRight] += fate < edited.size() ? edited.at(fate) : shared;
    }
    for (std::string& text : texts) {
        text.resize(text.size() - (!text.empty() && random() % 4 == 0 ? 1 : 0));
    }
    return texts;
}

std::string unmarked(std::string_view line, const std::vector<Range>& marks) {
    std::string kept(line);
    for (const Range mark : std::views::reverse(marks)) {
        kept.erase(static_cast<std::size_t>(mark.begin), static_cast<std::size_t>(mark.size()));
    }
    std::erase_if(kept, [](char c) { return c == ' ' || c == '\n'; });
    return kept;
}

std::string numberedLines(int count, const std::string& prefix = "line ") {
    std::string text;
    for (int number = 1; number <= count; ++number) {
        text += prefix + std::to_string(number) + '\n';
    }
    return text;
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rowsRebuildBothTexts() {
        for (unsigned seed = 0; seed < 1'500; ++seed) {
            const BothSides<std::string> texts = randomTexts(seed);
            const BothSides<std::vector<std::string_view>> lines{splitLines(texts[kLeft]),
                                                                 splitLines(texts[kRight])};
            BothSides<std::string> rebuilt;
            for (const DiffRow& row : diffLines({lines[kLeft], lines[kRight]}).rows) {
                BothSides<std::string_view> cells;
                for (const std::size_t side : kSides) {
                    cells[side] = row.lines[side] == kNone
                                      ? ""
                                      : lines[side].at(static_cast<std::size_t>(row.lines[side]));
                    rebuilt[side] += cells[side];
                }
                const QByteArray context = "seed " + QByteArray::number(seed);
                QVERIFY2(row.changed || cells[kLeft] == cells[kRight], context);
                QVERIFY2(!cells[kLeft].empty() || !cells[kRight].empty(), context);
                if (!row.marks[kLeft].empty() || !row.marks[kRight].empty()) {
                    QVERIFY2(unmarked(cells[kLeft], row.marks[kLeft]) ==
                                 unmarked(cells[kRight], row.marks[kRight]),
                             context);
                }
            }
            QVERIFY2(rebuilt == texts, qPrintable(QString::number(seed)));
        }
    }

    void copyingAWholePaneGivesItsText() {
        for (unsigned seed = 0; seed < 500; ++seed) {
            const BothSides<std::string> texts = randomTexts(seed);
            const std::vector<Pane> panes = layOut(CodeComparison::of(texts[kLeft], texts[kRight]),
                                                   {.folded = seed % 2 == 0, .longestLine = 9});
            QCOMPARE(panes[kLeft].rows.size(), panes[kRight].rows.size());
            for (const std::size_t side : kSides) {
                const Pane& pane = panes[side];
                QCOMPARE(pane.sourceOf({0, static_cast<int>(pane.text.size()) + 1}),
                         withFinalNewline(texts[side]));
                QCOMPARE(pane.styles.size(), pane.text.size());
                QCOMPARE(std::ranges::count(pane.text, '\n'),
                         std::max<std::ptrdiff_t>(0, std::ssize(pane.rows) - 1));
                QVERIFY(!contains(pane.text, "\r"));
            }
        }
    }

    void aGiantLineIsShownWhereItChanged() {
        const std::string half(5'000'000, '1');
        const BothSides<std::string> texts{half + " old " + half + '\n', half + " newer " + half + '\n'};
        const std::vector<Pane> panes = layOut(CodeComparison::of(texts[kLeft], texts[kRight]), {});
        for (const std::size_t side : kSides) {
            const Pane& pane = panes[side];
            QVERIFY(pane.text.starts_with("4,999,985 equal bytes") && pane.text.size() < 2'100);
            QCOMPARE(pane.marks.size(), 1U);
            QCOMPARE(pane.sourceOf(pane.marks.front()), side == kLeft ? "old" : "newer");
            QVERIFY(pane.sourceOf({0, static_cast<int>(pane.text.size())}) == texts[side]);
        }
    }

    void patchAppliesTheUnifiedDiff() {
        const test::Folder folder;
        for (unsigned seed = 0; seed < 100; ++seed) {
            const BothSides<std::string> texts = randomTexts(seed);
            const QString file = folder.write("text", QByteArray::fromStdString(texts[kLeft]));
            const QString patch = folder.write(
                "patch", QByteArray::fromStdString(unifiedDiff({texts[kLeft], texts[kRight]}, {"a", "b"})));
            QCOMPARE(QProcess::execute("patch", {"--binary", "--quiet", "--force", "--fuzz=0", file, patch}),
                     0);
            QCOMPARE(readTextFile(file), texts[kRight]);
        }
    }

    void anEditedLineFindsItsPartnerAndItsTokensAreMarked() {
        const auto code = CodeComparison::of("a\nBLOCK = 256\nz", "a\n# wider now\nBLOCK = 1024\nz");
        const std::vector<DiffRow>& rows = code->diff.rows;
        QCOMPARE(rows.size(), 4U);
        QCOMPARE(rows[1].lines, (BothSides<int>{kNone, 1}));
        QCOMPARE(rows[2].lines, (BothSides<int>{1, 2}));
        QCOMPARE(rows[2].marks[kLeft], (std::vector{Range{8, 11}}));
        QCOMPARE(rows[2].marks[kRight], (std::vector{Range{8, 12}}));
    }

    void foldsKeepContextAndCanBeOpened() {
        const auto code = CodeComparison::of(numberedLines(20) + "old", numberedLines(20) + "new");
        const Pane pane = layOut(code, {}).back();
        QCOMPARE(pane.text, "⋯ 17 unchanged lines\nline 18\nline 19\nline 20\nnew");
        QCOMPARE(pane.rows[1].lines[kRight], 17);
        QCOMPARE(pane.changeStarts(), std::vector{4});
        QCOMPARE(pane.foldsHiding("LINE 5"), std::vector{0});
        QCOMPARE(pane.find("LINE").size(), 3U);
        QCOMPARE(layOut(code, {.openedFolds = {0}}).back().rows.size(), 21U);
        QVERIFY(layOut(code, {.unified = true}).back().text.ends_with("line 20\nold\nnew"));
    }

    void thousandsOfEditsStayAligned() {
        BothSides<std::string> texts;
        for (int number = 0; number < 5'000; ++number) {
            texts[kLeft] += "same " + std::to_string(number) + "\nold\n";
            texts[kRight] += "same " + std::to_string(number) + "\nnew\n";
        }
        QCOMPARE(CodeComparison::of(texts[kLeft], texts[kRight])->diff.changedLines,
                 (BothSides<int>{5'000, 5'000}));
    }

    void hugeTextsAreBoundedButNothingIsLost() {
        const std::string right = "top\n" + numberedLines(70'000, "b ") + std::string(3'000'000, 'x') + '\n';
        const auto code = CodeComparison::of("top\n" + numberedLines(70'000, "a "), right);
        QVERIFY(code->diff.coarse);
        QVERIFY(!code->diff.rows.front().changed);
        const Pane pane = layOut(code, {}).back();
        QVERIFY(pane.rows.size() < 60'000);
        QVERIFY(pane.sourceOf({0, static_cast<int>(pane.text.size())}) == right);
    }
};

KS_TEST(DiffTest)

#include "diff_test.moc"
