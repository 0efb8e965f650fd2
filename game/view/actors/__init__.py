"""The riders, their shadows, and everything on the track that can be picked up or hit."""

from game.view.actors.cast import Actors
from game.view.actors.colours import SHIRT_COLOURS, shirt_colour, shirt_numbers
from game.view.actors.figure import Figure

__all__ = ["SHIRT_COLOURS", "Actors", "Figure", "shirt_colour", "shirt_numbers"]
