"""GPX and TCX, as receivers, watches and route planners write them."""

import re
from itertools import islice

from game.errors import UserError
from game.workshop.outlines.markup import Element, parsed, point_at, text_of
from game.workshop.outlines.outline import MAX_LINES, Kind, Reading, refuse_too_many, skipped
from game.workshop.outlines.tags import tagged_line

_TAG = re.compile(r"^([\w:]+)=(.*)$", re.MULTILINE)  # OpenStreetMap's tools put these in the description


def read_gpx(data: bytes) -> Reading:
    """Its tracks and its routes. A track's segments are joined in the order they were recorded."""
    root = parsed(data, "GPX")
    tracks = _with_fixes(root, "{*}trk", "{*}trkpt")
    found = tracks + _with_fixes(root, "{*}rte", "{*}rtept", "{*}rpt")  # Garmin puts the way between its points in rpt
    if not found:
        raise UserError("it has no track (<trk>) or route (<rte>), and loose waypoints don't make a line.")
    lines, missing, title = [], 0, text_of(root, "metadata/name") or text_of(root, "name")
    for part, (track, fixes) in enumerate(found, 1):
        place = _place(part, len(found))
        points = [
            point_at(f"{place} {n}", fix.get("lon"), fix.get("lat"), fix.findtext("{*}ele"))
            for n, fix in enumerate(fixes, 1)
        ]
        missing += points.count(None)
        tags = dict(_TAG.findall(text_of(track, "desc")))
        kind = Kind.RECORDING if text_of(fixes[-1], "time") else Kind.LINE
        kind = Kind.ROUTE if part > len(tracks) > 0 else kind
        lines.append(tagged_line(text_of(track, "name") or title, list(filter(None, points)), tags, kind))
    return Reading(lines, "degrees", skipped(missing))


def read_tcx(data: bytes) -> Reading:
    """Its activities and its courses. A watch's laps are mostly just kilometres, so they are joined."""
    root = parsed(data, "TCX")
    found = _with_fixes(root, "{*}Activities/{*}Activity", "{*}Trackpoint")
    found += _with_fixes(root, "{*}Activities/{*}MultiSportSession/*/{*}Activity", "{*}Trackpoint")
    found += _with_fixes(root, "{*}Courses/{*}Course", "{*}Trackpoint")
    lines, missing = [], 0
    for part, (activity, fixes) in enumerate(found, 1):
        place = _place(part, len(found))
        paths = ("Position/LongitudeDegrees", "Position/LatitudeDegrees", "AltitudeMeters")
        points = [point_at(f"{place} {n}", *(text_of(fix, path) for path in paths)) for n, fix in enumerate(fixes, 1)]
        missing += points.count(None)
        lines.append(tagged_line(text_of(activity, "Name"), list(filter(None, points)), {}, Kind.RECORDING))
    if not any(line.points for line in lines):
        raise UserError("it has no activity or course with positions. Was it recorded indoors?")
    return Reading(lines, "degrees", skipped(missing))


def _with_fixes(root: Element, line: str, *fix: str) -> list[tuple[Element, list[Element]]]:
    holders = ((element, list(element.iter(*fix))) for element in root.iterfind(line))
    found = list(islice((holder for holder in holders if holder[1]), MAX_LINES + 1))
    refuse_too_many(sum(len(fixes) for _, fixes in found), len(found))
    return found


def _place(part: int, parts: int) -> str:
    return f"part {part}, point" if parts > 1 else "point"
