#include "models/core/compact_rows.h"
#include "tests/support/test_class.h"

#include <random>

using namespace ks;

namespace {

/// Whether each comes back bit for bit, between columns that put it across the borders of words.
template <typename Value>
bool surviveInRows(const std::vector<Value>& values) {
    const CompactRows rows(values.size(), [&](std::size_t row, auto put) {
        put(row % 5);
        put(values[row]);
        put(row % 2 == 0);
    });
    for (std::size_t row = 0; row < values.size(); ++row) {
        std::size_t before = 0;
        Value value{};
        bool after = false;
        CompactRows::Reader take(rows, row);
        take(before);
        take(value);
        take(after);
        using Bytes = std::array<char, sizeof(Value)>;
        if (before != row % 5 || std::bit_cast<Bytes>(value) != std::bit_cast<Bytes>(values[row]) ||
            after != (row % 2 == 0)) {
            return false;
        }
    }
    return true;
}

} // namespace

class CompactRowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theEndsOfEachTypeSurvive() {
        using Limits = std::numeric_limits<std::int64_t>;
        QVERIFY(surviveInRows<std::int64_t>({0, Limits::max(), Limits::min(), -1}));
        QVERIFY(surviveInRows<std::int64_t>({Limits::min(), 0}));
        QVERIFY(surviveInRows<double>({0.0, -0.0, NAN, -HUGE_VAL, HUGE_VAL, 5e-324, 0.1}));
        QVERIFY(surviveInRows<float>({NAN, -1.5F, 0}));
        QVERIFY(surviveInRows<std::uint32_t>({0, 0x7FFF'FFFF, 0x8000'0000, 0xFFFF'FFFF}));
        QVERIFY(surviveInRows<std::uint8_t>({255, 0, 127, 128}));
        QVERIFY(surviveInRows<int>({-7}));
    }

    void columnsOfEveryWidthAndShiftSurvive() {
        std::mt19937_64 random(1); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
        for (int width = 1; width <= 64; ++width) {
            for (int shift = 0; width + shift <= 64; ++shift) {
                std::vector<std::uint64_t> values(70, random());
                for (std::uint64_t& value : values) {
                    value += random() >> (64 - width) << shift;
                }
                QVERIFY2(surviveInRows(values), qPrintable(QString("%1, %2").arg(width).arg(shift)));
            }
        }
    }
};

KS_TEST(CompactRowsTest)

#include "compact_rows_test.moc"
