"""Saving and deleting the user's cups. A save changes only what differs, so comments and spelling stay."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from game import paths
from game.datafile.encoding import decoded, encoded_like, read_bytes
from game.datafile.spans import scan
from game.errors import UserError, about
from game.log import log
from game.output import rename
from game.text import tr
from game.track.cups import FORMAT_VERSION, Cup
from game.track.names import list_tracks, stem_for
from game.track.own_cups import OwnCup, parse_cup, read_cup
from game.track.stems import folded, numbered
from game.track.toml_writer import inline
from game.workshop.backups import previous_version, replace_file
from game.workshop.patching.arrays import rearranged
from game.workshop.patching.splices import Splice, line_end, spliced

_BLANK = f'version = {FORMAT_VERSION}\ntitle = ""\n\ntracks = [\n]\n'


def save_cup(title: str, tracks: Sequence[str], path: Path | None = None) -> OwnCup:
    """Over the cup at `path`, unless that can't be read: then it is left as it is, and this one gets a new file."""
    stored, text, old, listed = b"", _BLANK, Cup("", "", ()), list_tracks()
    with contextlib.suppress(UserError):
        if path is not None:
            parse_cup(found := decoded(data := read_bytes(path), path), path)
            stored, text, old = data, found, read_cup(path, listed).cup
    if path is None or not stored:
        path = _free_path(title)
    text = _patched(text if text.endswith("\n") else text + "\n", old, title, tracks)
    parse_cup(text, path)
    try:
        replace_file(path, encoded_like(text, stored), spare=lambda _: True)
    except OSError as error:
        message = tr("{path}: can't be saved: {why}. What was there is unchanged.", path=path, why=error.strerror)
        raise UserError(message) from error
    log.info("cup saved: %s", path)
    return read_cup(path, listed)


def delete_cup(path: Path) -> Path:
    """Moves it to the folder of deleted things, and returns its place there."""
    kept = next(file for file in map(_when_deleted, numbered(path.stem)) if not file.exists())
    try:
        kept.parent.mkdir(parents=True, exist_ok=True)
        rename(path, kept)
    except OSError as error:
        raise UserError(about(path, tr("can't be moved: {reason}.", reason=error.strerror))) from error
    with contextlib.suppress(OSError):
        rename(previous_version(path), previous_version(kept))
    log.info("cup deleted: %s, kept as %s", path, kept)
    return kept


def follow_rename(cups: Sequence[OwnCup], old: str, new: str) -> None:
    """Of a track. `cups` are as they were before it. One that can't be saved is then listed with its missing track."""
    for cup, path, _ in cups:
        if old in cup.tracks and old != new:
            with contextlib.suppress(UserError):
                save_cup(cup.title, [new if name == old else name for name in cup.tracks], path)


def _when_deleted(stem: str) -> Path:
    return paths.deleted_dir() / f"cup-{stem}.toml"


def _free_path(title: str) -> Path:
    """Not even a deleted cup's, as trophies go by the file's name."""
    folder, stem = paths.user_cups_dir(), stem_for(title)
    taken = {folded(path.stem) for path in folder.glob("*")}
    names = numbered("cup" if stem == stem_for("") else stem)
    return folder / f"{next(name for name in names if name not in taken and not _when_deleted(name).exists())}.toml"


def _patched(text: str, old: Cup, title: str, tracks: Sequence[str]) -> str:
    top, splices = scan(text), []
    if title != old.title:
        after = line_end(text, top.find(["version"]).end)
        span, value = top.child("title"), inline(title)
        splices.append(Splice(span.start, span.end, value) if span else Splice(after, after, f"title = {value}\n"))
    if tuple(tracks) != old.tracks:
        array, items = top.find(["tracks"]), []
        for name, origin in zip(tracks, _origins(old.tracks, tracks), strict=True):
            was = array.items[origin] if origin is not None and old.tracks[origin] == name else None
            items.append((origin, text[was.start : was.end] if was else inline(name)))
        splices.append(Splice(array.start, array.end, rearranged(text, array, items, keep_beside=True)))
    return spliced(text, splices, 0, len(text))


def _origins(old: Sequence[str], new: Sequence[str]) -> list[int | None]:
    """Each takes the place, and so the comments, of the same track, or else of the one that it stands in for."""
    found: list[int | None] = [row if name in old[row : row + 1] else None for row, name in enumerate(new)]
    for row, name in enumerate(new):
        if found[row] is None:
            found[row] = next((at for at, was in enumerate(old) if was == name and at not in found), None)
    return [row if at is None and row < len(old) and row not in found else at for row, at in enumerate(found)]
