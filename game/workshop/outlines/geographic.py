"""GPX recordings and GeoJSON."""

import json
import reprlib
from collections.abc import Iterator
from typing import Any

import gpxpy
from gpxpy.gpx import GPXException, GPXRoutePoint, GPXTrackPoint

from game.errors import UserError
from game.workshop.outlines.outline import Line, Outline, Point, outline_of, refuse_too_many


def read_gpx(text: str) -> Outline:
    """Its tracks, or else its routes. A track's segments are joined in the order they were recorded."""
    refuse_too_many(sum(map(text.count, ("<trkpt", "<rtept", "<wpt"))))
    try:
        gpx = gpxpy.parse(text.lstrip())
    except RecursionError as error:
        raise UserError("its elements are nested far too deeply.") from error
    except (GPXException, ValueError, OverflowError) as error:
        raise UserError(f"this is not valid GPX: {str(error)[:200]}.") from error
    found: list[tuple[str | None, list[GPXTrackPoint] | list[GPXRoutePoint]]] = [
        (track.name, [fix for segment in track.segments for fix in segment.points])
        for track in gpx.tracks
        if track.get_points_no()
    ]
    found = found or [(route.name, route.points) for route in gpx.routes if route.points]
    if not found:
        raise UserError("it has no track (<trk>) or route (<rte>), and loose waypoints don't make a line.")
    lines = []
    for part, (name, fixes) in enumerate(found, 1):
        place = _place(part, len(found))
        points = [Point(f"{place} {n}", fix.longitude, fix.latitude, fix.elevation) for n, fix in enumerate(fixes, 1)]
        lines.append(Line(name or gpx.name or "", points))
    return outline_of(lines, geographic=True)


def read_geojson(text: str) -> Outline:
    """Its lines, and its polygons' outer rings."""
    try:
        data = json.loads(text, parse_int=float)
        found = list(_lines(data, ""))
    except RecursionError as error:
        raise UserError("its brackets are nested far too deeply.") from error
    except ValueError as error:
        raise UserError(f"this is not valid JSON: {str(error)[:200]}.") from error
    except (TypeError, LookupError) as error:
        raise UserError("this is not valid GeoJSON: its features or coordinates are missing or not lists.") from error
    if not found:
        raise UserError("it has no LineString, MultiLineString or Polygon.")
    refuse_too_many(sum(len(positions) for _, positions in found), len(found))
    lines = [
        Line(name, [_point(f"{_place(part, len(found))} {n}", position) for n, position in enumerate(positions, 1)])
        for part, (name, positions) in enumerate(found, 1)
    ]
    # Mapping programs still write the older GeoJSON, whose "crs" may name a grid in metres.
    on_a_grid = "crs" in _lowered(data) and any(abs(p.x) > 180 or abs(p.y) > 90 for line in lines for p in line.points)
    return outline_of(lines, geographic=not on_a_grid)


def _place(part: int, parts: int) -> str:
    return f"part {part}, point" if parts > 1 else "point"


def _point(place: str, position: Any) -> Point:
    match position[:3] if isinstance(position, list) else None:
        case [float() as x, float() as y] | [float() as x, float() as y, None]:
            return Point(place, x, y)
        case [float() as x, float() as y, float() as z]:
            return Point(place, x, y, z)
    raise UserError(f"{place}: expected [longitude, latitude] as numbers, but found {reprlib.repr(position)}.")


def _lines(node: Any, name: str) -> Iterator[tuple[str, list[Any]]]:
    if not isinstance(node, dict):
        return
    node = _lowered(node)
    named = _lowered(node.get("properties")).get("name") or node.get("name")
    name = named if isinstance(named, str) else name
    match str(node.get("type")).lower():
        case "linestring":
            yield name, list(node["coordinates"])
        case "multilinestring":
            yield from ((name, list(part)) for part in node["coordinates"])
        case "polygon":
            yield name, list(node["coordinates"][0])
        case "multipolygon":
            yield from ((name, list(polygon[0])) for polygon in node["coordinates"])
        case _:
            for child in (*node.get("features", ()), *node.get("geometries", ()), node.get("geometry")):
                yield from _lines(child, name)


def _lowered(table: Any) -> dict[str, Any]:
    return {key.lower(): value for key, value in table.items()} if isinstance(table, dict) else {}
