"""A teddy bear who sits on the carpet and waves to the race."""

from art.meshkit import Mesh, ball, join, spline, sweep
from art.models.style import ENAMEL, INK
from art.scenery.kit import RED, SNOW, Model
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.toy_parts import rod

FUR, PALE_FUR, DARK_FUR = "#D9964A", "#FBDFAE", "#9A5A28"


def _head() -> Mesh:
    skull = ball((3.3, 2.8, 2.8), 20).painted(FUR).blended(DARK_FUR, lambda x, y, z: -0.25 * z - 0.2)
    ear = ball((1.25, 0.6, 1.25), 12).painted(FUR) + ball((0.75, 0.3, 0.75), 10).moved(y=0.42).painted(PALE_FUR)
    eye = ball((0.38, 0.25, 0.44), 10).painted(INK, ENAMEL) + ball(0.11, 5).moved(0.1, 0.2, 0.17)
    cheek = ball((0.55, 0.15, 0.4), 8).turned(z=-36).moved(2.05, 2.1, -0.5).painted("#F58F7E")
    smile = rod(spline([(0, 3.62, -0.5), (0.05, 3.55, -1.0), (0.45, 3.42, -1.2), (0.85, 3.28, -0.95)], 7), 0.07, INK)
    muzzle = ball((1.45, 1.3, 1.1), 14).moved(0, 2.3, -0.7).painted(PALE_FUR)
    nose = ball((0.55, 0.35, 0.38), 10).moved(0, 3.5, -0.25).painted(INK, ENAMEL)
    peak = spline([(0, 0, 2.3), (0.2, 0, 3.7), (1.2, 0, 4.6), (2.4, 0.3, 4.0)], 8)
    hat = sweep(peak, [1.75, 1.5, 1.25, 1.0, 0.75, 0.55, 0.38, 0.2], 12).painted(RED)
    hat += ball((2.05, 2.0, 0.55), 14).moved(z=2.45).painted(SNOW) + ball(0.6, 8).moved(*peak[-1])
    return skull + muzzle + nose + hat + (ear.moved(2.7, 0, 2.0) + eye.moved(1.2, 2.5, 0.55) + cheek + smile).paired()


def teddy_bear() -> Model:
    body = ball((3.5, 3.0, 3.7), 18).moved(z=2.9).painted(FUR).blended(DARK_FUR, lambda x, y, z: 0.6 - 0.3 * z)
    belly = ball((2.3, 1.2, 2.4), 14).moved(0, 2.05, 2.8).painted(PALE_FUR)
    sole = ball((1.05, 0.3, 1.15), 12).moved(z=-0.25) + join(
        ball((0.3, 0.2, 0.3), 6).moved(x, -0.15, z) for x, z in ((-0.7, 1.05), (0, 1.3), (0.7, 1.05))
    )
    foot = ball((1.55, 1.2, 1.95), 14).painted(FUR) + sole.moved(y=1.0).painted(PALE_FUR)
    leg = sweep([(1.7, 0.8, 1.2), (3.6, 4.4, 1.2)], [1.6, 1.35], 12).painted(FUR) + foot.turned(z=-22).moved(
        3.9, 5.0, 1.8
    )
    arms = join(
        sweep(spline(line, 6), 1.15, 12).painted(FUR)
        for line in (
            [(2.6, 0.3, 5), (4.4, 1.2, 4.2), (4.8, 2.6, 3.2)],
            [(-2.6, 0.3, 5), (-4.7, 1, 5.7), (-5.5, 1.5, 7.5)],
        )
    )
    paw = ball((0.7, 0.3, 0.8), 10).moved(-5.5, 2.45, 7.5).painted(PALE_FUR)
    bow = trim.bow(1.9, "#2FB45E").moved(0, 2.75, 5.7)
    return {"bear": body + belly + leg.paired() + arms + paw + bow + _head().turned(y=-7).moved(0, 0.4, 8.4)}
