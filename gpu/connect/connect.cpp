// Under Landlock a job may not call connect(), which compute-sanitizer needs to reach the process that it
// watches. With this library preloaded, that one call goes to gpu/harness/confinement/switchboard.py in its
// place.

#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <cstring>

namespace {

/// Returns an errno value. The answer has a channel of its own, since several tools share the switchboard.
int askToConnect(int switchboard, int socket, const sockaddr* address, socklen_t length) {
    std::array<int, 2> answer{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, answer.data()) != 0) {
        return errno;
    }
    const std::array passed{socket, answer[1]};
    sockaddr_un copy{};
    std::memcpy(&copy, address, length);
    iovec name{std::data(copy.sun_path), length - offsetof(sockaddr_un, sun_path)};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof passed)> control{};
    msghdr message{
        .msg_iov = &name, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
    cmsghdr* header = CMSG_FIRSTHDR(&message);
    *header = {.cmsg_len = CMSG_LEN(sizeof passed), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    std::memcpy(CMSG_DATA(header), passed.data(), sizeof passed);
    const bool wasSent = sendmsg(switchboard, &message, MSG_NOSIGNAL) > 0;
    close(answer[1]);
    unsigned char error = EACCES;
    while (wasSent && read(answer[0], &error, 1) < 0 && errno == EINTR) {
    }
    close(answer[0]);
    return error;
}

} // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved.
extern "C" [[gnu::visibility("default")]] int connect(int socket, const sockaddr* address, socklen_t length) {
    const char* switchboard = std::getenv("KERNELSCOPE_SWITCHBOARD");
    if (switchboard == nullptr || length <= sizeof(sa_family_t) || length > sizeof(sockaddr_un) ||
        address->sa_family != AF_UNIX) {
        return static_cast<int>(syscall(SYS_connect, socket, address, length));
    }
    errno = askToConnect(static_cast<int>(std::strtol(switchboard, nullptr, 10)), socket, address, length);
    return errno == 0 ? 0 : -1;
}
