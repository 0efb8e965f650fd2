"""In the race: how far each challenge has got, with a cheer for one achieved and a cross for one lost."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from panda3d.core import NodePath

from game.career.challenges import Judge, Standing
from game.sim import TICK_RATE, RiderView, Snapshot
from game.text import tr
from game.ui import font, icons
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.easing import clamped, ease_out, overshoot
from game.ui.hud.standing import Times
from game.ui.hud.style import HudStyle
from game.ui.palette import CREAM, GOLD, ICE, INK, faded, glossy
from game.ui.parts import star
from game.ui.wording import clock

ROW, WORDS, WIDEST_WORDS = 29, 17, 190
CHEER_SECONDS, CROSS_SECONDS = 3.0, 2.5


class Watch(NamedTuple):
    judge: Judge
    done: Collection[str]  # before this race
    cheer: Callable[[], object]


class ChallengeCounts:
    """Hangs from a top right corner, under the times: a small tag for each challenge that is still to do."""

    def __init__(self, parent: NodePath, style: HudStyle) -> None:
        self._node, self._style = group(parent, -28, 0), style
        self._tags: dict[int, _Tag] = {}  # by place in the judge's standings
        self._watch: Watch | None = None

    def follow(self, watch: Watch) -> None:
        self._node.node().remove_all_children()
        self._watch = watch
        self._tags = {
            index: _Tag(self._node, standing, self._style)
            for index, standing in enumerate(watch.judge.standings)
            if standing.challenge.id not in watch.done and standing.state not in ("barred", "lost")
        }

    def update(self, dt: float, race: Snapshot, rider: RiderView, /) -> None:
        if self._watch is None:
            return
        show_if(self._node, race.tick > TICK_RATE / 2)  # when the keys have gone
        y, cheering = -Times.depth(race, rider) - ROW / 2, False
        for index, tag in self._tags.items():
            cheering |= tag.show(self._watch.judge.standings[index])
            y -= ROW * tag.update(dt, y)
        if cheering:
            self._watch.cheer()


class _Tag:
    def __init__(self, parent: NodePath, standing: Standing, style: HudStyle) -> None:
        self._node, self._style = Drawing().attach(parent), style
        self._standing, self._age = standing, CHEER_SECONDS
        self._cheering = False
        self._draw()

    def show(self, standing: Standing) -> bool:
        """Whether it has just been achieved."""
        before, self._standing = self._standing, standing
        if standing is before:
            return False
        self._age, self._cheering = 0.0, standing.state in ("met", "done")
        self._draw()
        return self._cheering and before.state == "open"

    def update(self, dt: float, y: float) -> float:
        """Returns the share of a row that it takes up."""
        self._age += dt
        if self._cheering and self._age > CHEER_SECONDS:
            self._cheering = False
            self._draw()
        lost = self._standing.state == "lost"
        there = clamped((CROSS_SECONDS - self._age) / 0.4) if lost else 1.0
        show_if(self._node, there > 0)
        swell = 0.0 if lost or self._style.calm else 0.12 * (1 - ease_out(self._age / 0.3))
        scale = 0.7 + 0.55 * overshoot(self._age / 0.3) if self._cheering else 1 + swell
        self._node.set_pos_hpr_scale(0, 0, y - 4 * self._cheering, 0, 0, 0, scale, scale, scale)
        self._node.set_alpha_scale(there)
        return there * (1.25 if self._cheering else 1.0)

    def _draw(self) -> None:
        art, state = Drawing(), self._standing.state
        words = font.shortened(words_on(self._standing, self._cheering), WORDS, WIDEST_WORDS)
        width = font.text_width(words, WORDS) + 42
        if self._cheering:
            art.box(-width / 2, 0, width + 5, ROW + 1, ROW / 2, INK)
        art.box(-width / 2, 0, width, ROW - 4, ROW / 2, glossy(GOLD) if self._cheering else faded(INK, 0.72))
        art.text(words, -11, 0, WORDS, INK if self._cheering else ICE if state == "lost" else CREAM, "right")
        x = 16 - width
        if state == "lost":
            for side in (-5, 5):
                art.stroke([(x - 5, side), (x + 5, -side)], 3, ICE)
        elif state == "open":
            star(art, x, 0, 9, ICE)
            star(art, x, 0, 5, INK)
        else:
            icons.tick(art, x, 0, 8, self._style.good)
        art.replace(self._node)


def words_on(standing: Standing, cheering: bool) -> str:
    challenge, state, count, needed = standing
    label = challenge.label()
    if cheering:
        return tr("Got it! Now finish") if state == "met" else tr("{challenge}: done!", challenge=label)
    if state != "open":
        return label
    if needed > 1 and count < needed:
        return tr("{challenge} {count}/{needed}", challenge=label, count=count, needed=needed)
    if count == needed and challenge.terms.time:
        return tr("{challenge}, by {time}", challenge=label, time=clock(challenge.terms.time, 0))
    return label
