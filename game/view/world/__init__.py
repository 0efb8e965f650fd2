"""The landscape round a track, and the track itself, generated from its seed and a theme."""

from game.view.world.world import World, world_for

__all__ = ["World", "world_for"]
