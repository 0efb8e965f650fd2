"""Which music a race calls for, from Go to the line."""

from collections.abc import Sequence
from pathlib import Path

from game.audio.mixer import decodes
from game.audio.places import tune_of
from game.sim import RiderView, Snapshot
from game.track import Track
from game.track.assets import music_of

SINGLE_LAP_LIFT_SHARE = 0.7  # a one-lap race has no last lap to wait for, so it lifts this far along


class Score:
    def __init__(self, track: Track) -> None:
        own = music_of(track)
        self._own = own if own is not None and decodes(own) else None
        self._tune = tune_of(track)
        self._started = False  # it then plays on through a restart's countdown
        self.lifted = False

    def playing(self, race: Snapshot, riders: Sequence[RiderView]) -> str | Path | None:
        self._started |= race.tick >= 0
        if not self._started:
            return None
        if self._own is not None:  # it has no twin for the last lap
            return self._own
        for rider in riders:
            if race.rules.laps > 1:
                self.lifted |= rider.lap >= race.rules.laps
            else:
                self.lifted |= rider.distance > SINGLE_LAP_LIFT_SHARE * race.track.length
        return f"last-lap-{self._tune}" if self.lifted else f"race-{self._tune}"
