"""KML and KMZ: the paths, recorded tracks and polygons of its placemarks."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import cache
from itertools import islice

from game.errors import UserError
from game.workshop.outlines import outline
from game.workshop.outlines.markup import Element, local_name, parsed, point_at, text_of
from game.workshop.outlines.outline import Kind, Line, Reading, printable
from game.workshop.outlines.tags import tagged_line

MOST_PACKING, _ANY_KMZ_MAY_HOLD = 100, 300_000
_POSITION = re.compile(r"[^\s,]+(?:\s*,\s*[^\s,]+)*")


def read_kmz(data: bytes) -> Reading:
    limit = min(max(MOST_PACKING * len(data), _ANY_KMZ_MAY_HOLD), outline.MAX_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if member.filename.lower().endswith(".kml")]
            members = [member for member in members if not member.filename.startswith("__MACOSX/")]
            if not members:
                raise UserError("there is no .kml file inside it.")
            main = min(members, key=lambda member: ("/" in member.filename, member.filename.lower() != "doc.kml"))
            # Python can bound what it unpacks at a time only for these, and KMZ allows no others.
            if main.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise UserError("it is not packed as a KMZ is. Unzip it, and import the .kml file.")
            with archive.open(main) as file:
                text = file.read(limit + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise UserError(f"this is not a KMZ that can be opened: {printable(str(error), 200)}.") from error
    if len(text) > limit:
        raise UserError(f"it unpacks to over {limit / 1_000_000:.3g} MB, which is the limit for its size.")
    reading = read_kml(text)
    which = f"Read {printable(main.filename)}, and left out the other .kml files. Unzip it to import one of those."
    return reading._replace(notes=[*[which] * (len(members) > 1), *reading.notes])


def read_kml(data: bytes) -> Reading:
    root = parsed(data, "KML")
    lines: list[Line] = []
    count = 0
    about = cache(_about)
    for shape in root.iter("{*}LineString", "{*}LinearRing", "{*}Track"):
        placemark = next(shape.iterancestors("{*}Placemark"), None)
        if placemark is None or next(shape.iterancestors("{*}innerBoundaryIs"), None) is not None:
            continue
        if not (positions := list(islice(_positions(shape), outline.MAX_POINTS + 1))):
            continue
        count += len(positions)
        outline.refuse_too_many(count, len(lines) + 1)
        # Height above the ground says nothing of the ground's own.
        used = 2 if text_of(shape, "altitudeMode").startswith("relative") else 3
        place = f"the {local_name(shape)} at line {shape.sourceline}, point"
        points = []
        for n, position in enumerate(positions, 1):
            if len(position) not in (0, 2, 3):
                found = printable(",".join(position))
                raise UserError(f"{place} {n}: expected longitude,latitude or those and a height, but found {found!r}.")
            points.append(point_at(f"{place} {n}", *position[:used]) if position else None)
        name, tags = about(placemark)
        kind = Kind.RECORDING if local_name(shape) == "Track" else Kind.LINE
        lines.append(tagged_line(name, list(filter(None, points)), tags, kind))
    if not lines:
        linked = next(root.iter("{*}NetworkLink"), None) is not None
        hint = " It links to another file, which is never fetched: export the map's own data." * linked
        raise UserError(f"it has no path, track or polygon, and pins don't make a line.{hint}")
    return Reading(lines, "degrees", outline.skipped(count - sum(len(line.points) for line in lines)))


def _positions(shape: Element) -> Iterator[list[str]]:
    if local_name(shape) == "Track":
        return ((coord.text or "").split(maxsplit=3) for coord in shape.iterfind("{*}coord"))
    return (position[0].split(",", 3) for position in _POSITION.finditer(text_of(shape, "coordinates")))


def _about(placemark: Element) -> tuple[str, dict[str, str]]:
    tags = {
        field.get("name", "").lower(): text_of(field, "value") or (field.text or "").strip()
        for extended in placemark.iterfind("{*}ExtendedData")
        for field in extended.iter("{*}Data", "{*}SimpleData")
    }
    return text_of(placemark, "name") or tags.get("name", ""), tags
