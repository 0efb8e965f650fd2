"""Vector drawing. However much goes into a Drawing, it costs two draw calls: its shapes, then its text."""

import math
from array import array
from collections import defaultdict
from functools import cache, lru_cache
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import Filename, Geom, GeomNode, NodePath, OmniBoundingVolume, RenderState, Shader, ShaderAttrib

from game.mesh import mesh_geom
from game.paths import SHADERS
from game.ui import font
from game.ui.palette import CREAM, INK, Colour, Gradient, Paint

Points = NDArray[np.floating[Any]]
Sprite: TypeAlias = "NodePath[GeomNode]"
Align = Literal["left", "centre", "right"]

SHADER_NAMES = SHAPE_SHADER, TEXT_SHADER = "ui_shape", "ui_text"
VERTEX_FLOATS = 10  # x, 0, y; red, green, blue, alpha; three that depend on the shader
_ALIGN_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LETTER_LEVEL, _OUTLINE_LEVEL = 0.5, 0.12


def arc(x: float, y: float, radius: float, start: float, end: float) -> Points:
    """Points on a circle between two angles, in degrees anticlockwise from the right."""
    return np.asarray(radius * _unit_arc(start, end, _steps(radius, abs(end - start))) + (x, y))


def _steps(radius: float, degrees: float) -> int:
    return max(2, math.ceil(degrees / 360 * (3 + 4.4 * math.sqrt(radius))))


@lru_cache(maxsize=256)
def _unit_arc(start: float, end: float, steps: int) -> Points:
    angles = np.radians(np.linspace(start, end, steps + 1))
    return np.column_stack([np.cos(angles), np.sin(angles)])


def rounded_outline(x: float, y: float, width: float, height: float, radius: float) -> Points:
    radius = min(radius, width / 2 - 0.01, height / 2 - 0.01)
    arcs, sides = _unit_corners(_steps(radius, 90))
    return np.asarray(radius * arcs + (sides * (width / 2 - radius, height / 2 - radius) + (x, y)))


@cache
def _unit_corners(steps: int) -> tuple[Points, Points]:
    """Four quarter circles, and which way each point's corner lies from the middle."""
    arcs = np.concatenate([_unit_arc(start, start + 90, steps) for start in (0, 90, 180, 270)])
    return arcs, np.repeat([(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)], steps + 1, axis=0)


def _unit(vectors: Points) -> Points:
    return np.asarray(vectors / np.maximum(np.hypot(vectors[:, :1], vectors[:, 1:]), 1e-9))


def _mitres(before: Points, after: Points) -> Points:
    """How far, and which way, each corner moves when its edges, given as unit vectors, move one unit to their right."""
    products = before * after
    along = (before + after) / np.maximum(1 + (products[:, :1] + products[:, 1:]), 0.5)
    return np.asarray(along[:, ::-1] * (1.0, -1.0))


def stroke_edges(points: Points, width: float) -> tuple[Points, Points]:
    steps = _unit(np.diff(points, axis=0))
    right = _mitres(np.concatenate([steps[:1], steps]), np.concatenate([steps, steps[-1:]])) * width / 2
    return points + right, points - right


