// Opens a log of one long episode in the real window, with a mapping if one is given. Prints how long its
// first turn took to reach the screen, and the longest that any of many others took.

#include "app/window/main_window.h"
#include "models/core/language.h"
#include "tests/bench/timing.h"
#include "views/run/run_page.h"
#include "views/turns/transcript_view.h"
#include "views/turns/turn_chart.h"
#include "views/turns/turns_page.h"

#include <QAction>
#include <QJsonDocument>
#include <QKeyEvent>
#include <QTabBar>
#include <QTimer>

#include <cstdio>
#include <random>

namespace {

using namespace ks;
using namespace ks::bench;

double slowestMs(const std::function<double()>& step, int restMs = 0) {
    constexpr int kSteps = 40;
    double slowest = 0;
    for (int count = 0; count < kSteps; ++count) {
        if (restMs > 0) {
            QEventLoop rest;
            QTimer::singleShot(restMs, &rest, &QEventLoop::quit);
            rest.exec();
        }
        const double start = now();
        slowest = std::max(slowest, step() - start);
    }
    return 1'000 * slowest;
}

} // namespace

int main(int argc, char** argv) {
    const double launch = launchTime();
    const QApplication application(argc, argv);
    installLanguage();
    MainWindow window;
    const RunPage& page = firstPage<RunPage>(window);
    auto* turns = page.findChild<TurnsPage*>();
    auto* chart = page.findChild<TurnChart*>();
    bool isShown = false;
    QObject::connect(turns, &TurnsPage::turnShown, [&] { isShown = true; });
    page.findChild<QAction*>("showTurns")->trigger();
    const double firstTurn =
        paintedWhen([&] { return isShown || page.document()->state() == RunDocument::State::Failed; });
    if (!isShown) {
        qFatal("%s", qPrintable(page.document()->failure().message));
    }
    const double whole = paintedWhen([&] { return page.document()->isComplete(); });
    const double examined = paintedWhen([&] { return page.document()->isSettled(); });

    const int count = turns->episode()->turnCount();
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): it must repeat
    const auto chooseAny = [&] {
        isShown = false;
        Q_EMIT chart->turnChosen((turns->turn() + std::uniform_int_distribution(1, count - 1)(random)) %
                                 count);
        while (!isShown || page.findChild<TranscriptView*>()->findChild<LatestJob*>()->isBusy()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        // No timers, since one wraps the lines off screen once the window is painted.
        QApplication::sendPostedEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        return now();
    };
    // As from a held key: nothing rests, and that wrapping counts.
    const auto chooseAnyAndGoOn = [&] {
        chooseAny();
        return paintedWhen([] { return true; });
    };
    constexpr int kBetweenClicksMs = 200;
    QJsonObject result{{"turns", count},
                       {"first_turn_s", firstTurn - launch},
                       {"whole_s", whole - launch},
                       {"examined_s", examined - launch}};
    result["diff_ms"] = slowestMs(chooseAny, kBetweenClicksMs);
    result["diff_held_ms"] = slowestMs(chooseAnyAndGoOn);
    page.findChild<QTabBar*>("detailTabs")->setCurrentIndex(1);
    chooseAny();
    result["transcript_ms"] = slowestMs(chooseAny, kBetweenClicksMs);
    result["transcript_held_ms"] = slowestMs(chooseAnyAndGoOn);
    int zooms = 0;
    result["zoom_ms"] = slowestMs([&] {
        QKeyEvent key(QEvent::KeyPress, zooms++ % 20 < 10 ? Qt::Key_Plus : Qt::Key_Minus, {});
        QApplication::sendEvent(chart, &key);
        return paintedWhen([] { return true; });
    });
    std::puts(QJsonDocument(result).toJson(QJsonDocument::Compact).constData());
    LatestJob::waitForAll();
}
