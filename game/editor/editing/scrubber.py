"""Where in a test race the designer is looking, and at whom."""

from game.editor.editing.film import Film, Part
from game.log import log
from game.sim import TICK_RATE


class Scrubber:
    """With no race loaded, it does nothing."""

    def __init__(self) -> None:
        self.film: Film | None = None
        self.loads = 0  # goes up with each race
        self.playing = False
        self.picked: int | None = None
        self._ticks = 0.0

    @property
    def tick(self) -> int:
        return int(self._ticks)

    @property
    def last_tick(self) -> int:
        return len(self.film.parts[0].frames) - 1 if self.film else 0

    @property
    def part(self) -> Part | None:
        """The picked rider's."""
        return None if self.film is None or self.picked is None else self.film.parts[self.picked]

    def load(self, film: Film | None) -> None:
        """A race that follows another opens at the same moment, to show what an edit did there."""
        self.film, self.loads = film, self.loads + 1
        self.picked = self.picked if film else None
        self.seek(self._ticks)

    def advance(self, dt: float) -> None:
        if self.playing:
            self._ticks = min(self._ticks + dt * TICK_RATE, self.last_tick)
            self.playing = self.tick < self.last_tick

    def toggle(self) -> None:
        if self.tick == self.last_tick:
            self._ticks = 0.0
        self.playing = self.film is not None and not self.playing

    def seek(self, tick: float) -> None:
        self._ticks, self.playing = min(max(round(tick), 0), self.last_tick), False

    def step(self, ticks: int) -> None:
        self.seek(self.tick + ticks)

    def pick(self, rider: int | None) -> None:
        self.picked = rider
        if self.part is not None:
            log.info("picked: %s", self.part.entrant.name)

    def pick_next(self, step: int) -> None:
        """The stand-in is the first rider, and comes up last."""
        if self.film is not None:
            self.pick(((self.picked or 0) + step) % len(self.film.parts))

    def to_next_departure(self) -> None:
        """After the last comes the first."""
        if self.part is not None and (ticks := [departure.tick for departure in self.part.departures]):
            self.seek(next((tick for tick in ticks if tick > self.tick), ticks[0]))
