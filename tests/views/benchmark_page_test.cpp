#include "tests/support/benchmarks.h"
#include "tests/support/test_class.h"
#include "tests/support/window/window_driver.h"
#include "views/benchmark/benchmark_page.h"
#include "views/charts/chart_widget.h"
#include "views/common/notice.h"
#include "views/common/tile_view.h"

#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabWidget>

using namespace ks;
using namespace ks::test;

namespace {

/// The cell of `row` under the column with that title.
QModelIndex cellOf(const QModelIndex& row, const QString& title) {
    for (int column = 0; column < row.model()->columnCount(); ++column) {
        if (row.model()->headerData(column, Qt::Horizontal).toString() == title) {
            return row.siblingAtColumn(column);
        }
    }
    return {};
}

QString textOf(const QModelIndex& row, const QString& title) {
    return cellOf(row, title).data().toString();
}

QStringList namesUnder(const QTreeView* tree, const QModelIndex& parent = {}) {
    QStringList names;
    for (int row = 0; row < tree->model()->rowCount(parent); ++row) {
        names << tree->model()->index(row, 0, parent).data().toString();
    }
    return names;
}

PlotSpec plotOf(WindowDriver& user, const char* name) {
    return std::get<PlotSpec>(user.find<ChartWidget>(name)->chart().spec);
}

} // namespace

class BenchmarkPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLigerFileHasATreeAndCurves() {
        const Folder folder;
        std::vector<LigerRow> rows{{.kernel = "jsd"}, {.mode = "forward"}, {.config = "{'M': 9}"}};
        for (const char* x : {"1", "2"}) {
            rows.push_back({.x = x, .value = 2, .spread = 0.25});
            rows.push_back({.provider = "torch", .x = x, .value = 6});
        }
        WindowDriver user;
        const QString path = folder.write("log.csv", ligerFile(rows));
        user.open(path);
        user.open(path);
        QCOMPARE(user.window().findChildren<BenchmarkPage*>().size(), 1);
        QCOMPARE(user.find<QLabel>("statusCounts")->text(), "7 measurements");
        const QModelIndex kernel = user.tree()->model()->index(1, 0);
        const QModelIndex mode = user.tree()->model()->index(1, 0, kernel);
        QCOMPARE(kernel.data(), "rms_norm");
        QCOMPARE(namesUnder(user.tree(), mode), (QStringList{"M=9 · H100 · liger · H=1024", "M=8 · H100"}));

