// The window's own program, which `kernelscope` becomes when it is given no subcommand.

#include "app/commands/command_line.h"
#include "app/window/desktop_scheme.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QScreen>

using namespace ks;

namespace {

void openWhatIsAskedFor(MainWindow& window, const CommandLine& line) {
    const CommonOptions& common = line.common;
    window.workspace().setUsualScoring(common.scoring);
    window.workspace().setNumbers(common.numbers);
    window.opener().setUsualBenchmarkOptions(common.benchmark);
    if (!common.tasksFolder.isEmpty()) {
        window.workspace().setTasksFolder(common.tasksFolder);
    }
    if (line.comparedInWindow != nullptr) {
        const auto requestOf = [&](std::size_t side) {
            const CommonOptions own = line.comparedInWindow->forSide(common, side);
            return LogRequest{own.paths.first(), own.load, own.filter};
        };
        window.opener().compare(requestOf(kLeft), requestOf(kRight));
    } else if (common.paths.isEmpty()) {
        window.reopenTabs();
    } else {
        for (const QString& path : common.paths) {
            window.opener().open({path, common.load, common.filter});
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    CommandLine line;
    if (const std::optional<ExitStatus> status = line.parse(argc, argv)) {
        return *status;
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
        openWhatIsAskedFor(window, line);
        // On a small screen, a window of the screen's size would lose its foot to its own title bar.
        window.height() >= window.screen()->availableSize().height() ? window.showMaximized() : window.show();
        status = QApplication::exec();
    }
    LatestJob::waitForAll();
    return status;
}
