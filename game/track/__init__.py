"""The track: its file format, centre line, surface and waypoint groups."""

from game.track.built import Obstacle, Path, Pickup, Row, Track
from game.track.files import load_track
from game.track.ground import Ramp, Zone
from game.track.line import CentreLine
from game.track.names import DEFAULT_TRACK, SHIPPED_TRACKS, find_track, list_tracks, track_name
from game.track.schema import GROUPS, THEME_NAMES

__all__ = [
    "DEFAULT_TRACK",
    "GROUPS",
    "SHIPPED_TRACKS",
    "THEME_NAMES",
    "CentreLine",
    "Obstacle",
    "Path",
    "Pickup",
    "Ramp",
    "Row",
    "Track",
    "Zone",
    "find_track",
    "list_tracks",
    "load_track",
    "track_name",
]