        user.clickRow(user.tree()->model()->index(1, 0, mode));
        const auto detail = [&](const char* name) {
            return std::get<PlotSpec>(
                user.find<QWidget>("detailDashboard")->findChild<ChartWidget*>(name)->chart().spec);
        };
        QCOMPARE(detail("curve0").series.size(), 2U);
        QCOMPARE(detail("curve0").series[0].band.at(0), std::pair(1.5, 2.5));
        QCOMPARE(detail("curve1").series.at(0).points.at(1), QPointF(2, 3));
        user.choose("over", "Over liger");
        QCOMPARE(detail("curve1").series.at(0).name, "torch");
    }

    void theControlsOfAHistoryChangeItsTable() {
        const Folder folder;
        WindowDriver user;
        user.open(writeHistory(folder));
        const auto norm = [&] {
            return user.tree()->model()->index(user.tree()->model()->rowCount() - 1, 0);
        };
        QCOMPARE(namesUnder(user.tree()), (QStringList{"fused_linear_jsd", "rms_norm"}));
        QCOMPARE(textOf(norm(), "Size"), "H=1024");
        QCOMPARE(textOf(norm(), "Golden"), "1.00");
        QCOMPARE(textOf(user.tree()->model()->index(1, 0, norm()), "c6-v2.0"), "−50.0%  1.00");
        QCOMPARE(textOf(user.find<QTreeView>("regressionsTable")->model()->index(0, 0), "Began at"), "c4");
        auto* regressions = user.find<QTreeView>("regressionsTable");
        QCOMPARE(textOf(regressions->model()->index(0, 0), "Between"), "0");
        Q_EMIT regressions->activated(regressions->model()->index(0, 0));
        user.settle();
        QVERIFY(user.find<ChartWidget>("trendChart")->isVisible());
        QCOMPARE(user.find<ChartWidget>("trendChart")->chart().title, "rms_norm · liger · full · H=1024");
        user.press(Qt::Key_1, Qt::ControlModifier);

        user.choose("mode", "forward");
        QCOMPARE(textOf(norm(), "c4"), "0.500");
        user.choose("metric", "memory");
        QCOMPARE(textOf(norm(), "c4"), "100");
        user.choose("metric", "speed");
        user.choose("mode", "full");
        user.choose("category", "distillation");
        QCOMPARE(namesUnder(user.tree()), QStringList{"fused_linear_jsd"});
        user.filter("provider:torch norm");
        QCOMPARE(user.find<QComboBox>("provider")->currentText(), "torch");
        QCOMPARE(textOf(norm(), "c4"), "4.00");
        user.choose("provider", "liger");
        QCOMPARE(user.find<QLineEdit>("filter")->text(), "norm");
        QCOMPARE(user.tree()->model()->rowCount(), 2);
        user.filter("category:pretraining,distillation");
        user.choose("reference", "c2");
        QCOMPARE(textOf(norm(), "Reference"), "1.50");
        user.choose("listed", "Releases");
        QVERIFY(!cellOf(norm(), "c4").isValid());
        user.find<QSpinBox>("last")->setValue(1);
        user.settle();
        QVERIFY(cellOf(norm(), "c6-v2.0").isValid() && !cellOf(norm(), "c1-v1.0").isValid());
    }

    void aRowHasATrendAndACellCanBecomeTheReference() {
        const Folder folder;
        WindowDriver user;
        user.open(writeHistory(folder));
        const auto norm = [&] { return user.tree()->model()->index(1, 0); };
        user.clickRow(cellOf(norm(), "c2"));
        const PlotSpec trend = plotOf(user, "trendChart");
        QCOMPARE(trend.series.size(), 2U);
        QCOMPARE(trend.series[1].name, "A100");
        QCOMPARE(trend.gaps, std::vector{4.0});
        QCOMPARE((QList{trend.markedX, trend.markedY}), (QList{3.0, 1.0}));
        user.tree()->setFixedWidth(600);
        user.settle();
        auto* frozen = user.find<QTreeView>("frozenColumns");
        // The newest snapshot is the last column, as in the chart, and is in sight.
        QVERIFY(user.tree()->viewport()->rect().contains(user.tree()->visualRect(cellOf(norm(), "c6-v2.0"))));
        user.tree()->horizontalScrollBar()->setValue(0);
        QVERIFY(!frozen->isVisible());
        user.tree()->expand(norm());
        user.tree()->horizontalScrollBar()->setValue(1);
        QVERIFY(frozen->isVisible() && frozen->isExpanded(norm()));

        user.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(user.find<QComboBox>("reference")->currentText(), "c2");
        QCOMPARE(plotOf(user, "trendChart").markedY, 1.5);
        // Fewer columns reset the model, but the selection stays.
        user.find<QSpinBox>("last")->setValue(2);
        user.settle();
        QCOMPARE(user.tree()->currentIndex().data(), "rms_norm");
    }

    void aGrowingEvaluationShowsItsProgress() {
        const Folder folder;
        WindowDriver user;
        QFile file(folder.write("results.csv", "benchmark,reward,walltime\n"));
        user.open(file.fileName());
        const auto value = [&](const char* tileView) { return user.find<TileView>(tileView)->tile().value; };
        user.find<QSpinBox>("total")->setValue(4);
        user.settle();
        QCOMPARE(value("completedTile"), "0 of 4");
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        file.write("a,1,10\nb,4,30\nc,2");
        QTRY_COMPARE_WITH_TIMEOUT(value("completedTile"), "2 of 4", 60'000);
        QCOMPARE((QStringList{value("timeLeftTile"), value("walltimeTile"), value("rewardTile")}),
                 (QStringList{"40.0 s", "20.0 s", "2.000"}));
        user.clickRow(user.tree()->model()->index(1, 0));
        file.write(",5\n");
        QTRY_COMPARE_WITH_TIMEOUT(value("completedTile"), "3 of 4", 60'000);
        QCOMPARE(user.tree()->currentIndex().data(), "b");
        QVERIFY(file.remove());
        QTRY_VERIFY_WITH_TIMEOUT(user.find<Notice>("loadNotice")->message().contains("does not exist"),
                                 60'000);
        QCOMPARE(value("completedTile"), "3 of 4");
    }

    void openResultsShareALeaderboard() {
        const Folder folder;
        WindowDriver user;
        user.open(folder.write("low/results.csv", "benchmark,reward\na,1\nb,9\n"));
        user.open(folder.write("high/results.csv", "benchmark,reward\na,2\nb,9\n"));
        user.press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(namesUnder(user.find<QTreeView>("standingsTable")), (QStringList{"high", "low"}));
    }

    void experimentsExpandToBenchmarksAndTrialsMarkCheckpoints() {
        const Folder folder;
        WindowDriver user;
        user.open(writeAutotuning(folder));
        const auto* table = user.find<QTreeView>("standingsTable");
        QCOMPARE(namesUnder(table, table->model()->index(0, 0)), (QStringList{"s-v1/a", "s-v1/b", "s-v1/c"}));
        QCOMPARE(textOf(table->model()->index(1, 0, table->model()->index(0, 0)), "Reward"), "4.000");
        user.find<QCheckBox>("perFolder")->click();
        user.settle();
        QCOMPARE(table->model()->rowCount(), 3);

        user.open(writeTraining(folder));
        QCOMPARE(textOf(user.find<QTreeView>("trialsTable")->model()->index(1, 0), "Complete"), "50%");
        QCOMPARE(plotOf(user, "validationChart").series.at(1).points,
                 (std::vector<QPointF>{{1, 1}, {2, 4}, {4, 2}}));
    }

    void twoLogsCompareAndTheWarningFollowsACopy() {
        const Folder folder;
        WindowDriver user;
        user.open(folder.write("b.csv", ligerFile({{.value = 2, .gpu = "A100"}})));
        user.open(folder.write("a.csv", ligerFile({{}})));
        user.press(Qt::Key_D, Qt::ControlModifier);
        user.find<QDialog>()->accept();
        user.settle();
        VERIFY_CONTAINS(user.find<Notice>("comparisonWarnings")->message(), "GPUs differ");
        user.find<QCheckBox>("acrossGpus")->click();
        user.settle();
        QCOMPARE(textOf(user.tree()->model()->index(0, 0), "Change"), "+100%");
        user.tree()->findChild<QAction*>("copyMarkdown")->trigger();
        user.settle();
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "compares hardware as well as code");
        user.press(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.window().currentPage()->title(), "b.csv ↔ a.csv");
        QCOMPARE(textOf(user.tree()->model()->index(0, 0), "Status"), "improved");
    }

    void aComparisonNamesWhatBLacks() {
        const Folder folder;
        WindowDriver user;
        user.window().opener().compare({folder.write("a.csv", ligerFile({{}, {.kernel = "dropped"}}))},
                                       {folder.write("b.csv", ligerFile({{}}))});
        user.settle();
        VERIFY_CONTAINS(user.find<Notice>("comparisonWarnings")->message(),
                        "B lacks what A measured: dropped");
        QCOMPARE(textOf(user.tree()->model()->index(0, 0), "Status"), "missing in B");
        QCOMPARE(user.find<TileView>("unmatchedTile")->tile().tone, Tile::Tone::Bad);
    }

    void optionsThatDoNotFitGiveWayToTheUsualOnes() {
        const Folder folder;
        WindowDriver user;
        user.window().opener().setUsualBenchmarkOptions({.reference = "elsewhere"});
        user.open(writeHistory(folder));
        VERIFY_CONTAINS(user.find<Notice>("loadNotice")->message(), "no snapshot \"elsewhere\"");
        QCOMPARE(user.find<QComboBox>("reference")->currentText(), "Golden commits");
        QVERIFY(!user.find<QWidget>("cancelLoad")->isVisible());
    }

    void aRunCannotBeComparedWithABenchmarkLog() {
        const Folder folder;
        WindowDriver user;
        user.window().opener().compare({folder.write("a.csv", ligerFile({{}}))}, {kSynthetic});
        user.settle();
        VERIFY_CONTAINS(user.find<Notice>("failure")->message(), "not a benchmark log");
    }
};

KS_TEST(BenchmarkPageTest)

#include "benchmark_page_test.moc"
