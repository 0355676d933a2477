#include "views/rerun/execution_consent.h"

#include "models/documents/rerun_queue.h"
#include "views/rerun/rerun_dialogs.h"

#include <QDialog>

namespace ks {

void ExecutionConsent::whenTrusted(const RerunSubject& subject, const std::function<void()>& execute) {
    if (trustedRuns_.contains(subject.runPath)) {
        execute();
        return;
    }
    askToExecute(parent_, subject.runTitle, queue_->settings().target,
                 [this, path = subject.runPath, execute] {
                     trust(path);
                     execute();
                 });
}

void ExecutionConsent::withdrawQuestion() {
    if (auto* question = parent_->findChild<QDialog*>({}, Qt::FindDirectChildrenOnly)) {
        question->reject();
    }
}

} // namespace ks
