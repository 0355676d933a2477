#pragma once

#include <QSet>
#include <QString>

#include <functional>

class QWidget;

namespace ks {

class RerunQueue;
struct RerunSubject;

/// The runs whose code the user has agreed to execute.
class ExecutionConsent {
public:
    ExecutionConsent(QWidget* parent, const RerunQueue* queue) : parent_(parent), queue_(queue) {}

    void trust(const QString& runPath) { trustedRuns_.insert(runPath); }
    /// Asks first, once for each run.
    void whenTrusted(const RerunSubject& subject, const std::function<void()>& execute);
    void withdrawQuestion();

private:
    QWidget* parent_;
    const RerunQueue* queue_;
    QSet<QString> trustedRuns_;
};

} // namespace ks
