"""The elves' poses, each a row of numbers so that any two can be blended."""

import math

import numpy as np

Stance = np.typing.NDArray[np.float64]
Triple = tuple[float, float, float]


def stance(
    hips: Triple = (0, 0, 0),
    torso: Triple = (0, 0, 0),
    head: Triple = (0, 0, 0),
    left_hand: Triple | None = None,
    right_hand: Triple | None = None,
    feet: Triple = (0.02, 0, -0.47),
    planted: float = 0.0,
) -> Stance:
    """`hips` is in metres from the seat; `torso` and `head` are heading, pitch and roll in degrees.

    Hands are placed from the shoulders and feet from the hips, in the torso's axes with X outward. A hand
    with no place holds its grip, and `planted` is how far the feet are drawn to the footrests.
    """
    hands = [*(left_hand or (0.1, 0.35, 0)), left_hand is None, *(right_hand or (0.1, 0.35, 0)), right_hand is None]
    return np.array([*hips, *torso, *head, *hands, *feet, planted], dtype=float)


SEATED = stance(torso=(0, -20, 0), head=(0, 2, 0), planted=1)
TUCKED = stance(hips=(0, -0.08, 0.03), torso=(0, -52, 0), head=(0, -8, 0), planted=1)
LEANING_BACK = stance(hips=(0, -0.12, 0.04), torso=(0, 14, 0), head=(0, 12, 0), planted=1)
BLOWN_BACK = stance(hips=(0, -0.2, 0.32), torso=(0, -56, 0), head=(0, -12, 0), feet=(0.12, -0.16, -0.5), planted=0.0)
RISEN = stance(hips=(0, 0.08, 0.52), torso=(0, -38, 0), head=(0, 6, 0), feet=(0.16, 0.12, -0.42), planted=0.55)
SEATED_SULK = stance(torso=(0, -34, 0), head=(0, -38, 0), planted=1)

TRICKS = {
    "salute": stance(
        hips=(0, 0.2, 0.58), torso=(-62, -4, 0), head=(-62, 12, -8), right_hand=(0.3, 0.0, 0.56), planted=0.1
    ),
    "superman": stance(hips=(0, -0.34, 0.7), torso=(0, -92, 0), head=(0, -8, 0), feet=(0.05, -0.08, -0.62)),
    "handstand": stance(hips=(0, 0.5, 1.42), torso=(0, -176, 0), head=(-72, 14, 128), feet=(0.26, -0.2, -0.56)),
    "star-jump": stance(
        hips=(0, 0, 1.15),
        torso=(-122, 0, 0),
        head=(-92, 12, 0),
        left_hand=(0.54, 0, 0.3),
        right_hand=(0.54, 0, 0.3),
        feet=(0.44, 0, -0.44),
    ),
    "spin": stance(hips=(0, 0.1, 0.36), torso=(0, -6, -12), head=(0, 14, 0), right_hand=(0.56, -0.1, 0.4), planted=0.8),
}


def winding_up(time: float) -> Stance:
    """Standing tall, and beating the air with both fists."""
    beat = math.sin(time * 26)
    left, right = (0.42, 0.05, 0.46 + 0.14 * beat), (0.42, 0.05, 0.46 - 0.14 * beat)
    return stance((0, 0.16, 0.36), (0, -16, 5 * beat), (0, 6, -6 * beat), left, right, planted=0.9)


def swiping(side: float) -> Stance:
    """Hanging off the right of the seat, or the left for -1, with that arm thrown out."""
    arm = (0.7, 0.12, 0.1)
    left, right = (None, arm) if side > 0 else (arm, None)
    return stance((0.3 * side, 0, 0.1), (0, -30, 28 * side), (-45 * side, 0, 0), left, right, planted=0.9)


def stalking(side: float) -> Stance:
    """Flat on the hood, and looking to that side."""
    return stance(hips=(0, -0.26, -0.02), torso=(0, -78, 0), head=(-30 * side, -6, 0), planted=1)


def charging(time: float) -> Stance:
    """Up on the footrests, shaking a fist."""
    shake = math.sin(time * 22)
    fist = (0.44, -0.12 + 0.14 * shake, 0.52)
    return stance(hips=(0, 0.1, 0.2), torso=(0, -26, -6), head=(0, -8, 4 * shake), right_hand=fist, planted=1)


def flustered(time: float) -> Stance:
    """Turned away from the steam, and fanning at it."""
    fan = (0.28 + 0.2 * math.sin(time * 18), 0.32, 0.26)
    return stance(torso=(0, 10, 0), head=(-35, 0, 8), right_hand=fan, planted=1)


def cheering(time: float) -> Stance:
    """Bouncing on the spot with both arms waving."""
    hop, wave = abs(math.sin(time * 5.5)), math.sin(time * 11)
    return stance(
        hips=(0, 0.06, 0.3 * hop),
        torso=(0, 4, 5 * math.sin(time * 5.5)),
        head=(0, 12, 7 * math.sin(time * 5.5)),
        left_hand=(0.5 + 0.08 * wave, 0.14, 0.36),
        right_hand=(0.5 - 0.08 * wave, 0.14, 0.36),
        feet=(0.04 + 0.12 * hop, -0.08 * hop, -0.47 + 0.08 * hop),
    )


def cheering_aboard(time: float) -> Stance:
    return cheering(time) + stance((0, 0, 0.22), (0, 0, 0), (0, 0, 0), (0, 0, 0), (0, 0, 0), (0, 0, 0), 0.75)


def flailing(time: float) -> Stance:
    swing, lift = math.sin(time * 19), math.cos(time * 19)
    return stance(
        head=(25 * math.sin(time * 7), 10, 0),
        left_hand=(0.44, 0.2 * swing, 0.15 + 0.2 * lift),
        right_hand=(0.44, -0.2 * swing, 0.15 - 0.2 * lift),
        feet=(0.26, 0.2 + 0.12 * swing, -0.36),
    )


def waiting_aboard(time: float) -> Stance:
    """Looking about, and giving a wave every so often."""
    look = (30 * math.sin(time * 0.8), 4, 5 * math.sin(time * 1.3))
    wave = (0.46 + 0.1 * math.sin(time * 12), 0.18, 0.3) if time % 7 > 5.2 else None
    return stance(torso=(0, -12 + 2 * math.sin(time * 2.4), 0), head=look, right_hand=wave, planted=1)


def waiting(time: float) -> Stance:
    hand = (0.2, 0.06, -0.34 + 0.015 * math.sin(time * 2.4))
    look = (16 * math.sin(time * 0.8), 4, 5 * math.sin(time * 1.3))
    return stance(torso=(0, 1.5 * math.sin(time * 2.4), 0), head=look, left_hand=hand, right_hand=hand)


def sulking(time: float) -> Stance:
    """Arms folded, head hung and slowly shaking."""
    head = (18 * math.sin(time * 2), -20, 0)
    return stance(torso=(0, -7, 0), head=head, left_hand=(-0.14, 0.3, -0.16), right_hand=(-0.14, 0.33, -0.1))
