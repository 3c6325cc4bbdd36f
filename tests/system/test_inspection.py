"""A tool that joins a running game's scene can inspect and change it."""

import pytest

from support.commands import add_effect, make_command, load_clip, play_voice
from support.daemon import CommandError, wait_until


@pytest.fixture
def game(daemon):
    client = daemon.connect()
    client.send(
        load_clip(1, [0.1] * 100),
        play_voice(1, loop=True, position=[3, 0, -4]),
        make_command("listener.set", forward=[1, 0, 0]),
    )
    client.call("session.sync")
    return client


@pytest.fixture
def tool(daemon, game):
    client = daemon.connect()
    game_scene = next(
        scene for scene in client.call("scene.list")["scenes"] if not scene["current"]
    )
    client.call("scene.open", scene=game_scene["scene"])
    return client


def test_a_tool_can_address_and_change_a_games_unnamed_objects(tool):
    (voice,) = tool.call("voice.list")["voices"]
    assert voice.items() >= {"bus": "master", "position": [3, 0, -4], "offset": [-4, 0, 3]}.items()
    assert tool.call("clip.get", clip=voice["clip"])["frames"] == 100
    assert tool.call("listener.get")["right"] == [0, 0, 1]
    tool.call("voice.set", voice=voice["voice"], volume=0.5)
    assert tool.call("voice.explain", voice=voice["voice"])["gain"] == pytest.approx(0.1)


def test_a_subscriber_gets_the_games_errors_and_finished_voices(game, tool):
    tool.call("scene.follow")
    game.send(play_voice("nope"), play_voice(1, "short"))
    assert '"nope"' in tool.notification("error")["message"]
    assert tool.notification("voice.finished")["voice"] == "short"


def test_transient_objects_are_removed_when_the_tool_disconnects(game, tool):
    tool.request(add_effect("spectrum", "analyzer", bus="master", transient=True))
    tool.call("meter.add", meter="level", transient=True)
    tool.close()
    wait_until(lambda: not game.call("effect.list", bus="master")["effects"])
    with pytest.raises(CommandError):
        game.call("meter.get", meter="level")


def test_a_games_voices_stop_on_disconnect_even_if_a_tool_is_in_its_scene(game, tool):
    game.close()
    wait_until(lambda: tool.stats()["voices"] == 0)
