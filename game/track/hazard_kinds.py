"""Each kind of hazard's usual numbers and its limits, and how much of the track one takes up."""

from typing import NamedTuple

from msgspec.structs import replace

from game.track.schema import MAX_LENGTH, MAX_WIDTH, Direction, HazardKind, HazardLook, HazardSpec

_WIDEST_BODY = 6.0


class Usual(NamedTuple):
    length: float
    width: float
    period: float  # 0 for a belt that never turns round
    speed: float
    directions: tuple[Direction, ...]  # that it can take, the usual one first
    looks: tuple[HazardLook, ...] = ()  # likewise
    widest: float = MAX_WIDTH
    longest: float = 200.0
    fastest: float = 20.0


_ALONG: tuple[Direction, ...] = ("backward", "forward", "left", "right")
_ACROSS: tuple[Direction, ...] = ("right", "left")
USUAL: dict[HazardKind, Usual] = {
    "train": Usual(12.0, 2.0, 8.0, 12.0, _ACROSS, ("train", "toy"), _WIDEST_BODY),
    "snowball": Usual(40.0, 2.6, 3.5, 9.0, _ALONG, ("snowball", "gumdrop", "boulder", "ball"), _WIDEST_BODY),
    "bell": Usual(12.0, 2.6, 4.0, 0.0, _ACROSS, ("bell", "bauble", "icicle", "lantern"), _WIDEST_BODY),
    "conveyor": Usual(30.0, 5.0, 0.0, 7.0, _ALONG),
    "drum": Usual(12.0, 12.0, 0.0, 10.0, ("forward",)),
    "crack": Usual(22.0, 7.0, 50.0, 0.0, ("forward",)),
    "gust": Usual(70.0, MAX_WIDTH, 5.0, 12.0, _ACROSS),
    "avalanche": Usual(300.0, MAX_WIDTH, 0.0, 20.0, ("forward",), longest=MAX_LENGTH, fastest=30.0),
}


def reach_of(spec: HazardSpec) -> tuple[float, float]:
    """The metres of track that it takes up, before its `at` and after."""
    usual = USUAL[spec.kind]
    length = min(spec.length or usual.length, usual.longest)
    half = min(spec.width or usual.width, usual.widest) / 2
    if spec.kind in ("conveyor", "crack", "gust", "avalanche"):
        return 0.0, length
    return half, half + length * runs_along(spec)


def runs_along(spec: HazardSpec) -> bool:
    """Whether its `length` lies along the track."""
    if spec.kind == "snowball":
        return spec.direction not in ("left", "right")
    return spec.kind not in ("train", "bell", "drum")


def fitted(spec: HazardSpec) -> HazardSpec:
    """Without whatever its kind can't have."""
    usual = USUAL[spec.kind]
    return replace(
        spec,
        direction=spec.direction if spec.direction in usual.directions else "usual",
        look=spec.look if spec.look in usual.looks[1:] else "usual",
        length=spec.length and min(spec.length, usual.longest),
        speed=spec.speed and min(spec.speed, usual.fastest),
    )
