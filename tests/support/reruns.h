#pragma once

#include "gpu/protocol/request.h"
#include "gpu/protocol/result.h"
#include "tests/support/logs.h"

namespace ks::test {

/// Importing PyTorch on a busy machine.
inline constexpr int kRerunPatienceMs = 180'000;

/// A task that doubles what is positive.
std::string reluTask();
/// A ModelNew whose forward(x) is one statement, on line 4.
std::string kernelOf(const std::string& statement);
RerunRequest onCpu(const std::string& statement);

/// A kernel_env line whose turns all claim a speedup of 3. An empty reference is left out.
QByteArray episodeWithCode(const QString& task, const std::string& reference,
                           const std::vector<std::string>& codes);

/// A made-up machine, whose kernels are the scripts that scripted_runner.py describes.
class ScriptedMachine {
public:
    Target target(int slotCount = 0) const;
    /// "cuda:0 script" for each job that has started.
    QStringList journal() const;
    /// Throws Error unless so many jobs start.
    void awaitStarts(int count) const;
    void letHeldGo() const { folder_.write("go", ""); }

private:
    Folder folder_;
};

void storeResult(const RerunRequest& request, const RerunResult& result);
/// The one that counts for a bare pair of sources; null if there is none.
RerunResultPointer storedResult(const std::string& reference, const std::string& kernel);

/// From JSON spelt with apostrophes, on "Card" and by today's checks unless it says otherwise.
RerunResult resultOf(const QByteArray& fields);

} // namespace ks::test
