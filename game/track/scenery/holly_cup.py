"""The scenery of the Holly Cup's places."""

from game.track.scenery.kit import Kit

KITS: tuple[Kit, ...] = ()
