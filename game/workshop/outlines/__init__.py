"""Read a real outline from GPX, GeoJSON or CSV."""

from pathlib import Path

from game import datafile
from game.errors import UserError
from game.workshop.outlines.geographic import read_geojson, read_gpx
from game.workshop.outlines.outline import Outline
from game.workshop.outlines.table import read_table

__all__ = ["Outline", "read_outline"]

MAX_BYTES = 20_000_000
_READERS = {
    ".gpx": read_gpx,
    ".geojson": read_geojson,
    ".json": read_geojson,
    ".csv": read_table,
    ".tsv": read_table,
    ".txt": read_table,
}


def read_outline(path: Path) -> Outline:
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise UserError(f"{path}: an outline's name must end in one of {', '.join(_READERS)}.")
    text = datafile.read_text(path, MAX_BYTES, errors="replace")  # only the numbers matter, whatever the code page
    try:
        if not text.strip():
            raise UserError("the file is empty.")
        if "\0" in text:
            raise UserError("this is not a text file. Export it as GPX, GeoJSON or CSV.")
        return reader(text)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
