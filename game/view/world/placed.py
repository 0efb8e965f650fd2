"""The scenery that a designer has placed, as copies of models that stand on the land."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from panda3d.core import NodePath

from game.track import Track, stances
from game.track.assets import Assets, assets_of
from game.track.scenery import LANDMARK_KINDS, SCENERY, SceneryKind, model_of
from game.track.schema import ControlPoint, ScenerySpec, TrackSpec
from game.view.background import Steps, in_background
from game.view.themes import Colour, colour
from game.view.world.models import STRING_SPAN, Copies, scenery_model
from game.view.world.noise import Floats
from game.view.world.own_props import prop_name
from game.view.world.placed_nodes import attach_placed
from game.view.world.scenery_plan import COATS, FENCE_PANEL, POST_HEIGHT, WALLS

__all__ = ["attach_placed", "footprints", "load_placed", "placed_copies", "placed_key", "placed_node"]

Height = Callable[[Floats, Floats], Floats]

_WHITE = colour("#FFFFFF")
_LOW = 2.5  # metres, under which nothing hides a rider
_CAMERA_SIDE = 30.0  # metres to the right of a rail, within which a tall thing may
_LARGE = 1.5  # times its size, at which a model would be seen to dissolve
_STAND_IN = "rock"  # in the editor, for a prop that can't be read


class Member(NamedTuple):
    """One model of the several that a kind may be made of."""

    model: str
    x: float = 0.0
    y: float = 0.0
    lift: float = 0.0
    scale: float = 1.0
    span: float = 0.0  # along its X, for one that follows the ground
    tint: Colour = _WHITE


def load_placed(track: Track) -> Steps[None]:
    """The game's own models must be read on the main thread."""
    if track.spec.scenery:
        yield in_background(partial(assets_of, track.spec, track.folder))
    for model in {member.model for kind in {s.kind for s in track.spec.scenery} for member in _members(kind, 0)}:
        scenery_model(model)
        yield None


def placed_key(track: Track) -> Hashable:
    return track.spec.scenery, tuple(assets_of(track.spec, track.folder).props.values())


def footprints(track: Track) -> Floats:
    """The ground to level and to keep clear, as rows of x, y and radius."""
    circles = []
    for spec, _, radius in _pieces(track.spec, track.folder):
        circles += stances.footprints(track, spec, radius) if not stances.stance(track, spec).on_deck else []
    return np.reshape(circles, (-1, 3))


def placed_copies(track: Track, height: Height) -> tuple[list[Copies], list[Copies]]:
    """Those that the tiles draw among the seeded scenery, and those for `attach_placed`."""
    rows: dict[tuple[bool, str], list[Floats]] = defaultdict(list)
    for spec, members, _ in _pieces(track.spec, track.folder):
        stance = stances.stance(track, spec)
        out = spec.offset - track.way_named(spec.branch).half_width(spec.at)
        in_the_way = (stance.on_deck or 0 < out < _CAMERA_SIDE) and SCENERY[spec.kind].height * spec.size > _LOW
        apart = spec.kind in (*LANDMARK_KINDS, "model") or in_the_way or spec.size > _LARGE
        for member in members:
            rows[apart, member.model].append(_row(member, stance, spec.height, None if stance.on_deck else height))
    tiled, apart_ = ([_copies(model, rows[at, model]) for at, model in rows if at == side] for side in (False, True))
    return tiled, apart_


def placed_node(kind: SceneryKind, file: str, folder: Path | None) -> NodePath:
    """One piece at the origin, facing +Y, for the editor."""
    alone = TrackSpec(2, (ControlPoint(0, 0),), scenery=(ScenerySpec(kind, 0, file=file),))
    members = next((members for _, members, _ in _pieces(alone, folder)), [Member(_STAND_IN)])
    origin, node = stances.Stance(0, 0, 0, 0, 1, on_deck=True), NodePath(kind)
    attach_placed(node, [_copies(member.model, [_row(member, origin, 0, None)]) for member in members])
    return node


def _pieces(spec: TrackSpec, folder: Path | None) -> Iterator[tuple[ScenerySpec, list[Member], float | None]]:
    """Those that can be drawn, each with its models and, if it is a prop, its radius."""
    props = (assets_of(spec, folder) if spec.scenery else Assets()).props
    for piece in spec.scenery:
        if piece.kind != "model":
            yield piece, _members(piece.kind, round(piece.at)), None
        elif folder is not None and piece.file in props:
            yield piece, [Member(prop_name(folder, props[piece.file]))], props[piece.file].radius


def _members(kind: SceneryKind, variety: int) -> list[Member]:
    reach = SCENERY[kind].reach
    match kind:
        case "model":
            return []
        case "cabin" | "chalet":
            return [Member(kind, tint=WALLS[variety % len(WALLS)])]
        case "lights" | "bunting":
            posts, string = np.arange(-reach, reach + 1, STRING_SPAN), "light-string" if kind == "lights" else kind
            strings = [Member(string, x, lift=POST_HEIGHT, span=STRING_SPAN) for x in posts[:-1]]
            return strings + [Member("lamp-post", x) for x in posts]
        case "fence":
            posts = np.arange(-reach, reach + 1, FENCE_PANEL)
            rails = [Member("fence-rails", x, span=FENCE_PANEL) for x in posts[:-1]]
            return rails + [Member("fence-post", x) for x in posts]
        case "crowd":
            return [
                Member(
                    "spectator" if (number + variety) % 3 else "spectator-flag",
                    x,
                    0.65 * (-1) ** number + 0.2 * math.sin(number * 2.4),
                    scale=1 + 0.13 * math.sin(number * 1.9 + variety),
                    tint=COATS[(number * 5 + variety) % len(COATS)],
                )
                for number, x in enumerate(np.linspace(-reach, reach, 11))
            ]
    return [Member(model_of(kind))]


def _row(member: Member, stance: stances.Stance, lift: float, height: Height | None) -> Floats:
    cos, sin = stance.scale * math.cos(stance.yaw), stance.scale * math.sin(stance.yaw)
    along = member.x + np.array([0, member.span])
    x, y = stance.x + along * cos - member.y * sin, stance.y + along * sin + member.y * cos
    start, end = (stance.z, stance.z) if height is None else height(x, y)
    z, slope = start + lift + member.lift * stance.scale, (end - start) / (member.span * stance.scale or 1)
    return np.array([x[0], y[0], z, stance.yaw, stance.scale * member.scale, slope, *member.tint])


def _copies(model: str, rows: list[Floats]) -> Copies:
    table = np.array(rows, np.float32)
    return Copies(model, table[:, :3], table[:, 3], table[:, 4], table[:, 5], table[:, 6:])
