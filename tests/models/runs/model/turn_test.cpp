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
    return Episode().withTurns(std::move(turns));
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
    void compactTurnsKeepEveryMember() {
        const auto source = std::make_shared<const Source>("log");
        Turn full{{source, 1LL << 40, 7, 0xFFFF'FFFF},
                  1.5,
                  3,
                  2,
                  {},
                  {{"small", Stage::Timeout}},
                  1LL << 52,
                  {0.25F, 0.5F, 1.25F},
                  12,
                  3,
                  Flag::Suspicious,
                  Stage::Correct,
                  LeftOut::Refuted,
                  200,
                  true,
                  true};
        full.metrics.set(Reward, -2);
        full.metrics.set(400, 0);
        const Turns turns = Turns(std::vector<Turn>{full, {}, full, {}}).slice(1, 3).slice(1, 2);
        const auto membersOf = [](const Turn& turn) {
            return std::tuple(turn.record.source, turn.record.offset, turn.record.size, turn.record.checksum,
                              turn.claimedSpeedup, turn.referenceMs, turn.kernelMs, turn.loggedIndex,
                              turn.noise.kernelStdMs, turn.noise.referenceStdMs, turn.noise.lowestSpeedup,
                              turn.loggedNumber, turn.parent, turn.flags, turn.stage, turn.leftOut,
                              turn.placeInRecord, turn.lacksLoggedSpeedup, turn.isFromRerun,
                              turn.metrics[Reward], turn.metrics[400], turn.workloads.value(0).name);
        };
        QCOMPARE(turns.toVector().size(), 2);
        QVERIFY(membersOf(turns[0]) == membersOf(full));
        QCOMPARE(turns.metric(0, Reward), -2);
        QCOMPARE(turns.metric(0, 400), 0);
        QVERIFY(!isKnown(turns[0].metrics[399]) && !isKnown(turns.metric(0, 401)));
        const Turn bare = turns.back();
        QVERIFY(!bare.record.source && bare.workloads.empty() && !isKnown(bare.metrics[400]));
        QVERIFY(!isKnown(bare.claimedSpeedup) && bare.parent == kTurnBefore);
    }

    void episodesKeepTheirTurnsAcrossBlocks() {
        const QList<int> counts{3, 0, 1'020, 1, 0, 5'000, 2, 0};
        RunBuilder builder({}, {}, {});
        for (int number = 0; const int count : counts) {
            EpisodeDraft draft{.task = {.name = "a"}, .labels = {.bound = QString::number(count)}};
            std::generate_n(std::back_inserter(draft.turns), count,
                            [&] { return Turn{.loggedNumber = number++}; });
            builder.append({{draft}}, 1);
        }
        const RunPointer run = builder.finish();
        QCOMPARE(std::ssize(run->episodes), counts.size());
        for (int number = 0; const Episode* episode : run->episodes) {
            QCOMPARE(episode->turnCount(), counts[episode->index]);
            QCOMPARE(episode->labels->bound, QString::number(episode->turnCount()));
            for (const Turn& turn : episode->turns) {
                QCOMPARE(turn.loggedNumber, number++);
            }
        }
    }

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
        builder.append({.drafts = {{.task = {.name = "a"}, .turns = turns}}}, 1);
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
        builder.append(
            {.drafts = {{.task = {.name = "a"}, .turns = {{.workloads = {{"only", Stage::Correct, 8}}}}}}},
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
            builder.append({.drafts = {{.task = {.name = "a"}, .turns = {turn, {}, turn}}}}, 1);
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
