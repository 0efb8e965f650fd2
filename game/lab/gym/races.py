"""The races that an environment's options describe."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakValueDictionary

from game.lab.arguments import TrackSource, TuningSource, choice, flag, number, refusal, track_from, tuning_from
from game.lab.arguments import whole_number as whole
from game.mode_kinds import MODES
from game.modes import DIFFICULTIES, RaceSetup
from game.modes.setup import BOT, MAX_RIDERS, names_in
from game.sim import TICK, TICK_RATE, VEHICLES
from game.sim.shapes import shapes_of
from game.track import DEFAULT_TRACK, Track
from game.track.schema import MAX_LAPS, TrackSpec

_LONGEST_LIMIT = 1e6
_in_use: WeakValueDictionary[tuple[str, TrackSpec], Track] = WeakValueDictionary()


@dataclass(frozen=True)
class RaceOptions:
    """As the command line's race options, with the same defaults."""

    track: TrackSource | Sequence[TrackSource] = DEFAULT_TRACK
    mode: str = "race"
    riders: int | None = None
    rivals: str | Sequence[str] | None = None
    laps: int | None = None
    difficulty: str = "normal"
    vehicle: str = "sled"
    items: bool = False
    catch_up: bool = True
    tuning: TuningSource = None
    time_limit: float | None = None

    def changed(self, changes: dict[str, Any]) -> "RaceOptions":
        return replace(self, **{choice("option", name, vars(self)): value for name, value in changes.items()})


class Races:
    def __init__(self, options: RaceOptions) -> None:
        self.options, limit = options, options.time_limit
        self.last_tick = None if limit is None else round(number("time_limit", limit, TICK, _LONGEST_LIMIT) * TICK_RATE)
        sources = options.track if isinstance(options.track, list | tuple) else [options.track]
        if not sources:
            raise refusal("track", "a name, a path or a list of them", options.track)
        tracks = [_shared(track_from(source)) for source in sources]
        self._shapes = [shapes_of(track) for track in tracks]  # held, so that no reset builds them again
        rivals, tuning = _rivals(options.rivals), tuning_from(options.tuning)
        riders = None if options.riders is None else whole("riders", options.riders, 1, MAX_RIDERS)
        self._setups = [
            RaceSetup(
                track,
                mode=choice("mode", options.mode, MODES),
                riders=1 if riders is None and rivals == () else riders,
                rivals=rivals or (),
                laps=None if options.laps is None else whole("laps", options.laps, 1, MAX_LAPS),
                difficulty=choice("difficulty", options.difficulty, DIFFICULTIES),
                vehicle=choice("vehicle", options.vehicle, VEHICLES),
                catch_up=flag("catch_up", options.catch_up),
                items=flag("items", options.items),
                tuning=tuning,
                player=BOT,
            )
            for track in tracks
        ]

    def setup(self, seed: int) -> RaceSetup:
        return replace(self._setups[seed % len(self._setups)], seed=seed)


def _shared(track: Track) -> Track:
    """The environments of a vector share each track."""
    return _in_use.setdefault((track.name, track.spec), track)


def _rivals(given: object) -> tuple[str, ...] | None:
    if isinstance(given, list | tuple) and all(isinstance(name, str) for name in given):
        return names_in(",".join(given))
    if not isinstance(given, str | None):
        raise refusal("rivals", "a list of personalities or names", given)
    return None if given is None else names_in(given)
