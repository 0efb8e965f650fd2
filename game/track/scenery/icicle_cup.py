"""The scenery of the Icicle Cup's places."""

from game.track.scenery.kit import Kit

KITS: tuple[Kit, ...] = ()
