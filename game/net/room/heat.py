"""One race of a room, from its `Start` to its `Results`."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.log import log
from game.modes import RaceSetup
from game.modes.stampede import score_circuit
from game.net.hosted_race import HostedRace
from game.net.link import Link, encode
from game.net.messages import Outcome, Results, State, TrackFile
from game.net.names import listed
from game.net.room.ballot import Course
from game.net.room.company import Guest, Place
from game.net.room.cup_table import CupTable, Entry, points_for
from game.net.starts import start_of
from game.net.tracks import digest_of
from game.sim import Rider
from game.sim.events import Retired

LOADING_SECONDS = 30.0


class Heat:
    def __init__(
        self, number: int, course: Course, setup: RaceSetup, places: Sequence[Place], cup: CupTable | None, now: float
    ) -> None:
        self.number, self.places, self.cup = number, places, cup
        self.race = HostedRace(setup)
        self.guests = {place.guest for place in places}  # who have riders
        self.racing = False
        owners = [(place.guest.id, place.seat) for place in places]
        self.start = encode(start_of(number, course.choice, digest_of(course.text), setup, owners))
        self._track_file = encode(TrackFile(number, course.text))
        self._starts_by = now + LOADING_SECONDS
        self.loaded: dict[Guest, Link] = {}
        self._sent_the_track: set[Guest] = set()

    def send_track(self, guest: Guest, link: Link) -> None:
        if guest not in self._sent_the_track:
            self._sent_the_track.add(guest)
            link.send(self._track_file, bulk=True)

    def attach(self, guest: Guest, link: Link) -> None:
        if guest not in self.loaded:
            self.loaded[guest], guest.is_waited_for = link, True
            self.race.attach(link, tuple(rider for rider, place in enumerate(self.places) if place.guest is guest))

    def detach(self, guest: Guest) -> None:
        self._sent_the_track.discard(guest)
        if link := self.loaded.pop(guest, None):
            self.race.detach(link)

    def received(self, guest: Guest, datagrams: list[bytes]) -> None:
        """Until it has loaded, what a game sends is left over from an earlier race."""
        if link := self.loaded.get(guest):
            for datagram in datagrams:
                self.race.received(link, datagram)

    @property
    def has_results(self) -> bool:
        """One that everybody leaves before Go has none."""
        return self.race.over or self.race.session.race.tick > 0

    def is_deserted(self, now: float) -> bool:
        return not any(guest.counts(now) for guest in self.guests)

    def advance(self, now: float, overdue: Callable[[], bool]) -> None:
        if not self.racing:
            here = [guest for guest in self.guests if guest.link is not None]
            late = [guest for guest in here if guest not in self.loaded]
            awaited = not self.loaded or any(guest.is_waited_for for guest in late)
            if not here or (awaited and now < self._starts_by):
                return
            self.racing = True
            for guest in late:
                guest.is_waited_for = False
                log.info("race %d starts without %s, who may take over later", self.number, listed(guest.people))
        self.race.step(overdue)

    def results(self) -> Results:
        """Those still out are in the order of how far they got, and keep a cup's points for it."""
        riders = sorted(self.race.session.race.riders, key=lambda rider: rider.progress.place)
        outcomes = tuple(self._outcomes(riders))
        if self.cup is not None:
            self.cup.score({self._entry(r): (o.place, o.points) for r, o in zip(riders, outcomes, strict=True)})
        return Results(self.number, outcomes, self.cup.so_far() if self.cup else None)

    def _entry(self, rider: Rider) -> Entry:
        return self.places[rider.id] if rider.is_player else rider.entrant.name.lower()

    def _outcomes(self, riders: Sequence[Rider]) -> Iterator[Outcome]:
        race, cut_off = self.race.session.race, self.race.session.cut_off_tick or math.inf
        gave_up = {event.rider for event in self.race.events if isinstance(event, Retired) and event.tick < cut_off}
        for rider in riders:
            progress, points = rider.progress, 0
            if self.cup is not None and rider.id not in gave_up:
                points = points_for(progress.place, len(riders))
            elif race.rules.stampede and rider.is_player:
                points = min(score_circuit(race, rider).total, 10**9)
            best_lap = min(progress.lap_times, default=None)
            member = self.places[rider.id].guest.id if rider.is_player else None
            yield Outcome(rider.id, progress.place, rider.finish_time, best_lap, points, progress.hits, member)


def state_of(guest: Guest, heat: Heat | None) -> State:
    if guest.link is None or heat is None:
        return "waiting" if guest.link else "dropped"
    return "loading" if guest not in heat.loaded else "riding" if guest in heat.guests else "watching"
