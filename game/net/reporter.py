"""Chooses what each client is told of a tick. Each rider is encoded once, however many are told of them."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.net import reports
from game.net.carried import course_of
from game.net.link import MAX_DATAGRAM
from game.net.race_messages import Timing
from game.net.reins import Reins
from game.net.reports import GLIMPSE, ITEM, WHOLE, Beat, Course, Report, SentEvent, Whole
from game.net.rows import Packed, joined, packed
from game.sim import Event, Race, events
from game.sim.snapshot import view_of

_MOST_BYTES = MAX_DATAGRAM - 10
_SOON = (0.0, 0.25, 0.5)  # seconds
_COMPANY, _COMPANY_IN_A_CROWD = (3, 14.0), (2, 5.0)  # how many others are sent whole, within how many metres
_MOST_WHOLES = 5  # but one other always is
_IN_SIGHT = 120.0
_CLOSE = 8.0  # a rider this far off is glimpsed half as often as one alongside
_FAR_TICKS = 30  # one who is out of sight is glimpsed no more often than this
_OWN_EVENT_TICKS = 20
_MOST_EVENTS = 6  # of its own riders, and again of the others
_MOST_SCATTERED = 48
_UNSENT = Timing | events.LightShown | events.DriversReport
_encode = msgspec.msgpack.Encoder().encode


class Audience(NamedTuple):
    own: tuple[int, ...]
    focus: tuple[int, ...]  # those, and any that it watches
    heard: int | None
    clock: int | None
    glimpsed_at: list[int]  # by rider; it is kept up to date


class _Glimpse(NamedTuple):
    tick: int
    course: Course
    row: Packed
    size: int


class Reporter:
    def __init__(self, race: Race, reins: Mapping[int, Reins], beat: Beat) -> None:
        self._race, self._reins, self._beat = race, reins, beat
        self._recent: deque[tuple[int, int, int, SentEvent]] = deque()  # with their ticks and riders
        self._glimpses: dict[int, _Glimpse] = {}
        self._wholes: dict[int, Whole] = {}
        self._places: NDArray[np.complex128]

    def after_tick(self, happened: Sequence[Event]) -> None:
        recent = self._recent
        for event in happened:
            if not isinstance(event, _UNSENT):
                recent.append((event.tick, event.rider, getattr(event, "other", -1), reports.sent_event(event)))
        while recent and recent[0][0] < self._race.tick - _OWN_EVENT_TICKS:
            recent.popleft()
        self._wholes.clear()

    def reports(self, audience: Sequence[Audience], cut_off: int | None) -> Iterator[bytes]:
        """One for each. All who are told of a tick are ranked in one go, as numpy's calls cost more than its sums."""
        race, shared = self._race, self._for_everybody(cut_off)
        followed = [rider for each in audience for rider in each.focus]
        apart = np.abs(self._places[:, None] - self._places[:, followed, None]).min(axis=0)
        if len(followed) > len(audience):
            apart = np.minimum.reduceat(apart, [0, *accumulate(len(each.focus) for each in audience[:-1])])
        waited = race.tick - np.array([each.glimpsed_at for each in audience])
        urgency = waited / (apart + _CLOSE) * ((apart < _IN_SIGHT) | (waited >= _FAR_TICKS))
        due = (-urgency).argsort().tolist(), np.count_nonzero(urgency, axis=1).tolist()
        for each, metres, nearest, urgent, count in zip(
            audience, apart.tolist(), apart.argsort().tolist(), *due, strict=True
        ):
            yield self._report(shared, each, metres, nearest, urgent[:count])

    def _report(
        self, shared: Report, to: Audience, metres: list[float], nearest: list[int], urgent: list[int]
    ) -> bytes:
        race, focus = self._race, to.focus
        most, within = _COMPANY_IN_A_CROWD if self._beat.crowded else _COMPANY
        others = nearest[: len(focus) + min(most, max(_MOST_WHOLES - len(focus), 1))]
        company = [rider for rider in others if metres[rider] < within and rider not in focus]
        wholes = [self._whole(rider, rider in to.own) for rider in (*focus, *company)]
        items, happened = self._items(focus) if race.items else shared.items, self._events(focus, metres)
        report = replace(shared, heard=to.heard, clock=to.clock, items=items, events=happened, wholes=wholes)
        while (room := _MOST_BYTES - len(_encode(report))) < 0:
            _lighten(report)
        glimpses = []
        for rider in urgent:
            if rider not in focus:
                glimpse = self._glimpse(rider)
                if (room := room - glimpse.size) < 0:
                    break
                glimpses.append(glimpse.row)
                to.glimpsed_at[rider] = race.tick
        report.glimpses = joined(glimpses)
        return _encode(report)

    def _for_everybody(self, cut_off: int | None) -> Report:
        race, bodies = self._race, [rider.body for rider in self._race.riders]
        place, velocity = np.array([(body.x, body.y, body.vx, body.vy) for body in bodies]).view(complex).T
        self._places = place + np.multiply.outer(_SOON, velocity)
        stood_in = sum(1 << rider for rider, reins in self._reins.items() if reins.stood_in)
        order, scattered = bytes([rider.id for rider in race.order]), list(race.props.scattered_at)[-_MOST_SCATTERED:]
        return Report(
            race.tick, None, None, cut_off, stood_in, order, scattered, race.items_used, (b"", []), [], [], (b"", [])
        )

    def _whole(self, number: int, own: bool) -> Whole:
        if number not in self._wholes:
            race, rider = self._race, self._race.riders[number]
            at, length, pickups = rider.body.distance, race.track.length, race.pickups
            taken = rider.progress.taken.items()
            near = {index: lap for index, lap in taken if abs(pickups[index].distance + lap * length - at) < _IN_SIGHT}
            self._wholes[number] = Whole(number, packed(WHOLE.row(rider)), near, b"")
        whole, reins = self._wholes[number], self._reins.get(number)
        return whole if own or reins is None else replace(whole, coming=reins.coming())

    def _glimpse(self, number: int) -> _Glimpse:
        """In a crowd, one serves for a few ticks."""
        race, known = self._race, self._glimpses.get(number)
        if known is None or race.tick - known.tick > 3 * self._beat.crowded:
            rider = race.riders[number]
            course = course_of(race, rider, known and (known.tick, known.course))
            bits, numbers = row = packed(GLIMPSE.row(course, view_of(rider, race)))
            known = self._glimpses[number] = _Glimpse(race.tick, course, row, len(bits) + len(_encode(numbers)))
        return known

    def _items(self, focus: Sequence[int]) -> Packed:
        race, places = self._race, self._places[0, list(focus)].tolist()
        apart = [
            0.0 if item.target in focus else min(abs(complex(item.x, item.y) - place) for place in places)
            for item in race.items
        ]
        nearest = sorted(range(len(apart)), key=apart.__getitem__)[: reports.MOST_ITEMS]
        return joined([packed(ITEM.row(race.items[n])) for n in sorted(nearest) if apart[n] < _IN_SIGHT])

    def _events(self, focus: Sequence[int], metres: list[float]) -> list[SentEvent]:
        """Its own riders' are repeated, lest a report be lost. The last in the list matter least."""
        since, own = self._race.tick - self._beat.reports, []
        others: list[tuple[float, int, int, SentEvent]] = []
        for tick, rider, other, event in self._recent:
            if rider in focus or other in focus:
                own.append(event)
            elif tick >= since and metres[rider] < _IN_SIGHT:
                others.append((metres[rider], tick, len(others), event))
        return own[-_MOST_EVENTS * len(focus) :] + [event for *_, event in sorted(others)[:_MOST_EVENTS]]


def _lighten(report: Report) -> None:
    """With four players on one screen, in the thick of it, not all may fit."""
    if report.scattered:
        report.scattered = report.scattered[len(report.scattered) // 2 + 1 :]
    elif report.events:
        report.events.pop()
    elif report.items[0]:
        report.items = b"", []
    else:
        report.wholes.pop()
