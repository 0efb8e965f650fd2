"""Edges that have a look of their own: a model, repeated along the deck."""

from collections.abc import Iterator

import numpy as np

from game.track.schema import EdgeLook, TrackSpec
from game.view.themes import Theme
from game.view.world.geometry import stacked
from game.view.world.models import BARE, Copies, copies_of
from game.view.world.roads import SIDES, Road

EDGING_SPAN = 3.0  # metres along a model's X
HALF_THICKNESS: dict[EdgeLook, float] = {
    **{"stone": 0.36, "brick": 0.28, "ice": 0.4, "rock": 0.6, "timber": 0.14, "hedge": 0.55, "bales": 0.45},
    **{"blocks": 0.48, "books": 0.5, "wafer": 0.2, "hoarding": 0.12, "iron": 0.14, "rope": 0.14, "candy": 0.16},
    **{"kerb": 0.25, "tinsel": 0.2, "paddock": 0.14},
}
_SIZES = {-1: 1.0, 1: 0.72}  # lower on the side camera's side


def edging_models(spec: TrackSpec, theme: Theme) -> set[str]:
    looks = {edge.look for edge in spec.edges} | {cover.look for cover in spec.covers if cover.kind == "tunnel"}
    return {_model(look, theme) for look in looks if look in HALF_THICKNESS}


def edgings(road: Road, theme: Theme) -> Iterator[Copies]:
    for look in sorted(set(road.looks.ravel()) & HALF_THICKNESS.keys()):
        rows = []
        for side, size in ((side, _SIZES[side]) for side in SIDES):
            for run in road.barriers(side, None, look):
                posts, _ = road.stations(run, side, size * HALF_THICKNESS[look], size * EDGING_SPAN)
                # Some are turned end for end, so that no pattern shows.
                turned = np.random.default_rng(len(posts)).random((len(posts) - 1, 1)) < 0.5
                starts, ends = np.where(turned, posts[1:], posts[:-1]), np.where(turned, posts[:-1], posts[1:])
                east, north, rise = (ends - starts).T
                lengths = np.maximum(np.hypot(east, north), 0.1)
                tint = theme.rock if look == "rock" else (1.0, 1.0, 1.0)
                rows.append(stacked(*starts.T, np.arctan2(north, east), lengths / EDGING_SPAN, rise / lengths, *tint))
        if rows:
            yield copies_of(_model(look, theme), np.vstack(rows))


def _model(look: str, theme: Theme) -> str:
    snowless = theme.indoors or theme.ground in ("icing", "wrapping")
    return f"edges/{look}{BARE * snowless}"
