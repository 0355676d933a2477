#include "models/core/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace ks {
namespace {

UiLanguage installed = UiLanguage::English;
thread_local bool wantsEnglish = false;

/// Steps aside for a thread that wants English.
class ForeignTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        // The system's reason for a failure can become part of a warning, and so of a report.
        const bool staysEnglish = wantsEnglish || qstrcmp(context, "QIODevice") == 0;
        return staysEnglish ? QString() : QTranslator::translate(context, source, disambiguation, count);
    }
};

template <typename Translator>
void install(const QString& catalogue) {
    auto* translator = new Translator(QCoreApplication::instance());
    if (translator->load(catalogue)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

UiLanguage languageFor(const QLocale& locale) {
    for (const QString& name : locale.uiLanguages()) {
        const QLocale preferred(name);
        if (preferred.language() == QLocale::English) {
            break;
        }
        if (preferred.language() == QLocale::Chinese && preferred.script() == QLocale::SimplifiedHanScript) {
            return UiLanguage::SimplifiedChinese;
        }
    }
    return UiLanguage::English;
}

void installLanguage(UiLanguage language) {
    installed = language;
    // Both languages write numbers this way, and so do filters and files.
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    for (const int category : {LC_NUMERIC, LC_MESSAGES}) {
        std::setlocale(category, "C");
    }
    install<QTranslator>(":/translations/kernelscope_en.qm");
    if (language == UiLanguage::SimplifiedChinese) {
        install<ForeignTranslator>(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm");
        install<ForeignTranslator>(":/translations/kernelscope_zh_CN.qm");
    }
}

bool speaksEnglish() {
    return wantsEnglish || installed == UiLanguage::English;
}

InEnglish::InEnglish(bool applies) : appliedBefore_(wantsEnglish) {
    wantsEnglish = wantsEnglish || applies;
}

InEnglish::~InEnglish() {
    wantsEnglish = appliedBefore_;
}

} // namespace ks
