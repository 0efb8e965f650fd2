"""The `elfzero track` commands."""

import json
import random
from pathlib import Path
from typing import Annotated

import typer

from game.cli import track_sharing
from game.cli.options import MAX_SEED, NEW_FILE_HELP, TRACK_HELP, Force, take_dropped
from game.cli.track_import import import_
from game.errors import UserError

app = typer.Typer(help="List, check, make and share tracks.", no_args_is_help=True)

TrackName = Annotated[str, typer.Argument(help=TRACK_HELP, show_default=False)]
OwnTrack = Annotated[str, typer.Argument(help="A user track's name, or the path of a track file.", show_default=False)]


@app.command("list")
def list_(as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False) -> None:
    """List the shipped tracks and yours."""
    from game.track import list_tracks, load_track
    from game.track.cups import cup_of
    from game.track.names import circuit_of
    from game.track.scenery import LANDMARK_KINDS

    take_dropped()
    rows = []
    for path in list_tracks():
        try:
            track = load_track(path)
        except UserError as error:
            typer.echo(f"elfzero: {error}", err=True)
            continue
        about = {"title": track.title, "shape": track.spec.shape, "laps": track.laps, "theme": track.theme}
        spec = track.spec
        counts = {
            "branches": len(spec.branches),
            "gaps": len(spec.gaps),
            "tunnels": sum(cover.kind == "tunnel" for cover in spec.covers),
            "hazards": len(spec.hazards),
            "landmarks": sum(piece.kind in LANDMARK_KINDS for piece in spec.scenery),
        }
        place = {"name": track.name, "path": str(path), "length": round(track.length, 1)}
        cup, forward = cup_of(track.name), circuit_of(track.name)
        rows.append({**place, **about, "author": spec.author, "cup": cup and cup.name, "reverse_of": forward, **counts})
    if as_json:
        typer.echo(json.dumps(rows, indent=2))
        return
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(Column("Name", overflow="fold"), "Title", Column("Length", justify="right"), "Laps", "Cup", box=None)
    for row in rows:
        laps = str(row["laps"]) if row["shape"] == "circuit" else "one way"
        table.add_row(str(row["name"]), str(row["title"]), f"{row['length']:.0f} m", laps, str(row["cup"] or ""))
    Console(markup=False, emoji=False).print(table)


@app.command()
def check(
    track: TrackName,
    quick: Annotated[bool, typer.Option("--quick", help="Leave out the races: the trial lap, and the timing.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Find what is wrong with a track. Exits with 0 when it is fit to race."""
    from game.cli.track_files import busy, open_track, report
    from game.workshop.check import check as check_at_rest
    from game.workshop.checks.assets import asset_problems
    from game.workshop.problems import count_errors, counted
    from game.workshop.staleness import stale_pace
    from game.workshop.trial_race import full_check

    document = open_track(track)
    spec, folder = document.spec, document.path.resolve().parent
    problems = check_at_rest(spec, folder=folder) if quick else full_check(spec, folder)
    problems += asset_problems(spec, folder)
    errors = count_errors(problems)
    if not quick and not errors:
        with busy("Racing it, to check the speeds and medals"):
            problems += stale_pace(spec)
    report(document, problems)
    counts = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
    typer.echo(f"{document.path}: {'not fit' if errors else 'fit'} to race: {counts}.")
    if errors or (strict and problems):
        raise typer.Exit(1)


@app.command("map")
def map_(track: TrackName, out: Annotated[Path, typer.Option(help="The picture: .png, .svg or .pdf.")]) -> None:
    """Draw the plan, with features and paths, and the height profile."""
    from game.cli.track_files import open_track
    from game.output import Output, refuse_overwrites
    from game.workshop.check import check as check_at_rest
    from game.workshop.maps import draw_map, map_kind

    document = open_track(track)
    refuse_overwrites([Output("--out", out, map_kind(out))], [document.path])
    draft = document.draft()
    draw_map(draft, check_at_rest(document.spec, draft), out)
    typer.echo(f"Wrote {out}.")


@app.command()
def route(
    file: OwnTrack,
    afresh: Annotated[bool, typer.Option("--afresh", help="Discard all decision points and paths first.")] = False,
) -> None:
    """Give each decision point best, medium and worst paths, leaving hand-placed ones alone."""
    from msgspec.structs import replace

    from game.cli.track_files import open_own, save_over
    from game.workshop import routing
    from game.workshop.backups import previous_version
    from game.workshop.check import draft_track
    from game.workshop.crossings import shares
    from game.workshop.problems import counted

    document = open_own(file)
    document.draft()
    spec, notes = routing.route(replace(document.spec, decisions=()) if afresh else document.spec)
    unchanged = spec == document.spec
    by_hand = len(routing.hand_placed(document.spec))
    if not unchanged:
        save_over(document, spec, "routed")
    done = "nothing to change in" if unchanged else "routed"
    typer.echo(f"{document.path}: {done} {counted(len(spec.decisions), 'decision point')}.")
    if afresh and by_hand:
        typer.echo(f"  discarded {counted(by_hand, 'hand-placed path')}, still in {previous_version(document.path)}")
    for group, share in shares(draft_track(spec)).items():
        typer.echo(f"  {group + ':':8}{share.summary}")
    for note in notes:
        typer.echo(f"{document.path}: warning: {note}", err=True)


@app.command()
def calibrate(file: OwnTrack) -> None:
    """Race a track, and write the rivals' speeds and the medal times into it."""
    from game.cli.track_files import busy, open_own, save_over
    from game.track import load_track
    from game.workshop.calibration import calibrated

    document = open_own(file)
    name = load_track(document.path).name
    with busy("Racing it"):
        spec = calibrated(document.spec, name)
    save_over(document, spec, "raced")
    speeds, medals = spec.speeds, spec.medals
    typer.echo(f"{document.path}: calibrated.")
    typer.echo(f"  speeds: easy {speeds.easy:g}, normal {speeds.normal:g}, hard {speeds.hard:g}")
    typer.echo(f"  medals: gold {medals.gold} s, silver {medals.silver} s, bronze {medals.bronze} s")


@app.command()
def new(
    file: Annotated[Path, typer.Argument(help=NEW_FILE_HELP, show_default=False)],
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same track.", min=0, max=MAX_SEED)] = None,
    force: Force = False,
) -> None:
    """Make a routed, calibrated track from a seed, or from a random one."""
    from game.cli.track_files import vacant, write_new
    from game.workshop.generate import new_tracks

    path = vacant(file, force)
    write_new(new_tracks(random.randrange(1_000_000) if seed is None else seed), path)


@app.command()
def reverse(track: TrackName, out: Annotated[Path, typer.Option(help=NEW_FILE_HELP)], force: Force = False) -> None:
    """Make a circuit's reverse, with paths and medals of its own."""
    from game.cli.track_files import busy, open_track, vacant, write_new
    from game.workshop.reversing import reverse_variant

    document, path = open_track(track), vacant(out, force)
    if path.resolve() == document.path.resolve():
        raise UserError(f"{path} is the track itself. Give its reverse another name.")
    with busy("Turning its jumps round"):
        spec = reverse_variant(document.draft())
    write_new([spec], path)


app.command("import")(import_)
app.command()(track_sharing.share)
app.command()(track_sharing.install)
