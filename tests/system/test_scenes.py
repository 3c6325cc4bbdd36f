"""Concurrent clients, each in its own scene or in a shared named scene."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.commands import make_command, load_clip, play_voice
from support.daemon import CommandError, wait_until
from support.sound import CLICK_LIMIT_DB, measure_click_db, trim_silence, make_tone

DC_SAMPLES = np.full(100, 0.01)


def start_playing(client, samples=DC_SAMPLES, **params):
    client.send(load_clip("c", samples), play_voice("c", "v", loop=True, **params))
    client.call("session.sync")


def test_clients_that_use_the_same_names_are_mixed_together(daemon):
    clients = [daemon.connect() for _ in range(40)]
    for client in clients:
        start_playing(client)
    clients[0].wait_for_playback(0.02)
    stats = clients[0].stats()
    assert (stats["clients"], stats["scenes"], stats["voices"]) == (40, 40, 40)
    clients[0].call("voice.stop", all=True)
    assert clients[0].stats()["voices"] == 39
    assert daemon.recording().max() == pytest.approx(0.4, rel=1e-5)


def test_a_scene_fades_and_is_freed_when_its_client_disconnects(daemon):
    observer, game = daemon.connect(), daemon.connect()
    start_playing(game, make_tone(100), fade=0.01)
    game.send(play_voice("c", after=1000))
    game.wait_for_playback(0.1)
    game.close()
    wait_until(lambda: observer.stats()["memory_bytes"] == 0)
    stats = observer.stats()
    assert (stats["clients"], stats["scenes"], stats["voices"]) == (1, 1, 0)
    assert measure_click_db(daemon.recording()) < CLICK_LIMIT_DB


def test_a_named_scene_is_shared_and_ends_with_its_last_client(daemon):
    observer, game, tool = daemon.connect(), daemon.connect(), daemon.connect()
    game.call("scene.open", scene="level")
    start_playing(game)
    with pytest.raises(CommandError, match='no voice named "v"'):
        tool.call("voice.get", voice="v")
    tool.call("scene.open", scene="level")
    game.close()
    wait_until(lambda: observer.stats()["clients"] == 2)
    assert tool.call("voice.get", voice="v")["state"] == "playing"
    tool.close()
    wait_until(lambda: observer.stats()["voices"] == 0)


def test_a_persistent_scene_plays_without_clients_until_it_is_closed(daemon):
    script = daemon.connect()
    script.send(
        make_command("scene.open", scene="radio", keep=True),
        load_clip("c", DC_SAMPLES),
        play_voice("c", "v", loop=True),
        make_command("voice.set", voice="v", volume=2, after=0.3),
    )
    script.close()
    later_client = daemon.connect()
    wait_until(lambda: later_client.stats()["voices"] == 1 and later_client.stats()["clients"] == 1)
    later_client.wait_for_playback(0.4)
    later_client.call("scene.open", scene="radio")
    later_client.call("scene.close")
    wait_until(lambda: later_client.stats()["memory_bytes"] == 0)
    assert_allclose(trim_silence(daemon.recording())[[0, -500], 0], [0.01, 0.02], atol=1e-6)


def test_ids_are_scoped_to_their_connection(daemon):
    first_client, second_client = daemon.connect(), daemon.connect()
    for client, frames in (first_client, 100), (second_client, 200):
        client.call("scene.open", scene="both")
        client.request(load_clip(1, np.zeros(frames)))
    assert [
        client.call("clip.get", clip=1)["frames"] for client in (first_client, second_client)
    ] == [100, 200]
