"""Sharing a track as one file."""

from pathlib import Path
from typing import NamedTuple

from game import paths
from game.datafile.encoding import read_bytes
from game.errors import UserError, about
from game.log import log
from game.output import Kind, Output, refuse_overwrites, write_whole
from game.text import tr
from game.track import load_track
from game.track.assets import assets_of, in_brief
from game.track.assets.sources import Folder
from game.track.names import PACK_SUFFIX, PACK_SUFFIXES
from game.track.stems import portable_stem
from game.workshop.sharing import pack

_A_PACK = Kind("a shared track", rb"(?s)^PK.{28}elftrack\.json")


class Shared(NamedTuple):
    file: Path
    notices: list[str]  # of what was left out

    @property
    def message(self) -> str:
        return tr("Shared as {file}", file=self.file)


def shared_dir() -> Path:
    return paths.user_data_dir() / "shared"


def share(path: Path, out: Path | None = None) -> Shared:
    """`out` is the file, or a folder for it. It may replace only another shared track."""
    track, stem = load_track(path), portable_stem(path.stem)
    folder = Folder(path.resolve().parent)
    assets = assets_of(track.spec, folder.path)
    files = {f"{stem}.toml": read_bytes(path), **{name: folder.head(name, pack.MAX_BYTES) for name in assets.files}}
    try:
        if out is None:
            out = shared_dir()
            out.mkdir(parents=True, exist_ok=True)
        if out.is_dir():
            out = out / f"{stem}{PACK_SUFFIX}"
        elif out.suffix.lower() not in PACK_SUFFIXES:
            out = out.with_name(out.name + PACK_SUFFIX)
        refuse_overwrites([Output(tr("Sharing"), out, _A_PACK)], [path])
        write_whole(out, pack.packed(f"{stem}.toml", files))
    except OSError as error:
        raise UserError(about(out, tr("can't be written: {reason}.", reason=error.strerror))) from error
    log.info("shared: %s", out)
    return Shared(out, in_brief(assets.problems))
