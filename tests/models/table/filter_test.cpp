#include "models/runs/tables/run_table.h"
#include "models/table/filter.h"
#include "models/table/filter_completion.h"
#include "models/table/filter_terms.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

class FilterTest : public QObject {
    Q_OBJECT

    TablePointer table_;

    QString rowsOf(const QString& query) const {
        QString rows;
        for (const Row row : Filter(*table_, query).apply()) {
            rows += QString::number(row);
        }
        return rows;
    }

private Q_SLOTS:
    void initTestCase() {
        table_ = makeRunTable(Folder().load(
            episode("level1/1_ReLU", {"compile", "2", "0.5"}, "'mode': 'train', 'step': 8") +
            episode("level1/1_ReLU", {"1"}, "'mode': 'pretrain', 'step': 2") +
            episode("level2/1_Soft max", {"runtime", "compile"}, "'history': [{}, {'suspicious': true}]") +
            episode("=1+1", {"infrastructure"}) + episode("a:b,\\\"c", {"format"})));
    }

    void selects_data() {
        QTest::addColumn<QString>("rows");
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {" ", "01234"},
            {"relu", "01"},
            {"-relu", "234"},
            {"\"t max\"", "2"},
            {"=1+1", "3"},
            {"\"a:b\"", "4"},
            {"stage:correct", "01"},
            {"STAGE:Compile_Error", ""},
            {"stage:rejected,runtime_error", "24"},
            {"stage：rejected，runtime_error", "24"},
            {"speedup＞=1", "01"},
            {"stage<correct", "24"},
            {"stage>=rejected", "0124"},
            {"stage:harness_error", "3"},
            {"stage!=correct", "234"},
            {"speedup>1", "0"},
            {"speedup>=1x", "01"},
            {"speedup<1", ""},
            {"-speedup>1", "1234"},
            {"speedup:none", "234"},
            {"last_speedup<1", "0"},
            {"level:1 sample:1", "1"},
            {"level:none", "34"},
            {"turns>=2", "02"},
            {"flag:suspicious", "2"},
            {"mode:train", "0"},
            {"step>=8", "0"},
            {"first_correct<=1", "1"},
            {"turn:2:compile_error", "2"},
            {"turn:1-9:compile_error", "02"},
            {"task:level1/1_relu", "01"},
            {"task:relu", ""}};
        for (const auto& [query, rows] : cases) {
            QTest::newRow(query) << rows;
        }
    }

    void selects() { QTEST(rowsOf(QTest::currentDataTag()), "rows"); }

    void explainsAMistake_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("colour:red") << "Known keys: task, stage, speedup";
        QTest::newRow("stage:done") << "Known values: correct, wrong_output";
        QTest::newRow("flag:odd") << "suspicious";
        QTest::newRow("speedup>fast") << "takes a number";
        QTest::newRow("speedup>1,5") << "with a point";
        QTest::newRow("level:") << "needs a value";
        QTest::newRow("mode>a") << "has no order";
        QTest::newRow("stage>harness_error") << "outside the order";
        QTest::newRow("turn:3") << "use \"turns\"";
        QTest::newRow("\"open") << "not closed";
        QTest::newRow("a - b") << "needs a term";
    }

    void explainsAMistake() {
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorOf([&] { rowsOf(QTest::currentDataTag()); }), message);
    }

    void anyNameCanBeQuoted() {
        for (const Row row : {2U, 3U, 4U}) {
            QCOMPARE(rowsOf("task:" + quoteFilterValue(table_->columns[0].text(row))), QString::number(row));
        }
    }

    void narrowingRepeatsNoTerm() {
        QCOMPARE(narrowFilter("\"a b\"  level:1", "level:1 speedup>1"), "\"a b\" level:1 speedup>1");
    }

    void completesTheTermAtTheCursor() {
        const auto complete = [&](QString query) {
            const qsizetype cursor = query.indexOf(u'|');
            const Completions found = completeFilter(*table_, query.remove(u'|'), cursor);
            return found.candidates.isEmpty()
                       ? QString()
                       : query.replace(found.start, found.end - found.start, found.candidates.first());
        };
        QCOMPARE(complete("-sta| relu"), "-stage: relu");
        QCOMPARE(complete("spe|"), "speedup>");
        QCOMPARE(complete("stage:correct,ti|"), "stage:correct,timeout");
        QCOMPARE(complete("mode:pre|"), "mode:pretrain");
        QCOMPARE(complete("soft|"), "\"level2/1_Soft max\"");
        QCOMPARE(complete("stage:correct|"), "");
        QCOMPARE(complete("colour:|"), "");
    }
};

KS_TEST(FilterTest)

#include "filter_test.moc"
