"""Which effect each race event calls for, and how loud."""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim import ITEMS, Event, events
from game.track.hazards import Hazard

SILENT_TOUCHDOWN = 1.5  # m/s into the ground
MEDIUM_TOUCHDOWN = 5.0
HARD_TOUCHDOWN = 10.5
CHAIN_SEMITONES = (0, 2, 4, 5, 7, 9)  # each perfect landing in a row rings a step further up the scale
DRUM_SEMITONES = (0, 5, 2, 7)  # a row of drums plays a tune
# The hazards that look like something else.
_SOUNDS_LIKE = {"bauble": "ornament", "icicle": "crystal", "lantern": "churns", "boulder": "boulder"}
_SOUNDS_LIKE |= {"gumdrop": "gumdrop", "ball": "gumdrop"}


class Cue(NamedTuple):
    effect: str
    gain: float = 1.0
    pitch: float = 1.0


def cue_for(event: Event, focus: int, laps: int, hazards: Sequence[Hazard] = ()) -> Cue | None:
    """The effect for an event, as heard by the rider `focus` in a race of `laps` laps."""
    match event:
        case events.LightShown():
            return Cue(event.light)
        case events.HitRail():
            return Cue("rail", _loudness(event.impact, 8.0))
        case events.TouchedDown():
            return _touchdown(abs(event.impact))
        case events.HitGround():
            return Cue("ground", _loudness(event.impact, 7.0))
        case events.HitObstacle():
            return Cue(f"hit-{event.kind}")
        case events.HitHazard():
            look = hazards[event.index].look if event.index < len(hazards) else event.kind
            return Cue(f"hit-{_SOUNDS_LIKE.get(look, event.kind)}")
        case events.Bounced():
            return Cue("drum", pitch=2 ** (DRUM_SEMITONES[event.index % len(DRUM_SEMITONES)] / 12))
        case events.Fell():
            return Cue("fall")
        case events.Bumped():
            return Cue("bump", _loudness(event.impact, 6.0))
        case events.Rammed():
            return Cue("ram" if focus in (event.rider, event.other) else "bump")
        case events.WipedOut():
            return Cue("wipeout")
        case events.HitRival():
            return Cue("knock-away")
        case events.UsedItem():
            return Cue(ITEMS[event.item].sound)
        case events.ItemBroke() if event.on != "time" and (sound := ITEMS[event.item].break_sound):
            return Cue(sound)
        case events.Struck() if (strike := ITEMS[event.by].strike) and strike.sound:
            return Cue(strike.sound)
    return _personal(event, laps) if event.rider == focus else None


def earns_burst(event: Event) -> bool:
    return isinstance(event, events.Dodged) or (isinstance(event, events.Landed | events.Slid) and event.burst > 0)


def tally_cue(hits: int) -> Cue:
    """Each hit rings a note higher, up to the fifth, which earns the next symbol."""
    return Cue("coin", pitch=2 ** ((0, 2, 4, 5, 7)[(hits - 1) % 5] / 12))


def _personal(event: Event, laps: int) -> Cue | None:
    """Effects that a rider hears only for their own events."""
    match event:
        case events.PickedUp():
            return Cue(event.kind)
        case events.Landed(perfect=True):
            return Cue("landing-perfect", pitch=2 ** (CHAIN_SEMITONES[min(event.chain, len(CHAIN_SEMITONES)) - 1] / 12))
        case events.Slid() if event.burst:
            return Cue("slide-release")
        case events.Landed() if event.result != "wipeout":
            return Cue(f"landing-{event.result}")
        case events.Cooled() if event.by != "wreath":
            return Cue("cooled")
        case events.FinishedLap() if event.lap < laps:
            return Cue("last-lap" if event.lap == laps - 1 else "lap")
        case events.Finished():
            return Cue("win" if event.place == 1 else "finish")
        case events.TakeoffBoosted() | events.DidTrick() | events.Rescued() | events.Overheated() | events.Dodged():
            return Cue(events.event_name(event))
    return None


def _touchdown(impact: float) -> Cue | None:
    if impact < SILENT_TOUCHDOWN:
        return None
    if impact < MEDIUM_TOUCHDOWN:
        return Cue("touchdown-soft", _loudness(impact, MEDIUM_TOUCHDOWN))
    return Cue("touchdown-medium" if impact < HARD_TOUCHDOWN else "touchdown-hard")


def _loudness(impact: float, loudest_at: float) -> float:
    return min(1.0, 0.35 + 0.65 * abs(impact) / loudest_at)
