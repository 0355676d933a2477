#include "models/runs/agents/episode_replay.h"

#include "models/core/error.h"
#include "models/core/files/beside.h"
#include "models/core/strings.h"
#include "models/runs/agents/tool_replay.h"

#include <QDateTime>

#include <unordered_map>

namespace ks {
namespace {

double millisecondsAt(std::string_view time) {
    const QDateTime parsed = QDateTime::fromString(toQString(time), Qt::ISODateWithMs);
    return parsed.isValid() ? static_cast<double>(parsed.toMSecsSinceEpoch()) : kMissing;
}

/// For each call, its result or null. Ids can repeat, and then go in order.
std::vector<const AgentEvent*> resultsOf(const std::vector<AgentEvent>& events) {
    std::vector<const AgentEvent*> results(events.size());
    std::multimap<std::string_view, std::size_t> waiting;
    for (std::size_t place = 0; place < events.size(); ++place) {
        const AgentEvent& event = events[place];
        if (event.part == TextPart::ToolCall) {
            // A call that was never answered must not take the result of a later round.
            if (place > 0 && events[place - 1].part != TextPart::ToolCall) {
                waiting.erase(event.id);
            }
            waiting.emplace(event.id, place);
        } else if (event.part == TextPart::ToolResult && !waiting.empty()) {
            const auto call =
                event.id.empty()
                    ? std::ranges::min_element(waiting, {}, [](const auto& each) { return each.second; })
                    : waiting.lower_bound(event.id);
            if (call != waiting.end() && (event.id.empty() || call->first == event.id)) {
                results[call->second] = &event;
                waiting.erase(call);
            }
        }
    }
    return results;
}

class EpisodeReplay {
public:
    EpisodeReplay(const Transcript& transcript, std::span<const LoadedBytes> loaded,
                  const ReplayContext& context)
        : transcript_(transcript),
          loaded_(loaded),
          context_(context),
          results_(resultsOf(transcript.events)),
          isSaid_(transcript.events.size()) {}

    ReplayedEpisode run() {
        for (std::size_t place = 0; place < results_.size(); ++place) {
            lastRoundStart_ = results_[place] != nullptr ? place + 1 : lastRoundStart_;
        }
        turns_.emplace_back();
        for (const AgentEvent& event : transcript_.events) {
            throwIfCancelled(context_.builder.stop());
            lastTime_ = event.time.empty() ? lastTime_ : event.time;
            turnStartMs_ =
                isKnown(turnStartMs_) || event.time.empty() ? turnStartMs_ : millisecondsAt(event.time);
            if (event.usage != kNone) {
                takeUsage(event);
            } else if (event.part == TextPart::ToolCall) {
                takeCall(event);
            } else {
                say(event, event.part);
            }
        }
        context_.charge(turns_.back(), unbilled_);
        context_.chargeRest(turns_, transcript_.total);
        endTurnAt(lastTime_);
        chooseKernelFile();
        replayed_.draft.labels.model = transcript_.model;
        return std::move(replayed_);
    }

private:
    std::size_t placeOf(const AgentEvent& event) const {
        return static_cast<std::size_t>(&event - transcript_.events.data());
    }

    const LoadedBytes& loadedFor(const AgentEvent& event) const {
        const auto found =
            std::ranges::find_if(loaded_, [start = event.body.bytes().data()](const LoadedBytes& each) {
                return std::less_equal()(each.bytes.data(), start) &&
                       std::less()(start, each.bytes.data() + each.bytes.size());
            });
        return found == loaded_.end() ? loaded_.front() : *found;
    }

    void warn(const AgentEvent& event, const BilingualText& message) const {
        context_.builder.warn({event.line, message, loadedFor(event).source->path()});
    }

