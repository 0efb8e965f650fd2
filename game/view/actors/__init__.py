"""The riders, their shadows, and everything on the track that can be picked up or hit."""

from game.view.actors.colours import SHIRT_COLOURS, rider_colour
from game.view.actors.figure import Figure
from game.view.actors.stage import Actors

__all__ = ["SHIRT_COLOURS", "Actors", "Figure", "rider_colour"]
