#include "models/benchmarks/analysis/history_grid.h"

#include "models/core/error.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <algorithm>
#include <ranges>

namespace ks {
namespace {

using Status = HistoryCell::Status;

bool isSameCase(const Pooled& a, const Pooled& b) {
    return a.exists() && b.exists() && a.first->caseIndex == b.first->caseIndex;
}

bool hasFailed(const HistorySeries& series, int snapshot) {
    return std::ranges::binary_search(series.failedIn, snapshot);
}

} // namespace

const char* HistoryCell::key() const {
    constexpr std::array kKeys{"not_measured", "failed",    "no_reference",
                               "reference",    "other_gpu", "other_config"};
    return status == Status::Compared ? changeKey(change) : kKeys.at(static_cast<std::size_t>(status));
}

HistoryGrid::HistoryGrid(std::shared_ptr<const HistoryIndex> index, BenchmarkOptions options,
                         const std::function<bool(const HistorySeries&)>& isWanted,
                         const std::stop_token& stop)
    : index_(std::move(index)), options_(std::move(options)) {
    using Listed = BenchmarkOptions::Listed;
    QString& reference = options_.reference;
    if (reference.isEmpty()) {
        reference = log().golden.isEmpty() ? BenchmarkOptions::kOldest : BenchmarkOptions::kGolden;
    }
    if (reference != BenchmarkOptions::kGolden && reference != BenchmarkOptions::kOldest) {
        chosenReference_ = log().findSnapshot(reference);
        if (chosenReference_ == kNone || snapshot(chosenReference_).isGap()) {
            throw Error(Text::tr("%1 has no snapshot \"%2\" to compare against.").arg(log().path, reference));
        }
        reference = snapshot(chosenReference_).name;
    }
    for (int each = 0; each < std::ssize(log().snapshots); ++each) {
        if (options_.listed == Listed::All ||
            snapshot(each).isRelease == (options_.listed == Listed::Releases)) {
            listed_.push_back(each);
        }
    }
    std::ranges::copy_if(listed_, std::back_inserter(columns_),
                         [this](int each) { return !snapshot(each).isGap(); });
    if (options_.last > 0 && options_.last < std::ssize(columns_)) {
        columns_.erase(columns_.begin(), columns_.end() - options_.last);
    }

    for (const HistorySeries& series : index_->series() | std::views::filter(isWanted)) {
        throwIfCancelled(stop);
        const auto hasValue = [&](int each) { return index_->valueAt(series, each).exists(); };
        const auto lastColumnFirst = std::views::reverse(columns_);
        const auto column = std::ranges::find_if(
            lastColumnFirst, [&](int each) { return hasValue(each) || hasFailed(series, each); });
        // Where it has long been failing, its last value lies before the columns.
        const auto newestFirst = std::views::reverse(listed_);
        const auto lastValue = std::ranges::find_if(newestFirst, hasValue);
        if (column != lastColumnFirst.end() && lastValue != newestFirst.end()) {
            const Pooled newest = index_->valueAt(series, *lastValue);
            HistoryLine& line = lines_.emplace_back(HistoryLine{
                &series, &log().caseOf(*newest.first), index_->kernelOf(newest.first->caseIndex), *column});
            chooseReference(line, newest);
            line.regression = findRegression(line);
        }
    }
    sortLines();
}

void HistoryGrid::chooseReference(HistoryLine& line, const Pooled& newest) {
    if (options_.reference == BenchmarkOptions::kOldest) {
        line.referenceSnapshot = *std::ranges::find_if(
            listed_, [&](int each) { return isSameCase(index_->valueAt(*line.series, each), newest); });
    } else if (chosenReference_ != kNone) {
        line.referenceSnapshot = chosenReference_;
    } else {
        const QString commit = log().golden.of(line.own->name);
        if (!snapshotOfGolden_.contains(commit)) {
            snapshotOfGolden_[commit] = log().findSnapshot(commit);
        }
        line.referenceSnapshot = snapshotOfGolden_[commit];
    }
    line.reference = index_->valueAt(*line.series, line.referenceSnapshot);
    // If it was measured only under another config or GPU, the cells should say that.
    for (const Index relative : index_->relativesOf(newest.first->caseIndex)) {
        const HistorySeries* other = index_->seriesOf(relative, line.series->metric);
        if (!line.reference.exists() && other != nullptr &&
            log().cases[relative].provider == line.own->provider) {
            line.reference = index_->valueAt(*other, line.referenceSnapshot);
        }
    }
}

HistoryCell HistoryGrid::cell(const HistoryLine& line, int snapshot) const {
    const Pooled pooled = index_->valueAt(*line.series, snapshot);
    if (!pooled.exists()) {
        return {pooled, hasFailed(*line.series, snapshot) ? Status::Failed : Status::NotMeasured};
    }
    if (!line.reference.exists()) {
        return {pooled, Status::NoReference};
    }
    if (!isSameCase(pooled, line.reference)) {
        const bool sameGpu = log().caseOf(*pooled.first).device == log().caseOf(*line.reference.first).device;
        return {pooled, sameGpu ? Status::OtherConfig : Status::OtherGpu};
    }
    if (snapshot == line.referenceSnapshot) {
        return {pooled, Status::IsReference};
    }
    return {
        pooled, Status::Compared,
        judgeChange(line.reference, pooled, log().metrics[line.series->metric].better, options_.threshold),
        relativeChange(line.reference.value, pooled.value)};
}

std::optional<Regression> HistoryGrid::findRegression(const HistoryLine& line) const {
    Regression found{.lastGood = line.referenceSnapshot};
    for (auto each = listed_.rbegin();
         each != listed_.rend() && *each > line.referenceSnapshot && line.reference.exists(); ++each) {
        const HistoryCell own = cell(line, *each);
        if (own.is(Change::Worse)) {
            if (std::exchange(found.began, *each) == kNone) {
                found.newest = *each;
                found.cell = own;
            }
        } else if (own.status == Status::Compared) {
            found.lastGood = *each;
            break;
        }
    }
    if (found.began == kNone) {
        return std::nullopt;
    }
    found.controlShare = controlShare(line, found.newest);
    return found;
}

double HistoryGrid::controlShare(const HistoryLine& line, int snapshot) const {
    const Case& own = log().caseOf(*line.reference.first);
    std::vector<double> ratios;
    for (const Index relative : index_->relativesOf(line.reference.first->caseIndex)) {
        const Case& other = log().cases[relative];
        const HistorySeries* series = index_->seriesOf(relative, line.series->metric);
        if (series == nullptr || areRelated(other.provider, own.provider) || other.config != own.config ||
            other.device != own.device) {
            continue;
        }
        const Pooled before = index_->valueAt(*series, line.referenceSnapshot);
        const Pooled after = index_->valueAt(*series, snapshot);
        if (isSameCase(before, after) && before.first->caseIndex == relative) {
            ratios.push_back(after.value / measured(before.value));
        }
    }
    return Geomean::of(ratios).value - 1;
}

void HistoryGrid::sortLines() {
    std::ranges::stable_sort(lines_, [](const HistoryLine& a, const HistoryLine& b) {
        if (a.kernel != b.kernel) {
            const int order = compareNaturally(a.own->name, b.own->name);
            return order != 0 ? order < 0 : a.own->name < b.own->name;
        }
        const auto rankOf = [](const HistoryLine& line) {
            return std::tuple(-line.newest, line.series->lane, line.series->metric);
        };
        return rankOf(a) != rankOf(b) ? rankOf(a) < rankOf(b) : isSmallerSize(*a.own, *b.own);
    });
}

QString HistoryGrid::referenceTitle() const {
    if (chosenReference_ != kNone) {
        return options_.reference;
    }
    return options_.reference == BenchmarkOptions::kGolden ? Text::tr("the golden commits")
                                                           : Text::tr("the oldest comparable snapshots");
}

std::vector<KernelRegression> largestRegressions(const HistoryGrid& grid, const Rows& rows) {
    const auto sizeOf = [](const KernelRegression& each) { return std::abs(each.worst.cell.share); };
    std::map<std::pair<Index, Index>, KernelRegression> byLane;
    for (const Row row : rows) {
        const HistoryLine& line = grid.lines()[row];
        KernelRegression& lane = byLane[{line.series->lane, line.series->metric}];
        ++lane.sizes;
        if (line.regression &&
            (lane.regressedSizes++ == 0 || std::abs(line.regression->cell.share) > sizeOf(lane))) {
            lane.line = &line;
            lane.worst = *line.regression;
        }
    }
    std::vector<KernelRegression> found;
    std::ranges::copy_if(std::views::values(byLane), std::back_inserter(found),
                         &KernelRegression::regressedSizes);
    std::ranges::stable_sort(found, std::greater(), sizeOf);
    return found;
}

} // namespace ks
