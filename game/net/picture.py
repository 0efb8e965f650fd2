"""What a client shows of its mirror: corrections blended out, the others carried forward, and the props thrown."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import hypot, remainder, tau
from operator import attrgetter

import numpy as np
from msgspec.structs import replace

from game.net.carried import Carried
from game.net.happenings import Happenings
from game.net.mirror import Mirror
from game.net.prediction import News
from game.net.reports import GLIMPSE
from game.net.standings import Standings
from game.sim import TICK, RiderView, Snapshot
from game.sim.physics import Physics
from game.sim.props import PropPose, Props
from game.sim.snapshot import items_in, view_of

_BLENDED = ("x", "y", "z", "distance", "offset", "yaw", "pitch", "roll")
_ANGLES = slice(5, None)
_blended_of = attrgetter(*_BLENDED)
# A correction fades through two lags in a row, each of this share in a tick, so that it starts with no jolt.
_AWAKE_EASING, _CARRIED_EASING = 0.22, 0.15
_CUT_FROM = 15.0  # metres
_UNSEEN = 1e-3
_THROWN_FROM = 15.0  # a stack flies with a rider this near


class Picture:
    def __init__(self, mirror: Mirror, standings: Standings, happenings: Happenings) -> None:
        self._mirror, self._standings, self._happenings = mirror, standings, happenings
        self._usual = [view_of(rider, mirror) for rider in mirror.riders]
        self._carried: dict[int, Carried] = {}
        self._errors = np.zeros((2, len(mirror.riders), len(_BLENDED)))  # what is still to go, and what is shown
        self._cuts = [0] * len(mirror.riders)
        self._tick = mirror.tick
        self._physics = Physics(mirror.track, mirror.tuning)  # only the scattered props move in it
        self._props = Props(self._physics, mirror.track, mirror.tuning)

    @contextmanager
    def blending(self, news: Iterable[News]) -> Iterator[None]:
        """Around the taking of news: whatever that moves is still shown where it was."""
        mirror, tick = self._mirror, self._mirror.tick
        glimpses = {int(row[0]): row for each in news for row in each.glimpses.tolist()}
        changing = {*mirror.awake, *glimpses, *(rider for each in news for rider in each.wholes)}
        before = {rider: self._view(rider) for rider in changing}
        yield
        for rider, row in glimpses.items():
            self._carried[rider] = Carried(mirror, self._usual[rider], *mirror.courses[rider], GLIMPSE.fields(row)[1])
        for rider, old in before.items():
            new = self._view(rider)
            if mirror.tick != tick or old.teleports != new.teleports or old.metres_to(new) > _CUT_FROM:
                self._errors[:, rider] = 0
                self._cuts[rider] += 1
            else:
                moved = [was - now for was, now in zip(_blended_of(old), _blended_of(new), strict=True)]
                moved[_ANGLES] = [remainder(angle, tau) for angle in moved[_ANGLES]]
                moved[4] *= old.way == new.way  # an offset is from a way's own middle
                self._errors[:, rider] += moved
                slowed = old.vx - new.vx, old.vy - new.vy, old.vz - new.vz
                self._errors[0, rider, :3] += [speed * TICK / self._easing(rider) for speed in slowed]

    def _easing(self, rider: int) -> float:
        return _AWAKE_EASING if rider in self._mirror.awake else _CARRIED_EASING

    def snapshot(self, cut_off: int | None) -> Snapshot:
        """Once for each tick, at most."""
        mirror, errors = self._mirror, self._errors
        ticks, self._tick = min(mirror.tick - self._tick, 30), mirror.tick
        easing = np.array([self._easing(rider.id) for rider in mirror.riders])[:, None]
        for _ in range(ticks):
            errors[1] += (errors[0] - errors[1]) * easing
            errors[0] *= 1 - easing
        blending = (abs(errors[1]).max(axis=1) > _UNSEEN).tolist()
        riders = []
        for number, official in enumerate(self._standings.fields):
            view = self._view(number)
            fields = official | {"teleports": view.teleports + 1000 * self._cuts[number]}
            if view.teleports != self._usual[number].teleports:
                self._usual[number], errors[:, number] = view, 0
            elif blending[number]:
                fields.update(zip(_BLENDED, (errors[1, number] + _blended_of(view)).tolist(), strict=True))
            riders.append(replace(view, **fields))
        happened, props = self._happenings.take(mirror.tick), self._throw_props(riders, ticks)
        setting = mirror.track, mirror.tuning, mirror.rules, mirror.pickups
        return Snapshot(*setting, mirror.tick, happened, riders, items_in(mirror), props, cut_off)

    def _view(self, rider: int) -> RiderView:
        mirror = self._mirror
        if rider in mirror.awake or rider not in self._carried:
            return view_of(mirror.riders[rider], mirror)
        return self._carried[rider].view(mirror.tick)

    def _throw_props(self, riders: list[RiderView], ticks: int) -> dict[int, list[PropPose]]:
        mirror, props = self._mirror, self._props
        props.keep_down(mirror.props.scattered_at)
        for _ in range(ticks if props.scattered_at else 0):
            self._physics.step()
        for index in mirror.props.scattered_at.keys() - props.scattered_at.keys():
            x, y, _ = mirror.track.obstacles[index].position
            metres, by = min((hypot(rider.x - x, rider.y - y), rider.id) for rider in riders)
            vx, vy = (riders[by].vx, riders[by].vy) if metres < _THROWN_FROM else (1.0, 1.0)
            props.scatter(index, vx, vy, hypot(vx, vy), mirror.tick)
        return props.poses()
