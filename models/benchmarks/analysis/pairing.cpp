#include "models/benchmarks/analysis/pairing.h"

#include "models/benchmarks/analysis/side.h"
#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"

#include <QSet>

#include <algorithm>

namespace ks {
namespace {

using Sides = BothSides<BenchmarkSide>;

QString keyOf(const CasePair& pair, Case::Except except = {}) {
    return QStringList{pair.entry, pair.own().identity(except), pair.metric->matchName, pair.metric->unit}
        .join(QChar::Null);
}

std::vector<CasePair> singlesOf(const BenchmarkSide& from, const Rows& rows, std::size_t side) {
    const BenchmarkLog& log = *from.log;
    std::map<std::tuple<QString, Index, Index>, Rows> repeats;
    for (const Row row : rows) {
        const Measurement& each = log.measurements[row];
        repeats[{from.entries[each.snapshot], each.caseIndex, each.metric}].push_back(row);
    }
    // A trial logs its worst and best episode, which overlap however far the mean has moved.
    const bool withLoggedSpread = log.kind != BenchmarkLog::Kind::Training;
    std::vector<CasePair> singles;
    for (const auto& [key, own] : repeats) {
        const auto& [entry, caseIndex, metric] = key;
        CasePair& single = singles.emplace_back(CasePair{.metric = &log.metrics[metric], .entry = entry});
        single.sides[side] = Pooled::of(log, own, withLoggedSpread);
        single.cases[side] = &log.cases[caseIndex];
    }
    return singles;
}

struct Joined {
    int pairs = 0;
    int ambiguous = 0; ///< Cases that had several possible partners.
};

/// Joins the unpaired cases that are equal but for `except`, where each has only the other to choose.
Joined join(std::vector<CasePair>& all, Case::Except except) {
    QHash<QString, BothSides<std::vector<CasePair*>>> candidates;
    for (CasePair& each : all) {
        if (!each.isPaired()) {
            candidates[keyOf(each, except)][each.sides[kLeft].exists() ? kLeft : kRight].push_back(&each);
        }
    }
    Joined joined;
    for (const auto& [a, b] : candidates) {
        if (a.size() == 1 && b.size() == 1) {
            a.front()->sides[kRight] = b.front()->sides[kRight];
            a.front()->cases[kRight] = b.front()->cases[kRight];
            b.front()->metric = nullptr;
            ++joined.pairs;
        } else if (!a.empty() && !b.empty()) {
            joined.ambiguous += static_cast<int>(a.size() + b.size());
        }
    }
    std::erase_if(all, [](const CasePair& each) { return each.metric == nullptr; });
    return joined;
}

QString devicesOf(const std::vector<CasePair>& all, std::size_t side,
                  const std::function<bool(const CasePair&)>& counts) {
    QSet<QString> found;
    for (const CasePair& each : all) {
        if (each.cases[side] != nullptr && counts(each)) {
            found.insert(orElse(each.cases[side]->device, Text::tr("not logged")));
        }
    }
    QStringList devices = found.values();
    devices.sort();
    return devices.join(", ");
}

/// Says what was, or could be, paired across GPUs and configs.
QStringList crossingWarnings(const std::vector<CasePair>& all, const BenchmarkOptions& options) {
    const auto differsIn = [](QString Case::* part) {
        return [part](const CasePair& each) {
            return each.isPaired() && each.cases[kLeft]->*part != each.cases[kRight]->*part;
        };
    };
    const auto wouldPair = [&](Case::Except except) {
        std::vector<CasePair> copy = all;
        const Joined joined = join(copy, except);
        return 2 * joined.pairs + joined.ambiguous;
    };
    QStringList warnings;
    if (const auto count = static_cast<int>(std::ranges::count_if(all, differsIn(&Case::device)));
        count > 0) {
        warnings << Text::tr(
                        "%Ln pair(s) cross GPUs (A: %1; B: %2), so they compare hardware as well as code.",
                        nullptr, count)
                        .arg(devicesOf(all, kLeft, differsIn(&Case::device)),
                             devicesOf(all, kRight, differsIn(&Case::device)));
    }
    if (const auto count = static_cast<int>(std::ranges::count_if(all, differsIn(&Case::config)));
        count > 0) {
        warnings << Text::tr("%Ln pair(s) cross configs, so they may not do the same work.", nullptr, count);
    }
    const int ambiguous = wouldPair({.config = options.acrossConfigs, .device = options.acrossGpus});
    if (ambiguous > 0) {
        warnings << Text::tr("%Ln measurement(s) are not paired because several could be the partner. Filter "
                             "each side to one GPU and config.",
                             nullptr, ambiguous);
    }
    if (const int count = wouldPair({.config = options.acrossConfigs, .device = true}) - ambiguous;
        count > 0) {
        const auto isSingle = std::not_fn(&CasePair::isPaired);
        warnings << Text::tr("%Ln measurement(s) are not paired because their GPUs differ (A: %1; B: %2).",
                             nullptr, count)
                        .arg(devicesOf(all, kLeft, isSingle), devicesOf(all, kRight, isSingle));
    }
    if (const int count = wouldPair({.config = true, .device = options.acrossGpus}) - ambiguous; count > 0) {
        warnings << Text::tr("%Ln measurement(s) are not paired because their configs differ.", nullptr,
                             count);
    }
    return warnings;
}

std::vector<CasePair> pairRows(const Sides& sides, const BothSides<Rows>& rows,
                               const BenchmarkOptions& options) {
    std::vector<CasePair> all = singlesOf(sides[kLeft], rows[kLeft], kLeft);
    std::ranges::move(singlesOf(sides[kRight], rows[kRight], kRight), std::back_inserter(all));
    // The closest partners first.
    join(all, {});
    if (options.acrossGpus) {
        join(all, {.device = true});
    }
    if (options.acrossConfigs) {
        join(all, {.config = true});
    }
    if (options.acrossConfigs && options.acrossGpus) {
        join(all, {.config = true, .device = true});
    }
    return all;
}

/// The control comes from the same snapshots, whatever providers the filters select.
void applyControl(BenchmarkPairs& result, const Sides& sides) {
    const QStringList& control = result.options.control;
    const auto isControl = [&](const Case& own) {
        return control.contains(own.provider, Qt::CaseInsensitive);
    };
    const QStringList providers =
        result.logs[kLeft]->distinct(&Case::provider) + result.logs[kRight]->distinct(&Case::provider);
    for (const QString& name : control) {
        if (!providers.contains(name, Qt::CaseInsensitive)) {
            throw Error(Text::tr("There is no provider %1 to use as a control.").arg(name));
        }
    }
    BothSides<Rows> controlRows;
    for (const std::size_t side : kSides) {
        const BenchmarkLog& log = *result.logs[side];
        controlRows[side] = sides[side].whole;
        std::erase_if(controlRows[side],
                      [&](Row row) { return !isControl(log.caseOf(log.measurements[row])); });
    }
    QHash<QString, std::vector<double>> drifts;
    for (const CasePair& each : pairRows(sides, controlRows, result.options)) {
        drifts[keyOf(each, {.provider = true})].push_back(each.sides[kRight].value /
                                                          measured(each.sides[kLeft].value));
    }
    std::erase_if(result.pairs, [&](const CasePair& each) { return isControl(each.own()); });
    int uncontrolled = 0;
    for (CasePair& each : result.pairs) {
        if (each.isPaired()) {
            each.drift = Geomean::of(drifts.value(keyOf(each, {.provider = true}))).value;
            uncontrolled += isKnown(each.drift) ? 0 : 1;
        }
    }
    result.provenance.about << Text::tr("each ratio divided by that of %1").arg(control.join(", "));
    if (uncontrolled > 0) {
        result.provenance.warnings << Text::tr(
            "%Ln pair(s) have no control, so their ratios include any drift.", nullptr, uncontrolled);
    }
}

void judge(CasePair& pair, double threshold) {
    Pooled b = pair.sides[kRight];
    for (double* each : {&b.value, &b.low, &b.high}) {
        *each /= firstKnown(pair.drift, 1);
    }
    const Pooled& a = pair.sides[kLeft];
    pair.ratio = measured(measured(b.value) / measured(a.value));
    pair.share = relativeChange(a.value, b.value);
    pair.change = pair.metric->isExact ? judgeChange({a.value}, {b.value}, pair.metric->better, 0)
                                       : judgeChange(a, b, pair.metric->better, threshold);
}

/// The failures in a side's snapshots, by case.
class Failures {
public:
    Failures(const BenchmarkSide& side, Case::Except except) : except_(except) {
        for (const FailedJob& each : side.log->failures) {
            if (side.hasSnapshot[each.snapshot]) {
                all_.insert({side.entries[each.snapshot], each.own.identity(except), each.metric}, &each);
            }
        }
    }

