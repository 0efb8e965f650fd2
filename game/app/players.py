"""Choosing who is playing: alone, or in the seats of a split screen."""

from collections.abc import Callable

from game.app.services import Services
from game.modes.profile import Profile
from game.screens.join import JoinScreen
from game.screens.shell import Reply

Seated = Callable[[tuple[str, ...], tuple[Profile, ...]], None]  # is given each seat's vehicle and profile


def open_players(services: Services, main_menu: Reply) -> None:
    """Choose, add, rename or remove a player."""


def join(services: Services, seated: Seated) -> None:
    preferences = services.preferences

    def chosen(vehicles: tuple[str, ...]) -> None:
        seated(vehicles, (preferences.profile,))

    services.screens.push(JoinScreen(services.shell, services.seats, preferences.vehicle, chosen))
