"""A rival's speech bubble."""

from collections.abc import Sequence

from panda3d.core import NodePath

from game.audio import Audio
from game.audio.elves import LEVEL
from game.career.cups.talk import Speech
from game.log import log
from game.screens.cups.field import Contender
from game.text import tr
from game.ui import font
from game.ui.canvas import show_if
from game.ui.drawing import Drawing
from game.ui.easing import overshoot
from game.ui.palette import CREAM, INK, RED

BETWEEN, MARGIN, TAIL = 7, 15, 20
SIZES = 21, 27  # it is as large as lets each remark stay on one line
MOST_LINES = 3  # of each remark
_CRIES = {"idle": "taunt", "cheer": "cheer", "sulk": "ouch"}


class Bubble:
    """It pops out from the tip of its tail, which is on `parent`."""

    def __init__(
        self, parent: NodePath, speech: Speech, field: Sequence[Contender], x: float, width: float, *, above: bool
    ) -> None:
        """`x` is that of its middle. Where several play, it says whom it is for."""
        self._speech, self._spoken = speech, False
        widest = max(font.text_width(words, 1) for words in speech.words)
        size = min(max((width - 2 * MARGIN - 1) / widest, SIZES[0]), SIZES[1])
        pitch = size + 4
        remarks = [font.wrapped(words, size, width - 2 * MARGIN, MOST_LINES) for words in speech.words]
        addressed = field[1].is_player
        height = sum(pitch * len(lines) + BETWEEN for lines in remarks) - BETWEEN + 2 * MARGIN - 6 + 18 * addressed
        up = 1 if above else -1
        middle, art = up * (TAIL + height / 2), Drawing()
        for grow, paint in ((4, INK), (0, CREAM)):
            art.box(x, middle, width + 2 * grow, height + 2 * grow, 18 + grow, paint)
            base = up * (TAIL + 2)
            art.polygon([(-grow, -up * 2 * grow), (4 - grow, base), (32 + 1.6 * grow, base)], paint)
        y = middle + height / 2 - MARGIN + 3 - pitch / 2
        if addressed:
            art.text(font.shortened(tr("To {name}", name=field[speech.seat].name), 16, width - 30), x, y + 5, 16, RED)
        for lines in remarks:
            art.lines(lines, x, y - 18 * addressed, size, INK, pitch=pitch)
            y -= pitch * len(lines) + BETWEEN
        self._node = art.attach(parent)
        self._node.hide()

    def update(self, since: float, audio: Audio) -> None:
        """`since` is the time from when it is spoken."""
        show_if(self._node, since > 0)
        self._node.set_scale(max(overshoot(since / 0.3), 0.01))
        if since > 0 and not self._spoken:
            self._spoken, speech = True, self._speech
            audio.play_rare(f"voices/{speech.speaker.key}/{_CRIES[speech.mood]}", LEVEL)
            log.info("rival: %s, %s", speech.speaker.key, ", ".join(speech.moments))
