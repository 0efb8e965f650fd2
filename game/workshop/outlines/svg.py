"""The shapes of a drawing, as lines."""

import io
from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
import svgelements

from game.errors import UserError
from game.workshop.outlines.markup import parsed
from game.workshop.outlines.outline import MAX_POINTS, Kind, Line, Point, Reading, printable, refuse_too_many
from game.workshop.outlines.svg_shapes import shapes_alone

_STEPS_IN_A_CURVE = 24
_A_MERE_MARK = 1 / 3  # of the longest line


def read_svg(data: bytes) -> Reading:
    text = shapes_alone(parsed(data, "SVG"))
    try:
        with np.errstate(all="ignore"):
            drawing = svgelements.SVG.parse(io.BytesIO(text), on_error="raise")
            drawn = [(shape, svgelements.Path(shape)) for shape in _visible(drawing)]
            curves = sum(isinstance(segment, svgelements.Curve) for _, path in drawn for segment in path)
            steps = min(max(MAX_POINTS // 2 // (curves + 1), 2), _STEPS_IN_A_CURVE)
            traced = [(shape, places) for shape, path in drawn for places in _subpaths(abs(path), steps)]
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:  # it has no error of its own
        raise UserError("this is not valid SVG: a shape's numbers or its transform can't be read.") from error
    if not traced:
        raise UserError("it has no visible path or shape. Draw the track as one line; text and pictures aren't traced.")
    refuse_too_many(sum(len(places) for _, places in traced), len(traced))
    lines = []
    for (shape, places), kind in zip(traced, _kinds(traced), strict=True):
        name = shape.values["attributes"].get("label") or shape.id or ""
        place = f"the {shape.values['tag']} {printable(name)}".strip()
        # A drawing's y runs down the page.
        lines.append(Line(name, [Point(place, x, -y) for x, y in places], kind))
    return Reading(lines, "drawing", [])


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
    """A frame or a background is an area. So is any shape with no stroke, unless the strokes are mere marks."""
    with np.errstate(all="ignore"):  # numbers out of range are refused later, with their place
        lines = [shapely.LineString(places) for _, places in traced]
        page = shapely.MultiLineString(lines).envelope.area
        frames = [line.is_closed and shapely.Polygon(line.coords[:] * 2).area / 2 > 0.97 * page > 0 for line in lines]
    stroked = [shape.stroke is not None and shape.stroke.value is not None for shape, _ in traced]
    lengths = np.where(frames, 0.0, shapely.length(lines))
    by_stroke = lengths[stroked].max(initial=0.0) > _A_MERE_MARK * lengths.max()
    areas = np.array(frames) | (by_stroke & ~np.array(stroked))
    return [Kind.AREA if area else Kind.LINE for area in areas]
