#pragma once

#include "models/rerun/model/subject.h"
#include "models/rerun/store/attempt_store.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <map>

namespace ks {

/// The attempts at each kernel as the window sees them. A worker writes them to the store in order, and
/// finishes before the book is destroyed. No two attempts at one kernel have the same code.
class AttemptBook : public QObject {
    Q_OBJECT

public:
    /// The hash of the logged kernel, and its task.
    using Key = std::pair<QString, QString>;
    static Key keyOf(const RerunSubject& subject);

    explicit AttemptBook(QObject* parent);
    ~AttemptBook() override;

    const Attempts& of(const RerunSubject& subject);
    /// From 1; 0 if no attempt has that code.
    int numberOf(const RerunSubject& subject, const std::string& code);

    /// Adds those of the store that the book lacks.
    void adopt(const RerunSubject& subject, const Attempts& stored);
    /// The user has typed. That changes the open attempt, or else opens a new one.
    void edit(const SubjectPointer& subject, const std::string& code);
    /// From now on the open attempt stays as it is.
    void close();
    void setResult(const RerunSubject& subject, const std::string& code, const RerunResultPointer& result,
                   const QDateTime& measuredAt);

Q_SIGNALS:
    void storingFailed(const QString& message);

private:
    void storeOpen();
    void store(const RerunSubject& subject, Attempt attempt);
    void enqueue(std::function<void()> work);

    std::map<Key, Attempts> attempts_;
    SubjectPointer open_; ///< Its last attempt is the open one. May be null.
    QTimer pause_;        ///< Typing is stored at most twice a second.
    QThreadPool worker_;  ///< Last, so that it is waited for while the rest still exists.
};

} // namespace ks
