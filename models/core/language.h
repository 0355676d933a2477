#pragma once

#include <cstdint>
#include <future>

class QLocale;

namespace ks {

/// That of the window. Subcommands and files are always in English.
enum class UiLanguage : std::uint8_t { English, SimplifiedChinese };

/// The first of the locale's preferred languages that there is a catalogue for, or else English.
UiLanguage languageFor(const QLocale& locale);

/// Call it once, after the application exists and before any worker does. Even English needs it, for its
/// plural forms.
void installLanguage(UiLanguage language = UiLanguage::English);

/// Whether tr() gives English on this thread.
bool speaksEnglish();

/// While it lives, tr() gives English on this thread.
class InEnglish {
public:
    explicit InEnglish(bool applies = true);
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
    ~InEnglish();

private:
    bool appliedBefore_;
};

/// Starts `work` on a new thread that speaks the language of this one.
template <typename Work>
auto inParallel(Work work) {
    return std::async(std::launch::async, [work = std::move(work), isEnglish = speaksEnglish()] {
        const InEnglish language(isEnglish);
        return work();
    });
}

} // namespace ks
