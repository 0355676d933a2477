#include "models/runs/tables/run_table.h"
#include "models/table/filter.h"
#include "models/table/tree_model.h"
#include "tests/support/test_class.h"

#include <QAbstractItemModelTester>

#include <random>

using namespace ks;
using namespace ks::test;

class TreeModelTest : public QObject {
    Q_OBJECT

    TablePointer table_;
    TreeModel model_;
    QAbstractItemModelTester tester_{&model_, QAbstractItemModelTester::FailureReportingMode::QtTest};

    void show(const QString& query, const QString& column = {}, bool descending = false) {
        model_.setTree(std::make_shared<const RowTree>(table_, Filter(*table_, query).apply(),
                                                       SortKey{table_->columnIndex(column), descending}));
    }

    QString names(const QModelIndex& parent = {}) const {
        QStringList parts;
        for (int row = 0; row < model_.rowCount(parent); ++row) {
            const QModelIndex index = model_.index(row, 0, parent);
            parts << index.data().toString() +
                         (model_.hasChildren(index) ? u'(' + names(index) + u')' : QString());
        }
        return parts.join(", ");
    }

private Q_SLOTS:
    void initTestCase() {
        table_ = makeRunTable(
            Folder().load(episode("level2/1_only", {"9"}) + episode("level1/10_c", {"compile"}) +
                          episode("level1/2_a", {"0.5"}) + episode("level1/2_a", {"runtime", "3"}) +
                          episode("level1/3_b", {"2"}) + episode("level1/4_d", {"infrastructure"}) +
                          episode("level1/5_e", {"0"})));
    }

    void ordersByStageThenSpeedupWithoutLonelyLevels() {
        show("");
        QCOMPARE(names(),
                 "Level 1(2_a(Sample 1(Turn 1, Turn 2), Sample 0), 3_b, 5_e, 10_c, 4_d), level2/1_only");
        show("2_a");
        QCOMPARE(names(), "level1/2_a · sample 1(Turn 1, Turn 2), level1/2_a · sample 0");
        show("nothing");
        QCOMPARE(names(), "");
    }

    void missingValuesComeLastBothWays() {
        const auto sorted = [&](const char* column, bool descending) {
            show("level:1 turns:1", column, descending);
            return names().remove("level1/").remove(" · sample 0");
        };
        QCOMPARE(sorted("speedup", true), "3_b, 2_a, 5_e, 10_c, 4_d");
        QCOMPARE(sorted("speedup", false), "2_a, 3_b, 5_e, 10_c, 4_d");
        QCOMPARE(sorted("stage", false), "10_c, 3_b, 2_a, 5_e, 4_d");
        QCOMPARE(sorted("task", false), "2_a, 3_b, 4_d, 5_e, 10_c");
    }

    void aTaskSortsByTheValueThatItShows() {
        show("level:1 speedup>0", "speedup", false);
        QCOMPARE(names(), "level1/3_b, level1/2_a(Sample 0, Sample 1(Turn 1, Turn 2))");
        QCOMPARE(model_.index(1, 2).data().toString(), "3.00×");
    }

    void cellsSayWhatIsMissing() {
        show("");
        QCOMPARE(model_.indexOf(6).siblingAtColumn(2).data().toString(), "not timed");
        QCOMPARE(model_.cellAt(model_.indexOf(3).siblingAtColumn(1)).stages,
                 (std::vector{Stage::RuntimeError, Stage::Correct}));
    }

    void stepsThroughRowsOverGroupBorders() {
        show("");
        for (const int direction : {1, -1}) {
            Rows visited;
            for (QModelIndex index = model_.neighbourRow({}, direction); index.isValid();
                 index = model_.neighbourRow(index, direction)) {
                visited.insert(direction > 0 ? visited.end() : visited.begin(), model_.placeOf(index).row);
            }
            QCOMPARE(visited, (Rows{3, 2, 4, 6, 1, 5, 0}));
        }
    }

    void aPersistentIndexFollowsItsTurn() {
        const QStringList queries{"", "2_a", "turns:2", "level:1", "stage:correct", "-sample:0"};
        const QStringList columns{"", "task", "speedup", "stage", "flag"};
        show("");
        const QPersistentModelIndex turn = model_.indexOf(3, 1);
        std::mt19937 random(5); // NOLINT(bugprone-random-generator-seed): it must repeat
        std::uniform_int_distribution<qsizetype> any(0, 1'000);
        for (int round = 0; round < 100; ++round) {
            show(queries[any(random) % queries.size()], columns[any(random) % columns.size()],
                 round % 2 == 0);
            QCOMPARE(QModelIndex(turn), model_.indexOf(3, 1));
        }
        show("3_b");
        QVERIFY(!turn.isValid());
    }
};

KS_TEST(TreeModelTest)

#include "tree_model_test.moc"
