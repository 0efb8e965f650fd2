"""The Stampede's HUD: the cut, the tally, and a burst over every rider who is knocked away."""

from panda3d.core import NodePath

from game.modes.stampede import tally
from game.sim import TICK_RATE, RiderView, Snapshot, events
from game.text import Phrase, tr, tr_count
from game.ui import icons
from game.ui.canvas import Layout, group
from game.ui.drawing import Drawing
from game.ui.easing import clamped, ease_out, overshoot
from game.ui.hud.charge_warnings import ScreenPosition
from game.ui.hud.style import HudStyle
from game.ui.palette import CREAM, GOLD, ICE, INK, ORANGE, RED, WHITE, glossy
from game.ui.parts import plate

SYMBOL_PITCH, WIDEST_TALLY = 40, 250
MOST_SYMBOLS = 30
CHAIN_TICKS = 2 * TICK_RATE  # a hit this soon after the last one carries on a chain
BURST_SECONDS, BURST_HOLD, BURST_AWAY = 0.85, 0.55, 0.73
WORDS = (
    Phrase("Bonk!"),
    Phrase("Wham!"),
    Phrase("Biff!"),
    Phrase("Pow!"),
    Phrase("Boing!"),
    Phrase("Thwack!"),
    Phrase("Oof!"),
)
CHAIN_NAMES = {2: Phrase("Double!"), 3: Phrase("Triple!"), 4: Phrase("Snowplough!")}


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


class Tally:
    """Hangs from the middle of the top edge. Each burst flies up into it."""

    def __init__(self, layout: Layout, race: Snapshot, screen_position: ScreenPosition, style: HudStyle) -> None:
        self._layout, self._style = layout, style
        self._screen_position = screen_position
        self._points = race.tuning.stampede.hit_points
        self._node = Drawing().attach(layout.pin(0, 1), 0, -40)
        self._shown = -1
        self._time = self._swelled_at = 0.0
        self._chain, self._last_hit = 0, 0
        self._bursts: list[tuple[NodePath, float, float, float]] = []

    def after_tick(self, race: Snapshot, rider: RiderView) -> None:
        for event in race.events:
            if isinstance(event, events.HitRival) and event.rider == rider.id:
                self._chain = self._chain + 1 if 0 <= event.tick - self._last_hit <= CHAIN_TICKS else 1
                self._last_hit = event.tick
                self._add_burst(event.other, rider.hits)

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._time += dt
        if rider.hits != self._shown:
            self._swelled_at = self._time if self._shown >= 0 else -1.0
            self._shown = rider.hits
            self._redraw()
        self._node.set_scale(1.18 - 0.18 * ease_out((self._time - self._swelled_at) / 0.3))
        while self._bursts and self._time - self._bursts[0][1] > BURST_SECONDS:
            self._bursts.pop(0)[0].remove_node()
        for node, born, x, y in self._bursts:
            age = self._time - born
            away = 0.0 if self._style.calm else clamped((age - BURST_HOLD) / (BURST_SECONDS - BURST_HOLD)) ** 2
            y += 46 * ease_out(age / BURST_HOLD)
            node.set_pos(x * (1 - away), 0, y + (self._layout.height / 2 - 40 - y) * away)
            node.set_scale((0.3 + 0.7 * overshoot(age / 0.14)) * (1 - 0.75 * away))
            node.set_alpha_scale(clamped((BURST_SECONDS - age) / 0.08))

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

    def _add_burst(self, victim: int, hits: int) -> None:
        chain, art = self._chain, Drawing()
        grown = 1 + 0.1 * min(chain - 1, 4)
        if not self._style.calm:
            icons.burst(art, 0, 0, 56 * grown, GOLD if chain < 3 else ORANGE if chain < 5 else RED)
        word = WORDS[hits % len(WORDS)] if chain == 1 else CHAIN_NAMES.get(chain)
        shout = word() if word else tr("Avalanche ×{chain}", chain=chain)
        art.text(shout, 0, 10 * grown, 36 * grown, WHITE, outline=True)
        art.text(f"+{self._points}", 0, -22 * grown, 22 * grown, CREAM, outline=True)
        node = group(self._layout.root)
        art.attach(node).set_r(hits * 7 % 19 - 9)
        across, up = self._screen_position(victim)
        x = min(max(across, -0.55), 0.55) * self._layout.width / 2
        y = min(max(up, -0.5), 0.1) * self._layout.height / 2 + 150  # clear of the riders, who must stay in sight
        # Words on words can't be read, so the new burst takes the place of any that is still in the way.
        while self._bursts and self._time - self._bursts[-1][1] < BURST_AWAY:
            self._bursts.pop()[0].remove_node()
        self._bursts.append((node, self._time, x, y))
