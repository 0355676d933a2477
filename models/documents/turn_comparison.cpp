#include "models/documents/turn_comparison.h"

#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/analysis/edits.h"
#include "models/runs/readers/tasks_folder.h"
#include "models/runs/review/cause.h"

namespace ks {
namespace {

class TurnComparer {
public:
    TurnComparer(const TurnRequest& request, std::stop_token stop)
        : request_(request),
          episode_(*request.episode),
          reader_(*request.run->info.text),
          stop_(std::move(stop)) {}

    TurnComparison run() {
        TurnText& text = result_.text = reader_.read(episode_, request_.turn);
        result_.name = turnName(episode_, request_.turn);
        result_.titles[kRight] = titleOf(request_.turn);
        if (text.reference.empty()) {
            const QString file = findReference(request_.tasksFolder, *episode_.task);
            text.reference = file.isEmpty() ? std::string() : readTextFile(file);
        }
        if (request_.turn == kNone || episode_.turn(request_.turn).loggedStage() != Stage::Correct) {
            result_.error = toQString(findError(text.of(TextPart::Feedback)).message);
        }
        result_.note = text.lacks(TextPart::Code) ? QString() : text.codeNote;
        const int from = leftTurn();
        std::vector<FileChange> changes = from != kNone ? changesFrom(from) : changesFromOutside();
        orderFiles(changes);
        result_.code = CodeComparison::alone({}, Language::Python);
        if (!changes.empty()) {
            const auto shown = std::ranges::find(changes, wanted_, &FileChange::name);
            result_.shownFile = shown == changes.end() ? 0 : static_cast<int>(shown - changes.begin());
            show(changes[static_cast<std::size_t>(result_.shownFile)]);
            listFiles(changes);
        }
        return std::move(result_);
    }

private:
    using Kind = Against::Kind;

    int parent() const { return request_.turn == kNone ? kNone : episode_.turn(request_.turn).parent; }
    bool hasSeveralFiles() const { return request_.run->info.isOfAgents || result_.text.files.size() > 1; }

    QString titleOf(int turn) const {
        QString name = Text::tr("Turn %1").arg(turn + 1);
        if (turn == kNone || episode_.turn(turn).stage == Stage::NotEvaluated) {
            return name;
        }
        return name + " · " + orElse(speeds_.format(speeds_[turn]), episode_.turn(turn).title());
    }

    int leftTurn() const {
        const Against against = request_.against;
        if (against.kind == Kind::Fastest && request_.turn != kNone && isKnown(speeds_[request_.turn])) {
            const int fastest = speeds_.fastestAncestors()[static_cast<std::size_t>(request_.turn)];
            return fastest != kNone ? fastest : parent();
        }
        if (against.kind == Kind::Turn) {
            return against.turn < episode_.turnCount() ? against.turn : kNone;
        }
        return against.kind == Kind::Fastest || against.kind == Kind::Previous ? parent() : kNone;
    }

    std::vector<FileChange> codeBeside(std::string left) const {
        const std::vector<SourceFile>& files = result_.text.files;
        if (files.size() == 1) {
            return {{files.front().name, {std::move(left), files.front().text}, files.front().edit}};
        }
        return files.empty() ? std::vector<FileChange>()
                             : std::vector{FileChange{{}, {std::move(left), result_.text.code()}}};
    }

    std::vector<FileChange> changesFrom(int from) {
        result_.titles[kLeft] = titleOf(from);
        result_.leftTurn = from;
        result_.gain = speeds_.gain(from, request_.turn);
        if (isKnown(result_.gain)) {
            result_.gainText = (result_.gain == 1 ? Text::tr("%1 from turn %2") : Text::tr("%1 than turn %2"))
                                   .arg(speeds_.gainText(result_.gain), QString::number(from + 1));
        }
        const TurnText left =
            hasSeveralFiles() ? TurnText() : reader_.readParts(episode_, from, std::array{TextPart::Code});
        std::vector<FileChange> changes = hasSeveralFiles() || left.files.size() > 1
                                              ? reader_.changes(episode_, from, request_.turn)
                                              : codeBeside(left.code());
        result_.identicalToPrevious =
            from == parent() && !changes.empty() && std::ranges::all_of(changes, isUnchanged);
        return changes;
    }

