#include "tests/support/window/window_driver.h"

#include "models/documents/batch_job.h"
#include "models/documents/verdict_book.h"
#include "models/rerun/store/target_file.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>

namespace ks::test {
namespace {

constexpr int kPatienceMs = 60'000;

} // namespace

WindowDriver::WindowDriver() {
    QSettings(QSettings::IniFormat, QSettings::UserScope, "kernelscope", "kernelscope").clear();
    QFile::remove(targetFilePath());
    window_ = std::make_unique<MainWindow>();
    window_->resize(1280, 800);
    show();
}

void WindowDriver::restart(End end) {
    if (end == End::Close) {
        window_->close();
    }
    window_.reset();
    window_ = std::make_unique<MainWindow>();
    window_->reopenTabs();
    show();
    settle();
}

void WindowDriver::show() {
    window_->show();
    if (!QTest::qWaitForWindowActive(window_.get())) {
        throw Error("the window did not become active");
    }
}

WindowDriver::~WindowDriver() {
    window_.reset();
    LatestJob::waitForAll();
}

void WindowDriver::open(const QString& path, const LoadOptions& options) {
    window_->opener().open({path, options});
    settle();
}

void WindowDriver::awaitPage() {
    QEventLoop loop;
    QObject::connect(find<Tabs>(), &Tabs::pageAdded, &loop, &QEventLoop::quit);
    loop.exec();
}

void WindowDriver::settle() {
    QApplication::processEvents();
    const auto isAwaited = [](const LatestJob* job) {
        return job->isBusy() && qobject_cast<BatchJob*>(job->parent()) == nullptr;
    };
    const auto isIdle = [&] {
        for (TreeModel* model : window_->findChildren<TreeModel*>()) {
            if (model->findChild<QAbstractItemModelTester*>() == nullptr) {
                new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest,
                                             model);
            }
        }
        return std::ranges::none_of(window_->findChildren<LatestJob*>(), isAwaited) &&
               std::ranges::all_of(window_->findChildren<RunAnnotator*>(), &RunAnnotator::isSettled) &&
               window_->findChild<VerdictBook*>()->isSettled();
    };
    if (!QTest::qWaitFor(isIdle, kPatienceMs)) {
        throw Error("background work did not end");
    }
    QTest::qWait(0);
}

void WindowDriver::waitUntil(const std::function<bool()>& holds) {
    if (!QTest::qWaitFor(holds, 3 * kPatienceMs)) {
        throw Error("it did not happen");
    }
    settle();
}

QWidget* WindowDriver::keyTarget() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        return popup;
    }
    // Off screen there is no window manager to hand the focus back after a popup or a dialog.
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get()) || window_->focusWidget() == nullptr) {
        throw Error("no widget has the focus");
    }
    return window_->focusWidget();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(keyTarget(), key, modifiers);
    settle();
}

void WindowDriver::type(const QString& text) {
    for (const QChar c : text) {
        QTest::keyClick(keyTarget(), c.toLatin1());
    }
    settle();
}

void WindowDriver::filter(const QString& query) {
    press(Qt::Key_L, Qt::ControlModifier);
    type(query);
    press(Qt::Key_Return);
}

void WindowDriver::click(QWidget* widget, QPoint position) {
    position = position.isNull() ? widget->rect().center() : position;
    QWidget* child = widget->childAt(position);
    QWidget* target = child != nullptr ? child : widget;
    QTest::mouseClick(target, Qt::LeftButton, {}, target->mapFrom(widget, position));
    settle();
}

void WindowDriver::clickRow(const QModelIndex& index) {
    tree()->scrollTo(index);
    tree()->setFocus();
    click(tree()->viewport(), tree()->visualRect(index).center());
}

void WindowDriver::choose(const QString& comboBox, const QString& text) {
    auto* box = find<QComboBox>(comboBox);
    const int index = box->findText(text, Qt::MatchStartsWith);
    if (index < 0 || !box->isVisible()) {
        throw Error(comboBox + " does not offer " + text);
    }
    box->setCurrentIndex(index);
    Q_EMIT box->activated(index);
    settle();
}

void WindowDriver::pickPath(const QString& path) {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr) {
        throw Error("no file dialog is open");
    }
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    settle();
}

} // namespace ks::test
