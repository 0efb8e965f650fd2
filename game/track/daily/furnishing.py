"""What goes on the bends and links once their places are known, and the rivals' paths through it all."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from game.track.daily.dice import Dice
from game.track.daily.part import Choice, Lane, Part, Props, lanes
from game.track.schema import (
    GROUPS,
    DecisionSpec,
    EdgeSpec,
    ObstacleSpec,
    PathSpec,
    PickupSpec,
    RampSpec,
    Side,
    SurfaceSpec,
)

_CHOICE_SPACING, _CHOICE_ROOM, _CHOICE_RADIUS = 90, 42, 34
_METRES_PER_WREATH = 600
_RAILED_RADIUS = 65
_BEFORE_A_PART = 10  # where its decision point is


def furnished(
    dice: Dice, props: Props, parts: Sequence[Part], starts: Sequence[float], bridge: Sequence[float]
) -> list[Part]:
    done, last_choice = [], 0.0
    for part, start in zip(parts, starts, strict=False):
        leg = part.legs[0]
        roomy = leg.length >= _CHOICE_ROOM and not 0 < leg.radius < _CHOICE_RADIUS
        if part.name in ("bend", "link", "gateway") and roomy and start >= last_choice + _CHOICE_SPACING:
            part = part._replace(lanes=(), choices=(Choice(round(max(leg.length / 2, 30)), 3.5 * dice.side()),))
        elif part.name == "bend":
            part = _cornered(dice, props, part, all(abs(at - start - leg.length / 2) > leg.length for at in bridge))
        last_choice = start + part.choices[0].at if part.choices else last_choice
        done.append(part)
    choosing = [number for number, part in enumerate(done) if part.choices]
    wreaths = int(starts[-1] / _METRES_PER_WREATH) - sum(bool(part.detour) for part in done)
    for count, number in enumerate(choosing):
        cooling = wreaths > 0 and count % 3 == 1 and not done[number].detour
        done[number], wreaths = _with_choices(dice, props, done[number], count, cooling), wreaths - cooling
    return done


def _cornered(dice: Dice, props: Props, part: Part, on_the_ground: bool) -> Part:
    (leg,) = part.legs
    inside, length, middle = -1 if leg.turn > 0 else 1, round(leg.length), round(leg.length / 2)
    apex = (Lane(middle, 3.5 * inside, 1.5 * inside, -2.0 * inside),)
    kind = dice.pick(("bank", "bank", "drift", "ice", "toys", "")) if length >= 45 and on_the_ground else ""
    if kind == "bank" and abs(leg.turn) >= 5:
        return part._replace(name="high bank", pieces=(RampSpec("high-bank", 0, length, 2.4),), lanes=apex, width=18)
    if kind == "drift":  # so that the short way is not simply the quick way
        snow = SurfaceSpec("deep-snow", middle - 15, 30, 5.5 * inside, 6)
        return part._replace(pieces=(snow,), lanes=lanes(-0.5 * inside, middle - 12, middle + 12, spread=1.5))
    if kind == "ice":
        return part._replace(pieces=(SurfaceSpec("ice", middle - 15, 30, 5.5 * inside, 5),), lanes=lanes(0, middle))
    toys = (ObstacleSpec(props.easy, middle + on, -5.5 * inside) for on in (-8, 0, 8))
    return part._replace(pieces=tuple(toys) if kind == "toys" else (), lanes=apex)


def _with_choices(dice: Dice, props: Props, part: Part, count: int, cooling: bool) -> Part:
    """The best paths take every pickup, the medium every other one, and the worst one in four."""
    pieces: list[Any] = [*part.pieces]
    line = [*part.lanes]
    for at, offset, branch, cools in part.choices:
        pieces.append(PickupSpec("wreath" if cools or cooling else "cane", at, offset, branch=branch))
        pieces.append(ObstacleSpec(props.hard, at, -offset, turn=5 * dice.between(-4, 4), branch=branch))
        medium, worst = (offset if lucky else -offset for lucky in (count % 2 == 0, count % 4 == 2))
        line += [Lane(at + on, offset, medium, worst, branch) for on in (-8, 4)]
    return part._replace(pieces=tuple(pieces), lanes=tuple(line))


def edges(props: Props, parts: Sequence[Part], starts: Sequence[float]) -> Iterator[EdgeSpec]:
    """The place's own by turns, with rails round the start and on the outside of bends."""
    cuts = [round(start) for start in (*starts[1:-2:5], starts[-2])]
    for number, (first, last) in enumerate(pairwise(cuts)):
        kind, look = props.edges[number % len(props.edges)]
        yield EdgeSpec(kind, first, last - first, look=look)
    for part, start in zip(parts, starts, strict=False):
        if 0 < (leg := part.legs[0]).radius < _RAILED_RADIUS:
            outside: Side = "right" if leg.turn > 0 else "left"
            yield EdgeSpec("rail", round(start) - 5, round(leg.length) + 15, outside)


def decisions(parts: Sequence[Part], starts: Sequence[float]) -> Iterator[DecisionSpec]:
    """One before each choice."""
    placed = list(zip(parts, map(round, starts), strict=False))
    line = sorted(lane._replace(at=start + lane.at) for part, start in placed for lane in part.lanes)
    choosing = [(part, start) for part, start in placed if part.choices]
    cuts = [_BEFORE_A_PART, *(start - _BEFORE_A_PART for _, start in choosing[1:]), starts[-1]]
    for (part, start), (begin, end) in zip(choosing, pairwise(cuts), strict=True):
        road, paths = part.detour, []
        for branch in ("", road.name) if road else ("",):
            beside = (start + road.leaves, start + road.joins) if road else (0, 0)
            own = [
                lane
                for lane in line
                if begin < lane.at <= end and lane.branch == (branch if beside[0] < lane.at < beside[1] else "")
            ]
            for group in GROUPS:
                waypoints = tuple((lane.at, getattr(lane, group)) for lane in own)
                paths.append(PathSpec(group, waypoints, auto=True, branch=branch))
        yield DecisionSpec(begin, tuple(paths))
