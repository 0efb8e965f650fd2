"""What a batch of races shows about each personality and stand-in."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean

from game.lab.batch import RaceResult, RiderResult
from game.lab.statistics import wilson_interval
from game.sim import Tuning
from game.sim.events import Blocked, ChosePath, Encountered, Erred, Finished, Intended, Rammed
from game.track import GROUPS

COLUMNS = (
    "Driver",
    "Finished",
    "Encounters",
    "Attack rate (95%)",
    "Rule",
    "Rams",
    "Blocked",
    "Mistakes",
    "High speed",
    "Best/medium/worst",
    "Clean landings",
    "Perfect landings",
    "Mean time",
    "Best time",
    "Mean place",
    "Rescues",
)


@dataclass
class DriverTotals:
    riders: list[RiderResult] = field(default_factory=list)
    encounters: int = 0
    attacks: int = 0
    rams: int = 0
    groups: Counter[str] = field(default_factory=Counter)
    blocked: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    intents: Counter[str] = field(default_factory=Counter)  # ticks


class Summary:
    def __init__(self, tuning: Tuning) -> None:
        self._tuning = tuning
        self.drivers: dict[str, DriverTotals] = {}

    def add(self, result: RaceResult) -> None:
        totals = [self.drivers.setdefault(rider.driver, DriverTotals()) for rider in result.riders]
        for rider in result.riders:
            totals[rider.id].riders.append(rider)
        for event in result.events:
            if isinstance(event, Encountered):
                totals[event.rider].encounters += 1
                totals[event.rider].attacks += event.attack
            elif isinstance(event, Rammed):
                totals[event.rider].rams += 1
            elif isinstance(event, ChosePath):
                totals[event.rider].groups[event.group] += 1
            elif isinstance(event, Blocked):
                totals[event.rider].blocked[event.reason] += 1
            elif isinstance(event, Erred):
                totals[event.rider].mistakes[event.kind] += 1
        ends = {event.rider: event.tick for event in result.events if isinstance(event, Finished)}
        for event in reversed(result.events):
            if isinstance(event, Intended):
                totals[event.rider].intents[event.intent] += ends.get(event.rider, result.ticks) - event.tick
                ends[event.rider] = event.tick

    def rows(self) -> list[list[str]]:
        """The table's text, a row a driver, in the order of COLUMNS."""
        return [self._row(name, totals) for name, totals in self.drivers.items()]

    def branch_rows(self) -> list[list[str]]:
        """For each driver: its share of laps by each branch, its falls, and the hazards that hit it."""
        rows = []
        for name, totals in self.drivers.items():
            riders = totals.riders
            laps = max(sum(len(rider.laps) + (not rider.finished) for rider in riders), 1)
            shares = (f"{sum(rider.branches[way] for rider in riders) / laps:.0%}" for way in riders[0].branches)
            rows.append([name, *shares, str(sum(r.falls for r in riders)), str(sum(r.hazards for r in riders))])
        return rows

    def _row(self, name: str, totals: DriverTotals) -> list[str]:
        personality = self._tuning.personalities.get(name)
        times = [rider.time for rider in totals.riders if rider.time is not None]
        rate, rule = "-", f"{personality.attack_chance:.0%}" if personality else "-"
        if personality and totals.encounters:
            low, high = wilson_interval(totals.attacks, totals.encounters)
            rate = f"{totals.attacks / totals.encounters:.0%} ({low:.0%}-{high:.0%})"
            rule += " ok" if low - 1e-9 <= personality.attack_chance <= high + 1e-9 else " OUT"
        choices = totals.groups.total()
        landed = sum((Counter(rider.landings) for rider in totals.riders), Counter[str]())
        landings = sum(rider.landing_count for rider in totals.riders)
        return [
            name,
            f"{len(times)}/{len(totals.riders)}",
            str(totals.encounters) if personality else "-",
            rate,
            rule,
            *(str(n) if personality else "-" for n in (totals.rams, totals.blocked.total(), totals.mistakes.total())),
            f"{fmean(rider.high_speed_share for rider in totals.riders):.0%}" if personality else "-",
            "/".join(f"{totals.groups[group] / choices:.0%}" for group in GROUPS) if choices else "-",
            *(f"{landed[kind] / landings:.0%}" if landings else "-" for kind in ("clean", "perfect")),
            f"{fmean(times):.3f}" if times else "-",
            f"{min(times):.3f}" if times else "-",
            f"{fmean(rider.place for rider in totals.riders):.1f}",
            str(sum(rider.rescues for rider in totals.riders)),
        ]
