"""Two tunings, raced on the same seeds: each figure's paired difference, and whether it is more than noise."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from game.lab.batch import RaceResult, RiderResult
from game.lab.statistics import Ratio, paired_interval
from game.sim import Tuning, events

CONFIDENCE = 0.95  # that every interval holds its true difference, and not only each

Verdict = Literal["higher", "lower", "unclear", "within noise", "identical", "too few"]
Tally = dict[tuple[str, str], Ratio]  # of one race, by driver and figure


class Figure(NamedTuple):
    label: str
    is_share: bool = False
    step: float = 1.0  # the least by which one rider's count can change


FIGURES = {
    "time": Figure("Seconds", step=0.001),
    "place": Figure("Place"),
    "finished": Figure("Finished", is_share=True),
    "wipeouts": Figure("Wipeouts"),
    "rescues": Figure("Rescues"),
    "overheats": Figure("Overheats"),
    "clean_landings": Figure("Clean landings", is_share=True),
    "perfect_landings": Figure("Perfect landings", is_share=True),
    "rammed": Figure("Times rammed"),
    "encounters": Figure("Encounters"),
    "attack_rate": Figure("Attack rate", is_share=True),
    "rams": Figure("Rams"),
    "high_speed_share": Figure("High speed", is_share=True, step=0.0001),
    "best_paths": Figure("Best paths", is_share=True),
    "worst_paths": Figure("Worst paths", is_share=True),
}


@dataclass(frozen=True)
class Difference:
    """B less A. A value is None where there was nothing to measure."""

    driver: str
    figure: str
    a: float | None
    b: float | None
    difference: float | None
    low: float | None
    high: float | None
    verdict: Verdict

    @property
    def kind(self) -> Figure:
        return FIGURES[self.figure]

    @property
    def is_real(self) -> bool:
        return self.verdict in ("higher", "lower")


def tally(result: RaceResult, players: int) -> Tally:
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for event in result.events:
        own = counts[event.rider]
        match event:
            case events.Encountered():
                own.update(encounters=1, attacks=event.attack)
            case events.Rammed():
                own["rams"] += 1
                counts[event.other]["rammed"] += 1
            case events.ChosePath():
                own.update(("paths", event.group))
    totals: Tally = {}
    for rider in result.riders:
        for figure, amount, out_of in _measures(rider, counts[rider.id], is_player=rider.id < players):
            so_far = totals.get((rider.driver, figure), Ratio(0, 0))
            totals[rider.driver, figure] = Ratio(so_far.amount + amount, so_far.out_of + out_of)
    return totals


def _measures(rider: RiderResult, counts: Counter[str], is_player: bool) -> Iterator[tuple[str, float, float]]:
    yield "time", rider.time or 0.0, rider.finished
    yield from ((name, getattr(rider, name), 1) for name in ("place", "finished", "wipeouts", "rescues", "overheats"))
    yield from ((f"{kind}_landings", rider.landings[kind], rider.landing_count) for kind in ("clean", "perfect"))
    if is_player:
        yield "rammed", counts["rammed"], 1
        return
    yield "encounters", counts["encounters"], 1
    yield "attack_rate", counts["attacks"], counts["encounters"]
    yield "rams", counts["rams"], 1
    yield "high_speed_share", rider.high_speed_share, 1
    yield from ((f"{group}_paths", counts[group], counts["paths"]) for group in ("best", "worst"))


def differences(a: Sequence[Tally], b: Sequence[Tally]) -> list[Difference]:
    """Race k of the one is paired with race k of the other."""
    columns = {key: ([race[key] for race in a], [race[key] for race in b]) for key in a[0]}
    measured = {key: pair for key, pair in columns.items() if any(ratio.out_of for side in pair for ratio in side)}
    # Of the dozens of figures that moved, one in twenty would otherwise stand out by chance.
    doubt = (1 - CONFIDENCE) / max(sum(one != other for one, other in measured.values()), 1)
    return [_difference(driver, figure, *pair, doubt) for (driver, figure), pair in measured.items()]


def _difference(driver: str, figure: str, a: list[Ratio], b: list[Ratio], doubt: float) -> Difference:
    before, after = Ratio.pooled(a), Ratio.pooled(b)
    if a == b:
        return Difference(driver, figure, before, after, 0.0, 0.0, 0.0, "identical")
    change = None if before is None or after is None else after - before
    interval, alone = (paired_interval(a, b, each, FIGURES[figure].step) for each in (doubt, 1 - CONFIDENCE))
    if interval is None or alone is None:
        return Difference(driver, figure, before, after, change, None, None, "too few")
    low, high = (max(interval[0], -1.0), min(interval[1], 1.0)) if FIGURES[figure].is_share else interval
    weak: Verdict = "within noise" if alone[0] <= 0 <= alone[1] else "unclear"
    verdict: Verdict = "higher" if low > 0 else "lower" if high < 0 else weak
    return Difference(driver, figure, before, after, change, low, high, verdict)


def changed_keys(a: Tuning, b: Tuning) -> dict[str, tuple[object, object]]:
    """Dotted, each with its two values. A personality that only one of them has is None in the other."""
    one, other = dict(_leaves(a)), dict(_leaves(b))
    return {key: (one.get(key), other.get(key)) for key in one | other if one.get(key) != other.get(key)}


def _leaves(value: object, key: str = "") -> Iterator[tuple[str, object]]:
    table = asdict(value) if isinstance(value, Struct) else value
    if not isinstance(table, dict):
        yield key.removeprefix("."), value
        return
    for name, inner in table.items():
        yield from _leaves(inner, f"{key}.{name}")
