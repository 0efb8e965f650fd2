"""Which item of an edited list is which of the list before, so that each keeps its text and its comments."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from game.track.schema import BranchSpec, ControlPoint, DecisionSpec, PathSpec

_MOST_COMPARED = 100_000

Likeness = Callable[[Any], Hashable]


def origins(old: Sequence[Any], new: Sequence[Any]) -> list[int | None]:
    """For each new item, the index of the old one that it was, if any."""
    # Equal items are told apart by where they stand, so the unchanged ends come first.
    shortest = min(len(old), len(new))
    head = next((row for row in range(shortest) if old[row] != new[row]), shortest)
    tail = next((row for row in range(shortest - head) if old[-1 - row] != new[-1 - row]), shortest - head)
    found: list[int | None] = [*range(head), *[None] * (len(new) - head - tail), *range(len(old) - tail, len(old))]
    all_shifted = set(old).isdisjoint(new)

    def apart(origin: int, row: int) -> float:
        return abs(origin - row) if all_shifted else math.dist(_spot(old[origin]), _spot(new[row]))

    for likeness in _likenesses(old[0]) if old else ():
        alike: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for row in sorted(set(range(len(old))).difference(found)):
            alike[likeness(old[row])][0].append(row)
        for row, origin in enumerate(found):
            if origin is None:
                alike[likeness(new[row])][1].append(row)
        for before, after in alike.values():
            for origin, row in _paired(before, after, apart):
                if not _handed_to_the_router(old[origin], new[row]):
                    found[row] = origin
    return found


def staying(found: Sequence[int | None]) -> set[int]:
    """The most old items that are still in their order. The others have to move."""
    lasts: list[int] = []  # the lowest last item of a rising run of each length
    earlier: dict[int, int | None] = {}
    for origin in (origin for origin in found if origin is not None):
        length = bisect_left(lasts, origin)
        earlier[origin] = lasts[length - 1] if length else None
        lasts[length : length + 1] = [origin]
    run, last = set(), lasts[-1] if lasts else None
    while last is not None:
        run.add(last)
        last = earlier[last]
    return run


def _likenesses(item: Any) -> list[Likeness]:
    """From the surest to the loosest. A change to the line shifts distances, and leaves offsets."""
    if isinstance(item, ControlPoint):
        return [lambda point: point, lambda point: (point.x, point.y), lambda _: None]
    if isinstance(item, BranchSpec):
        return [lambda branch: branch, _keys("name"), _keys("line"), _keys("leaves", "joins"), _keys()]
    if isinstance(item, DecisionSpec):
        return [
            lambda decision: decision,
            lambda decision: tuple(map(_course, decision.paths)),
            lambda decision: decision.at,
            lambda decision: frozenset(_course(path)[:2] for path in decision.paths),  # cut short by a new one
            lambda _: None,
        ]
    if isinstance(item, PathSpec):
        loose = _keys("group", "auto", "branch"), _keys("group", "auto"), _keys("waypoints"), _keys("group")
        return [lambda path: path, _course, *loose]
    if isinstance(item, tuple):
        return [lambda waypoint: waypoint, lambda waypoint: waypoint[0], lambda waypoint: waypoint[1], lambda _: None]
    return [lambda piece: piece, lambda piece: replace(piece, at=0), _keys("at", "offset"), _keys("kind")]


def _keys(*names: str) -> Likeness:
    """Not every piece has them all: a gap has no kind, and an edge no offset."""
    return lambda item: tuple(getattr(item, name, None) for name in names)


def _course(path: PathSpec) -> tuple[Any, ...]:
    return path.group, *(offset for _, offset in path.waypoints)


def _handed_to_the_router(old: Any, new: Any) -> bool:
    """What was said of a hand-placed path isn't true of the one that replaces it."""
    return isinstance(old, PathSpec) and new.auto and not old.auto


def _paired(before: list[int], after: list[int], apart: Callable[[int, int], float]) -> Iterator[tuple[int, int]]:
    """In order if none was added or removed, and otherwise by nearness."""
    if len(before) == len(after) or len(before) * len(after) > _MOST_COMPARED:
        yield from zip(before, after, strict=False)
        return
    free_before, free_after = set(before), set(after)
    for _, origin, row in sorted((apart(i, j), i, j) for i in before for j in after):
        if origin in free_before and row in free_after:
            free_before.remove(origin)
            free_after.remove(row)
            yield origin, row


def _spot(item: Any) -> Sequence[float]:
    if isinstance(item, PathSpec):
        return item.waypoints[0]
    return item if isinstance(item, tuple) else [getattr(item, key, 0) for key in ("x", "y", "leaves", "at", "offset")]
