"""How a day's track looks and sounds. None of it touches the ride."""

from msgspec.structs import replace

from game import paths
from game.track.built import Track
from game.track.daily.dice import Dice
from game.track.daily.ride import Ride
from game.track.daily.scenery import scenery_for
from game.track.files import read_spec
from game.track.lands import ALOFT
from game.track.pieces import with_pieces
from game.track.schema import LandSpec, TrackSpec

_VIEW_LENGTH, _VIEWS, _OVERRUN = 160, 2, 25
_LOWNESS = {"lake": 1, "valley": -1}  # a lake lies low, and a valley is seen from on high


def dressed(ride: Ride) -> TrackSpec:
    dice, model = Dice(2**32 + ride.spec.seed), read_spec(paths.LEVELS / f"{ride.place.model}.toml")
    theme, colours, dressing = dice.pick((model.theme, model.theme, *ride.place.skies)), model.colours, model.dressing
    if theme != model.theme:
        colours = replace(colours, sky=None, horizon=None, sunlit=None, shade=None, fog=None)
        dressing = replace(dressing, sun=None)
    spec = replace(ride.spec, theme=theme, tune=model.tune, ambience=model.ambience, colours=colours, dressing=dressing)
    spec = with_pieces(spec, _land(ride, model, dice))
    return with_pieces(spec, scenery_for(Track(spec, ""), ride, Track(model, ""), dice))


def _land(ride: Ride, model: TrackSpec, dice: Dice) -> list[LandSpec]:
    """The side camera looks to the riders' left, so that is where a lake or a cliff goes."""
    spec, kind, length = ride.spec, ride.place.land, ride.starts[-1]
    if kind is not None and kind in ALOFT:
        height = next((land.height for land in model.land if land.kind == kind), None)
        return [LandSpec(kind, 0, round(length), height=height)]
    lands = [LandSpec("valley", gap.at, gap.length, branch=gap.branch) for gap in spec.gaps]
    lands += [LandSpec("valley", edge.at, edge.length, edge.side) for edge in spec.edges if edge.kind == "drop"]
    lands = [replace(land, at=round(land.at - _OVERRUN), length=land.length + 2 * _OVERRUN) for land in lands]
    taken = [(branch.leaves, branch.joins) for branch in spec.branches]
    taken += [(at - 50, at + 50) for at in ride.layout.bridge]
    points = zip(ride.layout.points, ride.layout.heights, strict=True)
    ranked = sorted((_LOWNESS.get(kind or "", 0) * z + dice.between(0, 4), round(point.at)) for point, z in points)
    for _ in range(_VIEWS if kind else 0):
        spans = taken + [(land.at - _OVERRUN, land.at + land.length + _OVERRUN) for land in lands]
        starts = (at - _VIEW_LENGTH // 2 for _, at in ranked if _VIEW_LENGTH < at < length - _VIEW_LENGTH)
        free = next((at for at in starts if all(at > end or at + _VIEW_LENGTH < start for start, end in spans)), None)
        if kind and free is not None:
            lands.append(LandSpec(kind, free, _VIEW_LENGTH, "left"))
    return lands
