"""What a tick adds to a challenge's count, or whether it spoils it."""

from collections.abc import Callable, Iterator

from game.career.challenges.ride import Ride
from game.career.challenges.terms import KMH, Terms
from game.sim import TICK, Event, events
from game.sim.events import Bounced, HitHazard, HitObstacle, Landed, PickedUp, Rescued, Slid
from game.track import Hazard
from game.track.hazards import TRAIN_HEIGHT
from game.track.schema import HazardKind

Measure = Callable[[Ride, Terms], float]

HOT = 2 / 3  # of the heat bar
HIGH = 1.0  # metres above the middle of the track
_SHIELDED = 40.0  # metres that a rescued rider may cover while nothing can strike them


def nothing(ride: Ride, terms: Terms) -> bool:
    return False


def any_of(*kinds: type[Event]) -> Measure:
    return lambda ride, terms: ride.had(*kinds)


def perfect_landing(ride: Ride, terms: Terms) -> bool:
    return any(landing.perfect for landing in ride.of(Landed))


def broken_chain(ride: Ride, terms: Terms) -> bool:
    return not ride.rider.chain


def bad_landing(ride: Ride, terms: Terms) -> bool:
    return ride.had(events.WipedOut) or any(landing.result != "clean" for landing in ride.of(Landed))


def flaw(ride: Ride, terms: Terms) -> bool:
    return bad_landing(ride, terms) or ride.had(events.Overheated, events.Fell, Rescued)


def perfect_trick(ride: Ride, terms: Terms) -> bool:
    return bool(ride.tricks_landed) and perfect_landing(ride, terms)


def double_trick(ride: Ride, terms: Terms) -> bool:
    return len(ride.tricks_landed) > 1


def new_tricks(ride: Ride, terms: Terms) -> int:
    return len(set(ride.tricks_landed) - ride.tricks_known) if ride.tricks_landed else 0


def trick_over_a_gap(ride: Ride, terms: Terms) -> bool:
    if not ride.tricks_landed:
        return False
    way, flown = ride.track.way(ride.rider.way), ride.furthest - ride.took_off_at
    return any(way.has(gap.way, gap.end) and 0 <= ride.since(gap.end) < flown for gap in ride.track.gaps)


def perfect_trick_over_a_gap(ride: Ride, terms: Terms) -> bool:
    return trick_over_a_gap(ride, terms) and perfect_landing(ride, terms)


def air_time(ride: Ride, terms: Terms) -> float:
    return TICK * ride.rider.airborne


def slide(ride: Ride, terms: Terms) -> bool:
    return any(slid.burst for slid in ride.of(Slid))


def super_slide(ride: Ride, terms: Terms) -> bool:
    return any(slid.burst and slid.seconds >= ride.race.tuning.slide.long_time for slid in ride.of(Slid))


def cane(ride: Ride, terms: Terms) -> bool:
    return any(pickup.kind == "cane" for pickup in ride.of(PickedUp))


def new_lap(ride: Ride, terms: Terms) -> bool:
    return ride.rider.lap != ride.before.lap


def hot_wreath(ride: Ride, terms: Terms) -> bool:
    hot = ride.before.heat >= HOT * ride.race.tuning.heat.limit and not ride.before.overheated
    return hot and any(pickup.kind == "wreath" for pickup in ride.of(PickedUp))


def slush(ride: Ride, terms: Terms) -> bool:
    return any(cooled.by == "slush" for cooled in ride.of(events.Cooled))


def scattering(ride: Ride, terms: Terms) -> int:
    return sum(not hit.hard for hit in ride.of(HitObstacle))


def crash(ride: Ride, terms: Terms) -> bool:
    return any(hit.hard for hit in ride.of(HitObstacle)) or ride.had(Rescued)


def fast(ride: Ride, terms: Terms) -> bool:
    return ride.rider.speed * KMH >= terms.speed


