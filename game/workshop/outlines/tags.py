"""What a map says that a line is. The keys are OpenStreetMap's and OpenSkiMap's."""

import math
import re
import reprlib
from collections.abc import Mapping, Sequence
from typing import Any

from game.workshop.outlines.outline import Kind, Line, Point

_LIFT_NAME = re.compile(
    r"\b(chair|gondola|tram|t-bar|cable car|funicular|t[eé]l[eé](si[eè]ge|cabine|ski|ph[eé]rique|silla)"
    r"|seggiovia|cabinovia|funivia|sciovia)\b|(lift|seilbahn|sesselbahn|gondelbahn)\b",
    re.IGNORECASE,
)
_AREA_KEYS = ("building", "landuse", "natural", "amenity", "boundary")
_KEYS = ("aerialway", "lifttype", "railway", "type", "piste:type", "uses", "leisure", *_AREA_KEYS)
_NEARLY_STRAIGHT = 0.98


def tagged_line(name: str, points: list[Point], tags: Mapping[str, Any], kind: Kind = Kind.LINE) -> Line:
    """The tags' keys are in lower case. `kind` holds if neither they nor the name say more."""
    said = {key: reprlib.repr(tags[key]).lower().strip("'") for key in _KEYS if _is_said(tags.get(key))}
    closed = len(points) > 2 and points[0][1:3] == points[-1][1:3]
    downhill = "downhill" in said.get("piste:type", said.get("uses", ""))
    if said.keys() & {"aerialway", "lifttype"} or said.get("type") == "lift" or said.get("railway") == "funicular":
        kind = Kind.LIFT
    elif closed and (downhill or _is_area(said)):
        kind = Kind.AREA
    elif downhill:
        kind = Kind.PISTE
    elif _LIFT_NAME.search(name[:200]) and _is_straight(points):  # pistes are named after their lifts, too
        kind = Kind.LIFT
    return Line(name, points, kind)


def _is_said(value: Any) -> bool:
    return isinstance(value, str | list) and value not in ("", "no")


def _is_area(said: Mapping[str, str]) -> bool:
    return bool(said.keys() & _AREA_KEYS) or said.get("type") == "skiarea" or said.get("leisure", "track") != "track"


def _is_straight(points: Sequence[Point]) -> bool:
    places = [point[1:3] for point in (*points[:: len(points) // 20 + 1], *points[-1:])]
    length = sum(map(math.dist, places, places[1:]))
    return length > 0 and math.dist(places[0], places[-1]) >= _NEARLY_STRAIGHT * length
