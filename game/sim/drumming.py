"""Drums: each throws a rider up, and aims the throw at the next in its chain."""

from math import atan, cos, hypot, sin

from game.sim import events, jumping
from game.sim.flight import air_gravity
from game.sim.rider import HALF_WIDTH, Airborne, Rider
from game.sim.springs import LEVER
from game.sim.state import RaceState
from game.track import Hazard, Way
from game.track.drums import next_drum

_FACING_ON = 0.3  # the cosine of the most that a rider may be turned aside, and be thrown
_SPIN_SPENT = 0.72  # the share of a fading spin that a flight has time for


def meet(race: RaceState, rider: Rider, way: Way, index: int) -> None:
    """A rider who comes down on it bounces at once, and one who rides on to it does so at its middle."""
    drum, body, air = race.track.hazards[index], rider.body, rider.phase
    inward = min(max(drum.offset - body.offset, -HALF_WIDTH), HALF_WIDTH)  # one ski on it will do
    if not drum.lies_under(body.distance, body.offset + inward):
        return
    row = way.row(body.distance)
    grade = (way.deck(body.distance + 1, body.offset) - way.deck(body.distance - 1, body.offset)) / 2 / row.scale
    landing: events.DrumLanding = "none"
    if type(air) is Airborne:
        lowest = body.z - way.deck(body.distance, body.offset) - LEVER * abs(sin(body.pitch - atan(grade)))
        rising = body.vz > (body.vx * row.forward_x + body.vy * row.forward_y) * grade
        if rising or not -race.tuning.drums.grace < lowest < race.tuning.riding.suspension:
            return
        landing = _land(race, rider, air, atan(grade))
    elif way.gap(drum.distance, body.distance) < 0 or cos(body.yaw - row.heading) < _FACING_ON:
        return
    race.events.append(events.Bounced(race.tick, rider.id, index, landing))
    _throw(race, rider, way, drum, grade)


def _land(race: RaceState, rider: Rider, air: Airborne, slope: float) -> events.DrumLanding:
    """A drum wipes nobody out."""
    rules, body = race.tuning.drums, rider.body
    if air.trick is None and air.ticks < race.tuning.landing.judged_ticks:
        return "none"
    if air.trick is not None or abs(body.pitch - slope) > rules.botched_angle:
        body.scale_speed(rules.botched_speed_kept)
        rider.progress.chain = 0
        return "botched"
    if air.aim == "perfect":
        jumping.land_cleanly(race, rider, air, perfect=True)
        return "perfect"
    rider.progress.chain = 0
    return "off"


def _throw(race: RaceState, rider: Rider, way: Way, drum: Hazard, grade: float) -> None:
    rules, body, pace = race.tuning.drums, rider.body, rider.pace
    row, gravity = way.row(body.distance), air_gravity(rider.build, race.tuning) * pace * pace
    along = body.vx * row.forward_x + body.vy * row.forward_y
    lacking = max(rules.least_speed * pace - along, 0.0)
    body.vx, body.vy, along = body.vx + row.forward_x * lacking, body.vy + row.forward_y * lacking, along + lacking
    throw = drum.speed * pace
    if (target := next_drum(race.track, way, drum.end, drum.speed * rules.chain_reach - drum.width / 2)) is not None:
        stretch = max(1 + row.curvature * body.offset, 0.2) * row.scale
        seconds = way.gap(body.distance, target.distance) * stretch / along
        rise = way.deck(target.distance, target.offset) - body.z
        needed = rise / seconds + gravity * seconds / 2 - along * grade
        throw = min(max(needed, throw * (1 - rules.aim)), throw * (1 + rules.aim))
    body.vz = throw + along * grade
    body.speed = hypot(body.vx, body.vy, body.vz)
    spin = (atan(grade) + rules.nose - body.pitch) * race.tuning.air.spin_fade / _SPIN_SPENT
    body.pitch_rate, seconds = spin * pace, 2 * throw / gravity
    rider.phase, rider.handling.skis_off_ticks = Airborne(seconds, spin), 0
    race.events.append(events.TookOff(race.tick, rider.id, round(seconds, 3)))
