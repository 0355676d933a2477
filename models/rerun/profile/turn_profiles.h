#pragma once

#include "models/rerun/profile/profile.h"
#include "models/runs/model/turn_choice.h"

namespace ks {

/// A turn whose profile is wanted. It keeps a copy of its episode, since a comparison may drop its own.
struct ProfiledTurn {
    ProfiledTurn(const TurnChoice& choice, QString name)
        : run(choice.run),
          episode(std::make_shared<const Episode>(*choice.episode)),
          turn(choice.turn),
          title(std::move(name)) {}

    TurnChoice choice() const { return {run, episode.get(), turn}; }

    AnnotatedRunPointer run;
    std::shared_ptr<const Episode> episode;
    int turn = kNone;
    QString title;
};

/// Profiles that can be compared: all measured on one model of GPU, or all logged. In the order of the turns.
struct ProfileSet {
    std::vector<Profile> profiles;
    QStringList missing; ///< The titles of the turns that have no such profile.
};

/// One set for each source that has the last turn, the measured ones first. Reads from disk, and throws
/// Error.
std::vector<ProfileSet> profilesOf(const std::vector<ProfiledTurn>& turns, const QString& tasksFolder);

} // namespace ks
