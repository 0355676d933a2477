#include "models/rerun/batch/audit_run.h"

#include "models/core/format.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/rerun/model/devices.h"
#include "models/rerun/model/marks.h"

#include <set>

namespace ks {
namespace {

/// The turns that share one kernel and one reference, and so one job. They may be at several workloads.
using Twins = std::vector<AuditedTurn*>;

RerunResultPointer unrunnable(const QString& reason, const char* problem) {
    return std::make_shared<const RerunResult>(
        RerunResult::parse(harnessErrorJson(reason.toStdString(), problem)));
}

std::set<TaskReference> tasksOf(const Twins& twins) {
    std::set<TaskReference> tasks;
    for (const AuditedTurn* turn : twins) {
        tasks.merge(turn->claim.taskWith(turn->rerun.sources.reference));
    }
    return tasks;
}

class Auditor {
public:
    Auditor(const AuditPlan& plan, AuditOutcome& outcome, const BatchControl& control)
        : plan_(plan), outcome_(outcome), control_(control) {}

    void run(const AuditListener& onResult) {
        readTurns();
        if (kernels_.empty()) {
            return;
        }
        RerunSettings settings = plan_.settings;
        settings.isInBatch = settings.isInBatch || plan_.turns.size() > 1;
        Batch batch(settings, control_);
        const auto total = static_cast<int>(kernels_.size());
        // One turn that runs anyway need not wait for a list of GPUs.
        if (plan_.turns.size() > 1 || !plan_.notBefore.isValid()) {
            takeStored(settings, batch.connect());
        }
        std::map<int, RerunSubject> subjects;
        const auto left = static_cast<int>(kernels_.size());
        batch.run(
            left, total - left,
            [&](int index) {
                RerunSubject& subject = subjects[index] = subjectOf(twinsAt(index).front()->choice);
                for (const AuditedTurn* twin : twinsAt(index)) {
                    subject.addWorkloadOf(twin->choice);
                }
                withStore([&] { findCountingRerun(subject); });
                tellOf(twinsAt(index), subject);
                return subject.request(batch.settings());
            },
            [&](int index, const RerunRequest& request, const RerunResultPointer& result) {
                const StoredRerun rerun = StoredRerun::of(request, result);
                withStore([&] { storeReruns({rerun}, tasksOf(twinsAt(index))); });
                for (AuditedTurn* twin : twinsAt(index)) {
                    const RerunResultPointer part = twin->claim.partOf(result);
                    twin->rerun = rerun;
                    twin->rerun.result = part ? part : result;
                }
                const RerunSubject subject = std::move(subjects.extract(index).mapped());
                if (onResult) {
                    onResult(subject, rerun);
                }
            });
    }

private:
    const Twins& twinsAt(int index) const { return kernels_[static_cast<std::size_t>(index)]; }
    RerunSubject subjectOf(const TurnChoice& choice) const {
        return RerunSubject::of(choice, plan_.tasksFolder, outcome_.rules);
    }

    static void tellOf(const Twins& twins, const RerunSubject& subject) {
        for (AuditedTurn* turn : twins) {
            const auto own =
                std::ranges::find(subject.workloads, turn->claim.workload,
                                  [](const LoggedWorkload& each) { return each.claim.workload; });
            turn->claim.counting = (own == subject.workloads.end() ? subject.claim : own->claim).counting;
        }
    }

    /// A store that fails must not stop the measuring.
    void withStore(const std::function<void()>& use) {
        try {
            use();
        } catch (const Error& error) {
            outcome_.storeFailure = error.message();
        }
    }

    void readTurns() {
        outcome_ = {plan_.run, plan_.tasksFolder, RunRules::ofAnyway(plan_.run->info)};
        for (const TurnChoice& choice : plan_.turns) {
            outcome_.turns.push_back({choice});
        }
        std::map<SourceHashes, std::size_t> places;
        for (std::size_t read = 0; AuditedTurn & turn : outcome_.turns) {
            throwIfCancelled(control_.stop);
            control_.onProgress({Text::tr("reading the code"), shareOf(read++, outcome_.turns.size())});
            const RerunSubject subject = subjectOf(turn.choice);
            turn.claim = subject.claim;
            if (!subject.obstacle.isEmpty()) {
                turn.rerun.result =
                    unrunnable(subject.obstacle, subject.wantsTasksFolder ? "no_reference" : "no_code");
                continue;
            }
            turn.rerun.sources = SourceHashes::of(subject.reference, subject.kernel);
            const auto [place, isNew] = places.try_emplace(turn.rerun.sources, kernels_.size());
            (isNew ? kernels_.emplace_back() : kernels_[place->second]).push_back(&turn);
        }
    }

    bool serves(const StoredRerun& stored, const LogClaim& claim) const {
        const RerunResultPointer part = claim.partOf(stored.result);
        const std::optional<std::uint32_t>& seed = plan_.settings.seed;
        return part && part->outcome() != RerunOutcome::Inconclusive && !stored.result->isFromOlderChecks() &&
               (!seed || stored.result->conditions.seed == *seed) &&
               (!plan_.notBefore.isValid() || stored.measuredAt >= plan_.notBefore);
    }

