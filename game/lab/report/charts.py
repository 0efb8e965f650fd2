"""The report's charts: speed and heat along the lap, and rivals' states over time."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from game.lab.batch import SAMPLE_TICKS, RaceResult, Sample
from game.lab.report.figures import FAINT, GROUP_COLOURS, INK, new_figure, plain, runs
from game.modes import RaceSetup
from game.sim import TICK, events
from game.track.line import Floats

BINS_A_LAP = 160
_DRIVER_COLOURS = (INK, "#d55e00", "#0072b2", "#00875f", "#8e2bb0")
_DRIVER_DASHES = ("-", "--", "-.", ":")
# A state differs in the height of its bar as well as in colour.
_STATE_LOOKS = {"passive": ("#9aa7cc", 0.16), "aggressive": ("#d01c2a", 0.56), "down": (INK, 0.36)}
_MARKS = {
    events.Rammed: ("ram", "*", "#ffd23f"),
    events.Blocked: ("blocked", "X", "white"),
    events.Erred: ("mistake", "v", "#8e2bb0"),
}


def along_the_lap(samples: Sequence[Sample], length: float) -> tuple[Floats, Floats, Floats]:
    """The middle of each stretch of the lap that was ridden, with the mean speed and heat there."""
    distances, speeds, heats = np.reshape(
        [(s.distance, s.speed, s.heat) for s in samples if s.distance >= 0], (-1, 3)
    ).T
    count = min(BINS_A_LAP, int(length / 6))
    bins = (distances % length / length * count).astype(int)
    visits = np.bincount(bins)
    ridden = np.flatnonzero(visits)
    speed, heat = (np.bincount(bins, values)[ridden] / visits[ridden] for values in (speeds, heats))
    return (ridden + 0.5) * length / count, speed, heat


def lap_figure(results: Sequence[RaceResult], setup: RaceSetup) -> Figure:
    track, heat_rules = setup.track, setup.tuning.heat
    by_driver: dict[str, list[Sample]] = {}
    for result in results:
        for rider_id, samples in result.samples.items():
            by_driver.setdefault(result.riders[rider_id].driver, []).extend(samples)
    figure = new_figure(6)
    speed_axes, heat_axes = figure.subplots(2, sharex=True)
    lines = []
    for samples, colour, dashes in zip(by_driver.values(), cycle(_DRIVER_COLOURS), cycle(_DRIVER_DASHES)):
        distances, speed, heat = along_the_lap(samples, track.length)
        lines += speed_axes.plot(distances, speed, dashes, color=colour, linewidth=1.4)
        heat_axes.plot(distances, heat, dashes, color=colour, linewidth=1.4)
    stretches = [(ramp.kind, ramp.start, ramp.end) for ramp in track.ramps]
    stretches += [(zone.surface, zone.spans[0][0], zone.spans[-1][0]) for zone in track.zones]
    for name, start, end in stretches:
        for axes in (speed_axes, heat_axes):
            axes.axvspan(start, end, color=FAINT, alpha=0.45, linewidth=0)
        where = speed_axes.get_xaxis_transform()
        speed_axes.text((start + end) / 2, 0.03, name, transform=where, rotation=90, ha="center", fontsize=8)
    for level in (heat_rules.warm, heat_rules.limit):
        heat_axes.axhline(level, color="#d01c2a", linewidth=0.6)
    speed_axes.set(ylabel="speed, m/s", ylim=(0, None))
    heat_axes.set(
        ylabel="heat", ylim=(0, 1.05 * heat_rules.limit), xlabel="metres along the lap", xlim=(0, track.length)
    )
    figure.legend(lines, map(plain, by_driver), loc="outside upper center", ncols=min(len(lines), 6), frameon=False)
    return figure


def states_figure(result: RaceResult, setup: RaceSetup) -> Figure:
    rivals = result.riders[setup.player_count :]
    figure = new_figure(1.1 + 0.42 * len(rivals))
    axes = figure.subplots()
    for row, rival in enumerate(rivals):
        samples = result.samples[rival.id]
        for state, (colour, height) in _STATE_LOOKS.items():
            spans = spans_of([sample.state for sample in samples], state)
            axes.broken_barh(spans, (row - 0.1 - height / 2, height), color=colour, linewidth=0)
        for step, (group, colour) in enumerate(GROUP_COLOURS.items()):
            spans = spans_of([sample.group for sample in samples], group)
            axes.broken_barh(spans, (row + 0.2 + 0.08 * step, 0.07), color=colour, linewidth=0)
    marks: list[Patch | Line2D] = []
    for kind, (name, marker, colour) in _MARKS.items():
        spots = [(e.tick * TICK, e.rider - setup.player_count - 0.2) for e in result.log if isinstance(e, kind)]
        size = 10 if marker == "*" else 7
        marks += axes.plot(*np.reshape(spots, (-1, 2)).T, marker, label=name, ms=size, color=colour, mec=INK, mew=0.6)
    axes.set_yticks(range(len(rivals)), [f"{rival.id} {plain(rival.name)} ({plain(rival.driver)})" for rival in rivals])
    axes.set(xlabel="seconds after Go", xlim=(0, result.ticks * TICK), ylim=(len(rivals) - 0.4, -0.6))
    key = [Patch(color=colour, label=state) for state, (colour, _) in _STATE_LOOKS.items()]
    key += [Patch(color=colour, label=f"{group} path") for group, colour in GROUP_COLOURS.items()]
    figure.legend(handles=[*key, *marks], loc="outside upper center", ncols=9, columnspacing=1, frameon=False)
    return figure


def spans_of(sampled: Sequence[str | None], wanted: str) -> list[tuple[float, float]]:
    """The start and length, in seconds after Go, of each spell in which the samples have the wanted value."""
    seconds = SAMPLE_TICKS * TICK
    return [(start * seconds, (end - start) * seconds) for value, start, end in runs(sampled) if value == wanted]
