"""Wipeouts, remounts and rescues. None of them gains distance."""

from math import atan2, cos, degrees, hypot, sin

from game.sim import events
from game.sim.controls import TICK
from game.sim.rider import HALF_WIDTH, LENGTH, Down, Effects, Handling, Motion, Rider, Riding, Vector, Watch
from game.sim.state import RaceState
from game.track import Way

WATCH_TICKS = 10
_SEARCH_BACK, _SEARCH_STEP = 60, 2
_CLEAR_OF_A_GAP = (-2.0, 0.0, 2.0, 4.0)  # there must be ground this far ahead
_NO_GROUND = 20.0  # metres of height, which is what a ray reports from under the track


def put(
    race: RaceState, rider: Rider, distance: float, offset: float, speed: float, turn: float = 0.0, way: int = 0
) -> None:
    """Stand a rider on the track, `turn` radians to the left of the way ahead."""
    track, body = race.track.way(way).owner_of(distance), rider.body
    body.way, body.distance, body.offset, body.height = track.number, distance, offset, 0.0
    rider.progress.slack = 0.0
    body.x, body.y, body.z = track.point(distance, offset)
    body.yaw = body.hull_yaw = track.heading(distance) + turn
    ahead_x, ahead_y = -sin(body.yaw), cos(body.yaw)
    normal_x, normal_y, normal_z = track.normal(distance, offset)
    body.pitch = atan2(-normal_x * ahead_x - normal_y * ahead_y, normal_z)
    body.roll = atan2(normal_x * ahead_y - normal_y * ahead_x, normal_z)
    level = speed * cos(body.pitch)
    body.vx, body.vy, body.vz, body.speed = ahead_x * level, ahead_y * level, speed * sin(body.pitch), speed
    body.pitch_rate = body.roll_rate = 0.0
    body.surface = track.surface(distance, offset)
    body.teleports += 1
    rider.watch = Watch(rider.watch.stuck_at)
    _interrupt(race, rider, Riding())


def wipe_out(race: RaceState, rider: Rider, direction: events.Direction) -> None:
    rules, body = race.tuning.recovery, rider.body
    body.scale_speed(rules.wipeout_speed_kept)
    body.vz = rules.wipeout_hop
    tumble(race, rider, direction, rules.wipeout_ticks)
    race.events.append(events.WipedOut(race.tick, rider.id, direction))


def tumble(race: RaceState, rider: Rider, direction: events.Direction, ticks: int, fell: bool = False) -> None:
    rules, body = race.tuning.recovery, rider.body
    rate = rules.tumble_rate if direction == "backward" else -rules.tumble_rate
    spin = cos(body.yaw) * rate, sin(body.yaw) * rate, rules.tumble_twist
    hpr = degrees(body.yaw), degrees(body.pitch), degrees(body.roll)
    sunk = min(rider.handling.ski_gap, rider.handling.track_gap, 0.0)
    centre, velocity = (body.x, body.y, body.z - sunk + HALF_WIDTH), (body.vx, body.vy, body.vz)
    # A tumble magnifies the last bits, in which a restored race differs, so it starts from round numbers.
    launch = Motion(_rounded(centre, 16), _rounded(hpr, 1), _rounded(velocity, 4), _rounded(spin, 4))
    _interrupt(race, rider, Down(ticks, launch, launch, fell=fell))
    rider.attack.end()


def lie_down(race: RaceState, rider: Rider, down: Down) -> None:
    """One tick of a wipeout, which ends in a remount, or of a fall, which ends in a rescue."""
    rules, body = race.tuning.recovery, rider.body
    rider.engine.rpm *= race.tuning.revs.kept_when_down
    body.height = max(body.z - race.ways[body.way].point(body.distance, body.offset)[2], 0.0)
    down.ticks_left -= 1
    if not down.ticks_left:
        _put_back(race, rider, rules.run_up * down.fell, rules.remount_speed * rider.pace)
        race.events.append((events.Rescued if down.fell else events.Remounted)(race.tick, rider.id))


def rescue(race: RaceState, rider: Rider) -> None:
    rules = race.tuning.recovery
    _put_back(race, rider, rules.run_up, min(rider.body.speed, rules.remount_speed))
    race.events.append(events.Rescued(race.tick, rider.id))


