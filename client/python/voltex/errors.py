"""The package's exceptions and error codes."""

from enum import IntEnum


class ErrorCode(IntEnum):
    """The protocol's error codes."""

    PARSE = -32700
    REQUEST = -32600
    METHOD = -32601
    PARAMS = -32602
    SYSTEM = -32603
    NOT_FOUND = -32001
    LOAD = -32002
    LIMIT = -32003
    DENIED = -32004
    VERSION = -32005
    DEVICE = -32006
    CANCELLED = -32007


class Error(Exception):
    """Base class of the package's exceptions."""


class CommandError(Error):
    """The daemon rejected a command, which changed nothing. `code` is an ErrorCode value."""

    def __init__(self, message: str, code: int) -> None:
        super().__init__(message, code)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[0])


class Disconnected(Error, ConnectionError):
    """The daemon is unreachable, or the connection was closed."""


class Timeout(Error, TimeoutError):
    """A timeout expired. The connection remains usable."""
