"""When a rival left its path in a test race, and why: the race's own events say."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.sim import TICK_RATE, Event, events
from game.text import Phrase

LEAVES_AT, RETURNS_AT = 2.0, 1.0  # metres from the path
_BEFORE, _AFTER = round(1.5 * TICK_RATE), TICK_RATE // 4  # ticks round leaving, within which a cause is looked for

# Each is a whole sentence. The weightiest cause that was at work is given, and the first here weighs most.
CAUSES = {
    "fall": Phrase("It fell off the track."),
    "hazard": Phrase("A moving hazard hit it."),
    "botched": Phrase("It botched a landing: a mistake of its own."),
    "wipeout": Phrase("It wiped out."),
    "rescue": Phrase("It was stuck, and was put back."),
    "obstacle": Phrase("It hit a hard obstacle."),
    "astray": Phrase("It missed the fork, and went the other way."),
    "evade": Phrase("It steered clear of a moving hazard."),
    "wind-up": Phrase("It was lining up to charge {other}."),
    "charge": Phrase("It charged {other}."),
    "stalk": Phrase("It was stalking {other}."),
    "swipe": Phrase("It swiped at {other}."),
    "drop-back": Phrase("It dropped back to attack {other}."),
    "bump": Phrase("It collided with {other}."),
    "yield": Phrase("It moved over for {other}."),
    "pass": Phrase("It went round {other}."),
    "follow": Phrase("It was held up behind {other}."),
    "wait": Phrase("It held back for a moving hazard to pass."),
    "run-up": Phrase("It lined up for its run at a gap."),
    "rail": Phrase("It hit the edge."),
    "airborne": Phrase("It was in the air, where it can't steer."),
    "crossing": Phrase("It was still swinging over from its last path."),
    "drift": Phrase("It could not steer as sharply as the path and the bend ask."),
}
_WEIGHTS = {cause: -rank for rank, cause in enumerate(CAUSES)}
# These put a rival off its race even where it stays on the line.
_UPSETS = ("fall", "hazard", "wipeout", "rescue")


class Departure(NamedTuple):
    tick: int
    until: int
    cause: str
    other: int | None = None  # the rider whom it concerns


def departures(
    rider: int,
    astray: NDArray[np.float32],
    airborne: NDArray[np.bool_],
    choices: Sequence[tuple[int, object]],
    race: Sequence[Event],
) -> list[Departure]:
    """`astray` and `airborne` have a value for each tick."""
    spells = _spells(rider, race, len(astray))
    spells += [Departure(tick, tick, "crossing") for tick, _ in choices]
    off = np.abs(astray)
    for spell in spells:
        if spell.cause in _UPSETS:
            off[max(spell.tick, 0) : spell.tick + TICK_RATE] = np.inf
    found = []
    edges = np.flatnonzero(np.diff(off > RETURNS_AT, prepend=False, append=False)).reshape(-1, 2)
    for start, until in edges.tolist():
        if not len(beyond := np.flatnonzero(off[start:until] > LEAVES_AT)):
            continue
        tick = start + int(beyond[0])
        at_work = [spell for spell in spells if spell.tick <= tick + _AFTER and spell.until >= tick - _BEFORE]
        at_work.append(Departure(tick, tick, "airborne" if airborne[start : tick + 1].any() else "drift"))
        first = max(at_work, key=lambda spell: _WEIGHTS[spell.cause])._replace(tick=tick)
        # Whatever upsets it while it is still away is a cause of its own.
        later = [spell for spell in spells if spell.cause in _UPSETS and spell.tick < until]
        run = [first]
        for spell in later:
            if spell.tick > run[-1].tick + (_BEFORE if run[-1].cause in (*_UPSETS, "botched") else _AFTER):
                run.append(spell)
        ends = [*(each.tick for each in run[1:]), until]
        found += [each._replace(until=end) for each, end in zip(run, ends, strict=True)]
    return found


def _spells(rider: int, race: Sequence[Event], ticks: int) -> list[Departure]:
    """Everything that could have taken it off its path, each for as long as it lasted."""
    spells: list[Departure] = []
    intent: int | None = None  # the spell that the next intent will end
    botching = False
    for event in race:
        tick = event.tick
        if isinstance(event, events.Bumped | events.Rammed) and rider in (event.rider, event.other):
            spells.append(Departure(tick, tick, "bump", event.rider + event.other - rider))
        elif event.rider != rider:
            continue
        elif isinstance(event, events.Intended):
            if intent is not None:
                spells[intent] = spells[intent]._replace(until=tick)
            intent = len(spells) if event.intent in CAUSES else None
            if intent is not None:
                spells.append(Departure(tick, ticks, event.intent, event.other))
        elif isinstance(event, events.Erred):
            botching |= event.kind == "landing"
        elif isinstance(event, events.Landed):
            if botching and event.result != "clean":
                spells.append(Departure(tick, tick, "botched"))
            botching = False
        elif (name := events.event_name(event)) in CAUSES and getattr(event, "hard", True):
            spells.append(Departure(tick, tick, name))
    return spells