    /// A root has nothing before it but the reference, or the files that an agent found.
    std::vector<FileChange> changesFromOutside() {
        const Kind kind = request_.against.kind;
        const bool isRoot = kind == Kind::Fastest || kind == Kind::Previous;
        if (kind == Kind::Pinned && request_.pinned) {
            result_.titles[kLeft] = request_.pinned->title;
            return codeBeside(request_.pinned->code);
        }
        if (!result_.text.reference.empty() && (kind == Kind::Reference || (isRoot && !hasSeveralFiles()))) {
            result_.titles[kLeft] = Text::tr("Reference");
            return codeBeside(result_.text.reference);
        }
        if (kind == Kind::Reference) {
            result_.wantsTasksFolder = true;
            result_.note =
                Text::tr("The log has no reference for this task, and none was found in a tasks folder.");
        }
        result_.titles[kLeft] = Text::tr("At the start");
        hasLeft_ = isRoot && request_.run->info.isOfAgents;
        return hasSeveralFiles() ? reader_.changes(episode_, kNone, request_.turn) : codeBeside({});
    }

    static bool isUnchanged(const FileChange& change) {
        return change.texts[kLeft] && change.texts[kLeft] == change.texts[kRight];
    }

    /// Changed files come first. An agent's kernel is there even if only other files changed.
    void orderFiles(std::vector<FileChange>& changes) {
        wanted_ = request_.file;
        int line = request_.codeLine;
        const bool hasHeadings = result_.text.files.size() > 1 && changes.size() > 1;
        for (const SourceFile& file :
             std::span(result_.text.files)
                 .first(hasHeadings || result_.text.files.size() == 1 ? result_.text.files.size() : 0)) {
            if (std::ranges::count(changes, file.name, &FileChange::name) == 0) {
                changes.push_back({file.name, {file.text, file.text}});
            }
            if (line >= 0) {
                wanted_ = file.name;
                result_.shownLine = std::max(0, line - (hasHeadings ? 1 : 0));
                line -= 1 + static_cast<int>(splitLines(file.text.value_or("")).size());
            }
        }
        std::ranges::stable_partition(changes, [](const FileChange& each) {
            return each.texts[kLeft] != each.texts[kRight] || !each.edit.empty();
        });
    }

    CodeComparisonPointer diffOf(const QString& name, const std::string& left,
                                 const std::string& right) const {
        return CodeComparison::of(left, right, stop_, request_.ignored, languageOfFile(name.toStdString()));
    }

    void listFiles(const std::vector<FileChange>& changes) {
        for (const FileChange& change : changes) {
            const auto& [left, right] = change.texts;
            const bool isDiffed = std::ssize(result_.files) == result_.shownFile && result_.code->hasLeft();
            TurnComparison::File& file = result_.files.emplace_back(TurnComparison::File{change.name});
            if (changes.size() > 1 && left && right) {
                file.changedLines =
                    (isDiffed ? result_.code : diffOf(change.name, *left, *right))->diff.changedLines;
            }
        }
    }

    void show(const FileChange& change) {
        const auto& [left, right] = change.texts;
        result_.shownText = right;
        if (!change.name.isEmpty()) {
            result_.titles[kRight] += " · " + change.name;
        }
        if (!right) {
            result_.note = unknownTextNote(change.name) +
                           (change.edit.empty() ? QString() : u' ' + Text::tr("This is the edit alone."));
            result_.code = CodeComparison::alone(change.edit, Language::Python);
        } else if (!hasLeft_ || !left || (left->empty() && hasSeveralFiles())) {
            result_.note = hasLeft_ && !left ? Text::tr("Its earlier text is unknown, so it is shown whole.")
                                             : result_.note;
            result_.code = CodeComparison::alone(*right, languageOfFile(change.name.toStdString()));
        } else {
            result_.code = diffOf(change.name, *left, *right);
        }
        if (result_.code->diff.coarse) {
            result_.note = Text::tr("These texts are too long to align line by line; all between their "
                                    "common start and end is marked.");
        }
    }

    const TurnRequest& request_;
    const Episode& episode_;
    const TextReader& reader_;
    std::stop_token stop_;
    TurnSpeeds speeds_{*request_.run, episode_};
    TurnComparison result_;
    QString wanted_;
    bool hasLeft_ = true;
};

} // namespace

TurnComparison compareTurn(const TurnRequest& request, const std::stop_token& stop) {
    return TurnComparer(request, stop).run();
}

} // namespace ks
