#pragma once

#include "app/commands/call.h"

namespace ks {

/// The run that a call names, and the episodes that its filter selects, in the log's order.
struct Selection : FilteredRun {
    /// What a command needs beside the log's numbers. What the filter needs is added by itself.
    struct Needs {
        bool audit = false;
        bool study = false;
        bool numbers = false; ///< It reports numbers, which are audited unless the call says otherwise. This
                              ///< needs the audit.
    };

    /// Prints the run's warnings. Throws Error or WrongCall.
    static Selection of(const Call& call, Needs needs);
    /// Both throw WrongCall.
    static Selection within(RunPointer run, const Call& call, Needs needs);
    static void checkFilter(const QString& filter);

    /// The episode that --task and --sample name. Throws Error, listing what there is.
    const Episode& episode(const Call& call) const;
    /// The code of a turn counted from 1, ending in a line break. Throws Error if there is none.
    std::string code(const Episode& episode, int turn) const;
};

} // namespace ks
