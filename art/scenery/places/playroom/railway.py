"""The train set that runs beside the road."""

from art.meshkit import Mesh, ball, join, rounded_box
from art.models.style import CHARCOAL, CREAM, ENAMEL, GOLD
from art.scenery.kit import GLOWING, LAMPLIGHT, Model, oblong
from art.scenery.landmarks.trimmings import arc
from art.scenery.places.playroom.blocks import BEECH, BUTTER, CHERRY, LEAF, PAINTS, SKY
from art.scenery.places.toy_parts import both_faces, box, prism, rod, spot, spun, stroke

SLEEPER, RAIL = "#8A4F2A", "#5C6894"


def rails(length: int) -> Mesh:
    """On a bed of pale wood."""
    bed = box(length + 0.6, 3.8, 0.3, BEECH).moved(z=-0.2)
    sleeper = oblong(0.8, 3.2).turned(x=90).moved(z=0.17).painted(SLEEPER)
    sleepers = join(sleeper.moved(x + 1 - length / 2) for x in range(0, length, 2))
    return bed + sleepers + both_faces(rod([(x * (length / 2 + 0.2), 1.05, 0.27) for x in (-1, 1)], 0.2, RAIL))


def toy_rails() -> Model:
    return {"far": rails(8)}


def _wheels(places: tuple[float, ...], radius: float, close: bool) -> Mesh:
    rows = [(radius, -0.2), (radius, 0.2), (0.35 * radius, 0.22), (0, 0.36)]
    wheel = spun(rows, 10, [CHARCOAL, CHERRY, GOLD]).turned(x=-90) if close else spot(radius, CHERRY, 7).moved(y=0.2)
    side = join(wheel.moved(x, 1.2, radius + 0.3) for x in places)
    return side + side.scaled(1, -1, 1)


def _cabin(length: float, height: float, colour: str, roof: str, windows: tuple[float, ...], close: bool) -> Mesh:
    body = rounded_box((length, 2.3, height), 0.2).moved(z=height / 2) if close else box(length, 2.3, height, colour)
    lid = prism(arc(1.5, 0, 180, 6 if close else 4)[:, ::2] * [1, 0.45], length + 0.5, roof).turned(z=90)
    panes = both_faces(join(oblong(0.95, 1.0).moved(x, 1.19, height - 0.9) for x in windows))
    return (body.painted(colour, ENAMEL) + lid.moved(z=height) + panes.painted(LAMPLIGHT, GLOWING)).moved(z=1.0)


def train(close: bool) -> Mesh:
    """An engine and two coaches, 18 m long, that head along -X."""
    sides = 12 if close else 6
    rows = [(1.1, 0), (1.1, 1.3), (1.1, 1.6), (1.1, 3.0), (1.1, 3.3), (0.8, 3.6), (0, 3.8)]
    boiler = spun(rows if close else rows[::3], sides, [LEAF, GOLD] * 2 + [CHARCOAL] * 2, ENAMEL).turned(y=-90)
    funnel = spun(
        [(0.35, 3), (0.35, 3.8), (0.7, 4.5), (0.6, 4.8), (0, 4.7)], sides - 2, [CHARCOAL, CHERRY, GOLD, CHARCOAL]
    )
    engine = (
        boiler.moved(-5.3, 0, 2.2) + funnel.moved(-7.9) + _cabin(2.2, 3.0, CHERRY, CHARCOAL, (0,), close).moved(-4.4)
    )
    engine += _wheels((-4.5,), 1.1, close) + _wheels((-6.5, -8.1), 0.72, close)
    if close:
        engine += ball(0.5, 7).moved(-6.3, 0, 3.35).painted(GOLD) + ball(0.36, 6).moved(-9.1, 0, 2.3).painted(
            LAMPLIGHT, GLOWING
        )
    coaches = join(
        (_cabin(5, 2.5, colour, CREAM, (-1.5, 0, 1.5), close) + _wheels((-1.5, 1.5), 0.66, close)).moved(x)
        for colour, x in ((SKY, 0.3), (BUTTER, 6.3))
    )
    return engine + coaches + box(17.6, 1.6, 0.4, BEECH).moved(z=0.75)


def wooden_train() -> Model:
    return {"train": train(True), "far": train(False)}


def signal_gantry() -> Model:
    leg = spun([(0.36, z) for z in (-1, 1.5, 3, 4.5, 6, 8)], 6, [CREAM, CHERRY]) + box(1.5, 1.5, 1.7, SKY).moved(z=-1)
    leg += ball(0.55, 7).moved(z=8.3).painted(GOLD, ENAMEL)
    girder = join(box(18.6, 0.5, 0.28, SKY).moved(z=z) for z in (6.4, 7.6))
    girder += both_faces(
        join(
            stroke([(x, 6.6), (x + way * 1.15, 7.7)], 0.2, CREAM)
            for x in (-8, -5.7, -3.4, -1.15, 1.15, 3.4, 5.7, 8)
            for way in (-1, 1)
        )
    )
    arm = box(2.4, 0.16, 0.55, CHERRY).moved(1.0) + box(0.35, 0.22, 0.57, CREAM).moved(1.5, 0, -0.01)
    signals = join(
        (
            rod([(0, 0, 7.6), (0, 0, 10)], 0.16, CREAM)
            + arm.turned(y=tilt).moved(0, 0.2, 9.2)
            + ball(0.42, 6).moved(z=8.5).painted(PAINTS[paint], GLOWING)
        ).moved(x)
        for x, tilt, paint in ((-5, -35, 3), (0, 0, 2), (5, -35, 3))
    )
    return {"gantry": leg.moved(9.4).paired() + girder + signals}
