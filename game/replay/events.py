"""A replay may come from anyone, so its events are checked before the screen and the speakers read them."""

from collections.abc import Container, Iterator
from typing import Any

from game.errors import UserError
from game.replay.format import Replay
from game.sim import ITEMS, NOBODY, TRICKS, Event, Race

# What the screen and the speakers read from each event: a number (None), or one of some values.
_DATA: dict[str, dict[str, Container[Any] | None]] = {
    "light": {"light": ("ready", "set", "go")},
    "takeoff": {"air": None},
    "takeoff-boost": {"gain": None},
    "touchdown": {"impact": None, "air_ticks": None},
    "landing": {"result": ("clean", "rough", "wipeout")},
    "trick": {"name": TRICKS},
    "wipeout": {"direction": ("forward", "backward")},
    "remount": {},
    "rescue": {},
    "retire": {},
    "overheat": {},
    "cooled": {"by": ("wreath", "rest", "slush", "groomed", "ice", "deep-snow")},
    "pickup": {"kind": ("cane", "wreath", "gift"), "index": None},
    "rail": {"impact": None, "side": (-1, 0, 1)},
    "obstacle": {"kind": ("log", "boulder", "ice-block", "snowman", "presents", "cone"), "hard": None, "index": None},
    "bump": {"other": None, "impact": None},
    "ram": {"other": None},
    "hit": {"other": None},
    "encounter": {"attack": None, "other": None},
    "split": {"gate": range(1000), "time": None},
    "lap": {"lap": range(100), "time": None},
    "finish": {"time": None, "place": range(1, 61)},
    "item": {"item": ITEMS, "backward": None},
    "item-break": {"item": ITEMS, "on": ("rider", "wall", "item", "time"), "x": None, "y": None, "z": None},
    "struck": {"by": ITEMS, "other": None},
}


def shown_events(replay: Replay, race: Race) -> Iterator[Event]:
    for event in map(Event._make, replay.events):
        if event.kind not in _DATA:
            continue
        allowed = dict(_DATA[event.kind])
        if "other" in allowed:
            allowed["other"] = range(len(race.riders))
        if "index" in allowed:
            allowed["index"] = range(len(race.pickups if event.kind == "pickup" else race.track.obstacles))
        if event.data.get("kind") == "gift":
            allowed["item"] = ITEMS
        known_rider = event.rider == NOBODY if event.kind == "light" else 0 <= event.rider < len(race.riders)
        if not known_rider or not all(_fits(event.data.get(key), values) for key, values in allowed.items()):
            raise UserError(f"the replay is malformed: a {event.kind} event at tick {event.tick} makes no sense.")
        yield event


def _fits(value: Any, allowed: Container[Any] | None) -> bool:
    if allowed is None:
        return isinstance(value, int | float) and abs(value) < 1e6
    return value in allowed and not isinstance(value, float)
