"""Checks of placed scenery, and of the files that a track brings."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import shapely

from game.text import tr
from game.track import Track
from game.track.assets import assets_of
from game.track.scenery import SCENERY
from game.track.schema import TrackSpec
from game.track.stances import footprints, stance
from game.workshop.checks.refusals import as_problem
from game.workshop.problems import Problem

_OVERHEAD = 5.0  # scenery that hangs this high is clear of riders
_UNDERFOOT = 0.2
_OVERHANG = 0.5  # boughs and eaves may reach this far over an edge


def asset_problems(spec: TrackSpec, folder: Path | None) -> list[Problem]:
    """Warnings, as the track races without them."""
    mend = tr("Mend the file, or remove its name from the track.")
    return [
        as_problem(spec, mistake, mend)._replace(severity="warning") for mistake in assets_of(spec, folder).problems
    ]


def scenery_on_the_deck(track: Track) -> Iterator[Problem]:
    if not track.spec.scenery:
        return
    decks = np.vstack([np.column_stack([way.line.points, way.line.half_widths]) for way in track.ways])
    tree, widest = shapely.STRtree(np.asarray(shapely.points(decks[:, :2]))), decks[:, 3].max()
    props = assets_of(track.spec, track.folder).props
    for index, piece in enumerate(track.spec.scenery):
        size = props.get(piece.file) if piece.kind == "model" else None
        stands, deepest = stance(track, piece), 0.0
        foot, height = stands.z + piece.height, (size or SCENERY[piece.kind]).height * stands.scale
        for x, y, radius in footprints(track, piece, size.radius if size else None):
            near = decks[tree.query(shapely.Point(x, y), "dwithin", radius + widest)]
            near = near[(near[:, 2] + _OVERHEAD > foot) & (near[:, 2] + _UNDERFOOT < foot + height)]
            deepest = float((radius + near[:, 3] - np.hypot(near[:, 0] - x, near[:, 1] - y)).max(initial=deepest))
        if deepest > _OVERHANG:
            cause = tr("This scenery stands on the track, and riders pass straight through it.")
            mend = tr("Move it {metres} m further from the track, or make it smaller.", metres=int(np.ceil(deepest)))
            way = track.way_named(piece.branch).number
            yield Problem("warning", ("scenery", index), piece.at, piece.offset, cause, mend, way=way)
