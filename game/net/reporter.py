"""Chooses what each client is told of a tick. Each rider is encoded once, however many are told of them."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.net import keys, reports
from game.net.carried import course_of
from game.net.race_messages import Timing
from game.net.reins import Reins
from game.net.reports import GLIMPSE, ITEM, WHOLE, Beat, Report, SentEvent, Whole
from game.net.rows import Packed, joined, packed
from game.sim import Event, Race, events
from game.sim.snapshot import view_of

_MOST_BYTES = 1020
_WHOLE_WITHIN, _WHOLE_IN_A_CROWD = 14.0, 6.0  # metres, now or soon
_SOON = (0.0, 0.25, 0.5)  # seconds
_COMPANY, _COMPANY_IN_A_CROWD = 3, 2
_IN_SIGHT = 120.0
_CLOSE = 8.0  # a rider this far off is glimpsed half as often as one alongside
_FAR_TICKS = 30  # one who is out of sight is glimpsed no more often than this
_OWN_EVENT_TICKS, _MOST_EVENTS = 24, 10
_MOST_SCATTERED = 48
_UNSENT = Timing | events.LightShown | events.DriversReport
_encode = msgspec.msgpack.Encoder().encode


class _Glimpse(NamedTuple):
    tick: int
    along: float
    row: Packed
    size: int


class Reporter:
    def __init__(self, race: Race, reins: Mapping[int, Reins], beat: Beat) -> None:
        self._race, self._reins, self._beat = race, reins, beat
        self._recent: deque[tuple[int, int, int, SentEvent]] = deque()  # with their ticks and riders
        self._glimpses: dict[int, _Glimpse] = {}
        self._wholes: dict[int, Whole] = {}
        self._shared: Report | None = None
        self._places: NDArray[np.complex128]

    def after_tick(self, happened: Sequence[Event]) -> None:
        recent = self._recent
        for event in happened:
            if not isinstance(event, _UNSENT):
                recent.append((event.tick, event.rider, getattr(event, "other", -1), reports.sent_event(event)))
        while recent and recent[0][0] < self._race.tick - _OWN_EVENT_TICKS:
            recent.popleft()
        self._wholes.clear()
        self._shared = None

    def report(self, focus: Sequence[int], glimpsed_at: NDArray[np.int64], **own: int | None) -> bytes:
        """For a client who follows those riders. It updates when each rider was last glimpsed."""
        race, crowded = self._race, self._beat.crowded
        shared = self._shared = self._shared or self._for_everybody()
        places = self._places
        apart = np.abs(places - places[:, focus[0], None])
        for rider in focus[1:]:
            np.minimum(apart, np.abs(places - places[:, rider, None]), out=apart)
        apart = apart.min(axis=0)
        metres = apart.tolist()
        near = (apart < (_WHOLE_IN_A_CROWD if crowded else _WHOLE_WITHIN)).nonzero()[0].tolist()
        company = sorted((rider for rider in near if rider not in focus), key=metres.__getitem__)
        company = company[: min(_COMPANY_IN_A_CROWD if crowded else _COMPANY, max(5 - len(focus), 1))]
        wholes = [self._whole(rider) for rider in (*focus, *company)]
        items = self._items(focus) if race.items else shared.items
        report = msgspec.structs.replace(shared, **own, items=items, events=self._events(focus, metres), wholes=wholes)
        while (room := _MOST_BYTES - len(_encode(report))) < 0:
            _lighten(report)

        waited = race.tick - glimpsed_at
        urgency = waited / (apart + _CLOSE) * ((apart < _IN_SIGHT) | (waited >= _FAR_TICKS))
        urgency[company] = np.inf  # so that a client has them fresh when they are no longer sent whole
        urgency[list(focus)] = 0
        glimpses = []
        for rider in (-urgency).argsort()[: np.count_nonzero(urgency)].tolist():
            glimpse = self._glimpse(rider)
            if (room := room - glimpse.size) < 0:
                break
            glimpses.append(glimpse.row)
            glimpsed_at[rider] = race.tick
        report.glimpses = joined(glimpses)
        return _encode(report)

    def _for_everybody(self) -> Report:
        race, bodies = self._race, [rider.body for rider in self._race.riders]
        place, velocity = np.array([(body.x, body.y, body.vx, body.vy) for body in bodies]).view(complex).T
        self._places = place + np.multiply.outer(_SOON, velocity)
        stood_in = sum(1 << rider for rider, reins in self._reins.items() if reins.stood_in)
        order, scattered = bytes([rider.id for rider in race.order]), list(race.props.scattered_at)[-_MOST_SCATTERED:]
        return Report(
            race.tick, None, None, None, stood_in, order, scattered, race.items_used, (b"", []), [], [], (b"", [])
        )

    def _whole(self, number: int) -> Whole:
        if number not in self._wholes:
            race, rider = self._race, self._race.riders[number]
            at, length, pickups = rider.body.distance, race.track.length, race.pickups
            taken = rider.progress.taken.items()
            near = {index: lap for index, lap in taken if abs(pickups[index].distance + lap * length - at) < _IN_SIGHT}
            coming = self._reins[number].coming() if rider.is_player and rider.racing else ()
            self._wholes[number] = Whole(number, packed(WHOLE.row(rider)), near, keys.written(coming))
        return self._wholes[number]

    def _glimpse(self, number: int) -> _Glimpse:
        """In a crowd, one serves for a few ticks."""
        race, known = self._race, self._glimpses.get(number)
        if known is None or race.tick - known.tick > 2 * self._beat.crowded:
            rider = race.riders[number]
            course = course_of(race, rider, known and (known.tick, known.along))
            bits, numbers = row = packed(GLIMPSE.row(course, view_of(rider, race)))
            known = self._glimpses[number] = _Glimpse(race.tick, course.along, row, len(bits) + len(_encode(numbers)))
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
        return (own[-_MOST_EVENTS:] + [event for *_, event in sorted(others)])[:_MOST_EVENTS]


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
