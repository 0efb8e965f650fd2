"""Values as rows of whole numbers, laid out by their types, so that a new field travels with no further work.

Most of a row is zeros, so it is sent as a bit for each number, and those that aren't zero. No row can hold a NaN, and
each number is brought within its limits as it is read.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain, islice
from operator import attrgetter
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from game.net.codec import Misbehaved
from game.sim.snapshot import Channel

FINE = 4096  # steps in a unit of any float that names none
Row = NDArray[np.int64]
Packed = tuple[bytes, list[Annotated[int, Meta(gt=-(2**40), lt=2**40)]]]
Limits = Mapping[str, tuple[float, float]]  # by "Class.field", by "field", or else by "float" or "int"


class _Leaf(NamedTuple):
    name: str
    steps: float
    options: int = 0  # of a choice


class _Part(NamedTuple):
    leaves: list[_Leaf]
    flat: Callable[[Any], Sequence[float]]
    build: Callable[[Iterator[float]], Any]


class Layout:
    """One value of each of `kinds`, one after another. `without` has fields as "Class.field"."""

    def __init__(self, *kinds: type, without: Collection[str] = ()) -> None:
        self._parts = [_record(kind, without, dict) for kind in kinds]
        self._leaves = [leaf for part in self._parts for leaf in part.leaves]
        self.steps = np.array([leaf.steps for leaf in self._leaves])

    def row(self, *values: object) -> Row:
        flat: list[float] = []
        for part, value in zip(self._parts, values, strict=True):
            flat += part.flat(value)
        row: Row = np.rint(np.fromiter(flat, float, len(flat)) * self.steps).astype(np.int64)
        return row

    def unpacked(self, packed: Packed) -> Row:
        """One row or more, as a table."""
        bits, numbers = packed
        width = len(self._leaves)
        if len(bits) % (size := -(-width // 8)):
            raise Misbehaved("a row of the wrong length")
        given = np.unpackbits(np.frombuffer(bits, np.uint8).reshape(-1, size), axis=1, count=width).view(bool)
        if np.count_nonzero(given) != len(numbers):
            raise Misbehaved("a row of the wrong length")
        rows = np.zeros(given.shape, np.int64)
        rows[given] = numbers
        return rows

    def reader(self, limits: Limits) -> Callable[[Row], NDArray[np.float64]]:
        """Turns a row, or a table of them, into numbers within those limits."""

        def limit(leaf: _Leaf) -> tuple[float, float]:
            names = leaf.name, leaf.name.partition(".")[2], "int" if leaf.steps == 1 else "float"
            return (0, leaf.options - 1) if leaf.options else next(limits[name] for name in names if name in limits)

        least, most = np.array([limit(leaf) for leaf in self._leaves]).T
        return lambda rows: np.minimum(np.maximum(rows / self.steps, least), most)

    def fields(self, numbers: list[float]) -> list[dict[str, Any]]:
        """Those of each kind, from what a reader gave."""
        each = iter(numbers)
        return [part.build(each) for part in self._parts]


def packed(row: Row) -> Packed:
    given = row != 0
    return np.packbits(given).tobytes(), row[given].tolist()


def joined(rows: Sequence[Packed]) -> Packed:
    return b"".join([bits for bits, _ in rows]), list(chain.from_iterable([numbers for _, numbers in rows]))


def _part(kind: Any, name: str, without: Collection[str], steps: float = FINE) -> _Part:
    origin, members = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _part(members[0], name, without, members[1].steps if isinstance(members[1], Channel) else steps)
    if kind is float:
        return _Part([_Leaf(name, steps)], _alone, next)
    if kind in (int, bool):
        return _Part([_Leaf(name, 1, 2 * (kind is bool))], _alone, lambda each: kind(next(each)))
    if origin is Literal:
        return _choice(members, name)
    if origin in (Union, UnionType):
        some = [member for member in members if member is not NoneType]
        if get_origin(some[0]) is Literal:
            return _choice((None, *get_args(some[0])), name)
        return _either(some, len(some) < len(members), name, without, steps)
    if origin is tuple:
        count = len(members)
        return _Part([_Leaf(name, steps)] * count, tuple, lambda each: tuple(islice(each, count)))
    return _record(kind, without, kind)


def _alone(number: float) -> tuple[float]:
    return (number,)


def _choice(options: tuple[Any, ...], name: str) -> _Part:
    places = {option: (place,) for place, option in enumerate(options)}
    return _Part([_Leaf(name, 1, len(options))], places.__getitem__, lambda each: options[int(next(each))])


def _either(kinds: list[Any], or_none: bool, name: str, without: Collection[str], steps: float) -> _Part:
    """Which it is, and then room for each."""
    parts = [_Part([], lambda _: (), lambda _: None)] * or_none + [_part(kind, name, without, steps) for kind in kinds]
    places = {get_origin(kind) or kind: place for place, kind in enumerate([NoneType] * or_none + kinds)}
    leaves = [leaf for part in parts for leaf in part.leaves]
    starts = [sum(len(part.leaves) for part in parts[:place]) for place in range(len(parts))]

    def flat(value: object) -> list[float]:
        place = places.get(type(value), or_none)  # a float may be an int
        own, numbers = parts[place].flat(value), [float(place), *zeros]
        numbers[1 + starts[place] : 1 + starts[place] + len(own)] = own
        return numbers

    def build(each: Iterator[float]) -> Any:
        place = int(next(each))
        return parts[place].build(iter(list(islice(each, len(leaves)))[starts[place] :]))

    zeros = [0.0] * len(leaves)
    return _Part([_Leaf(name, 1, len(parts)), *leaves], flat, build)


def _record(kind: type, without: Collection[str], make: Callable[..., Any]) -> _Part:
    """Its plain numbers come first, as those are all fetched in one call."""
    hints = get_type_hints(kind, include_extras=True)
    names = [name for name in hints if f"{kind.__name__}.{name}" not in without]
    parts = {name: _part(hints[name], f"{kind.__name__}.{name}", without) for name in names}
    plain = [name for name in names if parts[name].flat is _alone]
    names = plain + [name for name in names if name not in plain]
    fetch = attrgetter(*plain) if len(plain) > 1 else lambda value: [getattr(value, name) for name in plain]
    others = [(name, parts[name].flat) for name in names[len(plain) :]]
    builds = [(name, parts[name].build) for name in names]

    def flat(value: object) -> list[float]:
        numbers = list(fetch(value))
        for name, flatten in others:
            numbers += flatten(getattr(value, name))
        return numbers

    leaves = [leaf for name in names for leaf in parts[name].leaves]
    return _Part(leaves, flat, lambda each: make(**{name: build(each) for name, build in builds}))
