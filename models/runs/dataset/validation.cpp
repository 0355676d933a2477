#include "models/runs/dataset/validation.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/runs/dataset/sft_join.h"

#include <QCryptographicHash>
#include <QHash>

namespace ks {
namespace {

/// What is kept of a record's text.
struct Facts {
    QByteArray identity;
    DatasetReport::EmptyFields empty;
    bool isUnfenced = false;
    bool differsFromSft = false;
};

Facts factsOf(const DatasetRecord& record, const Pick& pick) {
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    // Without replies, only their code tells the kernels of one task apart.
    for (const std::string* part :
         {&record.input, record.output.empty() ? &record.cudaCode : &record.output, &record.torchModule}) {
        hash.addData(QByteArray::number(part->size()) + ':');
        hash.addData(QByteArrayView(*part));
    }
    const auto once = [](bool holds) { return holds ? 1 : 0; };
    return {hash.result(),
            {once(record.input.empty()), once(record.output.empty()), once(!record.hasReasoning),
             once(record.torchModule.empty()), once(record.cudaCode.empty()),
             once(pick.episode->labels->operators.isEmpty())},
            record.isUnfenced,
            record.differsFromSft};
}

std::vector<Facts> readFacts(const std::vector<Pick>& picks, const QString& tasksFolder,
                             const std::function<void(double)>& onProgress, const std::stop_token& stop) {
    std::vector<Facts> facts(picks.size());
    for (std::size_t first = 0; first < picks.size();) {
        const AnnotatedRun& run = *picks[first].run;
        // Work is shared out by episodes, since reading one turn can cost as much as reading all.
        std::vector<std::size_t> starts;
        for (; first < picks.size() && picks[first].run == &run; ++first) {
            if (starts.empty() || picks[first].episode != picks[first - 1].episode) {
                starts.push_back(first);
            }
        }
        starts.push_back(first);
        const auto work = [&](TextCursor& cursor, std::size_t begin, std::size_t end) {
            RecordReader reader(run, cursor, tasksFolder);
            for (std::size_t index = starts[begin]; index < starts[end]; ++index) {
                throwIfCancelled(stop);
                facts[index] = factsOf(reader.read(picks[index]), picks[index]);
            }
        };
        const auto report = [&](std::size_t, std::size_t end) {
            onProgress(shareOf(starts[end], picks.size()));
            return true;
        };
        readInParallel(run.info, starts.size() - 1, work, report, stop);
    }
    return facts;
}

class Validator {
public:
    explicit Validator(const DatasetPlan& plan) : plan_(plan) {}

    ValidatedSet run(const std::function<void(double)>& onProgress, const std::stop_token& stop) {
        std::vector<Pick> picks;
        for (std::size_t index = 0; const DatasetPlan::Stage& stage : plan_.stages) {
            StagePicks chosen = pickTurns(plan_, index++, report().leftOut, problems_);
            if (!stage.sftFile.isEmpty()) {
                joinSft(stage, chosen, problems_, stop);
            }
            std::ranges::move(chosen.picks, std::back_inserter(picks));
            report().stageCounts.emplace_back(stage.name, 0);
            for (const FilteredRun& source : stage.sources) {
                report().sourceWarnings += static_cast<int>(source.run->warnings.size());
            }
        }
        const std::vector<Facts> facts = readFacts(picks, plan_.tasksFolder, onProgress, stop);
        for (std::size_t index = 0; index < picks.size(); ++index) {
            if (admits(picks[index], facts[index])) {
                count(picks[index], facts[index]);
            }
        }
        checkTotal();
        if (!problems_.isEmpty()) {
            throw DatasetRefused(Text::tr("The set failed its checks, so nothing was written:"),
                                 problems_.sentences(), hasDuplicates_);
        }
        report().uniqueIdentities = static_cast<int>(byIndex_.size());
        report().uniqueRecords = static_cast<int>(byText_.size());
        return std::move(set_);
    }

private:
    DatasetReport& report() { return set_.report; }

    bool admits(const Pick& pick, const Facts& facts) {
        const QString& stage = plan_.stages[pick.stage].name;
        if (facts.differsFromSft) {
            ++report().outputMismatches;
            problems_.add(
                Text::tr("In stage \"%1\", the SFT output differs from the log's reasoning and answer")
                    .arg(stage),
                rowName(pick));
        }
        if (facts.empty.cudaCode > 0 && facts.empty.output > 0) {
            ++report().leftOut.withoutCode;
            return false;
        }
        const Pick*& twin = byText_[facts.identity];
        if (twin != nullptr && plan_.dropsDuplicates) {
            ++report().leftOut.duplicates;
            return false;
        }
        const auto bothNames = [&](const Pick& other) {
            return Text::tr("%1 and %2").arg(rowName(other), rowName(pick));
        };
        if (twin != nullptr) {
            hasDuplicates_ = true;
            problems_.add(Text::tr("Records are duplicates, with equal input, output and module"),
                          bothNames(*twin));
        } else {
            twin = &pick;
        }
        if (const auto [other, isNew] = byIndex_.try_emplace({pick.stage, pick.index}, &pick);
            !isNew && pick.index != kNone) {
            problems_.add(Text::tr("An index is repeated in stage \"%1\"").arg(stage),
                          bothNames(*other->second));
        }
        return true;
    }

    void count(const Pick& pick, const Facts& facts) {
        using Empty = DatasetReport::EmptyFields;
        set_.picks.push_back(pick);
        report().speedups.push_back(pick.speedup());
        ++report().stageCounts[pick.stage].second;
        report().unfencedAnswers += facts.isUnfenced ? 1 : 0;
        for (const auto field : {&Empty::input, &Empty::output, &Empty::reasoning, &Empty::torchModule,
                                 &Empty::cudaCode, &Empty::operators}) {
            report().empty.*field += facts.empty.*field;
        }
    }

    void checkTotal() {
        const auto total = static_cast<double>(set_.picks.size());
        const DatasetReport::LeftOut& leftOut = report().leftOut;
        if (plan_.expected != kNone && plan_.expected != total) {
            problems_.add(Text::tr("The total is %1, not the %2 expected.")
                              .arg(formatCount(total), formatCount(plan_.expected)));
        }
        if (total + leftOut.untimed + leftOut.withoutCode + leftOut.markedFalse + leftOut.refuted +
                leftOut.qualified ==
            0) {
            problems_.add(Text::tr("No record is left: no selected episode has a correct kernel."));
        } else if (total == 0) {
            problems_.add(
                Text::tr(
                    "No record is left. Of the selected correct kernels, %L1 have no speedup, %L2 have no "
                    "code in the log, and %L3 are marked false, refuted or qualified.")
                    .arg(leftOut.untimed)
                    .arg(leftOut.withoutCode)
                    .arg(leftOut.markedFalse + leftOut.refuted + leftOut.qualified));
        }
    }

    const DatasetPlan& plan_;
    ValidatedSet set_;
    Problems problems_;
    QHash<QByteArray, const Pick*> byText_;
    std::map<std::pair<std::size_t, std::int64_t>, const Pick*> byIndex_;
    bool hasDuplicates_ = false;
};

} // namespace

ValidatedSet validateDataset(const DatasetPlan& plan, const std::function<void(double)>& onProgress,
                             const std::stop_token& stop) {
    return Validator(plan).run(onProgress, stop);
}

} // namespace ks
