"""The skis and the track: a spring under each end of the vehicle, which finds the ground with a ray."""

from math import cos, sin

from game.sim.controls import TICK
from game.sim.hull import GYRATION
from game.sim.physics import Spot
from game.sim.rider import Rider
from game.sim.state import RaceState
from game.sim.tuning import Springs

LEVER = 0.9  # from the vehicle's middle to each spring
RIGHTING = 8.0  # per second
_EDGE = cos(0.15)  # between the ground under one spring and under the other
_FAR = 3.0  # higher than this, one ray does


def feel_ground(race: RaceState, rider: Rider) -> tuple[Spot, Spot]:
    """The ground under the skis and under the track. It sets the gap to each, and the rider's height."""
    body, handling, under = rider.body, rider.handling, race.physics.ground_under
    if body.height > _FAR:
        spot = under(body.x, body.y, body.z)
        body.height = body.z - spot[0]
        if body.height > _FAR:
            handling.ski_gap = handling.track_gap = body.height
            return spot, spot
    level, rise = LEVER * cos(body.pitch), LEVER * sin(body.pitch)
    x, y = -sin(body.yaw) * level, cos(body.yaw) * level
    front, rear = under(body.x + x, body.y + y, body.z + rise), under(body.x - x, body.y - y, body.z - rise)
    handling.ski_gap = (body.z + rise - front[0]) * front[3]
    handling.track_gap = (body.z - rise - rear[0]) * rear[3]
    height = body.z - (
        front[0] if front[0] > rear[0] + _FAR else rear[0] if rear[0] > front[0] + _FAR else (front[0] + rear[0]) / 2
    )
    body.height = height if height > 0 else 0.0
    return front, rear


def carry(race: RaceState, rider: Rider, front: Spot, rear: Spot) -> None:
    """Push each end along the ground's normal. A wheelie is the rider's weight holding the front end up."""
    body, handling, pace, tuning = rider.body, rider.handling, rider.pace, race.tuning
    rules, gravity = tuning.springs, tuning.riding.gravity
    vx, vy, vz, swing = body.vx, body.vy, body.vz, body.pitch_rate * LEVER
    _, front_x, front_y, front_z = front
    _, rear_x, rear_y, rear_z = rear
    ski_gap = handling.ski_gap - 2 * LEVER * sin(handling.wheelie) if handling.wheelie else handling.ski_gap
    skis = _push(ski_gap, (vx * front_x + vy * front_y + vz * front_z + swing) / pace, gravity, pace, rules)
    track = _push(handling.track_gap, (vx * rear_x + vy * rear_y + vz * rear_z - swing) / pace, gravity, pace, rules)
    body.vx = vx + skis * front_x + track * rear_x
    body.vy = vy + skis * front_y + track * rear_y
    body.vz = vz + skis * front_z + track * rear_z
    # Over an edge the long track bears nearer the middle, so that a lip doesn't trip the vehicle.
    if ski_gap >= rules.sag and front_x * rear_x + front_y * rear_y + front_z * rear_z < _EDGE:
        track *= rules.nose_drop
    body.pitch_rate += (skis - track) * (LEVER / GYRATION)
    if not (skis and track):  # a righting torque, so that nothing stands it on end
        steepest = tuning.air.steepest
        if not skis and body.pitch > steepest / 2:
            body.pitch_rate = min(body.pitch_rate, (steepest - body.pitch) * RIGHTING)
        elif not track and body.pitch < -steepest / 2:
            body.pitch_rate = max(body.pitch_rate, (-steepest - body.pitch) * RIGHTING)


def _push(gap: float, parting: float, gravity: float, pace: float, rules: Springs) -> float:
    """One spring's change to the vehicle's speed in a tick. At a gap of 0 it carries half of the weight."""
    if gap >= rules.sag:
        return 0.0
    force = gravity * (1 - gap / rules.sag) - rules.damping * parting
    if gap < 0:
        force += rules.stiffening * gap * gap
    push, most = force * TICK * pace, rules.rebound - parting
    return 0.0 if push < 0 or most < 0 else (push if push < most else most) * pace / 2