def watch_over(race: RaceState, rider: Rider, moved: float) -> None:
    """Every WATCH_TICKS: notice the wrong way, and rescue a rider who is off the course or getting nowhere."""
    rules, body, watch, held = race.tuning.recovery, rider.body, rider.watch, rider.controls
    track = race.ways[body.way]
    backward = moved < -rules.wrong_way_speed * TICK and not held.brake
    watch.backward_ticks = watch.backward_ticks + WATCH_TICKS if backward else 0
    watch.wrong_way = watch.backward_ticks >= rules.wrong_way_ticks
    x, y = watch.stuck_at
    if hypot(body.x - x, body.y - y) > rules.stuck_distance or not (held.throttle or held.turbo):
        watch.stuck_at, watch.stuck_ticks = (body.x, body.y), 0
    elif not held.brake:
        watch.stuck_ticks += WATCH_TICKS
    sunk = body.height > _NO_GROUND and body.z < track.point(body.distance, body.offset)[2] - rules.off_course
    outside = abs(body.offset) > track.half_width(body.distance) + rules.off_course
    if sunk or (outside and not track.row(body.distance).drops) or watch.stuck_ticks >= rules.stuck_ticks:
        rescue(race, rider)


def _rounded(vector: Vector, steps: int) -> Vector:
    x, y, z = (round(value * steps) / steps for value in vector)
    return x, y, z


def _interrupt(race: RaceState, rider: Rider, phase: Riding | Down) -> None:
    rider.phase, rider.handling, rider.effects = phase, Handling(), Effects()
    rider.engine.turbo, rider.progress.chain = False, 0
    race.hulls[rider.id].place()


def _put_back(race: RaceState, rider: Rider, run_up: float, speed: float) -> None:
    """With no room to get up to speed for a gap, the rider will be carried over it."""
    way, left_at = race.ways[rider.body.way], rider.body.distance
    distance, offset = _clear_ground(race, rider, way, run_up)
    rider.shields.ghost = rider.shields.immune = race.tuning.recovery.immune_ticks
    put(race, rider, distance, offset, speed, way=way.number)
    reach = max(left_at - distance, race.tuning.falls.carry_reach)
    ahead = [(way.on_the_lap(gap.start - distance), gap) for gap in race.track.gaps if way.has(gap.way, gap.start)]
    ends = (distance + to_it + gap.end - gap.start for to_it, gap in ahead if 0 <= to_it <= reach)
    rider.watch.carried_to = max(ends, default=None)


def _clear_ground(race: RaceState, rider: Rider, way: Way, run_up: float) -> tuple[float, float]:
    """The nearest place, no further on, with nothing in it or just ahead of it."""
    track, rules, body = race.track, race.tuning.recovery, rider.body
    distance = body.distance if track.closed else min(body.distance, track.length + _SEARCH_BACK)
    distance = _before_any_gap(way, distance)
    earliest = distance - _SEARCH_BACK if track.closed else max(distance - _SEARCH_BACK, -_SEARCH_BACK)
    fallback, ahead = (distance, 0.0), max(run_up, rules.clear_ahead)
    others = [
        other.body for other in race.riders if other is not rider and way.has(other.body.way, other.body.distance)
    ]
    obstacles = [obstacle for obstacle in track.obstacles if way.has(obstacle.way, obstacle.distance)]
    jumps = [ramp for ramp in track.ramps if run_up and ramp.lip is not None and way.has(ramp.way, ramp.start)]
    while distance >= earliest:
        room = way.half_width(distance) - 4 * HALF_WIDTH
        lanes = [min(max(body.offset, -room), room), *(room * step / 2 for step in range(-2, 3))]
        taken = [(o.offset, max(o.size, 1)) for o in obstacles if -LENGTH < track.gap(distance, o.distance) < ahead]
        taken += [(other.offset, 1) for other in others if abs(track.gap(distance, other.distance)) < 2 * LENGTH]
        on_a_ramp = any(ramp.start - ramp.end < track.gap(distance, ramp.start) < run_up for ramp in jumps)
        for offset in sorted(lanes, key=lambda lane: abs(lane - body.offset)):
            if not on_a_ramp and all(abs(offset - used) > rules.clear_beside * size for used, size in taken):
                return distance, offset
        distance = _before_any_gap(way, distance - _SEARCH_STEP)
    return fallback


def _before_any_gap(way: Way, distance: float) -> float:
    for _ in range(len(way.rows)):
        if not any(way.gap_at(distance + ahead) for ahead in _CLEAR_OF_A_GAP):
            break
        distance -= 1
    return distance
