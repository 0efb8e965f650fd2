"""What a driver does in the air: aim for the downslope, match it, and fit in a trick."""

from typing import NamedTuple

from game.sim import FULL, TICK, TRICKS, Race, Rider
from game.sim.flight import landing_ahead
from game.sim.rider import Airborne
from game.track import Ramp, Way
from game.track.drums import drum_at, pit_at

_HOP_SECONDS, _HOP_HEIGHT = 0.3, 1.0  # a flight under both isn't worth a look
_TRICK_SECONDS = 0.55  # a lower flight may only be skimming whoops
_WITHIN_REACH = 14.0  # of the downslope, by leaning
_SWEET_SPOT = (0.1, 0.75)  # of the way down it
_STRETCH, _DIVE = 0.65, -0.5
_TIME_TO_SETTLE = 0.2
_CLEAR_OF_A_GAP = 1.5
_OVERSHOT = 6.0  # metres past a drum, from which a dive gets back to it


class Aim(NamedTuple):
    pitch: float
    seconds: float  # to touchdown, by the rider's own clock
    final: bool  # it is the landing's, not one that moves the landing


def on_a_jump(rider: Rider) -> bool:
    air = rider.phase
    return type(air) is Airborne and (air.predicted_seconds > _HOP_SECONDS or rider.body.height > _HOP_HEIGHT)


def aim_for(race: Race, rider: Rider, stretches: bool, delay: float = 0.0) -> Aim:
    """The pitch to take up, for a driver whose lean comes `delay` seconds late."""
    track, tuning, body = race.track, race.tuning, rider.body
    way = race.ways[body.way]
    landing = landing_ahead(track, tuning, body, rider.pace)
    seconds = landing.seconds * rider.pace
    if track.gaps and any(pit_at(track, way, landing.distance - back) for back in (0.0, _CLEAR_OF_A_GAP)):
        level = landing_ahead(track, tuning, body, rider.pace, pitch=0.0).distance
        if any(pit_at(track, way, level - back) for back in (0.0, _CLEAR_OF_A_GAP)):
            if way.gap_at(level) and drum_at(track, way, level - _OVERSHOT) and not drum_at(track, way, level):
                return Aim(_DIVE, seconds, False)
            return Aim(_STRETCH if pit_at(track, way, level) else 0.0, seconds, False)
    if stretches:
        turning = abs(body.pitch - landing.slope) / rider.build.air_lean
        if seconds > tuning.landing.assist_time + turning + _TIME_TO_SETTLE + 2 * delay:
            level = landing_ahead(track, tuning, body, rider.pace, pitch=0.0).distance
            for ramp in track.ramps:
                if ramp.crest is not None and _in_line(way, ramp, body.offset):
                    past, slope = track.gap(ramp.crest, level), ramp.end - ramp.crest
                    if -_WITHIN_REACH < past < slope * _SWEET_SPOT[0]:
                        return Aim(_STRETCH, seconds, False)
                    if 0 < past - slope * _SWEET_SPOT[1] < _WITHIN_REACH / 2:
                        return Aim(_DIVE, seconds, False)
    if rider.is_player:  # a rival makes do with the first guess
        landing = landing_ahead(track, tuning, body, rider.pace, pitch=landing.slope)
    return Aim(landing.slope, min(seconds, landing.seconds * rider.pace), True)


def settled_pitch(race: Race, rider: Rider) -> float:
    """Where the nose would stop, after a lean that ended now."""
    return rider.body.pitch + rider.body.pitch_rate / rider.pace * (1 / race.tuning.air.response - TICK)


def lean_to(race: Race, rider: Rider, pitch: float, ticks: int) -> int:
    """The lean that gets there if it is held for this long."""
    share = (pitch - settled_pitch(race, rider)) / (rider.build.air_lean * rider.pace * ticks * TICK)
    return round(min(max(share, -1.0), 1.0) * FULL) or 1  # any lean at all stops the lip's spin


def longest_trick(race: Race, rider: Rider, ticks: float) -> int:
    """The one to start with this much air left, or 0."""
    air = rider.phase
    if type(air) is not Airborne or air.trick or rider.controls.trick or rider.shields.vault:
        return 0
    if air.predicted_seconds < _TRICK_SECONDS and rider.body.height < 2 * _HOP_HEIGHT:
        return 0
    lengths = ((race.tuning.tricks.ticks(name), number) for number, name in enumerate(TRICKS, 1))
    return max((fit for fit in lengths if fit[0] < ticks), default=(0, 0))[1]


def metres_to_lip(race: Race, rider: Rider) -> float:
    body, way, nearest = rider.body, race.ways[rider.body.way], 1e9
    for ramp in race.track.ramps:
        if ramp.lip is not None and _in_line(way, ramp, body.offset):
            gap = race.track.gap(body.distance, ramp.lip)
            if -2 < gap < nearest:
                nearest = gap
    return nearest * way.row(body.distance).scale


def _in_line(way: Way, ramp: Ramp, offset: float) -> bool:
    return abs(offset - ramp.offset) < ramp.width / 2 and way.has(ramp.way, ramp.start)
