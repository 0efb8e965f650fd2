"""The landscape round a track, and the track itself, generated from its seed and a theme."""

from game.view.world.world import World, build_world

__all__ = ["World", "build_world"]
