"""The riders, their shadows, and everything on the track that can be picked up or hit."""

from game.view.actors.cast import Actors
from game.view.actors.colours import SHIRT_COLOURS, Wearer, shirt_colour, shirt_colours
from game.view.actors.figure import Figure

__all__ = ["SHIRT_COLOURS", "Actors", "Figure", "Wearer", "shirt_colour", "shirt_colours"]
