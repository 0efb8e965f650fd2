"""`elfzero serve`: one room, with no window."""

import json
import logging
import re
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.options import TRACK_HELP, AsJson, Vehicle, race_inputs, race_setup, with_options
from game.errors import UserError
from game.log import log
from game.output import Kind, Output, refuse_overwrites, write_whole

if TYPE_CHECKING:
    from game.net.hosted_race import HostedRace

_INVITATION = Kind("an invitation", rb"\A\S+:\d+/[0-9A-Z-]+\s*\Z")
_LISTEN = re.compile(r"(?:\[(?P<six>[^\[\]]+)\]|(?P<host>[^\[\]:\s]*))(?::(?P<port>[0-9]{1,5}))?")
_LISTEN_HELP = "Where to listen, such as :24124, 192.0.2.7:24124 or [::1]:0. Port 0 is any free one."


@with_options("track", "vehicle", "players", race=race_setup)
def serve(
    race: partial[Any],
    listen: Annotated[str, typer.Option(help=_LISTEN_HELP, metavar="HOST:PORT")] = "",
    name: Annotated[str, typer.Option(help="The room's name, in its lobby and in the LAN list.")] = "elF-Zero server",
    track: Annotated[str | None, typer.Option(help=f"{TRACK_HELP} With none, people vote.")] = None,
    cup: Annotated[str, typer.Option(help="Race this cup, over and over.")] = "",
    vehicle: Annotated[Vehicle | None, typer.Option(help="What everybody rides.", case_sensitive=False)] = None,
    is_open: Annotated[bool, typer.Option("--open", help="Let anyone in, and announce the room on the LAN.")] = False,
    start_at: Annotated[int | None, typer.Option(help="Start a race when this many have joined.", min=1)] = None,
    races: Annotated[int | None, typer.Option(help="End after this many races.", min=1, max=100_000)] = None,
    invite_file: Annotated[Path | None, typer.Option(help="Write the invitation here, once listening.")] = None,
    key_file: Annotated[Path | None, typer.Option(help="Keep the invitation's code here, across restarts.")] = None,
    replays: Annotated[Path | None, typer.Option(help="Save every race in this folder.", metavar="FOLDER")] = None,
    as_json: AsJson = False,
) -> None:
    """Run an online room. Needs no display."""
    from game.net.pacing import stop_on_signals

    stopping = stop_on_signals()
    from game.net.identity import Identity
    from game.net.room_options import RoomOptions
    from game.net.server_figures import ServerFigures
    from game.net.serving import Server
    from game.net.wire import UdpWire, show_address
    from game.track import find_track

    def on_results(hosted: "HostedRace") -> None:
        if as_json:
            figures.add_race(hosted)
        if replays:
            _save_replay(hosted, replays)

    host, port = listen_address(listen)
    race = partial(race, track=track, vehicle=vehicle or "sled", player=None)
    setup, figures = race(), ServerFigures(races or 0)
    identity = Identity.kept_in(key_file) if key_file else Identity.new()
    if invite_file:
        refuse_overwrites([Output("--invite-file", invite_file, _INVITATION)], race_inputs(race))
    chosen = {"name": name, "track": find_track(track) if track else None, "cup": cup, "vehicle": vehicle}
    conduct = {"open": is_open, "start_at": start_at or 0, "races": races or 0, "on_results": on_results}
    options = RoomOptions.like(setup, identity.secret, **chosen, **conduct)
    with closing(UdpWire.listening(host, port)) as wire:
        server = Server(wire, identity, options, figures)
        if replays:
            replays.mkdir(parents=True, exist_ok=True)
        if invite_file:
            write_whole(invite_file, f"{server.invitations[0]}\n".encode(), private=True)
        logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S", level=logging.ERROR)
        log.setLevel(logging.INFO)
        admits = "anyone" if is_open else "those with its invitation"
        log.info("listening on %s (UDP), for %s", show_address(server.host, server.port), admits)
        for invitation in server.invitations:
            log.info("invitation: %s", invitation)
        server.run(stopping, "ended", announce=is_open)
    if as_json:
        print(json.dumps(figures.for_json()))


def listen_address(text: str) -> tuple[str | None, int]:
    """With no host it is every address, and with no port the usual one."""
    from game.net.wire import DEFAULT_PORT

    text = text.strip()
    found = _LISTEN.fullmatch(f":{text}" if text.isdigit() else text)
    if not found or int(found["port"] or 0) >= 2**16:
        raise UserError(f"--listen takes HOST:PORT or [IPv6]:PORT, with a port from 0 to 65535, not {text[:80]!r}.")
    return found["six"] or found["host"] or None, int(found["port"] or DEFAULT_PORT)


def _save_replay(hosted: "HostedRace", folder: Path) -> None:
    from game.replay.format import SUFFIX, save_replay
    from game.track.stems import portable_stem

    setup = hosted.session.setup
    path = folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{setup.seed}-{portable_stem(setup.track.name)[:60]}{SUFFIX}"
    try:
        save_replay(hosted.session.replay(), path)
    except (OSError, UserError) as error:  # a full disk must not end the room
        log.error("the replay was not saved: %s", error)
    else:
        log.info("saved: %s", path)
