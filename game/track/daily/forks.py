"""Parts with two ways. One is a little quicker, and the other has a wreath."""

from game.track.daily.dice import Dice
from game.track.daily.part import Choice, Detour, Leg, Part, Props, arc, lanes
from game.track.schema import GapSpec, PickupSpec, RampSpec, SurfaceSpec

_LEAD = 30  # level and straight, before the fork


def high_road(dice: Dice, _: Props) -> Part:
    side, name = dice.side(), "High Road"
    half = (20, 4.2, 0, 14), (40, 14, 0, 12), (60, 23.8, 0.8, 12), (80, 28, 2.6, 12), (100, 28, 4.2, 12)
    points = (*half, (120, 28, 4.8, 12), *((240 - on, *rest) for on, *rest in reversed(half)))
    road = Detour(name, _LEAD, _LEAD + 240, tuple((_LEAD + on, out * side, up, wide) for on, out, up, wide in points))
    choices = Choice(135, -3.5 * side), Choice(150, 2.8 * side, name, cooling=True)
    toll = SurfaceSpec("deep-snow", 180, 16)
    line = *lanes(0, 60, 225, spread=2), *lanes(0, 80, 215, branch=name)
    return Part("high road", (Leg(285),), (toll,), line, choices, road, grade=0.0)


def shortcut(dice: Dice, _: Props) -> Part:
    """Across a square corner, through deep snow."""
    side, name = dice.side(), "Shortcut"
    legs = Leg(_LEAD + 90), arc(-6 * side, 30), Leg(105)
    cut = (18, 2.4, 14), (35, 11, 11), (50, 24.5, 10), (72.8, 47.2, 10), (95.5, 70, 10), (109, 85, 11), (117.6, 102, 14)
    road = Detour(name, _LEAD, _LEAD + 227, tuple((_LEAD + on, out * side, 0, wide) for on, out, wide in cut))
    choices = Choice(105, 3.5 * side, cooling=True), Choice(122, 2.3 * side, name)
    toll = SurfaceSpec("deep-snow", 150, 30, branch=name)
    line = *lanes(3 * side, 145), *lanes(0, 215, spread=2), *lanes(0, 75, 200, branch=name)
    return Part("shortcut", legs, (toll,), line, choices, road, grade=0.0)


def leap(dice: Dice, _: Props) -> Part:
    """Straight on over a chasm, which the main line goes round."""
    side, name = dice.side(), "The Leap"
    swerve = arc(2 * side, 60), Leg(55)
    legs = Leg(_LEAD + 10), *swerve, arc(-4 * side, 60), *reversed(swerve), Leg(25)
    road = Detour(name, _LEAD, _LEAD + 256, tuple((_LEAD + on, 0, 0, 12) for on in (45, 90, 145, 190)))
    pieces = (
        RampSpec("ramp", 122, 10, 2.0, branch=name),
        GapSpec(133.9, 16, name),
        RampSpec("landing", 153, 22, 1.2, branch=name),
        PickupSpec("cane", 212, 2.5 * side, branch=name),
    )
    past_the_cane = (lane._replace(best=2.5 * side) for lane in lanes(-1.5 * side, 204, 216, branch=name))
    line = *lanes(3 * side, 165), *lanes(0, 225, spread=2), *lanes(0, 100, 175, branch=name), *past_the_cane
    return Part("leap to dare", legs, pieces, line, (Choice(118, -3.5 * side, cooling=True),), road, grade=0.0)
