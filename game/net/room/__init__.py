"""The server's side of a room: the door, the lobby and one race after another."""

from game.net.room.room import Room

__all__ = ["Room"]
