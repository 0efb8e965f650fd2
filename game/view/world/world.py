"""Puts the parts of the world together under one node."""

from itertools import product

import numpy as np
from panda3d.core import ColorBlendAttrib, CullBinManager, NodePath, TransparencyAttrib

from game.track import Track
from game.view.camera.shot import FAR
from game.view.quality import Quality
from game.view.shaders import load_shader
from game.view.surfaces import SURFACE_LOOKS
from game.view.themes import Theme
from game.view.world import rails
from game.view.world.bridges import build_bridges
from game.view.world.gates import Gates, gate_places
from game.view.world.geometry import CHUNK, Mesh, attach_chunk, chunks_of, group_by_chunk, merge, stacked
from game.view.world.glows import build_halos, build_smoke, find_lamps
from game.view.world.ground import build_surroundings, build_track, drawn_rows, track_sunlight
from game.view.world.land import Land
from game.view.world.lightmap import MARGIN, Lightmaps
from game.view.world.patches import build_patches
from game.view.world.scenery import attach_scenery
from game.view.world.scenery_plan import SceneryPlan
from game.view.world.sky import attach_sky, draw_bin

_PATCH_REACH = 165.0  # shaders/snow.glsl has faded them out by then
_SHADOWED = 45.0  # metres from a rail within which scenery casts shadows


class World:
    """Nothing here depends on a camera or a race, so one world serves every view of every race on its track."""

    def __init__(self, track: Track, theme: Theme, quality: Quality) -> None:
        self.node = NodePath("world")
        self.node.set_bin(draw_bin("land", CullBinManager.BT_front_to_back, 22), 0)
        land = Land(track, theme)
        scenery = SceneryPlan(track, land, theme, quality.detail_distance).copies
        lamps = find_lamps(scenery)

        near = land.from_rail < _SHADOWED
        shadowed = {cell for cell, _ in group_by_chunk(stacked(land.x[near], land.y[near]))}
        lightmaps = Lightmaps(shadowed, theme)
        lightmaps.cast_scenery([*scenery, gate_places(track)])
        grounded = np.flatnonzero(~land.bridges.deck)
        for rows, edge in product(np.split(grounded, np.flatnonzero(np.diff(grounded) > 1) + 1), (0, -1)):
            lightmaps.cast_rail(rails.rail_path(track, edge, rows), rails.HEIGHT)
        if theme.night:
            lightmaps.shine(lamps)
        self._lit = {cell: self._lit_by(lightmaps, cell, quality) for cell in shadowed}
        self._unshadowed = self._lit_by(lightmaps, None, quality)

        drawn, sun = drawn_rows(track), track_sunlight(track, theme)
        grounded_track, decks = build_track(track, land, drawn, sun)
        groomed = SURFACE_LOOKS["groomed"].shader
        self._lay(groomed, grounded_track, FAR + CHUNK / 8)
        self._lay(groomed, decks, FAR + CHUNK / 8, shadowed=False)  # or they would show the shadows under them
        self._lay("ground", build_surroundings(track, land, theme, drawn, sun), FAR + CHUNK / 8)
        for patch in build_patches(track, land, theme, drawn, sun):
            for node in self._lay(patch.shader, patch.mesh, _PATCH_REACH, glossy=patch.glossy):
                node.set_transparency(TransparencyAttrib.M_alpha)
                node.set_depth_write(False)
                node.set_bin("fixed", 6 if patch.heaped else 5)

        ribbons = self._chunked("rail", rails.build_rails(track, drawn), slack=0.3)
        ribbons.set_two_sided(True)
        # Their edges are blended, which smooths them with no multisampling.
        ribbons.set_transparency(TransparencyAttrib.M_alpha)
        ribbons.set_bin("fixed", 8)
        posts, boards = rails.build_posts(track, theme), rails.build_boards(track, theme)
        boards = merge([boards, *build_bridges(track, land.bridges, theme)])
        attach_scenery(self.node, scenery, posts, boards, theme, quality.detail_distance)
        self._sprites("smoke", build_smoke(scenery)).set_transparency(TransparencyAttrib.M_alpha)
        if theme.night:
            added = ColorBlendAttrib.make(ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one)
            self._sprites("halo", build_halos(lamps)).set_attrib(added)
        self.gates = Gates(self.node, track, theme)
        attach_sky(self.node, theme, 0.8 * _descent(track))

    def _lit_by(self, lightmaps: Lightmaps, cell: tuple[int, int] | None, quality: Quality) -> NodePath:
        node = self.node.attach_new_node("snow")
        node.set_shader_input("lightmap", lightmaps.texture(cell, quality.smooth_textures))
        return node

    def _lay(
        self, shader: str, mesh: Mesh, reach: float, shadowed: bool = True, glossy: bool = False
    ) -> list[NodePath]:
        """Attach something that lies on the ground, each chunk of it under that chunk's lightmap."""
        nodes = []
        for cell, piece in chunks_of(mesh):
            lit = self._lit[cell] if shadowed and cell in self._lit else self._unshadowed
            node = attach_chunk(lit, shader, piece, reach)
            node.set_shader(load_shader("sheen" if glossy else "ground", shader))
            node.set_shader_input("lightmap_place", (*(np.array(cell) * CHUNK - MARGIN), 1 / (CHUNK + 2 * MARGIN)))
            nodes.append(node)
        return nodes

    def _chunked(self, shader: str, mesh: Mesh, slack: float) -> NodePath:
        group = self.node.attach_new_node(shader)
        group.set_shader(load_shader(shader))
        for _, piece in chunks_of(mesh, 1.5 * CHUNK):
            attach_chunk(group, shader, piece, FAR, slack)
        return group

    def _sprites(self, shader: str, mesh: Mesh) -> NodePath:
        group = self._chunked(shader, mesh, slack=8.0)
        group.set_depth_write(False)
        group.set_bin("fixed", 10)
        return group


def _descent(track: Track) -> float:
    """Metres lost for each metre ridden, over the whole track."""
    return max(float(track.line.points[0, 2] - track.line.points[-1, 2]) / track.length, 0.0)


_built: dict[tuple[object, ...], World] = {}


def world_for(track: Track, theme: Theme, quality: Quality) -> World:
    """The last world is kept, so that a race restarts at once."""
    key = track.ride_hash, track.seed, theme, quality
    if key not in _built:
        _built.clear()
        _built[key] = World(track, theme, quality)
    return _built[key]
