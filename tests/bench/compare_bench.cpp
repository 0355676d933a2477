// Compares two loaded runs in the real window, then works its charts. Prints how long the comparison
// took to reach the screen, and the longest that each step kept the window from answering.

#include "models/core/language.h"
#include "tests/bench/steps.h"
#include "views/compare/compare_page.h"
#include "views/run/run_page.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QJsonDocument>
#include <QSlider>

#include <cstdio>

namespace {

using namespace ks;
using namespace ks::bench;

template <typename Widget>
Widget* visible(const QWidget& page, const char* name) {
    const QList<Widget*> widgets = page.findChildren<Widget*>(name);
    return *std::ranges::find_if(widgets, &QWidget::isVisible);
}

void workTheCharts(Steps& steps, MainWindow& window) {
    const TabPage& page = *window.currentPage();
    steps.scrollThrough("summary", *page.findChild<DashboardView*>("summaryDashboard"));
    steps.run("resize", [&] { window.resize(window.size() - QSize(100, 20)); });
    steps.run("kernels", [&] { page.findChild<QAction*>("showKernels")->trigger(); });
    steps.run("figures", [&] { page.findChild<QAction*>("showFigures")->trigger(); });
    auto* slider = visible<QSlider>(page, "thresholdSlider");
    for (int value = 0; value <= slider->maximum(); value += slider->pageStep()) {
        steps.run("slider", [&] { slider->setValue(value); });
    }
    auto* rules = page.findChild<QComboBox*>("rule");
    for (int rule = 1; rule < rules->count(); ++rule) {
        steps.run("rule", [&] {
            rules->setCurrentIndex(rule);
            Q_EMIT rules->activated(rule);
        });
    }
    steps.scrollThrough("figures", *visible<DashboardView>(page, "figuresDashboard"));
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    installLanguage();
    MainWindow window;
    window.show();
    Steps steps(window);
    steps.run("load", [&] { window.opener().open({QApplication::arguments().value(2)}); });
    steps.run("load", [&] { window.opener().open({QApplication::arguments().value(1)}); });
    steps.run("ask", [&] {
        qobject_cast<RunPage*>(window.currentPage())->findChild<QAction*>("compareWith")->trigger();
    });
    steps.takeStalls();

    const double seconds = steps.run("open", [&] { window.findChild<QDialog*>()->accept(); });
    const auto comparison = static_cast<ComparePage*>(window.currentPage())->document()->comparison();
    if (!comparison) {
        std::fputs("The runs could not be compared.\n", stderr);
        return 1;
    }
    workTheCharts(steps, window);
    const QJsonObject result{
        {"compare_s", seconds}, {"pairs", comparison->pairs}, {"stalls_ms", steps.takeStalls()}};
    std::puts(QJsonDocument(result).toJson(QJsonDocument::Compact).constData());
    LatestJob::waitForAll();
}
