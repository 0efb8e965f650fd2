"""Events as a replay stores them. One may come from anyone, so each is checked before it is shown."""

from collections.abc import Iterable, Iterator

import msgspec

from game.errors import UserError
from game.replay.format import Replay, SavedEvent
from game.sim import NO_RIDER, Event, events
from game.text import tr
from game.track import Track


def saved_event(event: Event) -> SavedEvent:
    fields = events.event_record(event)
    return fields.pop("tick"), fields.pop("rider"), fields.pop("event"), fields


def shown_events(replay: Replay, pickups: int, track: Track) -> Iterator[Event]:
    """Kinds that this release doesn't know are left out."""
    for tick, rider, name, fields in replay.events:
        if name not in events.EVENT_TYPES:
            continue
        try:
            event = msgspec.convert(fields | {"tick": tick, "rider": rider}, events.EVENT_TYPES[name])
        except msgspec.ValidationError:
            event = None
        if event is None or not makes_sense(event, len(replay.riders), pickups, track):
            raise UserError(
                tr("the replay is malformed: a {kind} event at tick {tick} makes no sense.", kind=name, tick=tick)
            )
        yield event


def makes_sense(event: Event, riders: int, pickups: int, track: Track) -> bool:
    """Whether all that it names is in the race."""
    match event:
        case events.LightShown():
            return event.rider == NO_RIDER
        case events.PickedUp():
            fits = event.index < pickups and (event.kind != "gift" or event.item is not None)
        case events.HitObstacle():
            fits = event.index < len(track.obstacles)
        case events.HitHazard() | events.Bounced():
            fits = event.index < len(track.hazards)
        case _:
            fits = (getattr(event, "other", None) or 0) < riders
    return fits and 0 <= event.rider < riders


def split_times(happened: Iterable[Event], rider: int) -> list[float]:
    """When a rider passed each gate, the last one of each lap included."""
    times, laps = [], 0.0
    for event in happened:
        if event.rider == rider and isinstance(event, events.PassedGate):
            times.append(event.time)
        elif event.rider == rider and isinstance(event, events.FinishedLap):
            laps += event.time
            times.append(round(laps, 3))
    return times
