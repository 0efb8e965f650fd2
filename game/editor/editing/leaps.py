"""A gap belongs with the ramp whose lip it starts at, and with the landing ramp that it ends at."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.editor.editing.items import Ref, branch_named, item, replaced
from game.editor.editing.limits import limited
from game.editor.editing.measuring import progress_for
from game.editor.editing.sketch import same_shape
from game.track.schema import GapSpec, RampSpec, TrackSpec

_TOUCHING = 4.0  # metres
_MAGNET = 6.0


def far_end(spec: TrackSpec, piece: GapSpec | RampSpec) -> float:
    """The main-line distance of a ramp's lip, or of a gap's far side."""
    return piece.at + progress_for(spec, piece.branch, piece.at, piece.length)


def kept_together(old: TrackSpec, new: TrackSpec) -> TrackSpec:
    """Their lengths are real metres, so stretching the line would otherwise pull the parts of a leap apart."""
    for first, second in _joints(old):
        was, now = (branch_named(spec, item(old, first).branch) for spec in (old, new))
        stretch = item(new, second).at - item(new, first).at - item(old, second).at + item(old, first).at
        if abs(stretch) < 0.15 and (was is None or now is None or same_shape(was, now)):
            continue
        apart = item(old, second).at - far_end(old, item(old, first))
        at = far_end(new, item(new, first)) + apart
        if abs(at - item(new, second).at) > 0.15:
            new = replaced(new, {second: replace(item(new, second), at=limited(GapSpec, "at", round(at, 1)))})
    return new


def drawn_to(spec: TrackSpec, piece: object, at: float, branch: str) -> float:
    """Where a piece that is put down near its partner in a leap goes, so that the two touch."""
    ramps = [ramp for ramp in spec.ramps if ramp.branch == branch]
    gaps = [gap for gap in spec.gaps if gap.branch == branch]
    if isinstance(piece, GapSpec):
        places = [far_end(spec, ramp) for ramp in ramps if _takes_off(ramp)]
    elif isinstance(piece, RampSpec) and piece.kind == "landing":
        places = [far_end(spec, gap) for gap in gaps]
    elif isinstance(piece, RampSpec) and _takes_off(piece):
        places = [max(gap.at - progress_for(spec, branch, gap.at, piece.length), 0.0) for gap in gaps]
    else:
        return at
    nearest = min(places, key=lambda place: abs(place - at), default=at)
    return round(nearest, 1) if abs(nearest - at) < _MAGNET else at


def _takes_off(ramp: RampSpec) -> bool:
    return ramp.kind in ("ramp", "kicker")


def _joints(spec: TrackSpec) -> Iterator[tuple[Ref, Ref]]:
    """Each takeoff with its gap, and then that gap with its landing."""
    for row, gap in enumerate(spec.gaps):
        near = [
            (Ref("ramps", number), ramp)
            for number, ramp in enumerate(spec.ramps)
            if ramp.branch == gap.branch and abs(ramp.at - gap.at) < 300
        ]
        for ref, ramp in near:
            if _takes_off(ramp) and ramp.at < gap.at and abs(far_end(spec, ramp) - gap.at) < _TOUCHING:
                yield ref, Ref("gaps", row)
        for ref, ramp in near:
            if ramp.kind == "landing" and abs(ramp.at - far_end(spec, gap)) < _TOUCHING:
                yield Ref("gaps", row), ref
