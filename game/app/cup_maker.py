"""Making, changing and deleting one of the user's cups."""

from collections.abc import Callable

from game.app.services import Services
from game.track.cups import Cup


def open_cup_maker(services: Services, cup: Cup | None, done: Callable[[Cup | None], None]) -> None:
    """Opens over the present screen, and closes itself. `done` is given the saved cup, or None after a deletion.

    It is not called if the maker is left with nothing saved.
    """
