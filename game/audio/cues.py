"""Which effect each race event calls for, and how loud."""

from typing import NamedTuple

from game.sim import Event

SILENT_TOUCHDOWN = 1.5  # m/s into the ground
MEDIUM_TOUCHDOWN = 5.0
HARD_TOUCHDOWN = 10.5
_ITEM_EFFECTS = {"bauble": "bauble-throw", "star": "star", "ice": "ice-drop", "cane": "cane"}


class Cue(NamedTuple):
    effect: str
    gain: float = 1.0
    pitch: float = 1.0


def cue_for(event: Event, focus: int, laps: int) -> Cue | None:
    """The effect for an event, as heard by the rider `focus` in a race of `laps` laps."""
    data = event.data
    involved = focus in (event.rider, data.get("other"))
    match event.kind:
        case "light":
            return Cue(data["light"])
        case "rail":
            return Cue("rail", _loudness(data["impact"], 8.0))
        case "touchdown":
            return _touchdown(abs(data["impact"]))
        case "obstacle":
            return Cue(f"hit-{data['kind']}")
        case "bump":
            return Cue("bump", _loudness(data["impact"], 6.0))
        case "ram":
            return Cue("ram" if involved else "bump")
        case "wipeout":
            return Cue("wipeout")
        case "hit":
            return Cue("knock-away")
        case "item":
            return Cue(_ITEM_EFFECTS[data["item"]])
        case "item-break" if data["item"] == "bauble" and data["on"] != "time":
            return Cue("bauble-break")
        case "struck" if data["by"] == "ice":
            return Cue("ice-slip")
        case "encounter":
            return Cue("charge") if data["attack"] else None
    return _personal(event, laps) if event.rider == focus else None


def tally_cue(hits: int) -> Cue:
    """Each hit rings a note higher, up to the fifth, which earns the next symbol."""
    return Cue("coin", pitch=2 ** ((0, 2, 4, 5, 7)[(hits - 1) % 5] / 12))


def _personal(event: Event, laps: int) -> Cue | None:
    """Effects that a rider hears only for their own events."""
    data = event.data
    match event.kind:
        case "pickup":
            return Cue(data["kind"])
        case "landing" if data["result"] != "wipeout":
            return Cue(f"landing-{data['result']}")
        case "cooled" if data["by"] != "wreath":
            return Cue("cooled")
        case "lap" if data["lap"] < laps:
            return Cue("last-lap" if data["lap"] == laps - 1 else "lap")
        case "finish":
            return Cue("win" if data["place"] == 1 else "finish")
        case "takeoff-boost" | "trick" | "rescue" | "overheat":
            return Cue(event.kind)
    return None


def _touchdown(impact: float) -> Cue | None:
    if impact < SILENT_TOUCHDOWN:
        return None
    if impact < MEDIUM_TOUCHDOWN:
        return Cue("touchdown-soft", _loudness(impact, MEDIUM_TOUCHDOWN))
    return Cue("touchdown-medium" if impact < HARD_TOUCHDOWN else "touchdown-hard")


def _loudness(impact: float, loudest_at: float) -> float:
    return min(1.0, 0.35 + 0.65 * abs(impact) / loudest_at)
