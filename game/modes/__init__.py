"""Who races under which rules."""

from game.modes.session import Session
from game.modes.setup import DIFFICULTIES, MODES, RaceSetup

__all__ = ["DIFFICULTIES", "MODES", "RaceSetup", "Session"]
