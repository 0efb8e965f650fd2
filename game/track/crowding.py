"""The limit on obstacles in one place. Each of a pile touches every other, so its cost grows as its square."""

from collections.abc import Sequence

import numpy as np

from game.track.schema import ObstacleSpec

MAX_PILE = 20
PILE_REACH = 1.0  # metres, along and across


def first_pile(obstacles: Sequence[ObstacleSpec]) -> tuple[int, str] | None:
    """The index of the first obstacle that has too many round it, and what to say of it."""
    along, across = np.array([(each.at, each.offset) for each in obstacles], np.float32).reshape(-1, 2).T
    near = (np.abs(along - along[:, None]) <= PILE_REACH) & (np.abs(across - across[:, None]) <= PILE_REACH)
    counts = near.sum(axis=1)
    if not (counts > MAX_PILE).any():
        return None
    index = int((counts > MAX_PILE).argmax())
    return index, f"{counts[index]:,} obstacles are within {PILE_REACH:g} m of this one, and the limit is {MAX_PILE}."