class Drawing:
    """Positions are in layout units with y up, and name the middle of a shape or the middle of a capital's height."""

    def __init__(self) -> None:
        self._vertices: list[Points] = []
        self._triangles: list[NDArray[np.int64]] = []
        self.vertex_count = 0
        self._letters: dict[int, array[float]] = defaultdict(lambda: array("f"))  # by atlas

    def polygon(self, points: ArrayLike, paint: Paint) -> None:
        """Every part of the outline must be in sight of its middle."""
        outline = np.asarray(points, dtype=float)
        count = len(outline)
        corner = np.arange(count)
        self._fill(outline, np.column_stack([corner, (corner + 1) % count, np.full(count, 2 * count)]), paint)

    def band(self, edge: Points, other_edge: Points, paint: Paint) -> None:
        """The area between two lines with the same number of points."""
        self._fill(np.concatenate([edge, other_edge[::-1]]), _band_triangles(len(edge)), paint)

    def box(self, x: float, y: float, width: float, height: float, radius: float, paint: Paint) -> None:
        outline = rounded_outline(x, y, width, height, radius)
        self._fill(outline, _convex_triangles(len(outline)), paint)

    def backing(self, x: float, y: float, width: float, height: float, radius: float, paint: Paint) -> None:
        """A box with its middle left out, for a slightly smaller one to cover."""
        outline = rounded_outline(0, 0, width, height, radius)
        outline = np.vstack([outline, outline[:2]])
        middle, inward = np.array([x, y]), 1 - radius / np.array([width, height])
        self.band(middle + outline, middle + outline * inward, paint)

    def disc(self, x: float, y: float, radius: float, paint: Paint) -> None:
        outline = arc(x, y, radius, 0, 360)[:-1]
        self._fill(outline, _convex_triangles(len(outline)), paint)

    def stroke(self, points: ArrayLike, width: float, paint: Paint, *, round_ends: bool = True) -> None:
        line = np.asarray(points, dtype=float)
        right, left = stroke_edges(line, width)
        if round_ends:
            first, last = _cap(line[0], line[0] - line[1], width), _cap(line[-1], line[-1] - line[-2], width)
            right = np.vstack([first[1][::-1], right, last[0]])
            left = np.vstack([first[0][::-1], left, last[1]])
        self.band(right, left, paint)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        paint: Paint = CREAM,
        align: Align = "centre",
        *,
        outline: bool = False,
        tabular: bool = False,
    ) -> float:
        """Returns the width. An outline keeps text legible on snow; tabular digits keep a running number still."""
        placed = []
        width = 0.0
        for character in text:
            glyph = font.glyph(character)
            advance = font.DIGIT_ADVANCE if tabular and character.isdigit() else glyph.advance
            placed.append((width + (advance - glyph.advance) / 2 * size, glyph))
            width += advance * size
        left = x - width * _ALIGN_SHARE[align]
        baseline = y - size * font.CAP_HEIGHT / 2
        if outline:
            self._add_letters(placed, left, baseline - size * 0.025, size, INK, _OUTLINE_LEVEL)
        self._add_letters(placed, left, baseline, size, paint, _LETTER_LEVEL)
        return width

    def lines(
        self, lines: list[str], x: float, y: float, size: float, paint: Paint, align: Align = "centre", *, pitch: float
    ) -> None:
        for row, line in enumerate(lines):
            self.text(line, x, y - pitch * row, size, paint, align)

    def attach(self, parent: NodePath, x: float = 0.0, y: float = 0.0) -> Sprite:
        path = parent.attach_new_node(GeomNode("drawing"))
        path.set_pos(x, 0, y)
        self.replace(path)
        return path

    def replace(self, path: Sprite) -> None:
        """Show this drawing in place of the one that made `path`."""
        node = path.node()
        node.remove_all_geoms()
        if self._vertices:
            node.add_geom(_geom(np.concatenate(self._vertices), np.concatenate(self._triangles)), _state(SHAPE_SHADER))
        for atlas, letters in self._letters.items():
            quads = len(letters) // (4 * VERTEX_FLOATS)
            node.add_geom(_geom(letters, _quad_triangles(quads)), _state(TEXT_SHADER, atlas))

    def _fill(self, outline: Points, triangles: NDArray[np.int64], paint: Paint) -> None:
        """Rows are the outline pushed half a pixel in, a clear copy pushed half a pixel out, and the middle."""
        count = len(outline)
        after = np.concatenate([outline[1:], outline[:1]]) - outline
        anticlockwise = (outline[:, 0] * after[:, 1] - outline[:, 1] * after[:, 0]).sum() > 0
        after = _unit(after)
        outward = _mitres(np.concatenate([after[-1:], after[:-1]]), after) * (0.5 if anticlockwise else -0.5)

        rows = np.zeros((2 * count + 1, VERTEX_FLOATS))
        rows[:count, 0:3:2] = rows[count:-1, 0:3:2] = outline
        rows[-1, 0:3:2] = outline.sum(axis=0) / count
        if isinstance(paint, Gradient):
            height = rows[:, 2:3] - rows[:, 2].min()
            share = height / max(height.max(), 1e-9)
            rows[:, 3:7] = share * paint.top + (1 - share) * paint.bottom
        else:
            rows[:, 3:7] = paint
        rows[count:-1, 6] = 0
        rows[:count, 7:9], rows[count:-1, 7:9] = -outward, outward

        self._vertices.append(rows)
        self._triangles.append(np.concatenate([triangles, _rim_triangles(count)]) + self.vertex_count)
        self.vertex_count += len(rows)

    def _add_letters(
        self, placed: list[tuple[float, font.Glyph]], x: float, y: float, size: float, paint: Paint, level: float
    ) -> None:
        top_colour: Colour
        top_colour, bottom_colour = paint if isinstance(paint, Gradient) else (paint, paint)
        for start, (_, box, atlas_box, atlas) in placed:
            if box is None:
                continue
            left, right = x + start + box[0] * size, x + start + box[2] * size
            bottom, top = y + box[1] * size, y + box[3] * size
            (u0, v0, u1, v1), letters = atlas_box, self._letters[atlas]
            letters.extend((left, 0, bottom, *bottom_colour, u0, v0, level))
            letters.extend((right, 0, bottom, *bottom_colour, u1, v0, level))
            letters.extend((right, 0, top, *top_colour, u1, v1, level))
            letters.extend((left, 0, top, *top_colour, u0, v1, level))


