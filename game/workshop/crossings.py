"""What a path really meets, and how each group's paths stand against the rules."""

from collections import Counter
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal, NamedTuple

import numpy as np

from game.ai.assist import CROSSING_SPEED, RAIL_MARGIN
from game.text import tr
from game.track import GROUPS, Path, Track, Way
from game.track.line import Floats
from game.track.schema import PathSpec
from game.track.surfaces import PATCH_KINDS
from game.workshop.nouns import noun
from game.workshop.sections import Section, Thing, sections

Outcome = Literal["reward", "hazard", "both", "neither"]

# The share of decision points at which a group takes a pickup. At the others it meets a hard obstacle.
REWARD_SHARES = {"best": 1.0, "medium": 0.5, "worst": 0.25}
_USUAL_SPEED = 26.0
_STEP = 2.0


class Crossings(NamedTuple):
    outcome: Outcome
    summary: str  # of all that the path meets
    ridden: tuple[Floats, Floats]  # distances and offsets
    way: int


@dataclass(frozen=True)
class Share:
    """Counts of decision points. Where a group has several paths at one, each counts by its odds."""

    points: int
    reward: float
    hazard: float
    wanted_reward: float
    wanted_hazard: float

    @property
    def ok(self) -> bool:
        leeway = 0.5 if self.wanted_hazard else 0.0
        return max(abs(self.reward - self.wanted_reward), abs(self.hazard - self.wanted_hazard)) <= leeway + 1e-9

    @property
    def summary(self) -> str:
        return tr(
            "a pickup at {pickups:g} of {points} (wanted {wanted_pickups}), "
            "a hard obstacle at {hard:g} (wanted {wanted_hard})",
            pickups=round(self.reward, 1),
            points=self.points,
            wanted_pickups=nearest_count(self.wanted_reward),
            hard=round(self.hazard, 1),
            wanted_hard=nearest_count(self.wanted_hazard),
        )

    def sentence(self, group: str) -> str:
        return tr("The {group} paths meet {counts}.", group=noun(group), counts=self.summary)


def follow(section: Section, entry: float, path: Path | PathSpec) -> tuple[Floats, Floats]:
    """Distances and offsets of a rider who enters at this offset, and can cross the track only so fast."""
    distances = np.linspace(section.start, section.end, max(round((section.end - section.start) / _STEP), 1) + 1)
    knots = np.array([(section.start, entry), *sorted(point for point in path.waypoints if point[0] > section.start)])
    wanted = np.interp(distances, knots[:, 0], knots[:, 1])
    most = CROSSING_SPEED / _USUAL_SPEED * _STEP
    offsets, offset = [], entry
    for distance, aim in zip(distances.tolist(), wanted.tolist(), strict=True):
        row = section.way.row(distance)
        room, reach = row.half_width - RAIL_MARGIN, most * row.scale
        offset = min(max(aim, offset - reach, -room), offset + reach, room)
        offsets.append(offset)
    return distances, np.array(offsets)


def things_met(section: Section, distances: Floats, offsets: Floats) -> list[Thing]:
    passing = np.interp([thing.distance for thing in section.things], distances, offsets)
    return [
        thing
        for thing, offset in zip(section.things, passing, strict=True)
        if abs(offset - thing.offset) < thing.reach and not thing.always_missed
    ]


def outcome_of(met: list[Thing]) -> Outcome:
    roles = {thing.role for thing in met}
    if "pickup" in roles:
        return "both" if "hard" in roles else "reward"
    return "hazard" if "hard" in roles else "neither"


def way_of(track: Track, path: Path | PathSpec) -> Way:
    return track.way(path.way) if isinstance(path, Path) else track.way_named(path.branch)


def ridden_line(track: Track, point: int, path: Path | PathSpec) -> tuple[Floats, Floats]:
    """A path of `track.decisions[point]` as it is ridden, from where the paths before it end on average."""
    way, section = way_of(track, path), sections(track)[point]
    own = way.owner_of(section.start)  # beside a fork, only the paths of this way lead here
    before = track.decisions[point - 1].paths if point or track.closed else ()
    ends = [p.waypoints[-1][1] for p in before if track.way(p.way).owner_of(section.start) is own]
    return follow(replace(section, way=way), fmean(ends or [0.0]), path)


def _outcome_at(track: Track, point: int, path: Path | PathSpec) -> Outcome:
    return outcome_of(things_met(sections(track)[point].by(way_of(track, path)), *ridden_line(track, point, path)))


def crossings(track: Track, point: int, path: Path | PathSpec) -> Crossings:
    way, (distances, offsets) = way_of(track, path), ridden_line(track, point, path)
    met = things_met(sections(track)[point].by(way), distances, offsets)
    kinds = Counter(thing.kind for role in ("pickup", "hard", "easy") for thing in met if thing.role == role)
    for ramp in track.ramps:
        if distances[0] <= ramp.start < distances[-1] and way.has(ramp.way, ramp.start):
            across = np.interp(ramp.lip or ramp.start, distances, offsets)
            if abs(across - ramp.offset) < ramp.width / 2:
                kinds[ramp.kind] += 1
    dangers = [("gap", gap.start, gap.way) for gap in track.gaps] + [(h.kind, h.start, h.way) for h in track.hazards]
    kinds.update(kind for kind, at, on in dangers if distances[0] <= at < distances[-1] and way.has(on, at))
    names = [noun(kind) if count == 1 else f"{noun(kind)} × {count}" for kind, count in kinds.items()]
    surfaces = dict.fromkeys(map(way.surface, distances.tolist(), offsets.tolist()))
    names += [noun(surface) for surface in surfaces if surface in PATCH_KINDS]
    return Crossings(outcome_of(met), ", ".join(names) or tr("nothing"), (distances, offsets), way.number)


def outcome_odds(track: Track, point: int, group: str) -> dict[Outcome, float]:
    """How likely each outcome is for a rider who keeps to one group at a decision point."""
    met = [(path, _outcome_at(track, point, path)) for path in track.decisions[point].paths if path.group == group]
    # A fork may offer nothing on one way. The lesser groups' paths by that way count neither for nor against them.
    fruitful = {path.way for path, outcome in met if outcome != "neither"}
    met = [each for each in met if each[0].way in fruitful] if fruitful and group != "best" else met
    odds: dict[Outcome, float] = {}
    for path, outcome in met:
        odds[outcome] = odds.get(outcome, 0.0) + path.odds / sum(other.odds for other, _ in met)
    return odds


def shares(track: Track) -> dict[str, Share]:
    count = len(track.decisions)
    found: dict[str, Share] = {}
    for group in GROUPS:
        odds = [outcome_odds(track, point, group) for point in range(count)]
        reward, hazard = sum(o.get("reward", 0.0) for o in odds), sum(o.get("hazard", 0.0) for o in odds)
        found[group] = Share(count, reward, hazard, count * REWARD_SHARES[group], count * (1 - REWARD_SHARES[group]))
    return found


def nearest_count(count: float) -> str:
    """The rules' shares hold to the nearest whole count."""
    return tr("{fewer} or {more}", fewer=int(count), more=int(count) + 1) if count % 1 == 0.5 else str(round(count))
