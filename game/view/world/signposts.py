"""The signs that announce a fork, and the padded nose where its two ways part."""

from collections import defaultdict

import numpy as np

from game.track import Track
from game.view.world.models import Copies

SIGNS = ("fork-sign-left", "fork-sign-right", "fork-nose")
_SIGNS_AT = (-40.0, 5.0)  # metres from where the branch leaves
_SIGN_OUT = 2.9  # metres beyond the left rail, where both cameras see it
_TOWARD_THE_CAMERA = 0.6  # radians


def signposts(track: Track) -> list[Copies]:
    rows: dict[str, list[tuple[float, ...]]] = defaultdict(list)
    for branch in track.branches:
        for at in (branch.leaves + ahead for ahead in _SIGNS_AT):
            # It stands beside whichever way is furthest to the left there.
            fork = track.fork_at(at)
            side = 0 if fork is None else fork.side if fork is branch else fork.join_side
            way = fork if fork is not None and side < 0 else track
            if way.gap_at(at) is None:
                place = way.point(at, -way.half_width(at) - _SIGN_OUT)
                rows[SIGNS[branch.side > 0]].append((*place, way.heading(at) + _TOWARD_THE_CAMERA))
        at = branch.parts - track.line.step  # where the barriers begin
        ends = [
            way.point(at, side * way.half_width(at)) for way, side in ((track, branch.side), (branch, -branch.side))
        ]
        turn = np.remainder(branch.heading(at) - track.heading(at) + np.pi, 2 * np.pi) - np.pi
        rows["fork-nose"].append((*np.mean(ends, axis=0), track.heading(at) + turn / 2))
    return [_copies(model, np.array(places)) for model, places in rows.items()]


def _copies(model: str, rows: np.ndarray) -> Copies:
    ones = np.ones(len(rows))
    return Copies(model, rows[:, :3], rows[:, 3], ones, 0 * ones, np.ones((len(rows), 3)))
