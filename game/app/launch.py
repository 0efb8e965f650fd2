"""Starts the game in a window."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.application import App
from game.app.log_file import logged_run
from game.app.options import ViewOptions
from game.app.replays import watch
from game.errors import UserError
from game.modes import RaceSetup
from game.replay import Playback

if TYPE_CHECKING:
    from game.net.invitation import Invitation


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


def run_join(view: ViewOptions, invitation: "Invitation", name: str | None) -> None:
    """Raises UserError at the end if the player never got in."""
    from game.app.online import Online  # too slow to import for every start

    with logged_run():
        app = App(view)
        online = Online(app.services, app.menus.show_main_menu, name)
        online.join(invitation, give_up=app.quit)
        app.run()
        if online.refusal:
            raise UserError(online.refusal)


def _run(view: ViewOptions, begin: Callable[[App], None]) -> None:
    with logged_run():
        app = App(view)
        begin(app)
        app.run()
