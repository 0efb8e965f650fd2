"""The drummer boy, and the nutcrackers who tower over the parade."""

import numpy as np

from art.meshkit import Mesh, ball, join, spline, sweep
from art.models.style import ENAMEL, METAL
from art.scenery.kit import SNOW, Makers, Model, bulb, panel, star
from art.scenery.landmarks.trimmings import arc
from art.scenery.places.figurines import drum, face
from art.scenery.places.parade.regalia import corded_drum, drumstick, far_drum
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    ROYAL,
    SCARLET,
    SKIN,
    TINT,
    around,
    decal,
    rod,
    spindle,
)


def _uniform(tunic: str, sides: int) -> Mesh:
    """From the boots to the collar, at 5.2 m."""
    leg = spindle([(0.5, 0, INK), (0.42, 1.1, INK), (0.5, 1.3, BRASS), (0.52, 2.7, IVORY)], sides * 2 // 3)
    toe = ball((0.45, 0.6, 0.34), sides // 2).moved(0, 0.4, 0.2).painted(INK, ENAMEL)
    coat = [
        (0, 2.5, tunic),
        (1.3, 2.4, BRASS),
        (1.26, 2.55, BRASS),
        (1.0, 3.2, tunic),
        (1.02, 3.55, INK),
        (1.25, 4.6, tunic),
    ]
    epaulette = spindle([(0.55, 4.5, BRASS), (0.5, 4.85, BRASS), (0, 5.0, BRASS)], sides // 2 + 1).moved(1.35)
    braid = join(decal(0.9 + 0.2 * n, 0.13, BRASS, 0, 1.1 + 0.07 * n, 3.8 + 0.32 * n) for n in range(3))
    body = spindle([*coat, (1.0, 4.95, tunic), (0.55, 5.2, BRASS)], sides) + decal(0.5, 0.42, BRASS, 0, 1.06, 3.38)
    return body + braid + ((leg + toe).moved(0.56) + epaulette).paired()


def nutcracker() -> Model:
    head = [
        (0.85, 5.1, SKIN),
        (0.95, 6.6, SKIN),
        (1.05, 6.65, BRASS),
        (1.05, 6.95, BRASS),
        (1.15, 8.2, INK),
        (0, 8.4, SNOW),
    ]
    jaw = decal(0.9, 0.42, SCARLET, 0, 0.92, 5.42) + join(
        decal(0.16, 0.3, SNOW, x, 0.95, 5.42) for x in (-0.3, -0.1, 0.1, 0.3)
    )
    beard = panel([(0.5, 5.2), (-0.5, 5.2), (-0.36, 4.6), (0, 4.2), (0.36, 4.6)]).moved(y=1.3)
    moustache = sweep(
        [(0, 1.0, 5.78), (0.45, 0.95, 5.7), (0.8, 0.72, 5.92)], [0.1, 0.15, 0.03], 4, ends="open"
    ).painted(INK)
    hair = ball((0.4, 0.7, 0.85), 6).moved(0.85, -0.3, 5.85)
    arm = spindle(
        [(0, 2.3, IVORY), (0.38, 2.6, IVORY), (0.36, 2.95, IVORY), (0.4, 3.15, BRASS), (0.38, 4.6, TINT)], 6
    ).moved(1.5)
    features = face(0.92).moved(z=6.12) + bulb(0.18).moved(0, 1.0, 5.98).painted("#FF9A80") + jaw + beard
    staff = rod((1.6, 0.45, 0), (1.6, 0.45, 7.4), 0.08, BRASS) + star(0.55).moved(1.6, 0.45, 7.7).painted(BRASS, METAL)
    figure = _uniform(TINT, 10) + spindle(head, 10) + features + (moustache + hair + arm).paired() + staff
    figure += star(0.45).moved(0, 1.12, 7.55).painted(BRASS, METAL)
    trunk = [(1.3, 2.4, TINT), (1.0, 3.2, TINT), (1.0, 3.55, INK), (1.25, 4.6, TINT), (0.85, 5.1, BRASS)]
    limbs = spindle([(0.55, 0, INK), (0.5, 1.2, INK), (0.55, 2.5, IVORY)], 4).moved(0.56)
    limbs += spindle([(0.42, 2.4, IVORY), (0.42, 3.1, IVORY), (0.45, 4.6, TINT), (0, 5.0, BRASS)], 4).moved(1.5)
    far = spindle([*trunk, (0.95, 6.6, SKIN), (1.15, 8.2, INK), (0, 8.4, SNOW)], 6) + limbs.paired() + beard
    far += face(0.92).moved(z=6.12) + decal(1.4, 0.2, INK, 0, 0.95, 5.75)
    return {
        "figure": figure.moved(z=1.1) + drum(1.8, 1.4, ROYAL, BRASS).moved(z=-0.3),
        "far": far.moved(z=1.1) + far_drum(1.8, 1.4, ROYAL, BRASS).moved(z=-0.3),
    }


def drummer() -> Model:
    """A round-faced boy in a plumed shako, one stick up and one down."""
    head = (
        ball((1.3, 1.25, 1.2), 18).painted(SKIN, ENAMEL)
        + face(1.26, 20)
        + ball(0.17, 8).moved(0, 1.27, -0.1).painted("#FFA98A")
    )
    smile = sweep(arc(0.45, 215, 325, 7) + np.array([0, 1.15, -0.14]), 0.055, 4).painted("#B0303A")
    hair = (
        ball((1.38, 1.2, 1.0), 14).moved(0, -0.22, 0.25).painted("#8A4A24")
        + ball(0.26, 6).moved(1.3, 0.1, -0.1).painted(SKIN).paired()
    )
    shako = [(1.25, 0.6, BRASS), (1.28, 0.9, BRASS), (1.42, 2.2, ROYAL), (1.46, 2.4, BRASS), (0, 2.5, ROYAL)]
    peak = ball((1.1, 0.9, 0.12), 10).turned(x=-10).moved(0, 0.9, 0.68).painted(INK, ENAMEL)
    plume = sweep(spline([(0, 1.2, 2.2), (0, 1.3, 3.0), (0, 0.9, 3.6)], 5), [0.14, 0.3, 0.38, 0.32, 0.16], 8).painted(
        SCARLET
    )
    head += smile + hair + spindle(shako, 18) + peak + plume + star(0.52).moved(0, 1.4, 1.55).painted(BRASS, METAL)
    poses = [
        ([(1.35, 0, 4.6), (2.3, 0.5, 4.4), (2.3, 1.3, 5.3)], (-25, -25)),
        ([(-1.35, 0, 4.6), (-2.1, 0.4, 3.9), (-1.6, 1.3, 3.9)], (-105, 0)),
    ]
    arms = join(
        sweep(spline(path, 6), 0.4, 10).painted(SCARLET, ENAMEL)
        + (ball(0.48, 8).painted(IVORY) + drumstick(2.2).moved(z=-0.4).turned(x=tip, y=roll, z=-35 * (not roll))).moved(
            *path[2]
        )
        for path, (tip, roll) in poses
    )
    boy = (
        _uniform(SCARLET, 18)
        + head.moved(z=6.2)
        + arms
        + corded_drum(1.45, 1.7, ROYAL, BRASS).turned(x=-12).moved(0, 2.2, 1.6)
    )
    dais = spindle([(5.4, -2, ROYAL), (5.4, 0.6, ROYAL), (5.5, 0.8, BRASS), (0, 0.8, IVORY)], 24)
    return {
        "boy": boy.scaled(1.45).moved(0, -0.8, 0.8),
        "dais": dais + around(star(0.32).moved(0, 5.4, 0.28).painted(BRASS), 12),
    }


MODELS: Makers = {"nutcracker": nutcracker, "giant-drummer": drummer}
