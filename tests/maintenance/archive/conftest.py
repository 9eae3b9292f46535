import pytest

from tests.maintenance.archive.club import Club


@pytest.fixture
def club(make_local, tmp_path):
    return Club(make_local, tmp_path / "archive")
