"""Checks of placed scenery, and of the files that a track brings."""

import math
from collections.abc import Iterator
from pathlib import Path

from game.text import tr
from game.track import Track
from game.track.assets import assets_of
from game.track.schema import TrackSpec
from game.track.stances import OVERHANG, intrusions, stances
from game.workshop.checks.refusals import as_problem
from game.workshop.problems import Problem


def asset_problems(spec: TrackSpec, folder: Path | None) -> list[Problem]:
    """Warnings, as the track races without them."""
    mend = tr("Mend the file, or remove its name from the track.")
    return [
        as_problem(spec, mistake, mend)._replace(severity="warning") for mistake in assets_of(spec, folder).problems
    ]


def scenery_on_the_deck(track: Track) -> Iterator[Problem]:
    props = assets_of(track.spec, track.folder).props if track.spec.scenery else {}
    for index, piece in enumerate(track.spec.scenery):
        prop = props.get(piece.file) if piece.kind == "model" else None
        radius, height = (prop.radius, prop.height) if prop else (None, None)
        if not (row := stances(track, piece, radius)):
            cause = tr("Every copy in this row would stand on the track or in a gap, so none is drawn.")
            mend = tr("Move the row beside the track, or hang it higher.")
        elif (deepest := float(intrusions(track, piece, row, radius, height).max())) > OVERHANG:
            cause = tr("This scenery stands on the track, and riders pass straight through it.")
            mend = tr("Move it {metres} m further from the track, or make it smaller.", metres=math.ceil(deepest))
        else:
            continue
        way = track.way_named(piece.branch).number
        yield Problem("warning", ("scenery", index), piece.at, piece.offset, cause, mend, way=way)