    const FailedJob* of(const CasePair& pair, std::size_t side) const {
        const QString identity = pair.cases[side]->identity(except_);
        return all_.value({pair.entry, identity, pair.metric->matchName},
                          all_.value({pair.entry, identity, {}}));
    }

private:
    Case::Except except_;
    QHash<QStringList, const FailedJob*> all_;
};

void markFailures(BenchmarkPairs& result, const Sides& sides) {
    const Failures ofA(sides[kLeft], {});
    const Failures ofB(sides[kRight], {});
    const Failures ofPartners(sides[kRight],
                              {.config = result.options.acrossConfigs, .device = result.options.acrossGpus});
    for (CasePair& pair : result.pairs) {
        if (!pair.sides[kRight].exists()) {
            pair.failure = ofPartners.of(pair, kLeft);
        } else if (pair.isPaired() && ofA.of(pair, kLeft) == nullptr) {
            pair.failure = ofB.of(pair, kRight);
            pair.change = pair.failure != nullptr ? Change::Worse : pair.change;
        }
    }
}

/// A case is not missing if only B's filter hides it, or if the two sides have nothing at all in common.
void markMissing(BenchmarkPairs& result, const Sides& sides) {
    const auto isOnlyInA = [](const CasePair& each) {
        return !each.sides[kRight].exists() && each.failure == nullptr;
    };
    if (std::ranges::none_of(result.pairs, isOnlyInA)) {
        return;
    }
    QSet<QString> inBoth;
    for (const CasePair& each : pairRows(sides, {sides[kLeft].whole, sides[kRight].whole}, result.options)) {
        if (each.isPaired()) {
            inBoth << keyOf(each);
        }
    }
    const bool haveAnyInCommon =
        !inBoth.isEmpty() || std::ranges::any_of(result.pairs, [](const CasePair& each) {
            return each.failure != nullptr || each.isPaired();
        });
    for (CasePair& pair : result.pairs) {
        pair.isMissing = haveAnyInCommon && isOnlyInA(pair) && !inBoth.contains(keyOf(pair));
    }
}

/// Names what B failed and what it lacks, so that every export does.
QStringList lossWarnings(const std::vector<CasePair>& pairs) {
    constexpr int kLongestList = 400;
    QStringList failed;
    QStringList missing;
    for (const CasePair& pair : pairs) {
        if (pair.failure != nullptr) {
            failed << joinParts({pair.entry, pair.failure->name, pair.reason()});
        } else if (const Case& own = pair.own(); pair.isMissing) {
            missing << joinParts(
                {pair.entry, own.family, own.mode, own.curve(), own.size(), pair.metric->name});
        }
    }
    failed.removeDuplicates();
    missing.removeDuplicates();
    QStringList warnings;
    if (!failed.isEmpty()) {
        warnings << Text::tr("B failed or skipped what A measured: %1")
                        .arg(excerpt(failed.join("; "), kLongestList));
    }
    if (!missing.isEmpty()) {
        warnings << Text::tr("B lacks what A measured: %1").arg(excerpt(missing.join("; "), kLongestList));
    }
    return warnings;
}

void describeSides(BenchmarkPairs& result, const Sides& sides) {
    const auto& [a, b] = result.logs;
    QStringList& warnings = result.provenance.warnings;
    for (const std::size_t side : kSides) {
        const BenchmarkLog& log = *result.logs[side];
        const QString& filter = sides[side].filter;
        result.provenance.about << Text::tr("%1: %2").arg(
            kSideLetters[side],
            filter.trimmed().isEmpty() ? log.title : Text::tr("%1, filtered by %2").arg(log.title, filter));
        if (const int count = sides[side].pooledSnapshots(); count > 1) {
            warnings << Text::tr(
                            "%1 pools %Ln snapshot(s) as repeats. Filter it with snapshot:NAME to take one.",
                            nullptr, count)
                            .arg(kSideLetters[side]);
        }
        if (log.kind == BenchmarkLog::Kind::Precision && log.precision.status.isEmpty()) {
            warnings << Text::tr("%1 is unfinished: it has no status.").arg(kSideLetters[side]);
        }
        if (const auto count = static_cast<int>(std::ranges::count_if(log.warnings, &Warning::line));
            count > 0) {
            warnings << Text::tr("%1 has %Ln damaged row(s), which are left out.", nullptr, count)
                            .arg(kSideLetters[side]);
        }
    }
    if (a->host != b->host && !a->host.isEmpty() && !b->host.isEmpty()) {
        warnings << Text::tr("The machines differ (A: %1; B: %2).").arg(a->host, b->host);
    }
    result.provenance.about << Text::tr("threshold %1%").arg(100 * result.options.threshold);
}

} // namespace

const char* CasePair::key() const {
    if (isPaired()) {
        return changeKey(change);
    }
    if (failure != nullptr) {
        return "failed";
    }
    return sides[kLeft].exists() ? "only_a" : "only_b";
}

QString CasePair::reason() const {
    if (failure != nullptr) {
        return joinParts({failure->kind, failure->message});
    }
    return isMissing ? QStringLiteral("missing") : QString();
}

BenchmarkPairs pairBenchmarks(const BothSides<BenchmarkPointer>& logs, const BenchmarkOptions& options,
                              const std::stop_token& stop) {
    const Sides sides = BenchmarkSide::both(logs, options.sideFilters, stop);
    BenchmarkPairs result{logs, options, pairRows(sides, {sides[kLeft].rows, sides[kRight].rows}, options)};
    throwIfCancelled(stop);
    describeSides(result, sides);
    if (!options.control.isEmpty()) {
        applyControl(result, sides);
    }
    for (CasePair& pair : result.pairs) {
        if (pair.isPaired()) {
            judge(pair, options.threshold);
        }
    }
    markFailures(result, sides);
    markMissing(result, sides);
    result.provenance.warnings =
        crossingWarnings(result.pairs, options) + lossWarnings(result.pairs) + result.provenance.warnings;
    return result;
}

std::vector<PairedMetric> pairedMetrics(const BenchmarkPairs& pairs, const Rows& rows,
                                        const std::stop_token& stop) {
    // A pair has A's metric, so these are in the order of A's.
    std::map<const Metric*, std::pair<PairedMetric, std::vector<double>>> byMetric;
    for (const Row row : rows) {
        if (const CasePair& pair = pairs.pairs[row]; pair.isPaired()) {
            auto& [own, logRatios] = byMetric[pair.metric];
            ++own.changes[pair.change];
            ++(isKnown(pair.ratio) ? own.pairs : own.leftOut);
            if (isKnown(pair.ratio)) {
                logRatios.push_back(std::log(pair.ratio));
            }
        }
    }
    std::vector<PairedMetric> found;
    for (auto& [metric, entry] : byMetric) {
        const Estimate logs = bootstrapMean(entry.second, stop);
        entry.first.metric = metric;
        entry.first.ratio = {std::exp(logs.value), std::exp(logs.low), std::exp(logs.high)};
        found.push_back(std::move(entry.first));
    }
    return found;
}

BothSides<int> countUnmatched(const BenchmarkPairs& pairs, const Rows& rows) {
    BothSides<int> counts{};
    for (const Row row : rows) {
        if (const CasePair& pair = pairs.pairs[row]; !pair.isPaired()) {
            ++counts[pair.sides[kLeft].exists() ? kLeft : kRight];
        }
    }
    return counts;
}

} // namespace ks
