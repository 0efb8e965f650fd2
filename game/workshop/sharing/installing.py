"""Installing a shared track, whole or not at all, in a new folder among the user's tracks."""

import re
import shutil
import uuid
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game import datafile, paths
from game.datafile.encoding import decoded, read_bytes
from game.errors import UserError, about
from game.log import log
from game.output import rename, write_whole
from game.text import tr
from game.track import Track
from game.track.assets import assets_of, gather, in_brief
from game.track.assets.sources import Folder, Source
from game.track.files import mistakes_in, parse_spec, read_spec
from game.track.names import free_stem, track_name, user_tracks
from game.track.schema import TrackSpec
from game.track.stems import folded, portable_stem
from game.workshop.sharing.pack import MAX_BYTES, BadPackError, Pack


class Installed(NamedTuple):
    path: Path
    title: str
    new: bool  # false if the very same track was there already
    notices: list[str]  # of what was left out

    @property
    def message(self) -> str:
        name = track_name(self.path)
        if self.new:
            return tr("Installed {title} among your tracks, as {name}.", title=self.title, name=name)
        return tr("{title} is among your tracks already, as {name}.", title=self.title, name=name)


def install(file: Path) -> Installed:
    """From a shared track, a zip that was made by hand, or a track's own file with its assets beside it."""
    try:
        if file.suffix.lower() == ".toml":
            return _install(Folder(file.parent), file.name, read_bytes(file), file)
        pack = Pack(file)
        data = pack.head(pack.track, datafile.MAX_BYTES + 1)
        if len(data) > datafile.MAX_BYTES:
            raise BadPackError(tr("its track is over the limit of {size} MB.", size=datafile.MAX_BYTES // 1_000_000))
        return _install(pack, pack.track, data, file / portable_stem(pack.track))
    except BadPackError as error:
        raise UserError(about(tr("{file} was not installed", file=file), str(error))) from error


def _install(source: Source, name: str, data: bytes, shown_as: Path) -> Installed:
    text, stem = decoded(data, shown_as), portable_stem(name[: -len(".toml")]).rstrip(". ") or "track"
    with mistakes_in(shown_as, text):
        track = Track(parse_spec(text, shown_as), stem)
    assets = gather(track.spec, source)
    files = {name: source.head(name, MAX_BYTES) for name in assets.files}
    path = next((path for path in _namesakes(stem) if _holds(path, track.spec, files)), None)
    new = path is None
    if path is None:
        stem = free_stem(stem)
        path = paths.user_tracks_dir() / stem / f"{stem}.toml"
        make_folder(path.parent, {**files, path.name: data})
    log.info("installed: %s", path)
    return Installed(path, track.title, new, in_brief(assets.problems))


def make_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """It is filled under a hidden name and then renamed, which fails if anything has taken its place meanwhile."""
    draft = folder.with_name(f".{uuid.uuid4().hex[:8]}.draft")
    try:
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(draft / name, data)
        rename(draft, folder)
    except OSError as error:
        cause = tr("can't be made: {reason}. Nothing was changed.", reason=error.strerror)
        raise UserError(about(folder, cause)) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _namesakes(stem: str) -> list[Path]:
    return [path for path in user_tracks() if re.fullmatch(rf"{re.escape(folded(stem))}(-\d+)?", folded(path.stem))]


def _holds(path: Path, spec: TrackSpec, files: Mapping[str, bytes]) -> bool:
    folder = Folder(path.parent)
    try:
        if read_spec(path) != spec:
            return False
        present = {folded(name): folder.head(name, MAX_BYTES) for name in assets_of(spec, folder.path).files}
    except UserError:
        return False
    return all(present.get(folded(name)) == data for name, data in files.items())
