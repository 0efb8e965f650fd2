"""Read a real outline from a recording, a map, a drawing or a table."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from game import datafile
from game.datafile.encoding import read_bytes
from game.errors import UserError
from game.workshop.outlines.choosing import listed, outline_of
from game.workshop.outlines.geojson import read_geojson
from game.workshop.outlines.outline import MAX_BYTES, Outline, Reading
from game.workshop.outlines.table import read_table

__all__ = ["Outline", "list_lines", "read_outline"]

_XML = (".gpx", ".tcx", ".kml", ".kmz", ".svg")
_JSON = (".geojson", ".json")
_TABLES = (".csv", ".tsv", ".txt")


def read_outline(path: Path, columns: str | None = None, line: str | None = None, keep_climbs: bool = False) -> Outline:
    """`columns` and `line` are the options of those names. `keep_climbs` leaves a recording whole, lifts and all."""
    reading = _read(path, columns)
    with _naming(path):
        return outline_of(reading, line, keep_climbs)


def list_lines(path: Path, columns: str | None = None, keep_climbs: bool = False) -> list[str]:
    """How the file was read, and then each line that can be chosen from it."""
    reading = _read(path, columns)
    with _naming(path):
        return [*reading.notes, *listed(reading, keep_climbs)]


@contextlib.contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def _read(path: Path, columns: str | None) -> Reading:
    suffix, known = path.suffix.lower(), (*_XML, *_JSON, *_TABLES)
    if suffix not in known:
        raise UserError(f"{path}: an outline's name must end in one of {', '.join(known)}. Export it as one of those.")
    if columns is not None and suffix not in _TABLES:
        raise UserError(f"{path}: --columns is only for a table: {', '.join(_TABLES)}.")
    if suffix in _XML:
        data = read_bytes(path, MAX_BYTES)
        with _naming(path):
            return _read_xml(data, suffix)
    text = datafile.read_text(path, MAX_BYTES, errors="replace")  # the numbers are the same in any code page
    with _naming(path):
        if not text.strip():
            raise UserError("the file is empty.")
        if "\0" in text:
            raise UserError("this is not a text file. Export it as GPX, GeoJSON or CSV.")
        return read_geojson(text) if suffix in _JSON else read_table(text, columns)


def _read_xml(data: bytes, suffix: str) -> Reading:
    from game.workshop.outlines import kml, recordings

    if not data.strip():
        raise UserError("the file is empty.")
    if suffix == ".svg":
        from game.workshop.outlines.svg import read_svg

        return read_svg(data)
    readers = {".gpx": recordings.read_gpx, ".tcx": recordings.read_tcx, ".kml": kml.read_kml, ".kmz": kml.read_kmz}
    return readers[suffix](data)
