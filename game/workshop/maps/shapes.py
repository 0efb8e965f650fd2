"""What a map shows, as distances and offsets on a way. The plan and the strip each lay them out in their own manner."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.track import Track, Way
from game.track.edges import NO_EDGE
from game.track.hazards import OFFSTAGE
from game.track.line import Floats
from game.track.scenery import LANDMARK_KINDS
from game.track.schema import EDGE_KINDS, GROUPS
from game.workshop.crossings import ridden_line
from game.workshop.problems import Problem
from game.workshop.ways import runs

_RAMPS = {"double": "double", "landing": "landing", "half-pipe": "half-pipe", "high-bank": "high bank"}
_LAND_WIDTH = 16.0
_SIDES = {"both": (-1, 1), "left": (-1,), "right": (1,)}


class Band(NamedTuple):
    name: str  # as in the legend
    way: int
    distances: Floats
    lefts: Floats
    rights: Floats


class Stroke(NamedTuple):
    name: str
    way: int
    distances: Floats
    offsets: Floats


class Mark(NamedTuple):
    name: str
    way: int
    distance: float
    offset: float


def rails(way: Way, distances: Floats) -> Floats:
    return np.array([way.half_width(distance) for distance in distances.tolist()])


def _band(name: str, way: Way, start: float, end: float, offset: float = 0.0, width: float = np.inf) -> Band:
    distances = np.linspace(start, end, max(round((end - start) / 3), 16))
    half = rails(way, distances)
    return Band(name, way.number, distances, *(np.clip(offset + s * width / 2, -half, half) for s in (-1, 1)))


def ground(track: Track) -> Iterator[Band]:
    """What lies on the decks, the lowest first."""
    for zone in track.zones:
        yield Band(zone.surface.replace("-", " "), zone.way, *np.array(zone.spans).T)
    for ramp in track.ramps:
        name = _RAMPS.get(ramp.kind, "bumps" if ramp.lip is None else "jump")
        yield _band(name, track.way(ramp.way), ramp.start, ramp.end, ramp.offset, ramp.width)
    for gap in track.gaps:
        yield _band("gap", track.way(gap.way), gap.start, gap.end)


def dangers_and_covers(track: Track) -> Iterator[Band]:
    """A hazard's band is all the ground that it sweeps."""
    for hazard in track.hazards:
        way, span = track.way(hazard.way), (hazard.start, hazard.end)
        if hazard.kind in ("gust", "avalanche"):
            yield _band(hazard.kind, way, hazard.start, min(hazard.end, hazard.start + track.length))
        elif hazard.kind == "drum":
            band = _band("drum", way, *span, hazard.offset, hazard.width)
            half = hazard.width / 2 * np.sqrt(1 - np.linspace(-1, 1, len(band.distances)) ** 2)
            yield band._replace(lefts=hazard.offset - half, rights=hazard.offset + half)
        elif not hazard.strikes:
            yield _band("thin ice" if hazard.kind == "crack" else "conveyor", way, *span, hazard.offset, hazard.width)
        elif hazard.kind == "bell":
            yield _band("swept by a hazard", way, *span, hazard.offset, hazard.length + hazard.width)
        elif hazard.forward:
            yield _band("swept by a hazard", way, *span, hazard.offset, hazard.width)
        else:
            reach = np.full(2, hazard.rail + OFFSTAGE)
            yield Band("swept by a hazard", hazard.way, np.array(span), -reach, reach)
    for cover in track.covers:
        yield _band(cover.kind, track.way(cover.way), cover.start, min(cover.end, cover.start + track.length))


def land(track: Track) -> Iterator[Band]:
    for section in track.spec.land:
        way = track.way_named(section.branch)
        deck = _band(section.kind, way, section.at, section.at + min(section.length, track.length))
        for side in _SIDES[section.side]:
            yield deck._replace(lefts=side * deck.rights, rights=side * (deck.rights + _LAND_WIDTH))


def edges(way: Way) -> Iterator[Stroke]:
    """There is none where two decks merge, or beside a gap."""
    line, shown = way.line, way.ground.lift[:, 0] >= 0
    for side, kinds in zip((-1, 1), way.edges.T, strict=True):
        for kind in np.unique(kinds[kinds != NO_EDGE]).tolist():
            for first, last in runs((kinds == kind) & shown):
                rows = slice(first, last + 2)
                yield Stroke(EDGE_KINDS[kind], way.number, line.distances[rows], side * line.half_widths[rows])


def lips(track: Track) -> Iterator[Stroke]:
    for ramp in track.ramps:
        for name, at in (("lip", ramp.lip), ("crest", ramp.crest)):
            if at is not None:
                rail = track.way(ramp.way).half_width(at)
                across = np.clip([ramp.offset - ramp.width / 2, ramp.offset + ramp.width / 2], -rail, rail)
                yield Stroke(name, ramp.way, np.full(2, at), across)


def paths(track: Track, apart: float) -> Iterator[Stroke]:
    """Each as it is ridden, with the groups drawn a little apart so that none hides another."""
    for point, decision in enumerate(track.decisions):
        for path in reversed(decision.paths):
            distances, offsets = ridden_line(track, point, path)
            yield Stroke(
                f"{path.group} path", path.way, distances, offsets + (0, apart, -apart)[GROUPS.index(path.group)]
            )


def marks(track: Track, problems: list[Problem]) -> Iterator[Mark]:
    for piece in track.spec.scenery:
        name = "landmark" if piece.kind in LANDMARK_KINDS else "scenery"
        yield Mark(name, track.way_named(piece.branch).number, piece.at, piece.offset)
    for pickup in track.spec.pickups:
        place = track.way_named(pickup.branch).number, pickup.at, pickup.offset
        yield from (Mark(name, *place) for name in (pickup.kind, "in the air")[: 1 + bool(pickup.height)])
    for thing in track.obstacles:
        yield Mark("hard obstacle" if thing.hard else "easy obstacle", thing.way, thing.distance, thing.offset)
    for hazard in track.hazards:
        if hazard.strikes:
            yield Mark(hazard.kind, hazard.way, (hazard.start + hazard.end) / 2, hazard.offset)
    yield from (Mark("problem", p.way, p.distance, p.offset) for p in problems if p.distance is not None)


def names_on(track: Track) -> set[str]:
    """Of all but its marks."""
    names = {band.name for bands in (ground, dangers_and_covers, land) for band in bands(track)}
    names |= {edge.name for way in track.ways for edge in edges(way)} | ({"branch"} if track.branches else set())
    return names | ({"decision point", *(f"{group} path" for group in GROUPS)} if track.decisions else set())


def belt_arrows(track: Track) -> Iterator[Stroke]:
    """A chevron on each conveyor and gust, pointing the way that it starts to run."""
    for belt in track.hazards:
        if belt.kind in ("conveyor", "gust"):
            size = min(belt.width, 2 * belt.rail, belt.end - belt.start) * 0.4
            ahead, aside = np.array([-0.6, 0.6, -0.6]) * size, np.array([-1, 0, 1]) * size
            along, across = (ahead * belt.forward, aside) if belt.forward else (aside, ahead * belt.rightward)
            yield Stroke("arrow", belt.way, (belt.start + belt.end) / 2 + along, belt.offset + across)
