#include "protocol/support/socket_posix.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef __linux__

int voltex__socket_create(void)
{
    return socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
}

bool voltex__socket_get_peer_uid(int descriptor, uid_t *uid)
{
    struct ucred peer;
    socklen_t size = sizeof peer;
    if (getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return false;
    *uid = peer.uid;
    return true;
}

#else

int voltex__socket_create(void)
{
    int descriptor = socket(AF_UNIX, SOCK_STREAM, 0);
    if (descriptor >= 0)
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return descriptor;
}

bool voltex__socket_get_peer_uid(int descriptor, uid_t *uid)
{
    gid_t group = 0;
    return getpeereid(descriptor, uid, &group) == 0;
}

#endif
