"""The controls that people held, as a replay stores them."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat

import msgspec
import numpy as np

from game.errors import UserError
from game.replay.format import Held, Replay
from game.sim import HANDS_OFF, Controls

_FIELDS = len(Held._fields)


def _filled(given: Sequence[Controls | None], people: int) -> list[tuple[int, ...]]:
    return [(controls or HANDS_OFF)[:_FIELDS] for controls in islice(chain(given, repeat(None)), people)]


class Changes:
    """For the few people of an offline race."""

    def __init__(self, people: int) -> None:
        self._changes: list[list[tuple[int, Held]]] = [[] for _ in range(people)]
        self._steps = 0

    def add(self, given: Sequence[Controls | None]) -> None:
        for changes, held in zip(self._changes, _filled(given, len(self._changes)), strict=True):
            if not changes or changes[-1][1] != held:
                changes.append((self._steps, msgspec.convert(held, Held, strict=False)))
        self._steps += 1

    def saved(self) -> list[list[tuple[int, Held]]]:
        return [list(changes) for changes in self._changes]


class Table:
    """For a crowd, whose steering changes in every tick: a signed byte for each field, person and step."""

    def __init__(self, people: int) -> None:
        self._people = people
        self._bytes = array("b")

    def add(self, given: Sequence[Controls | None]) -> None:
        self._bytes.fromlist(list(chain.from_iterable(_filled(given, self._people))))

    def saved(self) -> bytes:
        """Sorted by field and by person, which compresses far better."""
        if not self._bytes:
            return b""
        return np.frombuffer(self._bytes, np.int8).reshape(-1, self._people, _FIELDS).T.tobytes()


def each_step(replay: Replay) -> Iterator[list[Controls]]:
    return _from_the_table(replay) if replay.held else _from_changes(replay)


def _from_changes(replay: Replay) -> Iterator[list[Controls]]:
    changes = [dict(person) for person in replay.controls]
    held = [HANDS_OFF] * len(changes)
    for step in range(replay.ticks):
        held = [Controls(*own[step]) if step in own else last for own, last in zip(changes, held, strict=True)]
        yield held


def _from_the_table(replay: Replay) -> Iterator[list[Controls]]:
    people = sum(rider.is_player for rider in replay.riders)
    if len(replay.held) != _FIELDS * people * replay.ticks:
        raise UserError("its controls don't match its length.")
    for step in np.frombuffer(replay.held, np.int8).reshape(_FIELDS, people, replay.ticks).T:
        try:
            yield [Controls(*held) for held in msgspec.convert(step.tolist(), list[Held], strict=False)]
        except msgspec.ValidationError:
            raise UserError("it holds controls that nobody has.") from None
