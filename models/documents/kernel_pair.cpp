#include "models/documents/kernel_pair.h"

#include "models/core/format.h"
#include "models/core/translate.h"

namespace ks {
namespace {

TurnText textOf(const TurnChoice& choice) {
    if (choice.episode == nullptr) {
        return {.codeNote = Text::tr("This run did not evaluate the task.")};
    }
    if (choice.turn == kNone && !choice.episode->record.source) {
        return {.codeNote = Text::tr("This run has no result for the task.")};
    }
    return choice.run->info.text->read(*choice.episode, choice.turn);
}

QString titleOf(const TurnChoice& choice, std::size_t side) {
    QStringList parts{kSideLetters[side]};
    if (choice.episode != nullptr && choice.turn != kNone) {
        const Turn& turn = choice.episode->turn(choice.turn);
        parts << Text::tr("sample %1").arg(choice.episode->sample) << Text::tr("turn %1").arg(choice.turn + 1)
              << turn.title() << formatSpeedup(turn.speedup()) << formatMilliseconds(turn.kernelMs)
              << flagTitles(turn.flags);
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

KernelPair pairKernels(const BothSides<TurnChoice>& choices, const std::stop_token& stop) {
    KernelPair pair;
    BothSides<std::string> codes;
    QStringList notes;
    for (const std::size_t side : kSides) {
        const TurnText text = textOf(choices[side]);
        pair.titles[side] = titleOf(choices[side], side);
        pair.feedback[side] =
            CodeComparison::alone(text.lacks(TextPart::Feedback) ? Text::tr("No feedback.").toStdString()
                                                                 : text.of(TextPart::Feedback),
                                  Language::Plain);
        if (text.lacks(TextPart::Code) || !text.codeNote.isEmpty()) {
            notes << Text::tr("%1: %2").arg(
                kSideLetters[side], orElse(text.codeNote, Text::tr("The log has no code for this turn.")));
        }
        codes[side] = text.code();
    }
    if (!codes[kLeft].empty() && !codes[kRight].empty()) {
        pair.code = CodeComparison::of(std::move(codes[kLeft]), std::move(codes[kRight]), stop);
        if (pair.code->diff.isIdentical()) {
            notes << Text::tr("Both sides are the same.");
        }
    } else if (!codes[kLeft].empty() || !codes[kRight].empty()) {
        pair.code = CodeComparison::alone(codes[kLeft] + codes[kRight], Language::Python);
        pair.aloneSide = codes[kLeft].empty() ? kRight : kLeft;
    }
    pair.note = notes.join(u'\n');
    return pair;
}

} // namespace ks