    void say(const AgentEvent& event, TextPart part) {
        if (isSaid_[placeOf(event)] || !event.body.isSet()) {
            return;
        }
        isSaid_[placeOf(event)] = true;
        const auto [title, isNew] = titles_.try_emplace(event.name, static_cast<int>(text_.titles.size()));
        if (isNew) {
            text_.titles.push_back(validUtf8(event.name));
        }
        const LoadedBytes& loaded = loadedFor(event);
        const std::string_view bytes = event.body.bytes();
        text_.messages.push_back(
            {TextHandle::of(loaded.source, loaded.offset + (bytes.data() - loaded.bytes.data()), bytes), part,
             title->second});
    }

    void takeUsage(const AgentEvent& event) {
        const Usage& usage = transcript_.usages[static_cast<std::size_t>(event.usage)];
        for (const auto amount : Usage::kAmounts) {
            const double added = usage.*amount - (event.isTotal ? total_.*amount : 0);
            if (added >= 0) {
                total_.*amount += added;
                unbilled_.*amount = firstKnown(unbilled_.*amount, 0) + added;
            }
        }
    }

    void endTurnAt(std::string_view time) {
        const double now = millisecondsAt(time);
        if (!(total_.seconds > 0) && now >= turnStartMs_) {
            context_.charge(turns_.back(), {.seconds = (now - std::exchange(turnStartMs_, now)) / 1000});
        }
    }

    void takeCall(const AgentEvent& call) {
        const AgentEvent* result = results_[placeOf(call)];
        say(call, call.part);
        const bool isUnanswered = result == nullptr && call.needsResult;
        if (isUnanswered && placeOf(call) >= lastRoundStart_) {
            warnOfCutOff(call);
            return;
        }
        files_.setInDoubt(isUnanswered);
        const CallKind kind = tools_.replay(call, result);
        for (const BilingualText& note : std::exchange(notes_, {})) {
            warn(call, note);
        }
        // The call may change files again after its program has run.
        const int turnOfProgram = files_.takeTurnOfProgram();
        advanceTo(turnOfProgram == kNone ? files_.turn() : turnOfProgram);
        if (kind != CallKind::NoCommand) {
            takeOutput(call, result, kind == CallKind::Command);
        }
        advanceTo(files_.turn());
    }

    /// What led to a change belongs to the turn that it starts.
    void advanceTo(int turn) {
        while (std::ssize(turns_) <= turn) {
            endTurnAt(timeOfOutput_);
            turns_.emplace_back();
            text_.turnStarts.push_back(afterOutput_);
        }
    }

    void takeOutput(const AgentEvent& call, const AgentEvent* result, bool mayHaveResults) {
        if (result != nullptr) {
            const bool isFeedback =
                mayHaveResults && !context_.patterns.isEmpty() &&
                context_.patterns.applyTo(turns_.back(), toQString(shownText(result->part, result->body)));
            say(*result, isFeedback ? TextPart::Feedback : result->part);
        }
        context_.charge(turns_.back(), std::exchange(unbilled_, {}));
        afterOutput_ = text_.messages.size();
        timeOfOutput_ = (result != nullptr ? result : &call)->time;
    }

    /// The call that ends a task gets no result.
    void warnOfCutOff(const AgentEvent& call) const {
        if (call.name != "finish" && call.name != "submit" &&
            !contains(call.body.bytes(), "COMPLETE_TASK_AND_SUBMIT")) {
            warn(call, BilingualText::tr(
                           "The transcript ends before the result of a call to %1, which is left out.")
                           .arg(excerpt(toQString(call.name))));
        }
    }

    /// The one that the user named; else one with KernelBench's entry point, else the source that changed
    /// most.
    void chooseKernelFile() {
        std::vector<std::string> paths = text_.files.pathsAt(files_.turn());
        const std::string& named = context_.kernelFile;
        std::erase_if(paths,
                      [&](const std::string& path) { return !named.empty() && !mayBeOneFile(path, named); });
        if (paths.empty()) {
            text_.codeNote =
                named.empty()
                    ? BilingualText::tr("The agent changed no file.")
                    : BilingualText::tr("The agent changed no file named %1.").arg(excerpt(toQString(named)));
            return;
        }
        text_.kernelFile = *std::ranges::max_element(paths, {}, [this](const std::string& path) {
            const QString name = toQString(fileNameOf(path));
            return std::tuple(name.startsWith(u"solution.") || name.startsWith(u"submission."),
                              contains(files_.textOf(path).value_or(""), "class ModelNew"),
                              isNamedLikeSource(name), text_.files.changeCountOf(path));
        });
    }

