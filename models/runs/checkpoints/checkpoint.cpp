#include "models/runs/checkpoints/checkpoint.h"

#include "models/core/strings.h"
#include "models/runs/agents/episode_replay.h"
#include "models/runs/readers/field_names.h"
#include "models/runs/readers/turn_links.h"

#include <numeric>

namespace ks {
namespace {

class CheckpointText : public TextReader {
public:
    explicit CheckpointText(TurnText (*textOf)(const JsonObject&)) : textOf_(textOf) {}

    TurnText read(const Episode& episode, int turn) const override {
        const std::string record = episode.turn(turn).record.read();
        TurnText text = textOf_(JsonObject(JsonSpan::first(record)));
        text.record = validUtf8(record);
        return text;
    }

private:
    TurnText (*textOf_)(const JsonObject&);
};

} // namespace

void Program::addMetrics(const JsonObject& numbers) {
    for (const JsonMember& member : numbers.members()) {
        const QString key = snakeCase(toQString(member.key));
        if (isKnown(member.value.number()) && !matches("|(combined_)?score|error", key)) {
            metrics.emplace_back(key, member.value.number());
        }
    }
}

Stage stageOfFailure(const QString& message) {
    static const QRegularExpression timeout(R"(\btime[d ]*out\b|TimeoutError)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression build(
        "(Syntax|Indentation|Compilation)Error|[Cc]ompil\\w+ (error|failed)");
    static const QRegularExpression exception(R"(\w(Error|Exception)\b|Traceback)");
    if (message.contains(build)) {
        return Stage::CompileError;
    }
    if (message.contains(timeout)) {
        return Stage::Timeout;
    }
    return message.contains(exception) ? Stage::RuntimeError : Stage::WrongOutput;
}

void addCheckpoint(const QString& name, const QString& model, std::vector<Program> programs,
                   TurnText (*textOf)(const JsonObject&), RunBuilder& builder) {
    builder.info().text = std::make_shared<const CheckpointText>(textOf);
    if (programs.empty()) {
        return;
    }
    std::ranges::stable_sort(programs, {}, [](const Program& each) {
        return std::pair(firstKnown(each.links.order, 0), firstKnown(each.madeAt, 0));
    });
    std::vector<TurnLinks> links;
    std::ranges::transform(programs, std::back_inserter(links), &Program::links);
    std::vector<std::size_t> order(programs.size());
    std::iota(order.begin(), order.end(), 0);

    DraftBatch batch{{{.task = {.name = name}, .labels = {.model = model}}}};
    EpisodeDraft& draft = batch.drafts.back();
    const MetricId score =
        builder.addMetric({"score", BilingualText::tr("Score"),
                           BilingualText::tr("What the search maximises, at the best turn.")});
    const auto usageMetrics = addUsageMetrics(builder);
    draft.episode.scoreMetric = static_cast<std::uint16_t>(score);
    draft.episode.record = programs.front().record;
    for (const std::size_t place : withParentsFirst(order, links)) {
        Program& program = programs[place];
        Turn& turn = draft.turns.emplace_back(Turn{.record = program.record, .stage = program.stage});
        turn.metrics.set(score, program.score);
        for (std::size_t index = 0; const MetricId id : usageMetrics) {
            turn.metrics.set(id, program.usage.*Usage::kAmounts.at(index++));
        }
        draft.metrics = std::move(program.metrics);
        builder.takeMetrics(draft);
        draft.links.push_back(program.links);
    }
    for (const BilingualText& fault : setParents(draft.turns, draft.links)) {
        batch.warnings.push_back({.message = fault});
    }
    builder.append(std::move(batch), 1);
}

} // namespace ks
