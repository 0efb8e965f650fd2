"""Put routes together from pieces in any order and direction, as map exports give them."""

from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np

from game.workshop.outlines.outline import Kind
from game.workshop.outlines.piece import Piece

_WIDEST_GAP = 0.1  # of the length joined so far
_FORK = 1e-4  # of that length: ends this near each other are one junction
_REPEAT = 0.05  # of a piece's length: one as long, whose middle is this near, is the same road again

Chain = list[tuple[int, int]]  # each an index, with 1 to run forward or -1 to run backward


def chains(pieces: Sequence[Piece]) -> Iterator[Chain]:
    """Every piece is in one chain, which grows from the longest piece that is left."""
    lengths = np.array([piece.length for piece in pieces])
    middles = np.array([piece.middle for piece in pieces])
    # A piece's start is end number 2 * index, and its finish is the next.
    ends = np.array([piece.ground[end] for piece in pieces for end in (0, -1)])
    inward = np.array([piece.ground[inner] for piece in pieces for inner in (1, -2)]) - ends
    inward /= np.maximum(np.linalg.norm(inward, axis=1), 1e-12)[:, None]
    one_way = np.repeat([piece.kind is Kind.RECORDING or piece.descends for piece in pieces], 2)
    is_finish = np.arange(len(ends)) % 2
    wrong_way = one_way & (is_finish == np.arange(2)[:, None])  # before the chain, and after it
    families = np.unique([_family(piece, index) for index, piece in enumerate(pieces)], return_inverse=True)[1]
    left = np.ones(len(pieces), bool)
    for longest in np.argsort(-lengths, kind="stable").tolist():
        if not left[longest]:
            continue
        chain, tips, length = deque([(longest, 1)]), [2 * longest, 2 * longest + 1], 0.0
        index, free = longest, left & (families == families[longest])
        while True:
            left[index], length, near = False, length + lengths[index], _REPEAT * lengths[index]
            free &= (np.linalg.norm(middles - middles[index], axis=1) > near) | (abs(lengths - lengths[index]) > near)
            gaps = np.linalg.norm(ends - ends[tips][:, None], axis=2)
            gaps[wrong_way | ~np.repeat(free, 2)] = np.inf
            # At a fork, such as a pit lane's, carry on straightest.
            turns = 1 + inward[tips] @ inward.T
            side, end = divmod(int((gaps + turns * _FORK * length).argmin()), len(ends))
            closing = np.linalg.norm(ends[tips[0]] - ends[tips[1]])
            if gaps[side, end] > _WIDEST_GAP * length or closing <= gaps[side, end] + _FORK * length:
                break
            index, at_its_finish = divmod(end, 2)
            (chain.append if side else chain.appendleft)((index, -1 if at_its_finish == side else 1))
            tips[side] = end ^ 1
        yield list(chain)


def _family(piece: Piece, index: int) -> str:
    """Only pieces of one family are joined. A circuit's bends each have a name, but a piste keeps its own."""
    if piece.cut or piece.kind in (Kind.LIFT, Kind.AREA) or piece.span <= _FORK * piece.length:
        return f"alone {index}"
    return {Kind.PISTE: f"piste {piece.name}", Kind.ROUTE: "route"}.get(piece.kind, "any")
