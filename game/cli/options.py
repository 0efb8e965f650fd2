"""The options that several commands share."""

import inspect
import re
from collections.abc import Callable, Iterable
from functools import partial, wraps
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from game.errors import UserError
from game.mode_kinds import ModeKind

if TYPE_CHECKING:
    from game.app.options import ViewOptions
    from game.modes import RaceSetup

Command = Callable[..., None]
TRACK_HELP = "A shipped or user track's name, daily or daily:YYYY-MM-DD, or the path of a track file."
NEW_FILE_HELP = "The file to write. A bare name, such as my-track, goes among your tracks in the game's menu."
MAX_SEED = 2**32 - 1  # of a track
_SMALLEST, _LARGEST = (320, 240), (8192, 8192)

Difficulty = Literal["easy", "normal", "hard", "beat-this"]
Vehicle = Literal["sled", "bike", "hover", "sleigh"]
Quality = Literal["low", "medium", "high"]
Camera = Literal["side", "chase"]
Theme = Literal[
    "morning", "sunset", "aurora", "glacier", "farm", "alpine", "clouds", "candy", "dawn", "dusk", "moonlight",
    "fireworks", "polar", "blizzard", "workshop", "parlour", "cave",
]  # fmt: skip

# Spelled out, so that the help needn't load the physics.
PLAYERS = "expert, skilled, casual, novice, cruise, flat-out or none"
_PLAYER_HELP = f"A stand-in ({PLAYERS}), or FILE.py:NAME to run a bot of your own."
_WITHOUT_HELP = "A skill to take from the stand-in: lean, line, turbo, tricks or slide. May be repeated."

Player = Annotated[str, typer.Option(help=_PLAYER_HELP)]
Without = Annotated[list[str] | None, typer.Option(help=_WITHOUT_HELP, metavar="SKILL")]
Races = Annotated[int, typer.Option(help="Race k uses the seed + k.", min=1, max=100_000)]
Jobs = Annotated[int, typer.Option(help="Processes to spread the races over.", min=1, max=61)]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the track if it is there, keeping the old one as .bak.")]


def _race(text: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="Race", case_sensitive=False, **settings)


def _view(text: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="View", case_sensitive=False, **settings)


def race_setup(
    track: Annotated[str | None, typer.Argument(help=TRACK_HELP, show_default=False)] = None,
    mode: Annotated[ModeKind, _race("A race, a time trial, a duel, or one circuit of the Stampede.")] = "race",
    riders: Annotated[int | None, _race("How many ride, players included: 6 unless rivals are named.")] = None,
    rivals: Annotated[str, _race("Personalities or names, such as mad,shy,humbug; repeated to fill the grid.")] = "",
    laps: Annotated[int | None, _race("Instead of the track's own.")] = None,
    seed: Annotated[int, _race("The same seed and controls give the same race.", min=0, max=2**53)] = 1,
    difficulty: Annotated[Difficulty, _race("How fast the rivals are.")] = "normal",
    vehicle: Annotated[Vehicle, _race("What the player rides.")] = "sled",
    players: Annotated[int, _race("For split screen.", min=1, max=4)] = 1,
    items: Annotated[bool, _race("Put gift boxes on the track.", "--items")] = False,
    no_catch_up: Annotated[bool, _race("Rivals neither wait nor hurry.", "--no-catch-up")] = False,
    tuning: Annotated[Path | None, _race("A file of tuning values to change.")] = None,
    *,
    player: str | None,
    without: Iterable[str] = (),
) -> "RaceSetup":
    """`player` is as `--player` takes it, or None for a person."""
    from game.modes import RaceSetup
    from game.modes.setup import names_in
    from game.sim import default_tuning, load_tuning
    from game.track import DEFAULT_TRACK, find_track, list_tracks, load_track, track_name
    from game.track.names import USER_PREFIX

    take_dropped()
    path, listed = find_track(track or DEFAULT_TRACK), list_tracks()
    namesake = f"{USER_PREFIX}{track}"
    if namesake.lower() in (track_name(each).lower() for each in listed):
        typer.echo(f"elfzero: {track} is the shipped track. Yours is {namesake}.", err=True)
    return RaceSetup(
        load_track(path),
        track_file=None if path in listed else path.resolve(),
        mode=mode,
        riders=riders,
        rivals=names_in(rivals),
        laps=laps,
        seed=seed,
        difficulty=difficulty,
        vehicle=vehicle,
        catch_up=not no_catch_up,
        tuning=default_tuning() if tuning is None else load_tuning(tuning),
        **seated(player),
        without=tuple(dict.fromkeys(names_in(",".join(without)))),
        items=items,
        guests=(vehicle,) * (players - 1),
    )


