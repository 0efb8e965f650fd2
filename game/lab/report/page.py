"""Lays the tables and figures out as a page that needs no other file."""

import warnings
from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice

from matplotlib.figure import Figure

from game.lab.batch import LOGGED_RACES, RaceResult, RiderResult
from game.lab.report.charts import lap_figure, states_figure
from game.lab.report.figures import data_address
from game.lab.report.maps import lines_figure, trouble_figure
from game.lab.report.reasons import blocked_rows, intent_rows, log_rows, mistake_rows
from game.lab.summary import COLUMNS, Summary
from game.modes import RaceSetup
from game.sim import default_tuning

_LONGEST_LOG = 500

_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #141a4a; background: #e9effb; margin: 0; }
header, section { max-width: 1120px; margin: 18px auto; padding: 4px 28px 20px; border-radius: 14px; }
header { background: #1d2670; color: white; }
section { background: white; overflow-x: auto; }
h1 { margin-bottom: 0; overflow-wrap: anywhere; }
h2 + p { margin-top: -8px; color: #48517f; }
img { width: 100%; }
table { border-collapse: collapse; width: 100%; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 8px; text-align: right; border-bottom: 1px solid #dbe2f3; }
th:first-child, td:first-child { text-align: left; font-weight: 600; }
.worded :is(th, td):nth-child(2), .log :is(th, td) { text-align: left; }
.worded { margin-bottom: 20px; table-layout: fixed; }
.worded th:first-child, .log th:not(:last-child) { width: 7em; }
.worded th:nth-child(2) { width: 30em; }
summary { cursor: pointer; }
"""


def report_page(setup: RaceSetup, summary: Summary, results: Sequence[RaceResult]) -> str:
    """`results` must come from a batch that was run with samples."""
    title = escape(f"{setup.track.title}: {_count(len(results), 'race')}")
    with warnings.catch_warnings():
        # The figures' font lacks some scripts. The tables still show such a name whole.
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        sections = "\n".join(_sections(setup, summary, results))
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n"
        f"<header><h1>{title}</h1><p>{escape(_conditions(setup, results))}</p></header>\n{sections}\n</html>\n"
    )


def _conditions(setup: RaceSetup, results: Sequence[RaceResult]) -> str:
    first, last = results[0].seed, results[-1].seed
    return " · ".join(
        [
            setup.mode,
            f"{_count(setup.lap_count, 'lap')} of {setup.track.length:.0f} m",
            _count(len(results[0].riders), "rider"),
            f"{setup.player} on the {setup.vehicle}" if setup.player_count else "rivals only",
            *(f"without {skill}" for skill in setup.without),
            setup.difficulty,
            f"catch-up {'on' if setup.catch_up else 'off'}",
            "default tuning" if setup.tuning == default_tuning() else "changed tuning",
            f"seed {first}" if first == last else f"seeds {first} to {last}",
        ]
    )


def _sections(setup: RaceSetup, summary: Summary, results: Sequence[RaceResult]) -> Iterable[str]:
    sampled = [result for result in results if result.samples]
    source = "" if len(sampled) == len(results) else f" From the first {len(sampled)} races."
    yield _section(
        "Summary",
        "A rule is marked OUT when its attack chance lies outside the 95% interval of the measured rate. "
        "Clean and perfect landings are both shares of all landings, and a perfect one is clean too.",
        _table(COLUMNS, summary.rows()),
    )
    yield _section(
        "Lines ridden",
        f"By the group of the path being followed, attacks left out: on the map, then laid out straight.{source}",
        _image(lines_figure(sampled, setup.track), "Lines ridden on the best, medium and worst paths"),
    )
    if setup.track.branches:
        columns = ("Driver", *(branch.name for branch in setup.track.branches), "Falls", "Hit by hazards")
        note = "The share of laps that went by each branch. In the lines above, those that did are dashed."
        yield _section("Branches", note, _table(columns, summary.branch_rows()))
    yield _section(
        "Rams, wipeouts and rescues",
        "Where each happened, in every race.",
        _image(trouble_figure(results, setup.track), "Map of rams, wipeouts, rescues and hits"),
    )
    yield _section(
        "Speed and heat",
        f"Each driver's mean, over all laps.{source}",
        _image(lap_figure(sampled, setup), "Speed and heat along the lap"),
    )
    if setup.rival_count:
        yield _reasons(summary)
        charts = [
            f"<h3>Race {result.number}, seed {result.seed}</h3>"
            + _image(states_figure(result, setup), f"Rivals' states in race {result.number}")
            + "".join(_log(result, rival) for rival in result.riders[setup.player_count :])
            for result in sampled[:LOGGED_RACES]
        ]
        note = (
            "The thin lines under a rival step down from best to worst path. Open a rival for its log. "
            "Use --seed to see another race."
        )
        yield _section("Rivals' states", note, "\n".join(charts))
    columns = ("Race", "Seed", "Winner", "Time", "Finished", "Wipeouts", "Rescues", "Checksum")
    races = f"<details><summary>Show all</summary>{_table(columns, map(_race_row, results))}</details>"
    yield _section("Races", "To repeat one, give its seed to --seed.", races)


def _reasons(summary: Summary) -> str:
    rivals = {name: totals for name, totals in summary.drivers.items() if totals.intents}
    tables = {"Intent": intent_rows, "Blocked": blocked_rows, "Mistake": mistake_rows}
    return _section(
        "Why they did it",
        "Each intent's share of the time; what kept an attack from starting, striking or ramming; and mistakes made.",
        "".join(_table((heading, "", *rivals), rows(rivals), "worded") for heading, rows in tables.items()),
    )


def _log(result: RaceResult, rival: RiderResult) -> str:
    rows = list(islice(log_rows(result, rival.id), _LONGEST_LOG))
    if len(rows) == _LONGEST_LOG:
        rows.append(["", "", "The rest is in the file that --events writes."])
    title = escape(f"{rival.id} {rival.name} ({rival.driver})")
    return f"<details><summary>{title}</summary>{_table(('Seconds', 'Event', ''), rows, 'log')}</details>"


def _race_row(result: RaceResult) -> Sequence[object]:
    riders = result.riders
    winner = min(riders, key=lambda rider: rider.place)
    return (
        result.number,
        result.seed,
        *((f"{winner.id} {winner.driver}", f"{winner.time:.3f}") if winner.finished else ("-", "-")),
        f"{sum(rider.finished for rider in riders)}/{len(riders)}",
        sum(rider.wipeouts for rider in riders),
        sum(rider.rescues for rider in riders),
        result.checksum,
    )


def _section(heading: str, note: str, body: str) -> str:
    return f"<section><h2>{escape(heading)}</h2><p>{escape(note)}</p>\n{body}</section>"


def _table(columns: Sequence[str], rows: Iterable[Sequence[object]], style: str = "figures") -> str:
    head = "".join(f"<th>{escape(column)}</th>" for column in columns)
    body = "".join("<tr>" + "".join(f"<td>{escape(str(cell))}</td>" for cell in row) + "</tr>\n" for row in rows)
    return f'<table class="{style}"><tr>{head}</tr>\n{body}</table>'


def _image(figure: Figure, description: str) -> str:
    return f'<img alt="{escape(description)}" src="{data_address(figure)}">'


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
