"""One rider's race as the challenges see it. Only new ground earns anything, so going back for more is no use."""

from collections.abc import Sequence
from typing import TypeVar

from game.sim import TICK, Event, RiderView, Snapshot, events
from game.sim.controls import TrickKind

CRAWL = 7.0  # m/s; an overheated engine does about twice this
_SLACK = 2.0  # metres by which the distance may step back where two ways part
MISHAPS = (events.WipedOut, events.Fell, events.Rescued, events.HitHazard)

Happening = TypeVar("Happening", bound=Event)


class Ride:
    def __init__(self, race: Snapshot, rider: int) -> None:
        self.race, self.track = race, race.track
        self.rider: RiderView = race.riders[rider]
        self.before = self.rider  # in the tick before
        self.events: Sequence[Event] = ()  # the rider's own, in this tick
        self.furthest = self.rider.distance
        self.advance = 0.0  # metres of new ground in this tick
        self.earning = True  # under its own power, on new ground, and faster than a crawl
        self.seconds_earning = 0.0  # without a break
        self.took_off_at = self.mishap_at = self.furthest
        self.struck_at = self.furthest  # of the last mishap, scrape or hard obstacle
        self.tricks_landed: tuple[TrickKind, ...] = ()  # of the flight that has just ended well
        self.tricks_known: set[TrickKind] = set()  # landed before this tick
        self._tricks: tuple[TrickKind, ...] = ()

    def follow(self, race: Snapshot) -> None:
        self.race, self.before = race, self.rider
        self.rider = rider = race.riders[self.rider.id]
        self.advance = max(rider.distance - self.furthest, 0.0)
        self.furthest += self.advance
        if self.tricks_landed:
            self.tricks_known.update(self.tricks_landed)
            self.tricks_landed = ()
        # A flight is as new as its takeoff, however far it goes.
        new = rider.distance > self.furthest - _SLACK and (self.earning or not self.before.airborne)
        self.earning = new and rider.speed > CRAWL and not (rider.carried or rider.down_ticks)
        self.seconds_earning = (self.seconds_earning + TICK) * self.earning
        self.events = [event for event in race.events if event.rider == rider.id] if race.events else ()
        if self.events:
            self._hear()

    def of(self, kind: type[Happening]) -> list[Happening]:
        return [event for event in self.events if isinstance(event, kind)] if self.events else []

    def had(self, *kinds: type[Event]) -> bool:
        return bool(self.events) and any(isinstance(event, kinds) for event in self.events)

    def passed(self, mark: float) -> bool:
        """Whether this tick was the first of the lap beyond this distance."""
        return 0 <= self.since(mark) < self.advance

    def since(self, mark: float) -> float:
        """Metres from the last pass of this distance to the furthest that the rider has been."""
        return self.track.on_the_lap(self.furthest - mark)

    def _hear(self) -> None:
        if self.had(*MISHAPS):
            self.mishap_at = self.furthest
        if self.had(*MISHAPS, events.HitRail) or any(hit.hard for hit in self.of(events.HitObstacle)):
            self.struck_at = self.furthest
        self._tricks += tuple(trick.name for trick in self.of(events.DidTrick))
        if self.had(events.TouchedDown, events.Bounced, *MISHAPS):
            self.tricks_landed = self._tricks if self.earning and not self.had(*MISHAPS) else ()
            self._tricks = ()
        elif self.had(events.TookOff):
            self.took_off_at = self.rider.distance
