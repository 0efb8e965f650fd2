"""The kinds of challenge, by their names in the file."""

from game.career.challenges import measures
from game.career.challenges.hazards import HAZARDS
from game.career.challenges.kind import Kind
from game.career.challenges.measures import any_of
from game.sim import events
from game.text import Phrase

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
        Phrase("Lean to match the far slope first, and then do the trick."),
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
        Phrase("Cane lap"),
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
        Phrase("It is the brown lane, under the giant mug."),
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
KINDS = JUMPS | LINES | PACE | HAZARDS
