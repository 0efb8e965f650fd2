"""Small tracks to break, and outlines of our own to import."""

import json
import math
from pathlib import Path

import msgspec
import numpy as np

from game.track.files import read_spec
from game.track.schema import TrackSpec

EVERYTHING = read_spec(Path(__file__).parents[1] / "samples" / "track-v2.toml")

# Two straights of 240 m, joined by half circles: 729 m round.
OVAL = [(x, 0) for x in range(0, 181, 60)]
OVAL += [(180 + 40 * math.sin(turn), 40 - 40 * math.cos(turn)) for turn in (0.785, 1.571, 2.356)]
OVAL += [(x, 80) for x in range(180, -61, -60)]
OVAL += [(-60 - 40 * math.sin(turn), 40 + 40 * math.cos(turn)) for turn in (0.785, 1.571, 2.356)] + [(-60, 0)]
CHOICES = (60, 150, 380, 500)

# 4.4 km, with hairpins of a few metres and straights 15 m apart.
HAIRPINS = [(0, 0), (900, 0), (950, 60), (880, 120), (600, 130), (590, 145), (900, 220), (1000, 400), (960, 430)]
HAIRPINS += [(700, 300), (400, 420), (390, 700), (372, 700), (350, 400), (100, 300), (-100, 420), (-220, 300)]
HAIRPINS += [(-150, 200), (-300, 40), (-250, 0), (0, 0)]
BOOT = [(0, 0), (300, 0), (330, 90), (130, 120), (120, 260), (-40, 240), (-60, 60), (0, 0)]


def spec_of(points, **more):
    line = [dict(zip(("x", "y", "z", "width"), map(float, point), strict=False)) for point in points]
    return msgspec.convert({"version": 1, "line": line, **more}, TrackSpec)


def furnished_oval(**more):
    """Four choices of a cane on the left or a log on the right, and no paths yet."""
    pickups = [{"kind": "cane", "at": at, "offset": -3.5} for at in CHOICES]
    obstacles = [{"kind": "log", "at": at, "offset": 4} for at in CHOICES]
    return spec_of(OVAL, **{"laps": 1, "pickups": pickups, "obstacles": obstacles, **more})


def eight(rise):
    turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    return np.column_stack([150 * np.cos(turns), 70 * np.sin(2 * turns), rise / 2 * np.sin(turns)]).tolist()


def sampled(corners, step=5.0):
    corners = np.array(corners, float)
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(corners, axis=0).T))])
    at = np.linspace(0, run[-1], round(run[-1] / step) + 1)
    return np.column_stack([np.interp(at, run, column) for column in corners.T])


def jittered(plan, metres):
    return plan + np.random.default_rng(1).normal(0, metres, np.shape(plan))


def degrees(plan, longitude=7.4, latitude=61.0):
    east, north = np.array(plan, float).T / 111_195
    return np.column_stack([(longitude + east / math.cos(math.radians(latitude)) + 180) % 360 - 180, latitude + north])


def as_csv(rows, header="x,y"):
    return "\n".join([header, *(",".join(f"{value:.10g}" for value in row) for row in rows)]) + "\n"


def as_gpx(*segments, name="Pôle Nord"):
    fixes = ("".join(f'<trkpt lat="{y}" lon="{x}"/>\n' for x, y in degrees(plan)) for plan in segments)
    body = "".join(f"<trkseg>{segment}</trkseg>" for segment in fixes)
    return f'<?xml version="1.0"?>\n<gpx version="1.1"><trk><name>{name}</name>{body}</trk></gpx>'


def as_geojson(*lines, **where):
    shapes = [{"type": "LineString", "coordinates": degrees(line, **where).tolist()} for line in lines]
    return json.dumps({"type": "FeatureCollection", "features": [{"type": "Feature", "geometry": s} for s in shapes]})
