"""Choosing a member of the cast for a duel: a row for each personality, and the highlighted one on show."""

from collections.abc import Callable
from functools import partial

from game.modes.cast import CAST, Member
from game.screens.hints import CHOOSE_IN_GRID, GO_BACK, SELECT
from game.screens.names import VEHICLE_LABELS
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import Phrase, tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE, NAVY, Gradient, glossy
from game.ui.parts import panel, well
from game.ui.wording import PERSONALITY_LABELS

HABITS = {
    "mad": Phrase("Spots you from far off, winds up and charges. Dodge, and they may crash."),
    "angry": Phrase("Stalks you once you are near, and swipes from the side."),
    "shy": Phrase("Never attacks, and gets out of your way. Just very quick."),
}
SCENE_X, WORDS_X, WORDS_WIDTH = -222, 10, 420
TOP_ROW, ROW_PITCH, FIRST_COLUMN, COLUMN_PITCH = -42, 64, -238, 192
HEADING, DEGREES_A_SECOND = 235, 32  # it turns to show what is worn on the back


class RivalChoice(Screen):
    name = "rival choice"

    def __init__(self, shell: Shell, last: str, chosen: Callable[[str], None]) -> None:
        """It answers with a member's key. `last` may also be a personality."""
        super().__init__(shell)
        art = Drawing()
        panel(art, 0, 46, 912, 520, tr("Your rival"))
        art.box(SCENE_X, 130, 420, 256, 18, Gradient(NAVY, BLUE))
        self._members: list[Member] = []
        buttons = []
        for row, (personality, label) in enumerate(PERSONALITY_LABELS.items()):
            y = TOP_ROW - ROW_PITCH * row
            art.text(label(), -388, y, min(26, 96 / font.text_width(label(), 1)), ICE)
            for column, member in enumerate(each for each in CAST.values() if each.personality == personality):
                x = FIRST_COLUMN + COLUMN_PITCH * column
                buttons.append(Button(self.centre, x, y, member.name, partial(chosen, member.key), 182))
                self._members.append(member)
        art.attach(self.centre).reparent_to(self.centre, -1)
        self._words = Drawing().attach(self.centre, WORDS_X, 0)
        self._scene = self.add_showroom(SCENE_X, 40, 420, 256, metre=73, below=0.15)
        self._scene.add_plinth(0, 1.7, 0.14, NAVY)
        index = next((n for n, member in enumerate(self._members) if last in (member.key, member.personality)), 0)
        self.menu = Menu([*buttons, Button(self.centre, 0, -262, tr("Back"), self.back)], index, keeps_column=True)
        self.add_hints(CHOOSE_IN_GRID, SELECT, GO_BACK)
        self._shown: Member | None = None
        self.update(0.0)

    def update(self, dt: float) -> None:
        self._scene.stage.set_h(self._scene.stage, DEGREES_A_SECOND * dt)
        if self.menu.index == len(self._members) or self._members[self.menu.index] is self._shown:
            return
        member = self._shown = self._members[self.menu.index]
        label, habit = PERSONALITY_LABELS[member.personality], HABITS[member.personality]
        art = Drawing()
        art.text(member.name, 0, 226, 48, glossy(GOLD), "left")
        art.lines(font.wrapped(member.about(), 24, WORDS_WIDTH, 2), 0, 176, 24, CREAM, "left", pitch=30)
        well(art, WORDS_WIDTH / 2, 58, WORDS_WIDTH, 112)
        art.text(f"{label()}   •   {VEHICLE_LABELS[member.vehicle]()}", 16, 90, 22, GOLD, "left")
        art.lines(font.wrapped(habit(), 20, WORDS_WIDTH - 32, 2), 16, 56, 20, ICE, "left", pitch=26)
        art.replace(self._words)
        self._scene.clear_figures()
        self._scene.stage.set_h(0)
        self._scene.add_figure(
            0, 0.14, member.vehicle, member.personality, 1, "idle", name=member.name, heading=HEADING
        )