def take_dropped() -> None:
    """Install the shared tracks that have been put in the user's tracks folder."""
    from game.track.names import dropped_packs

    for file in dropped_packs():
        from game.workshop.sharing import install_dropped

        for message in install_dropped(file):
            typer.echo(f"elfzero: {message}", err=True)


def seated(player: str | None) -> dict[str, Any]:
    from game.modes.setup import BOT, PERSON

    if player is None:
        return {}
    if ":" in player or player.lower().endswith(".py"):
        from game.lab.policy_file import policy_file

        return {"player": BOT, "make_policy": policy_file(player)}
    if player.lower() in (PERSON, BOT):
        raise UserError(f"--player takes {PLAYERS}, or FILE.py:NAME for a bot of your own.")
    return {"player": player.lower()}


def race_inputs(race: "partial[RaceSetup]") -> list[Path]:
    """The files that `race_setup` reads."""
    from game.track import DEFAULT_TRACK, find_track

    return list(filter(None, [find_track(race.keywords["track"] or DEFAULT_TRACK), race.keywords["tuning"]]))


def view_options(
    quality: Annotated[Quality | None, _view("Instead of the saved preset.")] = None,
    size: Annotated[str | None, _view("Width and height in pixels, such as 1280x720.")] = None,
    camera: Annotated[Camera | None, _view("Instead of the saved view.")] = None,
    theme: Annotated[Theme | None, _view("Instead of the track's own.")] = None,
    render_scale: Annotated[str | None, _view("How large to draw the 3D view: auto, or 50 to 100 per cent.")] = None,
    mute: Annotated[bool, _view("Start with the sound off.", "--mute")] = False,
) -> "ViewOptions":
    pixels = None if size is None else _pixels(size)
    scale = None if render_scale is None else _render_scale(render_scale)
    from game.app.options import ViewOptions

    return ViewOptions(quality=quality, size=pixels, camera=camera, mute=mute, theme=theme, render_scale=scale)


def with_options(*left_out: str, **groups: Callable[..., Any]) -> Callable[[Command], Command]:
    """Give a command each group's options. In their place it receives the group, with those options filled in."""

    def offered(parameter: inspect.Parameter) -> bool:
        return parameter.kind is not parameter.KEYWORD_ONLY and parameter.name not in left_out

    def decorate(command: Command) -> Command:
        shared = {
            name: list(filter(offered, inspect.signature(group).parameters.values())) for name, group in groups.items()
        }
        own = [p for p in inspect.signature(command).parameters.values() if p.name not in groups]

        @wraps(command)
        def run(**given: Any) -> None:
            filled = {
                name: partial(groups[name], **{p.name: given.pop(p.name) for p in parameters})
                for name, parameters in shared.items()
            }
            command(**filled, **given)

        everything = [p.replace(kind=p.KEYWORD_ONLY) for p in chain(own, *shared.values())]
        run.__signature__ = inspect.Signature(everything)  # type: ignore[attr-defined]
        run.__annotations__ = {p.name: p.annotation for p in everything}
        return run

    return decorate


def _render_scale(text: str) -> Literal["auto"] | int:
    plain = text.strip().lower().removesuffix("%").rstrip()
    if plain == "auto":
        return "auto"
    if plain in map(str, range(50, 101)):
        return int(plain)
    raise UserError(f"--render-scale takes auto, or a percentage from 50 to 100, not {text!r}.")


def _pixels(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", size)
    if match is None:
        raise UserError(f"--size takes a width and a height, such as 1280x720, not {size!r}.")
    width, height = int(match[1]), int(match[2])
    if not (_SMALLEST[0] <= width <= _LARGEST[0] and _SMALLEST[1] <= height <= _LARGEST[1]):
        raise UserError("--size must be from {}x{} to {}x{}.".format(*_SMALLEST, *_LARGEST))
    return width, height
