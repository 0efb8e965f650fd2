"""Tools for testers. The names in `__all__`, and the environment in `gym`, are all that is public in elF-Zero."""

from game.ai.action import make_action
from game.ai.observation import read_observation
from game.errors import UserError
from game.lab.scenario import Scenario
from game.lab.scenario_rider import ScenarioRider

__all__ = ["Scenario", "ScenarioRider", "UserError", "make_action", "read_observation"]
