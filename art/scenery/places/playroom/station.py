"""A tin railway station with a clock, and a train at its platform."""

import numpy as np

from art.meshkit import Mesh, ball, join, rounded_box
from art.models.style import CREAM, ENAMEL, GOLD, INK, ring
from art.scenery.kit import GLOWING, LAMPLIGHT, Model, lamp, panel
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.playroom.blocks import BEECH, BUTTER, CHERRY, LEAF, SKY
from art.scenery.places.playroom.railway import rails, train
from art.scenery.places.toy_parts import box, prism, quilt, rod, spot, spun, stroke


def _clock() -> Mesh:
    face = spot(1.5, CREAM, 20, GLOWING) + ring(1.55, 0.18, 20, 5).turned(x=90).painted(GOLD, ENAMEL)
    marks = join(stroke([(0, 1.05), (0, 1.32)], 0.12, INK).turned(y=30 * hour) for hour in range(12))
    hands = stroke([(0, 0), (0.6, 0.45)], 0.18, INK) + stroke([(0, 0), (-0.9, 0.65)], 0.13, INK)
    return face + (marks + hands).moved(y=0.06)


def _awning() -> Mesh:
    stripe = box(1.25, 4.4, 0.15, CREAM).turned(x=-14) + spot(0.62, CREAM, 10).moved(0, 2.2, -0.55)
    xs = np.arange(-8, 9) * 1.25
    cloth = join(stripe.moved(x, 0, 6.2).painted(CREAM if n % 2 else CHERRY, ENAMEL) for n, x in enumerate(xs))
    return cloth + join(rod([(x, 1.7, 1), (x, 1.7, 5.8)], 0.17, LEAF, 6) for x in (-10, -5, 5, 10))


def _passenger(colour: str) -> Mesh:
    body = spun([(0.5, 0), (0.55, 0.8), (0.28, 1.5)], 8, [colour], ENAMEL)
    return (
        body
        + ball(0.45, 8).moved(z=1.8).painted(BEECH)
        + spun([(0.55, 2), (0.33, 2.1), (0.3, 2.6), (0, 2.6)], 8, [INK])
    )


def toy_station() -> Model:
    hall = rounded_box((21, 6, 8), 0.3).moved(z=3.5).painted(BUTTER, ENAMEL)
    roof = prism([(-3.8, 7.4), (3.8, 7.4), (0, 10.2)], 22.4, SKY, ENAMEL).turned(z=90)
    ribs = join(
        quilt([(-3.9, 7.4), (0, 10.3), (3.9, 7.4)], 0.14, 0.25, CREAM, 4).turned(z=90).moved(x)
        for x in np.linspace(-11.2, 11.2, 9)
    )
    tower = rounded_box((4.6, 4.6, 12), 0.25).moved(z=6).painted(CHERRY, ENAMEL)
    tower += spun([(3.9, 11.8), (1.6, 13.4), (0, 16)], 4, [LEAF], ENAMEL).flat() + ball(0.45, 8).moved(z=16).painted(
        GOLD
    )
    tower += join(_clock().moved(0, 2.36, 9.6).turned(z=turn) for turn in (0, 90, 270))
    door = trim.doorway(2.4, 3.8, SKY, CREAM).moved(0, 3.7, 1)
    frame = trim.frame(trim.arched(1.7, 2.8), 0.17, CREAM)
    places = [(x, 3.02, 2.2) for x in (-8.6, -5, 5, 8.6)]
    panes = {
        f"lamp-{n}": lamp(panel(trim.arched(1.7, 2.8)).moved(*at).moved(y=0.1), LAMPLIGHT)
        for n, at in enumerate(places)
    }
    platform = rounded_box((25, 11, 3), 0.25).moved(0, 2, -0.5).painted(BEECH)
    people = join(_passenger(c).moved(x, 6, 1) for c, x in ((CHERRY, -11.3), (SKY, 7.4), (LEAF, 9), (CHERRY, 11.2)))
    building = hall + roof + ribs + tower.moved(y=1.4) + door + join(frame.moved(*at) for at in places)
    whole: Model = {"station": building + platform + people + _awning().moved(y=5), **panes}
    return whole | {"train": (train(True).moved(-3) + rails(26)).moved(y=9.4)}
