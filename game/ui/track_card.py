"""A card for each track, in a row that slides."""

from collections.abc import Callable

from panda3d.core import NodePath

from game.text import Phrase, tr, tr_as, tr_count
from game.track import Track
from game.track.names import USER_PREFIX
from game.ui import font, map_marks
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.easing import approach, clamped
from game.ui.menu import Changed, Item
from game.ui.palette import BLUE, CREAM, GOLD, GREEN, ICE, INK, MEDALS, NAVY, WHITE, Gradient
from game.ui.parts import chevron, medal, panel, well
from game.ui.track_map import TrackMap
from game.ui.wording import clock

WIDTH, HEIGHT, PITCH = 700, 300, 720
MEDAL_NAMES = (Phrase("Gold"), Phrase("Silver"), Phrase("Bronze"))


def medal_times(track: Track) -> tuple[float | None, ...]:
    return (track.medals.gold, track.medals.silver, track.medals.bronze)


def medal_won(track: Track, seconds: float) -> int | None:
    """0 for gold, 1 for silver, 2 for bronze."""
    return next((index for index, time in enumerate(medal_times(track)) if time and seconds <= time), None)


def track_card(track: Track, best: tuple[str, float] | None, own: bool, earlier: bool = False) -> Drawing:
    """`own` marks one of the player's tracks, whose title may be the same as another's.

    `earlier` is for a track whose only times are from before it, or the riding, was changed.
    """
    art = Drawing()
    panel(art, 0, 0, WIDTH, HEIGHT, track.title)
    art.box(-186, -16, 288, 228, 16, Gradient(BLUE, NAVY))
    if map_marks.has_features(track):
        TrackMap(track, 240, 134).draw(art, -186, 9, 7)
        map_marks.key(art, -186, -84, track)
    else:
        TrackMap(track, 240, 156).draw(art, -186, -2, 8)
    if own:
        name = font.shortened(tr("Yours: {name}", name=track.name.removeprefix(USER_PREFIX)), 16, 250)
        art.box(-186, 98, font.text_width(name, 16) + 20, 24, 10, INK)
        art.text(name, -186, 98, 16, GOLD)
    laps = tr_count("{count} lap", "{count} laps", track.laps) if track.closed else tr("point to point")
    art.text(tr("{length:,.0f} m  •  {laps}", length=track.length, laps=laps), -186, -111, 19)
    if author := track.spec.author.strip():
        art.text(font.shortened(tr("by {author}", author=author), 17, 350), -22, 101, 17, GOLD, "left")
    art.lines(font.wrapped(track.description, 19, 350, 3), -22, 77 if author else 86, 19, ICE, "left", pitch=24)

    well(art, 152, -12, 356, 48)
    art.text(tr_as("best time", "Best"), -10, -12, 22, ICE, "left")
    if best is None:
        art.text(tr("Earlier: see Top 5") if earlier else tr("No time yet"), 316, -12, 22, CREAM, "right")
    else:
        art.text(font.shortened(best[0], 24, 100), 60, -12, 24, CREAM, "left")
        art.text(clock(best[1]), 316, -12, 28, GOLD, "right")
    if not any(medal_times(track)):
        art.text(tr("This track has no medal times"), 152, -87, 19, ICE)
    for index, time in enumerate(medal_times(track)):
        if time is not None:
            x = 31 + 121 * index
            well(art, x, -87, 114, 86)
            medal(art, x, -72, 17, MEDALS[index], MEDAL_NAMES[index]()[0])
            art.text(clock(time, 1), x, -110, 21)
            if best is not None and best[1] <= time:
                for width, colour in ((11, INK), (5, GREEN)):
                    art.stroke([(x + 17, -76), (x + 24, -83)], width, colour)
                    art.stroke([(x + 24, -83), (x + 36, -66)], width, colour)
    return art


def broken_card(name: str, reason: str) -> Drawing:
    art = Drawing()
    panel(art, 0, 0, WIDTH, HEIGHT, name)
    art.text(tr("This track can't be raced"), 0, 72, 30, GOLD)
    art.lines(font.wrapped(reason, 19, WIDTH - 70, 6), 0, 26, 19, ICE, pitch=26)
    return art


class Carousel(Item):
    """Cards are drawn when they first come near, so a long shelf opens as quickly as a short one."""

    def __init__(
        self, parent: NodePath, y: float, count: int, index: int, draw: Callable[[int], Drawing], changed: Changed
    ) -> None:
        super().__init__(parent, 0, y, WIDTH + 200, HEIGHT + 20)
        self.index = index
        self._count, self._draw, self._changed = count, draw, changed
        self._scroll = float(index)
        glow = Drawing()
        glow.box(0, -5, WIDTH + 20, HEIGHT + 22, 34, GOLD)
        glow.attach(self._lit)
        self._row = group(self.node)
        self._cards: dict[int, NodePath] = {}
        self._arrows = {}
        for side in (-1, 1):
            art = Drawing()
            chevron(art, 0, 0, 20, 90 - 90 * side, INK, 1.0)
            chevron(art, 0, 0, 20, 90 - 90 * side, WHITE)
            self._arrows[side] = art.attach(self.node, side * (WIDTH / 2 + 38), 0)

    def adjust(self, step: int) -> bool:
        if not 0 <= self.index + step < self._count:
            return False
        self.index += step
        self._changed(self.index)
        return True

    def click(self, x: float, y: float) -> None:
        if abs(x) > WIDTH / 2:
            self.adjust(1 if x > 0 else -1)

    def animate(self, lit: bool, arrival: float, time: float, dt: float) -> None:
        self._scroll = approach(self._scroll, self.index, 12, dt)
        show_if(self._lit, lit and abs(self._scroll - self.index) < 0.02)
        for side, arrow in self._arrows.items():
            show_if(arrow, 0 <= self.index + side < self._count)
        for index in range(max(self.index - 1, 0), min(self.index + 2, self._count)):
            if index not in self._cards:
                self._cards[index] = self._draw(index).attach(self._row)
        for index, card in self._cards.items():
            away = index - self._scroll
            show_if(card, abs(away) < 1.9)
            shade = 1 - 0.3 * clamped(abs(away))
            card.set_x(away * PITCH)
            card.set_scale(shade + 0.1 * clamped(abs(away)))
            card.set_color_scale(shade, shade, (1 + shade) / 2, clamped((1.9 - abs(away)) * 2))
