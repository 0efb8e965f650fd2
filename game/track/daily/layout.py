"""Join the day's parts with bends, trying one order after another until the line closes and keeps clear of itself."""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from game.track.daily.dice import Dice
from game.track.daily.hills import heights_of
from game.track.daily.part import STEPS, Choice, Part, arc, lanes, straight
from game.track.daily.plan import Point, moved, near_pairs, points_of, way_of

_TURNS = (3, 3, 4, 4, 5, 6, 6, 6, 7, 8, 10, 12)
_WIDEST_SWING = 8  # steps off the fall of the hill
_LINK, _SLACK_PER_BEND = 8.0, 18.0
_OVER_A_CROSSING, _ROUND_A_CROSSING = 20, 65  # metres that must be bare, and that may be near the other stretch
_HEADROOM = 9.0, 15.0


class Shape(NamedTuple):
    words: str  # for a title to end with
    noun: str
    bends: int
    jumps: int
    own_parts: int  # of the place's
    forks: int
    links: int  # plain straights, with room for a choice or a bridge
    closed: bool = True
    crosses: bool = False


class Layout(NamedTuple):
    parts: list[Part]
    points: list[Point]
    heights: list[float]  # of each point
    bridge: tuple[float, ...] = ()  # the distances of the two stretches that cross


def laid_out(dice: Dice, shape: Shape, features: Sequence[Part]) -> Layout:
    while True:
        parts = _ordered(dice, shape, features)
        if parts is None or (shape.closed and not _close(parts, _SLACK_PER_BEND * shape.bends)):
            continue
        if layout := _cleared(dice, shape, parts):
            return layout


def _ordered(dice: Dice, shape: Shape, features: Sequence[Part]) -> list[Part] | None:
    """A bend, a plain straight and some of the features, over and over. None unless it can end on its heading."""
    runs: list[list[Part]] = [[] for _ in range(shape.bends - 1)]
    for number, part in enumerate(dice.shuffled(features)):
        runs[number % (len(runs) - 1)].append(part)  # which leaves two bends back to back
    runs = dice.shuffled(runs)
    if any(part.detour for part in runs[0]):  # the grid has not strung out yet
        return None
    parts, heading, hand = [straight("start", 80, choices=(Choice(64, 3.5 * dice.side()),), grade=0.0)], 0, dice.side()
    for number, run in enumerate(runs):
        usual = -hand if shape.crosses and 2 * number >= len(runs) else hand
        if not shape.closed:
            usual = -1 if heading > 0 else 1
        turn = dice.pick(_TURNS) * dice.pick((usual, usual, usual, usual, -usual))
        parts += [_bend(dice, turn), straight("link", _LINK), *run]
        heading += turn + sum(leg.turn for part in run for leg in part.legs)
        if not shape.closed and abs(heading) > _WIDEST_SWING:
            return None
    last = (STEPS * hand if shape.closed and not shape.crosses else 0) - heading
    if not min(_TURNS) <= abs(last) <= max(_TURNS):
        return None
    finish = straight("finish", 75, lanes=lanes(0, 20, 60, spread=2.5), grade=0.0)
    return [*parts, _bend(dice, last), straight("link", _LINK), finish]


def _bend(dice: Dice, turn: int) -> Part:
    radius = dice.between(25, 32) if abs(turn) > 8 else dice.between(26, 52) if abs(turn) > 5 else dice.between(36, 80)
    return Part("bend", (arc(turn, radius),))


def _close(parts: list[Part], slack: float) -> bool:
    """Lengthen the two links that bring the end back to the start with the least more, if that is little enough."""
    short, heading, links = 0j, 0, []
    for number, part in enumerate(parts):
        links += [(number, way_of(heading))] * (part.name == "link")
        for leg in part.legs:
            short, heading = short - moved(leg, heading, leg.turn), heading + leg.turn
    ways = []
    for (one, first), (other, second) in itertools.combinations(links, 2):
        if abs(skew := _cross(first, second)) > 0.1:
            more = _cross(short, second) / skew, _cross(first, short) / skew
            ways += [(math.fsum(more), one, other, more)] * (min(more) >= 0)
    if not ways or (least := min(ways))[0] > slack:
        return False
    for number, metres in zip(least[1:3], least[3], strict=True):
        parts[number] = straight("link", parts[number].length + metres)
    return True


def _cross(one: complex, other: complex) -> float:
    return one.real * other.imag - one.imag * other.real


def _cleared(dice: Dice, shape: Shape, parts: list[Part]) -> Layout | None:
    points = points_of(parts)
    near = near_pairs(parts, points, shape.closed)
    if bool(len(near)) != shape.crosses:
        return None
    if not shape.crosses:
        return Layout(parts, points, heights_of(dice, parts, points, shape.closed))
    *bridge, apart = near[near[:, 2].argmin()].tolist()
    decks = [[index for index, point in enumerate(points) if abs(point.at - at) < _OVER_A_CROSSING] for at in bridge]
    skew = _cross(*(way_of(points[deck[len(deck) // 2]].heading) for deck in decks))
    bare = all(_may_cross(parts[points[index].part]) for deck in decks for index in deck)
    if apart > 100 or abs(skew) < 0.8 or not bare or abs(near[:, :2] - bridge).max() > _ROUND_A_CROSSING:
        return None
    for _ in range(20):
        heights = heights_of(dice, parts, points, True)
        if all(_HEADROOM[0] < abs(heights[a] - heights[b]) < _HEADROOM[1] for a, b in itertools.product(*decks)):
            return Layout(parts, points, heights, tuple(bridge))
    return None


def _may_cross(part: Part) -> bool:
    return part.name in ("bend", "link", "slalom", "sheet of ice", "skittle alley")
