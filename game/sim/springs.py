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
_TURNING = LEVER / GYRATION  # rad/s for each m/s of a spring's push
_EDGE = cos(0.15)  # between the ground under one spring and under the other
_FAR = 3.0  # over the ground


def feel_ground(race: RaceState, rider: Rider) -> tuple[Spot, Spot]:
    """The ground under the skis and under the track. It sets the gap to each, and the rider's height."""
    body, handling, track = rider.body, rider.handling, race.ways[rider.body.way]
    z, pitch, yaw = body.z, body.pitch, body.yaw
    level, rise = LEVER * cos(pitch), LEVER * sin(pitch)
    x, y = -sin(yaw) * level, cos(yaw) * level
    handling.rough_ground = rough = not track.smooth[track.row_index(body.distance)]
    if not rough or body.height > _FAR:
        # Rays are dear, and here the ground is as good as one plane for two ticks.
        if handling.plane is None:
            ground, normal_x, normal_y, normal_z = front = rear = race.physics.ground_under(body.x, body.y, z)
            handling.plane = ground * normal_z + body.x * normal_x + body.y * normal_y, normal_x, normal_y, normal_z
        else:
            (level, normal_x, normal_y, normal_z), handling.plane = handling.plane, None
            ground = (level - body.x * normal_x - body.y * normal_y) / normal_z
            front = rear = ground, normal_x, normal_y, normal_z
        height, tilt = z - ground, x * normal_x + y * normal_y + rise * normal_z
        handling.ski_gap = height * normal_z + tilt
        handling.track_gap = height * normal_z - tilt
    else:
        handling.plane = None
        front = race.physics.ground_under(body.x + x, body.y + y, z + rise)
        rear = race.physics.ground_under(body.x - x, body.y - y, z - rise)
        handling.ski_gap = (z + rise - front[0]) * front[3]
        handling.track_gap = (z - rise - rear[0]) * rear[3]
        # One ray may have gone over the rail.
        height = z - (max(front[0], rear[0]) if abs(front[0] - rear[0]) > _FAR else (front[0] + rear[0]) / 2)
    body.height = height if height > 0.0 else 0.0
    return front, rear


def carry(race: RaceState, rider: Rider, front: Spot, rear: Spot) -> None:
    """Push each end along the ground's normal. A wheelie is the rider's weight holding the front end up."""
    body, handling, pace, tuning = rider.body, rider.handling, rider.pace, race.tuning
    rules, gravity = tuning.springs, tuning.riding.gravity
    vx, vy, vz, pitch_rate = body.vx, body.vy, body.vz, body.pitch_rate
    _, front_x, front_y, front_z = front
    _, rear_x, rear_y, rear_z = rear
    ski_gap = handling.ski_gap - 2.0 * LEVER * sin(handling.wheelie) if handling.wheelie else handling.ski_gap
    skis = _push(ski_gap, vx * front_x + vy * front_y + vz * front_z + pitch_rate * LEVER, gravity, pace, rules)
    track = _push(
        handling.track_gap, vx * rear_x + vy * rear_y + vz * rear_z - pitch_rate * LEVER, gravity, pace, rules
    )
    body.vx = vx + skis * front_x + track * rear_x
    body.vy = vy + skis * front_y + track * rear_y
    body.vz = vz + skis * front_z + track * rear_z
    # Over an edge the long track bears nearer the middle, so that a lip doesn't trip the vehicle.
    if ski_gap >= rules.sag and front_x * rear_x + front_y * rear_y + front_z * rear_z < _EDGE:
        track *= rules.nose_drop
    pitch_rate += (skis - track) * _TURNING
    # A righting torque, so that nothing stands it on end.
    if not skis and body.pitch > tuning.air.steepest / 2:
        pitch_rate = min(pitch_rate, (tuning.air.steepest - body.pitch) * RIGHTING)
    elif not track and body.pitch < -tuning.air.steepest / 2:
        pitch_rate = max(pitch_rate, (-tuning.air.steepest - body.pitch) * RIGHTING)
    body.pitch_rate = pitch_rate


def _push(gap: float, parting: float, gravity: float, pace: float, rules: Springs) -> float:
    """One spring's change to the vehicle's speed in a tick. At a gap of 0 it carries half of the weight."""
    if gap >= rules.sag:
        return 0.0
    parting /= pace
    force = gravity * (1.0 - gap / rules.sag) - rules.damping * parting
    if gap < 0.0:
        force += rules.stiffening * gap * gap
    push, most = force * TICK * pace, rules.rebound - parting
    return 0.0 if push < 0.0 or most < 0.0 else (push if push < most else most) * pace * 0.5
