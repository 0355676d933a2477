#include "models/runs/readers/kernel_env_text.h"

#include "models/core/json/json_span.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/runs/readers/code_extraction.h"

#include <QCryptographicHash>

#include <map>

namespace ks {
namespace {

bool matchesLoggedHash(const std::string& code, const QString& logged) {
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(code), QCryptographicHash::Sha1).toHex();
    return QString::fromLatin1(hash).startsWith(logged, Qt::CaseInsensitive);
}

/// The heading is not translated: causes and searches read it, and must not vary with the language.
void appendParagraph(std::string& text, const std::string& heading, JsonSpan content) {
    if (content.isTruthy()) {
        text += (text.empty() ? "" : "\n\n") + heading + ": " + content.text();
    }
}

/// An episode's record with its lists split, and no text decoded yet.
class Record {
public:
    Record(std::string_view bytes, int turnCount) : object_(JsonSpan::token(bytes)), turnCount_(turnCount) {}

    JsonObject historyOf(int turn) { return JsonObject(element("history", turn)); }

    TurnText decode(int turn, std::span<const TextPart> parts) {
        const auto wants = [&](TextPart part) {
            return parts.empty() || std::ranges::count(parts, part) > 0;
        };
        TurnText text;
        const JsonSpan loggedCode = wants(TextPart::Code) ? element("codes", turn) : JsonSpan();
        const bool extracts = wants(TextPart::Code) && !loggedCode.isSet();
        std::string reply = wants(TextPart::Reply) || extracts ? element("completions", turn).text() : "";
        std::string code = extracts ? std::string(extractCode(reply)) : loggedCode.text();
        if (wants(TextPart::Reference)) {
            text.reference = object_["reference"].text();
        }
        if (wants(TextPart::Reasoning)) {
            text.addMessage(TextPart::Reasoning, element("reasoning", turn).text());
        }
        text.addMessage(TextPart::Reply, std::move(reply));
        if (wants(TextPart::Feedback)) {
            addFeedback(turn, text);
        }
        if (parts.empty() && !code.empty() && !matchesLoggedHash(code, historyOf(turn)["code_sha"].qtext())) {
            text.codeNote =
                Text::tr("This code does not match the log's code_sha, so it may not be what was evaluated.");
        }
        text.addFile(std::move(code));
        return text;
    }

private:
    JsonSpan element(std::string_view list, int turn) {
        const auto [found, isNew] = lists_.try_emplace(list);
        if (isNew && object_[list].isArray()) {
            found->second = object_[list].children().members;
        }
        return turn >= 0 && turn < std::ssize(found->second)
                   ? found->second[static_cast<std::size_t>(turn)].value
                   : JsonSpan();
    }

    void addFeedback(int turn, TurnText& text) {
        std::string feedback = JsonObject(element("turns", turn))["feedback"].text();
        // Few entries have it, and looking is quicker than splitting each.
        const JsonSpan suspicion = contains(element("history", turn).bytes(), "\"suspicious\"")
                                       ? historyOf(turn)["suspicious"]
                                       : JsonSpan();
        if (suspicion.isSet() && !suspicion.boolean().has_value()) {
            appendParagraph(feedback, "Suspicious", suspicion);
        }
        if (turn == turnCount_ - 1) {
            appendParagraph(feedback, "Episode error", object_["error"]);
            appendParagraph(feedback, "Infrastructure error", object_["infrastructure_error"]);
            const JsonSpan last =
                object_[object_["infrastructure_error"].isTruthy() ? "infrastructure_error" : "error"];
            text.episodeError = last.isTruthy() && !last.boolean().has_value() ? last.text() : "";
        }
        text.addMessage(TextPart::Feedback, std::move(feedback));
    }

    JsonObject object_;
    int turnCount_;
    std::map<std::string_view, std::vector<JsonMember>> lists_;
};

class KernelEnvText : public TextReader {
public:
    TurnText read(const Episode& episode, int turn) const override {
        const std::string bytes = episode.record.read();
        TurnText text = Record(bytes, episode.turnCount()).decode(turn, {});
        text.record = validUtf8(bytes);
        return text;
    }

    bool decodesRecords() const override { return true; }

    std::vector<TurnText> decode(std::string_view record, int turnCount,
                                 std::span<const TextPart> parts) const override {
        Record lists(record, turnCount);
        std::vector<TurnText> texts;
        for (int turn = turnCount == 0 ? kNone : 0; turn < turnCount; ++turn) {
            texts.push_back(lists.decode(turn, parts));
        }
        return texts;
    }

    /// The feedback of the others has headings that the record lacks.
    bool isVerbatim(const Episode& episode) const override {
        return !episode.flags.testFlag(Flag::EpisodeError) && !episode.flags.testFlag(Flag::Suspicious);
    }
};

} // namespace

std::shared_ptr<const TextReader> kernelEnvText() {
    return std::make_shared<const KernelEnvText>();
}

} // namespace ks
