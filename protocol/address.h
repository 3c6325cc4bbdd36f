// Resolves the daemon's address, in the same way for the daemon and its clients. The caller owns
// the buffers. Any thread may call.
#ifndef VOLTEX_PROTOCOL_ADDRESS_H
#define VOLTEX_PROTOCOL_ADDRESS_H

#include "protocol/support/error.h"

enum {
    ADDRESS_SIZE = 1024
};

// The socket's directory on POSIX systems, for a user without a runtime directory. Takes the uid.
#define ADDRESS_TEMPORARY_DIRECTORY "/tmp/voltex-%lu/"

// The name of a private daemon's pipe or socket is this prefix, the game's process id, "-" and a
// nonce.
#define ADDRESS_PRIVATE_PREFIX "voltexaudio-"

// Writes the directory that has an entry for each of this user's private daemons: its socket, or on
// Windows an empty file with the name of its pipe. Returns false if the user has no such directory.
bool voltex__address_get_private_directory(char address[ADDRESS_SIZE]);

// Writes the full UTF-8 name of the pipe, or the path of the socket. A NULL or empty `name` selects
// VOLTEX_PIPE, or else the default. Creates nothing, not even the socket's directory.
bool voltex__address_resolve(const char *name, char address[ADDRESS_SIZE], error_info *error);

#endif
