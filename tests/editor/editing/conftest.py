import pytest

from game.editor.editing.commands import Commands
from game.editor.editing.draft import Draft
from game.editor.editing.editor import Editor
from tests.editor.editing.oval import OVAL
from tests.workshop.shapes import EVERYTHING


@pytest.fixture
def oval(user_home):
    path = user_home / "tracks" / "oval.toml"
    path.parent.mkdir(parents=True)
    path.write_text(OVAL, encoding="utf-8")
    return path


@pytest.fixture
def told():
    return []


@pytest.fixture
def editor(oval, told):
    draft = Draft.open(oval)
    yield Editor(draft, lambda message, complaint: told.append((message, complaint)))
    draft.release()


@pytest.fixture
def forked(told):
    """With one of everything."""
    return Editor(Draft.new(EVERYTHING), lambda message, complaint: told.append((message, complaint)))


@pytest.fixture(autouse=True)
def empty_clipboard(monkeypatch):
    monkeypatch.setattr(Commands, "copied", None)
