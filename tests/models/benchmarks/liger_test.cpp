#include "models/benchmarks/analysis/curves.h"
#include "models/benchmarks/analysis/history_table.h"
#include "models/benchmarks/analysis/measurement_table.h"
#include "models/benchmarks/readers/kernel_categories.h"
#include "models/table/filter.h"
#include "tests/support/benchmarks.h"
#include "tests/support/test_class.h"

using namespace ks;
using namespace ks::test;

namespace {

using GridPointer = std::shared_ptr<const HistoryGrid>;

/// The speed of liger in the mode "full". Its lines are jsd, then rms_norm at 1024 and at 2048.
GridPointer gridOf(const QString& path, const BenchmarkOptions& options = {}) {
    const auto index = std::make_shared<const HistoryIndex>(loadBenchmark(path));
    return std::make_shared<const HistoryGrid>(index, options, [&](const HistorySeries& series) {
        const Case& own = index->newestCase(series);
        return own.provider == u"liger" && own.mode == u"full" &&
               index->log().metrics[series.metric].name == u"speed";
    });
}

QString statusesOf(const HistoryGrid& grid, std::size_t line) {
    QStringList keys;
    for (const int snapshot : grid.listed()) {
        keys << grid.cell(grid.lines().at(line), snapshot).key();
    }
    return keys.join(u' ');
}

QString columnsOf(const HistoryGrid& grid) {
    QStringList names;
    for (const int snapshot : grid.columns()) {
        names << grid.snapshot(snapshot).name;
    }
    return names.join(u' ');
}

} // namespace

class LigerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCaseIsTheSameHoweverItIsSpelt() {
        const BenchmarkPointer log = loadText(ligerFile({{.config = "{'a': 1e-06, 'b': 'x'}"},
                                                         {.x = "1024.0", .config = "{'b':'x','a':0.000001}"},
                                                         {.x = "\"64,64\""}}) +
                                              LigerRow{.value = 2500}.line().replace(",ms,", ",us,"));
        QCOMPARE(log->measurements[0].caseIndex, log->measurements[1].caseIndex);
        QCOMPARE(log->cases[0].config, "a=1e-06, b=x");
        QCOMPARE(log->cases[1].size(), "H=64,64");
        QCOMPARE(log->metrics.size(), 1U);
        QCOMPARE(log->measurements.back().value, 2.5);
    }

    void filtersMatchWholeValuesWherePromised() {
        const auto table =
            makeMeasurementTable(loadText(ligerFile({{},
                                                     {.provider = "liger_tiled"},
                                                     {.mode = "no-grad-forward", .gpu = "NVIDIA A100"},
                                                     {.kernel = "rms", .x = "8"}})));
        const auto rows = [&](const char* query) { return Filter(*table, query).apply(); };
        QCOMPARE(rows("provider:LIGER"), (Rows{0, 2, 3}));
        QCOMPARE(rows("mode:forward"), Rows());
        QCOMPARE(rows("gpu:a100"), Rows{2});
        QCOMPARE(rows("rms x<9"), Rows{3});
        QCOMPARE(rows("name:rms"), Rows{3});
        QCOMPARE(rows("category:other"), Rows{3});
        VERIFY_CONTAINS(errorOf([&] { rows("stage:correct"); }), "provider, mode, metric");
    }

    void gainsPairOnlyEqualSizesOnOneGpu() {
        const BenchmarkPointer log =
            loadText(ligerFile({{.value = 1},
                                {.x = "2", .value = 1},
                                {.x = "3", .value = 100},
                                {.metric = "memory", .value = 25},
                                {.provider = "torch", .value = 2},
                                {.provider = "torch", .x = "2", .value = 8},
                                {.provider = "torch", .x = "3", .value = 1, .gpu = "A100"},
                                {.provider = "torch", .metric = "memory", .value = 100}}));
        // The baseline serves although the rows leave it out.
        const std::vector<Gain> gains = gainsOf(panelsOf(*log, {0, 1, 2, 3}), {});
        QCOMPARE(gains.size(), 1U);
        QCOMPARE(gains[0].over, "torch");
        QCOMPARE(gains[0].speedup(), 4.0);
        QCOMPARE(gains[0].memorySaving(), 0.75);
        QCOMPARE(gainsOf(panelsOf(*log, allRows(8)), "liger").at(0).speedup(), 0.25);
    }

    void gainsPairUnitsOfOneDimension() {
        const BenchmarkPointer log =
            loadText("kernel_name,kernel_provider,x_value,metric_name,metric_unit,y_value_50\n"
                     "k,liger,1,memory,GB,2\nk,torch,1.0,memory,MB,8000\nk,liger,1,speed,TFLOPS,3\nk,torch,1."
                     "0,speed,GFLOPS,1000\n");
        const Gain gain = gainsOf(panelsOf(*log, allRows(4)), {}).at(0);
        QCOMPARE((QList{gain.speedup(), gain.memorySaving()}), (QList{3.0, 0.75}));
    }

    void sizesStayAsWritten() {
        const BenchmarkPointer log = loadText(
            ligerFile({{.x = "2.10"}, {.x = "2.9"}, {.x = "2.1"}, {.kernel = "mm", .x = "\"128,256\""}}));
        const std::vector<Panel> panels = panelsOf(*log, allRows(4));
        QStringList order;
        for (const Panel::Point& point : panels.at(0).curves.at(0).points) {
            order << point.own->x;
        }
        QCOMPARE(order, (QStringList{"2.1", "2.9", "2.10"}));
        const auto table = makeMeasurementTable(log);
        QCOMPARE(Filter(*table, "x:2.1").apply(), Rows{2});
        QCOMPARE(Filter(*table, "x:2.10").apply(), Rows{0});
        QCOMPARE(Filter(*table, "x:\"128,256\"").apply(), Rows{3});
    }

    void cellsSayHowTheyStandToTheGoldenCommit() {
        const Folder folder;
        const GridPointer grid = gridOf(writeHistory(folder));
        QCOMPARE(grid->lines().size(), 3U);
        QCOMPARE(statusesOf(*grid, 0),
                 "improved improved reference same not_measured other_gpu other_config");
        QCOMPARE(statusesOf(*grid, 1), "reference regressed same regressed not_measured other_gpu regressed");
        QCOMPARE(statusesOf(*grid, 2), "reference same same same not_measured other_gpu improved");

        const TablePointer table = makeHistoryTable(grid);
        const auto cell = [&](const char* snapshot, Row row) {
            return std::ranges::find(table->columns, snapshot, &Column::title)->cell({row});
        };
        QCOMPARE(cell("c6-v2.0", 1).text, "+40.0%  1.40");
        QCOMPARE(cell("c6-v2.0", 1).tone, Cell::Tone::Bad);
        QCOMPARE(cell("c5", 1).text, "≠ GPU  3.00");
        QVERIFY(!cell("c5", 1).isFilled);
        for (const char* part : {"ran on H100", "A100", "M=8", "version 0.7.0"}) {
            VERIFY_CONTAINS(std::ranges::find(table->columns, "c5", &Column::title)->note({1}), part);
        }
        QCOMPARE(cell("c6-v2.0", 0).text, "≠ config  10.0");
        QCOMPARE(std::ranges::count(table->columns, "gone", &Column::title), 0);
    }

    void aRegressionBeginsWhereItsUnbrokenRunDoes() {
        const Folder folder;
        const GridPointer grid = gridOf(writeHistory(folder), {.last = 1});
        const std::vector<KernelRegression> found = largestRegressions(*grid, allRows(3));
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].line->own->x, "1024");
        QCOMPARE(grid->snapshot(found[0].worst.began).name, "c4");
        QCOMPARE(grid->snapshot(found[0].worst.lastGood).name, "c3");
        QCOMPARE(found[0].worst.cell.share, 0.4);
        QCOMPARE(found[0].worst.controlShare, 0.1);
        QCOMPARE(std::pair(found[0].regressedSizes, found[0].sizes), std::pair(1, 2));
    }

    void controlsChooseColumnsAndReference() {
        const Folder folder;
        const QString path = writeHistory(folder);
        QCOMPARE(columnsOf(*gridOf(path, {.last = 3})), "c4 c5 c6-v2.0");
        QCOMPARE(columnsOf(*gridOf(path, {.listed = BenchmarkOptions::Listed::Releases})), "c1-v1.0 c6-v2.0");
        QCOMPARE(columnsOf(*gridOf(path, {.listed = BenchmarkOptions::Listed::Commits, .last = 0})),
                 "c2 c3 c4 c5");
        QCOMPARE(statusesOf(*gridOf(path, {.reference = "c2"}), 1),
                 "improved reference improved improved not_measured other_gpu same");
        QCOMPARE(statusesOf(*gridOf(path, {.threshold = 0.45}), 1),
                 "reference regressed same same not_measured other_gpu same");
        QCOMPARE(statusesOf(*gridOf(path, {.reference = "oldest"}), 0),
                 "other_config other_config other_config other_config not_measured other_gpu reference");
        VERIFY_CONTAINS(errorOf([&] { gridOf(path, {.reference = "gone"}); }), "no snapshot \"gone\"");
    }

    void configsAndGpusSideBySideAreSeparateLines() {
        const Folder folder;
        folder.write("a/benchmark.csv", ligerFile({{.value = 1}, {.value = 10, .config = "{'M': 9}"}}));
        folder.write(
            "b/benchmark.csv",
            ligerFile({{.value = 10, .config = "{'M': 9}"}, {.value = 7, .gpu = "A100"}, {.value = 2}}));
        const GridPointer grid = gridOf(folder.path(), {.reference = "a"});
        QCOMPARE(grid->lines().size(), 3U);
        QCOMPARE(statusesOf(*grid, 0), "reference regressed");
        QCOMPARE(statusesOf(*grid, 1), "reference same");
        QCOMPARE(statusesOf(*grid, 2), "not_measured other_gpu");

        folder.write("c/benchmark.csv", ligerFile({{.value = 2}, {.value = 14, .gpu = "A100"}}));
        const GridPointer later = gridOf(folder.path(), {.reference = "b"});
        const std::vector<KernelRegression> found = largestRegressions(*later, allRows(3));
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].line->own->device, "A100");
    }

    void faultsInAHistoryStayLocal() {
        const Folder folder;
        const QString path = writeHistory(folder);
        folder.write("history/c2/benchmark.csv", "<html>");
        folder.write("history/extra/benchmark.csv", ligerFile({{.time = "2025-01-03 18:00:00"}}) + "bad\n");
        folder.write("outside/benchmark.csv", ligerFile({{}}));
        folder.write("history/commits.txt", "../outside\nc1-v1.0\nc2\nc3\nc4\nc5\nc6-v2.0\n");
        const GridPointer grid = gridOf(path);
        QCOMPARE(columnsOf(*grid), "c1-v1.0 c3 extra c4 c5 c6-v2.0");
        QCOMPARE(grid->snapshot(0).state, Snapshot::State::Missing);
        QCOMPARE(grid->snapshot(2).state, Snapshot::State::Unreadable);
        QCOMPARE(grid->log().measurements.size(), 5 * 6 + 1U);
        QCOMPARE(grid->log().warnings.front().line, 3);
        VERIFY_CONTAINS(grid->log().warnings.front().file, "extra");
    }

    void theUserCanEditTheCategories() {
        const QByteArray content = ligerFile({{.kernel = "tiled_geglu"},
                                              {.kernel = "fused_linear_jsd"},
                                              {.kernel = "dpo_loss"},
                                              {.kernel = "mine"}});
        const auto categories = [&] {
            const BenchmarkPointer log = loadText(content);
            QStringList names;
            std::ranges::transform(log->cases, std::back_inserter(names), &Case::category);
            return names.join(u' ') + QString(std::ssize(log->warnings), u'!');
        };
        QCOMPARE(categories(), "pretraining distillation post-training other");
        QFile own(KernelCategories::userFile());
        QDir().mkpath(QFileInfo(own).path());
        const auto write = [&](const QByteArray& text) {
            QVERIFY(own.open(QIODevice::WriteOnly));
            own.write(json(text));
            own.close();
        };
        write("{'version': 1, 'categories': {'z': ['mine', 'l'], 'a': ['jsd']}}");
        QCOMPARE(categories(), "z z z z");
        write("{'version': 2, 'categories': {}}");
        QCOMPARE(categories(), "pretraining distillation post-training other!");
        own.remove();
    }
};

KS_TEST(LigerTest)

#include "liger_test.moc"
