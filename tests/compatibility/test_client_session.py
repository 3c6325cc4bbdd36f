"""Replays the bytes that the 0.1.0 C library sent, and compares the replies and the output."""

import io
import math
from pathlib import Path

import pytest

from support.daemon import Daemon
from support.sound import RATE, measure_tone_level

from .frames import decode_frames, read_frames

FIXTURES = Path(__file__).parent / "0.1.0"
MAGIC_SIZE = 4
RELEASED_MESSAGES = decode_frames(
    read_frames(io.BytesIO((FIXTURES / "client_replies.bin").read_bytes()))
)
# These fields depend on timing, the machine, the release or wording, so only their presence is
# compared.
VARIABLE_FIELDS = {
    "clock",
    "seconds",
    "room",
    "cpu_load",
    "underruns",
    "memory_bytes",
    "simd",
    "daemon",
    "message",
    "verdict",
    "phases",
}
# The session's tones have an amplitude of 0.05, and its scene a volume of 0.8.
TONE_LEVEL = 0.04


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    """Returns the decoded messages and the output. The replay waits for each reply, as the library
    does."""
    requests = io.BytesIO((FIXTURES / "client_requests.bin").read_bytes())
    # The session loads its bank from /proc/self/cwd.
    daemon = Daemon(tmp_path_factory.mktemp("session"), runner=("env", "-C", FIXTURES))
    try:
        client = daemon.connect()
        client.send(requests.read(MAGIC_SIZE))
        incoming, received = read_frames(client.lines), []
        for frame in read_frames(requests):
            client.send(frame.data)
            while frame.request:
                received.append(next(incoming))
                if received[-1].request == frame.request:
                    break
        return decode_frames(received), daemon.recording()
    finally:
        daemon.close()


def flatten_fields(value, path=""):
    """Returns the scalars of nested fields by their paths, as pytest.approx needs."""
    if not isinstance(value, (dict, list)):
        return {path: value}
    fields = {}
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        fields |= flatten_fields("present" if key in VARIABLE_FIELDS else member, f"{path}/{key}")
    return fields


def select_fields(messages, method):
    """Notifications of loads can arrive in any order, so the messages are sorted."""
    selected = [
        flatten_fields({"request": request, **fields})
        for name, request, fields in messages
        if name == method
    ]
    return flatten_fields(sorted(selected, key=lambda fields: str(list(fields.values())[:2])))


@pytest.mark.parametrize(
    "method",
    sorted({method for method, _, _ in RELEASED_MESSAGES} - {"server.clock", "voice.state"}),
)
def test_replies_and_notifications_have_their_released_values(session, method):
    assert select_fields(session[0], method) == pytest.approx(
        select_fields(RELEASED_MESSAGES, method), rel=1e-4, abs=1e-6
    )


@pytest.mark.parametrize("method", ["server.clock", "voice.state"])
def test_periodic_notifications_have_their_released_fields(session, method):
    def get_last_field_names(messages):
        return [set(flatten_fields(fields)) for name, _, fields in messages if name == method][-1]

    assert get_last_field_names(session[0]) == get_last_field_names(RELEASED_MESSAGES)


def compute_pan_levels(level, pan):
    return level * math.cos((pan + 1) * math.pi / 4), level * math.sin((pan + 1) * math.pi / 4)


@pytest.mark.parametrize(
    "hz, expected",
    [
        pytest.param(1000, (0.05, 0.025), id="bank event"),
        pytest.param(5200, (TONE_LEVEL / 2,) * 2, id="event value"),
        pytest.param(4000, (0.04, 0.02), id="streamed file"),
        pytest.param(
            2400, compute_pan_levels(TONE_LEVEL * 0.5 * 4 / 5, 3 / 5), id="fast-path setters"
        ),
        pytest.param(600, (TONE_LEVEL, TONE_LEVEL / 2), id="scheduled start"),
        pytest.param(800, (0, 0), id="paused voice"),
        pytest.param(1400, (0, 0), id="stopped voice"),
        pytest.param(1600, (TONE_LEVEL * 0.8 * 0.5,) * 2, id="nested buses"),
        pytest.param(1800, (TONE_LEVEL * 1.25,) * 2, id="send"),
        pytest.param(2000, (TONE_LEVEL * 0.6,) * 2, id="snapshot"),
        pytest.param(2200, (TONE_LEVEL * 10 ** (-6 / 20),) * 2, id="eq"),
        pytest.param(
            2600, (TONE_LEVEL * (10 ** (-32 / 20) / 0.05) ** (3 / 4),) * 2, id="compressor"
        ),
        pytest.param(2800, (0.8 * 10 ** (-32 / 20),) * 2, id="convolver and limiter"),
        pytest.param(400, (TONE_LEVEL, TONE_LEVEL), id="push stream"),
    ],
)
def test_each_tone_has_its_level(session, hz, expected):
    messages, samples = session
    # The last command that changes the output comes before the fourth request.
    clock = next(fields["clock"] for _, request, fields in messages if request == 4)
    window = samples[round((clock + 0.05) * RATE) :][:1920]
    assert [measure_tone_level(channel, hz) for channel in window.T] == pytest.approx(
        expected, rel=0.02, abs=1e-4
    )
