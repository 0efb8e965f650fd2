"""A fixed number of textured quads in one draw call, each described by a record of numbers."""

from __future__ import annotations

from enum import IntEnum
from functools import cache

import numpy as np
from panda3d.core import (
    Filename,
    Geom,
    GeomNode,
    GeomVertexData,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    SamplerState,
    Texture,
    TransparencyAttrib,
)

from game import paths
from game.errors import UserError
from game.mesh import float_format, triangle_geom
from game.view.shaders import load_shader

Record = tuple[float, ...]

_CORNERS = [(-1, -1), (1, -1), (1, 1), (-1, 1)]


class Picture(IntEnum):
    """The cells of models/sprites.png, in reading order."""

    SHADOW = 0
    SLED_MARKS = 1
    BIKE_MARKS = 2
    GLOW = 3
    PUFF = 4
    STAR = 5
    SPARKLE = 6
    PAPER = 7
    STREAK = 8
    POINTER = 9
    ALERT = 10
    RING = 11
    BEAM = 12
    DROP = 13
    BANG = 14
    GLARE = 15
    GRAINS = 16
    HOVER_MARKS = 17
    SLEIGH_MARKS = 18
    GLINT = 19
    STREAMER = 20
    NOTE = 21
    NOTES = 22
    FLAME = 23


class Shading(IntEnum):
    """How shaders/sprite.glsl colours a picture."""

    PLAIN = 0  # its colour, with a dark outline
    SNOW = 1  # from the theme's shade to its sunlight
    SHADOW = 2  # its colour times the theme's shade
    ALERT = 3  # white on its colour
    NIGHT = 4  # plain, but only after dark
    RAINBOW = 5  # a random colour for each particle
    FIRE = 6  # yellow on its colour


def read_texture(name: str) -> Texture:
    path, picture = paths.MODELS / name, Texture(name)
    if not picture.read(Filename.from_os_specific(str(path))):
        raise UserError(f"{path}: the picture is missing, or can't be read.")
    return picture


@cache
def sprite_sheet() -> Texture:
    sheet = read_texture("sprites.png")
    sheet.set_format(Texture.F_rgba8)
    sheet.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    sheet.set_magfilter(SamplerState.FT_linear)
    return sheet


class Quads:
    """Use `show` to replace the records every frame, or `add` and `flush` to overwrite the oldest."""

    def __init__(
        self,
        parent: NodePath[PandaNode],
        shader: str,
        columns: dict[str, int],
        capacity: int,
        draw_order: int,
        quads_each: int = 1,
        fragment: str = "sprite",
    ) -> None:
        self._records = np.zeros((capacity, quads_each * 4, sum(columns.values())), np.float32)
        self._next = 0
        self._shown = 0
        self._changed = False

        data = GeomVertexData(shader, float_format({"vertex": 3}, columns), Geom.UH_dynamic)
        corners = [(x, y, quad) for quad in range(quads_each) for x, y in _CORNERS]
        data.modify_array_handle(0).copy_data_from(np.tile(np.array(corners, np.float32), (capacity, 1)))
        data.modify_array_handle(1).copy_data_from(self._records)
        geom = triangle_geom(data, np.arange(capacity * quads_each)[:, None] * 4 + np.array([0, 1, 2, 0, 2, 3]))
        geom.set_bounds(OmniBoundingVolume())
        self._geom_node = GeomNode(shader)
        self._geom_node.add_geom(geom)

        self.node = parent.attach_new_node(self._geom_node)
        self.node.set_shader(load_shader(shader, fragment))
        self.node.set_shader_input("sprites", sprite_sheet())
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self.node.set_depth_write(False)
        self.node.set_two_sided(True)
        self.node.set_bin("fixed", draw_order)

    def skip_mipmaps(self) -> None:
        """For pictures that are soft enough not to need them. Software OpenGL then draws them much faster."""
        plain = SamplerState()
        plain.minfilter = plain.magfilter = SamplerState.FT_linear
        self.node.set_shader_input("sprites", sprite_sheet(), plain)

    def add(self, record: Record) -> None:
        self._records[self._next] = record
        self._next = (self._next + 1) % len(self._records)
        self._changed = True

    def show(self, records: list[Record]) -> None:
        count = min(len(records), len(self._records))
        if count:
            self._records[:count] = np.array(records[:count], np.float32)[:, None]
        self._records[count : self._shown] = 0
        self._changed = bool(count or self._shown)
        self._shown = count
        self.flush()

    def flush(self) -> None:
        if self._changed:
            self._geom_node.modify_geom(0).modify_vertex_data().modify_array_handle(1).copy_data_from(self._records)
            self._changed = False
