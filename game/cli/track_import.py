"""`elfzero track import`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from game.cli.track_files import MAX_SEED, NEW_FILE_HELP, Force, vacant, write_new


class Shape(StrEnum):
    CIRCUIT = "circuit"
    POINT_TO_POINT = "point-to-point"


def import_(
    outline: Annotated[Path, typer.Argument(help="GPX, GeoJSON, or a CSV of x and y with optional widths.")],
    out: Annotated[Path, typer.Option(help=NEW_FILE_HELP)],
    length: Annotated[float | None, typer.Option(help="In metres. By default its own, held to 1000–2400.")] = None,
    seed: Annotated[int, typer.Option(help="Chooses the theme and the furnishing.", min=0, max=MAX_SEED)] = 1,
    shape: Annotated[Shape | None, typer.Option(help="Instead of going by its ends.", case_sensitive=False)] = None,
    force: Force = False,
) -> None:
    """Turn a real outline into a track: smoothed, scaled, furnished, routed and calibrated."""
    from game.workshop.importing import import_outline

    path = vacant(out, force)
    furnishings, notes = import_outline(outline, length, seed, None if shape is None else shape is Shape.CIRCUIT)
    for note in notes:
        typer.echo(note)
    write_new(furnishings, path)
