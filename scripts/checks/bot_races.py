"""A race between a real server and real bots, in real time, and what is asked of every such race."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from scripts.checks.figures import Figure
from tests.net.processes import FROM_SOURCE, Running, Serving, disagreements
from tests.net.relay import Relay

Program = Sequence[str | Path]
_LONGEST_SECONDS = 1800


class Raced(NamedTuple):
    served: dict[str, Any]
    ridden: dict[str, Any]

    @property
    def correction(self) -> float:
        return float(max(bot["correction_p99"] for bot in self.ridden["bots"]))

    def figures(self) -> Iterator[Figure]:
        bots = {bot["id"] for bot in self.ridden["bots"]}
        riders = [rider for race in self.served["races"] for rider in race["riders"] if rider["id"] in bots]
        wanted = len(self.ridden["bots"]) * len(self.served["races"])
        yield Figure("finishes by bots", sum(rider["finished"] for rider in riders), ">=", wanted)
        yield Figure("most seconds for which the server rode for one", max(r["stood_in"] for r in riders), "<=", 0)
        yield Figure("bots whose place or time is not the server's", disagreements(*self), "<=", 0)


def race_bots(
    folder: Path,
    count: int,
    options: Sequence[object],
    *,
    player: str = "expert",
    jobs: int = 0,
    weather: dict[str, float] | None = None,
    server: Program = FROM_SOURCE,
    client: Program = FROM_SOURCE,
) -> Raced:
    """`options` are the server's, for one race unless they say otherwise. `weather` is as a Relay takes it."""
    with contextlib.ExitStack() as stack:
        serving = Serving(folder, "--races", 1, "--start-at", count, "--json", *options, program=server)
        invitation = stack.enter_context(serving).invitation
        if weather:
            invitation = serving.through(stack.enter_context(Relay(invitation.port, **weather)))
        how = ("--player", player, "--json", *(("--jobs", jobs) if jobs else ()))
        bots = Running(folder, "join", invitation, "--bots", count, *how, program=client)
        assert stack.enter_context(bots).end(_LONGEST_SECONDS) == 0, bots.log + serving.log
        print(bots.log, end="")
        return Raced(serving.json(), bots.json())
