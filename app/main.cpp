#include "app/commands/command_line.h"
#include "app/commands/console.h"
#include "app/main_window.h"
#include "models/base/translate.h"

#include <QApplication>

namespace {

using namespace ks;

int runInTerminal(int argc, char** argv, const Call& call) {
    const QCoreApplication application(argc, argv);
    // What scripts read never depends on the locale.
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    installTranslations();
    return runCommand(call);
}

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

int runInWindow(int argc, char** argv, const Call& call) {
    if (!hasDisplay()) {
        printMessage(Text::tr(
            "There is no display for the window. The subcommands need none; see kernelscope --help."));
        return ExitUnusableInput;
    }
    const QApplication application(argc, argv);
    if (QLocale() == QLocale::c()) {
        // The C locale does not group digits.
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    }
    installTranslations();
    int status = ExitDone;
    {
        MainWindow window;
        window.setUsualScoring(call.scoring);
        window.setUsualBenchmarkOptions(call.benchmark);
        if (!call.tasksFolder.isEmpty()) {
            window.useTasksFolder(call.tasksFolder);
        }
        if (call.comparesInWindow) {
            const BothSides<Call> sides{call.forSide(kLeft), call.forSide(kRight)};
            window.compare({sides[kLeft].paths.first(), sides[kLeft].load, sides[kLeft].filter},
                           {sides[kRight].paths.first(), sides[kRight].load, sides[kRight].filter});
        } else {
            for (const QString& path : call.paths) {
                window.open(path, call.load, call.filter);
            }
        }
        window.show();
        status = QApplication::exec();
    }
    LatestJob::waitForAll();
    return status;
}

} // namespace

int main(int argc, char** argv) {
    const auto parsed = parseCommandLine(argc, argv);
    if (const Call* call = std::get_if<Call>(&parsed)) {
        // Qt gets no arguments, or it would take some of ours for its own.
        return call->command != nullptr ? runInTerminal(1, argv, *call) : runInWindow(1, argv, *call);
    }
    return *std::get_if<ExitStatus>(&parsed);
}
