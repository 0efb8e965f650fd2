"""A new track from a seed: a circuit, a figure of eight or a descent."""

import itertools
import math
import random
from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from game.track.line import Floats
from game.track.schema import TrackSpec
from game.workshop.check import check
from game.workshop.making.assemble import raceable
from game.workshop.making.controls import started_on_a_straight
from game.workshop.making.curve import WIDTH, Curve, Z
from game.workshop.making.flavours import FLAVOURS
from game.workshop.making.heights import rolling_hills
from game.workshop.making.relax import ShapeError, relaxed, self_crossings, with_clear_ends

_LAST_WORDS = {
    "circuit": "Ring Hollow Park Woods Meadow Heights",
    "figure of eight": "Knot Bow Twist Crossing",
    "descent": "Run Slide Pass Chute",
}
_SIGHTS = {"train": "toy train", "snowball": "lane of snowballs", "bell": "swinging bell", "conveyor": "pair of belts"}
_ODDS = {"circuit": 6, "figure of eight": 2, "descent": 2}
_JUMPS = ("ramp", "kicker", "tabletop", "double")
_METRES_PER_CHOICE = 290.0


def new_track(seed: int) -> TrackSpec:
    """Routed and free of problems, but not yet calibrated. The same seed gives the same track."""
    return next(new_tracks(seed))


def new_tracks(seed: int) -> Iterator[TrackSpec]:
    """The seed's track, and then others of its kind in case it races badly."""
    chance = random.Random(f"track {seed}")
    flavour = chance.choice(FLAVOURS)
    kind = chance.choices(list(_ODDS), list(_ODDS.values()))[0]
    title = f"{chance.choice(flavour.names.split())} {chance.choice(_LAST_WORDS[kind].split())}"
    while True:
        try:
            curve = _shape(kind, chance)
            if len(self_crossings(curve)) != (kind == "figure of eight"):
                continue
            spec = raceable(curve, seed, flavour, chance)
        except ShapeError:
            continue
        jumps = sum(ramp.kind in _JUMPS for ramp in spec.ramps)
        lively = (
            jumps >= curve.length / flavour.metres_per_jump and len(spec.decisions) >= curve.length / _METRES_PER_CHOICE
        )
        if lively and not check(spec):
            yield replace(
                spec, title=title, description=f"A {kind} with {_sights(spec, jumps)}, and {flavour.features}."
            )


def _sights(spec: TrackSpec, jumps: int) -> str:
    names = [branch.name.lower().removeprefix("the ") for branch in spec.branches]
    names += [_SIGHTS[piece.kind] for piece in spec.hazards] + [cover.kind for cover in spec.covers]
    return ", ".join([f"{jumps} jumps", *(f"a {name}" for name in dict.fromkeys(names))])


def _shape(kind: str, chance: random.Random) -> Curve:
    closed = kind != "descent"
    length = chance.uniform(1200, 1600) if closed else chance.uniform(1900, 2500)
    corners = _tour(chance, crossed=kind == "figure of eight") if closed else _switchbacks(chance)
    corners[:, 1] *= chance.choice((-1, 1))
    outline = _curve(corners, closed).scaled_to(length * 1.1)
    curve = relaxed(_curve(_rounded(outline.plan, closed, chance), closed), length)
    curve = started_on_a_straight(curve, keep_start=False) if closed else with_clear_ends(curve)
    heights = rolling_hills(curve, chance, chance.uniform(0.045, 0.09))
    if not closed:
        heights -= curve.run * chance.uniform(0.05, 0.08)
    return curve.with_column(Z, heights).with_column(WIDTH, 14.5 + np.clip(abs(curve.curvature) * 60, 0.5, 1.5))


def _curve(plan: Floats, closed: bool) -> Curve:
    return Curve(np.column_stack([plan, np.tile([0.0, 16.0, 0.0], (len(plan), 1))]), closed)


def _tour(chance: random.Random, crossed: bool) -> Floats:
    """Scattered corners, joined by a short round trip, which can't cross itself unless a part is then reversed."""
    count, stretch = chance.randint(7, 12), chance.uniform(1.0, 1.9)
    corners: list[tuple[float, float]] = []
    while len(corners) < count:
        corner = chance.uniform(0, stretch), chance.random()
        if all(math.dist(corner, other) > 0.5 * math.sqrt(stretch / count) for other in corners):
            corners.append(corner)
    shortened = True
    while shortened:
        shortened = False
        for first, last in itertools.combinations(range(1, count), 2):
            before, start, end, after = corners[first - 1], corners[first], corners[last], corners[(last + 1) % count]
            as_it_is = math.dist(before, start) + math.dist(end, after)
            if math.dist(before, end) + math.dist(start, after) < as_it_is - 1e-9:
                corners[first : last + 1] = corners[first : last + 1][::-1]
                shortened = True
    plan = np.array(corners)
    if crossed:
        plan[: count // 2] = plan[: count // 2][::-1]
    else:
        # Pull the middle of one long side into the infield, for a loop that turns the other way.
        side = int(np.hypot(*(np.roll(plan, -1, axis=0) - plan).T).argsort()[-2])
        middle = (plan[side] + plan[(side + 1) % count]) / 2
        plan = np.insert(plan, side + 1, middle + (plan.mean(axis=0) - middle) * chance.uniform(0.4, 1.1), axis=0)
    return plan


def _switchbacks(chance: random.Random) -> Floats:
    """Traverses and plunges, down a valley that itself bends."""
    corners, side = [(0.0, 0.0), (130.0, 0.0)], 1
    for _ in range(chance.randint(5, 7)):
        down, swing = chance.choice(((15, 170), (60, 130), (190, 50)))
        x, y = corners[-1][0] + down * chance.uniform(0.7, 1.4), side * swing * chance.uniform(0.6, 1.3)
        corners += [(x, y), (x + chance.uniform(55, 130), y + chance.uniform(-40, 40))]
        side = -side
    along, across = np.array([*corners, (corners[-1][0] + 90, corners[-1][1])]).T
    radius = along[-1] / chance.uniform(0.4, 2.2)
    return np.column_stack([np.sin(along / radius) * (radius + across), np.cos(along / radius) * (radius + across)])


def _rounded(corners: Floats, closed: bool, chance: random.Random) -> Floats:
    """Each corner becomes a bend of its own size, with straights left between."""
    t = np.linspace(0, 1, 16)[:, None]
    bends = []
    for index in range(len(corners)) if closed else range(1, len(corners) - 1):
        corner, reach = corners[index], chance.choice((35, 45, 60, 90))
        legs = corners[[index - 1, (index + 1) % len(corners)]] - corner
        start, end = corner + legs * np.minimum(reach / np.hypot(*legs.T), 0.49)[:, None]
        bends.append(start * (1 - t) ** 2 + corner * 2 * t * (1 - t) + end * t**2)
    return np.vstack(bends if closed else [corners[:1], *bends, corners[-1:]])
