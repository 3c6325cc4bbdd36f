"""Transport over the daemon's Windows named pipe."""

from __future__ import annotations

import sys
import time

assert sys.platform == "win32"

import _winapi  # noqa: E402

PIPE_PREFIX = "\\\\.\\pipe\\"
CONNECT_TIMEOUT_SECONDS = 5
READ_SIZE = 65536
# Each wait is short, so that Ctrl+C interrupts a read promptly.
POLL_INTERVAL_MS = 50

# FILE_READ_DATA, FILE_WRITE_DATA and SYNCHRONIZE. The service does not grant GENERIC_WRITE.
ACCESS_RIGHTS = 0x1 | 0x2 | 0x100000
# SECURITY_SQOS_PRESENT, with SECURITY_IDENTIFICATION or SECURITY_IMPERSONATION.
IDENTIFY_ONLY = 0x100000 | 0x10000
IMPERSONATE = 0x100000 | 0x20000


def get_default_address() -> str:
    return "voltexaudio"


def _open_pipe(path: str, security_flags: int) -> int:
    deadline = time.monotonic() + CONNECT_TIMEOUT_SECONDS
    while True:
        try:
            return _winapi.CreateFile(
                path,
                ACCESS_RIGHTS,
                0,
                _winapi.NULL,
                _winapi.OPEN_EXISTING,
                _winapi.FILE_FLAG_OVERLAPPED | security_flags,
                _winapi.NULL,
            )
        except OSError as error:
            if error.winerror != _winapi.ERROR_PIPE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(POLL_INTERVAL_MS / 1000)


class Pipe:
    """A connected named pipe. Methods raise OSError on failure."""

    def __init__(self, address: str, impersonate: bool) -> None:
        name = address[len(PIPE_PREFIX) :] if address.lower().startswith(PIPE_PREFIX) else address
        # Windows resolves ".." in a pipe path, so a name with a separator could open a file.
        if "\\" in name or "/" in name or not name.strip(". "):
            raise OSError("the address is not a pipe on this machine")
        self._handle = _open_pipe(PIPE_PREFIX + name, IMPERSONATE if impersonate else IDENTIFY_ONLY)
        self._pending_read: _winapi.Overlapped | None = None

    def read(self, timeout: float | None) -> bytes | None:
        """Returns the available bytes, None after `timeout` seconds, or b"" at end of stream."""
        if self._pending_read is None:
            self._pending_read = _winapi.ReadFile(self._handle, READ_SIZE, overlapped=True)[0]
        deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
        while True:
            wait_ms = int(max(0, min(POLL_INTERVAL_MS, 1000 * (deadline - time.monotonic()))))
            if (
                _winapi.WaitForSingleObject(self._pending_read.event, wait_ms)
                != _winapi.WAIT_TIMEOUT
            ):
                break
            if wait_ms == 0:
                return None
        completed_read, self._pending_read = self._pending_read, None
        completed_read.GetOverlappedResult(True)
        return completed_read.getbuffer() or b""

    def write(self, data: bytes) -> None:
        _winapi.WriteFile(self._handle, data, overlapped=True)[0].GetOverlappedResult(True)

    def close(self) -> None:
        if self._pending_read is not None:
            self._pending_read.cancel()
            self._pending_read = None
        _winapi.CloseHandle(self._handle)
