"""Who races under which rules."""

from game.modes.session import Session
from game.modes.setup import DIFFICULTIES, RaceSetup

__all__ = ["DIFFICULTIES", "RaceSetup", "Session"]
