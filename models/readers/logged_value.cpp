#include "models/readers/logged_value.h"

#include "models/base/numbers.h"
#include "models/base/strings.h"
#include "models/base/translate.h"

namespace ks {

double loggedNumber(std::string_view key, JsonSpan value, QStringList& notes) {
    if (!value.isSet()) {
        return kMissing;
    }
    const double number = value.number();
    if (!isKnown(number)) {
        static const QStringList notMeasured{"",     "nan",  "infinity", "-infinity", "inf",  "-inf",
                                             "none", "null", "n/a",      "na",        "#n/a", "-"};
        if (const QString text = value.qtext(); !notMeasured.contains(text.trimmed(), Qt::CaseInsensitive)) {
            notes << Text::tr("\"%1\" is not a number, so it counts as not measured: %2")
                         .arg(toQString(key), excerpt(text));
        }
    }
    return number;
}

Stage stageSpelt(std::string_view name) {
    const auto plain = [](char c) { return c == ' ' || c == '-' ? '_' : toLower(c); };
    const auto* found = std::ranges::find_if(kStages, [&](Stage each) {
        return std::ranges::equal(name, std::string_view(stageKey(each)), {}, plain);
    });
    return found == kStages.end() ? Stage::Unknown : *found;
}

Stage reconciledStage(std::string_view name, Stage named, std::optional<bool> correct, QStringList& notes) {
    if (named == Stage::Unknown) {
        notes << Text::tr("The stage \"%1\" is unknown; such turns are counted apart.")
                     .arg(excerpt(toQString(name)));
    } else if (correct && *correct != (named == Stage::Correct)) {
        notes << Text::tr("The stage \"%1\" and \"correct\" disagree, so the turn does not count as correct.")
                     .arg(excerpt(toQString(name)));
        return std::min(named, Stage::WrongOutput);
    }
    return named;
}

} // namespace ks
