"""Recordings of a live scene, replayed by a render."""

import json
import random

import numpy as np
import pytest

from support.commands import (
    add_effect,
    create_bus,
    set_voice,
    make_command,
    load_clip,
    play_voice,
    stop_voice,
)
from support.daemon import CommandError
from support.sound import (
    encode_base64,
    RATE,
    make_noise,
    make_raw_clip_params,
    trim_silence,
    to_s16,
    make_tone,
    measure_tone_level,
    encode_wav,
    write_encoded,
)
from system.recording import join_scene, start_recording, stop_recording


def assert_replays(daemon, render, game, recorder):
    game.wait_for_playback(0.2)
    game.call("scene.set", volume=0, fade=0.02)
    game.wait_for_playback(0.1)
    script = stop_recording(recorder)
    live_output = trim_silence(daemon.recording())
    assert len(live_output) > RATE // 10
    np.testing.assert_array_equal(trim_silence(render(script).samples), live_output)


@pytest.mark.parametrize(
    "flags",
    [
        (),
        ("--rate", 44100, "--block", 441, "--layout", "5.1"),
        ("--layout", "headphones", "--max-voices", 3),
    ],
)
def test_random_commands_replay_sample_for_sample(start_daemon, render, flags):
    daemon = start_daemon(*flags)
    recorder, game, rng = start_recording(daemon), join_scene(daemon), random.Random(1)
    game.send(
        load_clip("short", make_noise(1000)),
        load_clip("long", to_s16(make_noise(2000, seed=2)), rate=44100),
        create_bus("sfx"),
    )
    for step in range(40):  # few voices overlap, so that a slow machine sheds none
        position = [rng.uniform(-5, 5) for _ in range(3)]
        game.send(
            play_voice("short", position=position, pitch=rng.uniform(0.5, 2), bus="sfx"),
            play_voice("long", f"v{step}", volume=0.2, after=rng.uniform(0, 0.02)),
            set_voice(f"v{max(0, step - rng.randint(0, 2))}", position=position, fade=0.05),
            stop_voice(f"v{max(0, step - rng.randint(0, 5))}", fade=rng.uniform(0, 0.1)),
            make_command("listener.set", position=position[::-1]),
            make_command("bus.set", bus="sfx", volume=rng.random()),
        )
        game.wait_for_playback(rng.uniform(0, 0.01))
    assert_replays(daemon, render, game, recorder)


def test_loads_kernels_and_occlusion_replay_with_their_recorded_latency(daemon, render, tmp_path):
    recorder, game = start_recording(daemon), join_scene(daemon)
    path = str(write_encoded(tmp_path / "music.flac", to_s16(make_noise(3 * RATE, channels=2))))
    game.send(
        make_command("clip.load", clip="streamed", path=path, stream=True),
        play_voice("streamed", "music"),
        make_command("clip.load", clip="resident", path=path),
        create_bus("hall"),
        play_voice("resident", "car", position=[0, 0, -5], bus="hall"),
        add_effect("reverb", "reverb", {"time": 0.3}, bus="hall"),
    )
    game.wait_for_playback(0.3)
    game.send(
        make_command(
            "obstacle.set", obstacle="wall", min=[-9, -9, -3], max=[9, 9, -2], transmission=0.1
        ),
        make_command("effect.set", effect="reverb", settings={"time": 0.2}),
        make_command("voice.seek", voice="music", seconds=2),
    )
    game.wait_for_playback(0.2)
    assert game.call("voice.explain", voice="car")["occlusion_gain"] < 0.5
    assert_replays(daemon, render, game, recorder)


@pytest.mark.parametrize("plays_before_recording", [True, False])
def test_a_voice_whose_clip_is_loading_when_recording_starts_replays(
    daemon, render, plays_before_recording
):
    game = join_scene(daemon)
    data = encode_wav(make_noise(RATE))
    game.send(make_command("clip.load", clip="noise", size=len(data)))
    batch = [play_voice("noise", "car", loop=True), make_command("scene.record")]
    game.send(batch if plays_before_recording else batch[::-1])
    game.call("voice.get", voice="car")
    game.send(make_command("clip.append", clip="noise", data=encode_base64(data)))
    assert_replays(daemon, render, game, game)


