"""Gaps and open drops: the fall, and the stardust that carries a rescued rider over, so that nobody falls for ever."""

from math import cos, hypot, remainder, sin, tau

from game.sim import events, recovery
from game.sim.controls import TICK
from game.sim.rider import HALF_WIDTH, LENGTH, Airborne, Rider
from game.sim.state import RaceState
from game.track import Way

CARRY_FROM = 2.0  # metres before the lip
_CARRY_SECONDS = 0.2  # in which it makes up its height, and comes straight
_STEEPEST_LIFT = 10.0  # m/s


def watch(race: RaceState, rider: Rider, way: Way) -> None:
    """For a rider near a gap or a drop."""
    rules, body = race.tuning.falls, rider.body
    outside = abs(body.offset) - way.half_width(body.distance)
    if (gap := way.gap_at(body.distance)) is not None:
        if rider.watch.carried_to is not None:
            return
        at_the_face = way.gap(body.distance, gap.end) * way.row(body.distance).scale < LENGTH * 0.7
        short = at_the_face and body.z < way.point(gap.end, body.offset)[2] - rules.lip_grace
        if short or outside > rules.beside or body.z < way.deck(body.distance, body.offset) - rules.depth:
            _fall(race, rider, "gap")
    elif outside > rules.beside or (outside > 0 and body.z < way.deck(body.distance, body.offset) - rules.depth):
        _fall(race, rider, "drop")


def _fall(race: RaceState, rider: Rider, into: events.Pitfall) -> None:
    rules, body = race.tuning.falls, rider.body
    sinking = min(body.vz, 0.0)
    body.scale_speed(rules.speed_kept)
    body.vz = sinking
    recovery.tumble(race, rider, "forward", rules.ticks, fell=True)
    race.events.append(events.Fell(race.tick, rider.id, into))


def carry(race: RaceState, rider: Rider, until: float) -> None:
    """Whatever the controls, it crosses straight and level, more slowly than a jump would."""
    rules, body, way = race.tuning.falls, rider.body, race.ways[rider.body.way]
    if body.distance > until + LENGTH:
        rider.watch.carried_to = None
    if not any(way.gap_at(body.distance + ahead) for ahead in (-LENGTH / 2, 0.0, CARRY_FROM)):
        return
    if type(rider.phase) is Airborne:
        rider.phase.aim = "off"  # being carried earns no perfect landing
    row, heading = way.row(body.distance), way.heading(body.distance)
    speed = max(body.vx * row.forward_x + body.vy * row.forward_y, rules.carry_speed * rider.pace)
    room = row.half_width - 3 * HALF_WIDTH
    inward = (min(max(body.offset, -room), room) - body.offset) / _CARRY_SECONDS
    body.vx = -sin(heading) * speed + cos(heading) * inward
    body.vy = cos(heading) * speed + sin(heading) * inward
    deck = max(way.deck(body.distance + ahead / row.scale, body.offset) for ahead in (0.0, speed * _CARRY_SECONDS))
    lift = (deck + rules.carry_height - body.z) / _CARRY_SECONDS
    body.vz = max(body.vz, min(lift, _STEEPEST_LIFT) + race.tuning.riding.gravity * TICK)
    body.speed = hypot(body.vx, body.vy, body.vz)
    body.yaw += remainder(heading - body.yaw, tau) * TICK / _CARRY_SECONDS
    body.pitch_rate = -body.pitch / _CARRY_SECONDS
