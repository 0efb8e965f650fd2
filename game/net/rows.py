"""Values as rows of whole numbers, laid out by their types, so that a new field travels with no further work.

Most of a row is zeros, so it is sent as a bit for each number, and those that aren't zero. No row can hold a NaN, and
each number is brought within its limits as it is read.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain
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


class Layout:
    """One value of each of `kinds`, one after another. `without` has fields as "Class.field"."""

    def __init__(self, *kinds: type, without: Collection[str] = ()) -> None:
        source, values = _Source(without), [f"value{number}" for number in range(len(kinds))]
        flat, built = zip(*map(source.record, kinds, values), strict=True)
        self._flat = eval(f"lambda {', '.join(values)}: ({', '.join(flat)},)", source.names)
        # Those of each kind, from a row of what a reader gave.
        self.fields: Callable[[list[float]], list[dict[str, Any]]]
        self.fields = eval(f"lambda row: [{', '.join(f'dict({each})' for each in built)}]", source.names)
        self._leaves = source.leaves
        self.steps = np.array([leaf.steps for leaf in self._leaves], float)

    def row(self, *values: object) -> Row:
        row: Row = np.rint(np.fromiter(self._flat(*values), float, len(self._leaves)) * self.steps).astype(np.int64)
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


def packed(row: Row) -> Packed:
    given = row != 0
    return np.packbits(given).tobytes(), row[given].tolist()


def joined(rows: Sequence[Packed]) -> Packed:
    return b"".join([bits for bits, _ in rows]), list(chain.from_iterable([numbers for _, numbers in rows]))


class _Source:
    """Writes one expression that flattens a value and one that builds it, from its type alone, as dataclasses does.

    Walking the type for each value took four times as long.
    """

    def __init__(self, without: Collection[str]) -> None:
        self.leaves: list[_Leaf] = []
        self.names: dict[str, object] = {}
        self._without = without

    def record(self, kind: type, value: str) -> tuple[str, str]:
        """Its numbers, and its fields as keywords."""
        parts = {
            field: self._part(hint, f"{kind.__name__}.{field}", f"{value}.{field}")
            for field, hint in get_type_hints(kind, include_extras=True).items()
            if f"{kind.__name__}.{field}" not in self._without
        }
        keywords = (f"{field}={built}" for field, (_, built) in parts.items())
        return ", ".join(flat for flat, _ in parts.values()) or "*()", ", ".join(keywords)

    def _part(self, kind: Any, name: str, value: str, steps: float = FINE) -> tuple[str, str]:
        origin, members = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._part(members[0], name, value, members[1].steps if isinstance(members[1], Channel) else steps)
        if kind is float:
            return value, self._leaf(name, steps)
        if kind in (int, bool):
            return value, f"{kind.__name__}({self._leaf(name, 1, 2 * (kind is bool))})"
        if origin is tuple:
            return f"*{value}", f"({', '.join(self._leaf(name, steps) for _ in members)})"
        if origin is Literal:
            return self._choice(members, name, value)
        if origin in (Union, UnionType):
            if get_origin(members[0]) is Literal:
                return self._choice((None, *get_args(members[0])), name, value)
            return self._either(sorted(members, key=lambda member: member is not NoneType), name, value, steps)
        if kind is NoneType:
            return "*()", "None"
        flat, keywords = self.record(kind, value)
        return flat, f"{self._name(kind)}({keywords})"

    def _choice(self, options: tuple[Any, ...], name: str, value: str) -> tuple[str, str]:
        place = self._leaf(name, 1, len(options))
        return f"{self._name(options)}.index({value})", f"{self._name(options)}[int({place})]"

    def _either(self, kinds: list[Any], name: str, value: str, steps: float) -> tuple[str, str]:
        """Which it is, and then room for each. It is the last if it is no other, as a float may be an int."""
        which, first, parts = self._leaf(name, 1, len(kinds)), len(self.leaves), []
        for kind in kinds:
            parts.append((len(self.leaves), *self._part(kind, name, value, steps), len(self.leaves)))
        flat = built = ""
        for place, (start, own, own_built, end) in enumerate(parts):
            flat += f"({place}, {'0, ' * (start - first)}{own}, {'0, ' * (len(self.leaves) - end)})"
            built += own_built
            if place < len(kinds) - 1:
                flat += f" if type({value}) is {self._name(kinds[place])} else "
                built += f" if {which} == {place} else "
        return f"*({flat})", f"({built})"

    def _leaf(self, name: str, steps: float, options: int = 0) -> str:
        self.leaves.append(_Leaf(name, steps, options))
        return f"row[{len(self.leaves) - 1}]"

    def _name(self, thing: object) -> str:
        self.names[name := f"name{len(self.names)}"] = thing
        return name
