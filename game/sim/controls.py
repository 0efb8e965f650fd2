"""The one command that people and programs send each tick. It is whole numbers, so a recording is exact."""

from typing import NamedTuple

TICK_RATE = 60
TICK = 1 / TICK_RATE
FULL = 100
TRICKS = ("salute", "superman", "handstand", "star-jump", "spin")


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


HANDS_OFF = Controls()
