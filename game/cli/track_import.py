"""`elfzero track import`."""

import contextlib
from pathlib import Path
from typing import Annotated, Literal

import typer

from game.cli.options import MAX_SEED, NEW_FILE_HELP, Force
from game.errors import UserError

Shape = Literal["circuit", "point-to-point"]

_COLUMNS_HELP = "A table's columns, in order or by number or name: x,y,-,height or lat=2,lon=3,height_ft=Alt."


def import_(
    outline: Annotated[Path, typer.Argument(help="GPX, TCX, KML, KMZ, GeoJSON, SVG, or a CSV of points.")],
    out: Annotated[Path | None, typer.Option(help=NEW_FILE_HELP)] = None,
    length: Annotated[float | None, typer.Option(help="In metres. By default its own, held to 1000–2400.")] = None,
    seed: Annotated[int, typer.Option(help="Chooses the theme and the furnishing.", min=0, max=MAX_SEED)] = 1,
    shape: Annotated[Shape | None, typer.Option(help="Instead of going by its ends.", case_sensitive=False)] = None,
    columns: Annotated[str | None, typer.Option(help=_COLUMNS_HELP)] = None,
    line: Annotated[str | None, typer.Option(help="Which of the file's lines or runs, by number or name.")] = None,
    lap: Annotated[int, typer.Option(help="Which lap, if it goes round more than once.", min=1)] = 1,
    list_: Annotated[bool, typer.Option("--list", help="Only list the file's lines, and write nothing.")] = False,
    force: Force = False,
) -> None:
    """Turn a real outline into a track: smoothed, scaled, furnished, routed and calibrated."""
    from game.cli.track_files import vacant, write_new
    from game.workshop.importing import import_outline
    from game.workshop.outlines import list_lines

    closed = None if shape is None else shape == "circuit"
    if list_:
        typer.echo("\n".join(list_lines(outline, columns, keep_climbs=bool(closed))))
        return
    if out is None:
        raise typer.BadParameter("name the file to write, or add --list.", param_hint="--out")
    _refuse_replacing(outline, out)
    path = vacant(out, force)
    _refuse_replacing(outline, path)
    furnishings, notes = import_outline(outline, length, seed, closed, columns=columns, line=line, lap=lap)
    for note in notes:
        typer.echo(note)
    write_new(furnishings, path)


def _refuse_replacing(outline: Path, track: Path) -> None:
    with contextlib.suppress(OSError):  # one of them isn't there
        if track.samefile(outline):
            raise UserError(f"--out would replace {outline}, which this command reads. Choose another name.")
