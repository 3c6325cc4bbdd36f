"""Banks in a running daemon: commands deferred until a bank loads, and hot reload."""

import json
import os

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import set_voice, make_command
from support.daemon import CommandError, wait_until
from support.sound import trim_silence, encode_wav


def make_bank(volume=1, bus_volume=1):
    return {
        "version": 1,
        "clips": {"hum": "sounds/hum.wav"},
        "buses": {"b": {"volume": bus_volume}},
        "events": {"hum": {"clip": "hum", "bus": "b", "loop": True, "volume_curve": [[0, volume]]}},
    }


def save_atomically(path, data):
    """Writes a temporary file and renames it to `path`, as editors do."""
    path.with_suffix(".new").write_bytes(
        data if isinstance(data, bytes) else json.dumps(data, indent=1).encode()
    )
    os.replace(path.with_suffix(".new"), path)


@pytest.fixture
def bank_directory(tmp_path):
    (tmp_path / "sounds").mkdir()
    save_atomically(tmp_path / "sounds" / "hum.wav", encode_wav(np.full(100, 0.1)))
    save_atomically(tmp_path / "bank.json", make_bank())
    return tmp_path


def start_hum(client, bank_directory):
    client.send(
        make_command("bank.load", bank="b", path=str(bank_directory / "bank.json")),
        make_command("event.subscribe", event="hum"),
        make_command("event.trigger", event="hum", voice="v"),
        set_voice("v", pan=-1),
    )
    wait_for_load(client)


def wait_for_load(client, ok=True):
    assert client.notification("bank.loaded")["ok"] == ok
    client.call("session.sync")
    client.wait_for_playback(0.05)


def find_steady_levels(daemon):
    """Returns, in order, each level that the left channel held for more than 1000 frames."""
    left = np.round(trim_silence(daemon.recording())[:, 0], 5)
    runs = np.split(left, np.flatnonzero(np.diff(left)) + 1)
    return [run[0] for run in runs if len(run) > 1000]


def test_commands_are_deferred_until_the_bank_that_defines_their_names_loads(
    daemon, bank_directory
):
    client = daemon.connect()
    start_hum(client, bank_directory)
    assert client.notification("event.triggered")["event"] == "hum"
    output = trim_silence(daemon.recording())[:-240]
    assert_allclose(output, np.broadcast_to([0.1, 0], output.shape), atol=1e-6)


def test_a_name_that_the_bank_does_not_define_is_rejected_after_the_load(daemon, bank_directory):
    client = daemon.connect()
    client.send(make_command("bank.load", bank="b", path=str(bank_directory / "bank.json")))
    with pytest.raises(CommandError, match='no event named "hm"'):
        client.call("event.trigger", event="hm")


def test_saving_a_bank_or_a_sound_changes_what_is_playing(daemon, bank_directory):
    client = daemon.connect()
    start_hum(client, bank_directory)
    save_atomically(bank_directory / "bank.json", make_bank(volume=2))
    wait_for_load(client)
    save_atomically(bank_directory / "bank.json", make_bank(volume=2, bus_volume=1.5))
    wait_for_load(client)
    (bank_directory / "sounds" / "hum.wav").write_bytes(encode_wav(np.full(100, 0.2)))
    wait_for_load(client)
    assert client.call("event.list")["events"] == [
        {"event": "hum", "instances": 1, "subscribers": 1}
    ]
    assert_allclose(find_steady_levels(daemon), [0.1, 0.2, 0.3, 0.6])


def test_an_invalid_edit_is_reported_and_the_last_valid_version_keeps_playing(
    daemon, bank_directory
):
    client = daemon.connect()
    start_hum(client, bank_directory)
    save_atomically(bank_directory / "bank.json", make_bank(bus_volume=-1))
    message = client.notification("error")["message"]
    assert "bank.json: line 8" in message and '"volume" is -1' in message
    wait_for_load(client, ok=False)
    save_atomically(bank_directory / "bank.json", make_bank(bus_volume=3))
    wait_for_load(client)
    assert_allclose(find_steady_levels(daemon), [0.1, 0.3])


