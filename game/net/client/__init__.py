"""A game's side of a room. It needs no window."""

from game.net.client.client import Client

__all__ = ["Client"]
