"""What a track brings in its folder: props and music. The ride never depends on them, so a bad one is only reported."""

import itertools
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.datafile.mistakes import Mistake, Place
from game.errors import UserError, about
from game.log import log
from game.text import tr, tr_count
from game.track.assets import limits
from game.track.assets.music import checked_music
from game.track.assets.readings import remembered
from game.track.assets.sources import Folder, Source, found_name
from game.track.built import Track
from game.track.rows import copies_in
from game.track.schema import TrackSpec

if TYPE_CHECKING:
    from game.track.assets.props import Prop

_MOST_LOGGED = 20
_ENDINGS = {"prop": (".glb", ".gltf"), "music": (".ogg", ".oga")}
_MOST_OFFERED = 200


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
            assets.music = remembered(checked_music, source, spec.music)
        except UserError as error:
            assets.leave_out(("music",), spec.music, error)
    return assets


def music_of(track: Track) -> Path | None:
    if not track.spec.music or track.folder is None:
        return None
    name = assets_of(track.spec, track.folder).music
    return None if name is None else track.folder / name


def notices(track: Track) -> list[str]:
    """Short enough to be gone by Go, as it lies over the signs. The log has the causes."""
    problems = assets_of(track.spec, track.folder).problems
    for problem in problems[:_MOST_LOGGED]:
        log.info("asset: %s", problem.cause)
    count = len(problems)
    return [tr_count("{count} track file is left out.", "{count} track files are left out.", count)] if count else []


def in_brief(problems: list[Mistake]) -> list[str]:
    """The first, and how many more."""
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


def prop_in(source: Source, name: str) -> "Prop":
    from game.track.assets.props import read_prop  # most tracks have none, and start-up time counts

    return remembered(read_prop, source, name)


def _gather_props(spec: TrackSpec, source: Source, assets: Assets) -> None:
    rows = [(row, thing.file) for row, thing in enumerate(spec.scenery) if thing.kind == "model"]
    copies = Counter(file for row, file in rows for _ in range(copies_in(spec.scenery[row])))
    first_rows = {file: row for row, file in reversed(rows)}
    read: dict[str, Prop | UserError] = {}  # by the source's name, which several spellings may share
    triangles = 0
    for written, count in copies.items():
        try:
            if not written:
                raise UserError(tr("a model needs a `file`. Give it the path of a .glb file."))
            name = found_name(source, written)
            if name not in read:
                _hold_to_limits(len(read) + 1, [prop for prop in read.values() if not isinstance(prop, UserError)], 0)
                read[name] = _prop_or_fault(source, name)
            if isinstance(prop := read[name], UserError):
                raise prop
            _hold_to_limits(0, list({*assets.props.values(), prop}), triangles + count * prop.triangles)
        except UserError as error:
            assets.leave_out(("scenery", first_rows[written], "file"), written, error)
        else:
            assets.props[written] = prop
            triangles += count * prop.triangles


def _prop_or_fault(source: Source, name: str) -> "Prop | UserError":
    try:
        return prop_in(source, name)
    except UserError as error:
        return UserError(str(error))  # without the frames that hold the file


def _hold_to_limits(count: int, props: list["Prop"], triangles: int) -> None:
    size = sum({name: size for prop in props for name, size in prop.sizes.items()}.values())
    if count > limits.PROPS or size > limits.ALL_PROP_BYTES or sum(prop.pixels for prop in props) > limits.ALL_PIXELS:
        raise UserError(
            tr(
                "a track may have {count} props, of {size} MB and {millions} million pixels in all. Use fewer.",
                count=limits.PROPS,
                size=limits.ALL_PROP_BYTES // limits.MB,
                millions=limits.ALL_PIXELS // 1_000_000,
            )
        )
    if triangles > (most := limits.PLACED_TRIANGLES):
        raise UserError(tr("the props as placed would have over {most:,} triangles. Place fewer.", most=most))
