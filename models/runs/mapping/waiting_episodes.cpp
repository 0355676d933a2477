#include "models/runs/mapping/waiting_episodes.h"

#include "models/core/strings.h"

namespace ks {

std::size_t WaitingEpisodes::placeOf(const EpisodeDraft& draft) {
    const TaskId::Identity identity = draft.task.identity();
    auto task = taskNumbers_.constFind(identity);
    if (task == taskNumbers_.constEnd()) {
        task = taskNumbers_.insert(identity, taskNumbers_.size());
    }
    const std::string key = std::to_string(*task) + ' ' + draft.group.toStdString();
    const auto known = places_.constFind(key);
    return known != places_.constEnd() ? *known : *places_.insert(key, episodes_.size());
}

void WaitingEpisodes::fillHeading(Waiting& episode, const EpisodeDraft& draft) {
    Heading heading = *episode.heading;
    heading.hardware = orElse(heading.hardware, draft.hardware);
    heading.labels.model = orElse(heading.labels.model, draft.labels.model);
    if (heading.labels.operators.isEmpty()) {
        heading.labels.operators = draft.labels.operators;
    }
    if (heading != *episode.heading) {
        episode.heading = &*headings_.insert(std::move(heading)).first;
    }
}

void WaitingEpisodes::add(EpisodeDraft draft) {
    const auto turnCount = [&] { return blocks_.size() * Turns::kBlockSize + openTurns_.size(); };
    const std::size_t place = placeOf(draft);
    if (place == episodes_.size()) {
        episodes_.push_back({&*headings_.insert({draft.task, draft.labels, draft.hardware}).first,
                             draft.episode.line, draft.episode.sample, draft.episode.step, turnCount()});
    } else {
        fillHeading(episodes_[place], draft);
    }
    for (std::size_t index = 0; index < draft.turns.size(); ++index) {
        openPositions_.push_back(
            {draft.order, turnCount() - std::exchange(episodes_[place].lastTurn, turnCount())});
        Turn& turn = openTurns_.emplace_back(std::move(draft.turns[index]));
        turn.record = draft.episode.record;
        turn.placeInRecord = static_cast<std::uint8_t>(index);
        if (!draft.links.empty()) {
            openLinks_.push_back(std::move(draft.links[index]));
        }
        if (openTurns_.size() == Turns::kBlockSize) {
            sealBlock();
        }
    }
}

void WaitingEpisodes::sealBlock() {
    const auto putPosition = [&](std::size_t row, auto put) {
        put(openPositions_[row].order);
        put(openPositions_[row].turnsBack);
    };
    blocks_.push_back(
        {Turns(openTurns_), CompactRows(openPositions_.size(), putPosition), std::exchange(openLinks_, {})});
    openTurns_.clear();
    openPositions_.clear();
}

EpisodeDraft WaitingEpisodes::take() {
    places_.clear();
    if (!openTurns_.empty()) {
        sealBlock();
    }
    const Waiting episode = episodes_.front();
    episodes_.pop_front();
    EpisodeDraft draft{.task = episode.heading->task,
                       .episode = {.line = episode.line, .sample = episode.sample, .step = episode.step},
                       .labels = episode.heading->labels,
                       .hardware = episode.heading->hardware};
    Position position;
    std::size_t place = episode.lastTurn;
    do {
        place -= position.turnsBack;
        Block& block = blocks_[place / Turns::kBlockSize];
        const std::size_t row = place % Turns::kBlockSize;
        CompactRows::Reader takeValue(block.positions, row);
        takeValue(position.order);
        takeValue(position.turnsBack);
        draft.turns.push_back(block.turns[static_cast<int>(row)]);
        draft.links.push_back(block.links.empty() ? TurnLinks{position.order} : std::move(block.links[row]));
        // So that the run can use the same memory.
        if (++block.takenCount == block.turns.size()) {
            block = {};
        }
    } while (position.turnsBack != 0);
    std::ranges::reverse(draft.turns);
    std::ranges::reverse(draft.links);
    draft.episode.record = draft.turns.front().record;
    return draft;
}

} // namespace ks
