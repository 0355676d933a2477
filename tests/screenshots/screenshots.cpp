// Draws the pictures of the manual from the real window:
//   screenshots PICTURE_FOLDER HISTORY_FOLDER SWEEP_FOLDER

#include "app/window/rerun_dock.h"
#include "models/rerun/model/sample.h"
#include "models/rerun/store/rerun_store.h"
#include "tests/support/test_class.h"
#include "tests/support/window/window_driver.h"
#include "views/charts/chart_widget.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

using namespace ks;
using namespace ks::test;

namespace {

QString pictureFolder() {
    return qEnvironmentVariable("PICTURES");
}

void save(WindowDriver& user, const QString& name, QWidget* widget = nullptr) {
    user.settle();
    const QImage picture = (widget != nullptr ? widget : &user.window())->grab().toImage();
    QVERIFY(picture.convertToFormat(QImage::Format_RGB888)
                .save(pictureFolder() + u'/' + name + ".png", "PNG", 0));
}

void showTurn(WindowDriver& user, const QString& task, int turn) {
    for (const Episode* episode : user.document().run()->episodes) {
        if (episode->task->text().contains(task)) {
            user.clickRow(user.document().model()->indexOf(static_cast<Row>(episode->index), turn));
        }
    }
}

} // namespace

class Screenshots : public QObject {
    Q_OBJECT

    Folder folder_;

private Q_SLOTS:
    void init() { QFile::remove(storePath()); }

    void run() {
        WindowDriver user;
        user.open(kSamplePaths.front());
        save(user, "overview");
        user.press(Qt::Key_4, Qt::ControlModifier);
        save(user, "errors");
        user.press(Qt::Key_5, Qt::ControlModifier);
        save(user, "review");
        showTurn(user, "transpose", 1);
        user.press(Qt::Key_2, Qt::ControlModifier);
        save(user, "turns");
        auto* tabs = user.find<QTabBar>("detailTabs");
        tabs->setCurrentIndex(tabs->count() - 1);
        save(user, "profile");
    }

    void comparison() {
        WindowDriver user;
        user.window().opener().compare({kSamplePaths.front()}, {kSamplePaths[1]});
        save(user, "compare");
    }

    void history() {
        WindowDriver user;
        user.open(qEnvironmentVariable("HISTORY"));
        user.filter("status:regressed");
        user.clickRow(user.tree()->model()->index(0, 0));
        save(user, "history");
    }

    void sweep() {
        WindowDriver user;
        user.open(qEnvironmentVariable("SWEEP"));
        user.press(Qt::Key_3, Qt::ControlModifier);
        user.find<QSpinBox>("smoothing")->setValue(3);
        save(user, "sweep");
        user.filter("kl:0");
        user.find<ChartWidget>("doubtfulChart")->findChild<QAction*>("exportFigure")->trigger();
        user.settle();
        save(user, "figure", user.find<QDialog>());
    }

    void mapping() {
        WindowDriver user;
        const QByteArray line =
            json("{'problem': 'NAME', 'attempt': TRY, 'status': 'STATUS', 'torch_time': 0.42, "
                 "'kernel_time': TIME, 'source': 'import torch\\n\\nBLOCK = TRY28\\n'}\n");
        QByteArray log;
        for (const char* name : {"softmax", "layer_norm", "gelu"}) {
            for (int attempt = 1; attempt <= 2; ++attempt) {
                log +=
                    QByteArray(line)
                        .replace("NAME", name)
                        .replace("TRY", QByteArray::number(attempt))
                        .replace("STATUS", attempt == 1 ? "build_failed" : "passed")
                        .replace("TIME", attempt == 1
                                             ? "null"
                                             : QByteArray::number(0.05 * static_cast<double>(qstrlen(name))));
            }
        }
        user.open(folder_.write("my-harness.jsonl", log));
        user.find<QDialog>()->resize(1200, 760);
        save(user, "mapping", user.find<QDialog>());
    }

    void reruns() {
        WindowDriver user;
        user.open(kSamplePaths.front());
        user.window().resize(1280, 900);
        showTurn(user, "residual_rms_norm", 1);
        user.press(Qt::Key_F10);
        user.waitUntil([&] { return !user.find<RerunQueue>()->isProbing(); });
        user.window().resizeDocks({user.find<RerunDock>()}, {640}, Qt::Vertical);
        // Not the devices of the machine that draws the picture.
        save(user, "rerun", user.find<QWidget>("rerunPages"));
    }

    void targets() {
        WindowDriver user;
        user.find<QAction>("rerunTargets")->trigger();
        user.click(user.find<QPushButton>("addTarget"));
        user.choose("targetKind", "Slurm");
        for (const auto& [field, text] : {std::pair{"targetName", "cluster"},
                                          {"targetHost", "login.example.org"},
                                          {"srunOptions", "--partition=gpu --cpus-per-task=4 --mem=32G"}}) {
            user.find<QLineEdit>(field)->selectAll();
            QTest::keyClicks(user.find<QLineEdit>(field), text);
        }
        save(user, "targets", user.find<QDialog>());
    }
};

int main(int argc, char** argv) {
    if (argc != 4) {
        std::fputs("usage: screenshots PICTURE_FOLDER HISTORY_FOLDER SWEEP_FOLDER\n", stderr);
        return 2;
    }
    qputenv("PICTURES", argv[1]);
    qputenv("HISTORY", argv[2]);
    qputenv("SWEEP", argv[3]);
    const Folder home;
    isolate(home);
    const QApplication application(argc, argv);
    installLanguage();
    Screenshots screenshots;
    return QTest::qExec(&screenshots);
}

#include "screenshots.moc"
