#include "views/rerun/profile_starter.h"

#include "models/rerun/profile/turn_profiles.h"
#include "views/rerun/execution_consent.h"

#include <algorithm>

namespace ks {

ProfileStarter::ProfileStarter(RerunQueue* queue, ExecutionConsent* consent, QObject* parent)
    : QObject(parent), queue_(queue), consent_(consent) {
    connect(&reading_, &LatestJob::failed, this, &ProfileStarter::failed);
}

void ProfileStarter::start(const std::vector<ProfiledTurn>& turns, const QString& tasksFolder) {
    reading_.start([this, turns, tasksFolder](const LatestJob::Context&) {
        std::vector<SubjectPointer> subjects(turns.size());
        std::ranges::transform(turns, subjects.begin(), [&](const ProfiledTurn& each) {
            return std::make_shared<const RerunSubject>(
                RerunSubject::of(each.choice(), tasksFolder, RunRules::ofAnyway(each.run->info)));
        });
        return [this, subjects] { submit(subjects); };
    });
}

/// One by one, since each may be of another run, and need leave of its own.
void ProfileStarter::submit(std::vector<SubjectPointer> subjects) {
    std::erase_if(subjects, [](const SubjectPointer& each) { return !each->obstacle.isEmpty(); });
    if (subjects.empty() || !queue_->obstacle().isEmpty()) {
        return;
    }
    consent_->whenTrusted(*subjects.front(), [this, subjects] {
        queue_->submit(subjects.front(), subjects.front()->kernel, true);
        Q_EMIT submitted();
        submit({subjects.begin() + 1, subjects.end()});
    });
}

} // namespace ks
