"""The cups in the user's folder. One that can't be raced is still listed, with the reason."""

import difflib
from pathlib import Path
from typing import NamedTuple

from game import datafile, paths
from game.datafile.mistakes import Mistake, located, refusal
from game.errors import UserError
from game.text import tr
from game.track.cups import FEWEST_TRACKS, FORMAT_VERSION, LONGEST_TITLE, Cup, CupSpec
from game.track.names import TRACK_FILES, USER_PREFIX, as_text, list_tracks, listed_as, track_name


class OwnCup(NamedTuple):
    cup: Cup  # with no tracks if the file can't be read
    path: Path
    problem: str = ""  # why it can't be raced, a line for each cause


def own_cups() -> list[OwnCup]:
    tracks = list_tracks()
    found = (read_cup(path, tracks) for path in sorted(paths.user_cups_dir().glob(TRACK_FILES)))
    return sorted(found, key=lambda own: own.cup.title.casefold())


def read_cup(path: Path, tracks: list[Path]) -> OwnCup:
    """Each track has the name that `track_name` gives it, however the file spells it."""
    stem = as_text(path.stem)
    cup = Cup(USER_PREFIX + stem, stem[:LONGEST_TITLE], ())
    try:
        text = datafile.read_text(path)
        spec = parse_cup(text, path)
    except UserError as error:
        return OwnCup(cup, path, _briefly(error, path))
    found = [(name, listed_as(name.strip(), tracks)) for name in spec.tracks]
    mistakes = [Mistake(("tracks", row), _missing(name, tracks)) for row, (name, file) in enumerate(found) if not file]
    if len(found) < FEWEST_TRACKS:
        mistakes.append(Mistake(("tracks",), tr("a cup has at least {count} tracks.", count=FEWEST_TRACKS)))
    names = tuple(track_name(file) if file else name for name, file in found)
    problem = _briefly(refusal(path, located(mistakes, text)), path) if mistakes else ""
    return OwnCup(Cup(cup.name, " ".join(spec.title.split()) or cup.title, names), path, problem)


def parse_cup(text: str, path: Path) -> CupSpec:
    data, mistakes = datafile.examine(text, CupSpec, FORMAT_VERSION, {})
    if mistakes:
        raise refusal(path, mistakes)
    return datafile.convert(data, CupSpec, path)


def _missing(name: str, tracks: list[Path]) -> str:
    cause = tr("there is no track named {name}.", name=repr(name[:60]))
    likely = difflib.get_close_matches(name[:60].lower(), [track_name(track) for track in tracks], n=1)
    return f"{cause} {tr('Did you mean {word}?', word=repr(likely[0]))}" if likely else cause


def _briefly(error: UserError, path: Path) -> str:
    return str(error).replace(str(path), as_text(path.name))
