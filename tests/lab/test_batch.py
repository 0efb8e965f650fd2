import csv
from collections import Counter

from game.lab.batch import TRACE_HEADER, Batch, run_race
from game.lab.summary import COLUMNS, Summary
from game.modes import RaceSetup
from game.sim.events import Landed, event_record
from tests.racing import BIG_RAMP, TUNING, straight

JUMPS = straight(480, ramps=[BIG_RAMP | {"at": at} for at in (100, 220, 340)])


def test_perfect_landings_are_counted_among_the_clean_ones():
    summary, landed = Summary(TUNING), []
    for player in ("expert", "cruise"):
        result = run_race(Batch(RaceSetup(JUMPS, riders=1, player=player)))
        summary.add(result)
        landings = [event_record(event) for event in result.events if isinstance(event, Landed)]
        perfect = [landing for landing in landings if landing["perfect"]]
        assert len(landings) == 3 and all(landing["result"] == "clean" for landing in perfect)
        expected = Counter(landing["result"] for landing in landings) + Counter(perfect=len(perfect))
        assert Counter(result.riders[0].landings) == expected
        landed.append(len(perfect))
    assert landed[0] > landed[1]
    assert [row[COLUMNS.index("Perfect landings")] for row in summary.rows()] == [f"{n / 3:.0%}" for n in landed]


def test_the_trace_has_the_pitch_and_the_roll_in_radians():
    trace = run_race(Batch(RaceSetup(JUMPS, riders=1, player="cruise"), trace=True)).trace
    rows = csv.DictReader(trace.splitlines(), TRACE_HEADER.split(","))
    climbing = next(row for row in rows if float(row["distance"]) > BIG_RAMP["at"] + BIG_RAMP["length"] - 2)
    assert 0.15 < float(climbing["pitch"]) < 0.6 and abs(float(climbing["roll"])) < 0.02
