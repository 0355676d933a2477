#include "models/base/phrase.h"

#include "models/base/language.h"

#include <QCoreApplication>

namespace ks {

Phrase Phrase::tr(const char* source, const char* disambiguation, int count) {
    const auto translated = [&] {
        return QCoreApplication::translate("ks::Phrase", source, disambiguation, count);
    };
    const QString shown = translated();
    if (speaksEnglish()) {
        return verbatim(shown);
    }
    const InEnglish english;
    return {shown, translated()};
}

Phrase Phrase::then(const Phrase& sentence) const {
    if (isEmpty() || sentence.isEmpty()) {
        return isEmpty() ? sentence : *this;
    }
    return {shown_ + u' ' + sentence.shown_, english_ + u' ' + sentence.english_};
}

QString Phrase::text() const {
    return speaksEnglish() ? english_ : shown_;
}

} // namespace ks
