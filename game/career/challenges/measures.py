"""What a tick adds to a challenge's count, or whether it spoils it."""

from collections.abc import Iterator

from game.career.challenges.kind import Measure
from game.career.challenges.ride import Ride
from game.career.challenges.terms import KMH, Terms
from game.sim import TICK, Event, events
from game.sim.events import HitObstacle, Landed, PickedUp, Rescued, Slid

HOT = 2 / 3  # of the heat bar
HIGH = 1.0  # metres above the middle of the track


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
    return any(slid.burst for slid in _whole_slides(ride))


def super_slide(ride: Ride, terms: Terms) -> bool:
    return any(slid.burst and slid.seconds >= ride.race.tuning.slide.long_time for slid in _whole_slides(ride))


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
    return round(ride.rider.speed * KMH) >= terms.speed  # as the dial has it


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


def _whole_slides(ride: Ride) -> Iterator[Slid]:
    """Not those that began on ground ridden before."""
    return (slid for slid in ride.of(Slid) if slid.seconds <= ride.seconds_earning)
