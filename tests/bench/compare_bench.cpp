// Compares two loaded runs in the real window, then works its charts. Prints how long the comparison
// took to reach the screen, and the longest that each step kept the window from answering.

#include "app/main_window.h"
#include "models/base/translate.h"
#include "tests/bench/timing.h"
#include "views/board/board_view.h"
#include "views/compare/compare_page.h"
#include "views/run/run_page.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScrollBar>
#include <QSlider>
#include <QTimer>

#include <cstdio>

namespace {

using namespace ks;
using namespace ks::bench;

class Steps {
public:
    explicit Steps(MainWindow& window) : window_(window) {
        QObject::connect(&pulse_, &QTimer::timeout, [this] { beat(); });
        pulse_.setTimerType(Qt::PreciseTimer);
        pulse_.start(1);
    }

    /// Returns the seconds until its result is on screen.
    double run(const char* name, const std::function<void()>& action) {
        const double start = lastBeat_ = now();
        longestGap_ = 0;
        action();
        QApplication::processEvents();
        const double end = paintedWhen(
            [this] { return std::ranges::none_of(window_.findChildren<LatestJob*>(), &LatestJob::isBusy); });
        beat();
        stalls_[name] = std::max(stalls_[name].toDouble(), 1'000 * longestGap_);
        return end - start;
    }

    void scrollThrough(const char* name, BoardView& board) {
        QScrollBar* bar = board.verticalScrollBar();
        for (int value = 0; value < bar->maximum() + bar->pageStep(); value += bar->pageStep()) {
            run(name, [&] { bar->setValue(value); });
        }
        run(name, [&] { bar->setValue(bar->pageStep() / 3); });
    }

    QJsonObject takeStalls() { return std::exchange(stalls_, {}); }

private:
    void beat() {
        const double before = std::exchange(lastBeat_, now());
        longestGap_ = std::max(longestGap_, lastBeat_ - before);
    }

    MainWindow& window_;
    QTimer pulse_;
    double lastBeat_ = 0;
    double longestGap_ = 0;
    QJsonObject stalls_;
};

void workTheCharts(Steps& steps, MainWindow& window) {
    const TabPage& page = *window.currentTab();
    steps.scrollThrough("summary", *page.findChild<BoardView*>("summaryBoard"));
    steps.run("resize", [&] { window.resize(window.size() - QSize(100, 20)); });
    steps.run("figures", [&] { page.findChild<QAction*>("showFigures")->trigger(); });
    auto* slider = page.findChild<QSlider*>("thresholdSlider");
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
    for (BoardView* board : page.findChildren<BoardView*>("figuresBoard")) {
        if (board->isVisible()) {
            steps.scrollThrough("figures", *board);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    installTranslations();
    MainWindow window;
    window.show();
    Steps steps(window);
    steps.run("load", [&] { window.open(QApplication::arguments().value(2)); });
    steps.run("load", [&] { window.open(QApplication::arguments().value(1)); });
    steps.run("ask", [&] { window.currentPage()->findChild<QAction*>("compareWith")->trigger(); });
    steps.takeStalls();

    const double seconds = steps.run("open", [&] { window.findChild<QDialog*>()->accept(); });
    const auto comparison = static_cast<ComparePage*>(window.currentTab())->document()->comparison();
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
