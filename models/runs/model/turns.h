#pragma once

#include "models/core/compact_rows.h"
#include "models/runs/model/turn.h"

#include <QSharedData>

#include <span>

namespace ks {

/// Turns that no longer change. Most of a Turn is the same as in its neighbours, so they are kept as a block
/// of CompactRows, and each is made anew when asked for. Copies and slices share the block.
class Turns {
public:
    class Iterator {
    public:
        using value_type = Turn;
        using difference_type = int;

        Iterator() = default;
        Iterator(const Turns* turns, int index) : turns_(turns), index_(index) {}

        Turn operator*() const { return (*turns_)[index_]; }
        Iterator& operator++() { return *this = {turns_, index_ + 1}; }
        Iterator operator++(int) { return std::exchange(*this, {turns_, index_ + 1}); }
        bool operator==(const Iterator&) const = default;

    private:
        const Turns* turns_ = nullptr;
        int index_ = 0;
    };

    /// How many to put in a block: enough to share the description of the columns, and few enough to be
    /// alike.
    static constexpr std::size_t kBlockSize = 1'024;

    Turns() = default;
    explicit Turns(std::span<const Turn> turns);

    Turns slice(int first, int count) const;
    std::vector<Turn> toVector() const;

    std::size_t size() const { return static_cast<std::size_t>(count_); }
    bool empty() const { return count_ == 0; }
    Turn operator[](int index) const;
    /// Many times as fast as making the whole turn.
    double metric(int index, MetricId id) const;
    Turn back() const { return (*this)[count_ - 1]; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, count_}; }

private:
    struct Block : QSharedData {
        /// A row has a place in each of these two.
        std::vector<std::shared_ptr<const Source>> sources;
        std::vector<QList<WorkloadResult>> workloads;
        std::size_t metricCount = 0;
        CompactRows rows;
    };

    QExplicitlySharedDataPointer<const Block> block_;
    int first_ = 0;
    int count_ = 0;
};

} // namespace ks
