#include "app/window/tab.h"

#include "views/common/progress_row.h"
#include "views/common/widgets.h"

#include <QBoxLayout>

namespace ks {

Tab::Tab(int serial, QWidget* parent) : QWidget(parent), serial_(serial), progress_(new ProgressRow) {
    column(this)->addWidget(progress_, 0, Qt::AlignTop);
    connect(progress_, &ProgressRow::cancelled, this, &Tab::cancelled);
}

void Tab::open(std::vector<LogRequest> requests, MakePage makePage) {
    requests_ = std::move(requests);
    makePage_ = std::move(makePage);
    progress_->showProgress(true, 0, true);
    opening_.start([this, requests = requests_](const LatestJob::Context& context) {
        std::vector<OpenedLog> logs;
        logs.reserve(requests.size());
        for (const LogRequest& each : requests) {
            const bool isTheFirstAgain = !logs.empty() && each.path == requests.front().path &&
                                         each.options.mappingPath == requests.front().options.mappingPath;
            logs.push_back(isTheFirstAgain ? logs.front()
                                           : OpenedLog(each.path, each.options.mappingPath, context.stop));
        }
        return [this, logs] { setPage(makePage_(logs)); };
    });
}

void Tab::setPage(TabPage* page) {
    progress_->showProgress(false, 0);
    if (TabPage* before = std::exchange(page_, page)) {
        before->hide();
        before->deleteLater();
    }
    layout()->addWidget(page);
    page->show();
    setFocusProxy(page);
    if (!awaitedState_.isEmpty()) {
        page->restore(std::exchange(awaitedState_, {}));
    }
    Q_EMIT pageSet();
}

QString Tab::title() const {
    if (page_ != nullptr) {
        return page_->title();
    }
    QStringList titles;
    for (const LogRequest& each : requests_) {
        titles << runTitle(each.path);
    }
    return titles.join(" ↔ ");
}

QString Tab::location() const {
    if (page_ != nullptr) {
        return page_->location();
    }
    return requests_.size() == 1 ? requests_.front().path : title();
}

void Tab::restore(const QJsonObject& state) {
    if (page_ != nullptr) {
        page_->restore(state);
    } else {
        awaitedState_ = state;
    }
}

} // namespace ks
