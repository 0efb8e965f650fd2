"""What the parts of `app` that lead from screen to screen all work with. A screen is never handed this."""

from dataclasses import dataclass

from game.app.connection import Connection
from game.app.race_scene import RaceScene
from game.app.stack import ScreenStack
from game.career.cast.background import CastRides
from game.input.seats import Seats
from game.screens.preferences import Preferences
from game.screens.shell import Shell
from game.screens.track_library import TrackLibrary
from game.storage.records import Records


@dataclass(frozen=True)
class Services:
    shell: Shell
    screens: ScreenStack
    scene: RaceScene
    preferences: Preferences
    seats: Seats
    tracks: TrackLibrary
    records: Records
    cast: CastRides
    online: Connection
