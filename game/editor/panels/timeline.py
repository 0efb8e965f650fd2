"""The test race's panel: its riders, what the picked one is doing, and a bar to drag through it."""

from functools import partial

import numpy as np
from panda3d.core import NodePath

from game.editor.actions import Action, Actions
from game.editor.editing.film import Film, Part
from game.editor.editing.tasks import Tasks
from game.editor.panels.grip import Grip
from game.editor.panels.rider_card import card_of
from game.editor.panels.sheet import PAD, SMALL, TEXT, Box, Control, Panel, Sheet
from game.editor.scene.race_marks import ShirtColour, name_of
from game.editor.scene.styles import group_mark
from game.sim import TICK, TICK_RATE
from game.text import tr
from game.ui import font
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.menu import RESTING
from game.ui.palette import BLUE, CANDY, CREAM, GOLD, ICE, INK, ORANGE, WHITE, faded
from game.ui.wording import PERSONALITY_LABELS, clock

_CHIPS, _LINE, _CONTROLS = 24.0, 20.0, 26.0  # the heights of its rows
_BUTTON, _CLOCK, _NEXT = 30.0, 62.0, 54.0  # widths
_WHEEL_TICKS = TICK_RATE // 10
_ARROW = np.array([(-4, -6), (6, 0), (-4, 6)])