def _cap(end: Points, direction: Points, width: float) -> tuple[Points, Points]:
    """The right and left halves of a stroke's round end, each running toward the tip."""
    heading = math.degrees(math.atan2(direction[1], direction[0]))
    right, left = (arc(end[0], end[1], width / 2, heading + side * 90, heading + side * 8)[1:] for side in (-1, 1))
    return right, left[: len(right)]


@cache
def _convex_triangles(corners: int) -> NDArray[np.int64]:
    """As few of them long as can be: software OpenGL shades far more pixels than a sliver covers."""

    def halved(first: int, last: int) -> list[tuple[int, int, int]]:
        middle = (first + last) // 2
        return [(first, middle, last), *halved(first, middle), *halved(middle, last)] if last - first > 1 else []

    return np.array(halved(0, corners - 1))


@lru_cache(maxsize=16)
def _band_triangles(points: int) -> NDArray[np.int64]:
    near = np.arange(points - 1)
    far = 2 * points - 1 - near
    return np.vstack([np.column_stack([near, near + 1, far]), np.column_stack([near + 1, far - 1, far])])


@lru_cache(maxsize=32)
def _rim_triangles(corners: int) -> NDArray[np.int64]:
    inner = np.arange(corners)
    following = (inner + 1) % corners
    outer, following_outer = inner + corners, following + corners
    return np.column_stack([inner, outer, following, following, outer, following_outer]).reshape(-1, 3)


@cache
def _quad_triangles(quads: int) -> NDArray[np.uint32]:
    return (np.arange(quads)[:, None] * 4 + (0, 1, 2, 0, 2, 3)).astype(np.uint32)


def _geom(rows: ArrayLike, triangles: ArrayLike) -> Geom:
    geom = mesh_geom(rows, triangles, vertex=3, tint=4, detail=3)
    geom.set_bounds(OmniBoundingVolume())
    return geom


@cache
def _state(shader: str, atlas: int = 0) -> RenderState:
    vertex, fragment = (Filename.from_os_specific(str(SHADERS / f"{shader}.{stage}")) for stage in ("vert", "frag"))
    attribute = ShaderAttrib.make(Shader.load(Shader.SL_GLSL, vertex, fragment))
    if shader == TEXT_SHADER:
        attribute = attribute.set_shader_input("atlas", font.atlases[atlas])
    return RenderState.make(attribute)
