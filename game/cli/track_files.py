"""How the `track` commands open and write files. It is slow to load, so each imports it only when it runs."""

import re
from collections.abc import Iterable
from pathlib import Path

import typer
from rich.console import Console
from rich.status import Status

from game import datafile, paths
from game.cli.options import take_dropped
from game.datafile.mistakes import MOST_SHOWN, heading, lines_of
from game.errors import UserError
from game.track import find_track, list_tracks, track_name
from game.track.daily.days import day_in
from game.track.names import USER_PREFIX, is_shipped
from game.track.schema import TrackSpec
from game.track.stems import portable_stem
from game.workshop import calibration
from game.workshop.document import TrackDocument
from game.workshop.problems import Problem, count_errors, counted

# Every track has this key, however broken it is otherwise, and no outline or tuning file does.
_LINE_KEY = re.compile(r"""^[ \t]*(?:["']?line["']?[ \t]*=[ \t]*\[|\[\[[ \t]*line[ \t]*\]\])""", re.I | re.M)


def open_track(track: str) -> TrackDocument:
    take_dropped()
    return TrackDocument.open(find_track(track))


def open_own(track: str) -> TrackDocument:
    document = open_track(track)
    if day_in(document.path):
        raise UserError(f"{track} is a track of the day, which is the same for everyone. Copy {document.path}.")
    if document.path.parent == paths.LEVELS and Path(track).resolve() != document.path:
        own = USER_PREFIX + track_name(document.path)
        if own in (track_name(path).lower() for path in list_tracks()):
            raise UserError(f"{track} is a shipped track. For yours of that name, write {own}.")
        raise UserError(f"{track} is a shipped track. Copy {document.path}, or give that path to change it in place.")
    return document


def save_over(document: TrackDocument, spec: TrackSpec, done: str) -> None:
    if document.changed_on_disk():
        raise UserError(f"{document.path} was changed while it was being {done}, so it is left as it is. Try again.")
    document.save(spec)


def vacant(file: Path, force: bool) -> Path:
    """Where a new track goes. Not even `force` replaces anything but a track."""
    try:
        if file.is_dir():
            raise UserError(f"{file} is a folder. Name a file, such as {file / 'my-track.toml'}.")
        is_name = len(file.parts) == 1 and file.suffix.lower() != ".toml" and not (file.suffix and file.exists())
        path = _among_own_tracks(file.name) if is_name else file
        if day_in(path):
            raise UserError(f"{path} is kept for a track of the day. Choose another name.")
        if path.is_file() and path.stat().st_size:
            if not _holds_a_track(path):
                raise UserError(f"{path} is there already, and is not a track. Choose another name.")
            if not force:
                raise UserError(f"{path} is there already. Choose another name, or add --force to replace it.")
    except OSError as error:
        raise UserError(f"{file}: can't be written: {error.strerror}.") from error
    return path


def _among_own_tracks(name: str) -> Path:
    if is_shipped(name.lower()):
        raise UserError(f"{name} is a shipped track's name. Choose another, or write {USER_PREFIX}{name}.")
    if name.lower().startswith(USER_PREFIX):
        name = name[len(USER_PREFIX) :]
    return paths.user_tracks_dir() / f"{portable_stem(name)}.toml"


def _holds_a_track(path: Path) -> bool:
    """By all of its text, as a track may be UTF-16 or open with pages of comments."""
    if path.stat().st_size > datafile.MAX_BYTES:
        return False
    return bool(_LINE_KEY.search(datafile.read_text(path, errors="replace")))


def busy(doing: str) -> Status:
    return Console(stderr=True).status(doing)


def write_new(candidates: Iterable[TrackSpec], path: Path) -> None:
    with busy("Racing it, to set the speeds and medals"):
        spec, problems = calibration.proven(candidates)
    document = TrackDocument(path, spec)
    document.save(spec)
    report(document, problems)
    if count_errors(problems):
        raise UserError(f"{path} is written so that you can mend it, but it is not fit to race.")
    about = f"{document.draft().length:.0f} m {spec.shape}, {counted(len(spec.decisions), 'decision point')}"
    named = f" Commands know it as {track_name(path)!r}." if path in list_tracks() else ""
    typer.echo(f"Wrote {path}: {spec.title}, {about}, seed {spec.seed}.{named}")


def report(document: TrackDocument, problems: list[Problem]) -> None:
    shown = problems[:MOST_SHOWN]
    for problem, line in zip(shown, lines_of([problem.place for problem in shown], document.text), strict=True):
        typer.echo(f"{heading(document.path, line)}: {problem}")
    if len(problems) > len(shown):
        typer.echo(f"{document.path}: and {len(problems) - len(shown):,} more.")
