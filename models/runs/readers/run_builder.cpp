#include "models/runs/readers/run_builder.h"

#include "models/core/bilingual_text.h"
#include "models/core/error.h"
#include "models/core/format.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <atomic>

namespace ks {
namespace {

constexpr std::size_t kMaxWarnings = 10'000;
constexpr qsizetype kMaxGpuNames = 16;
constexpr auto kSnapshotInterval = std::chrono::milliseconds(150);

std::atomic<int> loadCount = 0;

} // namespace

RunBuilder::RunBuilder(RunInfo info, const LoadOptions& options, LoadControl control)
    : run_{.info = std::move(info), .loadId = ++loadCount, .isPartial = true},
      control_(std::move(control)),
      chosenLevel_(options.level),
      mappingPath_(options.mappingPath) {
    suggestLevel(options.level, BilingualText::tr("your choice"));
    if (!options.baselinePath.isEmpty()) {
        baseline_ = Baseline::read(options.baselinePath);
        run_.warnings = baseline_->warnings();
        run_.info.baselinePath = options.baselinePath;
        run_.info.baselineTimes = baseline_->times();
    }
}

void RunBuilder::takeMetrics(EpisodeDraft& draft) {
    constexpr std::size_t kMostMetrics = 500;
    for (const auto& [key, value] : std::exchange(draft.metrics, {})) {
        if (run_.info.metrics.size() < kMostMetrics) {
            draft.turns.back().metrics.set(addMetric({key}), value);
        }
    }
}

void RunBuilder::showMeanwhile(const std::function<void(RunBuilder&)>& readStart) {
    if (control_.onProgress) {
        RunBuilder other(run_.info, {.level = chosenLevel_, .mappingPath = mappingPath_}, {control_.stop});
        readStart(other);
        // They would be about the cut.
        other.run_.warnings.clear();
        control_.onProgress(other.snapshot(), 0);
    }
}

void RunBuilder::suggestLevel(int level, const QString& origin) {
    if (run_.info.assumedLevel == kNone && level != kNone) {
        run_.info.assumedLevel = level;
        run_.info.levelOrigin = origin;
    }
}

void RunBuilder::suggestLevelFromPath(const QString& path) {
    // The greedy start makes the mention nearest to the file win.
    static const QRegularExpression mention(R"(^.*(?:(?<![a-z])level[_-]?(\d{1,2})(?!\d)|_l(\d)(?![a-z\d])))",
                                            QRegularExpression::CaseInsensitiveOption);
    if (const auto match = mention.match(QFileInfo(path).absoluteFilePath()); match.hasMatch()) {
        suggestLevel(match.captured(match.lastCapturedIndex()).toInt(), BilingualText::tr("the path"));
    }
}

void RunBuilder::append(DraftBatch batch, double shareDone) {
    throwIfCancelled(control_.stop);
    const bool bringsFirstRows = isEmpty() && !batch.drafts.empty();
    for (Warning& warning : batch.warnings) {
        warn(std::move(warning));
    }
    for (EpisodeDraft& draft : batch.drafts) {
        openChunk_.push_back(complete(draft));
        openTurns_.insert(openTurns_.end(), std::move_iterator(draft.turns.begin()),
                          std::move_iterator(draft.turns.end()));
        openTurnCounts_.push_back(static_cast<int>(draft.turns.size()));
        if (std::max(openTurns_.size(), openChunk_.size()) >= Turns::kBlockSize) {
            sealChunk();
        }
    }
    const auto now = std::chrono::steady_clock::now();
    if (control_.onProgress && (now >= nextSnapshot_ || bringsFirstRows)) {
        control_.onProgress(snapshot(), shareDone);
        nextSnapshot_ = now + kSnapshotInterval;
    }
}

void RunBuilder::warn(Warning warning) {
    if (run_.warnings.size() < kMaxWarnings) {
        run_.warnings.push_back(std::move(warning));
    } else {
        ++warningsLeftOut_;
    }
}

void RunBuilder::readRecords(const QStringList& files, const ParserMaker& makeParser) {
    for (int done = 0; const QString& file : files) {
        const auto sink = [&](DraftBatch batch, double share) {
            append(std::move(batch), shareOf(done + share, files.size()));
        };
        try {
            growingFiles_.emplace_back(file, makeParser).readOn(sink, stop());
        } catch (const Error& error) {
            warn({.message = error.bilingual()});
        }
        ++done;
    }
}

RunPointer RunBuilder::finish() {
    run_.isPartial = false;
    RunPointer run = snapshot();
    if (!run->episodes.empty()) {
        return run;
    }
    throw Error(BilingualText::tr("%1 holds no episode that can be read.")
                    .arg(run->info.path)
                    .then(run->warnings.empty() ? BilingualText() : run->warnings.front().withLine()));
}

RunBuilder::TaskState& RunBuilder::stateOf(TaskId id) {
    if (id.level == kNone && id.problem != kNone) {
        run_.info.hasUnlevelledTasks = true;
        id.level = run_.info.assumedLevel;
        run_.info.baselineNeedsLevel = baseline_ && id.level == kNone;
    }
    const TaskId::Identity identity = id.identity();
    if (TaskState* known = identities_.value(identity)) {
        return *known;
    }
    const TaskId::Identity general = id.generalIdentity();
    TaskState* first = identities_.value(general);
    if (first != nullptr && id.isNumbered() && !std::exchange(first->isNamed, true)) {
        return **identities_.insert(identity, first);
    }
    if (first != nullptr && !id.variant.isEmpty()) {
        id.name += kVariantMark.toString() + id.variant;
        id.logged.clear();
    }
    TaskState& state = addTask(std::move(id));
    identities_.insert(identity, &state);
    if (first == nullptr) {
        identities_.insert(general, &state);
    }
    return state;
}

RunBuilder::TaskState& RunBuilder::addTask(TaskId id) {
    TaskState& state = tasks_.emplace_back(
        TaskState{.baseline = baseline_ ? baseline_->find(id) : nullptr, .isNamed = !id.name.isEmpty()});
    if (state.baseline != nullptr && id.name.isEmpty()) {
        id.name = state.baseline->name;
    } else if (state.baseline != nullptr || (!baseline_ && showsProblemVersion(id))) {
        evidence_.namedTasks.push_back(id);
    }
    if (state.baseline != nullptr && !isSameTask(id, {id.level, id.problem, state.baseline->name})) {
        state.baseline = nullptr;
    }
    state.task = std::make_shared<const Task>(Task{std::move(id), static_cast<int>(run_.tasks.size())});
    run_.tasks.push_back(state.task);
    return state;
}

void RunBuilder::numberSample(Episode& episode, TaskState& state) {
    const bool logged = episode.sample != kNone;
    if (logged && (state.loggedSamples.contains(episode.sample) ||
                   std::ranges::binary_search(state.assignedSamples, episode.sample))) {
        // Each model numbers its own.
        if (!run_.info.poolsModels) {
            warn({episode.line,
                  BilingualText::tr("Sample %1 of %2 appears again; this one counts as sample %3.")
                      .arg(QString::number(episode.sample), state.task->text(),
                           QString::number(state.nextSample)),
                  episode.record.source ? episode.record.source->path() : QString()});
        }
        episode.sample = state.nextSample;
    } else if (!logged) {
        episode.sample = state.nextSample;
    }
    if (logged) {
        state.loggedSamples.insert(episode.sample);
    } else {
        state.assignedSamples.push_back(episode.sample);
    }
    state.nextSample =
        std::max(state.nextSample, std::min(episode.sample, std::numeric_limits<int>::max() - 1) + 1);
}

SharedLabels RunBuilder::shared(EpisodeLabels labels) {
    if (const auto known = labels_.constFind(labels); known != labels_.constEnd()) {
        return *known;
    }
    for (QString& name : labels.operators) {
        name = *operators_.insert(name);
    }
    return *labels_.insert(labels, SharedLabels(labels));
}

Episode RunBuilder::complete(EpisodeDraft& draft) {
    takeMetrics(draft);
    Episode episode = std::move(draft.episode);
    const QString model = draft.labels.model = orElse(draft.labels.model, run_.info.model);
    firstModel_ = orElse(firstModel_, model);
    run_.info.poolsModels = run_.info.poolsModels || (!model.isEmpty() && model != firstModel_);
    episode.labels = shared(std::move(draft.labels));
    TaskState& state = stateOf(std::move(draft.task));
    episode.task = state.task;
    episode.index = episodeCount_++;
    numberSample(episode, state);
    if (state.baseline != nullptr) {
        for (Turn& turn : draft.turns) {
            if (!isKnown(turn.referenceMs)) {
                turn.referenceMs = state.baseline->milliseconds;
                turn.noise.referenceStdMs = static_cast<float>(state.baseline->stdMs);
            }
        }
    }
    episode.settle(draft.turns);
    if (baseline_ && episode.stage == Stage::Correct && !isKnown(episode.bestSpeedup) &&
        std::ranges::none_of(draft.turns, [](const Turn& each) { return isKnown(each.referenceMs); }) &&
        !std::exchange(state.lacksBaseline, true)) {
        ++tasksLackingBaseline_;
    }

    QStringList& hardware = evidence_.hardware;
    draft.hardware = draft.hardware.simplified();
    if (!draft.hardware.isEmpty() && hardware.size() < kMaxGpuNames && !hardware.contains(draft.hardware)) {
        hardware << draft.hardware;
    }
    evidence_.latestUnixTime = std::fmax(evidence_.latestUnixTime, draft.unixTime);
    run_.info.isExportedAudit = run_.info.isExportedAudit || draft.isExportedAudit;
    run_.info.synthetic = run_.info.synthetic || draft.synthetic;
    return episode;
}

void RunBuilder::sealChunk() {
    if (openChunk_.empty()) {
        return;
    }
    const Turns block(openTurns_);
    int first = 0;
    for (std::size_t place = 0; const int count : openTurnCounts_) {
        openChunk_[place++].turns = block.slice(std::exchange(first, first + count), count);
    }
    run_.chunks.push_back(std::make_shared<const Run::Chunk>(std::move_iterator(openChunk_.begin()),
                                                             std::move_iterator(openChunk_.end())));
    openChunk_.clear();
    openTurns_.clear();
    openTurnCounts_.clear();
}

std::vector<Warning> RunBuilder::overallWarnings() const {
    std::vector<Warning> warnings;
    for (const GrowingFile& file : growingFiles_) {
        if (const std::optional<Warning>& warning = file.provisionalWarning()) {
            warnings.push_back(*warning);
        }
    }
    const auto aboutBaseline = [&](const BilingualText& message) {
        warnings.push_back({.message = message, .aboutBaseline = true});
    };
    if (run_.info.baselineNeedsLevel) {
        aboutBaseline(
            BilingualText::tr("The run does not say which level it is, and the baseline needs to know."));
    } else if (baseline_) {
        std::ranges::for_each(baseline_->mismatches(evidence_), aboutBaseline);
        if (tasksLackingBaseline_ > 0) {
            aboutBaseline(BilingualText::tr("The baseline has no time for %Ln solved task(s).", nullptr,
                                            tasksLackingBaseline_));
        }
    }
    if (chosenLevel_ != kNone && !run_.info.hasUnlevelledTasks && !isEmpty()) {
        warnings.push_back(
            {.message =
                 BilingualText::tr("Level %1 was not applied: no entry lacks a level. To select a level, "
                                   "filter by level:%1.")
                     .arg(chosenLevel_)});
    }
    if (warningsLeftOut_ > 0) {
        warnings.push_back(
            {.message = BilingualText::tr("%Ln more warning(s) left out.", nullptr, warningsLeftOut_)});
    }
    return warnings;
}

RunPointer RunBuilder::snapshot() {
    sealChunk();
    auto run = std::make_shared<Run>(run_);
    run->episodes.reserve(static_cast<std::size_t>(episodeCount_));
    for (const auto& chunk : run_.chunks) {
        for (const Episode& episode : *chunk) {
            run->episodes.push_back(&episode);
        }
    }
    run->info.model = run_.info.poolsModels ? QString() : orElse(run_.info.model, firstModel_);
    run->info.hardware = evidence_.hardware;
    run->info.problemVersion = problemVersionOf(evidence_);
    run->info.hasNewerEvaluator = run->info.formatKey == u"kernelbench" &&
                                  (!run->info.precision.isEmpty() || isAfterToleranceChange(evidence_));
    if (baseline_) {
        run->info.baselineNote = baseline_->describe(evidence_);
    }
    std::ranges::move(overallWarnings(), std::back_inserter(run->warnings));
    std::ranges::stable_sort(run->warnings, {},
                             [](const Warning& each) { return std::pair(each.line == 0, each.line); });
    return run;
}

} // namespace ks
