"""The examples of the README and of the pages on the engine and the C library."""

import json
import re

import pytest

from support.daemon import wait_until
from support.programs import BUILD, SOURCE, get_build_setting
from support.sound import read_wav, compute_rms, make_tone, write_encoded
from tools.fixtures import DOOR, assert_door, read_doc_examples

BANK, BANK_SCRIPT = read_doc_examples("banks.md", "json")
SCRIPTS = [
    BANK_SCRIPT,
    *(
        script
        for page in ("sound.md", "mixing.md", "spatial.md")
        for script in read_doc_examples(page, "json")
    ),
]


def write_named_sounds(directory, text):
    for name in re.findall(r'"([\w/]+\.(?:wav|ogg))"', text):
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        write_encoded(directory / name, make_tone(440))


@pytest.mark.parametrize("script", SCRIPTS, ids=len)
def test_a_script_renders(shell, script):
    write_named_sounds(shell.directory, script)
    if script is BANK_SCRIPT:
        write_named_sounds(shell.directory / "sounds", BANK)
        (shell.directory / "sounds/bank.json").write_text(BANK)
    (shell.directory / "scene.jsonl").write_text(script)
    shell.run("sh", "-c", *read_doc_examples("sound.md", "sh"))
    assert compute_rms(read_wav(shell.directory / "scene.wav")[0]).max() > 0.01


def test_the_protocol_error_example_matches_the_daemon(daemon, shell):
    script, error = read_doc_examples("protocol.md", "json")
    client = daemon.connect()
    client.send(script.replace("engine.wav", str(shell.directory / "engine.wav")).encode())
    assert "result" in client.reply(1) and client.reply(2) == json.loads(error)


def test_the_config_file_example_is_applied(start_daemon, tmp_path):
    (tmp_path / "config.json").write_text(*read_doc_examples("installing.md", "json"))
    daemon = start_daemon("--config", tmp_path / "config.json", "--log-level", "info")
    assert daemon.connect().call("listener.get")["hrtf"]


def start_game(shell, source):
    """Builds and runs the C program `source` with the README's commands."""
    (shell.directory / "game.c").write_text(source)
    (shell.directory / "client").symlink_to(SOURCE / "client")
    (shell.directory / "build").symlink_to(BUILD)
    commands = read_doc_examples("README.md", "sh")[1]
    if sanitizers := get_build_setting("VOLTEX_SANITIZE"):
        commands = commands.replace("cc ", f"cc -fsanitize={sanitizers} ")
    return shell.spawn("sh", "-ec", commands)


def test_the_readme_game_plays(daemon, shell):
    game = start_game(shell, *read_doc_examples("README.md", "c"))
    client = daemon.connect()
    wait_until(lambda: client.stats()["memory_bytes"] > len(DOOR))
    client.wait_for_playback(0.5)
    shell.wait_for_exit(game, input="\n")
    assert_door(daemon.recording(), 0, 1)


def test_the_readme_script_plays(daemon, shell):
    shell.run("sh", "-ec", read_doc_examples("README.md", "sh")[2])
    daemon.connect().wait_for_playback(0.05)
    assert_door(daemon.recording(), 0, 1)


def test_the_c_library_examples_run_together(daemon, shell):
    first, private, *others = read_doc_examples("client.md", "c")
    frame, ending = first.split("voltex_disconnect")
    shell.env["VOLTEX_DAEMON"] = "/bin/false"  # so that nothing plays on real speakers
    game = start_game(
        shell,
        f"""
        #include <stdio.h>
        #include <voltex/voltex.h>
        int main(void) {{
            {{ {private} if (client) return 1; }}
            {frame}
            voltex_clip drum = voltex_clip_load(client, "door.wav");
            static const short speech[1600];
            size_t sent = 0, decoded = 1600;
            {"".join(others)}
            voltex_commit(client);
            while (voltex_clock(client) < first_beat + 0.5 && voltex_sync(client, 5, NULL));
            for (voltex_notification notification; voltex_poll(client, &notification);)
                if (notification.type == VOLTEX_NOTIFICATION_ERROR)
                    puts(notification.error.message);
            voltex_disconnect{ending}
            return sent != decoded;
        }}""",
    )
    assert shell.wait_for_exit(game) == ""
    assert compute_rms(daemon.recording()).min() > 0.01
