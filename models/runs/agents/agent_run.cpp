#include "models/core/error.h"
#include "models/core/files/folder_entries.h"
#include "models/core/files/packed_name.h"
#include "models/core/json/probe.h"
#include "models/core/log_format.h"
#include "models/core/strings.h"
#include "models/runs/agents/transcript_file.h"
#include "models/runs/agents/trial.h"
#include "models/runs/mapping/library.h"

#include <QDir>

namespace ks {
namespace {

/// Makes a run of transcripts and trials.
class AgentRun {
public:
    explicit AgentRun(RunBuilder& builder) : builder_(builder), mapping_(chosenMapping(builder)) {
        builder.info().text = text_;
        builder.info().isOfAgents = true;
        builder.info().mappingPath = mapping_.file;
    }

    void readTranscripts(QStringList files, bool startOnly = false) {
        // Those of sub-agents are read with their conversation.
        QSet<QString> taken;
        QHash<QString, int> countsByFolder;
        for (const QString& file : std::as_const(files)) {
            taken.insert(subAgentFolderOf(file));
            ++countsByFolder[QFileInfo(file).path()];
        }
        files.removeIf([&](const QString& file) { return taken.contains(QFileInfo(file).path()); });
        constexpr qint64 kBytesThatTakeLong = 16 << 20;
        if (!startOnly && files.size() == 1 && QFileInfo(files.first()).size() > kBytesThatTakeLong) {
            builder_.showMeanwhile([&](RunBuilder& other) { AgentRun(other).readTranscripts(files, true); });
        }
        forEach(files, [&](const QString& file) {
            const Trial trial = Trial::of(file);
            const bool isAlone = countsByFolder[QFileInfo(file).path()] == 1;
            builder_.watch(QFileInfo(file).path());
            readTranscriptFile(
                file, startOnly, context_,
                [&](ReplayedEpisode episode, const JsonObject& record, double share) {
                    const bool isNamed = !episode.draft.task.text().isEmpty();
                    episode.draft.task = isNamed ? episode.draft.task : TaskId{.name = nameOf(file)};
                    gradeBy(record, record["reward"].number(), episode.draft);
                    if (isAlone && !startOnly && !isNamed && !record.has("reward") && trial.hasResult()) {
                        keepingGoing([&] { trial.grade(episode, context_); });
                    }
                    add(std::move(episode), share);
                });
        });
    }

    void readTrials(const QStringList& records) {
        forEach(records, [&](const QString& record) {
            const Trial trial = Trial::of(record);
            ReplayedEpisode episode{{.turns = {Turn()}},
                                    {.files = FileHistory(context_.store),
                                     .codeNote = BilingualText::tr("The trial has no transcript.")}};
            keepingGoing([&] {
                if (const QString file = trial.transcriptFile(); !file.isEmpty()) {
                    readTranscriptFile(
                        file, false, context_,
                        [&](ReplayedEpisode read, const JsonObject&, double) { episode = std::move(read); });
                }
            });
            const auto source = Source::open(record);
            episode.draft.episode.record = TextHandle::of(source, source->begin(), source->readAll());
            trial.grade(episode, context_);
            add(std::move(episode), 1);
        });
    }

private:
    /// Without one, that which the user saved for this very run.
    static Mapping chosenMapping(RunBuilder& builder) {
        const QString file = builder.mappingPath().isEmpty()
                                 ? SavedMappings::read().fileNamed(nameOfOwnMapping(builder.info().path))
                                 : builder.mappingPath();
        const Mapping mapping = file.isEmpty() ? Mapping() : Mapping::read(file);
        return mapping.isForTranscripts() ? mapping : Mapping();
    }

    /// Where all files have one name, their folders tell them apart.
    static QString nameOf(const QString& file) {
        const QString name = QFileInfo(unpackedName(file)).completeBaseName();
        const bool isUsual =
            QStringList{"trajectory", "transcript", "messages", "codex", "claude-code", "output"}.contains(
                name);
        return isUsual ? Trial::of(file).name() : name;
    }

