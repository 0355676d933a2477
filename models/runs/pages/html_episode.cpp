#include "models/runs/pages/html_episode.h"

#include "models/code/pane.h"
#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/markup.h"
#include "models/core/strings.h"
#include "models/core/translate.h"
#include "models/dashboard/html_parts.h"
#include "models/dashboard/svg.h"
#include "models/runs/model/text_cursor.h"
#include "models/runs/review/text_findings.h"

#include <algorithm>

namespace ks {
namespace {

constexpr std::size_t kLongestText = 200'000;

std::string shortened(const std::string& text) {
    if (text.size() <= kLongestText) {
        return text;
    }
    return std::string(utf8Prefix(text, kLongestText)) + '\n' +
           ks::Text::tr("[… %1 more bytes in the log]")
               .arg(formatCount(static_cast<double>(text.size() - kLongestText)))
               .toStdString();
}

/// The bytes of a pane from `begin` to `end`, in runs of one style.
QString styledHtml(const Pane& pane, const std::vector<bool>& marked, std::size_t begin, std::size_t end) {
    constexpr std::array kClasses{"", "c", "k", "t", "n", "s", "f", "d", "u", "muted"};
    QString html;
    while (begin < end) {
        std::size_t next = begin + 1;
        while (next < end && pane.styles[next] == pane.styles[begin] && marked[next] == marked[begin]) {
            ++next;
        }
        std::string bytes = pane.text.substr(begin, next - begin);
        std::ranges::replace(bytes, kCarriageReturnStandIn, '\r');
        QString run = escapeXml(toQString(bytes));
        if (const Style style = pane.styles[begin]; style != Style::Plain) {
            run = element("i", run, kClasses.at(static_cast<std::size_t>(style)));
        }
        html += marked[begin] ? element("mark", run) : run;
        begin = next;
    }
    return html;
}

QString listingHtml(const CodeComparisonPointer& code) {
    constexpr std::array<const char*, 5> kRowClasses{nullptr, "del", "add", nullptr, "fold"};
    const Pane pane = layOut(code, {.unified = true, .longestLine = kLongestText}).front();
    std::vector<bool> marked(pane.text.size());
    for (const Range mark : pane.marks) {
        std::fill(marked.begin() + mark.begin, marked.begin() + mark.end, true);
    }
    QString html;
    std::size_t begin = 0;
    for (const PaneRow& row : pane.rows) {
        const std::size_t end = std::min(pane.text.find('\n', begin), pane.text.size());
        html += element("div", styledHtml(pane, marked, begin, end),
                        kRowClasses.at(static_cast<std::size_t>(row.kind)));
        begin = std::min(end + 1, pane.text.size());
    }
    return element("div", html, code->hasLeft() ? "code diff" : "code lines");
}

QString diffHtml(const QString& title, const std::string& left, const std::string& right,
                 const std::stop_token& stop) {
    const CodeComparisonPointer code = CodeComparison::of(shortened(left), shortened(right), stop);
    if (code->diff.isIdentical()) {
        return textElement("p", Text::tr("%1: no change.").arg(title), "muted");
    }
    return disclosure(escapeXml(title) +
                          textElement("span", u'+' + formatCount(code->diff.changedLines[kRight]), "good") +
                          textElement("span", u'−' + formatCount(code->diff.changedLines[kLeft]), "bad"),
                      listingHtml(code), "part", true);
}

QString proseHtml(const QString& title, const std::string& text, bool isOpen = false) {
    return text.empty() ? QString()
                        : disclosure(escapeXml(title),
                                     textElement("pre", toQString(shortened(text)).replace("\r\n", "\n")),
                                     "part", isOpen);
}

QString factsOf(const AnnotatedRun& run, const Episode& episode, int index) {
    const Turn& turn = episode.turn(index);
    QStringList facts{Text::tr("Turn %1").arg(index + 1), turn.title(), formatSpeedup(turn.speedup()),
                      formatMilliseconds(turn.kernelMs)};
    if (isKnown(turn.referenceMs)) {
        facts << Text::tr("PyTorch %1").arg(formatMilliseconds(turn.referenceMs));
    }
    facts += flagTitles(flagsOf(run, episode, index));
    facts.removeAll(QString());
    return facts.join(" · ");
}

QString textHtml(const TurnText& text, const std::string& before, int parent, const std::stop_token& stop) {
    const std::string code = text.code();
    QString html = proseHtml(Text::tr("Feedback"), text.of(TextPart::Feedback), true);
    const bool hasDiff = !before.empty() && !code.empty();
    if (hasDiff) {
        html += diffHtml(parent == kNone ? Text::tr("Diff against the reference")
                                         : Text::tr("Diff against turn %1").arg(parent + 1),
                         before, code, stop);
    }
    if (!code.empty()) {
        html += disclosure(escapeXml(Text::tr("Code")),
                           listingHtml(CodeComparison::alone(shortened(code), Language::Python)), "part",
                           !hasDiff);
    }
    if (!text.damage.isEmpty()) {
        // Its own words have a path, and a report is for others.
        html += textElement("p", Text::tr("A file of this turn cannot be read."), "muted");
    } else if (code.empty() || !text.codeNote.isEmpty()) {
        html +=
            textElement("p", orElse(text.codeNote, Text::tr("The log has no code for this turn.")), "muted");
    }
    return html + proseHtml(Text::tr("Reply"), text.of(TextPart::Reply)) +
           proseHtml(Text::tr("Reasoning"), text.of(TextPart::Reasoning)) +
           proseHtml(Text::tr("Failed tries"), text.of(TextPart::FailedTries));
}

QString turnsHtml(const AnnotatedRun& run, const Episode& episode, qsizetype room,
                  const std::stop_token& stop) {
    if (episode.turns.empty()) {
        return episode.record.source
                   ? proseHtml(Text::tr("Feedback"),
                               run.info.text->read(episode, kNone).of(TextPart::Feedback), true)
                   : textElement("p", Text::tr("The run has no result for it."), "muted");
    }
    QString html;
    // All at once, since each turn by itself would read the whole episode again.
    EpisodeTexts texts = TextCursor(run.info).read(episode, {});
    for (int index = 0; index < episode.turnCount(); ++index) {
        throwIfCancelled(stop);
        if (html.size() > room) {
            return html + textElement("p",
                                      Text::tr("The size limit leaves out its last %Ln turn(s).", nullptr,
                                               episode.turnCount() - index),
                                      "note");
        }
        const TurnText text = texts.at(index);
        const Turn& turn = episode.turn(index);
        const std::string before = turn.parent == kNone ? text.reference : texts.at(turn.parent).code();
        html += element("section",
                        element("h4", svgElement(turn.glyph()) + escapeXml(factsOf(run, episode, index))) +
                            textHtml(text, before, turn.parent, stop),
                        "turn");
    }
    return html;
}

QString orItsError(const std::function<QString()>& html) {
    try {
        return html();
    } catch (const Error& error) {
        return textElement("p", error.message(), "bad");
    }
}

} // namespace

QString episodeHtml(const AnnotatedRun& run, const Episode& episode, const QString& name, qsizetype room,
                    const std::stop_token& stop) {
    constexpr int kMostGlyphs = 16;
    QString glyphs;
    for (int index = 0; index < std::min(episode.turnCount(), kMostGlyphs); ++index) {
        glyphs += svgElement(episode.turn(index).glyph());
    }
    QStringList facts{Text::tr("sample %1").arg(episode.sample)};
    if (episode.step != kNone) {
        facts << Text::tr("step %1").arg(episode.step);
    }
    facts += flagTitles(flagsOf(run, episode));
    const QString result =
        orElse(formatSpeedup(episode.bestSpeedup), formatMilliseconds(episode.fastestKernelMs()));
    return disclosure(textElement("b", excerpt(name, 200)) +
                          textElement("span", facts.join(" · "), "muted wide") +
                          element("span", glyphs, "glyphs") +
                          textElement("span", orElse(result, episode.title()), "result"),
                      orItsError([&] { return turnsHtml(run, episode, room, stop); }), "card episode");
}

QString bestKernelsHtml(const RunComparison& comparison, const PairedTask& task,
                        const std::stop_token& stop) {
    return orItsError([&] {
        BothSides<std::string> codes;
        for (const std::size_t side : kSides) {
            const Episode* best = task.sides[side].best;
            if (best != nullptr && !best->turns.empty()) {
                codes[side] = comparison.whole[side].run->info.text->read(*best, best->bestTurn).code();
            }
        }
        return codes[kLeft].empty() || codes[kRight].empty()
                   ? QString()
                   : diffHtml(Text::tr("From A's best kernel to B's"), codes[kLeft], codes[kRight], stop);
    });
}

} // namespace ks
