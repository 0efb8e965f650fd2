"""The one command that people and programs send each tick. It is whole numbers, so a recording is exact."""

from typing import Literal, NamedTuple, get_args

TICK_RATE = 60
TICK = 1 / TICK_RATE
FULL = 100
TrickKind = Literal["salute", "superman", "handstand", "star-jump", "spin"]
TRICKS: tuple[TrickKind, ...] = get_args(TrickKind)
Move = Literal["wind-up", "charge", "stalk", "swipe"]  # an attack's warning and its strike, in each of the two styles
MOVES: tuple[Move, ...] = get_args(Move)
STRIKES = ("charge", "swipe")


class Controls(NamedTuple):
    steer: int = 0  # -FULL is left, FULL is right
    lean: int = 0  # FULL is back, nose up
    throttle: bool = False
    turbo: bool = False
    brake: bool = False
    trick: int = 0  # 0, or a place in TRICKS counted from 1
    rescue: bool = False
    item: int = 0  # 1 uses the item held, -1 uses it backward
    retire: bool = False  # gives up the race, for good
    # Only a rival's are heeded.
    charge: bool = False  # it is aggressive, and has not yet let go
    move: int = 0  # 0, or a place in MOVES counted from 1
    lunge: bool = False  # a burst of drive


HANDS_OFF = Controls()
