"""`elfzero simulate`: races without a window, and what they show."""

import json
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

import typer

from game.cli.options import race_setup, with_options
from game.errors import UserError

if TYPE_CHECKING:
    from game.lab.batch import RaceResult
    from game.lab.summary import Summary


@with_options(race=race_setup)
def simulate(
    race: Callable[..., Any],
    player: Annotated[str, typer.Option(help="The stand-in: expert, cruise, flat-out or none.")] = "expert",
    races: Annotated[int, typer.Option(help="Race k uses the seed + k.", min=1, max=100_000)] = 1,
    jobs: Annotated[int, typer.Option(help="Processes to spread the races over.", min=1, max=61)] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
    events: Annotated[Path | None, typer.Option(help="Write every event, one JSON object a line.")] = None,
    trace: Annotated[Path | None, typer.Option(help="Write a CSV row per rider per tick.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write one self-contained HTML page.")] = None,
    record: Annotated[Path | None, typer.Option(help="Save the race as a replay.")] = None,
) -> None:
    """Run races with no window, and report on them."""
    from game.lab.batch import TRACE_HEADER, Batch, run_batch
    from game.lab.scenario import event_record
    from game.lab.summary import Summary
    from game.modes.setup import PERSON
    from game.replay import save_replay
    from game.sim import TICK

    if player.lower() == PERSON:
        raise UserError("A person can't ride here. Choose from: expert, cruise, flat-out, none.")
    if record is not None and races > 1:
        raise UserError("--record saves one race. Leave out --races, and pick the race with --seed.")
    setup = race(player=player.lower())
    batch = Batch(setup, races, trace is not None, report is not None, record is not None, time.perf_counter)
    summary, results = Summary(setup.tuning), []
    try:
        with ExitStack() as files:
            # Opened first, so that a bad path is refused before the races are run.
            events_file, trace_file, _ = _open_all(files, events, trace, report)
            if trace_file:
                print(TRACE_HEADER, file=trace_file)
            for result in _with_progress(run_batch(batch, jobs), races):
                summary.add(result)
                if record is not None and result.replay is not None:
                    save_replay(result.replay, record)
                if events_file:
                    events_file.writelines(
                        json.dumps({"race": result.number, **event_record(event)}) + "\n" for event in result.events
                    )
                if trace_file:
                    trace_file.write(result.trace)
                result.trace, result.events = "", []
                results.append(result)
        if report is not None:
            from game.lab.report import write_report

            write_report(report, setup, summary, results)
    except OSError as error:
        raise UserError(f"{error.filename or 'The output'} can't be written: {error.strerror}.") from error

    speed = round(sum(r.ticks for r in results) * TICK / sum(r.stepping_seconds for r in results), 1)
    if as_json:
        each = [
            {"seed": r.seed, "ticks": r.ticks, "checksum": r.checksum, "riders": [asdict(x) for x in r.riders]}
            for r in results
        ]
        print(json.dumps({"times_real_time": speed, "races": each}))
    else:
        _print_tables(summary, results)
        print(f"{races} race{'s' * (races > 1)} on {setup.track.title}, at {speed} times real time.")


def _open_all(files: ExitStack, *paths: Path | None) -> list[TextIO | None]:
    named = [path.resolve() for path in paths if path is not None]
    if len(set(named)) < len(named):
        raise UserError("--events, --trace and --report each need a file of their own.")
    for path in named:
        path.open("a").close()  # so that no file is emptied when another can't be written
    return [files.enter_context(path.open("w", encoding="utf-8", newline="")) if path else None for path in paths]


def _with_progress(results: Iterable["RaceResult"], races: int) -> Iterable["RaceResult"]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    return track(results, "Racing", races, console=console, transient=True, disable=not console.is_terminal)


def _print_tables(summary: "Summary", results: list["RaceResult"]) -> None:
    from game.lab.summary import COLUMNS

    if len(results) == 1:
        standings = [
            [str(r.place), r.name, r.driver, r.vehicle, "-" if r.time is None else f"{r.time:.3f}", str(r.wipeouts)]
            for r in sorted(results[0].riders, key=lambda rider: rider.place)
        ]
        _print_table(["Place", "Rider", "Driver", "Vehicle", "Time", "Wipeouts"], standings)
    # A column a driver keeps the table narrow enough for any terminal.
    names, *rows = zip(COLUMNS, *summary.rows(), strict=True)
    _print_table(names, rows)


def _print_table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD)
    for name in header:
        table.add_column(Text(name), overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)
