"""Drivers: personalities, routes, stand-ins and the steering assist."""

from game.ai.assist import assisted_steer
from game.ai.driver import Driver, RouteDriver
from game.ai.field import Field
from game.ai.rival import Rival
from game.ai.stand_ins import STAND_INS, Expert, make_stand_in

__all__ = ["STAND_INS", "Driver", "Expert", "Field", "Rival", "RouteDriver", "assisted_steer", "make_stand_in"]
