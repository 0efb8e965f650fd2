"""After a circuit: qualified or out, and the tally counted down into the score."""

from game.input.bindings import Command
from game.log import log
from game.modes.stampede import CIRCUITS, score_circuit
from game.replay import RecordedSession
from game.screens.hints import CHOOSE_ACROSS, SELECT
from game.screens.results import Results
from game.screens.shell import Reply, Shell
from game.storage.stampede import Run
from game.text import ordinal, tr
from game.ui.drawing import Drawing
from game.ui.easing import ease_out
from game.ui.hud.stampede import draw_tally
from game.ui.label import Label
from game.ui.palette import BLUE, CREAM, GOLD, ICE, MEDALS, RED, glossy
from game.ui.parts import medal, well

MIDDLE, WIDTH = 160, 540
LEFT, RIGHT = MIDDLE - WIDTH / 2 + 20, MIDDLE + WIDTH / 2 - 20
ROW_YS = (107, 62, 17, -28)
FIRST_PAUSE, ROW_PAUSE = 0.9, 0.55
SLOWEST_HIT, LONGEST_COUNT = 0.14, 4.0  # seconds


class CircuitResults(Results):
    name = "circuit results"

    def __init__(self, shell: Shell, session: RecordedSession, go_on: Reply, run: Run | None, next_title: str) -> None:
        """`run` is the championship with this circuit added. A lone circuit has none."""
        race = session.race
        (player,) = race.players
        self._run, self._result = run, score_circuit(race, player)
        result = self._result
        super().__init__(shell, session, tr("Qualified!") if result.qualified else tr("Out!"), go_on)
        self._hit_points = race.tuning.stampede.hit_points
        self._extras = (result.place_points, result.trick_points, result.combo_points)
        self._before = 0 if run is None else run.score - result.total
        self._counted, self._wait, self._swelled_at = 0, FIRST_PAUSE, -1.0
        scene = self.add_showroom(-282, -72, 300, 360, metre=96)
        colour = MEDALS[result.place - 1] if result.place <= len(MEDALS) else ICE
        scene.add_plinth(0, 0.85, 0.6, colour, str(result.place))
        scene.add_figure(0, 0.6, None, "player", 0, "cheer" if result.qualified else "sulk")
        art = Drawing()
        well(art, MIDDLE, 184, WIDTH, 100)
        names = (
            tr("Hits: {hits} × {points}", hits=result.hits, points=self._hit_points),
            tr("{place} of {riders}", place=ordinal(result.place), riders=len(race.riders)),
            tr("Tricks"),
            tr("Combos"),
        )
        for y, name in zip(ROW_YS, names, strict=True):
            well(art, MIDDLE, y, WIDTH, 40)
            art.text(name, LEFT, y, 25, CREAM, "left")
        art.text(tr("Score"), LEFT, -94, 38, ICE, "left")
        self._draw_progress(art, next_title)
        art.attach(self.centre)
        self._tally = Drawing().attach(self.centre, MIDDLE, 184)
        self._rows = [Label(self.centre, RIGHT, y, 28, "right", tabular=True) for y in ROW_YS]
        self._score = Label(self.centre, RIGHT, -94, 60, "right", tabular=True)
        self._show_count()
        if run is not None and not run.over:
            self.add_hints(CHOOSE_ACROSS, SELECT, ((Command.BACK,), tr("Leave for now")))
        if not result.qualified:
            shell.audio.play("knocked-out")

    @property
    def _steps(self) -> int:
        """One for each hit, then one for each other row."""
        return self._result.hits + len(self._extras)

    def update(self, dt: float) -> None:
        super().update(dt)
        hits = self._result.hits
        self._wait -= dt
        if self._wait <= 0 and self._counted < self._steps:
            while self._wait <= 0 and self._counted < self._steps:
                self._counted += 1
                self._wait += min(SLOWEST_HIT, LONGEST_COUNT / hits) if self._counted < hits else ROW_PAUSE
            self._swelled_at = self.age
            if self._counted <= hits:
                self.shell.audio.play("coin", pitch=0.85 + 0.5 * self._counted / hits)
            elif self._extras[self._counted - hits - 1]:
                self.shell.audio.play("trick")
            self._show_count()
        self._score.node.set_scale(1.1 - 0.1 * ease_out((self.age - self._swelled_at) / 0.2))

    def command(self, command: Command) -> None:
        if command in (Command.CONFIRM, Command.BACK) and self.menu.index == 0 and self._counted < self._steps:
            self._counted = self._steps
            self.shell.audio.play("trick")
            self._show_count()
        else:
            super().command(command)

    def back(self) -> None:
        if self._run is not None and not self._run.over:
            self.shell.back()
        else:
            self._go_on()

    def _show_count(self) -> None:
        result = self._result
        hits = min(self._counted, result.hits)
        points = [hits * self._hit_points, *self._extras][: 1 + self._counted - hits]
        for label, worth in zip(self._rows, points, strict=False):
            label.show(f"+{worth:,}", GOLD if worth else BLUE)
        self.score_shown = self._before + sum(points)
        self._score.show(f"{self.score_shown:,}", glossy(GOLD))
        art = Drawing()
        if hits < result.hits:
            draw_tally(art, -WIDTH / 2 + 14, 0, result.hits - hits, WIDTH - 28, 76)
        else:
            art.text(_praise(result.hits), 0, 0, 36 if result.hits else 25, ICE)
        art.replace(self._tally)
        if self._counted == self._steps:
            log.info("counted: %d", self.score_shown)

    def _draw_progress(self, art: Drawing, next_title: str) -> None:
        run = self._run
        if run is None:
            return
        art.stroke([(-406, -160), (-406 + 50 * (len(CIRCUITS) - 1), -160)], 6, BLUE)
        first = CIRCUITS.index(run.first) if run.first in CIRCUITS else 0
        reached = CIRCUITS.index(run.circuit) + run.won
        for number in range(len(CIRCUITS)):
            here = RED if run.out else CREAM
            colour = GOLD if first <= number < reached else here if number == reached else BLUE
            medal(art, -406 + 50 * number, -160, 20 if number == reached else 15, colour, str(number + 1))
        if run.over:
            words = tr("That was the last circuit!") if run.won else tr("Only the top six go on.")
        else:
            words = tr("Next: {circuit}", circuit=next_title)
        art.text(words, RIGHT + 10, -160, 25, CREAM, "right")


def _praise(hits: int) -> str:
    ranks = ((50, tr("An avalanche!")), (25, tr("A snowplough!")), (10, tr("Sharp elbows!")), (1, tr("A gentle nudge")))
    return next((words for least, words in ranks if hits >= least), tr("No hits. Swerve into rivals from the side!"))
