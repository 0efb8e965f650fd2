"""The kinds of challenge: what each says, and how it is counted."""

from typing import NamedTuple

from game.career.challenges import measures
from game.career.challenges.measures import Measure, any_of, nothing, struck_by
from game.sim import events
from game.text import Phrase


class Kind(NamedTuple):
    label: Phrase  # a word or two, for the HUD
    words: Phrase
    tip: Phrase
    gain: Measure = nothing  # what a tick adds to the count
    reset: Measure = nothing  # whether it puts the count back to none
    spoil: Measure = nothing  # and whether it loses the challenge
    every_lap: bool = False  # it needs a gain on each lap, in place of a count
    win_on: str | None = None  # the race must be won, at this difficulty or a harder one
    against_rivals: bool = False
    step: int = 1  # the count is told in steps of this


JUMPS = {
    "takeoffs": Kind(
        Phrase("Takeoffs"),
        Phrase("Get {count} takeoff boosts."),
        Phrase("Press turbo just before the lip, and hold it."),
        any_of(events.TakeoffBoosted),
    ),
    "chain": Kind(
        Phrase("Chain"),
        Phrase("Chain {count} perfect landings."),
        Phrase("Lean until the needle by your skis is in its notch."),
        measures.perfect_landing,
        reset=measures.broken_chain,
    ),
    "air": Kind(
        Phrase("Air time"),
        Phrase("Spend {count} seconds in the air."),
        Phrase("Hit each lip fast, and lean back to fly further."),
        measures.air_time,
    ),
    "perfect-tricks": Kind(
        Phrase("Tricks"),
        Phrase("Land {count} jumps perfectly after a trick."),
        Phrase("Match the slope first, and then do the trick."),
        measures.perfect_trick,
    ),
    "double-trick": Kind(
        Phrase("Double trick"),
        Phrase("Do two tricks in one jump, and land it."),
        Phrase("Start with a salute, straight off the biggest lip."),
        measures.double_trick,
    ),
    "different-tricks": Kind(
        Phrase("Tricks"),
        Phrase("Land {count} different tricks."),
        Phrase("Press Trick alone, or while you hold a direction."),
        measures.new_tricks,
    ),
    "street-tricks": Kind(
        Phrase("Tricks"),
        Phrase("Land a trick over {count} of the streets."),
        Phrase("The salute is the quickest: press Trick alone."),
        measures.trick_over_a_gap,
    ),
    "wreath-trick": Kind(
        Phrase("Big leap"),
        Phrase("Do a trick through the giant wreath and land it perfectly, on every lap."),
        Phrase("Tip the nose down to the slope, and then do the trick."),
        measures.perfect_trick_over_a_gap,
        every_lap=True,
    ),
    "no-falls": Kind(
        Phrase("No falls"),
        Phrase("Finish within {time} without a fall or a rescue."),
        Phrase("Keep some turbo for the run-up to each gap."),
        spoil=any_of(events.Fell, events.Rescued),
    ),
}
LINES = {
    "fork": Kind(
        Phrase("Fork"),
        Phrase("Take the {branch} fork on every lap."),
        Phrase("Keep to its side of the track, along the orange arrows."),
        measures.fork,
        every_lap=True,
    ),
    "clean-fork": Kind(
        Phrase("Fork"),
        Phrase("Ride the {branch} fork unscathed on every lap, and finish within {time}."),
        Phrase("No fall, wipeout, splash or knock from a hazard while on it."),
        measures.clean_fork,
        every_lap=True,
    ),
    "leaping-fork": Kind(
        Phrase("Fork"),
        Phrase("Ride the {branch} fork unscathed, and finish within {time}."),
        Phrase("Its gap takes turbo, so arrive with heat to spare."),
        measures.clean_fork,
        every_lap=True,
    ),
    "canes": Kind(
        Phrase("Canes"),
        Phrase("Collect {count} candy canes, and finish within {time}."),
        Phrase("They mark the fast line. Steer early for the next."),
        measures.cane,
    ),
    "lap-of-canes": Kind(
        Phrase("Canes"),
        Phrase("Collect {count} candy canes in one lap, and finish within {time}."),
        Phrase("Learn where they are on the first lap."),
        measures.cane,
        reset=measures.new_lap,
    ),
    "high-line": Kind(
        Phrase("High line"),
        Phrase("Ride {count} metres high on the banks."),
        Phrase("Steer to the outside of each bend, and stay up there."),
        measures.high_line,
        step=50,
    ),
    "slides": Kind(
        Phrase("Slides"),
        Phrase("Earn a burst from {count} powerslides."),
        Phrase("Brake with the throttle held, and let go at the blue sparks."),
        measures.slide,
    ),
    "super-slides": Kind(
        Phrase("Super slides"),
        Phrase("Do {count} super slides."),
        Phrase("Start wide and early, and slide until the pink stars."),
        measures.super_slide,
    ),
    "scatter": Kind(
        Phrase("Scattered"),
        Phrase("Scatter {count} snowmen or stacks of presents."),
        Phrase("They hardly slow you, but barrels and crates do."),
        measures.scattering,
    ),
    "no-crystals": Kind(
        Phrase("No crystals"),
        Phrase("Finish within {time} without hitting a crystal or being rescued."),
        Phrase("Ice answers late, so steer a pillar ahead."),
        spoil=measures.crash,
    ),
}
PACE = {
    "cool-win": Kind(
        Phrase("Keep cool"),
        Phrase("Win without overheating."),
        Phrase("Let go of turbo when the heat bar pulses."),
        spoil=any_of(events.Overheated),
        win_on="easy",
    ),
    "hot-wreath": Kind(
        Phrase("Hot wreath"),
        Phrase("Take a wreath with the heat bar two-thirds full or more, on every lap."),
        Phrase("Spend your turbo on the climb, but don't overheat."),
        measures.hot_wreath,
        every_lap=True,
    ),
    "cocoa": Kind(
        Phrase("Cocoa"),
        Phrase("Cool the engine in the cocoa on every lap."),
        Phrase("It is the brown lane of three, after the first jump."),
        measures.slush,
        every_lap=True,
    ),
    "top-speed": Kind(
        Phrase("Top speed"),
        Phrase("Reach {speed} km/h ({mph} mph)."),
        Phrase("Take a cane on turbo, where the way is steepest."),
        measures.fast,
    ),
    "last-lap": Kind(
        Phrase("Last lap"),
        Phrase("Ride the last lap within {seconds:g} seconds."),
        Phrase("Note where the ice cracks: it will be water by then."),
        measures.quick_last_lap,
    ),
    "hits": Kind(
        Phrase("Hits"),
        Phrase("Knock rivals aside {count} times."),
        Phrase("Draw alongside one, and steer into them."),
        any_of(events.HitRival),
        against_rivals=True,
    ),
    "dodges": Kind(
        Phrase("Dodges"),
        Phrase("Dodge {count} attacks."),
        Phrase("Swerve or brake once the strike has begun, and no sooner."),
        any_of(events.Dodged),
        against_rivals=True,
    ),
    "flawless-win": Kind(
        Phrase("Flawless"),
        Phrase("Win on Hard or above with no rough landing, wipeout, rescue or overheat."),
        Phrase("Lean on every jump, and leave the fighting to others."),
        spoil=measures.flaw,
        win_on="hard",
    ),
}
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
        measures.train_jumped,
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
        measures.helpful_belt,
    ),
    "belt-run": Kind(
        Phrase("Belt run"),
        Phrase("Ride {count} green belts with no orange one between, and finish within {time}."),
        Phrase("Where three lie abreast, the green one moves across."),
        measures.helpful_belt,
        reset=measures.contrary_belt,
    ),
    "drum-win": Kind(
        Phrase("Drums"),
        Phrase("Bounce on {count} drums, and win."),
        Phrase("Each throws you to the next. Steer for it in the air."),
        measures.drum,
        win_on="easy",
    ),
    "perfect-drums": Kind(
        Phrase("On the beat"),
        Phrase("Land perfectly on {count} drums."),
        Phrase("Lean until your skis are level, before each bounce."),
        measures.perfect_drum,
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
        measures.clean_gust,
    ),
    "gust-landings": Kind(
        Phrase("Wind jumps"),
        Phrase("Land {count} jumps perfectly in the windy stretches."),
        Phrase("Take off on the windward side, and you can just lean."),
        measures.perfect_in_a_gust,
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
        spoil=measures.slow_when_chased,
    ),
}
KINDS = JUMPS | LINES | PACE | HAZARDS
