// The window's own program, which `kernelscope` becomes when it is given no subcommand.

#include "app/commands/command_line.h"
#include "app/window/desktop_scheme.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QScreen>

using namespace ks;

namespace {

void openWhatIsAskedFor(MainWindow& window, const Call& call) {
    window.setUsualScoring(call.scoring);
    window.showNumbers(call.numbers);
    window.setUsualBenchmarkOptions(call.benchmark);
    if (!call.tasksFolder.isEmpty()) {
        window.useTasksFolder(call.tasksFolder);
    }
    if (call.comparesInWindow) {
        const BothSides<Call> sides{call.forSide(kLeft), call.forSide(kRight)};
        window.compare({sides[kLeft].paths.first(), sides[kLeft].load, sides[kLeft].filter},
                       {sides[kRight].paths.first(), sides[kRight].load, sides[kRight].filter});
    } else if (call.paths.isEmpty()) {
        window.reopenTabs();
    } else {
        for (const QString& path : call.paths) {
            window.open(path, call.load, call.filter);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const auto parsed = parseCommandLine(argc, argv);
    const Call* call = std::get_if<Call>(&parsed);
    if (call == nullptr) {
        return *std::get_if<ExitStatus>(&parsed);
    }
    // Qt gets no arguments, or it would take some of ours for its own.
    int count = 1;
    QApplication::setApplicationName("kernelscope");
    QApplication::setDesktopFileName("org.kernelscope.Kernelscope");
    const QApplication application(count, argv);
    installLanguage(Settings().language().value_or(languageFor(QLocale::system())));
    int status = ExitDone;
    {
        MainWindow window;
        const DesktopScheme scheme;
        openWhatIsAskedFor(window, *call);
        // On a small screen, a window of the screen's size would lose its foot to its own title bar.
        window.height() >= window.screen()->availableSize().height() ? window.showMaximized() : window.show();
        status = QApplication::exec();
    }
    LatestJob::waitForAll();
    return status;
}
