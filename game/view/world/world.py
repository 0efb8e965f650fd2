"""The world round the cameras. Its tiles are built in the background before they come into view, and dropped after."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath

from game.track import Track
from game.track.assets import assets_of
from game.track.lands import height_of
from game.view.background import Steps, in_background, result_of
from game.view.lighting import reflection_pixels
from game.view.panorama import BOTTOM, read_sky
from game.view.pictures import texture_of
from game.view.quality import Quality
from game.view.themes import Theme
from game.view.world.dressing import swell_of
from game.view.world.gates import Gates
from game.view.world.geometry import Cell
from game.view.world.grid import cells_near, gap_to
from game.view.world.landscape import Landscape, models_for
from game.view.world.lightmap import BakedLight
from game.view.world.materials import forget_finishes
from game.view.world.models import scenery_model
from game.view.world.placed import attach_placed, placed_key
from game.view.world.sky import attach_sky, attach_sky_image
from game.view.world.tiles import TilePlan, give_light, sample_of, tile_node
from game.view.world.vista import VISTA_BOTTOM, has_vista, with_vista

_PAST_THE_HORIZON = 40.0  # metres, by when shaders/landscape.glsl has curved the land out of sight
_LAND_ENDS = 190.0  # metres off, as it seems to
_AHEAD = 32.0  # metres further off at which a tile is begun
_STEP = 8.0  # metres that a camera moves between two looks round
_SPARE_BYTES = 3e6  # of tiles left behind, which a lap or a replay may come back to

Place = tuple[float, float]


class World:
    """Nothing here depends on a race, so one world serves every view of every race on its track."""

    def __init__(self, landscape: Landscape, theme: Theme, quality: Quality) -> None:
        self._landscape, self._quality = landscape, quality
        self._sight = quality.horizon + _PAST_THE_HORIZON
        self.node = world_root(landscape.open_light, quality)
        attach_placed(self.node, landscape.apart)
        self.gates, self.roofs = Gates(self.node, landscape.gates, theme), landscape.roofs
        self.node.set_shader_input("floor_level", (landscape.floor or 0, landscape.floor is not None))
        self.underfoot = landscape.underfoot
        self.ice_levels = landscape.ice_levels
        self.node.set_shader_input("mirroring", float(bool(self.ice_levels)))
        if landscape.waterline is not None:
            self.node.set_shader_input("waterline", landscape.waterline)
        self._begun: dict[Cell, Future[TilePlan]] = {}
        self._built: dict[Cell, tuple[NodePath, int]] = {}  # each with its size
        self._looked_from: list[Place] = []
        self._held: set[Cell] = set()

    def hold_round(self, places: Sequence[Place]) -> None:
        """The tiles there stay built, so that the cameras can cut back to them at once."""
        self._held = set(self._near(places))

    def prepare_at(self, place: Place) -> Steps[None]:
        """Build what can be seen from near a place."""
        wanted = self._near([place])
        self._begin(wanted)
        while any(cell in self._begun for cell in wanted):
            yield next(iter(self._begun.values()))
            self._take_one_done()

    def show_from(self, eyes: Sequence[Place]) -> None:
        """Waits for any tile in sight that isn't built, so a picture never depends on how fast the machine is."""
        self._take_one_done()
        places = [(x // _STEP * _STEP + _STEP / 2, y // _STEP * _STEP + _STEP / 2) for x, y in eyes]
        if places == self._looked_from:
            return
        self._looked_from, wanted = places, self._near(places)
        self._drop_all_but(wanted)
        self._begin(wanted)
        for cell, gap in wanted.items():
            if gap < self._sight and cell in self._begun:
                self._take(cell)
        for cell, (node, _) in self._built.items():
            if wanted.get(cell, self._sight) >= self._sight:
                node.detach_node()
            elif not node.has_parent():
                node.reparent_to(self.node, self._landscape.tile_numbers[cell])

    def _near(self, places: Sequence[Place]) -> dict[Cell, float]:
        """The tiles that are in sight or soon may be, and how far off they are, nearest first."""
        cells = {cell for x, y in places for cell in cells_near(x, y, self._sight + _AHEAD)}
        gaps = sorted((_gap(cell, places), cell) for cell in cells if cell in self._landscape.tile_numbers)
        return {cell: gap for gap, cell in gaps}

    def _begin(self, wanted: dict[Cell, float]) -> None:
        for cell in wanted:
            if cell not in self._built and cell not in self._begun:
                self._begun[cell] = in_background(partial(self._landscape.tile, cell))

    def _take_one_done(self) -> None:
        if (cell := next(iter(self._begun), None)) is not None and self._begun[cell].done():
            self._take(cell)

    def _take(self, cell: Cell) -> None:
        plan = self._begun.pop(cell).result()
        self._built[cell] = tile_node(plan, self._quality), plan.size

    def _drop_all_but(self, wanted: dict[Cell, float]) -> None:
        for cell in self._begun.keys() - wanted:
            self._begun.pop(cell).cancel()
        spare = 0
        for cell in sorted(self._built.keys() - wanted - self._held, key=lambda cell: _gap(cell, self._looked_from)):
            spare += self._built[cell][1]
            if spare > _SPARE_BYTES:
                self._built.pop(cell)[0].remove_node()


def world_root(open_light: BakedLight, quality: Quality) -> NodePath:
    """A parent for tiles. It belongs in a scene that `light_scene` has lit."""
    node = NodePath("world")
    node.set_shader_input("horizon", quality.horizon)
    node.set_shader_input("mirroring", 0.0)
    node.set_shader_input("lightmap_place", (0, 0, 0))
    give_light(node, open_light)
    return node


def _gap(cell: Cell, places: Sequence[Place]) -> float:
    return min(gap_to(cell, x, y) for x, y in places)


_kept: dict[tuple[object, ...], World] = {}


def build_world(track: Track, theme: Theme, quality: Quality) -> Steps[World]:
    """The last world is kept, so that a race restarts at once."""
    spec = track.spec
    if any(piece.kind == "model" for piece in spec.scenery):
        yield in_background(partial(assets_of, spec, track.folder))
    key = (
        track.ride_hash,
        track.seed,
        spec.land,
        spec.edges,
        spec.covers,
        spec.paving,
        spec.dressing,
        placed_key(track),
        theme,
        quality,
    )
    if key not in _kept:
        _kept.clear()
        forget_finishes()
        sky = in_background(partial(_backdrop, track, theme))
        in_background(partial(reflection_pixels, theme))
        for name in sorted(models_for(track, theme)):
            scenery_model(name)
            yield None
        picture = texture_of("panorama", (yield from result_of(sky)))
        del sky
        landscape = yield from result_of(in_background(partial(Landscape, track, theme, quality)))
        world = World(landscape, theme, quality)
        samples = world.node.attach_new_node("for the warm-up")
        samples.hide()
        for material in landscape.materials:
            yield None
            sample_of(material, quality).reparent_to(samples)
        attach_sky(world.node, theme, picture, *(horizon := _horizon(track, theme)))
        if landscape.ice_levels:
            attach_sky_image(world.node, theme, picture, *horizon, rough=quality.frugal)
        _kept[key] = world
    return _kept[key]


def _backdrop(track: Track, theme: Theme) -> NDArray[np.uint8]:
    sky = read_sky(theme)
    return with_vista(sky, theme) if has_vista(track, theme) else sky


def _horizon(track: Track, theme: Theme) -> tuple[float, float]:
    """How far the backdrop is sunk to meet the land, which may be downhill or far below; and where its foot is."""
    if has_vista(track, theme):
        return theme.sunk, VISTA_BOTTOM
    if theme.indoors and not swell_of(theme):  # shaders/sky.vert stands the walls on the floor
        return 0.0, BOTTOM
    descent = max(float(track.line.points[0, 2] - track.line.points[-1, 2]), 0.0)
    aloft = sum(height_of(each) * each.length for each in track.spec.land if each.kind == "air" and not each.branch)
    return theme.sunk + (0.8 * descent + min(aloft / _LAND_ENDS, 0.15 * track.length)) / track.length, BOTTOM
