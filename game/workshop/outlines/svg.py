"""The shapes of a drawing, as lines."""

import io
from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
import svgelements

from game.errors import UserError
from game.workshop.outlines import outline
from game.workshop.outlines.markup import parsed
from game.workshop.outlines.outline import Kind, Line, Point, Reading, printable
from game.workshop.outlines.svg_shapes import shapes_alone

_STEPS_IN_A_CURVE = 24
_WITHIN_A_FRAME, _BESIDE_A_FILL = 0.1, 0.3  # a line shorter than this share of it is a mere mark


def read_svg(data: bytes) -> Reading:
    text = shapes_alone(parsed(data, "SVG"))
    try:
        with np.errstate(all="ignore"):
            drawing = svgelements.SVG.parse(io.BytesIO(text), on_error="raise")
            drawn = [(shape, svgelements.Path(shape)) for shape in _visible(drawing)]
            curves = sum(isinstance(segment, svgelements.Curve) for _, path in drawn for segment in path)
            steps = min(max(outline.MAX_POINTS // 2 // (curves + 1), 2), _STEPS_IN_A_CURVE)
            traced = [(shape, places) for shape, path in drawn for places in _subpaths(abs(path), steps)]
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:  # it has no error of its own
        raise UserError("this is not valid SVG: a shape's numbers or its transform can't be read.") from error
    if not traced:
        raise UserError("it has no visible path or shape. Draw the track as one line; text and pictures aren't traced.")
    outline.refuse_too_many(sum(len(places) for _, places in traced), len(traced))
    lines = [_line(shape, places) for shape, places in traced]
    return Reading([line._replace(kind=kind) for line, kind in zip(lines, _kinds(traced), strict=True)], "drawing", [])


def _line(shape: Any, places: list[tuple[float, float]]) -> Line:
    name = shape.values["attributes"].get("label") or shape.id or ""
    place = f"the {shape.values['tag']} {printable(name)}".strip()
    points = [Point(place, x, y) for x, y in places]
    outline.refuse_absurd(points, "drawing")
    return Line(name, points)


def _visible(drawing: Any) -> Iterator[Any]:
    for element in drawing.elements() if isinstance(drawing, svgelements.SVG) else ():
        if isinstance(element, svgelements.Shape) and element.values.get("visibility") not in ("hidden", "collapse"):
            yield element


def _subpaths(path: Any, steps: int) -> Iterator[list[tuple[float, float]]]:
    places: list[tuple[float, float]] = []
    for segment in [*path, None]:
        if segment is None or isinstance(segment, svgelements.Move):
            if len(set(places)) > 1:
                yield places
            places = []
        if isinstance(segment, svgelements.Curve):
            places += [(float(x), float(y)) for x, y in segment.npoint(np.linspace(0, 1, steps + 1)[1:-1])]
        if segment is not None:
            places.append((float(segment.end.x), float(segment.end.y)))


def _kinds(traced: list[tuple[Any, list[tuple[float, float]]]]) -> list[Kind]:
    """A frame or a background is an area, and so is a shape with no stroke, unless what is left is mere marks."""
    lines = np.array([shapely.LineString(places) for _, places in traced])
    lengths, boxes = shapely.length(lines), shapely.envelope(lines)
    page = shapely.MultiLineString(list(lines)).envelope.area
    oblong = shapely.is_closed(lines) & (abs(lengths - shapely.length(boxes)) < 0.05 * lengths)
    oblong &= shapely.area(shapely.convex_hull(lines)) > 0.97 * shapely.area(boxes)
    frames = oblong & (shapely.area(boxes) > 0.8 * page)
    unstroked = np.array([shape.values["stroke"] == "none" for shape, _ in traced])
    areas = np.zeros(len(lines), bool)
    for suspects, least in ((frames, _WITHIN_A_FRAME), (unstroked, _BESIDE_A_FILL)):
        if lengths[~areas & ~suspects].max(initial=0.0) > least * lengths[~areas].max():
            areas |= suspects
    return [Kind.AREA if area else Kind.LINE for area in areas]
