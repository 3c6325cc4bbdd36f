"""The client API: requests, batches and notifications."""

from __future__ import annotations

import itertools
import os
import time
import uuid
from collections import deque
from contextlib import contextmanager
from typing import Any, Dict, Iterator, NamedTuple

from .connection import Connection
from .errors import CommandError, Timeout

Fields = Dict[str, Any]

UPLOAD_CHUNK_BYTES = 512 * 1024
# A script may never read its notifications, so the oldest are dropped beyond this count.
MAX_NOTIFICATIONS = 65536
# wait() polls because `voice.finished` goes only to the connection that started the voice.
POLL_INTERVAL_SECONDS = 0.1


class Notification(NamedTuple):
    method: str
    params: Fields


def _compute_deadline(timeout: float | None) -> float | None:
    return None if timeout is None else time.monotonic() + timeout


def _make_command(method: str, params: Fields) -> Fields:
    fields = {key: value for key, value in params.items() if value is not None}
    return {"method": method, "params": fields}


def _get_reply_id(reply: Fields) -> int:
    return int(reply["id"] or 0)


def _get_result(reply: Fields) -> Fields:
    if "error" in reply:
        raise CommandError(reply["error"]["message"], reply["error"]["code"])
    return reply["result"] or {}


class Batch:
    """Commands that take effect in one mixer block. `results` is set when the replies arrive."""

    def __init__(self) -> None:
        self.commands: list[Fields] = []
        self.results: list[Fields] = []

    def call(self, method: str, /, **params: Any) -> None:
        self.commands.append(_make_command(method, params))


class Client:
    """A connection to the daemon. Not thread-safe. Closing it fades out its own scene.

    `pipe` defaults to VOLTEX_PIPE, or else the default address. `scene` is the name of a scene to
    create or join. `timeout` is the maximum wait for a reply, in seconds. On Windows, `impersonate`
    allows the daemon to impersonate this user, to open a `path` that it cannot read otherwise.
    """

    def __init__(
        self,
        pipe: str | os.PathLike[str] | None = None,
        *,
        scene: str | None = None,
        timeout: float | None = None,
        impersonate: bool = False,
    ) -> None:
        self.timeout = timeout
        self._connection = Connection(None if pipe is None else os.fspath(pipe), impersonate)
        self._ids = itertools.count(1)
        self._voice_prefix = uuid.uuid4().hex[:6]
        self._notifications: deque[Notification] = deque(maxlen=MAX_NOTIFICATIONS)
        try:
            if scene is not None:
                self.call("scene.open", scene=scene)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Client:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    def call(self, method: str, /, **params: Any) -> Fields:
        """Calls `method` and returns its result. A parameter that is None is omitted."""
        return _get_result(self._await_replies(self._send_request(method, params))[0])

    def send(self, method: str, /, **params: Any) -> None:
        """Sends a command without waiting. A failure arrives as an `error` notification."""
        self._connection.send(_make_command(method, params))
        self._drain_messages()

    @contextmanager
    def batch(self) -> Iterator[Batch]:
        """Yields a Batch, and sends it when the `with` block ends.

        Raises CommandError for the first command that failed. The other commands still run.
        """
        batch = Batch()
        yield batch
        requests = [{**command, "id": next(self._ids)} for command in batch.commands]
        if requests:
            self._connection.send(requests)
            replies = self._await_replies(requests[0]["id"])
            batch.results = [_get_result(reply) for reply in sorted(replies, key=_get_reply_id)]

    def load(self, clip: str, path: str | os.PathLike[str], **params: Any) -> Fields:
        """Uploads a sound file, and returns the result of `clip.load` when the clip is ready."""
        with open(path, "rb") as file:
            remaining_bytes = os.fstat(file.fileno()).st_size
            request_id = self._send_request(
                "clip.load", {**params, "clip": clip, "size": remaining_bytes}
            )
            replies: list[Fields] = []
            while remaining_bytes and not replies:  # An early reply is an error.
                chunk = file.read(min(remaining_bytes, UPLOAD_CHUNK_BYTES))
                self._connection.send(_make_command("clip.append", {"clip": clip, "data": chunk}))
                remaining_bytes = remaining_bytes - len(chunk) if chunk else 0
                replies = self._drain_messages(request_id)
        return _get_result((replies or self._await_replies(request_id))[0])

    def play(self, clip: str, *, voice: str | None = None, **params: Any) -> str:
        """Starts a voice with any fields of `voice.play`, and returns its name."""
        voice = voice or f"{self._voice_prefix}-{next(self._ids)}"
        self.call("voice.play", clip=clip, voice=voice, **params)
        return voice

    def wait(self, voice: str, timeout: float | None = None) -> None:
        """Blocks until `voice` has finished. Raises Timeout after `timeout` seconds."""
        deadline = _compute_deadline(timeout)
        while self.call("voice.get", voice=voice)["state"] != "stopped":
            remaining_seconds = (
                POLL_INTERVAL_SECONDS if deadline is None else deadline - time.monotonic()
            )
            if remaining_seconds <= 0:
                raise Timeout(f'voice "{voice}" did not finish within {timeout} s')
            try:
                self._receive_message(
                    _compute_deadline(min(remaining_seconds, POLL_INTERVAL_SECONDS))
                )
            except Timeout:
                pass

    def notifications(self, timeout: float | None = None) -> Iterator[Notification]:
        """Yields the buffered notifications, and those that arrive within `timeout` seconds."""
        deadline = _compute_deadline(timeout)
        while True:
            while self._notifications:
                yield self._notifications.popleft()
            try:
                self._receive_message(deadline)
            except Timeout:
                return

    def _send_request(self, method: str, params: Fields) -> int:
        request_id = next(self._ids)
        self._connection.send({**_make_command(method, params), "id": request_id})
        return request_id

    def _receive_message(
        self, deadline: float | None, request_id: int | None = None
    ) -> list[Fields]:
        """Reads one message. Buffers a notification, and returns any replies to `request_id`."""
        message = self._connection.receive(deadline)
        if isinstance(message, dict) and "method" in message:
            self._notifications.append(Notification(message["method"], message.get("params", {})))
            return []
        replies = message if isinstance(message, list) else [message]
        # The id is null when the daemon could not parse the request.
        return replies if any(reply["id"] in (request_id, None) for reply in replies) else []

    def _await_replies(self, request_id: int) -> list[Fields]:
        deadline = _compute_deadline(self.timeout)
        while not (replies := self._receive_message(deadline, request_id)):
            pass
        return replies

    def _drain_messages(self, request_id: int | None = None) -> list[Fields]:
        """Reads the pending messages without blocking, and returns any replies to `request_id`.

        The daemon stops serving a client that never reads.
        """
        try:
            while not (replies := self._receive_message(0, request_id)):
                pass
        except Timeout:
            return []
        return replies
