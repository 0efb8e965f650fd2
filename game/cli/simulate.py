"""`elfzero simulate`: races without a window, and what they show."""

import json
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.options import AsJson, Jobs, Player, Races, Without, race_inputs, race_setup, with_options
from game.cli.tables import print_table, with_progress
from game.errors import UserError
from game.output import Kind, Output, refuse_overwrites, whole_file

if TYPE_CHECKING:
    from game.lab.batch import RaceResult
    from game.lab.summary import Summary

_EVENTS = Kind("a list of events", rb'\A\{"race": \d+, "tick": ')
_TRACE = Kind("a trace", rb"\Arace,tick,rider,")
_REPORT = Kind("a report", rb"(?s)\A<!doctype html>.{0,200}<title>[^<]*: [\d,]+ races?</title>")


@with_options(race=race_setup)
def simulate(
    race: partial[Any],
    player: Player = "expert",
    without: Without = None,
    races: Races = 1,
    jobs: Jobs = 1,
    as_json: AsJson = False,
    events: Annotated[Path | None, typer.Option(help="Write every event, one JSON object a line.")] = None,
    trace: Annotated[Path | None, typer.Option(help="Write a CSV row per rider per tick.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write one self-contained HTML page.")] = None,
    record: Annotated[Path | None, typer.Option(help="Save the race as a replay.")] = None,
) -> None:
    """Run races with no window, and report on them."""
    from game.lab.batch import TRACE_HEADER, Batch, run_batch
    from game.lab.summary import Summary
    from game.replay.format import REPLAY, encode_replay
    from game.sim import TICK
    from game.sim.events import event_record

    if record is not None and races > 1:
        raise UserError("--record saves one race. Leave out --races, and pick the race with --seed.")
    setup = race(player=player, without=without or ())
    batch = Batch(setup, races, trace is not None, report is not None, record is not None, time.perf_counter)
    summary, results = Summary(setup.tuning), []
    wanted = (
        ("--events", events, _EVENTS),
        ("--trace", trace, _TRACE),
        ("--report", report, _REPORT),
        ("--record", record, REPLAY),
    )
    outputs = [Output(option, path, kind) for option, path, kind in wanted if path is not None]
    refuse_overwrites(outputs, race_inputs(race))
    try:
        with ExitStack() as stack:
            # Opened first, so that a bad path is refused before the races are run.
            files = {output.kind: stack.enter_context(whole_file(output.path)) for output in outputs}
            if trace:
                files[_TRACE].write(f"{TRACE_HEADER}\n".encode())
            for result in with_progress(run_batch(batch, jobs), races):
                summary.add(result)
                if result.replay is not None:
                    files[REPLAY].write(encode_replay(result.replay))
                if events:
                    lines = (json.dumps({"race": result.number, **event_record(event)}) for event in result.events)
                    files[_EVENTS].writelines(f"{line}\n".encode() for line in lines)
                if trace:
                    files[_TRACE].write(result.trace.encode())
                result.trace, result.events = "", []
                results.append(result)
            if report:
                from game.lab.report import report_page

                files[_REPORT].write(report_page(setup, summary, results).encode())
    except OSError as error:
        raise UserError(f"{error.filename or 'The output'} can't be written: {error.strerror}.") from error

    speed = round(sum(r.ticks for r in results) * TICK / sum(r.stepping_seconds for r in results), 1)
    if as_json:
        print(json.dumps({"times_real_time": speed, "races": [result.for_json() for result in results]}))
    else:
        _print_tables(summary, results)
        print(f"{races} race{'s' * (races > 1)} on {setup.track.title}, at {speed} times real time.")


def _print_tables(summary: "Summary", results: list["RaceResult"]) -> None:
    from game.lab.summary import COLUMNS

    if len(results) == 1:
        standings = [
            [str(r.place), r.name, r.driver, r.vehicle, "-" if r.time is None else f"{r.time:.3f}", str(r.wipeouts)]
            for r in sorted(results[0].riders, key=lambda rider: rider.place)
        ]
        print_table(["Place", "Rider", "Driver", "Vehicle", "Time", "Wipeouts"], standings)
    # A column a driver keeps the table narrow enough for any terminal.
    names, *rows = zip(COLUMNS, *summary.rows(), strict=True)
    print_table(names, rows)