def slow_when_chased(ride: Ride, terms: Terms) -> bool:
    behind = ride.rider.avalanche_behind
    return behind is not None and behind <= ride.race.tuning.avalanche.lag + 0.01 and not fast(ride, terms)


def quick_last_lap(ride: Ride, terms: Terms) -> bool:
    times = ride.rider.lap_times
    return len(times) == ride.race.rules.laps and times[-1] <= (terms.seconds or 0)


def high_line(ride: Ride, terms: Terms) -> float:
    rider = ride.rider
    way = ride.track.way(rider.way)
    return ride.advance * (way.deck(rider.distance, rider.offset) - way.deck(rider.distance, 0.0) >= HIGH)


def fork(ride: Ride, terms: Terms) -> bool:
    """It is judged at the far end."""
    taken = ride.rider.way and ride.track.branches[ride.rider.way - 1]
    return bool(taken and taken.name == terms.branch and ride.passed(taken.meets))


def clean_fork(ride: Ride, terms: Terms) -> bool:
    if not fork(ride, terms):
        return False
    return ride.furthest - ride.mishap_at > ride.since(ride.track.branches[ride.rider.way - 1].leaves)


def struck_by(kind: HazardKind) -> Measure:
    def struck(ride: Ride, terms: Terms) -> bool:
        if ride.had(Rescued) and not ride.before.fallen:  # or it would be a way to slip through
            ahead = (ride.track.gap(ride.rider.distance, each.end) for each in _hazards(ride, kind) if each.strikes)
            return any(0 < metres < _SHIELDED for metres in ahead)
        return any(hit.kind == kind for hit in ride.of(HitHazard))

    return struck


def train_jumped(ride: Ride, terms: Terms) -> bool:
    rider = ride.rider
    if not rider.airborne or rider.height < TRAIN_HEIGHT / 2 or ride.had(HitHazard):
        return False
    trains = (pose for line in _hazards(ride, "train") if ride.passed(line.end) for pose in line.bodies(ride.race.time))
    return any(abs(pose.offset - rider.offset) < pose.across for pose in trains)


def drum(ride: Ride, terms: Terms) -> bool:
    return ride.had(Bounced)


def perfect_drum(ride: Ride, terms: Terms) -> bool:
    return any(bounce.landing == "perfect" for bounce in ride.of(Bounced))


def helpful_belt(ride: Ride, terms: Terms) -> bool:
    return _belt_speed(ride) > 0


def contrary_belt(ride: Ride, terms: Terms) -> bool:
    return _belt_speed(ride) < 0


def clean_gust(ride: Ride, terms: Terms) -> bool:
    clear_for = ride.furthest - ride.struck_at
    return any(ride.passed(gust.end) and clear_for > gust.end - gust.start for gust in _hazards(ride, "gust"))


def perfect_in_a_gust(ride: Ride, terms: Terms) -> bool:
    if not perfect_landing(ride, terms):
        return False
    flown = ride.furthest - ride.took_off_at
    return any(0 <= ride.since(gust.start) < gust.end - gust.start + flown for gust in _hazards(ride, "gust"))


def _belt_speed(ride: Ride) -> float:
    """Of the belt whose middle the rider is just riding over."""
    rider = ride.rider
    for belt in () if rider.airborne else ride.track.hazards:
        under = belt.kind == "conveyor" and abs(rider.offset - belt.offset) <= belt.width / 2
        if under and ride.passed((belt.start + belt.end) / 2) and _on_the_way(ride, belt):
            return belt.belt(ride.race.time)[0]
    return 0.0


def _hazards(ride: Ride, kind: HazardKind) -> Iterator[Hazard]:
    return (hazard for hazard in ride.track.hazards if hazard.kind == kind and _on_the_way(ride, hazard))


def _on_the_way(ride: Ride, hazard: Hazard) -> bool:
    return ride.track.way(ride.rider.way).has(hazard.way, hazard.distance)
