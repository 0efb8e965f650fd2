import pytest

from game.workshop.routing import route
from tests.workshop.shapes import furnished_oval


@pytest.fixture(scope="session")
def sound_oval():
    return route(furnished_oval()).spec


@pytest.fixture
def saved(tmp_path):
    def save(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save
