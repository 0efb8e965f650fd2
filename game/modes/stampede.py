"""The Stampede: how hard each circuit is, the tally of hits, and the score."""

from dataclasses import dataclass

from game.sim import Race, Rider
from game.sim.tuning import Stampede

# The tracks that have room for sixty, from easiest to hardest.
CIRCUITS = (
    "first-frost",
    "tinsel-valley",
    "lantern-lane",
    "mirror-lake",
    "drummer-boy",
    "ribbon-bow",
    "summit-run",
    "north-pole-ring",
)
TALLY_SYMBOLS = (50, 10, 5, 1)


def circuit_speed(track_name: str, rules: Stampede) -> float:
    """The rivals' share of the track's hard speed. A track outside the championship counts as a middle one."""
    stage = CIRCUITS.index(track_name) / (len(CIRCUITS) - 1) if track_name in CIRCUITS else 0.5
    trim = dict(zip(CIRCUITS, rules.trims, strict=False)).get(track_name, 0.0)
    return rules.first_speed + (rules.last_speed - rules.first_speed) * stage + trim


def tally(hits: int) -> list[int]:
    """The fewest symbols that add up to the hits, biggest first."""
    symbols: list[int] = []
    for worth in TALLY_SYMBOLS:
        count, hits = divmod(hits, worth)
        symbols += [worth] * count
    return symbols


@dataclass(frozen=True)
class CircuitScore:
    place: int
    qualified: bool
    hits: int
    hit_points: int
    place_points: int
    trick_points: int
    combo_points: int = 0

    @property
    def total(self) -> int:
        return self.hit_points + self.place_points + self.trick_points + self.combo_points


def score_circuit(race: Race, player: Rider) -> CircuitScore:
    rules = race.tuning.stampede
    finished = player.finish_time is not None
    return CircuitScore(
        place=player.progress.place,
        qualified=finished and player.progress.place <= rules.qualifiers,
        hits=player.progress.hits,
        hit_points=player.progress.hits * rules.hit_points,
        place_points=sum(rules.place_points[player.progress.place - 1 : player.progress.place]) if finished else 0,
        trick_points=player.progress.trick_ticks * rules.trick_points_per_tick,
        combo_points=player.progress.combo_points,
    )
