"""The riders, their shadows, and everything on the track that can be picked up or hit."""

from game.view.actors.cast import Actors
from game.view.actors.colours import SHIRT_COLOURS, rider_colours, shirt_colour
from game.view.actors.figure import Figure

__all__ = ["SHIRT_COLOURS", "Actors", "Figure", "rider_colours", "shirt_colour"]
