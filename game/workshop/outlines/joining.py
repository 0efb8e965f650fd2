"""Put a route together from pieces in any order and direction, as map exports give it."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from game.track.line import Floats

_WIDEST_GAP = 0.1  # of the length joined so far
_FORK = 1e-4  # of that length: ends this near each other are one junction


def joined(pieces: Sequence[Floats]) -> tuple[int, list[tuple[int, int]]]:
    """The longest piece, and the chain that it is in: each an index, with 1 to run forward or -1 to run backward."""
    lengths = [float(np.linalg.norm(np.diff(piece, axis=0), axis=1).sum()) for piece in pieces]
    # A piece's start is end number 2 * index, and its finish is the next.
    ends = np.array([piece[end] for piece in pieces for end in (0, -1)])
    inward = np.array([piece[inner] for piece in pieces for inner in (1, -2)]) - ends
    inward /= np.maximum(np.linalg.norm(inward, axis=1), 1e-12)[:, None]
    longest = int(np.argmax(lengths))
    chain, tips, length = deque([(longest, 1)]), [2 * longest, 2 * longest + 1], lengths[longest]
    free = np.arange(len(ends)) // 2 != longest
    while free.any():
        gaps = np.where(free, np.linalg.norm(ends - ends[tips][:, None], axis=2), np.inf)
        # At a fork, such as a pit lane's, carry on straightest.
        turns = 1 + inward[tips] @ inward.T
        side, end = divmod(int((gaps + turns * _FORK * length).argmin()), len(ends))
        closing = np.linalg.norm(ends[tips[0]] - ends[tips[1]])
        if gaps[side, end] > _WIDEST_GAP * length or closing <= gaps[side, end] + _FORK * length:
            break
        index, at_its_finish = divmod(end, 2)
        (chain.append if side else chain.appendleft)((index, -1 if at_its_finish == side else 1))
        tips[side], length = end ^ 1, length + lengths[index]
        free[[end, end ^ 1]] = False
    return longest, list(chain)
