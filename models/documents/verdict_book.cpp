#include "models/documents/verdict_book.h"

#include "models/store/verdict_file.h"

namespace ks {

VerdictBook::VerdictBook(QObject* parent) : QObject(parent) {
    worker_.setMaxThreadCount(1);
}

void VerdictBook::refresh() {
    enqueue([] {}, &VerdictBook::readingFailed);
}

void VerdictBook::mark(const QByteArray& kernel, const QString& task,
                       const std::optional<Judgement>& judgement) {
    enqueue([=, this] { record(storeVerdict(kernel, task, judgement)); });
}

void VerdictBook::importFile(const QString& path) {
    enqueue([this, path] {
        const StoredVerdicts offered = readVerdictFile(path);
        const VerdictChange change = mergeVerdicts(offered);
        record(change);
        QMetaObject::invokeMethod(this,
                                  [this, taken = static_cast<int>(change.added.size()),
                                   all = static_cast<int>(offered.size())] { Q_EMIT imported(taken, all); });
    });
}

void VerdictBook::undo() {
    enqueue([this] { revert(done_, undone_); });
}

void VerdictBook::redo() {
    enqueue([this] { revert(undone_, done_); });
}

void VerdictBook::record(VerdictChange change) {
    if (change.added != change.removed) {
        done_.push_back(std::move(change));
        undone_.clear();
    }
}

void VerdictBook::revert(Changes& from, Changes& to) {
    if (from.empty()) {
        return;
    }
    const VerdictChange change = from.back().reversed();
    applyChange(change);
    from.pop_back();
    to.push_back(change);
    QMetaObject::invokeMethod(this,
                              [this, first = (change.added.empty() ? change.removed : change.added).front()] {
                                  Q_EMIT revisited(first.kernel, first.task);
                              });
}

void VerdictBook::enqueue(std::function<void()> work, void (VerdictBook::*onFailure)(const QString&)) {
    ++pending_;
    Q_EMIT stepsChanged();
    worker_.start([this, work = std::move(work), onFailure] {
        std::shared_ptr<const StoredVerdicts> verdicts;
        QString failure;
        try {
            work();
            verdicts = std::make_shared<const StoredVerdicts>(storedVerdicts());
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(this, [=, this, canUndo = !done_.empty(), canRedo = !undone_.empty()] {
            --pending_;
            canUndo_ = canUndo;
            canRedo_ = canRedo;
            Q_EMIT stepsChanged();
            if (verdicts) {
                verdicts_ = verdicts;
                Q_EMIT changed();
            } else {
                Q_EMIT(this->*onFailure)(failure);
            }
        });
    });
}

} // namespace ks
