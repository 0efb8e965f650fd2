import pytest

from tests.prizes import hush_prizes
from tests.window.harness import SPRINT, Display, Game, limited_clock


@pytest.fixture(scope="session")
def display():
    display = Display()
    yield display
    display.close()


@pytest.fixture
def launch(display, user_home, tmp_path_factory):
    """Starts the game with these arguments, and waits for its first screen."""
    games = []

    def start(*arguments, environment=None, first="screen:"):
        environment = limited_clock(tmp_path_factory.mktemp("clock"), 10) | (environment or {})
        game = Game(display, user_home, *arguments, environment=environment)
        games.append(game)
        game.wait_for(first)
        game.focus()
        return game

    yield start
    for game in games:
        game.close()


@pytest.fixture
def sprint(user_home):
    """A user's track that takes a few seconds to ride."""
    path = user_home / "tracks" / "sprint.toml"
    path.parent.mkdir(parents=True)
    path.write_text(SPRINT)
    hush_prizes()
    return path
