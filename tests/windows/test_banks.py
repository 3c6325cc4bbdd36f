"""Hot reload on Windows."""

import shutil
import time

import pytest

from support.bank_changes import (
    BANK_PATH,
    DIRECTORIES,
    GAP_SECONDS,
    assert_replacement_reloads,
    assert_saves_reload,
    delete_and_recreate,
    play_bank,
    read_cpu_seconds,
    swap_by_renaming,
    write_tree,
)
from support.daemon import wait_until
from windows.wine import to_windows_path


@pytest.fixture
def daemon(start):
    return start("--backend", "null")


@pytest.mark.parametrize(
    "spell_path",
    [to_windows_path, lambda path: to_windows_path(path).upper(), "Z:{}".format],
    ids=["backslashes", "upper case", "slashes"],
)
def test_saving_in_place_reloads(daemon, tmp_path, spell_path):
    client = daemon.connect()
    play_bank(client, spell_path(write_tree(tmp_path, 0.1) / BANK_PATH), 0.1)
    assert_saves_reload(client, tmp_path)


@pytest.mark.parametrize(
    "replace, directory",
    [
        *[(delete_and_recreate, directory) for directory in DIRECTORIES[::2]],
        *[(swap_by_renaming, directory) for directory in DIRECTORIES[1:3]],
    ],
)
def test_a_replaced_directory_is_reloaded_and_watched(daemon, tmp_path, replace, directory):
    client = daemon.connect()
    play_bank(client, to_windows_path(write_tree(tmp_path, 0.1) / BANK_PATH), 0.1)
    assert_replacement_reloads(client, tmp_path, directory, replace, GAP_SECONDS)


def test_a_deleted_directory_does_not_keep_the_daemon_busy(daemon, tmp_path):
    client = daemon.connect()
    play_bank(client, to_windows_path(write_tree(tmp_path, 0.1) / BANK_PATH), 0.1)
    shutil.rmtree(tmp_path / "game")
    wait_until(lambda: not client.notification("bank.loaded")["ok"])
    cpu_seconds = read_cpu_seconds(daemon)
    time.sleep(1)
    assert read_cpu_seconds(daemon) - cpu_seconds < 0.2
