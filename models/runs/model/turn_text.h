#pragma once

#include "models/core/sides.h"
#include "models/core/stage.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ks {

/// What can be shown or searched of a turn. From Prompt on, each is made of messages.
enum class TextPart : std::uint8_t {
    Code,
    Reference,
    Record,
    Prompt,
    Reasoning,
    Reply,
    FailedTries,
    ToolCall,
    ToolResult,
    Feedback
};

inline constexpr const char* kDefinitionFile = "definition.json";

struct SourceFile {
    QString name;                    ///< Empty where the log has one file and does not name it.
    std::optional<std::string> text; ///< Unknown where the log has only its edit.
    std::string edit;
};

/// All as one text, each under a heading with its name. The runner takes several files in this form.
std::string underHeadings(const std::vector<SourceFile>& files);
bool hasHeadings(std::string_view text);

/// What a trace of FlashInfer or SOL-ExecBench needs for a re-run, beside its sources. All but the folder is
/// JSON.
struct TraceParts {
    std::string definition;
    std::string spec;
    std::string workload;
    QString folder; ///< From which the paths of blobs start.
};

/// One file at two turns. It is empty where it is not there.
struct FileChange {
    QString name;
    BothSides<std::optional<std::string>> texts; ///< Nothing where it is unknown.
    std::string edit;                            ///< What the log has of the change, if a text is unknown.
};

/// Why the text of a file is not shown.
QString unknownTextNote(const QString& name);

struct Message {
    TextPart part = TextPart::Reply;
    std::string text;
    std::string title;
    /// Set where it is the error of a try that the model then mended.
    std::optional<Stage> failure;

    std::string heading() const { return title.empty() ? "" : "## " + title + "\n\n"; }
    /// How it stands among others of its part: under its heading, and with an empty line after it.
    std::string asParagraph() const;
};

/// The text of one turn, as valid UTF-8. What the log lacks is empty.
struct TurnText {
    std::vector<SourceFile> files; ///< Of an agent, only the one that is its kernel.
    std::vector<Message> messages; ///< In the order in which they were said.
    std::string reference;
    std::string record;
    TraceParts trace;
    QString codeNote;         ///< Why the code is absent or in doubt, or else the damage.
    QString damage;           ///< Why a file with a part of this text could not be read.
    std::string episodeError; ///< What ended the episode after this turn. The feedback ends in it too.
    bool keepsCode = false;   ///< The turn changed other files only, so it submitted nothing again.

    /// Neither adds an empty text.
    void addFile(std::string text, const QString& name = {});
    void addMessage(TextPart part, std::string text);
    /// A damaged file beside the log costs only its own text, and the note names it. False if there was one.
    bool tolerate(const std::function<void()>& readBeside);

    /// What is hashed and compared: the one file as it is, or all of them, each under its name. Empty
    /// if the text of any is unknown.
    std::string code() const;
    /// What is re-run: the code and the reference; or of a trace, the code with its spec, and the definition.
    std::string solution() const;
    std::string task() const;
    std::string of(TextPart part) const;
    /// Whether that would be empty. It copies nothing, so the window may ask it of any turn.
    bool lacks(TextPart part) const;
};

} // namespace ks
