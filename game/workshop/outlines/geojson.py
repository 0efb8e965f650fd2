"""GeoJSON: its lines, and its polygons' outer rings."""

import json
import reprlib
from collections.abc import Iterator
from itertools import islice
from typing import Any

from game.errors import UserError
from game.workshop.outlines.outline import MAX_LINES, Point, Reading, refuse_too_many, skipped
from game.workshop.outlines.tags import tagged_line

_NO_POSITION: tuple[Any, ...] = (None, [], [None, None], [None, None, None])

_Found = tuple[str, dict[str, Any], list[Any]]  # a name, tags and positions


def read_geojson(text: str) -> Reading:
    try:
        data = json.loads(text, parse_int=float)
        found = list(islice((line for line in _lines(data, "", {}) if line[2]), MAX_LINES + 1))
    except RecursionError as error:
        raise UserError("its brackets are nested far too deeply.") from error
    except ValueError as error:
        raise UserError(f"this is not valid JSON: {str(error)[:200]}.") from error
    except (TypeError, LookupError) as error:
        raise UserError("this is not valid GeoJSON: its features or coordinates are not lists.") from error
    if not found:
        raise UserError("it has no LineString, MultiLineString or Polygon with coordinates. Export it as GeoJSON.")
    count = sum(len(positions) for *_, positions in found)
    refuse_too_many(count, len(found))
    lines = []
    for part, (name, tags, positions) in enumerate(found, 1):
        place = f"part {part}, point" if len(found) > 1 else "point"
        points = [_point(f"{place} {n}", at) for n, at in enumerate(positions, 1) if at not in _NO_POSITION]
        lines.append(tagged_line(name, points, tags))
    notes = skipped(count - sum(len(line.points) for line in lines))
    # Mapping programs still write the older GeoJSON, whose "crs" may name a grid.
    if "crs" in _lowered(data) and any(abs(p.x) > 180 or abs(p.y) > 90 for line in lines for p in line.points):
        return Reading(lines, "metres", [*notes, "Read the coordinates as metres on a grid."])
    return Reading(lines, "degrees", notes)


def _point(place: str, position: Any) -> Point:
    match position[:3] if isinstance(position, list) else None:
        case [float() as x, float() as y] | [float() as x, float() as y, None]:
            return Point(place, x, y)
        case [float() as x, float() as y, float() as z]:
            return Point(place, x, y, z)
    raise UserError(f"{place}: expected [longitude, latitude] as numbers, but found {reprlib.repr(position)}.")


def _lines(node: Any, name: str, tags: dict[str, Any]) -> Iterator[_Found]:
    if not isinstance(node, dict):
        return
    node = _lowered(node)
    if properties := _lowered(node.get("properties")):
        tags = properties = properties | _lowered(properties.get("tags"))  # where some OpenStreetMap tools put them
    named = properties.get("piste:name") or properties.get("name") or node.get("name")
    name = named if isinstance(named, str) else name
    coordinates = node.get("coordinates") or []
    match str(node.get("type")).lower():
        case "linestring":
            yield name, tags, list(coordinates)
        case "multilinestring":
            yield from ((name, tags, list(part or ())) for part in coordinates)
        case "polygon":
            yield from ((name, tags, list(ring or ())) for ring in coordinates[:1])
        case "multipolygon":
            yield from ((name, tags, list(polygon[0] or ())) for polygon in coordinates if polygon)
        case _:
            for child in (*(node.get("features") or ()), *(node.get("geometries") or ()), node.get("geometry")):
                yield from _lines(child, name, tags)


def _lowered(table: Any) -> dict[str, Any]:
    return {key.lower(): value for key, value in table.items()} if isinstance(table, dict) else {}
