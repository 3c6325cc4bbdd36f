import pytest

from assets.probe import Probe


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    instance = Probe(tmp_path_factory.mktemp("probe"))
    yield instance
    instance.close()
