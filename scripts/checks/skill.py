"""What skill is worth: landings, each skill's time, and who wins on which level."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import fmean

from game.ai import assisted_steer
from game.ai.airmanship import aim_for, lean_to, metres_to_lip, on_a_jump
from game.modes import RaceSetup, Session
from game.sim import TICK, Controls, events
from game.track import SHIPPED_TRACKS, Ramp
from scripts.checks.figures import Figure
from scripts.checks.heats import MATCHES, Raced, Results, mean_time, track_named

WORTH = {"lean": 0.04, "line": 0.04, "turbo": 0.06, "tricks": 0.015, "slide": 0.015}


def landing_shares(heats: Iterable[Raced]) -> dict[str, float]:
    counts = sum((Counter(raced.race.riders[0].landings) for raced in heats), Counter())
    judged = counts["clean"] + counts["rough"] + counts["wipeout"]
    return {result: counts[result] / judged for result in ("perfect", "clean", "wipeout")}


def landings(track: str, results: Results) -> Iterator[Figure]:
    cruise = landing_shares(results["cruise easy"])
    yield Figure("cruise: share of landings wiped out", cruise["wipeout"], "<=", 0.05)
    yield Figure("cruise: share of landings perfect", cruise["perfect"], "<=", 0.25)
    for bound in [(">=", 0.8)] if track == SHIPPED_TRACKS[0] else [(">=", 0.65), ("<=", 0.85)]:
        yield Figure("cruise: share of landings clean", cruise["clean"], *bound)
    expert = landing_shares(results["expert beat-this"])
    yield Figure("expert: share of landings perfect", expert["perfect"], ">=", 0.7)


def time_lost(results: Results, skill: str) -> float:
    return mean_time(results[f"without {skill}"]) / mean_time(results["expert"]) - 1


def worth_of_each_skill(results: Results) -> Iterator[Figure]:
    for skill, worth in WORTH.items():
        yield Figure(f"expert: time lost without {skill}", time_lost(results, skill), ">=", worth)


def against_one_key(results: Results) -> Iterator[Figure]:
    expert, cruise = mean_time(results["expert"]), mean_time(results["cruise"])
    yield Figure("no steering: time lost on cruise", mean_time(results["no steering"]) / cruise - 1, ">=", 0.2)
    yield Figure("expert: time saved on cruise", 1 - expert / cruise, ">=", 0.1)
    yield Figure("expert: time saved on flat-out", 1 - expert / mean_time(results["flat-out"]), ">=", 0.05)
    cool_laps = 0
    for raced in results["flat-out"]:
        ends = [0, *(event.tick for event in raced.race.events if isinstance(event, events.FinishedLap))]
        overheats = [event.tick for event in raced.race.events if isinstance(event, events.Overheated)]
        cool_laps += sum(not any(start <= tick <= end for tick in overheats) for start, end in pairwise(ends))
    yield Figure("flat-out: laps without an overheat", cool_laps, "<=", 0)


def demands(results: Results) -> Figure:
    """A demand is a judged landing, a slide that earns a burst, or a pickup."""
    asked = sum(
        isinstance(event, events.Landed | events.PickedUp) or (isinstance(event, events.Slid) and event.burst > 0)
        for raced in results["expert"]
        for event in raced.race.events
    )
    seconds = mean_time(results["expert"]) * len(results["expert"])
    return Figure("expert: seconds for each jump, slide or pickup", seconds / asked, "<=", 2.5)


def share_of_wins(heats: Iterable[Raced]) -> float:
    return fmean(raced.race.riders[0].place == 1 for raced in heats)


def wins(results: Results) -> Iterator[Figure]:
    yield Figure("cruise: share of wins on easy", share_of_wins(results["cruise easy"]), "<=", 0.15)
    for player, level in MATCHES.items():
        for bound in ((">=", 0.3), ("<=", 0.7)):
            yield Figure(f"{player}: share of wins on {level}", share_of_wins(results[f"{player} {level}"]), *bound)


def takeoff_boost(track: str, vehicle: str) -> Figure:
    """At the best ramp, what a rider who lands well gains by pressing turbo at the lip rather than too early."""
    gains = [
        _time_over(track, vehicle, ramp, press_ticks=14) - _time_over(track, vehicle, ramp, press_ticks=4)
        for ramp in track_named(track).ramps
        if ramp.lip is not None
    ]
    return Figure(f"seconds gained by the best takeoff boost, {vehicle}", max(gains, default=0.0), ">=", 0.05)


def _time_over(track: str, vehicle: str, ramp: Ramp, press_ticks: int) -> float:
    session = Session(RaceSetup(track_named(track), mode="trial", vehicle=vehicle))
    race, (rider,) = session.race, session.race.riders
    race.tick, turbo, lip = 0, False, ramp.lip or 0.0
    session.place(rider, lip - 40, ramp.offset, 20)
    while rider.body.distance < lip + 50 and race.time < 20:
        near = rider.body.distance > lip - 10 and metres_to_lip(race, rider) < rider.body.speed * press_ticks * TICK
        turbo = turbo or near
        lean = lean_to(race, rider, aim_for(race, rider, False).pitch, 1) if on_a_jump(rider) else 0
        session.step(Controls(assisted_steer(race, rider, 0), lean, True, turbo))
    return race.time
