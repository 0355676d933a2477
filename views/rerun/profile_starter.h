#pragma once

#include "models/documents/rerun_queue.h"

namespace ks {

class ExecutionConsent;
struct ProfiledTurn;

/// Reads turns, and queues a re-run of each with the GPU's counters.
class ProfileStarter : public QObject {
    Q_OBJECT

public:
    ProfileStarter(RerunQueue* queue, ExecutionConsent* consent, QObject* parent);

    void start(const std::vector<ProfiledTurn>& turns, const QString& tasksFolder);

Q_SIGNALS:
    void submitted();
    void failed(const QString& message);

private:
    void submit(std::vector<SubjectPointer> subjects);

    RerunQueue* queue_;
    ExecutionConsent* consent_;
    LatestJob reading_{this};
};

} // namespace ks
