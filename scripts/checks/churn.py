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

# How often each is the stage at which a client goes.
STAGES = {"calling": 3, "lobby": 3, "loading": 1, "riding": 2, "watching": 4, "results": 2}
FATES = list(product(STAGES, ("leaves", "is killed")))
AT_ONCE, GAP_SECONDS, FRAME_SECONDS, LONGEST_STAY = 5, 1.0, 0.05, 40.0
# The last third is set against the second. Of thirty minutes, a few kB kept for each join would pass this.
MOST_GROWTH_MB = 1.0


def stage_of(client: Client) -> str:
    if client.lobby is None:
        return "calling"
    if client.results or not client.race:
        return "results" if client.results else "lobby"
    return "loading" if not client.race.started else "riding" if client.race.riders else "watching"


def visit(invitation: Invitation, seed: int, met: MutableSequence[int]) -> None:
    """One in three has the name and the ticket of an earlier one, and so may be rejoining."""
    chance, began = random.Random(seed), time.perf_counter()
    (stage,), how = chance.choices(list(STAGES), list(STAGES.values())), chance.choice(("leaves", "is killed"))
    who = seed - chance.choice((0, 0, chance.randint(2, 6)))
    bot = OnlineBot(f"Guest {who}", Orders(invitation, "cruise"), began, str(who).zfill(16).encode())
    frames = chance.randrange({"calling": 4, "loading": 1}.get(stage, 40))
    while bot.client.stage != "closed" and (now := time.perf_counter()) < began + LONGEST_STAY:
        bot.client.poll(now)
        if (at := stage_of(bot.client)) == stage and (frames := frames - 1) < 0:
            met[FATES.index((stage, how))] += 1
            break
        if at == "results":  # its stage has not come, so it picks another
            stage = (
                chance.choice(("results", "loading", "riding")) if stage in ("calling", "lobby", "watching") else stage
            )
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
    clients: list[BaseProcess] = []
    for seed in count(10):
        assert server.process.poll() is None, f"The server has stopped:\n{server.log[-3000:]}"
        assert all(client.exitcode in (None, 0, -signal.SIGKILL) for client in clients), "A client has crashed."
        clients = [client for client in clients if client.is_alive()]
        memory.append(megabytes(server))
        if time.monotonic() > began + seconds:
            break
        if len(clients) < AT_ONCE:
            clients.append(
                multiprocessing.get_context("fork").Process(target=visit, args=(invitation, seed, met), daemon=True)
            )
            clients[-1].start()
        time.sleep(GAP_SECONDS)
    for client in clients:
        client.kill()
        client.join()
    return memory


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
    third = len(memory) // 3
    thirds = [median(memory[start * third : (start + 1) * third]) for start in range(3)]
    figures = [
        Figure("races ridden", races, ">=", minutes),
        Figure("joins", joins, ">=", 10 * minutes),
        Figure("rejoins", rejoins, ">=", minutes),
        *(
            Figure(f"a client {how}: {stage}", met[number], ">=", minutes // 10)
            for number, (stage, how) in enumerate(FATES)
        ),
        Figure("MB gained from the second third to the last, by medians", thirds[2] - thirds[1], "<", MOST_GROWTH_MB),
        Figure("files left open", files, "<=", 0),
        Figure("a newcomer then finishes a race", finished, ">=", 1),
        Figure("exit status on SIGTERM", abs(status), "<=", 0),
    ]
    passed = report(f"{minutes:g} minutes of churn", figures)
    used = sum(os.times()[:4]) / (60 * minutes)
    print("The server's own memory, by thirds: {:.1f}, {:.1f} and {:.1f} MB.".format(*thirds))
    print(f"The server and the clients took {used:.0%} of a core.")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
