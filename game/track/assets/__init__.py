"""What a track brings in its folder: props and music. The ride never depends on them, so a bad one is only reported."""

import itertools
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.datafile.mistakes import Mistake, Place
from game.errors import UserError, about
from game.text import tr, tr_count
from game.track.assets import limits
from game.track.assets.music import read_music
from game.track.assets.sources import Folder, Source, found_name
from game.track.built import Track
from game.track.schema import TrackSpec

if TYPE_CHECKING:
    from game.track.assets.props import Prop

_ENDINGS = {"prop": (".glb", ".gltf"), "music": (".ogg", ".oga")}
_MOST_OFFERED = 200

Stamp = tuple[int, int]  # a file's size and time


@dataclass
class Assets:
    props: dict[str, "Prop"] = field(default_factory=dict)  # those that can be drawn, by `file` as it is written
    music: str | None = None  # as the source spells it
    problems: list[Mistake] = field(default_factory=list)

    @property
    def files(self) -> list[str]:
        """All that is sound, and nothing else."""
        names = {name for prop in self.props.values() for name in prop.sizes}
        return sorted(names | ({self.music} if self.music else set()))

    def leave_out(self, place: Place, written: str, error: UserError) -> None:
        self.problems.append(Mistake(place, about(tr("{file} is left out", file=repr(written[:80])), str(error))))


def assets_of(spec: TrackSpec, folder: Path | None) -> Assets:
    """A file is read again only once it has changed. With no folder, as in a replay, there is nothing to miss."""
    return Assets() if folder is None else gather(spec, Folder(folder))


def gather(spec: TrackSpec, source: Source) -> Assets:
    assets = Assets()
    _gather_props(spec, source, assets)
    if spec.music:
        try:
            assets.music = _music(source, spec.music)
        except UserError as error:
            assets.leave_out(("music",), spec.music, error)
    return assets


def music_of(track: Track) -> Path | None:
    if not track.spec.music or track.folder is None:
        return None
    name = assets_of(track.spec, track.folder).music
    return None if name is None else track.folder / name


def notices(track: Track) -> list[str]:
    return in_brief(assets_of(track.spec, track.folder).problems)


def in_brief(problems: list[Mistake]) -> list[str]:
    """For a player, who has a race to get on with: the first, and how many more."""
    if len(problems) <= 2:
        return [problem.cause for problem in problems]
    more = tr_count("{count} more file is left out.", "{count} more files are left out.", len(problems) - 1)
    return [problems[0].cause, more]


def on_offer(folder: Path | None, kind: Literal["prop", "music"]) -> list[str]:
    """What a track in this folder could name, at most two folders down."""
    if folder is None:
        return []
    near = itertools.chain.from_iterable(folder.glob("[!.]*/" * depth + "[!.]*") for depth in range(3))
    files = (path for path in itertools.islice(near, 20 * _MOST_OFFERED) if path.suffix.lower() in _ENDINGS[kind])
    return sorted(path.relative_to(folder).as_posix() for path in files)[:_MOST_OFFERED]


def _gather_props(spec: TrackSpec, source: Source, assets: Assets) -> None:
    rows = [(row, thing.file) for row, thing in enumerate(spec.scenery) if thing.kind == "model"]
    copies, first_rows = Counter(file for _, file in rows), {file: row for row, file in reversed(rows)}
    read: dict[str, Prop] = {}  # by the source's name, which several spellings may share
    tried: set[str] = set()
    triangles = 0
    for written, count in copies.items():
        try:
            name = found_name(source, written)
            tried.add(name)
            if name not in read:
                _hold_to_limits(len(tried), list(read.values()), triangles)
                read[name] = prop_in(source, name)
            prop = read[name]
            _hold_to_limits(0, list({*assets.props.values(), prop}), triangles + count * prop.triangles)
        except UserError as error:
            assets.leave_out(("scenery", first_rows[written], "file"), written, error)
        else:
            assets.props[written] = prop
            triangles += count * prop.triangles


def _hold_to_limits(count: int, props: list["Prop"], triangles: int) -> None:
    size = sum({name: size for prop in props for name, size in prop.sizes.items()}.values())
    if count > limits.PROPS or size > limits.ALL_PROP_BYTES or sum(prop.pixels for prop in props) > limits.ALL_PIXELS:
        most = {"count": limits.PROPS, "size": limits.ALL_PROP_BYTES // limits.MB, "pixels": limits.ALL_PIXELS // 10**6}
        raise UserError(tr("a track may have {count} props, of {size} MB and {pixels} million pixels in all.", **most))
    if triangles > limits.PLACED_TRIANGLES:
        most = {"triangles": limits.PLACED_TRIANGLES}
        raise UserError(tr("the props as placed would have over {triangles:,} triangles. Place fewer.", **most))


def prop_in(source: Source, name: str) -> "Prop":
    from game.track.assets.props import read_prop  # most tracks have none, and start-up time counts

    if not isinstance(source, Folder):
        return read_prop(source, name)
    slot = _slot(source, name)
    if not slot or slot[0][1] != _stamps(source, slot[0][0]):
        prop = read_prop(source, name)
        slot[:] = [(prop, _stamps(source, prop))]
    return slot[0][0]


@lru_cache(limits.PROPS)
def _slot(folder: Folder, name: str) -> list[tuple["Prop", list[Stamp | None]]]:
    """Holds the last reading of a prop, with the state of its files then."""
    return []


def _stamps(folder: Folder, prop: "Prop") -> list[Stamp | None]:
    return [_stamp(folder.path / name) for name in prop.sizes]


def _stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _music(source: Source, written: str) -> str:
    name = found_name(source, written)
    if isinstance(source, Folder):
        _checked_once(source, name, _stamp(source.path / name))
    else:
        read_music(source, name)
    return name


@lru_cache(8)
def _checked_once(folder: Folder, name: str, _: Stamp | None) -> None:
    read_music(folder, name)
