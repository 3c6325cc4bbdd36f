"""JSON lines over the daemon's pipe."""

from __future__ import annotations

import base64
import json
import os
import sys
import time
from typing import Any

from .errors import Disconnected, Timeout

if sys.platform == "win32":
    from .pipe_windows import Pipe, get_default_address
else:
    from .pipe_posix import Pipe, get_default_address


def _encode_json_value(value: Any) -> Any:
    if isinstance(value, (bytes, bytearray, memoryview)):
        return base64.b64encode(value).decode()
    if isinstance(value, os.PathLike):
        return os.path.abspath(value)
    if hasattr(value, "tolist"):  # NumPy arrays and scalars, and `array.array`
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} cannot be sent to the daemon")


class Connection:
    def __init__(self, address: str | None, impersonate: bool) -> None:
        address = address or os.environ.get("VOLTEX_PIPE") or get_default_address()
        try:
            self._pipe: Pipe | None = Pipe(address, impersonate)
        except (FileNotFoundError, ConnectionRefusedError) as error:
            raise Disconnected(f"voltexaudiod is not running at {address}") from error
        except OSError as error:
            raise Disconnected(f"cannot connect to {address}: {error}") from error
        self._read_buffer = bytearray()

    def close(self) -> None:
        if self._pipe:
            self._pipe.close()
        self._pipe = None

    def _get_pipe(self) -> Pipe:
        if not self._pipe:
            raise Disconnected("the connection is closed")
        return self._pipe

    def _close_with_error(self) -> Disconnected:
        self.close()
        return Disconnected("the daemon closed the connection")

    def send(self, message: object) -> None:
        line = json.dumps(
            message, default=_encode_json_value, allow_nan=False, separators=(",", ":")
        )
        pipe = self._get_pipe()
        try:
            pipe.write(line.encode() + b"\n")
        except OSError as error:
            raise self._close_with_error() from error

    def receive(self, deadline: float | None) -> Any:
        """Returns the next message. Raises Timeout at `deadline`, a time.monotonic() value."""
        search_start = 0
        while (end := self._read_buffer.find(b"\n", search_start)) < 0:
            search_start = len(self._read_buffer)
            pipe = self._get_pipe()
            try:
                chunk = pipe.read(None if deadline is None else max(0, deadline - time.monotonic()))
            except OSError as error:
                raise self._close_with_error() from error
            if chunk is None:
                raise Timeout("timed out waiting for a message from the daemon")
            if not chunk:
                raise self._close_with_error()
            self._read_buffer += chunk
        line = self._read_buffer[:end]
        del self._read_buffer[: end + 1]
        return json.loads(line)
