"""Keys that an earlier release had: those that moved are put in their new places, and those that are gone refused."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.datafile.mistakes import Mistake, Place
from game.datafile.spans import bare
from game.text import tr


class FormerKey(NamedTuple):
    successor: str  # dotted, as the former key is
    retired_at: float | None = None  # its last shipped value, if it lost its meaning rather than only moved


FormerKeys = Mapping[str, FormerKey]
Moves = dict[Place, Place]  # from each new place to where the file has it


def upgrade(data: dict[str, Any], former_keys: FormerKeys) -> tuple[Moves, list[Mistake]]:
    """Changes `data` in place. A retired key that was left at its shipped value changed nothing, and is dropped."""
    moves: Moves = {}
    mistakes = []
    for former, (successor, retired_at) in former_keys.items():
        old, new = tuple(former.split(".")), tuple(successor.split("."))
        table = _table_at(data, old[:-1])
        for key in _spellings(table, old[-1]):
            value = table.pop(key)
            if retired_at is not None:
                if value != retired_at:
                    cause = tr("{key} is no longer used. Tune {successor} instead.", key=repr(key), successor=successor)
                    mistakes.append(Mistake(old[:-1], cause, key))
            elif _spellings(home := _table_at(data, new[:-1], make=True), new[-1]):
                cause = tr("{key} is now {successor}, which is also given.", key=repr(key), successor=successor)
                mistakes.append(Mistake(old[:-1], cause, key))
            else:
                home[new[-1]], moves[new] = value, old
    return moves, mistakes


def as_written(mistake: Mistake, moves: Moves) -> Mistake:
    """A mistake in a moved value is told where the file has it."""
    for new, old in moves.items():
        if mistake.place is not None and mistake.place[: len(new)] == new:
            return mistake._replace(place=old + mistake.place[len(new) :])
    return mistake


def _spellings(table: dict[str, Any], name: str) -> list[str]:
    return [key for key in table if bare(key) == bare(name)]


def _table_at(table: dict[str, Any], way: tuple[str, ...], *, make: bool = False) -> dict[str, Any]:
    """An empty one if something else is there, which the schema refuses."""
    for step in way:
        key = next(iter(_spellings(table, step)), step)
        inner = table.setdefault(key, {}) if make else table.get(key)
        table = inner if isinstance(inner, dict) else {}
    return table
