#pragma once

#include "models/core/bilingual_text.h"
#include "models/core/format.h"
#include "models/core/numbers.h"

#include <QVarLengthArray>

#include <algorithm>
#include <vector>

namespace ks {

/// A place in a run's registry.
using MetricId = std::size_t;

/// Every registry starts with these, since analyses ask for them.
enum UsualMetric : std::uint8_t {
    Tokens,
    RooflineShare,
    Reward,
    GenerationS,
    FloorMs,
    ReferenceRooflineShare,
    StepS,
    EvaluationS,
    QueueWaitS,
    UsualMetricCount,
};

/// A number that turns may log, beside their times and speedup.
struct TurnMetric {
    /// How the values of its turns make that of an episode.
    enum class OfEpisode : std::uint8_t { AtBestTurn, Sum, Highest, HighestCorrect };

    QString key;         ///< Its name in filters and in `list`.
    BilingualText title; ///< By default its key.
    BilingualText help;
    OfEpisode ofEpisode = OfEpisode::AtBestTurn;
    QString (*format)(double) = formatNumber;
    int widthInDigits = 8;
    bool isRead = false; ///< The reader of this run looks for it.
};

/// The metrics of a run. Its columns, its filter and `list` are made from this.
class MetricRegistry {
public:
    MetricRegistry();

    /// For a reader. It gives the id of the one that has its key, and adds it if there is none.
    MetricId add(TurnMetric metric);

    std::size_t size() const { return metrics_.size(); }
    const TurnMetric& operator[](MetricId id) const { return metrics_[id]; }

private:
    std::vector<TurnMetric> metrics_;
};

/// Those of one turn; kMissing where it has none.
class MetricValues {
public:
    /// It has none with this id or a higher one.
    std::size_t size() const { return static_cast<std::size_t>(values_.size()); }
    double operator[](MetricId id) const { return id < size() ? values_.data()[id] : kMissing; }

    void set(MetricId id, double value) {
        while (size() <= id && isKnown(value)) {
            values_.push_back(kMissing);
        }
        if (id < size()) {
            values_.data()[id] = value;
        }
    }

    /// Has `fill` set the first `count`, in their order.
    void assign(std::size_t count, auto& fill) {
        values_.resize(static_cast<qsizetype>(count));
        std::ranges::for_each(values_, std::ref(fill));
    }

private:
    QVarLengthArray<double, UsualMetricCount + 3> values_;
};

} // namespace ks
