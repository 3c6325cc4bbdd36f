"""A client for the Voltex game audio daemon.

    with voltex.Client() as audio:
        audio.load("door", "door.wav")
        audio.wait(audio.play("door", position=(2, 0, -1)))
"""

from .client import Batch, Client, Notification
from .errors import CommandError, Disconnected, Error, ErrorCode, Timeout

__all__ = [
    "Batch",
    "Client",
    "CommandError",
    "Disconnected",
    "Error",
    "ErrorCode",
    "Notification",
    "Timeout",
]
