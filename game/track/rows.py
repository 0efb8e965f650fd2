"""The limit on placed scenery, whose rows could otherwise fill the memory."""

from collections.abc import Iterator
from itertools import accumulate

from game.datafile.mistakes import Mistake
from game.text import tr
from game.track.schema import ScenerySpec, TrackSpec

MOST_COPIES = 5000


def copies_in(piece: ScenerySpec) -> int:
    """Along a straight."""
    return int(piece.length / piece.every + 1e-6) + 1


def too_many_copies(spec: TrackSpec) -> Iterator[Mistake]:
    totals = list(accumulate(map(copies_in, spec.scenery)))
    if totals and totals[-1] > MOST_COPIES:
        cause = tr(
            "the scenery comes to {number:,} copies, and the limit is {most:,}. Shorten the rows, or space them out.",
            number=totals[-1],
            most=MOST_COPIES,
        )
        yield Mistake(("scenery", sum(total <= MOST_COPIES for total in totals)), cause)
