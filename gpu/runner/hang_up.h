#pragma once

/// Hanging up ends standard input and discards standard output, so the runner winds down as it does when
/// its caller leaves. That also frees it from a write into a dead connection.
namespace ks {

/// On a request to terminate, which is how Slurm ends a job, and when the time below runs out.
void hangUpOnSignals();

/// Each call puts it off anew; 0 means never.
void hangUpAfter(unsigned seconds);

} // namespace ks
