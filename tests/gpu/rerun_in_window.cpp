// Re-runs each task's best turn from the real window, and saves a picture of each result:
//   rerun_in_window RUN PICTURE_FOLDER

#include "models/core/format.h"
#include "models/core/language.h"
#include "models/documents/rerun_queue.h"
#include "tests/support/window/window_driver.h"

#include <QApplication>
#include <QPushButton>
#include <QTest>

using namespace ks;

namespace {

constexpr int kPatienceMs = 1'200'000;

bool rerunBestTurns(const QString& path, const QString& pictures) {
    test::WindowDriver user;
    user.window().resize(1440, 1300);
    user.open(path);
    const TreeModel& tree = *user.document().model();
    QList<QModelIndex> tasks;
    for (int row = 0; row < tree.rowCount(); ++row) {
        tasks << tree.index(row, 0);
    }
    const auto* queue = user.find<RerunQueue>();
    for (const QModelIndex& task : tasks) {
        user.clickRow(task);
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.press(Qt::Key_R, Qt::ControlModifier);
        if (auto* agree = user.window().findChild<QPushButton*>("agreeToExecute");
            agree != nullptr && agree->isVisible()) {
            user.click(agree);
        }
    }
    user.window().grab().save(pictures + "/queued.png");
    bool allRan =
        QTest::qWaitFor([&] { return std::ranges::all_of(queue->jobs(), &RerunJob::isDone); }, kPatienceMs) &&
        std::ssize(queue->jobs()) == tasks.size();
    user.settle();
    for (int row = 0; const RerunJobPointer& job : queue->jobs()) {
        user.clickRow(tree.index(row++, 0));
        user.find<QTabWidget>("rerunPages")->setCurrentIndex(0);
        user.settle();
        user.window().grab().save(QStringLiteral("%1/result-%2.png").arg(pictures).arg(row));
        allRan = allRan && job->result && job->result->stage != "harness_error";
        std::printf("%s\t%s\t%s", qPrintable(job->subject->name.text()),
                    qPrintable(formatSpeedup(job->subject->claim.turn.value_or(Turn()).speedup())),
                    job->result ? job->result->json.c_str() : "\n");
    }
    return allRan;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fputs("usage: rerun_in_window RUN PICTURE_FOLDER\n", stderr);
        return 2;
    }
    const test::Folder settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    const QApplication application(argc, argv);
    installLanguage();
    try {
        return rerunBestTurns(argv[1], argv[2]) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
