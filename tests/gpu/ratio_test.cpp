#include "gpu/cuda/ratio.h"
#include "tests/support/test_class.h"

using namespace ks;

class RatioTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isTheRatioOfMediansWhateverTheOutliers() {
        QCOMPARE(ratioOfMedians(std::vector{6.0, 900.0, 5.0}, std::vector{2.0, 3.0, 0.1}).value, 3.0);
        QCOMPARE(ratioOfMedians(std::vector{2.0, 4.0, 8.0, 90.0}, std::vector{1.0, 1.0, 2.0, 2.0}).value,
                 4.0);
    }

    void driftThatBothSidesShareCancels() {
        std::vector<double> slow(40);
        std::vector<double> fast(40);
        for (std::size_t index = 0; index < slow.size(); ++index) {
            fast[index] = 1 + static_cast<double>(index) / 10;
            slow[index] = 2 * fast[index];
        }
        const CoreInterval paired = ratioOfMedians(slow, fast);
        QCOMPARE(paired.low, 2.0);
        QCOMPARE(paired.high, 2.0);

        std::ranges::reverse(fast);
        const CoreInterval unrelated = ratioOfMedians(slow, fast);
        QVERIFY(unrelated.low < 1.7 && unrelated.high > 2.4);
    }

    void refusesWhatIsNotPairs() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ratioOfMedians({}, {}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, ratioOfMedians(std::vector{1.0}, {}));
    }
};

KS_TEST(RatioTest)

#include "ratio_test.moc"
