"""Tools for testers. The names in `__all__` are elF-Zero's whole public Python surface."""

from game.errors import UserError
from game.lab.scenario import Scenario, ScenarioRider

__all__ = ["Scenario", "ScenarioRider", "UserError"]
