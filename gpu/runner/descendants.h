#pragma once

namespace ks {

/// From now on, orphans among this process's descendants become its children, even those that left
/// their process group or session.
void adoptOrphans();

/// Kills and reaps every descendant. It gives up on one that is stuck in the system for half a minute.
void killDescendants();

} // namespace ks
