"""Parts that throw a rider into the air. Each is long enough to land on from a cane's speed."""

from typing import Any

from game.track.daily.dice import Dice
from game.track.daily.part import Part, Props, lanes, straight
from game.track.schema import GapSpec, HazardSpec, PickupSpec, RampSpec, SurfaceSpec


def _jump(name: str, length: int, foot: int, *pieces: Any, grade: float = -0.02, width: float = 16) -> Part:
    return straight(name, length, *pieces, lanes=lanes(0, foot, length - 15, spread=1.5), grade=grade, width=width)


def ramp(dice: Dice, _: Props) -> Part:
    """With a cane in the air, off the usual line."""
    cane = PickupSpec("cane", 43, 4.5 * dice.side(), 3.2)
    return _jump("ramp", 100, 18, RampSpec("ramp", 20, 10, dice.pick((1.8, 1.9, 2.0))), cane)


def kicker(dice: Dice, _: Props) -> Part:
    """Out of deep snow, where a takeoff boost pays."""
    return _jump("kicker", 95, 25, SurfaceSpec("deep-snow", 8, 20), RampSpec("kicker", 29, 7, dice.pick((1.9, 2.1))))


def tabletop(dice: Dice, _: Props) -> Part:
    length, height, top = dice.pick(((8, 1.5, 24), (7, 1.6, 26), (8, 2.0, 27)))
    return _jump("tabletop", 100, 18, RampSpec("tabletop", 20, length, height, top))


def double(dice: Dice, _: Props) -> Part:
    return _jump("double", 105, 24, RampSpec("double", 28, 8, 1.6, dice.between(19, 23)))


def chasm(dice: Dice, _: Props) -> Part:
    """The run-up is long enough to get over a hard obstacle just before it."""
    gap = dice.between(10, 13)
    pieces = RampSpec("ramp", 45, 10, 2.0), GapSpec(55, gap), RampSpec("landing", 55 + gap, 22, 1.2)
    return _jump("chasm", 125, 40, *pieces)


def great_leap(dice: Dice, _: Props) -> Part:
    gap = dice.between(16, 19)
    pieces = RampSpec("ramp", 50, 14, 3.2), GapSpec(64, gap), RampSpec("landing", 64 + gap, 14, 0.6)
    return _jump("great leap", 165, 45, *pieces, grade=-0.05)


def drums(dice: Dice, _: Props) -> Part:
    count = dice.between(2, 3)
    skins = (HazardSpec("drum", 28 + 32 * number, width=12, speed=10) for number in range(count))
    return _jump("row of drums", 55 + 32 * count, 16, *skins, grade=0.0)
