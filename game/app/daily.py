"""The track of the day."""

import datetime
from collections.abc import Callable
from functools import partial

from game.app.services import Services
from game.errors import UserError
from game.screens.daily import DailyTrack
from game.track import Track
from game.track.daily.cache import text_of
from game.track.daily.days import file_of
from game.view.background import in_background


def open_daily(services: Services, ride: Callable[[Track, str], None]) -> None:
    """`ride` is given the track and the mode, and leads by way of the choice of ride to the race."""

    def made(day: datetime.date) -> Track | UserError:
        text_of(day)  # first, as the library knows a track by the time at which its file was written
        return services.tracks.load(file_of(day))

    def preview(track: Track) -> None:
        services.scene.show_backdrop(track)
        services.cast.want(track)

    def chosen(track: Track, mode: str) -> None:
        services.cast.want(track)
        ride(track, mode)

    services.records.refresh()
    stores = services.shell, services.preferences, services.records
    screen = DailyTrack(*stores, make=lambda day: in_background(partial(made, day)), preview=preview, chosen=chosen)
    services.screens.push(screen)
