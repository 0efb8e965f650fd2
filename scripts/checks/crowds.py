"""Online races of many people, with no network. Skilled, casual and novice stand-ins take turns at the seats.

python -m scripts.checks.crowds [TRACK ...] [--people 60] [--mode race] [--laps 1] [--items] [--seed 1] [--jobs 2]
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from game.ai import Field, make_stand_in
from game.modes import RaceSetup
from game.replay import RecordedSession, decode_replay, encode_replay, verify
from game.sim import STOCK_VEHICLES, events
from game.track import SHIPPED_TRACKS
from scripts.checks.figures import Figure, report
from scripts.checks.heats import track_named

STAND_INS = ("skilled", "casual", "novice")


def ride(options: argparse.Namespace, name: str, verified: bool) -> list[Figure]:
    track, people = track_named(name), options.people
    setup = RaceSetup(
        track,
        options.mode,
        laps=options.laps if track.closed else None,
        seed=options.seed,
        items=options.items,
        guests=tuple(STOCK_VEHICLES[seat % len(STOCK_VEHICLES)] for seat in range(1, people)),
        online=True,
    )
    session, happened = RecordedSession(setup), list[events.Event]()
    race, field = session.race, Field()
    drivers = [make_stand_in(STAND_INS[r.id % len(STAND_INS)], race, r, setup.seed, field) for r in race.players]
    while not session.over:
        happened += session.step(*(driver.controls() for driver in drivers))
    if verified:
        verify(decode_replay(encode_replay(session.replay())))
    times = [person.finish_time or race.time for person in race.players]
    skilled, _, novice = (median(times[seat :: len(STAND_INS)]) for seat in range(len(STAND_INS)))
    taken = Counter(e.other for e in happened if isinstance(e, events.HitRival | events.Rammed) and e.other < people)
    rescues = sum(isinstance(event, events.Rescued) and event.rider < people for event in happened)
    minutes = sum(times) / 60
    return [
        Figure("people who don't finish", sum(person.finish_time is None for person in race.players), "<=", 0),
        Figure("rescues and falls, per person and minute", rescues / minutes, "<", 0.5),
        *(Figure("blows taken, per person and minute", taken.total() / minutes, *b) for b in ((">", 0.5), ("<", 5))),
        Figure("the novices' median time over the skilled's", novice / skilled, ">", 1.03),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=SHIPPED_TRACKS)
    parser.add_argument("--mode", default="race")
    parser.add_argument("--items", action="store_true")
    for name, usual in (("people", 60), ("laps", 1), ("seed", 1), ("jobs", 2)):
        parser.add_argument(f"--{name}", type=int, default=usual)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        races = pool.map(partial(ride, options), options.tracks, [name == options.tracks[0] for name in options.tracks])
        met = [report(name, figures) for name, figures in zip(options.tracks, races, strict=True)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
