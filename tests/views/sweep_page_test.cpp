#include "app/window/settings.h"
#include "models/core/files/source.h"
#include "models/core/paths.h"
#include "tests/support/program.h"
#include "tests/support/sweeps.h"
#include "tests/support/test_class.h"
#include "tests/support/window/window_driver.h"
#include "views/charts/chart_widget.h"
#include "views/code/code_view.h"
#include "views/common/notice.h"
#include "views/compare/compare_page.h"
#include "views/dashboard/dashboard_view.h"
#include "views/export/figure_dialog.h"
#include "views/sweep/sweep_page.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>

using namespace ks;
using namespace ks::test;

class SweepPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> folder_;
    std::unique_ptr<WindowDriver> user_;

    QStringList texts(const char* view, int section = 0) {
        const QAbstractItemModel* model = user_->find<QTreeView>(view)->model();
        QStringList all;
        for (int row = 0; row < model->rowCount(); ++row) {
            all << model->index(row, section).data().toString();
        }
        return all;
    }

    void activate(const char* name, int row, int section) {
        auto* view = user_->find<QTreeView>(name);
        view->setFocus();
        view->setCurrentIndex(view->model()->index(row, section));
        user_->press(Qt::Key_Return);
    }

    void trigger(const QString& action, QWidget* owner = nullptr) {
        (owner != nullptr ? owner->findChild<QAction*>(action) : user_->find<QAction>(action))->trigger();
        user_->settle();
    }

    void fill(const char* field, const QString& text) {
        QTest::keyClicks(user_->find<QLineEdit>(field), text);
        user_->settle();
    }

    const PlotSpec& plot(const char* chart) {
        return std::get<PlotSpec>(user_->find<ChartWidget>(chart)->chart().spec);
    }
    QString shownCode(std::size_t side) {
        return QString::fromStdString(user_->find<CodeView>("diffView")->pane(side).text).trimmed();
    }
    QString title() { return user_->window().currentPage()->title(); }

