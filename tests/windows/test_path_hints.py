"""Windows ignores letter case and accepts both slashes, but does not normalise Unicode."""

import pytest

from live.device_checks import write_tone
from support.daemon import CommandError
from support.programs import BUILD
from windows.wine import to_windows_path

HINT = '"cafe\u0301\\door.wav" exists, which differs only in Unicode normalisation form'


@pytest.fixture
def requested_path(tmp_path):
    (tmp_path / "cafe\u0301").mkdir()
    write_tone(tmp_path / "cafe\u0301/door.wav")
    return to_windows_path(tmp_path / "caf\u00e9/door.wav")


def test_the_daemon_names_the_file(start, requested_path):
    with pytest.raises(CommandError) as error:
        start("--backend", "null").connect().call("clip.load", clip="door", path=requested_path)
    assert str(error.value).endswith(HINT)


def test_the_client_library_names_the_file(wine, start, requested_path):
    daemon = start("--backend", "null")
    assert HINT in wine.run(
        BUILD / "bin/voltexctl.exe", "--pipe", daemon.pipe, "play", requested_path, status=1
    )
