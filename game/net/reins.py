"""A person's hold on their rider, at the server: the controls that have come, and who rides when none do."""

from itertools import takewhile

from game.ai import Driver, Field, make_stand_in
from game.net import keys
from game.sim import HANDS_OFF, TICK_RATE, Controls, Race, Rider

LET_GO_TICKS = TICK_RATE // 3
STAND_IN_TICKS = 2 * TICK_RATE
_STAND_IN = "casual"
_PRESSES = ("item", "rescue", "trick", "retire")
_STALE_PRESS = TICK_RATE // 2
_MOST_TOLD = 8


class Reins:
    def __init__(self, race: Race, rider: Rider) -> None:
        self._race, self._rider = race, rider
        self._coming: dict[int, Controls] = {}
        self._held = self._last_given = HANDS_OFF
        self._owed: dict[str, int] = {}  # presses that came too late for their ticks
        self._field = Field()
        self._driver: Driver | None = None
        self.drop()

    @property
    def stood_in(self) -> bool:
        return self._driver is not None

    def drop(self) -> None:
        """Nobody is there, so a driver takes over at once."""
        self._coming.clear()
        self._heard_at = self._race.tick - STAND_IN_TICKS - 1

    def expect(self) -> None:
        """Somebody is there, whose first controls are on their way. A moving rider stays with its driver till then."""
        if self._race.tick < 0:
            self._heard_at = self._race.tick

    def give(self, tick: int, controls: Controls) -> None:
        """Each tick once, and in order."""
        if (late := self._race.tick - tick) <= 0:
            self._coming[tick] = controls
        else:
            for name in _PRESSES if late < _STALE_PRESS else ():
                if getattr(controls, name) and not getattr(self._last_given, name):
                    self._owed[name] = getattr(controls, name)
            self._held, self._heard_at = controls, self._race.tick
        self._last_given = controls

    def take(self) -> Controls:
        """For the tick that is about to be stepped."""
        race = self._race
        if (controls := self._coming.pop(race.tick, None)) is not None:
            self._held, self._heard_at = controls, race.tick
        silence = race.tick - self._heard_at
        if silence > STAND_IN_TICKS and self._rider.racing:
            self._driver = self._driver or make_stand_in(_STAND_IN, race, self._rider, race.rules.seed, self._field)
            self._field.reports.clear()
            return self._driver.controls()
        self._driver = None
        if silence > LET_GO_TICKS:
            self._held = HANDS_OFF
        if self._owed:
            owed, self._owed = self._owed, {}
            return self._held._replace(**owed)  # type: ignore[arg-type]
        return self._held

    def coming(self) -> bytes:
        """Those for the next ticks, as far as they are known."""
        ticks = range(self._race.tick, self._race.tick + _MOST_TOLD * self._rider.racing)
        return keys.written([self._coming[tick] for tick in takewhile(self._coming.__contains__, ticks)])
