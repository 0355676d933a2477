#include "models/runs/review/search.h"
#include "models/runs/tables/run_table.h"
#include "models/table/filter.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

/// "task turn part:line", all counted from 1.
QStringList hitsOf(const AnnotatedRun& run, const Pattern& pattern,
                   std::span<const TextPart> parts = kSearchedParts) {
    QStringList found;
    const auto take = [&](const std::vector<SearchHit>& hits, double) {
        for (const SearchHit& hit : hits) {
            found << QStringLiteral("%1 %2 %3:%4")
                         .arg(hit.episode->task->name)
                         .arg(hit.turn + 1)
                         .arg(partKey(hit.part))
                         .arg(hit.line + 1);
        }
        return true;
    };
    searchEpisodes(run, run.episodes, Matcher(pattern), parts, kUsualMostHits, take);
    return found;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

    Folder folder_;

    AnnotatedRunPointer log() const {
        return folder_.load(
            json("{'task_id': 'a', 'turns': [{'stage': 'runtime', 'feedback': 'one\\nIllegal memory'}, "
                 "{'stage': 'timed', 'feedback': 'wmma helped'}], 'reasoning': ['', 'WMMA?'], "
                 "'completions': ['Use wmma.\\n```python\\nx = 1\\nwmma(wmma)\\n```', "
                 "'```python\\nk\\u003c<<\\\"a\\/b\\\" \\u00d7 \\u00c4\\n```']}\n") +
            episode("b", {"2"}) + episode("c", {}, "'error': 'illegal state'"));
    }

private Q_SLOTS:
    void eachLineIsFoundOnceAndInOrder() {
        const AnnotatedRunPointer run = log();
        QCOMPARE(hitsOf(*run, {"wmma"}),
                 QStringList({"a 1 code:2", "a 1 reply:1", "a 2 feedback:1", "a 2 reasoning:1"}));
        QCOMPARE(hitsOf(*run, {"wmma"}, std::array{TextPart::Reply}),
                 QStringList({"a 1 reply:1", "a 1 reply:4"}));
        QCOMPARE(hitsOf(*run, {.text = "WMMA", .matchesCase = true}), QStringList{"a 2 reasoning:1"});
        QCOMPARE(hitsOf(*run, {"illegal"}), QStringList({"a 1 feedback:2", "c 0 feedback:1"}));
        QCOMPARE(hitsOf(*run, {"task_id"}), QStringList());
    }

    void textIsFoundHoweverJsonSpellsIt() {
        const AnnotatedRunPointer run = log();
        for (const char* text : {"k<<<", "\"a/b\"", "×", "× ä"}) {
            QCOMPARE(hitsOf(*run, {text}), QStringList{"a 2 code:1"});
        }
        QCOMPARE(hitsOf(*run, {"u003c"}), QStringList());
    }

    void aRegularExpressionWorksByLine() {
        const AnnotatedRunPointer run = log();
        QCOMPARE(hitsOf(*run, {R"(^w\w+\()", true}), QStringList{"a 1 code:2"});
        QCOMPARE(hitsOf(*run, {"w.ma("}), QStringList());
        VERIFY_CONTAINS(errorOf([] { Matcher({"(", true}); }), "not a regular expression");
    }

    void aMatchIsFoundAtEveryPlaceOfAText() {
        for (const bool isRegex : {false, true}) {
            const Matcher matcher({"Needle", isRegex});
            for (std::size_t at = 0; at < 200; ++at) {
                const std::string text = "é" + std::string(at, 'n') + "nEEDLE" + std::string(200 - at, 'e');
                QCOMPARE(matcher.findLines(text, 9), std::vector{at + 2});
            }
        }
    }

    void manyEpisodesAreReportedInOrderUntilTheSinkHasEnough() {
        const AnnotatedRunPointer run = folder_.load(episode("a", {"2"}).repeated(1'000));
        int next = 0;
        bool isInOrder = true;
        const auto take = [&](const std::vector<SearchHit>& hits, double) {
            for (const SearchHit& hit : hits) {
                isInOrder = hit.episode->index == next++ && isInOrder;
            }
            return next < 500;
        };
        searchEpisodes(*run, run->episodes, Matcher({"x = 1"}), kSearchedParts, 9, take);
        QVERIFY(isInOrder && next >= 500 && next < 1'000);

        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, searchEpisodes(*run, run->episodes, Matcher({"x"}),
                                                           kSearchedParts, 9, take, stop.get_token()));
    }

    void theFilterSearchesCodeAndErrors() {
        const auto table = makeRunTable(log());
        const auto rows = [&](const char* query) { return Filter(*table, query).apply(); };
        QCOMPARE(rows("code:wmma"), Rows{0});
        QCOMPARE(rows("code:Use"), Rows{});
        QCOMPARE(rows("-code:wmma"), (Rows{1, 2}));
        QCOMPARE(rows("code:wmma,\"x = 1\""), (Rows{0, 1}));
        QCOMPARE(rows("error:illegal"), (Rows{0, 2}));
        QCOMPARE(rows("error:\"illegal memory\" stage:correct"), Rows{0});
        QCOMPARE(rows("error:helped"), Rows{});
        QCOMPARE(rows("error:re:st.te$"), Rows{2});
        VERIFY_CONTAINS(errorOf([&] { rows("code:re:("); }), "not a regular expression");
    }

    void aChangedLogIsNotSearchedAtItsOldOffsets() {
        const AnnotatedRunPointer run = folder_.load(episode("a", {"2"}));
        folder_.write("log", episode("b", {"2"}));
        VERIFY_CONTAINS(errorOf([&] { hitsOf(*run, {"x"}); }), "changed");
    }
};

KS_TEST(SearchTest)

#include "search_test.moc"
