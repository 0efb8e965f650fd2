"""A sign at the edge of the screen that points to a rival who is attacking from out of sight."""

import math
from collections.abc import Callable

from panda3d.core import NodePath

from game.sim import RiderView, Snapshot
from game.sim.controls import STRIKES, Move
from game.text import Phrase
from game.ui import font, icons
from game.ui.canvas import Layout, group
from game.ui.drawing import Drawing
from game.ui.hud.style import HudStyle
from game.ui.palette import GOLD, INK, WHITE

ScreenPosition = Callable[[int], tuple[float, float]]

IN_SIGHT = 0.94
REACH = 30.0  # metres; a charge from further off is meant for another player
SIDE_MARGIN, TOP_MARGIN = 88, 150  # clear of the gauges along the top and the bottom
PLAYER_ROOM = 135  # the chase view has the player at the bottom, in the middle
WORDS = {
    "wind-up": Phrase("Winding up"),
    "charge": Phrase("Charge!"),
    "stalk": Phrase("Stalking"),
    "swipe": Phrase("Swipe!"),
}
MAD_MOVES = ("wind-up", "charge")


class ChargeWarnings:
    def __init__(self, layout: Layout, screen_position: ScreenPosition, style: HudStyle) -> None:
        self._style, self._time = style, 0.0
        self._layout = layout
        self._screen_position = screen_position
        self._signs: dict[tuple[int, Move], NodePath] = {}  # by rider and move

    def update(self, dt: float, race: Snapshot, focus: RiderView, /) -> None:
        self._time += dt
        wanted = set()
        for rider in race.riders:
            if rider.move is None or not focus.is_player or math.hypot(rider.x - focus.x, rider.y - focus.y) > REACH:
                continue
            if race.rules.online and not _comes_for(race, rider, focus):
                continue
            x, y = self._screen_position(rider.id)
            if (beyond := max(abs(x), abs(y))) > IN_SIGHT:
                wanted.add(key := (rider.id, rider.move))
                if key not in self._signs:
                    self._signs[key] = _sign(self._layout.root, rider.name, rider.move)
                self._point(self._signs[key], x / beyond, y / beyond)
                throb = self._style.throb(self._time, 12 if rider.move in MAD_MOVES else 4)
                self._signs[key].set_scale((1.05 if rider.move in STRIKES else 0.9) + 0.15 * throb)
        for key in self._signs.keys() - wanted:
            self._signs.pop(key).remove_node()

    def _point(self, sign: NodePath, x: float, y: float) -> None:
        half_width, half_height = self._layout.width / 2, self._layout.height / 2
        across = math.copysign(max(abs(x) * (half_width - SIDE_MARGIN), PLAYER_ROOM), x)
        sign.set_pos(across, 0, y * (half_height - TOP_MARGIN))
        sign.get_child(0).set_r(-math.degrees(math.atan2(y * half_height, x * half_width)))


def _comes_for(race: Snapshot, attacker: RiderView, focus: RiderView) -> bool:
    """Among many people, most attacks are meant for somebody else."""
    return min((each for each in race.players if each is not attacker), key=attacker.metres_to, default=None) is focus


def _sign(parent: NodePath, name: str, move: Move) -> NodePath:
    sign = group(parent)
    arrow = Drawing()
    arrow.polygon([(30, -26), (72, 0), (30, 26)], INK)
    arrow.polygon([(34, -19), (64, 0), (34, 19)], GOLD)
    arrow.attach(sign)
    badge = Drawing()
    (icons.mad_face if move in MAD_MOVES else icons.angry_face)(badge, 0, 0, 32)
    badge.text(font.shortened(name, 19, 116), 0, 73, 19, outline=True)
    badge.text(WORDS[move](), 0, 53, 19, GOLD if move in STRIKES else WHITE, outline=True)
    badge.attach(sign)
    return sign
