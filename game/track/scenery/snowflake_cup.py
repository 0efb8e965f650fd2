"""The scenery of the Snowflake Cup's places."""

from game.track.scenery.kit import Kit

KITS: tuple[Kit, ...] = ()
