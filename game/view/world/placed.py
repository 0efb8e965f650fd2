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
from game.track.assets import assets_of
from game.track.assets.props import Prop
from game.track.scenery import LANDMARK_KINDS, SCENERY, SceneryKind, model_of
from game.track.schema import ControlPoint, ScenerySpec, TrackSpec
from game.view.themes import Colour, colour
from game.view.world.dressing import COATS, WALLS, tints_for
from game.view.world.geometry import Flags, stacked
from game.view.world.land import Land
from game.view.world.models import STRING_SPAN, Copies, copies_of, scenery_model
from game.view.world.noise import Floats
from game.view.world.own_props import prop_name
from game.view.world.placed_nodes import SAILS, attach_placed
from game.view.world.scenery_plan import FENCE_PANEL, POST_HEIGHT

__all__ = ["Placed", "attach_placed", "placed_key", "placed_models", "placed_node"]


_LOW = 2.5  # metres, under which nothing hides a rider
_CAMERA_SIDE = 30.0  # metres to the right of a rail, within which a tall thing may
_LARGE = 1.5  # times its size, at which a model would be seen to dissolve
_GLOOMY = 0.5  # more than under a drop
_STAND_IN = "rock"  # in the editor, for a prop that can't be read


class Member(NamedTuple):
    """One model of the several that a kind may be made of."""

    model: str
    x: float = 0.0
    y: float = 0.0
    lift: float = 0.0
    scale: float = 1.0
    span: float = 0.0  # along its X, for one that follows the ground
    tint: Colour | None = None


class Placed:
    """The pieces that can be drawn, each with where its copies stand."""

    def __init__(self, track: Track) -> None:
        self._pieces = [
            (spec, own, radius, stances.stances(track, spec, radius))
            for spec, own, radius in _drawable(track.spec, track.folder)
        ]

    def clearings(self) -> Floats:
        """The ground to keep clear, as rows of x, y, radius, and 1 where it is to be levelled too."""
        circles = [
            (*circle, not spec.length and spec.height < stances.OVERHEAD and not one.on_deck)
            for spec, _, radius, row in self._pieces
            for one in row
            if stances.is_grounded(spec, one) or (spec.kind in LANDMARK_KINDS and not spec.length)
            for circle in stances.circles_of(spec, one, radius)
        ]
        return np.reshape(circles, (-1, 4))

    def copies(self, land: Land, palette: tuple[Colour, ...]) -> tuple[list[Copies], list[Copies]]:
        """Those that the tiles draw among the seeded scenery, and those for `attach_placed`."""
        rows: dict[tuple[bool, str, str], list[Floats]] = defaultdict(list)
        for spec, own, radius, whole_row in self._pieces:
            row = _out_of_chasms(land, spec, whole_row)
            members = own or _members(spec.kind, round(spec.at))
            turns = any(name.startswith(SAILS) for name in scenery_model(members[0].model))
            apart = spec.kind in (*LANDMARK_KINDS, "model") or turns or (spec.size > _LARGE and not spec.length)
            table = np.array([one[:5] for one in row]).reshape(-1, 5)
            grounded = np.array([stances.is_grounded(spec, one) for one in row], bool)
            exposed = land.in_a_lane(table[:, 0], table[:, 1]) & (not apart)
            materials = np.array([_material(spec, *each) for each in zip(row, exposed, strict=True)])
            # A row's ground isn't levelled, so each copy is sunk until no side of it floats.
            room = 0.6 * (radius or SCENERY[spec.kind].radius) * bool(spec.length)
            for member in members:
                placed = _rows(member, table, partial(land.lowest, reach=room * table[:, 4]), grounded)
                placed[:, 2] += spec.height
                placed = np.hstack([placed, _tints(spec, member, palette, len(row))])
                for material in set(materials.tolist()):
                    rows[apart, member.model, material].append(placed[materials == material])
        found = {key: copies_of(key[1], np.vstack(rows[key]), material=key[2]) for key in sorted(rows)}
        return [found[key] for key in found if not key[0]], [found[key] for key in found if key[0]]


