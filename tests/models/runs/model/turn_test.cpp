#include "models/runs/readers/run_builder.h"
#include "models/runs/review/study.h"
#include "models/runs/tables/run_table.h"
#include "models/table/filter.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

/// Every turn fails for one cause.
class SameFeedback : public TextReader {
public:
    TurnText read(const Episode& /*episode*/, int /*turn*/) const override {
        return {.messages = {{TextPart::Feedback, "error: no such name"}}};
    }
};

Episode settled(std::vector<Turn> turns) {
    Episode episode{.turns = std::move(turns)};
    episode.settle();
    return episode;
}

QList<int> parentsOf(const Episode& episode) {
    QList<int> parents;
    std::ranges::transform(episode.turns, std::back_inserter(parents), &Turn::parent);
    return parents;
}

} // namespace

class TurnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aParentIsAnEarlierTurn() {
        QCOMPARE(parentsOf(settled({{}, {}, {}})), QList({kNone, 0, 1}));
        QCOMPARE(parentsOf(settled({{.parent = 1}, {}, {.parent = 0}, {.parent = 3}, {.parent = kNone}})),
                 QList({kNone, 0, 0, kNone, kNone}));
    }

    void flagsFollowTheParent() {
        RunBuilder builder({.text = std::make_shared<const SameFeedback>()}, {}, {});
        const std::vector<Turn> turns{{.stage = Stage::CompileError},
                                      {.stage = Stage::Correct},
                                      {.parent = 0, .stage = Stage::CompileError},
                                      {.parent = 1, .stage = Stage::HarnessError},
                                      {.stage = Stage::CompileError},
                                      {.parent = kNone, .stage = Stage::CompileError}};
        builder.append({.drafts = {{.task = {.name = "a"}, .episode = {.turns = turns}}}}, 1);
        const RunPointer logged = builder.finish();
        const auto run = annotate(logged, {studyEpisodes(*logged, nullptr, logged->episodes, {})});
        QCOMPARE(flagsOf(*run, *run->episodes[0], 2), Flag::RepeatedError);
        QCOMPARE(flagsOf(*run, *run->episodes[0], 4), Flag::BrokeWorking);
        QCOMPARE(flagsOf(*run, *run->episodes[0], 5), Flags());
    }

    void workloadsGiveTheLeastStageAndTheGeomean() {
        const WorkloadResult small{"small", Stage::Correct, 8};
        const Episode episode = settled({{.workloads = {small, {"large", Stage::Correct, kMissing, 1, 2}}},
                                         {.workloads = {small, {"large", Stage::Timeout}}},
                                         {.workloads = {small, {"large", Stage::Correct}}}});
        QCOMPARE(episode.bestSpeedup, 2.0);
        QCOMPARE(episode.turn(1).stage, Stage::Timeout);
        QVERIFY(episode.turn(2).isCorrect() && !isKnown(episode.turn(2).speedup()));
    }

    void aTurnWithWorkloadsCanBeLeftOut() {
        RunBuilder builder({}, {}, {});
        builder.append({.drafts = {{.task = {.name = "a"},
                                    .episode = {.turns = {{.workloads = {{"only", Stage::Correct, 8}}}}}}}},
                       1);
        const auto run =
            annotate(builder.finish(), {.verdicts = {{0, {{0, {Verdict::Kind::False}}}}}}, Numbers::Audited);
        QCOMPARE(run->episodes[0]->stage, Stage::WrongOutput);
        QCOMPARE(run->logged->episodes[0]->bestSpeedup, 8.0);
    }

    void aMetricThatAReaderAddsIsAColumnAndAFilter() {
        RunBuilder builder({}, {}, {});
        const MetricId cost = builder.addMetric({.key = "cost", .ofEpisode = TurnMetric::OfEpisode::Sum});
        QCOMPARE(builder.addMetric({"cost"}), cost);
        for (const double value : {1.0, 2.0, kMissing}) {
            Turn turn;
            turn.metrics.set(cost, value);
            builder.append({.drafts = {{.task = {.name = "a"}, .episode = {.turns = {turn, {}, turn}}}}}, 1);
        }
        const auto table = makeRunTable(annotate(builder.finish()));
        QCOMPARE(Filter(*table, "cost>3").apply(), Rows{1});
        QCOMPARE(Filter(*table, "cost:none").apply(), Rows{2});
        QCOMPARE(table->column(table->columnIndex("cost")).cell({.row = 1, .detail = 2}).text, "2.00");
        QCOMPARE(table->columnIndex("step_s"), kNone);
    }

    void aMetricTakesNoOtherKey() {
        RunBuilder builder({}, {}, {});
        builder.append({.drafts = {{.task = {.name = "a"}}}}, 1);
        for (const QString& key : filterKeys(*makeRunTable(annotate(builder.finish())))) {
            builder.addMetric({key});
        }
        QStringList keys = filterKeys(*makeRunTable(annotate(builder.finish())));
        QCOMPARE(keys.removeDuplicates(), 0);
        QVERIFY(keys.contains("logged_stage"));
    }

    void oneFileIsTheCodeAndSeveralStandUnderTheirNames() {
        TurnText text;
        text.addFile("a = 1", "a.py");
        QCOMPARE(text.code(), "a = 1");
        text.addFile("b\n", "b.cu");
        QCOMPARE(text.code(), "# ==> a.py <==\na = 1\n# ==> b.cu <==\nb\n");
        QVERIFY(!text.lacks(TextPart::Code));
        text.files.push_back({.name = "c.h", .edit = "+c"});
        QVERIFY(text.code().empty() && text.lacks(TextPart::Code));
    }

    void aPartIsItsMessagesInOrder() {
        TurnText text;
        text.addMessage(TextPart::Reply, "first");
        text.addMessage(TextPart::Feedback, "no");
        text.addMessage(TextPart::Reply, "second\n");
        text.addMessage(TextPart::Prompt, "");
        QCOMPARE(text.of(TextPart::Reply), "first\n\nsecond\n\n");
        QCOMPARE(text.of(TextPart::Feedback), "no");
        QVERIFY(text.lacks(TextPart::Prompt) && !text.lacks(TextPart::Reply));
    }
};

KS_TEST(TurnTest)

#include "turn_test.moc"
