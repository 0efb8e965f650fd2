"""`elfzero join`: as a player in a window, or as any number of bots with none."""

import json
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.options import PLAYERS, AsJson, seated, view_options, with_options
from game.cli.tables import print_table
from game.errors import UserError

if TYPE_CHECKING:
    from game.net.bots import Report

_PLAYER_HELP = f"Who the bots are: {PLAYERS.replace(' or none', '')}, or FILE.py:NAME. The expert, unless given."


@with_options(view=view_options)
def join(
    view: Callable[..., Any],
    invitation: Annotated[str, typer.Argument(help="HOST:PORT/CODE, as the host gave it. An open room needs no CODE.")],
    name: Annotated[str | None, typer.Option(help="What the others see you as.")] = None,
    bots: Annotated[int | None, typer.Option(help="Join as this many bots, with no window.", min=1, max=64)] = None,
    player: Annotated[str | None, typer.Option(help=_PLAYER_HELP)] = None,
    jobs: Annotated[int | None, typer.Option(help="Processes to spread the bots over.", min=1, max=61)] = None,
    as_json: AsJson = False,
) -> None:
    """Join an online room."""
    if bots is not None:
        _join_as_bots(invitation, bots, name, player or "expert", jobs, as_json)
        return
    if player or jobs or as_json:
        raise UserError("--player, --jobs and --json are for bots. Add --bots N.")
    from game.net.invitation import Invitation

    parsed, options = Invitation.parse_or_address(invitation), view()
    from game.app.launch import run_join

    run_join(options, parsed, name)


def _join_as_bots(invitation: str, count: int, name: str | None, player: str, jobs: int | None, as_json: bool) -> None:
    from game.net.pacing import stop_on_signals

    stopping = stop_on_signals()
    from game.ai import STAND_INS
    from game.datafile import no_such
    from game.net.bots import PROPER_ENDS, Orders, ride_spread, usual_jobs
    from game.net.invitation import Invitation
    from game.net.names import cleaned
    from game.storage.players import LONGEST_NAME

    orders = Orders(Invitation.parse_or_address(invitation), **seated(player))
    if not orders.make_policy and orders.player not in STAND_INS:
        raise no_such("stand-in", orders.player, STAND_INS)
    stem = cleaned(name or "", LONGEST_NAME - 3) or "Bot"
    names = [name] if name and count == 1 else [f"{stem} {number + 1}" for number in range(count)]
    reports = ride_spread(names, orders, stopping, jobs or usual_jobs(count))
    failures = Counter(each.ended for each in reports if each.ended and each.ended.why not in PROPER_ENDS)
    if failures.total() < count or any(report.races for report in reports):
        _print(reports, as_json)
    for failure, times in failures.most_common(1):
        whose = f"{times} of {count} bots: " if times < count else ""
        raise UserError(f"{whose}{failure.title}. {failure.advice}")


def _print(reports: list["Report"], as_json: bool) -> None:
    if as_json:
        bots = [each._asdict() | {"ended": each.ended and each.ended.why} for each in reports]
        print(json.dumps({"bots": bots}))
        return
    rows = [
        [str(r.place or "-"), r.name, "-" if r.time is None else f"{r.time:.3f}", f"{r.correction_p99:.3f}"]
        for r in sorted(reports, key=lambda report: (not report.place, report.place))
    ]
    print_table(["Place", "Bot", "Time", "Correction, 99th percentile (m)"], rows)
