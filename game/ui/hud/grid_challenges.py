"""On the grid: the track's challenges, with ticks on those that are done."""

from panda3d.core import NodePath

from game.sim import TICK_RATE, RiderView, Snapshot
from game.ui import font
from game.ui.canvas import Layout, show_if
from game.ui.challenge_list import tick_box
from game.ui.drawing import Drawing
from game.ui.easing import ease_out
from game.ui.hud.challenges import Watch
from game.ui.palette import BLUE, CREAM, GOLD, ICE, mix
from game.ui.parts import plate

BESIDE_THE_MAP, BESIDE_THE_DIAL, ABOVE_THE_EDGE = 226, 194, 14
ROW, PADDING, TICK = 24, 13, 27
LARGEST, SMALLEST = 19.0, 14.5
BARRED = mix(ICE, BLUE, 0.6)


class GridChallenges:
    """Lies low between the map and the dial, under the rider. The heat bar has nothing to say there until Go."""

    def __init__(self, layout: Layout, heat_bar: NodePath) -> None:
        self._layout, self._heat_bar = layout, heat_bar
        self._node = Drawing().attach(layout.pin(0, -1), (BESIDE_THE_MAP - BESIDE_THE_DIAL) / 2, ABOVE_THE_EDGE)
        self._watch: Watch | None = None
        self._room = 0.0

    def follow(self, watch: Watch) -> None:
        self._watch, self._room = watch, 0.0

    def update(self, dt: float, race: Snapshot, rider: RiderView, /) -> None:
        if self._watch is None:
            return
        leaving = ease_out(race.tick / TICK_RATE / 0.5)
        show_if(self._node, leaving < 1)
        show_if(self._heat_bar, leaving > 0.5)
        if leaving < 1:
            self._node.set_alpha_scale(1 - leaving)
            if (room := self._layout.width - BESIDE_THE_MAP - BESIDE_THE_DIAL - 2 * PADDING) != self._room:
                self._room, art = room, Drawing()
                if len(race.players) > 1 or not self._in_full(art, self._watch):
                    self._in_brief(art, self._watch)
                art.replace(self._node)

    def _in_full(self, art: Drawing, watch: Watch) -> bool:
        """A sentence for each, if they fit."""
        standings = watch.judge.standings
        longest = max(font.text_width(each.challenge.words(), 1) for each in standings)
        if (size := min((self._room - TICK) / longest, LARGEST)) < SMALLEST:
            return False
        left, top = _board(art, TICK + longest * size, len(standings))
        for row, (challenge, state, *_) in enumerate(standings):
            _entry(art, left, top - ROW * row, challenge.words(), size, challenge.id in watch.done, state == "barred")
        return True

    def _in_brief(self, art: Drawing, watch: Watch) -> None:
        """Their labels in a row, over the sentence of the next to do."""
        standings, done = watch.judge.standings, watch.done
        to_do = (each.challenge for each in standings if each.state != "barred" and each.challenge.id not in done)
        following = next(to_do, None)
        lines = font.wrapped(following.words(), LARGEST - 1, self._room, 2) if following else []
        labels = [each.challenge.label() for each in standings]
        fixed, letters = len(labels) * (TICK + PADDING) - PADDING, font.text_width("".join(labels), 1)
        size = min((self._room - fixed) / letters, LARGEST)
        width = max([fixed + letters * size, *(font.text_width(line, LARGEST - 1) for line in lines)])
        x, top = _board(art, width, 1 + len(lines))
        art.lines(lines, x, top - ROW, LARGEST - 1, GOLD, "left", pitch=ROW - 2)
        for label, (challenge, state, *_) in zip(labels, standings, strict=True):
            x += _entry(art, x, top, label, size, challenge.id in done, state == "barred", challenge is following)
            x += PADDING


def _board(art: Drawing, width: float, rows: int) -> tuple[float, float]:
    """Returns where its first row starts."""
    height = rows * ROW + 10
    plate(art, 0, height / 2, width + 2 * PADDING, height)
    return -width / 2, height - 5 - ROW / 2


def _entry(
    art: Drawing, x: float, y: float, words: str, size: float, done: bool, barred: bool, marked: bool = False
) -> float:
    tick_box(art, x + 9, y, 9.5, done)
    colour = GOLD if marked else ICE if done else BARRED if barred else CREAM
    return TICK + art.text(words, x + TICK, y, size, colour, "left")
