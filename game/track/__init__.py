"""The track: its file format, centre line, surface and waypoint groups."""

from game.track.built import Cover, Obstacle, Path, Pickup, Track
from game.track.cups import SHIPPED_TRACKS
from game.track.finding import find_track, load_track
from game.track.ground import Gap, Ramp, Zone
from game.track.hazards import Hazard
from game.track.line import CentreLine
from game.track.looks import THEME_NAMES
from game.track.names import DEFAULT_TRACK, list_tracks, track_name
from game.track.schema import GROUPS
from game.track.way import Branch, Row, Way

__all__ = [
    "DEFAULT_TRACK",
    "GROUPS",
    "SHIPPED_TRACKS",
    "THEME_NAMES",
    "Branch",
    "CentreLine",
    "Cover",
    "Gap",
    "Hazard",
    "Obstacle",
    "Path",
    "Pickup",
    "Ramp",
    "Row",
    "Track",
    "Way",
    "Zone",
    "find_track",
    "list_tracks",
    "load_track",
    "track_name",
]
