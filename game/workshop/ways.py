"""Looking along a whole lap by one way, whose arrays hold only its own rows."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.track import Branch, Track, Way


def track_of(way: Way) -> Track:
    main = way.main if isinstance(way, Branch) else way
    assert isinstance(main, Track)
    return main


def on_one_lap(track: Track, one: tuple[int, float], other: tuple[int, float]) -> bool:
    """Whether a rider can pass both places, each a way and a distance. They can't if a fork parts them."""
    return one[0] == other[0] or track.fork_at(one[1]) is not track.fork_at(other[1])


def along(way: Way, rows: NDArray[np.int64], array_of: Callable[[Way], NDArray[Any]]) -> NDArray[Any]:
    """One of a way's arrays at these rows of the lap, which may lie beyond a branch's own."""
    values: NDArray[Any] = array_of(track_of(way))[rows]
    if way.number:
        own = rows - way.first_row
        inside = (own >= 0) & (own < len(way.line.distances))
        values[inside] = array_of(way)[own[inside]]
    return values


def metres_on(way: Way, start: float, metres: float) -> float:
    """The distance that a rider reaches from `start` after this many metres, or came from if they are negative."""
    if not isinstance(way, Branch):
        return start + metres
    here, far = way.on_the_lap(start), 2 * way.length + abs(metres)
    distances = np.concatenate([[way.leaves - far], way.line.distances, [way.joins + far]])
    run = np.concatenate([[-far], way.line.run, [way.line.run[-1] + far]])
    return start - here + float(np.interp(np.interp(here, distances, run) + metres, run, distances))


def past(way: Way, start: Any, distance: Any) -> Any:
    """How far on from `start` each distance is. On a circuit, what is behind is met on the next lap."""
    return (distance - start) % way.length if way.closed else distance - start


def runs(marked: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """The first and last index of each unbroken run."""
    ends = np.flatnonzero(np.diff(marked, prepend=False, append=False)).tolist()
    return [(first, after - 1) for first, after in zip(ends[::2], ends[1::2], strict=True)]
