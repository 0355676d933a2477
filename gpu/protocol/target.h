#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace ks {

/// Where re-runs take place. All of it comes from the user, and none from a log.
struct Target {
    enum class Kind : std::uint8_t { Local, Ssh, Slurm };
    /// The names in files and in JSON, in that order.
    static constexpr std::array kKindKeys{"local", "ssh", "slurm"};
    static constexpr int kUsualPatienceS = 60;
    static constexpr int kMostSlots = 256;

    std::string name; ///< Empty unless it is saved.
    Kind kind = Kind::Local;
    std::string host; ///< For Slurm a login node, or empty where srun is on this machine.
    std::string sshOptions;
    std::string srunOptions;
    std::string runner; ///< A command line; empty for the usual program.
    std::string python; ///< Empty to look for one that has PyTorch.
    int slotCount = 0;  ///< Kernels at once; 0 to follow the cores and GPUs.
    /// After this much silence, each end takes the connection for lost.
    int patienceS = kUsualPatienceS;
    std::string readable; ///< More folders that confined code may read, with colons between them.
    bool isUnconfined = false;

    const char* kindKey() const { return kKindKeys.at(static_cast<std::size_t>(kind)); }
    bool operator==(const Target&) const = default;
};

} // namespace ks
