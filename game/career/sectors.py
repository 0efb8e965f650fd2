"""A ride cut at its gates, and set against another."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.sim.state import GATES_PER_LAP


class Sector(NamedTuple):
    seconds: float
    gap: float | None  # how much longer it took than in the other ride


def sectors_by_lap(splits: Sequence[float], others: Sequence[float]) -> list[list[Sector]]:
    """Each ride is given as its time at every gate."""
    own, theirs = ([end - start for start, end in pairwise((0.0, *times))] for times in (splits, others))
    sectors = [Sector(time, round(time - theirs[n], 3) if n < len(theirs) else None) for n, time in enumerate(own)]
    return [sectors[first : first + GATES_PER_LAP] for first in range(0, len(sectors), GATES_PER_LAP)]


def added_up(sectors: Iterable[Sector]) -> Sector:
    times, gaps = zip(*sectors, strict=True)
    return Sector(sum(times), None if None in gaps else round(sum(gaps), 3))
