"""Tests the Python package's public API, without pytest, since it also runs in Windows Python.

The script plays the end of long.wav once, at half volume on the left.
"""

import array
import pathlib
import sys

import voltex


def catch_error(action, *arguments, **fields):
    try:
        action(*arguments, **fields)
    except voltex.Error as error:
        return error
    raise AssertionError(f"{action.__name__} did not raise voltex.Error")


def run_failing_batch(audio):
    with audio.batch() as batch:
        batch.call("voice.set", voice="nobody", volume=0.5)
        batch.call("bus.create", bus="created despite the error")


def check_errors(audio):
    error = catch_error(audio.play, "long", pitch=0)
    assert error.code == voltex.ErrorCode.PARAMS and str(error).endswith("0.01 to 16")
    assert catch_error(audio.load, "text", __file__).code == voltex.ErrorCode.LOAD
    assert catch_error(run_failing_batch, audio).code == voltex.ErrorCode.NOT_FOUND
    audio.call("bus.remove", bus="created despite the error")
    assert isinstance(catch_error(voltex.Client, "absent-pipe"), voltex.Disconnected)

    audio.timeout = 0.01
    assert isinstance(catch_error(audio.call, "session.sync", after=1000), voltex.Timeout)
    audio.timeout = 60
    list(audio.notifications(0))
    audio.send("voice.sett")
    assert "did you mean" in next(audio.notifications(60)).params["message"]


def check_values(audio):
    clip_info = audio.call(
        "clip.load", clip="é音", data=bytes(20), format="s16", rate=8000, channels=1, stream=None
    )
    assert clip_info["frames"] == 10
    silent_voice = audio.play("é音", loop=True, position=array.array("f", [1, 2, 3]))
    assert isinstance(catch_error(audio.wait, silent_voice, 0.01), voltex.Timeout)
    assert audio.call("clip.load", clip="door", path=pathlib.Path("door.wav"))["frames"] == 9600
    with audio.batch() as batch:
        batch.call("voice.get", voice=silent_voice, after=0.02)
        batch.call("server.stats")
    assert batch.results[0]["state"] == "playing" and batch.results[1]["rate"] == 48000


with voltex.Client(sys.argv[1], scene="python", timeout=60, impersonate=True) as client:
    assert client.load("long", "long.wav")["frames"] == 489600
    check_errors(client)
    check_values(client)
    voice = client.play("long", start=9.95, volume=0.5, pan=-1)
    client.wait(voice)
    assert any(
        method == "voice.finished" and params["voice"] == voice
        for method, params in client.notifications(60)
    )
assert isinstance(catch_error(client.call, "server.stats"), voltex.Disconnected)
