"""Prediction on a simulated network, in virtual time. The figures and their method are in docs/netcode.md.

python -m scripts.checks.online [pack] [time] [awful] [crowd] [--seeds 2] [--tracks NAME,NAME]
"""

import argparse
import gc
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, product, repeat
from math import inf

import numpy as np

from game.modes import RaceSetup, Session
from game.sim import TICK
from game.track import Track, load_track
from scripts.checks.figures import Figure, report
from tests.net import measures
from tests.net.meet import AWFUL, POOR, Meet, online

TRACKS = "first-frost,toy-railway,drummer-boy,chimney-hop,silver-chute,avalanche-pass"
_HEADERS = 48  # bytes of UDP and IPv6 on each packet
Races = Sequence[tuple[Track, int]]


def _at(percent: float, values: Sequence[float]) -> float:
    return float(np.percentile(values, percent)) if len(values) else 0.0


def pack(races: Races) -> Iterator[Figure]:
    """Three people and three rivals, with items."""
    got: defaultdict[str, list[float]] = defaultdict(list)
    count = Counter[str]()
    for track, seed in races:
        meet = Meet(online(track, 3, laps=1, seed=seed, items=True), **POOR).finish()
        for guest in meet.guests:
            got["corrections"] += guest.remote.corrections
            for band, (errors, jolts) in measures.strays(meet, guest).items():
                got[band] += errors.tolist()
                got[f"{band} jolts"] += jolts.tolist()
            blows, phantoms = measures.blows(meet, guest)
            got["late"] += (inf if late is None else abs(late) for late, _ in blows)
            got["blows"] += (metres for _, metres in blows)
            [own] = guest.remote.riders
            shown, true = (measures.own_events(each, own) for each in (guest.events, meet.hosted.events))
            count.update(events=true.total(), extra=(shown - true).total(), phantoms=phantoms)
            count.update(disagree=not measures.agrees(meet, guest))
    yield Figure("clients that disagree on a place, a lap or a time", count["disagree"], "<=", 0)
    small = 100 * float(np.mean(np.less(got["corrections"], 0.5)))
    yield Figure(f"per cent of {len(got['corrections'])} corrections under 0.5 m", small, ">=", 99)
    yield Figure("correction, 99th percentile, m", _at(99, got["corrections"]), "<", 0.5)
    for band, median, worst, jolt in (("own", 0.05, 1, 1), ("near", 0.2, 2, 5), ("far", 0.5, 3, 5)):
        yield Figure(f"{band}: shown from the truth, median, m", _at(50, got[band]), "<", median)
        yield Figure(f"{band}: the same, 99th percentile", _at(99, got[band]), "<", worst)
        yield Figure(f"{band}: added jolt in a tick, 99th percentile, m/s", _at(99, got[f"{band} jolts"]), "<", jolt)
    yield Figure(f"at {len(got['blows'])} rams and hits: the other's error, median, m", _at(50, got["blows"]), "<", 0.3)
    yield Figure("the same, 90th percentile", _at(90, got["blows"]), "<", 1)
    yield Figure("per cent of them shown within 3 ticks", 100 * float(np.mean(np.less_equal(got["late"], 3))), ">=", 50)
    yield Figure("never shown", got["late"].count(inf), "<=", 0)
    yield Figure("shown, but never landed", count["phantoms"], "<=", len(got["blows"]) / 4)
    yield Figure(
        f"own events shown too often, per cent of {count['events']}", 100 * count["extra"] / count["events"], "<", 3
    )


def time(races: Races) -> Iterator[Figure]:
    """One person and five rivals. A bump sends each race its own way, so it is the totals that compare."""
    there = here = 0.0
    for track, seed in races:
        meet = Meet(online(track, 1, laps=1, seed=seed), drawn=False, **POOR)
        session = Session(RaceSetup(track, laps=1, seed=seed, player="skilled"))
        while meet.race.riders[0].racing:
            meet.tick()
        while session.race.riders[0].racing:
            session.step()
        there += meet.race.riders[0].finish_time or inf
        here += session.race.riders[0].finish_time or inf
    yield Figure(f"per cent off its offline time, over {len(races)} races", abs(there / here - 1) * 100, "<", 2)


def awful(races: Races) -> Iterator[Figure]:
    unfinished = disagree = 0
    corrections: list[float] = []
    for track, seed in races:
        meet = Meet(online(track, 2, laps=1, seed=seed, items=True), drawn=False, **AWFUL).finish()
        unfinished += sum(player.finish_time is None for player in meet.race.players)
        disagree += sum(not measures.agrees(meet, guest) for guest in meet.guests)
        corrections += (metres for guest in meet.guests for metres in guest.remote.corrections)
    yield Figure("people who don't finish", unfinished, "<=", 0)
    yield Figure("clients that disagree", disagree, "<=", 0)
    yield Figure("correction, 99th percentile, m", _at(99, corrections), "<", 2)


def crowd(races: Races) -> Iterator[Figure]:
    """Fifty-nine bots, and one client that draws. They share caches with the server, so `crowd` judges CPU."""
    meet = Meet(online(races[0][0], 60, mode="stampede", laps=1), [(n,) for n in range(1, 60)], drawn=False, **POOR)
    for number, bot in enumerate(meet.guests):
        bot.frames = chain([1 + number % 3], repeat(3))
    person = meet.join((0,))
    gc.collect()
    gc.freeze()
    meet.finish()
    seconds, wire = len(meet.server_seconds) * TICK, meet.ends.wire
    sent = max(guest.far_end.bytes_sent for guest in meet.guests) + _HEADERS * wire.packets_sent / 60
    yield Figure("clients that disagree", sum(not measures.agrees(meet, guest) for guest in meet.guests), "<=", 0)
    yield Figure("kB/s to the client that is sent most, with headers", sent / seconds / 1000, "<", 20)
    yield Figure("the drawing client's correction, 99th percentile, m", _at(99, person.remote.corrections), "<", 2)
    strays = measures.strays(meet, person)
    for band, median, worst in (("own", 0.1, 2), ("near", 1, 6), ("far", 1.5, 12)):
        yield Figure(f"{band}: shown from the truth, median, m", _at(50, strays[band][0]), "<", median)
        yield Figure(f"{band}: the same, 99th percentile", _at(99, strays[band][0]), "<", worst)
    ticks = ", ".join(f"{_at(percent, meet.server_seconds) * 1000:.1f}" for percent in (50, 99))
    bots = [metres for guest in meet.guests[:-1] for metres in guest.remote.corrections]
    print(f"\nIn one process, ms of CPU: {ticks} a tick at the server (median, 99th percentile),", end=" ")
    print(
        f"{meet.client_seconds / 60 / seconds * 1000:.1f} a client-second. Bots' 99th correction: {_at(99, bots):.2f} m"
    )


CHECKS = {
    "pack": (pack, "A pack at 150 ms, 20 ms of jitter and 3% loss"),
    "time": (time, "`skilled` on the same network"),
    "awful": (awful, "At 300 ms, 40 ms of jitter and 10% loss"),
    "crowd": (crowd, "Sixty people at 150 ms, 20 ms of jitter and 3% loss"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", choices=[*CHECKS, []])
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--tracks", default=TRACKS)
    options = parser.parse_args()
    races = list(product(map(load_track, options.tracks.split(",")), range(1, options.seeds + 1)))
    met = [report(CHECKS[name][1], CHECKS[name][0](races)) for name in options.checks or CHECKS]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
