"""Why rivals did what they did: the report's tables of intents and blocked attacks, and each rival's log."""

from collections.abc import Iterator

from game.lab.batch import RaceResult
from game.lab.summary import DriverTotals
from game.sim import TICK, Event, events

Rows = list[list[str]]

INTENTS: dict[events.Intent, str] = {
    "cruise": "rides its path on the throttle",
    "hurry": "rides its path on turbo",
    "cool": "would use turbo, but lets the engine cool",
    "pass": "steers round {other}",
    "follow": "brakes behind {other}",
    "yield": "moves over for {other}",
    "wind-up": "winds up for a charge at {other}",
    "charge": "charges at {other}",
    "stalk": "stalks {other} from a lane away",
    "swipe": "swipes at {other}",
    "drop-back": "falls back behind {other}, after its strike",
    "run-up": "takes a run-up at a gap",
    "evade": "leaves its path to miss a hazard",
    "wait": "slows down for a hazard to pass",
    "astray": "has missed its way at a fork, and takes the other",
}
HINDRANCES: dict[events.Hindrance, str] = {
    "grace": "no encounter starts so soon after Go",
    "crowded": "the player has the most attackers allowed",
    "down": "the rival is down",
    "player-down": "the player is down",
    "airborne": "the player is in the air",
    "immune": "the player is safe after a ram or a fall, or has a star",
    "overheated": "an overheated rival can't lunge",
    "bend": "the bend ahead is too tight for a lunge",
    "no-opening": "it had to let go before it was lined up",
    "knocked": "the rival was hit, or fell",
    "unwarned": "it touched before its warning had shown for long enough",
    "slow": "it touched with too little closing speed",
    "course": "a gap, a fork or a hazard is just ahead, or the player is on the other way of a fork",
}
MISTAKES: dict[events.Blunder, str] = {
    "overheat": "forgets to let go of turbo",
    "landing": "leans the wrong way on a jump",
}
_RELEASES: dict[events.ReleaseReason, str] = {
    "line": "it has reached its release line",
    "contact": "it has touched the player",
    "timeout": "its time is up",
    "escaped": "the player is out of its reach",
}


def intent_rows(drivers: dict[str, DriverTotals]) -> Rows:
    """Each intent's share of each personality's time."""
    return [
        [intent, meaning.format(other="a rider")]
        + [f"{d.intents[intent] / d.intents.total():.1%}" if d.intents[intent] else "-" for d in drivers.values()]
        for intent, meaning in INTENTS.items()
    ]


def blocked_rows(drivers: dict[str, DriverTotals]) -> Rows:
    return [[why, words, *(str(d.blocked[why] or "-") for d in drivers.values())] for why, words in HINDRANCES.items()]


def mistake_rows(drivers: dict[str, DriverTotals]) -> Rows:
    return [
        [kind, words, *(str(d.mistakes[kind] or "-") for d in drivers.values())] for kind, words in MISTAKES.items()
    ]


def log_rows(result: RaceResult, rival: int) -> Iterator[list[str]]:
    for event in result.log:
        if rival == (event.other if isinstance(event, events.Dodged | events.HitRival) else event.rider):
            yield [f"{event.tick * TICK:.2f}", events.event_name(event), _in_words(event, result)]


def _in_words(event: Event, result: RaceResult) -> str:
    def name(rider: int | None) -> str:
        return "" if rider is None else f"{rider} {result.riders[rider].name} ({result.riders[rider].driver})"

    match event:
        case events.Intended():
            return f"{event.intent}: {INTENTS[event.intent].format(other=name(event.other))}"
        case events.Blocked():
            return f"{event.reason}: {HINDRANCES[event.reason]}"
        case events.Erred():
            return f"{event.kind}: {MISTAKES[event.kind]}"
        case events.Encountered():
            roll = "an attack" if event.attack else "no attack"
            return f"meets {name(event.other)} at {event.distance:.1f} m, and rolls {roll}"
        case events.Released():
            return f"{event.reason}: {_RELEASES[event.reason]}"
        case events.ChosePath():
            return f"takes the {event.group} path from decision point {event.point}"
        case events.TookBranch():
            return f"takes the branch {event.name}"
        case events.Fell():
            return "falls into a gap" if event.into == "gap" else "falls off an open edge"
        case events.HitHazard():
            return f"is hit by a {event.kind}"
        case events.Rammed():
            return f"rams {name(event.other)}"
        case events.Dodged() | events.HitRival():
            return f"by {name(event.rider)}"
    return ""
