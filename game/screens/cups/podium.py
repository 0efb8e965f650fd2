"""The end of a cup: the riders take their places, last first, and then the trophy comes."""

from collections.abc import Sequence

from game.career.career import PODIUM
from game.career.cups.rules import Standing, standings, top_player
from game.career.cups.talk import closing_speech
from game.input.bindings import Command
from game.screens.cups.bubble import Bubble
from game.screens.cups.emblems import emblem
from game.screens.cups.field import Contender, rules_of
from game.screens.limelight import Limelight
from game.screens.screen import Screen
from game.screens.shell import Reply, Shell
from game.storage.cup_runs import Run
from game.text import Phrase, ordinal, tr, tr_count
from game.ui import awards, font
from game.ui.canvas import group, show_if
from game.ui.confetti import Confetti
from game.ui.drawing import Drawing
from game.ui.easing import overshoot
from game.ui.menu import Button, Menu
from game.ui.palette import BLUE, CANDY, CREAM, GOLD, ICE, MEDALS, NAVY, PANEL, glossy
from game.ui.parts import plate

METRE, FLOOR_Y, NAMES_Y = 88, -62, -118
TROPHY_ACROSS = -3.95
STEPS = (  # by place: across, radius and height, in metres
    *((-0.5, 0.72, 1.05), (-2.0, 0.72, 0.76), (1.0, 0.72, 0.54)),
    *((2.32, 0.5, 0.14), (3.41, 0.5, 0.14), (4.5, 0.5, 0.14)),
)
ARRIVAL_SECONDS, TROPHY_AT, SPEAKS_AT = 0.3, 2.1, 2.7
TITLES = Phrase("Champion!"), Phrase("Silver trophy!"), Phrase("Bronze trophy!")


class Podium(Screen):
    """The way on is the way back."""

    name = "podium"

    def __init__(self, shell: Shell, run: Run, field: Sequence[Contender], again: Reply, *, calm: bool) -> None:
        super().__init__(shell)
        self._field, self._waiting, self._best = field, standings(run), top_player(run)
        placed = self._best.place <= PODIUM
        self._limelight = Limelight(self.centre, 70, calm=calm, rays=placed)
        self._scene = self.add_showroom(0, FLOOR_Y, 950, 390, metre=METRE, below=0.1)
        for place, (across, radius, height) in enumerate(STEPS, 1):
            self._scene.add_plinth(
                across, radius, height, *((MEDALS[place - 1], str(place)) if place <= PODIUM else (NAVY, ""))
            )
        if placed:
            self._scene.add_plinth(TROPHY_ACROSS, 0.8, 0.4, BLUE)
        self._trophy = self._scene.add_trophy(TROPHY_ACROSS, 0.4, MEDALS[self._best.place - 1]) if placed else None
        self._confetti = Confetti(self.centre) if placed else None
        self._title = self._draw_title(run).attach(self.centre, 0, 294)
        self._draw_prize(run).attach(self.centre, TROPHY_ACROSS * METRE, NAMES_Y)

        rival = next(standing for standing in self._waiting if standing.rider == run.rival)
        x = STEPS[rival.place - 1][0] * METRE - 16
        self._bubble = Bubble(group(self.centre, x, NAMES_Y - 38), closing_speech(run), field, -x, 880, above=False)
        onward, retry = (tr("Continue"), self.back), (tr("Try again"), again)
        if self._best.place == 1:
            self.menu = Menu([Button(self.centre, 0, -308, *onward)])
        else:
            first, second = (onward, retry) if placed else (retry, onward)
            self.menu = Menu(self.add_button_pair(160, -308, first, second, 290))
        self._revealed = False

    def animate(self, dt: float) -> None:
        super().animate(dt)
        age, audio = self.age, self.shell.audio
        while self._waiting and age > ARRIVAL_SECONDS * (len(STEPS) + 1 - len(self._waiting)):
            self._bring_on(self._waiting.pop())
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
        self._bubble.update(age - SPEAKS_AT, audio)

    def command(self, command: Command) -> None:
        if self._revealed:  # nobody should miss their trophy by a stray press
            super().command(command)

    def _bring_on(self, standing: Standing) -> None:
        who, (across, radius, height) = self._field[standing.rider], STEPS[standing.place - 1]
        glad = standing.place == 1 or (standing.place <= PODIUM and who.look != "angry")
        mood = "cheer" if glad else "idle" if who.look == "shy" else "sulk"
        who.stand(self._scene, across, height, mood, 1.0 if standing.place <= PODIUM else 0.8)
        art, width, size = Drawing(), 2 * radius * METRE + 2, 23.0 if standing.place <= PODIUM else 19.0
        plate(art, 0, 0, width - 4, 56, CANDY if who.is_player else PANEL)
        size = font.fitted_size(who.name, size, width - 13, 15)
        art.text(font.shortened(who.name, size, width - 12), 0, 12, size, CREAM)
        art.text(
            tr_count("{count} point", "{count} points", standing.points), 0, -13, 17, CREAM if who.is_player else GOLD
        )
        art.attach(self.centre, across * METRE, NAMES_Y)
        self.shell.audio.play("coin", pitch=1.45 - 0.1 * standing.place)

    def _draw_title(self, run: Run) -> Drawing:
        art, place = Drawing(), self._best.place
        if self._field[1].is_player and place == 1:
            title = tr("{name} is the champion!", name=self._field[self._best.rider].name)
        else:
            title = TITLES[place - 1]() if place <= PODIUM else tr("{place} place", place=ordinal(place))
        colour = MEDALS[place - 1] if place <= PODIUM else ICE
        art.text(title, 0, 8, font.fitted_size(title, 76, 800), glossy(colour), outline=True)
        return art

    def _draw_prize(self, run: Run) -> Drawing:
        """The cup's name goes under its trophy. Where none was won, it says how near one was."""
        art = Drawing()
        art.text(font.shortened(run.title, 22, 190), -6, 12, 22, GOLD)
        art.text(font.shortened(rules_of(run), 17, 190), -6, -13, 17, ICE)
        if self._best.place > PODIUM:
            short = self._waiting[PODIUM - 1].points - self._best.points
            words = tr_count("{count} point short of a trophy", "{count} points short of a trophy", short)
            awards.trophy(art, -6, 196, 62, None)
            lines = font.wrapped(words if short else tr("Level with third, and so close!"), 23, 180, 3)
            art.lines(lines, -6, 104, 23, CREAM, pitch=28)
        emblem(art, -6, 310, 34, run.cup, run.title)
        return art