    void keepingGoing(const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            builder_.warn({.message = error.bilingual()});
        }
    }

    void forEach(const QStringList& files, const std::function<void(const QString&)>& read) {
        for (fileCount_ = files.size(); filesDone_ < fileCount_; ++filesDone_) {
            try {
                read(files[filesDone_]);
            } catch (const Error& error) {
                builder_.warn({.message = skipped(error.bilingual())});
            }
        }
        if (hasPartialReward_) {
            builder_.warn({.message = BilingualText::tr(
                               "Some trials have a reward between 0 and 1, and no \"correct\". Their "
                               "stage is unknown; a mapping can set a threshold.")});
        }
        if (!context_.patterns.isEmpty() && !hasFeedback_) {
            builder_.warn(
                {.message = BilingualText::tr("The patterns of the mapping match no output of a command.")});
        }
    }

    void add(ReplayedEpisode episode, double shareOfFile) {
        EpisodeDraft& draft = episode.draft;
        const Turn& last = draft.turns.back();
        hasPartialReward_ =
            hasPartialReward_ || (last.stage == Stage::Unknown && isKnown(last.metrics[Reward]));
        hasFeedback_ = hasFeedback_ || std::ranges::count(episode.text.messages, TextPart::Feedback,
                                                          &AgentEpisode::Said::part) > 0;
        if (const QString task = mapping_.constantTask(); !task.isEmpty()) {
            draft.task = TaskId::parse(task);
        }
        draft.episode.transcriptIndex = episodeCount_++;
        text_->add(std::move(episode.text));
        DraftBatch batch;
        batch.drafts.push_back(std::move(draft));
        builder_.append(std::move(batch), shareOf(static_cast<double>(filesDone_) + shareOfFile, fileCount_));
    }

    RunBuilder& builder_;
    Mapping mapping_;
    ReplayContext context_{mapping_, builder_};
    std::shared_ptr<AgentText> text_ = std::make_shared<AgentText>();
    int episodeCount_ = 0;
    qsizetype filesDone_ = 0;
    qsizetype fileCount_ = 0;
    bool hasPartialReward_ = false;
    bool hasFeedback_ = false;
};

/// It gives up on a folder whose first few hold none.
QStringList trialsIn(const QString& job) {
    constexpr int kMostMisses = 4;
    QStringList records;
    for (int misses = 0; const FolderEntry& entry : subfoldersIn(job)) {
        if (const QString record = Trial(job + u'/' + entry.name).record(); !record.isEmpty()) {
            records << record;
        } else if (records.isEmpty() && ++misses == kMostMisses) {
            break;
        }
    }
    return records;
}

/// A trial, a job, or a folder of nothing but jobs.
std::optional<QStringList> claimHarbor(const QString& folder) {
    const QString own = Trial(folder).record();
    QStringList records = own.isEmpty() ? trialsIn(folder) : QStringList{own};
    for (const FolderEntry& entry : records.isEmpty() ? subfoldersIn(folder) : std::vector<FolderEntry>()) {
        const QStringList trials = entry.isLink ? QStringList() : trialsIn(folder + u'/' + entry.name);
        if (!entry.isLink && trials.isEmpty()) {
            return std::nullopt;
        }
        records += trials;
    }
    return records.isEmpty() ? std::nullopt : std::optional(records);
}

} // namespace

extern constexpr Format kHarborFormat{
    "harbor", "Harbor", nullptr, claimHarbor,
    [](const QStringList& records, RunBuilder& builder) { AgentRun(builder).readTrials(records); }};

extern constexpr Format kTranscriptFormat{
    .key = "transcript",
    .title = "Claude Code, Codex, ATIF, OpenAI messages",
    .recognises = [](const Probe& probe) { return dialectOf(probe) != nullptr; },
    .claimFolder = nullptr,
    .read = [](const QStringList& files, RunBuilder& builder) { AgentRun(builder).readTranscripts(files); },
    .gathers = true};

} // namespace ks
