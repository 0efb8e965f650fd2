"""Starts the game in a window."""

from collections.abc import Callable

from game.app.application import App
from game.app.log_file import logged_run
from game.app.options import ViewOptions
from game.app.replays import watch
from game.modes import RaceSetup
from game.replay import Playback


def run_game(view: ViewOptions, setup: RaceSetup | None = None, *, ghost: Playback | None = None) -> None:
    """Opens at the main menu, or goes straight into the race that `setup` describes."""

    def race(app: App, setup: RaceSetup) -> None:
        if ghost is not None:
            app.menus.races.ghost_choice = ghost.replay
        app.menus.start_race(setup)

    _run(view, lambda app: app.menus.show_main_menu() if setup is None else race(app, setup))


def run_replay(view: ViewOptions, playback: Playback) -> None:
    _run(view, lambda app: watch(app.services, app.menus.show_main_menu, playback))


def run_editor(view: ViewOptions, track: str | None) -> None:
    _run(view, lambda app: app.edit(track))


def _run(view: ViewOptions, begin: Callable[[App], None]) -> None:
    with logged_run():
        app = App(view)
        begin(app)
        app.run()
