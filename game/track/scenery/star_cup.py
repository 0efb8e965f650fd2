"""The scenery of the Star Cup's places."""

from game.track.scenery.kit import Kit

KITS: tuple[Kit, ...] = ()
