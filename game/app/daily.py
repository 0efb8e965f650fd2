"""The track of the day."""

from collections.abc import Callable

from game.app.services import Services
from game.track import Track


def open_daily(services: Services, ride: Callable[[Track, str], None]) -> None:
    """`ride` is given the track and the mode, and leads by way of the choice of ride to the race."""