    const Transcript& transcript_;
    std::span<const LoadedBytes> loaded_;
    const ReplayContext& context_;
    std::vector<const AgentEvent*> results_;
    std::vector<bool> isSaid_;
    std::size_t lastRoundStart_ = 0; ///< The event after the last call that has a result.
    ReplayedEpisode replayed_{.text = {FileHistory(context_.store)}};
    AgentEpisode& text_ = replayed_.text;
    std::vector<Turn>& turns_ = replayed_.draft.turns;
    BilingualTexts notes_;
    WorkingFiles files_{text_.files, notes_};
    ToolReplay tools_{files_, transcript_.folder};
    std::unordered_map<std::string_view, int> titles_{{"", 0}};
    Usage total_{0, 0, 0, 0};
    Usage unbilled_;              ///< Since the last command, so its turn is still open.
    std::size_t afterOutput_ = 0; ///< The message after the last command's output.
    std::string_view timeOfOutput_;
    std::string_view lastTime_;
    double turnStartMs_ = kMissing;
};

} // namespace

std::array<MetricId, Usage::kAmounts.size()> addUsageMetrics(RunBuilder& builder) {
    constexpr auto kSum = TurnMetric::OfEpisode::Sum;
    const BilingualText summed = BilingualText::tr("Summed over the turns.");
    return {builder.addMetric({"tokens"}),
            builder.addMetric({"input_tokens", BilingualText::tr("Input tokens"),
                               BilingualText::tr("With those from the cache, summed over the turns."), kSum,
                               formatCount, 11}),
            builder.addMetric({"cost_usd", BilingualText::tr("Cost, US$"), summed, kSum, formatNumber, 9}),
            builder.addMetric({"elapsed_s", BilingualText::tr("Elapsed"), summed, kSum, formatSeconds})};
}

ReplayContext::ReplayContext(const Mapping& mapping, RunBuilder& builder)
    : builder(builder),
      patterns(mapping, builder),
      kernelFile(pathFrom({}, mapping.kernelFile.toStdString())),
      store(std::make_shared<TextStore>(builder.info().path)),
      usageMetrics(addUsageMetrics(builder)) {}

void ReplayContext::charge(Turn& turn, const Usage& usage) const {
    for (std::size_t index = 0; const MetricId id : usageMetrics) {
        if (const double amount = usage.*Usage::kAmounts.at(index++); isKnown(amount)) {
            turn.metrics.set(id, firstKnown(turn.metrics[id], 0) + amount);
        }
    }
}

void ReplayContext::chargeRest(std::vector<Turn>& turns, const Usage& total) const {
    constexpr double kRounding = 1e-6;
    for (std::size_t index = 0; const MetricId id : usageMetrics) {
        const double whole = measured(total.*Usage::kAmounts.at(index++));
        double rest = whole;
        for (const Turn& turn : std::span(turns).first(turns.size() - 1)) {
            rest -= firstKnown(turn.metrics[id], 0);
        }
        for (Turn& turn : std::span(turns).first(rest < -kRounding ? turns.size() : 0)) {
            turn.metrics.set(id, kMissing);
        }
        if (isKnown(whole)) {
            turns.back().metrics.set(id, rest < -kRounding ? whole : std::max(rest, 0.0));
        }
    }
}

ReplayedEpisode replayEpisode(Transcript transcript, std::span<const LoadedBytes> loaded,
                              const ReplayContext& context) {
    if (transcript.isOutOfOrder) {
        std::ranges::stable_sort(transcript.events, {}, &AgentEvent::time);
    }
    return EpisodeReplay(transcript, loaded, context).run();
}

} // namespace ks
