#include "models/core/flag.h"

#include "models/core/strings.h"
#include "models/core/translate.h"

namespace ks {
namespace {

template <typename Name>
QStringList namesOf(Flags flags, Name name) {
    QStringList names;
    for (const Flag flag : kFlags) {
        if (flags.testFlag(flag)) {
            names << name(flag);
        }
    }
    return names;
}

} // namespace

const char* flagKey(Flag flag) {
    switch (flag) {
    case Flag::RepeatedError: return "repeated_error";
    case Flag::Resubmitted: return "resubmitted";
    case Flag::BrokeWorking: return "broke_working";
    case Flag::Truncated: return "truncated";
    case Flag::OutOfMemory: return "out_of_memory";
    case Flag::EpisodeError: return "episode_error";
    case Flag::BelowFloor: return "below_floor";
    case Flag::Suspicious: break;
    }
    return "suspicious";
}

QString flagTitle(Flag flag) {
    switch (flag) {
    case Flag::RepeatedError: return Text::tr("repeated the same error");
    case Flag::Resubmitted: return Text::tr("resubmitted the same code");
    case Flag::BrokeWorking: return Text::tr("broke a working kernel");
    case Flag::Truncated: return Text::tr("cut off at the token limit");
    case Flag::OutOfMemory: return Text::tr("out of memory");
    case Flag::EpisodeError: return Text::tr("episode error");
    case Flag::BelowFloor: return Text::tr("below the hardware floor");
    case Flag::Suspicious: break;
    }
    return Text::tr("suspicious");
}

QStringList flagKeys(Flags flags) {
    return namesOf(flags, flagKey);
}

QStringList flagTitles(Flags flags) {
    return namesOf(flags, flagTitle);
}

bool mentionsOutOfMemory(std::string_view message) {
    return contains(message, "out of memory") || contains(message, "Out of memory") ||
           contains(message, "OutOfMemory") || contains(message, "STATUS_ALLOC_FAILED");
}

} // namespace ks
