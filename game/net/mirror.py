"""A client's copy of the race, in which only a few riders are awake: its own, and those near enough to touch them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.modes import RaceSetup
from game.net.guessing import Guess
from game.net.reports import Course
from game.sim import TICK, Controls, Event, Race, Rider, combos, items
from game.sim.events import PickedUp
from game.sim.movement import move_riders
from game.sim.props import Props
from game.sim.rider import Attack

_AHEAD, _BEHIND = 6, 2  # places, which is as far as a driver looks


class _Few(list[Rider]):
    """Any rider can be found by number, but going through it gives only those who are awake."""

    awake: Sequence[Rider] = ()

    def __iter__(self) -> Iterator[Rider]:
        return iter(self.awake)


class _Marks(Props):
    """Knows only which stacks are down. Their pieces change no ride, so it is left to the picture to throw them."""

    def __init__(self) -> None:
        self.scattered_at = {}

    def scatter(self, obstacle: int, vx: float, vy: float, speed: float, tick: int) -> bool:
        standing = self.is_standing(obstacle)
        self.scattered_at.setdefault(obstacle, tick)
        return standing


class Mirror(Race):
    def __init__(self, setup: RaceSetup, own: Sequence[int]) -> None:
        super().__init__(setup.track, setup.tuning, setup.entrants(), setup.rules())
        self.props = _Marks()
        self.courses: dict[int, tuple[int, Course]] = {}  # each rider's last, with its tick
        self.awake = dict(self.hulls)
        self._own = own
        self._few = _Few(self.riders)
        self._guesses: dict[int, Guess] = {}
        self.rewind(self.tick, {rider: ({}, ()) for rider in own})

    def rewind(self, tick: int, known: Mapping[int, tuple[dict[str, Any], Sequence[Controls]]]) -> None:
        """To that tick, with only these riders awake. Each comes with its fields, and with its next controls."""
        for number, hull in self.awake.items():
            hull.leave()
            if number not in known:
                hull.rider.attack = Attack()
        self.tick, self.awake = tick, {number: self.hulls[number] for number in sorted(known)}
        for number, hull in self.awake.items():
            self._restore(hull.rider, known[number][0])
            hull.come_back()
        self._guesses = {number: Guess(self, self.riders[number], coming) for number, (_, coming) in known.items()}
        self._few.awake = awake = [hull.rider for hull in self.awake.values()]
        self._sides = [rider for rider in awake if rider.is_player], [rider for rider in awake if not rider.is_player]

    def _restore(self, rider: Rider, fields: dict[str, Any]) -> None:
        place = rider.progress.place
        for name, value in fields.items():
            setattr(rider, name, value)
        body, rider.progress.place = rider.body, place
        body.vehicle = rider.entrant.vehicle
        if rider.handling.plane is not None:  # far from the origin, rounding would lift it by metres
            x, y = body.x - body.vx * TICK, body.y - body.vy * TICK
            z, normal_x, normal_y, normal_z = self.physics.ground_under(x, y, body.z - body.vz * TICK)
            rider.handling.plane = x * normal_x + y * normal_y + z * normal_z, normal_x, normal_y, normal_z

    def rank(self, order: bytes) -> None:
        self.order = [self.riders[number] for number in order]
        for place, rider in enumerate(self.order, 1):
            rider.progress.place = place

    def advance(self, own: Mapping[int, Controls]) -> list[Event]:
        """One tick for those who are awake. Those whose controls aren't given, or aren't heeded, are guessed."""
        controls = [
            own[rider.id] if rider.id in own and rider.outcome is None else self._guesses[rider.id].controls()
            for rider in self._few
        ]
        for item in self.items:
            if item.target is not None:
                self._carry(self.riders[item.target])
        field = self.riders, self.hulls, self.players, self.rivals
        self.riders, self.hulls, (self.players, self.rivals) = self._few, self.awake, self._sides
        self.events = []
        try:
            move_riders(self, controls)
            if self.items:
                items.move_loose(self)
            if self.rules.stampede:
                combos.count(self)
        finally:
            self.riders, self.hulls, self.players, self.rivals = field
        for event in self.events:
            if isinstance(event, PickedUp) and event.kind == "gift":  # what it holds depends on who else opened one
                self.riders[event.rider].item = None
        self.tick += 1
        return self.events

    def glimpse(self, tick: int, course: Course) -> None:
        self.courses[course.id] = tick, course
        self._carry(self.riders[course.id])

    def carry_neighbours(self) -> None:
        """For a stand-in, who looks at the riders in the places around its own."""
        for number in self._own:
            place = self.riders[number].progress.place
            for rider in self.order[max(place - _AHEAD, 0) : place + _BEHIND]:
                self._carry(rider)

    def _carry(self, rider: Rider) -> None:
        if rider.id not in self.awake and (known := self.courses.get(rider.id)):
            body, (tick, course) = rider.body, known
            body.way, body.offset, body.speed = course.way, course.offset, abs(course.along)
            body.distance = course.distance + course.along * (self.tick - tick) * TICK
            if self.items:
                body.x, body.y, body.z = self.ways[body.way].point(body.distance, body.offset)