def test_a_reload_preserves_values_that_the_game_has_set(daemon, bank_directory):
    client = daemon.connect()
    start_hum(client, bank_directory)
    client.call("bus.set", bus="b", volume=0.5)
    client.wait_for_playback(0.05)
    save_atomically(bank_directory / "bank.json", make_bank(volume=4))
    wait_for_load(client)
    assert_allclose(find_steady_levels(daemon), [0.1, 0.05, 0.2])


@pytest.mark.parametrize("order", ["abc", "cba", "bca"])
def test_buses_may_come_before_their_parents(render, bank_directory, order):
    buses = {"a": {"volume": 0.5}, "c": {"parent": "a", "volume": 0.5}, "b": {"parent": "c"}}
    save_atomically(
        bank_directory / "bank.json",
        {**make_bank(), "buses": {name: buses[name] for name in order}},
    )
    output = render(
        [
            make_command("bank.load", bank="b", path="bank.json"),
            make_command("event.trigger", event="hum"),
        ],
        seconds=0.01,
    )
    assert_allclose(output.left, 0.1 * 0.5 * 0.5, atol=1e-6)


@pytest.mark.parametrize(
    "bank, expected_message",
    [
        (b"", "bank.json: the file is empty"),
        ({"version": "1"}, '"version": the value must be the number 1, without quotes'),
        (
            {"version": 1, "buses": {"a": {"parent": "b"}, "b": {"parent": "a"}}},
            'line 8: "b": "parent" is "a", which makes a cycle',
        ),
    ],
)
def test_the_error_for_an_invalid_bank_names_its_cause(
    render, bank_directory, bank, expected_message
):
    save_atomically(bank_directory / "bank.json", bank)
    assert (
        expected_message
        in render([make_command("bank.load", bank="b", path="bank.json")], status=1).errors
    )


def test_deferred_unloads_do_not_grow_the_stack(start_daemon, bank_directory):
    """Each unload precedes its load in one batch, so every unload is deferred to the last load."""
    save_atomically(bank_directory / "bank.json", {"version": 1})
    client = start_daemon("--backend", "null", runner=("prlimit", "--stack=1000000")).connect()
    names = [f"bank {index}" for index in range(1024)]
    loads = [
        make_command("bank.load", bank=name, path=str(bank_directory / "bank.json"), watch=False)
        for name in names
    ]
    client.send(
        [
            loads[0],
            *[make_command("bank.unload", id=name, bank=name) for name in names[1:]],
            *loads[1:],
        ]
    )
    replies = client.receive(lambda message: isinstance(message, list))
    assert ["result" in reply for reply in replies] == [True] * (len(names) - 1)


def test_a_bank_may_be_unloaded_between_reading_its_file_and_loading_its_sounds(
    start_daemon, bank_directory
):
    """The only worker thread reads the bank, fails to read an HRTF and builds a long reverb, in
    that order. The HRTF's error therefore arrives while the job that checks the bank's sound files
    is queued behind the reverb."""
    client = start_daemon(env={"UV_THREADPOOL_SIZE": "1"}).connect()
    load_command = make_command("bank.load", bank="b", path=str(bank_directory / "bank.json"))

    def try_cancel_load():
        client.send(
            {**load_command, "id": "bank"},
            {**make_command("hrtf.load", path=str(bank_directory / "none.sofa")), "id": "hrtf"},
            make_command(
                "effect.add", effect="slow", bus="master", type="reverb", settings={"time": 20}
            ),
        )
        assert "error" in client.reply("hrtf")
        client.send(
            make_command("bank.unload", bank="b"), make_command("effect.remove", effect="slow")
        )
        return "before it was ready" in str(client.reply("bank"))

    wait_until(try_cancel_load)
    client.call("session.sync")
    assert client.call("clip.get", clip="hum")["state"] == "unloaded"
    assert client.request(load_command) == {"clips": 1, "events": 1}
