"""Meeting what keeps a rider on the course: an edge along its length or on its end, and a roof."""

from math import copysign, cos, hypot, pi, remainder, sin, tau

from panda3d.core import Vec3

from game.sim import events, recovery
from game.sim.controls import TICK
from game.sim.rider import HALF_WIDTH, LENGTH, Rider
from game.sim.shapes import ROOF_THICKNESS
from game.sim.state import RaceState
from game.track import Cover

_FACING_BACK = 0.75 * pi
_END_ON = 0.2  # the share of its speed along the track that a blow takes
_PARTING = 0.5  # m/s, from a roof


def glance(race: RaceState, rider: Rider, side: int, impact: float) -> None:
    """An edge turns the nose along itself, and takes speed: more for a harder blow."""
    rules, body, way = race.tuning.contact, rider.body, race.ways[rider.body.way]
    _scrape(race, rider, side, impact)
    astray = remainder(body.yaw - rider.handling.slide_angle - way.heading(body.distance), tau)
    if abs(astray) > _FACING_BACK:
        return
    if astray * side < 0:
        body.yaw -= copysign(min(abs(astray), rules.rail_glance_rate * TICK), astray)
    kind = way.edge(body.distance, side)
    edge = race.tuning.edges["rail" if kind is None or kind == "drop" else kind]
    body.lose_speed(
        rules.rail_friction * edge.friction * TICK + rules.rail_bite * edge.bite * impact, rules.rail_slowest
    )


def meet_end_on(race: RaceState, rider: Rider, blow: Vec3) -> bool:
    """The nose of a fork, or a rail that starts after a drop, shoves the rider aside rather than stopping them."""
    rules, body, way = race.tuning.contact, rider.body, race.ways[rider.body.way]
    row = way.row(body.distance)
    if not (row.drops or int(way.on_the_lap(body.distance)) in race.mouths_near):
        return False
    along = body.vx * row.forward_x + body.vy * row.forward_y
    if along <= 0 or blow[0] * row.forward_x + blow[1] * row.forward_y > -_END_ON * along:
        return False
    side = round(copysign(1, body.offset))
    if not rider.handling.scraping:
        along = max(along * rules.hard_speed_kept, min(along, rules.hard_min_speed * rider.pace))
    _scrape(race, rider, side, blow.length())
    body.yaw += remainder(way.heading(body.distance) - body.yaw, tau)
    inward = -side * rules.ram_shove
    body.vx = -sin(body.yaw) * along + cos(body.yaw) * inward
    body.vy = cos(body.yaw) * along + sin(body.yaw) * inward
    body.speed = hypot(body.vx, body.vy, body.vz)
    return True


def meet_roof(race: RaceState, rider: Rider, cover: Cover) -> None:
    """A rider skims along under it or over it. Flying into its end is a wipeout."""
    rules, body, way = race.tuning.contact, rider.body, race.track.way(cover.way)
    over = body.z + 2 * HALF_WIDTH - way.level(body.distance) - cover.height
    if way.gap(body.distance, cover.start) > LENGTH / 4 and HALF_WIDTH / 2 < over < ROOF_THICKNESS + HALF_WIDTH:
        body.scale_speed(-rules.bounce / 2)
        recovery.wipe_out(race, rider, "backward")
        return
    grade = (way.level(body.distance + 1) - way.level(body.distance - 1)) / 2 / way.row(body.distance).scale
    along_it = grade * hypot(body.vx, body.vy)
    impact = abs(body.vz - along_it)
    body.vz = along_it + (_PARTING if over > ROOF_THICKNESS / 2 + HALF_WIDTH else -_PARTING)
    body.speed, body.pitch_rate = hypot(body.vx, body.vy, body.vz), 0.0
    body.lose_speed(rules.rail_friction * TICK + rules.rail_bite * impact, rules.rail_slowest)
    if impact > rules.felt_blow:
        race.events.append(events.HitRail(race.tick, rider.id, round(impact, 2), 0))


def _scrape(race: RaceState, rider: Rider, side: int, impact: float) -> None:
    rules = race.tuning.contact
    if impact > rules.felt_blow and not rider.handling.scraping:
        race.events.append(events.HitRail(race.tick, rider.id, round(impact, 2), side))
    rider.handling.scraping, rider.effects.scrape = side, rules.rail_scrape_ticks
