"""For whoever comes through the last circuit: the rivals gather, and the cup arrives."""

from game.input.bindings import Command
from game.modes.cast import CAST
from game.modes.stampede import CIRCUITS
from game.screens.limelight import Limelight
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.storage.stampede import Run
from game.text import Phrase, tr, tr_count
from game.ui.confetti import Confetti
from game.ui.drawing import Drawing
from game.ui.easing import clamped, overshoot
from game.ui.menu import Button, Menu
from game.ui.palette import CREAM, GOLD, ICE, NAVY, glossy
from game.ui.parts import plate

# Across, back, member and mood. They arrive one by one, and only Mad can't be glad for you.
CROWD = (
    (-2.5, 0.0, "wisp", "cheer"),
    (2.6, 0.0, "timber", "cheer"),
    (-3.5, 1.0, "humbug", "cheer"),
    (3.6, 1.0, "muffle", "cheer"),
    (-2.0, 2.2, "button", "cheer"),
    (2.2, 2.2, "wren", "cheer"),
    (-3.5, -1.2, "rumpus", "sulk"),
)
ARRIVAL_SECONDS, CUP_AT = 0.25, 2.0
STORY = (
    Phrase("Sixty riders set out for the North Pole, and you came through them all."),
    Phrase("Santa has seen enough. On Christmas Eve, you ride ahead of the sleigh."),
)


class Ending(Screen):
    name = "ending"

    def __init__(self, shell: Shell, run: Run, first_title: str, *, calm: bool) -> None:
        """`first_title` is that of the circuit where the run began."""
        super().__init__(shell)
        self._limelight = Limelight(self.centre, 70, calm=calm)
        self._scene = self.add_showroom(0, -62, 940, 430, metre=92, below=0.27)
        self._scene.add_plinth(0, 4.3, 0.16, NAVY)
        self._scene.add_plinth(0, 1.7, 0.7, GOLD)
        self._scene.add_figure(-0.75, 0.7, None, "player", 0, "cheer")
        self._cup = self._scene.add_trophy(0.7, 0.7)
        self._arrived = 0
        self._has_cup = False

        self._confetti = Confetti(self.centre)
        title, story = Drawing(), Drawing()
        title.text(tr("Champion!"), 0, 0, 100, glossy(GOLD), outline=True)
        self._title = title.attach(self.centre, 0, 288)
        plate(story, 0, 0, 860, 104)
        for row, line in enumerate(STORY):
            story.text(line(), 0, 31 - 27 * row, 22, ICE if row == 0 else CREAM)
        facts = (
            tr("Every circuit") if run.first == CIRCUITS[0] else tr("From {circuit}", circuit=first_title),
            tr_count("{count:,} hit", "{count:,} hits", run.hits),
            tr_count("{count:,} point", "{count:,} points", run.score),
        )
        story.text("   •   ".join(facts), 0, -29, 27, GOLD)
        self._story = story.attach(self.centre, 0, -206)
        self.menu = Menu([Button(self.centre, 0, -312, tr("Continue"), self.back)])
        shell.audio.play("win")

    def animate(self, dt: float) -> None:
        super().animate(dt)
        age = self.age
        while self._arrived < min(age / ARRIVAL_SECONDS - 1, len(CROWD)):
            across, back, key, mood = CROWD[self._arrived]
            member = CAST[key]
            self._arrived += 1
            self._scene.add_figure(
                across, 0.16, None, member.personality, self._arrived, mood, name=member.name, back=back
            )
        if age > CUP_AT and not self._has_cup:
            self._has_cup = True
            self.shell.audio.play("star")
        self._cup.set_scale(max(1.3 * overshoot((age - CUP_AT) / 0.5), 1e-3))
        self._cup.set_h(40 * (age - CUP_AT - 0.5))
        self._title.set_scale(max(overshoot(age / 0.6), 0.01))
        self._story.set_alpha_scale(clamped(age - CUP_AT + 1))
        self._limelight.update(age)
        self._confetti.update(age)

    def command(self, command: Command) -> None:
        if self._has_cup:  # nobody should skip their own ending with a stray press
            super().command(command)
