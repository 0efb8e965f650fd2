"""The comments in a track file, by the place that each belongs to, and where they go when the track is edited."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import tomlkit
from tomlkit import items
from tomlkit.container import Container

from game.workshop.problems import Place

END = "end"  # the last step of the place of comments that follow a list's last item, or the file's

_BETWEEN_ITEMS = re.compile(r"(?:[\s,]|#.*)*")


@dataclass
class Note:
    above: list[str] = field(default_factory=list)
    beside: str = ""


Notes = dict[Place, Note]


def read_notes(text: str) -> Notes:
    reader = _Reader()
    if "#" in text:
        reader.container(tomlkit.parse(text), ())
        reader.attach((END,), "")
    return reader.notes


def carried_over(notes: Notes, old: Any, new: Any) -> Notes:
    """The notes of the data `old`, each moved to where its item is in `new`."""
    moved: Notes = defaultdict(Note)
    matches: dict[Place, dict[int, int]] = {}
    for place, note in notes.items():
        before, after = old, new
        target: Place = ()
        deleted = False
        for depth, step in enumerate(place):
            if isinstance(step, str):
                before, after = (table.get(step, ()) if isinstance(table, dict) else () for table in (before, after))
                target += (step,)
                continue
            if place[:depth] not in matches:
                matches[place[:depth]] = _match(before, after)
            match = matches[place[:depth]]
            if deleted := step not in match:
                # Lines above a deleted item may head those after it too, so they stay.
                target += (next((match[later] for later in range(step, len(before)) if later in match), END),)
                break
            before, after = before[step], after[match[step]]
            target += (match[step],)
        moved[target].above += note.above
        if not deleted:
            moved[target].beside = note.beside
    return dict(moved)


def _match(old: Any, new: Any) -> dict[int, int]:
    """Pair the items that are unchanged, and then the others by likeness."""
    unclaimed = defaultdict(list)
    for index, item in enumerate(new):
        unclaimed[repr(item)].append(index)
    match = {index: same.pop(0) for index, item in enumerate(old) if (same := unclaimed[repr(item)])}
    left = [index for index in range(len(old)) if index not in match]
    right = sorted(index for indices in unclaimed.values() for index in indices)
    if len(left) == len(right) and all(_kind(old[i]) == _kind(new[j]) for i, j in zip(left, right, strict=True)):
        return match | dict(zip(left, right, strict=True))
    claimed = set()
    pairs = ((i, j) for i in left for j in right if _kind(old[i]) == _kind(new[j]))
    for i, j in sorted(pairs, key=lambda pair: math.dist(_spot(old[pair[0]]), _spot(new[pair[1]]))):
        if i not in match and j not in claimed:
            match[i] = j
            claimed.add(j)
    return match


def _kind(item: Any) -> Any:
    return item.get("kind", item.get("group")) if isinstance(item, dict) else None


def _spot(item: Any) -> Any:
    return [item.get(key, 0) for key in ("x", "y", "at", "offset")] if isinstance(item, dict) else item


class _Reader:
    """Walks a document in order, giving each run of comment lines to whatever comes next."""

    def __init__(self) -> None:
        self.notes: Notes = {}
        self._waiting: list[str] = []

    def attach(self, place: Place, beside: str) -> None:
        if self._waiting or beside:
            note = self.notes.setdefault(place, Note())
            note.above += self._waiting
            note.beside = beside.strip() or note.beside
            self._waiting = []

    def container(self, container: Container, place: Place) -> None:
        for key, item in container.body:
            if key is not None:
                self._item(item, (*place, re.sub(r"[-_ ]", "", key.key.lower())))
            elif isinstance(item, items.Comment):
                self._waiting.append(item.trivia.comment.strip())

    def _item(self, item: items.Item, place: Place) -> None:
        if isinstance(item, items.AoT):
            for index, table in enumerate(item.body):
                self._item(table, (*place, index))
            return
        self.attach(place, item.trivia.comment)
        if isinstance(item, items.Table | items.InlineTable):
            self.container(item.value, place)
        elif isinstance(item, items.Array) and "#" in item.as_string():
            self._array(item, place)

    def _array(self, array: items.Array, place: Place) -> None:
        # tomlkit has no public view of the comments between items, so they are read from the gaps in its text.
        text, position = array.as_string(), 1
        for index in range(len(array) + 1):
            gap = _BETWEEN_ITEMS.match(text, position)
            assert gap is not None
            first, *later = (line[line.index("#") :].strip() if "#" in line else "" for line in gap[0].split("\n"))
            if index:
                self.attach((*place, index - 1), first)
            elif first:
                self._waiting.append(first)
            self._waiting += filter(None, later)
            if index < len(array):
                self._item(array.item(index), (*place, index))
                position = gap.end() + len(array.item(index).as_string())
        self.attach((*place, END), "")
