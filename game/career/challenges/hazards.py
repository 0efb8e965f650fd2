"""The kinds of challenge that are about a hazard."""

from collections.abc import Iterator

from game.career.challenges.kind import Kind, Measure
from game.career.challenges.measures import any_of, fast, perfect_landing
from game.career.challenges.ride import Ride
from game.career.challenges.terms import Terms
from game.sim.events import Bounced, HitHazard, Rescued
from game.text import Phrase
from game.track import Hazard
from game.track.hazards import TRAIN_HEIGHT
from game.track.schema import HazardKind

_SHIELDED = 40.0  # metres that a rescued rider may cover while nothing can strike them


def slow_when_chased(ride: Ride, terms: Terms) -> bool:
    behind = ride.rider.avalanche_behind
    return behind is not None and behind <= ride.race.tuning.avalanche.lag + 0.01 and not fast(ride, terms)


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


HAZARDS = {
    "no-trains": Kind(
        Phrase("No trains"),
        Phrase("Finish within {time} without being hit by a train."),
        Phrase("When the lamps are red, aim behind the last wagon."),
        spoil=struck_by("train"),
    ),
    "train-jumps": Kind(
        Phrase("Trains"),
        Phrase("Jump right over {count} trains."),
        Phrase("Two crossings have ramps. Aim for the wagons."),
        train_jumped,
    ),
    "no-water": Kind(
        Phrase("Stay dry"),
        Phrase("Finish within {time} without a splash."),
        Phrase("Cracked ice will be open water on a later lap."),
        spoil=struck_by("crack"),
    ),
    "belts": Kind(
        Phrase("Belts"),
        Phrase("Ride {count} belts that are going your way."),
        Phrase("Their arrows are green. Orange ones run against you."),
        helpful_belt,
    ),
    "belt-run": Kind(
        Phrase("Belt run"),
        Phrase("Ride {count} green belts with no orange one between, and finish within {time}."),
        Phrase("Where three lie abreast, the green one moves across."),
        helpful_belt,
        reset=contrary_belt,
    ),
    "drums": Kind(
        Phrase("Drums"),
        Phrase("Bounce on {count} drums, and finish within {time}."),
        Phrase("Each throws you to the next. Steer for it in the air."),
        any_of(Bounced),
    ),
    "perfect-drums": Kind(
        Phrase("On the beat"),
        Phrase("Land perfectly on {count} drums."),
        Phrase("Lean until your skis are level, before each bounce."),
        perfect_drum,
    ),
    "no-icicles": Kind(
        Phrase("No icicles"),
        Phrase("Finish within {time} without being hit by an icicle."),
        Phrase("Watch its shadow, and aim for where it has just been."),
        spoil=struck_by("bell"),
    ),
    "gusts": Kind(
        Phrase("Gusts"),
        Phrase("Ride {count} windy stretches without a crash or a scrape, and finish within {time}."),
        Phrase("Steer into the wind as the windsocks lift."),
        clean_gust,
    ),
    "gust-landings": Kind(
        Phrase("Wind jumps"),
        Phrase("Land {count} jumps perfectly in the windy stretches."),
        Phrase("Take off on the windward side, so that you need only lean."),
        perfect_in_a_gust,
    ),
    "no-avalanche": Kind(
        Phrase("Outrun it"),
        Phrase("Finish within {time} without being caught by the avalanche."),
        Phrase("Keep some turbo for getting away after a mistake."),
        spoil=struck_by("avalanche"),
    ),
    "keep-speed": Kind(
        Phrase("Keep going"),
        Phrase("Never drop below {speed} km/h ({mph} mph) with the avalanche on your tail."),
        Phrase("One rough landing or one boulder is too many."),
        spoil=slow_when_chased,
    ),
}
