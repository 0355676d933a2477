#include "models/core/format.h"
#include "models/core/strings.h"
#include "tests/support/test_class.h"

using namespace ks;

class FormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void speedupsNeverRoundOntoOne() {
        QCOMPARE(formatSpeedup(1), "1.00×");
        QCOMPARE(formatSpeedup(1.0004), "1.0004×");
        QCOMPARE(formatSpeedup(0.997), "0.997×");
        QCOMPARE(formatSpeedup(2.136), "2.14×");
        QCOMPARE(formatSpeedup(0.00312), "0.00312×");
        QCOMPARE(formatSpeedup(4520.4), "4,520×");
    }

    void sharesNeverRoundOntoTheEnds() {
        QCOMPARE(formatShare(0), "0%");
        QCOMPARE(formatShare(0.0001), "<0.1%");
        QCOMPARE(formatShare(0.004), "0.4%");
        QCOMPARE(formatShare(0.996), "99.6%");
        QCOMPARE(formatShare(0.9999), ">99.9%");
        QCOMPARE(formatShare(1), "100%");
    }

    void missingNumbersAreNeverZero() {
        for (const auto format :
             {formatCount, formatNumber, formatSpeedup, formatShare, formatSeconds, formatMilliseconds}) {
            QCOMPARE(format(kMissing), "");
        }
    }

    void numbersParseWholeOrNotAtAll() {
        QCOMPARE(parseNumber(" +1.5e1 "), 15.0);
        for (const char* text : {"", "1,5", "1.5ms", "inf", "NaN", "1e999"}) {
            QVERIFY2(!isKnown(parseNumber(text)), text);
        }
        QCOMPARE(toIndex(3.0), 3);
        QCOMPARE(toIndex(3.5), kNone);
        QCOMPARE(toIndex(1e30), kNone);
    }

    void namesSortByTheirNumbers() {
        QVERIFY(compareNaturally(u"level1/2_b", u"level1/10_a") < 0);
        QVERIFY(compareNaturally(u"B", u"a") > 0);
        QVERIFY(compareNaturally(u"a", u"a1") < 0);
    }

    void taskIdsParse() {
        const auto parts = [](const char* text) {
            const TaskId id = TaskId::parse(text);
            return QStringLiteral("%1 %2 %3").arg(id.level).arg(id.problem).arg(id.name);
        };
        QCOMPARE(parts("level1/19_ReLU"), "1 19 19_ReLU");
        QCOMPARE(parts("bench/Level_2/7_Gemm.py"), "2 7 7_Gemm");
        QCOMPARE(parts("level_3_problem_41"), "3 41 ");
        QCOMPARE(parts("12"), "-1 12 ");
        QCOMPARE(parts("3d_conv"), "-1 -1 3d_conv");
        QCOMPARE(parts("suite/1_add"), "-1 -1 suite/1_add");
    }
};

KS_TEST(FormatTest)

#include "format_test.moc"
