#pragma once

#include "models/rerun/store/verdict_store.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace ks {

/// The store's verdicts as the window sees them, with undo. A worker makes the changes in the order asked
/// for, and finishes them before the book is destroyed.
class VerdictBook : public QObject {
    Q_OBJECT

public:
    explicit VerdictBook(QObject* parent);

    const std::shared_ptr<const StoredVerdicts>& verdicts() const { return verdicts_; }
    /// Both hold while changes are on their way, since a key may follow faster than the store answers.
    bool canUndo() const { return canUndo_ || pending_ > 0; }
    bool canRedo() const { return canRedo_ || pending_ > 0; }
    bool isSettled() const { return pending_ == 0; }

    /// Takes in what other programs have stored. It also does so by itself, within a second.
    void refresh();
    void edit(std::vector<KernelAtTask> kernels, VerdictEdit edit);
    void importFile(const QString& path);
    void undo();
    void redo();

Q_SIGNALS:
    void changed();
    /// canUndo() or canRedo().
    void stepsChanged();
    /// An undo or a redo has touched the verdict on this kernel.
    void revisited(const QByteArray& kernel, const QString& task);
    /// With the lines of importReport().
    void imported(const QStringList& report);
    /// The results or rules in the store have changed, perhaps by another program.
    void rerunsChanged();
    void readingFailed(const QString& message);
    void changeFailed(const QString& message);

private:
    using Changes = std::vector<VerdictChange>;

    void enqueue(std::function<void()> work,
                 void (VerdictBook::*onFailure)(const QString&) = &VerdictBook::changeFailed);
    void watchStore();
    void record(VerdictChange change);
    void revert(Changes& from, Changes& to);

    std::shared_ptr<const StoredVerdicts> verdicts_ = std::make_shared<const StoredVerdicts>();
    bool canUndo_ = false;
    bool canRedo_ = false;
    int pending_ = 0;
    QTimer watch_;
    // Only the worker touches these.
    FileStamp storeStamp_;
    QString rerunsRevision_;
    Changes done_;
    Changes undone_;
    QThreadPool worker_; ///< Last, so that it is waited for while the rest still exists.
};

} // namespace ks
