#include "gpu/runner/hang_up.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <initializer_list>

namespace ks {
namespace {

void hangUp(int /*signal*/) {
    const int before = errno;
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    if (nothing > STDERR_FILENO) {
        close(nothing);
    }
    errno = before;
}

} // namespace

void hangUpOnSignals() {
    // Without SA_RESTART, so that a blocked call returns and meets the new descriptors.
    struct sigaction action{};
    action.sa_handler = hangUp;
    for (const int signal : {SIGALRM, SIGTERM}) {
        sigaction(signal, &action, nullptr);
    }
}

void hangUpAfter(unsigned seconds) {
    alarm(seconds);
}

} // namespace ks