class Timeline:
    """The clock and the card change with every tick, so they are drawn apart from the rest."""

    def __init__(self, parent: NodePath, tasks: Tasks, actions: Actions, shirt_colour: ShirtColour) -> None:
        self._tasks, self._scrubber, self._actions, self._shirt_colour = tasks, tasks.scrubber, actions, shirt_colour
        self._node = group(parent)
        self.panel = Panel(self._node)
        self.bar = self._card = Box(0, 0, 0, 0)
        self._moment = Drawing().attach(self._node)
        self._shown: object = None

    @property
    def showing(self) -> bool:
        return self._scrubber.film is not None

    def draw(self, room: Box) -> None:
        """At the foot of the room."""
        scrubber = self._scrubber
        show_if(self._node, self.showing)
        if (film := scrubber.film) is None:
            return
        current = self._tasks.race_is_current
        height = 2 * PAD + _CHIPS + 4 + _CONTROLS + (2 * _LINE + 4) * (scrubber.picked is not None)
        height += (_LINE + 4) * (not current)
        box = Box(room.left, room.bottom + height, room.width, height)
        state = scrubber.loads, scrubber.picked, scrubber.playing, current
        self.panel.show(box, state, partial(self._draw_sheet, film, current))
        if (box, state, scrubber.tick) != self._shown:
            self._shown = box, state, scrubber.tick
            self._draw_moment(film)

    def grip_at(self, x: float, y: float) -> Grip | None:
        bar, scrubber = self.bar, self._scrubber
        if not self.showing or not Box(bar.left - 6, bar.top, bar.width + 12, bar.height).holds(x, y):
            return None
        before = scrubber.tick
        grip = Grip(
            lambda x, _: scrubber.seek((x - bar.left) / bar.width * scrubber.last_tick),
            cancel=partial(scrubber.seek, before),
        )
        grip.move(x, y)
        return grip

    def wheel(self, steps: int) -> None:
        self._scrubber.step(steps * _WHEEL_TICKS)

    def _x(self, tick: int) -> float:
        return self.bar.left + self.bar.width * tick / max(self._scrubber.last_tick, 1)

    def _draw_sheet(self, film: Film, current: bool, sheet: Sheet) -> None:
        scrubber, do, art = self._scrubber, self._actions, sheet.art
        for rider, box in enumerate(sheet.row(_CHIPS).columns(len(film.parts), 3)):
            self._draw_chip(sheet, box, rider, film.parts[rider])
        if scrubber.part is not None:
            self._card = sheet.row(2 * _LINE)
            if scrubber.part.departures:
                box = Box(self._card.right - _NEXT, self._card.top - _LINE, _NEXT, _LINE)
                art.text(do.next_departure.label, *_button(sheet, box, do.next_departure), SMALL, CREAM)
        if not current:
            note = tr("The track has changed since this race. R runs it again.")
            art.text(note, *sheet.row(_LINE).middle, SMALL, GOLD)
        row = sheet.row(_CONTROLS)
        back, play, on = Box(row.left, row.top, 3 * _BUTTON + 8, row.height).columns(3)
        for box, action, way in ((back, do.step_back, -1), (on, do.step_on, 1)):
            x, y = _button(sheet, box, action)
            art.polygon(_ARROW * (0.8 * way, 0.8) + (x - 2 * way, y), CREAM)
            art.box(x + 5 * way, y, 2, 10, 0.5, CREAM)
        x, y = _button(sheet, play, do.play)
        if scrubber.playing:
            for side in (-1, 1):
                art.box(x + 3.5 * side, y, 4, 13, 1, GOLD)
        else:
            art.polygon(_ARROW * 1.15 + (x, y), GOLD)
        self.bar = bar = Box(on.right + 14, row.top, row.right - on.right - 22 - _CLOCK, row.height)
        art.box(*bar.middle, bar.width + 8, 10, 5, INK)
        for departure in scrubber.part.departures if scrubber.part else ():
            left, right = self._x(departure.tick), self._x(departure.until)
            art.box((left + right) / 2, y, max(right - left, 2), 10, 0.5, ORANGE)

    def _draw_chip(self, sheet: Sheet, box: Box, rider: int, part: Part) -> None:
        picked, entrant, y = rider == self._scrubber.picked, part.entrant, box.middle[1]
        sheet.fill(box, CANDY if picked else faded(INK, 0.5))
        roomy = box.width > 80
        colour = self._shirt_colour(rider, entrant.name)
        x, width, height, radius = (
            (box.left + 11, 12, 12, 2 if entrant.is_player else 6) if roomy else (box.left + 4, 4, 14, 2)
        )
        sheet.art.box(x, y, width + 2, height + 2, radius + 1, WHITE)
        sheet.art.box(x, y, width, height, radius, colour)
        left = x + width / 2 + 4
        sheet.art.text(font.shortened(name_of(part), SMALL, box.right - left - 2), left, y, SMALL, CREAM, "left")
        tip = tr("The stand-in, whom the rivals attack.")
        if not entrant.is_player:
            kind = PERSONALITY_LABELS[entrant.driver]()
            tip = tr("{name}, {kind}. O picks the next rider.", name=entrant.name, kind=kind)
        sheet.controls.append(Control(box, partial(self._scrubber.pick, None if picked else rider), tip))

    def _draw_moment(self, film: Film) -> None:
        scrubber, art, bar = self._scrubber, Drawing(), self.bar
        x, y = self._x(scrubber.tick), bar.middle[1]
        art.box(x, y, 9, 22, 4, BLUE)
        art.box(x, y, 6, 19, 3, WHITE)
        art.text(clock(scrubber.tick * TICK, 2), bar.right + 8 + _CLOCK, y, TEXT, CREAM, "right", tabular=True)
        if scrubber.part is not None:
            box, card = self._card, card_of(film, scrubber.part, scrubber.tick)
            y = box.top - _LINE / 2
            size = TEXT if box.width > 600 else SMALL
            used = art.text(card.who, box.left + 2, y, size, GOLD, "left", tabular=True)
            path = font.shortened(card.path, size, box.width - used - 30)
            width = art.text(path, box.right - 2, y, size, CREAM, "right")
            if card.group:
                group_mark(art, box.right - width - 12, y, card.group)
            room = box.width - _NEXT - 8
            fits = font.text_width(card.why, size - 1) <= room
            why = card.why if fits else font.shortened(card.in_brief or card.why, size - 1, room)
            art.text(why, box.left + 2, y - _LINE, size - 1, ORANGE if card.astray else ICE, "left")
        art.replace(self._moment)


def _button(sheet: Sheet, box: Box, action: Action) -> tuple[float, float]:
    """A blank one. Returns its middle."""
    sheet.fill(box, RESTING)
    sheet.controls.append(Control(box, action.run, action.tip))
    return box.middle
