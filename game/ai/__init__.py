"""Drivers: personalities, routes, stand-ins, testers' bots and the steering assist."""

from game.ai.assist import assisted_steer
from game.ai.bot import Bot, Policy
from game.ai.driver import Driver, RouteDriver
from game.ai.expert import Expert
from game.ai.field import Field
from game.ai.rival import Rival
from game.ai.stand_ins import SKILLS, SKILLS_OF, STAND_INS, make_stand_in

__all__ = [
    "SKILLS",
    "SKILLS_OF",
    "STAND_INS",
    "Bot",
    "Driver",
    "Expert",
    "Field",
    "Policy",
    "Rival",
    "RouteDriver",
    "assisted_steer",
    "make_stand_in",
]
