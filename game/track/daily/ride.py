"""A day's ride: all of its track but the scenery."""

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.track.daily import fillers, forks, jumps
from game.track.daily.dice import Dice
from game.track.daily.furnishing import decisions, edges, furnished
from game.track.daily.layout import Layout, Shape, laid_out
from game.track.daily.pace import SPEEDS, medals_for
from game.track.daily.part import Part, straight
from game.track.daily.places import PLACES, Place
from game.track.daily.plan import firsts
from game.track.pieces import with_pieces
from game.track.schema import FORMAT_VERSION, BranchSpec, ControlPoint, TrackSpec

# Five, which has no factor in common with the number of places, so that each place has each in its turn.
SHAPES = (
    Shape("Ring Loop Circuit Round", "circuit", bends=6, jumps=2, own_parts=2, forks=1, links=0),
    Shape("Run Slide Plunge Dash", "descent", bends=11, jumps=4, own_parts=5, forks=2, links=3, closed=False),
    Shape("Park Hollow Corner Green", "circuit", bends=7, jumps=3, own_parts=2, forks=0, links=1),
    Shape("Knot Bow Twist Crossing", "figure of eight", bends=10, jumps=3, own_parts=3, forks=1, links=3, crosses=True),
    Shape("Tour Trail Ramble Way", "long circuit", bends=10, jumps=3, own_parts=4, forks=1, links=2),
)
_JUMPS = jumps.ramp, jumps.kicker, jumps.tabletop, jumps.double, jumps.chasm
_FORKS = forks.high_road, forks.shortcut, forks.leap
_MONTHS = "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"
_BANK_BY_RADIUS, _STEEPEST_BANK = 420, 14
_LONGEST_OF_THREE_LAPS = 1450


class Ride(NamedTuple):
    spec: TrackSpec
    place: Place
    layout: Layout
    starts: list[float]  # of each part, and then the end


def ride_on(day: datetime.date) -> Ride:
    number = day.toordinal()
    dice, place, shape = Dice(number), PLACES[number % len(PLACES)], SHAPES[number % len(SHAPES)]
    if (place.level and (shape.crosses or not shape.closed)) or (place.land == "town" and shape.crosses):
        shape = SHAPES[-1]  # a floor has no slope, and a town's bridge would be a row of blank walls
    own = [*place.makers[:2], *dice.shuffled(place.makers[2:])][: shape.own_parts]
    makers = [*own, *dice.shuffled(_JUMPS)[: shape.jumps], *dice.shuffled(_FORKS)[: shape.forks], fillers.gateway]
    links = [straight("link", 50)] * shape.links
    layout = laid_out(dice, shape, [*(make(dice, place.props) for make in makers), *links])
    starts = [layout.points[index].at for index in (*firsts(layout.points), -1)]
    parts = furnished(dice, place.props, layout.parts, starts, layout.bridge)
    layout = layout._replace(parts=parts, heights=[0.0] * len(layout.heights) if place.level else layout.heights)
    laps = 2 + (starts[-1] < _LONGEST_OF_THREE_LAPS) if shape.closed else 1
    # With its date, so that no other day's times or replays are taken for this one's.
    date = f"{day.day} {_MONTHS[day.month - 1]} {day.year}"
    spec = TrackSpec(
        FORMAT_VERSION,
        tuple(_line(layout))[: -1 if shape.closed else None],
        f"{dice.pick(place.words.split())} {dice.pick(shape.words.split())}, {date}",
        _described(shape, parts),
        seed=number,
        shape="circuit" if shape.closed else "point-to-point",
        laps=laps,
        branches=tuple(_branches(layout)),
        edges=tuple(edges(place.props, parts, starts)),
        decisions=tuple(decisions(parts, starts)),
        speeds=SPEEDS,
        medals=medals_for(layout, laps),
    )
    pieces = (
        replace(p, at=round(p.at + round(at), 1)) for part, at in zip(parts, starts, strict=False) for p in part.pieces
    )
    return Ride(with_pieces(spec, pieces), place, layout, starts)


def _described(shape: Shape, parts: Sequence[Part]) -> str:
    plain = "start", "finish", "bend", "link", "gateway", "ramp", "kicker", "tabletop", "double"
    *sights, last = [*dict.fromkeys(f"a {part.name}" for part in parts if part.name not in plain)][:5]
    return f"A {shape.noun} with {', '.join(sights)}{' and ' * bool(sights)}{last}."


def _line(layout: Layout) -> Iterator[ControlPoint]:
    widths = [layout.parts[point.part].width for point in layout.points]
    for index, (point, height) in enumerate(zip(layout.points, layout.heights, strict=True)):
        before, radius = layout.points[index - 1].leg, point.leg.radius
        level = layout.parts[point.part].detour or not (radius and before.radius)
        bank = 0 if level else min(round(_BANK_BY_RADIUS / radius), _STEEPEST_BANK)
        yield _point(point.place, height, (widths[index - 1] + widths[index]) / 2, bank)


def _branches(layout: Layout) -> Iterator[BranchSpec]:
    for part, first in zip(layout.parts, firsts(layout.points), strict=True):
        if road := part.detour:
            start, level = layout.points[first], layout.heights[first]
            line = tuple(_point(start.beside(ahead, right), level + up, wide) for ahead, right, up, wide in road.points)
            yield BranchSpec(road.name, round(start.at) + road.leaves, round(start.at) + road.joins, line)


def _point(place: complex, height: float, width: float, bank: float = 0.0) -> ControlPoint:
    return ControlPoint(round(place.real, 2), round(place.imag, 2), round(height, 2), width, bank)