def placed_models(spec: TrackSpec) -> set[str]:
    """Of the game's own."""
    return {member.model for kind in {piece.kind for piece in spec.scenery} for member in _members(kind, 0)}


def placed_key(track: Track) -> Hashable:
    return track.spec.scenery, tuple(_props(track.spec, track.folder).values())


def placed_node(kind: SceneryKind, file: str, folder: Path | None) -> NodePath:
    """One piece at the origin, facing +Y, for the editor."""
    spec = ScenerySpec(kind, 0, file=file)
    drawable = _drawable(TrackSpec(2, (ControlPoint(0, 0),), scenery=(spec,)), folder)
    members = next((own or _members(kind, 0) for _, own, _ in drawable), [Member(_STAND_IN)])
    origin, node = np.array([[0.0, 0, 0, 0, 1]]), NodePath(kind)
    for member in members:
        row = np.hstack([_rows(member, origin, np.add, np.array([False])), _tints(spec, member, WALLS, 1)])
        attach_placed(node, [copies_of(member.model, row)])
    return node


def _props(spec: TrackSpec, folder: Path | None) -> dict[str, Prop]:
    return assets_of(spec, folder).props if any(piece.kind == "model" for piece in spec.scenery) else {}


def _drawable(spec: TrackSpec, folder: Path | None) -> Iterator[tuple[ScenerySpec, list[Member], float | None]]:
    """A prop comes with its model and its radius."""
    props = _props(spec, folder)
    for piece in spec.scenery:
        if piece.kind != "model":
            yield piece, [], None
        elif folder is not None and piece.file in props:
            yield piece, [Member(prop_name(folder, props[piece.file]))], props[piece.file].radius


def _out_of_chasms(land: Land, spec: ScenerySpec, row: list[stances.Stance]) -> list[stances.Stance]:
    """A row's copy would seem to float in the gloom of one."""
    if not (row and spec.length and land.works):
        return row
    gloom = land.sample(land.works.gloom, *np.array([one[:2] for one in row]).T)
    return [
        one for one, dark in zip(row, gloom > _GLOOMY, strict=True) if not (dark and stances.is_grounded(spec, one))
    ]


def _material(spec: ScenerySpec, one: stances.Stance, exposed: bool) -> str:
    """What may come between the side camera and its rider gives way. It is `exposed` to another stretch's."""
    if spec.height + SCENERY[spec.kind].height * one.scale <= _LOW:
        return "near"
    if 0 < one.out < _CAMERA_SIDE:
        return "near_wing"
    return "near_hung" if one.on_deck or exposed else "near"


def _tints(spec: ScenerySpec, member: Member, palette: tuple[Colour, ...], count: int) -> Floats:
    if tint := colour(spec.tint) if spec.tint else member.tint:
        return np.tile(tint, (count, 1))
    return tints_for(member.model, palette, count, np.random.default_rng(round(spec.at + abs(spec.offset))))


def _members(kind: SceneryKind, variety: int) -> list[Member]:
    reach = SCENERY[kind].reach
    match kind:
        case "model":
            return []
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


def _rows(member: Member, table: Floats, height: Callable[[Floats, Floats], Floats], grounded: Flags) -> Floats:
    """From the first five numbers of each stance, a row for `copies_of` without its tint."""
    x, y, z, yaws, scales = table.T
    cos, sin = scales * np.cos(yaws), scales * np.sin(yaws)
    along = member.x + np.array([[0], [member.span]])
    x, y = x + along * cos - member.y * sin, y + along * sin + member.y * cos
    start, end = np.where(grounded, height(x, y), z)
    slopes = (end - start) / (member.span * scales) if member.span else 0.0
    return stacked(x[0], y[0], start + member.lift * scales, yaws, scales * member.scale, slopes)
