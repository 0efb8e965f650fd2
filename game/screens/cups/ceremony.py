"""The end of a cup: the riders take their places, last first, and then the trophy comes."""

from collections.abc import Sequence

from game.career.career import PODIUM
from game.input.bindings import Command
from game.screens.cups.field import Contender
from game.screens.limelight import Limelight
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import Phrase, ordinal, tr, tr_count
from game.ui import font
from game.ui.canvas import show_if
from game.ui.confetti import Confetti
from game.ui.drawing import Drawing
from game.ui.easing import overshoot
from game.ui.palette import BLUE, CANDY, CREAM, GOLD, ICE, MEDALS, NAVY, PANEL, glossy
from game.ui.parts import plate

METRE, FLOOR_Y, NAMES_Y = 88, -62, -118
TROPHY_ACROSS = -3.95
STEPS = (  # by place: across, radius and height, in metres
    *((-0.5, 0.72, 1.05), (-2.0, 0.72, 0.76), (1.0, 0.72, 0.54)),
    *((2.32, 0.5, 0.14), (3.41, 0.5, 0.14), (4.5, 0.5, 0.14)),
)
ARRIVAL_SECONDS, TROPHY_AT = 0.3, 2.1
TITLES = Phrase("Champion!"), Phrase("Silver trophy!"), Phrase("Bronze trophy!")


def title_for(place: int) -> str:
    return TITLES[place - 1]() if place <= PODIUM else tr("{place} place", place=ordinal(place))


class Ceremony(Screen):
    def __init__(
        self, shell: Shell, best: Sequence[tuple[Contender, int, bool]], title: str, prize: int, *, calm: bool
    ) -> None:
        """`best` has the winner first, each with their points and whether they are picked out. `prize` is a place."""
        super().__init__(shell)
        self._waiting = list(best[: len(STEPS)])
        self._steps = len(self._waiting)
        placed = prize <= PODIUM
        self._limelight = Limelight(self.centre, 70, calm=calm, rays=placed)
        self._scene = self.add_showroom(0, FLOOR_Y, 950, 390, metre=METRE, below=0.1)
        for place, (across, radius, height) in enumerate(STEPS[: self._steps], 1):
            self._scene.add_plinth(
                across, radius, height, *((MEDALS[place - 1], str(place)) if place <= PODIUM else (NAVY, ""))
            )
        if placed:
            self._scene.add_plinth(TROPHY_ACROSS, 0.8, 0.4, BLUE)
        self._trophy = self._scene.add_trophy(TROPHY_ACROSS, 0.4, MEDALS[prize - 1]) if placed else None
        self._confetti = Confetti(self.centre) if placed else None
        art, colour = Drawing(), MEDALS[prize - 1] if placed else ICE
        art.text(title, 0, 8, font.fitted_size(title, 76, 800), glossy(colour), outline=True)
        self._title = art.attach(self.centre, 0, 294)
        self._revealed = False

    def animate(self, dt: float) -> None:
        super().animate(dt)
        age, audio = self.age, self.shell.audio
        while self._waiting and age > ARRIVAL_SECONDS * (self._steps + 1 - len(self._waiting)):
            self._bring_on(len(self._waiting), *self._waiting.pop())
        if age > TROPHY_AT and not self._revealed:
            self._revealed = True
            audio.play("win" if self._trophy else "knocked-out")
        grown = max(overshoot((age - TROPHY_AT) / 0.5), 1e-3)
        show_if(self._title, self._revealed)
        self._title.set_scale(grown)
        if self._trophy is not None:
            self._trophy.set_scale(1.15 * grown)
            self._trophy.set_h(40 * (age - TROPHY_AT - 1))
        if self._confetti is not None:
            self._confetti.update(max(age - TROPHY_AT + 1.5, 0))
        self._limelight.update(age)

    def command(self, command: Command) -> None:
        if self._revealed:  # nobody should miss their trophy by a stray press
            super().command(command)

    def _bring_on(self, place: int, who: Contender, points: int, own: bool) -> None:
        across, radius, height = STEPS[place - 1]
        glad = place == 1 or (place <= PODIUM and who.look != "angry")
        mood = "cheer" if glad else "idle" if who.look == "shy" else "sulk"
        who.stand(self._scene, across, height, mood, 1.0 if place <= PODIUM else 0.8)
        art, width, size = Drawing(), 2 * radius * METRE + 2, 23.0 if place <= PODIUM else 19.0
        plate(art, 0, 0, width - 4, 56, CANDY if own else PANEL)
        size = font.fitted_size(who.name, size, width - 13, 15)
        art.text(font.shortened(who.name, size, width - 12), 0, 12, size, CREAM)
        art.text(tr_count("{count} point", "{count} points", points), 0, -13, 17, CREAM if own else GOLD)
        art.attach(self.centre, across * METRE, NAMES_Y)
        self.shell.audio.play("coin", pitch=1.45 - 0.1 * place)
