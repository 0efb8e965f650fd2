"""The commands that open a window or draw, and the list of all commands."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli import compare, join, serve, simulate, track
from game.cli.options import TRACK_HELP, AsJson, Player, race_setup, view_options, with_options
from game.cli.plain_help import PlainGroup
from game.errors import UserError

Group = Callable[..., Any]

app = typer.Typer(cls=PlainGroup, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode="markdown")


@app.callback(invoke_without_command=True)
@with_options(view=view_options)
def menu(
    context: typer.Context,
    view: Group,
    version: Annotated[bool, typer.Option("--version", help="Print the version and stop.")] = False,
) -> None:
    """elF-Zero: elves on snowmobiles. With no command, the game opens at its main menu."""
    if version:
        from importlib.metadata import version as version_of

        print(version_of("elfzero"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from game.app.launch import run_game

        run_game(view())


@app.command()
@with_options(race=race_setup, view=view_options)
def play(
    race: Group,
    view: Group,
    autopilot: Annotated[bool, typer.Option("--autopilot", help="Watch the expert ride.")] = False,
    player: Annotated[str | None, typer.Option(help="Watch a stand-in, or your own bot: FILE.py:NAME.")] = None,
    ghost: Annotated[Path | None, typer.Option(help="A time trial's replay to ride against.")] = None,
) -> None:
    """Go straight into a race."""
    from game.replay import ghost_for, load_replay

    if autopilot and player is not None:
        raise UserError("--autopilot is the same as --player expert. Give only one of them.")
    setup = race(player="expert" if autopilot else player)
    if ghost is not None and not setup.traits.has_ghost:
        raise UserError("A ghost rides only in a time trial. Add --mode trial.")
    playback = None if ghost is None else ghost_for(load_replay(ghost), setup)
    from game.app.launch import run_game

    run_game(view(), setup, ghost=playback)


@app.command()
@with_options(race=race_setup, view=view_options)
def shot(
    race: Group,
    view: Group,
    at: Annotated[float, typer.Option(help="Seconds after Go; from -3 for the grid.")],
    out: Annotated[Path, typer.Option(help="The picture to write, such as race.png.")],
    player: Player = "expert",
    no_hud: Annotated[bool, typer.Option("--no-hud", help="Leave out the HUD.")] = False,
) -> None:
    """Draw one frame of a race that rides itself. Needs no display."""
    if not -3 <= at <= 3600:
        raise UserError(f"--at must be from -3 to 3600 seconds, not {at}.")
    setup = race(player=player)
    from game.app.shot import take_shot

    take_shot(setup, view(), at, out, hud=not no_hud)


app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(serve.serve)
app.command()(join.join)


@app.command()
@with_options(view=view_options)
def replay(
    view: Group,
    file: Annotated[Path, typer.Argument(help="A saved race.")],
    verify: Annotated[bool, typer.Option("--verify", help="Ride its controls again, with no window.")] = False,
) -> None:
    """Watch a replay, or check that it is true."""
    import game.replay

    saved = game.replay.load_replay(file)
    try:
        if verify:
            game.replay.verify(saved)
            print(f"{file}: verified, checksum {saved.checksum}.")
            return
        playback = game.replay.Playback(saved)
    except UserError as error:
        raise UserError(f"{file}: {error}") from None
    from game.app.launch import run_replay

    run_replay(view(), playback)


@app.command()
@with_options(view=view_options)
def edit(view: Group, track: Annotated[str | None, typer.Argument(help=TRACK_HELP)] = None) -> None:
    """Open the track editor."""
    from game.app.launch import run_editor

    run_editor(view(), track)


@app.command()
def records(as_json: AsJson = False) -> None:
    """Show the best times and the Stampede's best scores."""
    from game.cli.records import print_records

    print_records(as_json)


app.add_typer(track.app, name="track")


@app.command()
@with_options(race=race_setup, view=view_options)
def bench(
    race: Group,
    view: Group,
    seconds: Annotated[int, typer.Option(help="How long to run.", min=1, max=600)] = 15,
    as_json: AsJson = False,
) -> None:
    """Time an autopilot race in a real window, without vsync."""
    setup = race(player="expert")
    from game.app.bench import run_bench

    figures = run_bench(setup, view(), seconds)
    print(json.dumps(figures) if as_json else "\n".join(f"{name}: {value}" for name, value in figures.items()))
