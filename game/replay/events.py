"""Events as a replay stores them. One may come from anyone, so each is checked before it is shown."""

from collections.abc import Iterable, Iterator

import msgspec

from game.errors import UserError
from game.replay.format import Replay, SavedEvent
from game.sim import NO_RIDER, Event, events
from game.text import tr


def saved_event(event: Event) -> SavedEvent:
    fields = events.event_record(event)
    return fields.pop("tick"), fields.pop("rider"), fields.pop("event"), fields


def shown_events(replay: Replay, pickups: int, obstacles: int) -> Iterator[Event]:
    """Kinds that this release doesn't know are left out."""
    riders = range(len(replay.riders))
    for tick, rider, name, fields in replay.events:
        if name not in events.EVENT_TYPES:
            continue
        try:
            event = msgspec.convert(fields | {"tick": tick, "rider": rider}, events.EVENT_TYPES[name])
        except msgspec.ValidationError:
            event = None
        match event:
            case events.LightShown():
                fits = rider == NO_RIDER
            case events.PickedUp():
                fits = rider in riders and event.index < pickups and (event.kind != "gift" or event.item is not None)
            case events.HitObstacle():
                fits = rider in riders and event.index < obstacles
            case events.HitHazard() | events.Bounced():
                fits = rider in riders and event.index < len(replay.track.hazards)
            case _:
                fits = rider in riders and (getattr(event, "other", None) or 0) in riders
        if event is None or not fits:
            raise UserError(
                tr("the replay is malformed: a {kind} event at tick {tick} makes no sense.", kind=name, tick=tick)
            )
        yield event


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
