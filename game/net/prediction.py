"""Keeps a client's mirror at the present: it goes back to what the server says, and rides the ticks since again."""

from collections.abc import Mapping, Sequence
from math import dist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.modes import RaceSetup
from game.net import keys
from game.net.codec import Misbehaved
from game.net.mirror import Mirror
from game.net.reports import GLIMPSE, ITEM, MOST_ITEMS, STAMPS, WHOLE, Course, Report, Whole, beat_of, limits_in
from game.net.rows import Layout, Row
from game.sim import TICK_RATE, Controls, Event
from game.sim.loose_items import LooseItem

FURTHEST_BACK = 2 * TICK_RATE
_AGREED = 0.02  # in any float


class News(NamedTuple):
    """A report, checked and unpacked."""

    report: Report
    wholes: Mapping[int, tuple[Whole, Row, list[Controls]]]
    items: Row
    glimpses: NDArray[np.float64]


class Prediction:
    def __init__(self, setup: RaceSetup, own: tuple[int, ...]) -> None:
        self.mirror = mirror = Mirror(setup, own)
        self.drawn = False
        self._own, self._beat = own, beat_of(setup)
        limits = limits_in(mirror)
        self._read_whole, self._read_item, self._read_glimpse = (kind.reader(limits) for kind in (WHOLE, ITEM, GLIMPSE))
        self._given: dict[int, dict[int, Controls]] = {}  # by tick and rider
        self._foreseen: dict[int, tuple[list[Row], list[Row]]] = {}  # own riders and items, where a report is due
        self._reported = mirror.tick

    def news_of(self, report: Report) -> News:
        """Raises Misbehaved. In a crowd that nobody looks at, riding the neighbours too would treble a bot's cost."""
        wholes, alone = {}, self._beat.crowded and not self.drawn
        for whole in report.wholes:
            if alone and whole.id not in self._own:
                continue
            if len(rows := WHOLE.unpacked(whole.row)) != 1:
                raise Misbehaved("a row of the wrong length")
            wholes[whole.id] = whole, rows[0], keys.read_controls(whole.coming)
        items = ITEM.unpacked(report.items)[:MOST_ITEMS] if report.items[0] else _NO_ITEMS
        return News(report, wholes, items, self._read_glimpse(GLIMPSE.unpacked(report.glimpses)))

    def step(self, controls: Sequence[Controls]) -> list[Event]:
        mirror = self.mirror
        self._given[mirror.tick] = dict(zip(self._own, controls, strict=False))
        self._given.pop(mirror.tick - FURTHEST_BACK, None)
        happened = self._advance()
        mirror.carry_neighbours()
        return happened

    def _advance(self) -> list[Event]:
        mirror = self.mirror
        happened = mirror.advance(self._given.get(mirror.tick, {}))
        if len(mirror.awake) == len(self._own) and (mirror.tick - self._reported) % self._beat.reports == 0:
            own = [WHOLE.row(mirror.riders[rider]) for rider in self._own]
            self._foreseen[mirror.tick] = own, [ITEM.row(item) for item in mirror.items]
            self._foreseen.pop(mirror.tick - FURTHEST_BACK, None)
        return happened

    def glimpse(self, news: News) -> None:
        tick = news.report.tick
        for rider, stamp, way, *rest in news.glimpses[:, : len(Course._fields)].tolist():
            course = Course(int(rider), int(stamp), int(way), *rest)
            self.mirror.glimpse(tick - (tick - course.stamp) % STAMPS, course)

    def correct(self, news: News) -> tuple[list[float], list[Event] | None]:
        """Returns how far each own rider who is racing was moved, and the events of any ticks ridden again."""
        mirror, report = self.mirror, news.report
        present, self._reported = mirror.tick, report.tick
        mirror.rank(report.order)
        racing = [rider for rider in self._own if mirror.riders[rider].racing] if 0 <= report.tick <= present else []
        foreseen, marks = self._foreseen.pop(report.tick, None), mirror.props
        if foreseen and len(news.wholes) == len(mirror.awake) == len(self._own) and self._agrees(news, *foreseen):
            since = {obstacle: tick for obstacle, tick in marks.scattered_at.items() if tick >= report.tick}
            marks.scattered_at = dict.fromkeys(report.scattered, report.tick - 1) | since
            return [0.0] * len(racing), None

        before = [self._place_of(rider) for rider in racing]
        known = {}
        for rider, (whole, row, coming) in news.wholes.items():
            [fields] = WHOLE.fields(self._read_whole(row).tolist())
            fields["progress"].taken, known[rider] = whole.taken, (fields, coming)
        mirror.rewind(report.tick, known)
        marks.scattered_at = dict.fromkeys(report.scattered, report.tick - 1)
        mirror.items = [LooseItem(**ITEM.fields(item)[0]) for item in self._read_item(news.items).tolist()]
        mirror.items_used = report.items_used
        self._foreseen.clear()
        if not 0 <= present - report.tick < FURTHEST_BACK:
            self._given.clear()
            return [], None
        again = [event for _ in range(present - report.tick) for event in self._advance()]
        return [dist(place, self._place_of(rider)) for rider, place in zip(racing, before, strict=True)], again

    def _agrees(self, news: News, own: list[Row], items: list[Row]) -> bool:
        told = [news.wholes[rider][1] for rider in self._own if rider in news.wholes]
        return _alike(WHOLE, own, told) and _alike(ITEM, items, list(news.items))

    def _place_of(self, rider: int) -> tuple[float, float, float]:
        body = self.mirror.riders[rider].body
        return body.x, body.y, body.z


_NO_ITEMS = ITEM.unpacked((b"", []))


def _alike(layout: Layout, ours: list[Row], theirs: list[Row]) -> bool:
    slack = layout.steps * _AGREED
    return len(ours) == len(theirs) and all(
        np.all(abs(one - other) <= slack) for one, other in zip(ours, theirs, strict=True)
    )