private Q_SLOTS:
    void init() {
        QFile::remove(configPath("run-labels.json"));
        folder_ = std::make_unique<Folder>();
        user_ = std::make_unique<WindowDriver>();
        user_->open(writeSweep(*folder_));
    }
    void cleanup() { user_.reset(); }

    void fromAFolderToADiff() {
        QCOMPARE(texts("tree").size(), 6);
        user_->press(Qt::Key_4, Qt::ControlModifier);
        user_->choose("solvedBy", "Solved by only one (1)");
        QCOMPARE(texts("matrix"), QStringList{"t7"});
        activate("matrix", 0, 0);
        QCOMPARE(title(), "lr1e-4/seed2");
        QCOMPARE(user_->window().currentPage()->turnOnShow().episode->task->text(), "t7");
        QCOMPARE(shownCode(kLeft), "x = 1");
        QCOMPARE(shownCode(kRight), "x = 2");

        // The run's tab serves the next cell too, whatever its filter hides.
        user_->filter("task:t7");
        user_->press(Qt::Key_PageUp, Qt::ControlModifier);
        user_->choose("solvedBy", "All");
        activate("matrix", 3, TaskMatrix::kColumnsBeforeRuns + 2);
        QCOMPARE(user_->window().currentPage()->turnOnShow().episode->task->text(), "t3");
        QCOMPARE(user_->find<QTabBar>("documentTabs")->count(), 2);
    }

    void aGroupLeadsToItsComparisonAndOnToTwoKernels() {
        user_->press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(texts("groupsTable", 2), QStringList({"50% [0, 100]", "92% [74, 100]"}));
        activate("groupsTable", 1, 0);
        VERIFY_CONTAINS(
            user_->find<DashboardView>("groupComparison")->dashboard()->conclusions.at(1).sentence(),
            "B's kernels are faster");
        activate("pairedMeansTable", 7, 0);
        QCOMPARE(title(), "lr3e-5/seed2 ↔ lr1e-4/seed2");
        QCOMPARE(shownCode(kRight), "x = 2");
    }

    void newAndChangedRunsAppear() {
        user_->tree()->setCurrentIndex(user_->tree()->model()->index(5, 0));
        writeSeed(*folder_, "1e-4", 3, 1, 7);
        user_->waitUntil([&] { return texts("tree").size() == 7; });
        QCOMPARE(user_->tree()->currentIndex().data(), "lr3e-5/seed2");
        folder_->append("sweep/lr1e-4/seed3/episodes.jsonl", episode("more", {"1"}));
        user_->waitUntil(
            [&] { return user_->find<Notice>("sweepWarnings")->message().contains("The tasks differ"); });
        user_->click(user_->find<QCheckBox>("sharedOnly"), {8, 8});
        QCOMPARE(user_->find<Notice>("sweepWarnings")->message(), "");
    }

    void aNameAndAColourHoldEverywhereAndAreRemembered() {
        user_->tree()->setCurrentIndex(user_->tree()->model()->index(0, 0));
        trigger("editLabel");
        fill("labelName", "Ours <b>");
        user_->find<QComboBox>("labelColour")->setCurrentIndex(5);
        user_->window().findChild<QDialog*>()->accept();
        user_->filter("seed:0");
        user_->restart();
        QCOMPARE(texts("tree"), QStringList({"Ours <b>", "lr3e-5/seed0"}));
        activate("tree", 0, 0);
        QCOMPARE(title(), "Ours <b>");
        user_->window().opener().compare({folder_->path("sweep/lr3e-5/seed0")},
                                         {folder_->path("sweep/lr1e-4/seed0")});
        user_->settle();
        QCOMPARE(plot("distributionsChart").series.at(1).name, "B: Ours <b>");
        QCOMPARE(plot("distributionsChart").series.at(1).ink, Ink::Run5);
        VERIFY_CONTAINS(runProgram(*folder_, "runs sweep").out, "Ours <b>");
    }

    void manyFilesAreOneTableAndAFewAreToldApart() {
        std::vector<LogRequest> logs;
        for (const QString run : {"1e-4/seed0", "1e-4/seed1", "1e-4/seed2", "3e-5/seed0", "3e-5/seed1"}) {
            logs.push_back({folder_->path("sweep/lr" + run + "/episodes.jsonl")});
        }
        user_->window().opener().openAll(logs);
        user_->restart();
        QCOMPARE(texts("tree").size(), 5);
        user_->window().opener().openAll({logs[0], logs[1]});
        user_->settle();
        QCOMPARE(title(), "seed1");
        user_->press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(texts("tree"), QStringList({"seed0", "seed1"}));
    }

    void aBenchmarkLogAmongManyRunsGetsItsOwnTab() {
        std::vector<LogRequest> logs{{folder_->write("results.csv", "benchmark,reward\na,1\n")}};
        for (const QString run : {"1e-4/seed0", "1e-4/seed1", "3e-5/seed0", "3e-5/seed1"}) {
            logs.push_back({folder_->path("sweep/lr" + run)});
        }
        const int before = user_->find<Tabs>()->count();
        user_->window().opener().openAll(logs);
        user_->settle();
        QCOMPARE(texts("tree").size(), 4);
        QCOMPARE(user_->find<Tabs>()->count(), before + 2);
        QCOMPARE(user_->find<Tabs>()->at(before)->location(), logs.front().path);
    }

    void aStoredLeaderboardBecomesATableOfTheOpenRuns() {
        QJsonArray tabs{QJsonObject{{"kind", "leaderboard"}, {"is_safe", true}, {"is_current", true}}};
        for (const QString seed : {"0", "1"}) {
            const QJsonObject log{{"paths", QJsonArray{folder_->path("sweep/lr1e-4/seed" + seed)}}};
            tabs << QJsonObject{{"kind", "run"}, {"is_safe", true}, {"logs", QJsonArray{log}}};
        }
        user_ = nullptr;
        user_ = std::make_unique<WindowDriver>();
        Settings().setTabs(tabs);
        user_->window().reopenTabs();
        user_->settle();
        QCOMPARE(texts("tree"), QStringList({"seed0", "seed1"}));
    }

    void runsThatNameNoLevelCanBeGivenOne() {
        for (const QString run : {"a", "b"}) {
            folder_->write("bare/" + run + "/eval_results.json",
                           json("[{'problem_id': 1, 'compiled': true, 'correctness': true, 'runtime': 2}]"));
        }
        user_->open(folder_->path("bare"));
        user_->choose("level", "Level 2");
        QTest::keyClicks(user_->find<QLineEdit>("episodeFilter"), "level:2\r");
        user_->press(Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(texts("matrix").size(), 1);
        user_->restart();
        QCOMPARE(user_->find<QComboBox>("level")->currentText(), "Level 2");
    }

    void draggingZoomsEveryCurve() {
        for (const QString run : {"a", "b"}) {
            folder_->write("training/" + run + ".jsonl", episode("t", {"1"}, "'step': 0") +
                                                             episode("t", {"2"}, "'step': 1") +
                                                             episode("t", {"9"}, "'step': 2"));
        }
        user_->open(folder_->path("training"));
        user_->press(Qt::Key_3, Qt::ControlModifier);
        auto* chart = user_->find<ChartWidget>("stepCorrectChart");
        QWidget* canvas = chart->childAt(chart->rect().center());
        QTest::mousePress(canvas, Qt::LeftButton, {},
                          canvas->mapFrom(chart, chart->positionOf(0, 2)) + QPoint(2, 20));
        QTest::mouseRelease(canvas, Qt::LeftButton, {},
                            canvas->mapFrom(chart, chart->positionOf(0, 1)) + QPoint(-5, 20));
        user_->find<QSpinBox>("smoothing")->setValue(3);
        user_->settle();
        QCOMPARE(plot("stepGeomeanChart").series.at(1).points, std::vector<QPointF>({{1, 4}, {2, 9}}));
        user_->click(user_->find<QWidget>("allSteps"));
        QCOMPARE(plot("stepGeomeanChart").series.at(1).points.size(), 3);
    }

    void theCommandLineDrawsWhatThePreviewSaved() {
        user_->filter("seed>0");
        user_->press(Qt::Key_2, Qt::ControlModifier);
        trigger("exportFigure", user_->find<ChartWidget>("fastChart"));
        auto* dialog = user_->find<FigureDialog>();
        user_->choose("figureSize", "Slide");
        fill("legendName", "Slow");
        fill("yTo", "half");
        VERIFY_CONTAINS(user_->find<Notice>("figureFault")->message(), "not a number");
        QVERIFY(!dialog->findChild<QPushButton*>("svg")->isEnabled());
        user_->find<QLineEdit>("yTo")->clear();
        fill("yTo", "50");
        QVERIFY(!user_->find<QLabel>("figurePreview")->pixmap().isNull());
        user_->click(dialog->findChild<QPushButton*>("svg"));
        user_->pickPath(folder_->path("window.svg"));
        trigger("saveSettings", dialog);
        user_->pickPath(folder_->path("figure.json"));

        QCOMPARE(runProgram(*folder_, "figure sweep --settings figure.json -o again.svg").status, 0);
        const QString svg = QString::fromStdString(readTextFile(folder_->path("window.svg")));
        QCOMPARE(QString::fromStdString(readTextFile(folder_->path("again.svg"))), svg);
        VERIFY_CONTAINS(svg, ">Slow</text>");
        VERIFY_CONTAINS(svg, ">50%</text>");
        QVERIFY(!svg.contains(">60%</text>"));
    }

    void theLabelOfABarCanBeReplaced() {
        user_->open(folder_->path("sweep/lr1e-4/seed0"));
        trigger("exportFigure", user_->find<ChartWidget>("funnelChart"));
        fill("legendName", "All");
        user_->click(user_->find<FigureDialog>()->findChild<QPushButton*>("svg"));
        user_->pickPath(folder_->path("bars.svg"));
        const QString svg = QString::fromStdString(readTextFile(folder_->path("bars.svg")));
        VERIFY_CONTAINS(svg, ">All</text>");
        QVERIFY(!svg.contains(">submitted</text>"));
    }
};

KS_TEST(SweepPageTest)

#include "sweep_page_test.moc"
