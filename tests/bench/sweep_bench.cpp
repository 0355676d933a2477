// Opens a folder of runs in the real window and prints how long its table took to reach the screen.

#include "app/window/main_window.h"
#include "models/core/language.h"
#include "tests/bench/timing.h"
#include "views/sweep/sweep_page.h"

#include <QJsonDocument>

using namespace ks;
using namespace ks::bench;

int main(int argc, char** argv) {
    const double launch = launchTime();
    const QApplication application(argc, argv);
    installLanguage();
    MainWindow window;
    const SweepDocument& document = *firstPage<SweepPage>(window).document();
    const auto runsRead = [&] {
        return document.grouped() ? static_cast<int>(document.selection().runs.size()) : 0;
    };
    const double first = paintedWhen([&] { return runsRead() > 0 || document.isComplete(); });
    const double complete = paintedWhen([&] { return document.isComplete(); });
    const QJsonObject result{
        {"first_numbers_s", first - launch}, {"complete_s", complete - launch}, {"runs", runsRead()}};
    std::puts(QJsonDocument(result).toJson(QJsonDocument::Compact).constData());
    LatestJob::waitForAll();
}
