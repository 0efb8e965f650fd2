"""The Stampede's HUD: the cut, the score with its combo, and the tally."""

from panda3d.core import NodePath

from game.modes.stampede import tally
from game.sim import RiderView, Snapshot
from game.text import tr, tr_count
from game.ui import icons
from game.ui.canvas import show_if
from game.ui.drawing import Drawing
from game.ui.easing import approach, clamped, ease_out
from game.ui.hud.style import HudStyle
from game.ui.label import Label
from game.ui.palette import CREAM, GOLD, ICE, INK, ORANGE, WHITE, glossy
from game.ui.parts import plate

SYMBOL_PITCH, WIDEST_TALLY = 40, 250
MOST_SYMBOLS = 30
COUNT_SECONDS = 0.07  # between two redrawings of a score that is counting up
FUSE_LENGTH = 164


def draw_tally(art: Drawing, left: float, y: float, hits: int, width: float, pitch: float = SYMBOL_PITCH) -> None:
    """The symbols close up when there are too many for `width`."""
    symbols = tally(hits)[-MOST_SYMBOLS:]
    step = min(pitch, (width - pitch) / max(len(symbols) - 1, 1))
    for index, worth in reversed(list(enumerate(symbols))):
        icons.tally_symbol(art, left + pitch / 2 + step * index, y, worth, pitch * 0.44)


class Cut:
    """Hangs from its top left corner, under the position."""

    HEIGHT = 48

    def __init__(self, parent: NodePath, race: Snapshot, style: HudStyle) -> None:
        self._style = style
        self._qualifiers = race.tuning.stampede.qualifiers
        self._node = Drawing().attach(parent, 0, -18)
        self._to_pass = -1

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        to_pass = max(rider.place - self._qualifiers, 0)
        if to_pass == self._to_pass:
            return
        self._to_pass = to_pass
        art = Drawing()
        if to_pass:
            plate(art, 96, 0, 192, 34)
            words = tr("{places} to the top {cut}", places=to_pass, cut=self._qualifiers)
            art.text(words, 96, 0, 22, GOLD if to_pass <= 3 else CREAM)
        else:
            plate(art, 96, 0, 192, 34, glossy(self._style.good))
            icons.tick(art, 24, 0, 10, WHITE)
            art.text(tr("In the top {cut}", cut=self._qualifiers), 110, 0, 22, INK)
        art.replace(self._node)


class Score:
    """Hangs from its top left corner. While a combo lasts, its multiplier shows and a fuse burns down."""

    HEIGHT = 64

    def __init__(self, parent: NodePath, rider: RiderView) -> None:
        art = Drawing()
        plate(art, 96, 0, 192, 52)
        art.box(96, -17, FUSE_LENGTH + 4, 10, 5, INK)
        board = art.attach(parent, 0, -26)
        fuse = Drawing()
        fuse.box(FUSE_LENGTH / 2, 0, FUSE_LENGTH, 6, 3, glossy(ORANGE))
        self._fuse = fuse.attach(board, 96 - FUSE_LENGTH / 2, -17)
        self._points = Label(board, 178, 6, 28, "right", tabular=True)
        self._multiplier = Label(board, 36, 6, 30, outline=True)
        self._counted, self._since_count = float(rider.score), COUNT_SECONDS
        self._combo, self._combo_age = 1, 1.0

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._counted = approach(self._counted, rider.score, 14, dt)
        self._since_count += dt
        if self._since_count >= COUNT_SECONDS:
            self._since_count = 0.0
            self._points.show(f"{round(self._counted):,}")
        combo = max(rider.combo, 1)
        self._combo_age = 0.0 if combo > self._combo else self._combo_age + dt
        self._combo = combo
        self._multiplier.show(f"×{combo}", glossy(GOLD) if combo > 1 else ICE)
        self._multiplier.node.set_scale(1.6 - 0.6 * ease_out(self._combo_age / 0.3))
        show_if(self._fuse, rider.combo_ticks > 0)
        if rider.combo_ticks > 0:
            self._fuse.set_sx(clamped(rider.combo_ticks / race.tuning.stampede.combo_ticks))


class Tally:
    """Hangs from the middle of the top edge."""

    def __init__(self, parent: NodePath) -> None:
        self._node = Drawing().attach(parent, 0, -40)
        self._shown, self._age = -1, 1.0

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._age += dt
        counting_down = race.rules.online and (race.cut_off_tick is not None or rider.retired)  # in its place
        show_if(self._node, not counting_down)
        if rider.hits != self._shown:
            if self._shown >= 0:
                self._age = 0.0
            self._shown = rider.hits
            self._redraw()
        self._node.set_scale(1.18 - 0.18 * ease_out(self._age / 0.3))

    def _redraw(self) -> None:
        art = Drawing()
        if self._shown == 0:
            plate(art, 0, 0, 300, 40)
            art.text(tr("Ram rivals from the side!"), 0, 0, 22, ICE)
        else:
            symbols = min(SYMBOL_PITCH * len(tally(self._shown)), WIDEST_TALLY)
            left = -(symbols + 96) / 2
            plate(art, 0, 0, symbols + 96, 52)
            art.text(str(self._shown), left + 44, 7, 31, GOLD)
            art.text(tr_count("hit", "hits", self._shown), left + 44, -15, 15, ICE)
            draw_tally(art, left + 84, 0, self._shown, symbols)
        art.replace(self._node)
