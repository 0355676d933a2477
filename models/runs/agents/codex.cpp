#include "models/runs/agents/transcript.h"

namespace ks {
namespace {

class RolloutReader {
public:
    explicit RolloutReader(Transcript& transcript) : transcript_(transcript) {}

    void operator()(const JsonObject& line) {
        const std::string_view type = line["type"].unquoted();
        const JsonObject payload = line.object("payload");
        if (type == "session_meta" || type == "turn_context") {
            folder_ = payload["cwd"].isSet() ? payload["cwd"] : folder_;
            isInAncestors_ = isInAncestors_ || payload["forked_from_id"].isSet();
            transcript_.model = payload["model"].isSet() ? payload["model"].qtext() : transcript_.model;
        } else if (type == "response_item") {
            addItem(payload);
        } else if (type == "event_msg") {
            addEvent(payload);
        }
    }

private:
    void addItem(const JsonObject& item) {
        const std::size_t first = transcript_.events.size();
        transcript_.addMessage(item);
        if (transcript_.events.size() > first && transcript_.events.back().part == TextPart::ToolCall) {
            transcript_.events.back().details = folder_;
            isInAncestors_ = false;
            script_ = transcript_.events.back().name == "exec" ? std::optional(first) : std::nullopt;
        }
    }

    void addEvent(const JsonObject& event) {
        const std::string_view type = event["type"].unquoted();
        if (type == "task_started" && isInAncestors_) {
            transcript_.events.clear();
            script_.reset();
            inherited_ = total_;
        } else if (type == "token_count" && event["info"].isSet()) {
            total_ = Usage::of(event.object("info").object("total_token_usage"));
            transcript_
                .addUsage({total_.tokens - inherited_.tokens, total_.inputTokens - inherited_.inputTokens})
                .isTotal = true;
        } else if (type == "patch_apply_end" && script_ && event["success"].boolean() != false) {
            // Only this tells what a script's patch changed. It goes before the script, whose commands test
            // it.
            transcript_.add(TextPart::ToolCall, event["changes"], "file_change").needsResult = false;
            std::vector<AgentEvent>& events = transcript_.events;
            std::rotate(events.begin() + static_cast<std::ptrdiff_t>((*script_)++), events.end() - 1,
                        events.end());
        }
    }

    Transcript& transcript_;
    JsonSpan folder_;
    bool isInAncestors_ = false; ///< A fork starts with their history and their totals.
    Usage total_{0, 0};
    Usage inherited_{0, 0};
    std::optional<std::size_t> script_; ///< The latest call, if it is a script.
};

void addExecItem(Transcript& transcript, const JsonObject& item) {
    const std::string_view type = item.firstSet({"type", "item_type"}).unquoted();
    const std::string_view id = item["id"].unquoted();
    const bool hasFailed = item["status"].unquoted() != "completed";
    if (type == "command_execution" && item["status"].unquoted() != "declined") {
        transcript.add(TextPart::ToolCall, item["command"], "shell", id).details = firstFolder();
        transcript.add(TextPart::ToolResult, item["aggregated_output"], {}, id).isError = hasFailed;
    } else if (type == "file_change" && !hasFailed) {
        transcript.add(TextPart::ToolCall, item["changes"], type).needsResult = false;
    } else if (type == "mcp_tool_call") {
        transcript.add(TextPart::ToolCall, item["arguments"], item["tool"].unquoted(), id);
        transcript.add(TextPart::ToolResult, item.firstSet({"result", "error"}), {}, id).isError = hasFailed;
    } else {
        transcript.addWords(type == "reasoning" ? TextPart::Reasoning : TextPart::Reply, item["text"]);
    }
}

Dialect::Reader execReaderInto(Transcript& transcript) {
    return [&transcript](const JsonObject& line) {
        const std::string_view type = line["type"].unquoted();
        if (type == "item.completed") {
            addExecItem(transcript, line.object("item"));
        } else if (type == "turn.completed") {
            transcript.addUsage(Usage::of(line.object("usage")));
        } else if (type == "error" || type == "turn.failed") {
            transcript.addWords(TextPart::Prompt,
                                (line.has("error") ? line.object("error") : line)["message"], "error");
        }
    };
}

} // namespace

constexpr Dialect kCodexRolloutDialect{
    .title = "Codex",
    .recognises =
        [](const JsonObject& line) {
            const std::string_view type = line["type"].unquoted();
            return line.has("payload") && (type == "session_meta" || type == "response_item");
        },
    .readerInto = [](Transcript& transcript) -> Dialect::Reader { return RolloutReader(transcript); }};

constexpr Dialect kCodexExecDialect{.title = "Codex",
                                    .recognises =
                                        [](const JsonObject& line) {
                                            const std::string_view type = line["type"].unquoted();
                                            return type == "thread.started" ||
                                                   (type == "item.completed" && line.has("item"));
                                        },
                                    .readerInto = execReaderInto,
                                    .hasStrayText = true};

} // namespace ks