    void takeStored(const RerunSettings& settings, const MachineFacts& machine) {
        std::set<QString> devices;
        for (const DeviceFacts& device : chosenDevices(settings, machine)) {
            devices.insert(toQString(device.name));
        }
        withStore([&] {
            std::set<TaskReference> tasks;
            for (const Twins& twins : kernels_) {
                throwIfCancelled(control_.stop);
                const SourceHashes sources = twins.front()->rerun.sources;
                const QString key = settingsKey(
                    twins.front()->claim.rules.value_or(outcome_.rules).appliedTo(settings), machine.torch);
                const std::vector<StoredRerun> stored =
                    StoredReruns::ofKernel(sources.kernel).find(sources.kernel, {sources.reference});
                for (AuditedTurn* turn : twins) {
                    std::vector<StoredRerun> fit;
                    std::ranges::copy_if(stored, std::back_inserter(fit), [&](const StoredRerun& each) {
                        return each.settings == key && devices.contains(toQString(each.result->device)) &&
                               serves(each, turn->claim);
                    });
                    const std::optional<StoredRerun> counting = turn->claim.countingAmong(stored);
                    if (const auto serving = turn->claim.countingAmong(fit); serving && counting) {
                        tasks.merge(tasksOf({turn}));
                        turn->rerun = *serving;
                        turn->wasStored = true;
                        turn->claim.counting = counting->result;
                    }
                }
            }
            // Another run, or a bare pair of files, may have left those results.
            if (!tasks.empty()) {
                storeReruns({}, tasks);
            }
        });
        for (Twins& twins : kernels_) {
            std::erase_if(twins, [](const AuditedTurn* turn) { return turn->wasStored; });
        }
        std::erase(kernels_, Twins());
    }

    const AuditPlan& plan_;
    AuditOutcome& outcome_;
    const BatchControl& control_;
    std::vector<Twins> kernels_; ///< Those that are still to run.
};

} // namespace

std::vector<TurnChoice> AuditPlan::turnsOf(const AnnotatedRunPointer& run,
                                           std::span<const Episode* const> episodes, bool bestOnly) {
    std::vector<TurnChoice> turns;
    for (const Episode* episode : episodes) {
        for (int turn = 0; turn < episode->turnCount(); ++turn) {
            if (!bestOnly || turn == episode->bestTurn) {
                turns.push_back({run, episode, turn});
            }
        }
    }
    return turns;
}

std::vector<Remark> AuditOutcome::obstacles() const {
    std::vector<Remark> found;
    for (const AuditedTurn& turn : turns) {
        const RerunResult* result = turn.rerun.result.get();
        if (result != nullptr && result->isHarnessError() &&
            std::ranges::count(found, result->problem, &Remark::kind) == 0) {
            found.push_back({result->problem, result->message});
        }
    }
    return found;
}

QString AuditOutcome::summary() const {
    const auto count = [this](auto holds) { return static_cast<int>(std::ranges::count_if(turns, holds)); };
    const int measured = count(&AuditedTurn::isMeasured);
    QStringList outcomes;
    for (const RerunOutcome outcome : {RerunOutcome::Confirmed, RerunOutcome::Qualified,
                                       RerunOutcome::Refuted, RerunOutcome::Inconclusive}) {
        const int reached = count([outcome](const AuditedTurn& turn) {
            return turn.isMeasured() && turn.claim.outcomeOf(*turn.rerun.result) == outcome;
        });
        if (reached > 0) {
            outcomes << Text::tr("%1 %2", "a count and an outcome")
                            .arg(formatCount(reached), outcomeTitle(outcome));
        }
    }
    QString text =
        Text::tr("%L1 of %Ln turn(s) measured", nullptr, static_cast<int>(turns.size())).arg(measured);
    text = measured == 0 ? text + u'.' : Text::tr("%1: %2.").arg(text, outcomes.join(", "));
    if (count([](const AuditedTurn& turn) {
            return turn.isMeasured() && turn.claim.isTry(*turn.rerun.result);
        }) > 0) {
        text += u' ' + Text::tr("These are tries under other rules than the run's, and change no number.");
    }
    if (const int stored = count(&AuditedTurn::wasStored); stored > 0) {
        text += u' ' + Text::tr("%1 came from the store.").arg(formatCount(stored));
    }
    if (const int errors =
            count([](const AuditedTurn& turn) { return turn.rerun.result && !turn.isMeasured(); });
        errors > 0) {
        text += u' ' + Text::tr("%1 could not be run.").arg(formatCount(errors));
    }
    return text;
}

void runAudit(const AuditPlan& plan, AuditOutcome& outcome, const BatchControl& control,
              const AuditListener& onResult) {
    Auditor(plan, outcome, control).run(onResult);
}

} // namespace ks
