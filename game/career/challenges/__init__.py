"""Three challenges for each shipped track, and their judge. docs/challenges.md is the reference."""

from game.career.challenges.book import Challenge, challenges_of
from game.career.challenges.judge import Judge, Standing

__all__ = ["Challenge", "Judge", "Standing", "challenges_of"]
