"""`elfzero track share` and `elfzero track install`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import TRACK_HELP


def share(
    track: Annotated[str, typer.Argument(help=TRACK_HELP, show_default=False)],
    out: Annotated[Path, typer.Option(help="The file to write, or a folder for NAME.elftrack.")] = Path(),
) -> None:
    """Pack a track, with its props and its music, into one file to send."""
    from game.track import find_track
    from game.workshop import sharing

    shared = sharing.share(find_track(track), out)
    _report(shared.message, shared.notices)


def install(
    file: Annotated[Path, typer.Argument(help="A shared track: an .elftrack or .zip file.", show_default=False)],
) -> None:
    """Add a shared track to yours. It never replaces one."""
    from game.workshop import sharing

    installed = sharing.install(file)
    _report(installed.message, installed.notices)


def _report(message: str, notices: list[str]) -> None:
    for notice in notices:
        typer.echo(f"elfzero: warning: {notice}", err=True)
    typer.echo(message)
