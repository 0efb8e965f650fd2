"""What each stretch of the lesson asks for, and whether a try at it has done that."""

from typing import NamedTuple

from game.sim import Event, Race, Rider, events
from game.sim.rider import LENGTH
from game.text import Phrase, tr

HOT_SHARE, COOLED_SHARE = 0.75, 0.68  # of the heat that overheats
RIDING_SPEED = 14.0
WHEELIE_TICKS = 24
AIR_LEAN_TICKS = 2


class Task(NamedTuple):
    name: str
    retry_from: float  # metres along the slope
    due_by: float
    miss: Phrase  # why it is ridden again, unless the ride shows a better reason


TASKS = (
    Task("throttle", 0, 90, Phrase("Keep the throttle held to get up to speed.")),
    Task("steer", 60, 165, Phrase("You missed the canes. They are near the rails.")),
    Task("turbo", 170, 320, Phrase("Keep turbo held until the bar is three quarters full.")),
    Task("cool", 170, 415, Phrase("Let go of turbo, and leave it until the bar drops.")),
    Task("wreath", 370, 445, Phrase("You missed the wreaths.")),
    Task("wheelie", 440, 535, Phrase("Lean back all the way through the deep snow.")),
    Task("boost", 510, 600, Phrase("Press turbo just before the lip, and keep it held.")),
    Task("land", 605, 712, Phrase("Take the ramp at speed, to have time to lean.")),
    Task("trick", 712, 810, Phrase("Start a trick just after you leave the ramp.")),
    Task("stretch", 810, 935, Phrase("Lift the nose as you leave the ramp.")),
    Task("slide", 935, 1095, Phrase("Hold the brake and the throttle together, and steer round the bend.")),
    Task("dodge", 1095, 1250, Phrase("Hold your line until the horn, and then swerve.")),
    Task("hit", 1220, 1390, Phrase("Steer hard at the rider who is beside you.")),
)


class Attempt:
    """One try at one task."""

    def __init__(self, race: Race, rider: Rider) -> None:
        self.slip = ""  # what has gone wrong
        self._race, self._rider = race, rider
        self._count = 0  # of the ticks or the events that the task watches for

    def passes(self, task: Task, happened: list[Event]) -> bool:
        """To be called after each tick."""
        rider = self._rider
        own = [event for event in happened if event.rider == rider.id]
        heat = rider.engine.heat / self._race.tuning.heat.limit
        taken = {event.kind for event in own if isinstance(event, events.PickedUp)}
        landing = next((event for event in own if isinstance(event, events.Landed)), None)
        match task.name:
            case "throttle":
                return rider.body.speed > RIDING_SPEED
            case "steer":
                return "cane" in taken
            case "turbo":
                return heat > HOT_SHARE and not rider.engine.overheated
            case "cool":
                if rider.engine.overheated:
                    self.slip = tr("It overheated. Let go before the bar fills.")
                return heat < COOLED_SHARE and not self.slip
            case "wreath":
                return "wreath" in taken
            case "wheelie":
                self._count += rider.in_wheelie and rider.body.surface == "deep-snow"
                return self._count >= WHEELIE_TICKS
            case "boost":
                self._count += any(isinstance(event, events.TakeoffBoosted) for event in own)
                return self._count > 0 and not rider.airborne
            case "land":
                return self._landed_perfectly(landing)
            case "trick":
                return self._landed_a_trick(own)
            case "stretch":
                return self._cleared_the_double(landing)
            case "slide":
                return self._slid(own)
            case "dodge":
                if any(isinstance(event, events.Rammed) for event in happened):
                    self.slip = tr("You were rammed. Swerve as soon as the horn sounds.")
                return any(isinstance(event, events.Dodged) for event in own)
        return any(isinstance(event, events.HitRival) for event in own)

    def _landed_perfectly(self, landing: events.Landed | None) -> bool:
        rider = self._rider
        self._count += rider.airborne and rider.controls.lean != 0
        if landing is None:
            return False
        leaned = self._count >= AIR_LEAN_TICKS
        if not leaned:
            self.slip = tr("The nose stays where the ramp left it. Lean in the air.")
        elif not landing.perfect:
            self.slip = tr("The skis didn't match the slope. Use short taps.")
        return leaned and landing.perfect

    def _landed_a_trick(self, own: list[Event]) -> bool:
        self._count += any(isinstance(event, events.DidTrick) for event in own)
        if self._rider.down:
            self._count = 0
            self.slip = tr("You wiped out. Finish the trick, and land level.")
        return self._count > 0 and not self._rider.airborne

    def _cleared_the_double(self, landing: events.Landed | None) -> bool:
        rider = self._rider
        (double,) = (ramp for ramp in self._race.track.ramps if ramp.kind == "double")
        if rider.body.distance < double.start:
            return False
        self._count += rider.airborne and rider.controls.lean > 0
        if landing is None or self._count < AIR_LEAN_TICKS:
            return False
        if landing.result == "wipeout":
            self.slip = tr("Lean forward again before you land.")
        elif rider.body.distance + LENGTH / 2 < (double.crest or 0):
            self.slip = tr("You fell short. Keep your speed, and lift the nose sooner.")
        else:
            return True
        self._count = 0
        return False

    def _slid(self, own: list[Event]) -> bool:
        slide = next((event for event in own if isinstance(event, events.Slid)), None)
        if slide is None:
            return False
        if slide.seconds < self._race.tuning.slide.short_time:
            self.slip = self.slip or tr("That was too short. Hold the slide until the sparks fly.")
        elif not slide.burst:
            self.slip = tr("Let go of the brake before the bend ends, and keep off the rail.")
        return slide.burst > 0
