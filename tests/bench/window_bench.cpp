// Opens a run in the real window and prints how long each step took to reach the screen.

#include "app/window/main_window.h"
#include "models/core/language.h"
#include "tests/bench/timing.h"
#include "views/run/run_page.h"
#include "views/turns/turns_page.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTreeView>

#include <cstdio>
#include <random>

namespace {

using namespace ks;
using namespace ks::bench;

QJsonArray timeSelections(RunPage& page) {
    constexpr int kSelections = 40;
    auto* tree = page.findChild<QTreeView*>("tree");
    auto* turns = page.findChild<TurnsPage*>();
    const AnnotatedRunPointer run = page.document()->run();
    bool shown = false;
    const auto connection = QObject::connect(turns, &TurnsPage::turnShown, [&] { shown = true; });
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): it must repeat
    QJsonArray milliseconds;
    for (int count = 0; count < kSelections; ++count) {
        const auto row = static_cast<Row>(random() % run->episodes.size());
        const QModelIndex turn = page.document()->model()->indexOf(row, run->episodes[row]->turnCount() - 1);
        if (turns->episode() != run->episodes[row]) {
            shown = false;
            const double start = now();
            tree->setCurrentIndex(turn);
            milliseconds << 1'000 * (paintedWhen([&] { return shown; }) - start);
        }
    }
    QObject::disconnect(connection);
    return milliseconds;
}

} // namespace

int main(int argc, char** argv) {
    const double launch = launchTime();
    const QApplication application(argc, argv);
    installLanguage();
    MainWindow window;
    auto& page = firstPage<RunPage>(window);
    const RunDocument& document = *page.document();
    const double firstRows = paintedWhen([&] { return document.run() || document.isComplete(); });
    const double complete = paintedWhen([&] { return document.isComplete(); });
    if (!document.run()) {
        std::fprintf(stderr, "%s\n", qPrintable(document.failure().message));
        return 1;
    }
    const QJsonObject result{{"first_rows_s", firstRows - launch},
                             {"complete_s", complete - launch},
                             {"selections_ms", timeSelections(page)}};
    std::puts(QJsonDocument(result).toJson(QJsonDocument::Compact).constData());
    LatestJob::waitForAll();
}
