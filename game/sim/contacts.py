"""What a collision means, beyond the push that Bullet gives."""

from math import copysign, cos, hypot, sin, sqrt

from panda3d.core import Vec3

from game.sim import barriers, events, fighting, jumping
from game.sim.physics import Thing
from game.sim.rider import HALF_WIDTH, LENGTH, Airborne, Rider
from game.sim.state import RaceState

_CLEAR_OF_THE_LIP = 10  # ticks

Touches = list[tuple[Thing, Thing]]
Blows = dict[int, Vec3]  # each struck rider's change of velocity in this step


def blows_of(race: RaceState, touches: Touches) -> Blows:
    struck = {thing.number: race.hulls[thing.number] for pair in touches for thing in pair if thing.kind == "rider"}
    return {
        number: blow
        for number, hull in sorted(struck.items())
        if not hull.rider.down and (blow := hull.take_blow()) is not None
    }


def resolve(race: RaceState, touches: Touches, blows: Blows) -> None:
    """A rule that sets the outcome uses the blow up."""
    hulls = race.hulls
    rails: dict[int, int] = {}
    grounded: set[int] = set()
    for first, second in touches:
        if first.kind != "rider":
            first, second = second, first
        if first.kind != "rider" or (rider := hulls[first.number].rider).down:
            continue
        body = rider.body
        if second.kind == "rider":
            _meet(race, rider, hulls[second.number].rider, blows)
        elif second.kind == "rail":
            rails[rider.id] = second.number
        elif second.kind == "roof":
            if blows.pop(rider.id, None) is not None:
                barriers.meet_roof(race, rider, race.track.covers[second.number])
        elif second.kind == "ground":
            grounded.add(rider.id)
        elif second.kind == "hard":
            _hit_hard_obstacle(race, rider, second.number, blows)
        elif second.kind == "prop" and race.props.scatter(second.number, body.vx, body.vy, body.speed, race.tick):
            body.scale_speed(race.tuning.contact.easy_speed_kept)
            _report_obstacle(race, rider, second.number)

    for number, blow in blows.items():
        rider = hulls[number].rider
        if rider.down:
            continue
        if number in grounded and number not in rails:
            _meet_ground(race, rider, blow)
            continue
        if rails.get(number) and barriers.meet_end_on(race, rider, blow):
            continue
        body = rider.body
        body.vx += blow[0]
        body.vy += blow[1]
        if rider.airborne:
            # A hull that runs in under another is a wedge, and would throw it far higher than a hop.
            body.vz = min(body.vz + blow[2], max(body.vz, race.tuning.contact.hard_hop * rider.pace))
        body.speed = hypot(body.vx, body.vy, body.vz)
        if number in rails:
            barriers.glance(race, rider, rails[number], blow.length())


def _meet(race: RaceState, one: Rider, other: Rider, blows: Blows) -> None:
    impact = max((blows[rider.id].length() for rider in (one, other) if rider.id in blows), default=0.0)
    seen = len(race.events)
    if fighting.meet(race, one, other):
        blows.pop(one.id, None)
        blows.pop(other.id, None)
    if impact > race.tuning.contact.felt_blow and all(type(told) is events.Blocked for told in race.events[seen:]):
        race.events.append(events.Bumped(race.tick, one.id, other.id, round(impact, 2)))


def _meet_ground(race: RaceState, rider: Rider, blow: Vec3) -> None:
    """The hull has bottomed, or dug in.

    Bullet takes the seams between triangles for kerbs, so its blow is turned to the ground's true normal.
    """
    rules, body, handling = race.tuning.contact, rider.body, rider.handling
    end = copysign(LENGTH / 2 - HALF_WIDTH, handling.track_gap - handling.ski_gap)
    _, x, y, z = race.physics.ground_under(body.x - sin(body.yaw) * end, body.y + cos(body.yaw) * end, body.z)
    impact = min(-(body.vx * x + body.vy * y + body.vz * z), blow.length())
    if impact <= 0:
        return
    if type(rider.phase) is Airborne and rider.phase.ticks > _CLEAR_OF_THE_LIP:
        jumping.touch_down(race, rider, rider.phase)  # on its nose, its tail or its belly
        if rider.down:
            return
    body.vx += impact * x
    body.vy += impact * y
    body.vz += impact * z
    body.speed = hypot(body.vx, body.vy, body.vz)
    body.lose_speed(impact * rules.ground_bite, rules.hard_min_speed * rider.pace)
    if impact > rules.felt_blow and not rider.effects.grounded:
        rider.effects.grounded = rules.rail_scrape_ticks
        race.events.append(events.HitGround(race.tick, rider.id, round(impact, 2)))


def _hit_hard_obstacle(race: RaceState, rider: Rider, index: int, blows: Blows) -> None:
    """Bounce the rider over it: a dead stop is no fun, and is how riders get stuck."""
    rules, body = race.tuning.contact, rider.body
    if rider.id not in blows or blows[rider.id].length() < rules.hard_graze * body.speed:
        return
    del blows[rider.id]
    speed = max(body.speed * (1 if rider.shields.star else rules.hard_speed_kept), rules.hard_min_speed * rider.pace)
    body.yaw = race.hulls[rider.id].steered_yaw
    course = body.yaw - rider.handling.slide_angle
    bulk = sqrt(max(race.track.obstacles[index].size, 1.0))
    body.vx, body.vy, body.vz = -sin(course) * speed, cos(course) * speed, rules.hard_hop * bulk * rider.pace
    body.speed = speed
    body.pitch_rate, body.roll_rate = rules.hard_spin * rider.pace, 0.0
    rider.effects.boost = rider.effects.burst = 0
    rider.shields.vault = rider.effects.wobble = round(rules.vault_ticks * bulk)
    race.hulls[rider.id].update_mask()
    _report_obstacle(race, rider, index)


def _report_obstacle(race: RaceState, rider: Rider, index: int) -> None:
    obstacle = race.track.obstacles[index]
    race.events.append(events.HitObstacle(race.tick, rider.id, obstacle.kind, obstacle.hard, index))
