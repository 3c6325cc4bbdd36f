"""Transport over the daemon's Unix socket."""

from __future__ import annotations

import os
import socket
import struct
import sys

CONNECT_TIMEOUT_SECONDS = 5
READ_SIZE = 65536


def get_default_address() -> str:
    directory = os.environ.get("XDG_RUNTIME_DIR", "")
    if not directory.startswith("/"):
        directory = f"/tmp/voltex-{os.getuid()}"
    return f"{directory}/voltexaudio.sock"


class Pipe:
    """A connected socket. Methods raise OSError on failure.

    `impersonate` is ignored, because the daemon runs as the same user.
    """

    def __init__(self, address: str, impersonate: bool) -> None:
        self._socket = socket.socket(socket.AF_UNIX)
        try:
            self._socket.settimeout(CONNECT_TIMEOUT_SECONDS)
            self._socket.connect(address)
            if self._get_owner_uid(address) not in (os.geteuid(), 0):
                raise PermissionError("the socket belongs to another user")
        except OSError:
            self._socket.close()
            raise

    def _get_owner_uid(self, address: str) -> int:
        if sys.platform != "linux":
            return os.stat(address).st_uid
        credentials_struct = struct.Struct("iII")
        credentials = self._socket.getsockopt(
            socket.SOL_SOCKET, socket.SO_PEERCRED, credentials_struct.size
        )
        return int(credentials_struct.unpack(credentials)[1])

    def read(self, timeout: float | None) -> bytes | None:
        """Returns the available bytes, None after `timeout` seconds, or b"" at end of stream."""
        self._socket.settimeout(timeout)
        try:
            return self._socket.recv(READ_SIZE)
        except (socket.timeout, BlockingIOError):
            return None

    def write(self, data: bytes) -> None:
        self._socket.settimeout(None)
        self._socket.sendall(data)

    def close(self) -> None:
        self._socket.close()
