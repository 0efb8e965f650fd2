"""What the commands that make a track file share."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.errors import UserError

if TYPE_CHECKING:
    from rich.status import Status

    from game.track.schema import TrackSpec
    from game.workshop.problems import Problem

MAX_SEED = 2**32 - 1
NEW_FILE_HELP = "The file to write. A bare name, such as my-track, goes among your tracks in the game's menu."

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it is there, keeping the old one as .bak.")]


def vacant(file: Path, force: bool) -> Path:
    from game import paths
    from game.track import SHIPPED_TRACKS

    if str(file).lower() in SHIPPED_TRACKS:
        raise UserError(f"{file} is a shipped track's name. Choose another.")
    try:
        if file.is_dir():
            raise UserError(f"{file} is a folder. Name a file, such as {file / 'my-track.toml'}.")
        path = paths.user_tracks_dir() / f"{file}.toml" if len(file.parts) == 1 and not file.suffix else file
        if path.exists() and path.stat().st_size and not force:
            raise UserError(f"{path} is there already. Choose another name, or add --force to replace it.")
    except OSError as error:
        raise UserError(f"{file}: can't be written: {error.strerror}.") from error
    return path


def busy(doing: str) -> "Status":
    from rich.console import Console

    return Console(stderr=True).status(doing)


def write_new(candidates: Iterable["TrackSpec"], path: Path) -> None:
    from game.workshop.calibration import proven
    from game.workshop.document import TrackDocument
    from game.workshop.problems import count_errors, counted

    with busy("Racing it, to set the speeds and medals"):
        spec, problems = proven(candidates)
    document = TrackDocument(path, spec)
    document.save(spec)
    report(path, problems)
    if count_errors(problems):
        raise UserError(f"{path} is written so that you can mend it, but it is not fit to race.")
    about = f"{document.draft().length:.0f} m {spec.shape}, {counted(len(spec.decisions), 'decision point')}"
    typer.echo(f"Wrote {path}: {spec.title}, {about}, seed {spec.seed}.")


def report(path: Path, problems: list["Problem"]) -> None:
    for problem in problems:
        typer.echo(f"{path}: {problem}")
