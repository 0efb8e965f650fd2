"""The steering assist: it follows the bends, so that steering is a choice of line. It only makes ordinary controls."""

from math import copysign, remainder, tau

from game.sim import FULL, Race, Rider
from game.sim.riding import full_turn_rate

CROSSING_SPEED = 8.5
RAIL_MARGIN = 1.1
_STEEPEST_CROSSING = 0.6
_LOOK_AHEAD = 0.12
_STIFFNESS = 7.0
_SLIDE_SHARE = 0.6
_FACING_BACK = 2.2  # radians


def assisted_steer(race: Race, rider: Rider, across: float) -> int:
    """Steering that crosses the track to the left (-1) or the right (1), or holds the line (0)."""
    body = rider.body
    track = race.ways[body.way]
    offset = body.offset
    speed = body.speed if body.speed > 1 else 1.0
    here = track.row(body.distance)
    curvature = track.row(body.distance + speed * _LOOK_AHEAD / here.scale).curvature
    room = here.half_width - RAIL_MARGIN
    blown = offset + 2 * rider.handling.drift / (CROSSING_SPEED * rider.pace)  # so that no gust pins it to a rail
    across = min(max(across, (-room - blown) / 2, -1.0), (room - blown) / 2, 1.0)
    slope = CROSSING_SPEED * rider.pace / speed
    crossing = across * (slope if slope < _STEEPEST_CROSSING else _STEEPEST_CROSSING)
    course = body.yaw - rider.handling.slide_angle - _SLIDE_SHARE * rider.handling.slip / speed
    astray = remainder(track.heading(body.distance) - crossing - course, tau)
    if abs(astray) > _FACING_BACK and abs(offset) > room:
        astray = copysign(astray, -offset)  # turn round away from the rail, which would pin the nose
    turn = speed * curvature / (1 + curvature * offset) + astray * _STIFFNESS
    share = -turn / full_turn_rate(rider)
    return FULL if share > 1 else -FULL if share < -1 else round(share * FULL)


def steer_to(race: Race, rider: Rider, offset: float, seconds: float) -> int:
    """Steering that reaches an offset in about this long, leaning into any gust."""
    across = offset - rider.body.offset - rider.handling.drift * seconds
    return assisted_steer(race, rider, across / (seconds * CROSSING_SPEED * rider.pace))
