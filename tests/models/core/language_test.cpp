#include "models/benchmarks/model/log.h"
#include "models/core/translate.h"
#include "models/logs/open_log.h"
#include "tests/support/test_class.h"

#include <QRegularExpression>

using namespace ks;
using namespace ks::test;

namespace {

bool isChinese(const QString& text) {
    return text.contains(QRegularExpression(R"(\p{Han})"));
}

/// What each reader says of the fuzzer's files, whole and damaged in two ways.
BilingualTexts complaintsAbout(const Folder& folder) {
    BilingualTexts complaints;
    for (const QFileInfo& file : QDir(TEST_DATA "/../fuzz/cases/readers").entryInfoList(QDir::Files)) {
        QFile source(file.filePath());
        const QByteArray whole = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
        for (const QByteArray& content :
             {whole, whole.left(whole.size() * 9 / 10), QByteArray(whole).replace(".5", ".x") + "\n{]\n"}) {
            const QString path = folder.write("log", content);
            try {
                const std::vector<Warning> warnings = OpenedLog(path, {}, {}).isBenchmark()
                                                          ? loadBenchmark(path)->warnings
                                                          : loadRun(path)->warnings;
                for (const Warning& warning : warnings) {
                    complaints << warning.message;
                }
            } catch (const Error& error) {
                complaints << error.bilingual();
            }
        }
    }
    return complaints;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    Folder folder_;
    BilingualTexts inEnglish_;

private Q_SLOTS:
    void initTestCase() {
        inEnglish_ = complaintsAbout(folder_);
        installLanguage(UiLanguage::SimplifiedChinese);
    }

    void theLocaleChooses() {
        for (const char* name : {"zh_CN", "zh_SG", "zh_Hans_HK"}) {
            QCOMPARE(languageFor(QLocale(name)), UiLanguage::SimplifiedChinese);
        }
        for (const char* name : {"C", "en_GB", "de_DE", "zh_TW"}) {
            QCOMPARE(languageFor(QLocale(name)), UiLanguage::English);
        }
    }

    void englishHoldsForOneThreadAndThoseItStarts() {
        const auto words = [] { return Text::tr("%Ln episode(s)", nullptr, 1'200); };
        QVERIFY(isChinese(words()));
        {
            const InEnglish english;
            QCOMPARE(words(), "1,200 episodes");
            QCOMPARE(inParallel(words).get(), "1,200 episodes");
            QVERIFY(isChinese(std::async(std::launch::async, words).get()));
        }
        QVERIFY(isChinese(inParallel(words).get()));
    }

    void whatReadersSayKeepsItsEnglish() {
        const BilingualTexts said = complaintsAbout(folder_);
        QVERIFY(said.size() > 30);
        QCOMPARE(said.size(), inEnglish_.size());
        for (qsizetype index = 0; index < said.size(); ++index) {
            QCOMPARE(said[index].english(), inEnglish_[index].english());
            QVERIFY2(isChinese(said[index]), qPrintable(said[index].text()));
        }
    }
};

KS_TEST(LanguageTest)

#include "language_test.moc"
