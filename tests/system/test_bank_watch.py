"""Hot reload when the directories and links on a bank's paths change."""

import os
import shutil
import time

import pytest

from support.bank_changes import (
    BANK_PATH,
    DIRECTORIES,
    GAP_SECONDS,
    SOUND_PATH,
    assert_replacement_reloads,
    assert_saves_reload,
    delete_and_recreate,
    play_bank,
    read_cpu_seconds,
    replace_with_link,
    swap_by_renaming,
    wait_for_level,
    write_sound,
    write_tree,
)
from support.daemon import CommandError, wait_until
from support.permissions import UNPRIVILEGED_RUNNER


@pytest.fixture
def daemon(start_daemon):
    return start_daemon("--backend", "null")


@pytest.fixture
def client(daemon, tmp_path):
    client = daemon.connect()
    play_bank(client, write_tree(tmp_path, 0.1) / BANK_PATH, 0.1)
    return client


@pytest.mark.parametrize("gap_seconds", [0, GAP_SECONDS])
@pytest.mark.parametrize(
    "replace, directory",
    [
        *[(delete_and_recreate, directory) for directory in DIRECTORIES[::2]],
        *[(swap_by_renaming, directory) for directory in DIRECTORIES[1:4]],
        (replace_with_link, DIRECTORIES[2]),
    ],
)
def test_a_replaced_directory_is_reloaded_and_watched(
    client, tmp_path, replace, directory, gap_seconds
):
    assert_replacement_reloads(client, tmp_path, directory, replace, gap_seconds)


def retarget_link(link, target):
    link.with_name("new link").symlink_to(target)
    link.with_name("new link").replace(link)


def test_a_chain_of_links_is_followed_when_any_of_them_changes(daemon, tmp_path):
    for name, level in ("one", 0.1), ("two", 0.2), ("three", 0.25):
        write_tree(tmp_path / "builds" / name, level)
    (tmp_path / "builds/latest").symlink_to("one")
    (tmp_path / "links").mkdir()
    (tmp_path / "links/current").symlink_to("../builds/./latest/")
    client = daemon.connect()
    play_bank(client, tmp_path / "links/current" / BANK_PATH, 0.1)
    retarget_link(tmp_path / "builds/latest", "two")
    wait_for_level(client, 0.2)
    retarget_link(tmp_path / "links/current", tmp_path / "builds/three")
    wait_for_level(client, 0.25)
    assert_replacement_reloads(client, tmp_path / "builds/three", "game", delete_and_recreate, 0)


def test_saving_the_target_of_a_linked_file_reloads(daemon, tmp_path):
    write_tree(tmp_path, 0.1)
    for path, target in (BANK_PATH, "source.json"), (SOUND_PATH, "game/assets/level/source.wav"):
        (tmp_path / path).symlink_to((tmp_path / path).rename(tmp_path / target))
    client = daemon.connect()
    play_bank(client, tmp_path / BANK_PATH, 0.1)
    assert_saves_reload(client, tmp_path)


def test_a_relative_path_is_watched(start_daemon, tmp_path):
    write_tree(tmp_path, 0.1)
    client = start_daemon("--backend", "null", runner=("env", "-C", tmp_path)).connect()
    play_bank(client, BANK_PATH, 0.1)
    assert_replacement_reloads(client, tmp_path, "game", swap_by_renaming, 0)


def test_a_directory_is_swapped_in_a_parent_that_cannot_be_listed(start_daemon, tmp_path):
    write_tree(tmp_path, 0.1)
    (tmp_path / "game/assets").chmod(0o300)
    client = start_daemon("--backend", "null", runner=UNPRIVILEGED_RUNNER).connect()
    play_bank(client, tmp_path / BANK_PATH, 0.1)
    assert_replacement_reloads(client, tmp_path, "game/assets/level", swap_by_renaming, 0)
    (tmp_path / "game/assets").chmod(0o700)


def test_a_sound_with_an_unchanged_size_and_mtime_is_reloaded(client, tmp_path):
    status = (tmp_path / SOUND_PATH).stat()
    write_sound(tmp_path, 0.2)
    os.utime(tmp_path / SOUND_PATH, ns=(status.st_atime_ns, status.st_mtime_ns))
    wait_for_level(client, 0.2)


def test_a_bank_loads_once_a_cycle_of_links_is_replaced(daemon, tmp_path):
    (tmp_path / "game").symlink_to("game")
    client = daemon.connect()
    with pytest.raises(CommandError, match="too many symbolic links"):
        client.call("bank.load", bank="level", path=str(tmp_path / BANK_PATH))
    (tmp_path / "game").unlink()
    write_tree(tmp_path, 0.1)
    wait_until(lambda: client.notification("bank.loaded")["ok"])


def test_unrelated_files_do_not_reload(daemon, client, tmp_path):
    for directory in DIRECTORIES:
        (tmp_path / directory / "notes.txt").write_text("unrelated")
    (tmp_path / "game/bank.json").write_text("another bank")
    client.wait_for_playback(2 * GAP_SECONDS)
    assert "reloading" not in daemon.log()


def test_nothing_is_polled_while_the_directory_is_missing(start_daemon, tmp_path):
    daemon = start_daemon("--backend", "null", "--rest-after", "0.05")
    client = daemon.connect()
    client.call("bank.load", bank="level", path=str(write_tree(tmp_path, 0.1) / BANK_PATH))
    shutil.rmtree(tmp_path / "game")
    wait_until(lambda: not client.notification("bank.loaded")["ok"])
    time.sleep(2 * GAP_SECONDS)
    cpu_seconds, log = read_cpu_seconds(daemon), daemon.log()
    time.sleep(1)
    assert read_cpu_seconds(daemon) - cpu_seconds < 0.05
    assert daemon.log().count("reloading") == log.count("reloading")
    write_tree(tmp_path, 0.1)
    wait_until(lambda: client.notification("bank.loaded")["ok"])
