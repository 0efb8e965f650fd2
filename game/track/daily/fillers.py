"""Parts on the ground, and the hazards. Each leaves a way past, or a time to pass."""

from game.track.daily.dice import Dice
from game.track.daily.part import Leg, Part, Props, arc, lanes, straight
from game.track.schema import CoverSpec, Direction, EdgeSpec, HazardSpec, ObstacleSpec, RampSpec, SurfaceSpec

_SIDEWAYS: tuple[Direction, ...] = "left", "right"


def gateway(_: Dice, __: Props) -> Part:
    """For a landmark to stand over."""
    return straight("gateway", 50, lanes=lanes(0, 25, spread=2.5), width=15)


def whoops(dice: Dice, _: Props) -> Part:
    bumps = RampSpec("whoops", 12, dice.pick((24, 32)), 0.35)
    return straight("row of whoops", 65, bumps, lanes=lanes(0, 12, 45, spread=2.5))


def moguls(dice: Dice, _: Props) -> Part:
    side = dice.side()
    bumps = RampSpec("moguls", 18, 30, 0.45, offset=4 * side, width=8)
    return straight("mogul field", 65, bumps, lanes=lanes(-3.5 * side, 18, 48, spread=1.5))


def slalom(dice: Dice, _: Props) -> Part:
    side = dice.side()
    gates = [(20, side), (48, -side), (76, side)]
    drifts = (SurfaceSpec("deep-snow", at, 12, 4.5 * hand, 8) for at, hand in gates)
    line = tuple(lane for at, hand in gates for lane in lanes(-1.8 * hand, at, at + 10))
    return straight("slalom", 100, *drifts, lanes=line)


def rink(dice: Dice, props: Props) -> Part:
    things = (ObstacleSpec(props.easy, at, 6.5 * dice.side()) for at in (28, 40, 52))
    ice = SurfaceSpec("ice", 12, 46)
    return straight("sheet of ice", 75, ice, *things, lanes=lanes(0, 12, 58, spread=2.5), width=22)


def skittle_alley(dice: Dice, props: Props) -> Part:
    """Two rows of things to scatter, or to thread."""
    side, rows = dice.side(), ((20, -6), (20, -2), (20, 6), (42, -7), (42, -3.5), (42, 0), (42, 7))
    things = (ObstacleSpec(props.easy, at, offset * side, turn=dice.between(-30, 30)) for at, offset in rows)
    return straight("skittle alley", 60, *things, lanes=lanes(2.8 * side, 18, 44, spread=2), width=20)


def half_pipe(_: Dice, __: Props) -> Part:
    return straight("half-pipe", 90, RampSpec("half-pipe", 8, 74, 3.0), lanes=lanes(0, 20, 70, spread=2), width=18)


def tunnel(dice: Dice, props: Props) -> Part:
    side = dice.side()
    legs, cover = (Leg(25), arc(side, 90), arc(-side, 90), Leg(20)), CoverSpec("tunnel", 18, 56, look=props.cover)
    return Part("tunnel", legs, (cover,), lanes(0, 25, 70, spread=2), width=13)


def ledge(_: Dice, __: Props) -> Part:
    return straight("ledge", 100, EdgeSpec("drop", 35, 50, "left"), lanes=lanes(1.5, 25, 85, spread=1.5))


def train(dice: Dice, props: Props) -> Part:
    period, way = dice.between(8, 11), dice.pick(_SIDEWAYS)
    crossing = HazardSpec("train", 48, length=10, period=period, phase=dice.tenths(), direction=way, look=props.train)
    return straight("level crossing", 68, crossing, lanes=lanes(0, 45, spread=2.5))


def bells(dice: Dice, props: Props) -> Part:
    pair = (HazardSpec("bell", at, length=12, period=4.5, phase=dice.tenths(), look=props.bell) for at in (35, 75))
    return straight("swinging pair", 90, *pair, lanes=lanes(0, 30, 75, spread=2.5), width=18)


def rollers(dice: Dice, props: Props) -> Part:
    """They roll at the riders, down one side."""
    side = dice.side()
    lane = HazardSpec("snowball", 28, 3.5 * side, phase=dice.tenths(), look=props.ball)
    return straight("rolling lane", 82, lane, lanes=lanes(-2.5 * side, 24, 70, spread=1.5))


def rockfall(dice: Dice, props: Props) -> Part:
    falls = (
        HazardSpec("snowball", at, period=4, phase=dice.tenths(), direction="right", speed=7, look=props.ball)
        for at in (38, 82)
    )
    return straight("rolling crossing", 98, *falls, lanes=lanes(0, 35, 80, spread=2.5))


def belts(dice: Dice, _: Props) -> Part:
    """One helps and one hinders, and then they change sides."""
    side = dice.side()
    rows = [(20, side), (62, -side)]
    helping = (HazardSpec("conveyor", at, 3.5 * hand, 24, 7, direction="forward") for at, hand in rows)
    hindering = (HazardSpec("conveyor", at, -3.5 * hand, 24, 7) for at, hand in rows)
    line = tuple(lane for at, hand in rows for lane in lanes(2 * hand, at, at + 22))
    return straight("set of belts", 98, *helping, *hindering, lanes=line)


def thin_ice(dice: Dice, _: Props) -> Part:
    side = dice.side()
    cracks = HazardSpec("crack", 20, 5.5 * side, 22, 8, 6), HazardSpec("crack", 66, -5.5 * side, 22, 8, 55)
    line = *lanes(-1.5 * side, 18, 42, spread=1), *lanes(1.5 * side, 64, 88, spread=1)
    return straight("stretch of thin ice", 100, *cracks, lanes=line, grade=0.0, width=21)


def gust(dice: Dice, _: Props) -> Part:
    wind = HazardSpec("gust", 14, length=62, phase=dice.tenths(), direction=dice.pick(_SIDEWAYS), speed=11)
    return straight("crosswind", 88, wind, lanes=lanes(0, 14, 76, spread=2), width=18)


def avalanche(dice: Dice, props: Props) -> Part:
    side = dice.side()
    legs = Leg(30), arc(2 * side, 80), arc(-4 * side, 70), arc(2 * side, 80), Leg(20)
    things = ObstacleSpec(props.easy, 75, -2 * side), ObstacleSpec(props.easy, 140, -3 * side)
    slide = HazardSpec("avalanche", 20, length=175, speed=17)
    return Part("snowslide", legs, (slide, *things), lanes(2.5 * side, 70, 140, spread=1.5), grade=-0.04, width=18)
