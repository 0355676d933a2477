#include "models/documents/verdict_book.h"

#include "models/core/error.h"
#include "models/rerun/store/rerun_store.h"
#include "models/rerun/store/verdict_file.h"

namespace ks {

VerdictBook::VerdictBook(QObject* parent) : QObject(parent) {
    worker_.setMaxThreadCount(1);
    connect(&watch_, &QTimer::timeout, this, &VerdictBook::watchStore);
    watch_.start(std::chrono::milliseconds(500));
}

void VerdictBook::watchStore() {
    worker_.tryStart([this] {
        if (const FileStamp stamp = FileStamp::of(storePath()); std::exchange(storeStamp_, stamp) != stamp) {
            QMetaObject::invokeMethod(this, &VerdictBook::refresh);
        }
    });
}

void VerdictBook::refresh() {
    const auto lookAtReruns = [this] {
        if (const QString revision = rerunsRevision(); std::exchange(rerunsRevision_, revision) != revision) {
            QMetaObject::invokeMethod(this, &VerdictBook::rerunsChanged);
        }
    };
    enqueue(lookAtReruns, &VerdictBook::readingFailed);
}

void VerdictBook::edit(std::vector<KernelAtTask> kernels, VerdictEdit edit) {
    enqueue([this, kernels = std::move(kernels), edit = std::move(edit)] {
        record(editVerdicts(kernels, edit));
    });
}

void VerdictBook::importFile(const QString& path) {
    enqueue([this, path] {
        const VerdictImport import = mergeVerdicts(readVerdictFile(path));
        record(import.change);
        QMetaObject::invokeMethod(this, [this, report = importReport(import)] { Q_EMIT imported(report); });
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
    const bool isApplied = applyChange(change);
    from.pop_back();
    if (!isApplied) {
        throw Error(tr("Another program has changed that verdict since, so it is left as it is."));
    }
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
