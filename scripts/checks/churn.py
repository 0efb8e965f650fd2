"""Clients join one real server, and leave or are killed at every stage, race after race. Its memory must stay flat."""

import argparse
import gc
import multiprocessing
import os
import random
import re
import signal
import sys
import tempfile
import time
from collections.abc import MutableSequence
from itertools import count, product
from multiprocessing.process import BaseProcess
from pathlib import Path
from statistics import median

from game.modes import RaceSetup, Session
from game.net.bots import OnlineBot, Orders
from game.net.client import Client
from game.net.invitation import Invitation
from game.track import load_track
from scripts.checks.figures import Figure, report
from tests.net.processes import Running, Serving
from tests.window.harness import SPRINT

FATES = list(product(("calling", "lobby", "loading", "riding", "watching", "results"), ("leaves", "is killed")))
STAYS = (0.2, 2.0, 2.0, 6.0, 25.0, 50.0)  # seconds. Each client stays for up to one of these
AT_ONCE, GAP_SECONDS, FRAME_SECONDS = 5, 0.8, 0.05
# The last third is set against the second. Of thirty minutes, a few kB kept for each join would pass this.
MOST_GROWTH_MB = 1.0
_FORKING = multiprocessing.get_context("fork")


def stage_of(client: Client) -> str:
    if client.lobby is None:
        return "calling"
    if client.results or not client.race:
        return "results" if client.results else "lobby"
    return "loading" if not client.race.started else "riding" if client.race.riders else "watching"


def visit(invitation: Invitation, who: int, seed: int, met: MutableSequence[int]) -> None:
    chance, now = random.Random(seed), time.perf_counter()
    goes_at, how = now + chance.uniform(0, chance.choice(STAYS)), chance.choice(("leaves", "is killed"))
    cut_short_at = chance.choice(("loading", "results", None, None, None))  # as these are soon over
    bot = OnlineBot(f"Guest {who}", Orders(invitation, "cruise"), now, str(who).zfill(16).encode())
    while bot.client.stage != "closed":
        bot.client.poll(now := time.perf_counter())
        if (stage := stage_of(bot.client)) == cut_short_at or now > goes_at:
            met[FATES.index((stage, how))] += 1
            break
        bot.update(now)
        time.sleep(FRAME_SECONDS)
    if how == "is killed":
        os.kill(os.getpid(), signal.SIGKILL)
    bot.leave()


def megabytes(server: Serving) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return sum(map(int, re.findall(r"(?:RssAnon|VmSwap):\s*(\d+)", status))) / 1000


def open_files(server: Serving) -> int:
    return len(list(Path(f"/proc/{server.process.pid}/fd").iterdir()))


def churn(server: Serving, seconds: float, met: MutableSequence[int]) -> list[float]:
    """Returns the server's memory as it went. Clients are forked, as starting one afresh costs more than its stay."""
    began, memory, invitation = time.monotonic(), [], server.invitation
    clients: dict[int, BaseProcess] = {}
    killed: list[int] = []
    for seed in count():
        assert server.process.poll() is None, f"The server has stopped:\n{server.log[-3000:]}"
        for who in [who for who, client in clients.items() if not client.is_alive()]:
            status = clients.pop(who).exitcode
            assert status in (0, -signal.SIGKILL), "A client has crashed."
            killed += [who] if status else []
        memory.append(megabytes(server))
        if time.monotonic() > began + seconds:
            break
        if len(clients) < AT_ONCE:
            who = killed.pop() if killed and seed % 4 == 0 else seed  # one in four comes back
            clients[who] = _FORKING.Process(target=visit, args=(invitation, who, seed, met), daemon=True)
            clients[who].start()
        time.sleep(GAP_SECONDS)
    for client in clients.values():
        client.kill()
        client.join()
    return memory


def by_thirds(memory: list[float]) -> list[float]:
    third = len(memory) // 3
    return [median(memory[start * third : (start + 1) * third]) for start in range(3)]


def growth(memory: list[float]) -> Figure:
    _, second, last = by_thirds(memory)
    return Figure("MB gained from the second third to the last, by medians", last - second, "<", MOST_GROWTH_MB)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/acceptance churn", description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    minutes, met = parser.parse_args().minutes, multiprocessing.RawArray("i", len(FATES))
    with tempfile.TemporaryDirectory() as name:
        folder, track = Path(name), Path(name, "sprint.toml")
        os.environ["ELFZERO_HOME"] = str(folder / "home")
        track.write_text(SPRINT)
        Session(RaceSetup(load_track(track))).step()
        gc.freeze()  # or each child's collector would copy all of the parent's pages
        with Serving(folder, "--track", track, "--items") as server:
            server.wait_for("invitation: ")
            files = open_files(server)
            memory = churn(server, 60 * minutes, met)
            races, joins, rejoins = (
                server.log.count(words) for words in ("results of race", " joined: ", " rejoined: ")
            )
            with Running(folder, "join", server.invitation, "--bots", 1, "--json") as last:
                server.wait_for(". Bot 1 ")  # in a race's results
                files = open_files(server) - files
                server.process.terminate()
                finished, status = last.json()["bots"][0]["time"] is not None, server.end()
    figures = [
        Figure("races ridden", races, ">=", minutes / 2),
        Figure("joins", joins, ">=", 10 * minutes),
        Figure("rejoins", rejoins, ">=", minutes),
        *(
            Figure(f"a client {how}: {stage}", met[number], ">=", minutes // 10)
            for number, (stage, how) in enumerate(FATES)
        ),
        growth(memory),
        Figure("files left open", files, "<=", 0),
        Figure("a newcomer then finishes a race", finished, ">=", 1),
        Figure("exit status on SIGTERM", abs(status), "<=", 0),
    ]
    passed = report(f"{minutes:g} minutes of churn", figures)
    used = sum(os.times()[:4]) / (60 * minutes)
    print("The server's own memory, by thirds: {:.1f}, {:.1f} and {:.1f} MB.".format(*by_thirds(memory)))
    print(f"The server and the clients took {used:.0%} of a core.")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
