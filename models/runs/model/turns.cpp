#include "models/runs/model/turns.h"

namespace ks {
namespace {

/// All but its source, its metrics and its workloads. Structured bindings must name every member, so a new
/// one cannot be forgotten.
void forEachPlainMember(auto& turn, auto& visit) {
    auto& [record, a, b, c, metrics, workloads, d, noise, e, f, g, h, i, j, k, l] = turn;
    auto& [source, m, n, o] = record;
    auto& [p, q, r] = noise;
    [&](auto&... members) { (visit(members), ...); }(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r);
}

} // namespace

Turns::Turns(std::span<const Turn> turns) : count_(static_cast<int>(turns.size())) {
    if (turns.empty()) {
        return;
    }
    auto block = std::make_unique<Block>();
    std::vector<std::pair<std::size_t, std::size_t>> places;
    places.reserve(turns.size());
    for (const Turn& turn : turns) {
        if (block->sources.empty() || block->sources.back() != turn.record.source) {
            block->sources.push_back(turn.record.source);
        }
        if (block->workloads.empty() || !block->workloads.back().isSharedWith(turn.workloads)) {
            block->workloads.push_back(turn.workloads);
        }
        places.emplace_back(block->sources.size() - 1, block->workloads.size() - 1);
        block->metricCount = std::max(block->metricCount, turn.metrics.size());
    }
    block->rows = CompactRows(turns.size(), [&](std::size_t row, auto put) {
        put(places[row].first);
        put(places[row].second);
        forEachPlainMember(turns[row], put);
        for (MetricId id = 0; id < block->metricCount; ++id) {
            put(turns[row].metrics[id]);
        }
    });
    block_.reset(block.release());
}

Turn Turns::operator[](int index) const {
    CompactRows::Reader take(block_->rows, static_cast<std::size_t>(first_ + index));
    std::size_t source = 0;
    std::size_t workloads = 0;
    take(source);
    take(workloads);
    Turn turn; // With braces, clearing it would take a quarter of the time.
    turn.record.source = block_->sources[source];
    turn.workloads = block_->workloads[workloads];
    forEachPlainMember(turn, take);
    turn.metrics.assign(block_->metricCount, take);
    return turn;
}

double Turns::metric(int index, MetricId id) const {
    double value = kMissing;
    if (id < block_->metricCount) {
        CompactRows::Reader take(block_->rows, static_cast<std::size_t>(first_ + index),
                                 block_->rows.columnCount() - block_->metricCount + id);
        take(value);
    }
    return value;
}

Turns Turns::slice(int first, int count) const {
    Turns part = *this;
    part.first_ += first;
    part.count_ = count;
    return part;
}

std::vector<Turn> Turns::toVector() const {
    std::vector<Turn> turns;
    turns.reserve(static_cast<std::size_t>(count_));
    std::ranges::move(*this, std::back_inserter(turns));
    return turns;
}

} // namespace ks
