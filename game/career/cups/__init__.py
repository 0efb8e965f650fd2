"""Riding a cup: its field, its points, and what its rival makes of it all. None of it needs a window."""

from game.career.cups.race import CupRace
from game.career.cups.rules import award_trophies, is_sound, new_run, points_for, rival_in, standings

__all__ = ["CupRace", "award_trophies", "is_sound", "new_run", "points_for", "rival_in", "standings"]
