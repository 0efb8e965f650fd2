"""Splits the hull's pose between the skis and track, which lie on the snow, and the body, which rides on them."""

import math

from game.sim.springs import LEVER
from game.track import Way
from game.view.poses import Pose

_SPAN = 2 * LEVER
# The model has less travel than the springs: further down, the track would come through the seat.
MOST_SQUEEZE, _MOST_DROOP = 0.21, 0.13


def _travel(gap: float) -> float:
    limit = _MOST_DROOP if gap > 0 else MOST_SQUEEZE
    return limit * math.tanh(gap / limit)


def with_true_gaps(way: Way, pose: Pose, near: float) -> Pose:
    """The race measures its gaps a tick before it moves, and a replay blends them, which shows from close by."""
    distance, offset, row = way.locate(pose.x, pose.y, near)
    if row.drops:  # the ground at one end may be the floor of a pit, or its face
        return pose
    level, rise, turn = LEVER * math.cos(pose.pitch), LEVER * math.sin(pose.pitch), pose.yaw - row.heading
    along, across = level * math.cos(turn) / row.scale, -level * math.sin(turn)
    front = pose.z + rise - way.point(distance + along, offset + across)[2]
    rear = pose.z - rise - way.point(distance - along, offset - across)[2]
    return pose._replace(ski_gap=front, track_gap=rear)


def on_its_runners(pose: Pose) -> tuple[float, float, Pose]:
    """How far the body has sunk, how many degrees it is nose up, and the pose of the skis and track under it."""
    front, rear = min(pose.ski_gap, _MOST_DROOP), min(pose.track_gap, _MOST_DROOP)
    runners = pose._replace(z=pose.z - (front + rear) / 2, pitch=pose.pitch - (front - rear) / _SPAN)
    front, rear = _travel(front), _travel(rear)
    return -(front + rear) / 2, math.degrees((front - rear) / _SPAN), runners