def test_a_bank_replays_without_its_files(daemon, render, tmp_path):
    recorder, game = start_recording(daemon), join_scene(daemon)
    for name in "ab":
        (tmp_path / f"{name}.wav").write_bytes(encode_wav(make_noise(3000, seed=ord(name))))
    (tmp_path / "bank.json").write_text(
        json.dumps(
            {
                "version": 1,
                "clips": {"a": "a.wav", "b": {"path": "b.wav", "lazy": True}},
                "buses": {"sfx": {"volume": 0.5}},
                "effects": {
                    "lowpass": {
                        "bus": "sfx",
                        "type": "eq",
                        "settings": {"bands": [{"type": "lowpass", "frequency": 900}]},
                    }
                },
                "events": {"step": {"clips": ["a", "b"], "bus": "sfx", "pitch_range": [0.5, 2]}},
            }
        )
    )
    game.call("bank.load", bank="level", path=str(tmp_path / "bank.json"))
    for _ in range(8):
        game.call("event.trigger", event="step")
        game.wait_for_playback(0.03)
    game.call("bank.unload", bank="level")
    for name in ("a.wav", "b.wav", "bank.json"):
        (tmp_path / name).unlink()
    assert_replays(daemon, render, game, recorder)


def test_a_recording_that_starts_late_includes_the_scene_state(daemon, render):
    game = join_scene(daemon)
    game.send(
        load_clip("low", make_tone(200)),
        load_clip("high", make_tone(3000)),
        create_bus("music", volume=0.5),
        add_effect(
            "cut", "eq", {"bands": [{"type": "peak", "frequency": 200, "gain_db": -6}]}, bus="music"
        ),
        play_voice("low", loop=True, bus="music", pan=-1),
        play_voice("high", loop=True, position=[4, 0, 0]),
        play_voice("high", "paused"),
        make_command("voice.pause", voice="paused"),
        make_command("listener.set", position=[2, 0, 0]),
        make_command("scene.set", volume=0.8),
    )
    game.wait_for_playback(0.1)
    recorder = start_recording(daemon)
    game.wait_for_playback(0.3)
    replay = render(stop_recording(recorder)).samples[RATE // 10 : RATE // 5]
    live_output = trim_silence(daemon.recording())[RATE // 5 : RATE * 3 // 10]
    for frequency_hz, channel in ((200, 0), (3000, 1)):
        assert measure_tone_level(replay[:, channel], frequency_hz) == pytest.approx(
            measure_tone_level(live_output[:, channel], frequency_hz), rel=1e-3
        )
        assert (
            measure_tone_level(replay[:, channel], frequency_hz) > 0.05
            and measure_tone_level(replay[:, 1 - channel], frequency_hz) < 1e-3
        )


def test_a_push_stream_is_recorded(daemon, render):
    recorder, game = start_recording(daemon), join_scene(daemon)
    game.call("voice.open", voice="chat", format="f32", rate=RATE, channels=1)
    game.call(
        "voice.push",
        voice="chat",
        end=True,
        data=make_raw_clip_params(make_tone(500, 0.15))["data"],
    )
    assert_replays(daemon, render, game, recorder)


def test_a_scene_has_one_recorder_and_only_a_render_replays(daemon):
    recorder, other_client = start_recording(daemon), join_scene(daemon)
    with pytest.raises(CommandError, match="another connection is recording"):
        other_client.call("scene.record")
    with pytest.raises(CommandError, match="played by voltexaudiod render"):
        other_client.request(json.loads(stop_recording(recorder).splitlines()[0]))
    other_client.call("scene.record")


def test_a_recording_from_a_later_version_is_rejected(render):
    begin = make_command(
        "recording.begin", version=2, rate=RATE, block=256, layout="stereo", max_voices=8
    )
    assert "has version 2" in render([begin], status=1).errors
