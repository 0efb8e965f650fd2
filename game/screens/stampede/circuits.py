"""The Stampede's first screen: resume a run, or start one from any circuit reached."""

from collections.abc import Callable, Sequence
from functools import partial

from panda3d.core import NodePath

from game.input.bindings import Command
from game.mode_kinds import MODES
from game.modes.stampede import CIRCUITS
from game.screens.cards.place_picture import attach_place
from game.screens.hints import GO_BACK, SELECT
from game.screens.screen import Screen
from game.screens.shell import Answer, Reply, Shell
from game.sim import default_tuning
from game.storage.stampede import Run
from game.text import tr, tr_as, tr_count
from game.track import Track
from game.ui import font
from game.ui.awards import padlock
from game.ui.drawing import Drawing
from game.ui.menu import Button, Item, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, NAVY, Gradient
from game.ui.parts import medal, panel

WIDTH, HEIGHT, ABREAST = 200, 146, 4


class CircuitCard(Item):
    def __init__(self, parent: NodePath, number: int, track: Track | None, action: Callable[[int], None]) -> None:
        """With no track, it is still locked."""
        row, column = divmod(number, ABREAST)
        super().__init__(parent, 218 * (column - 1.5), 128 - 162 * row, WIDTH, HEIGHT, tr("Start a new run here."))
        self.action = partial(action, number) if track else None
        self.title = f"Circuit {number + 1}"
        glow, art = Drawing(), Drawing()
        glow.box(0, 0, WIDTH + 12, HEIGHT + 12, 21, GOLD)
        glow.attach(self._lit)
        art.box(0, 0, WIDTH, HEIGHT, 16, Gradient(BLUE, NAVY) if track else INK)
        if track is None:
            self.help_text = tr("Finish circuit {number} in the top six to open this one.", number=number)
            padlock(art, 0, 0, 26)
        else:
            art.attach(self.node)
            attach_place(self.node, track, 0, 17, WIDTH - 10, HEIGHT - 44)
            art = Drawing()
            art.text(font.shortened(track.title, 21, WIDTH - 14), 0, -53, 21)
        medal(art, -78, 48, 15, GOLD if track else BLUE, str(number + 1))
        art.attach(self.node)


class CircuitChoice(Screen):
    name = "stampede"

    def __init__(
        self,
        shell: Shell,
        reached: Sequence[Track | None],
        run: Run | None,
        *,
        begin: Callable[[int], None],
        resume: Callable[[Run], None],
        scores: Reply,
    ) -> None:
        """`reached` has the open circuits, with None for one that won't load. `run` is the one under way."""
        super().__init__(shell)
        art = Drawing()
        panel(art, 0, 52, 912, 490, MODES["stampede"].label())
        worth = default_tuning().stampede.hit_points
        rules = tr("Sixty riders start. The top six go on. Every hit is worth {points}.", points=worth)
        art.text(rules, 0, 234, 21, CREAM)
        art.attach(self.centre)
        self.add_help_line(-152)
        cards = [
            CircuitCard(self.centre, number, reached[number] if number < len(reached) else None, begin)
            for number in range(len(CIRCUITS))
        ]
        answers: list[Answer] = [(tr("Back"), self.back), (tr("Scores"), scores)]
        if run is not None:
            answers.append((tr("Resume"), partial(resume, run)))
        buttons = [
            Button(self.centre, 280 * (place - (len(answers) - 1) / 2), -256, *answer, 250)
            for place, answer in enumerate(answers)
        ]
        if run is not None:
            next_up = CIRCUITS.index(run.circuit)
            buttons[-1].help_text = tr_count(
                "Your run is at circuit {number}, with {count:,} point.",
                "Your run is at circuit {number}, with {count:,} points.",
                run.score,
                number=next_up + 1,
            )
            for card in cards[: len(reached)]:
                card.help_text = tr_count(
                    "Start a new run here, and give up the one with {count:,} point.",
                    "Start a new run here, and give up the one with {count:,} points.",
                    run.score,
                )
            art = Drawing()
            art.box(0, 0, 76, 28, 12, INK)
            art.text(tr_as("next circuit", "Next"), 0, 0, 19, ICE)
            art.attach(cards[next_up].node, 56, 54)
        items = [*cards, *buttons]
        self.menu = Menu(items, 0 if run is None else len(items) - 1, keeps_column=True)
        self.add_hints(((Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT), tr("Choose")), SELECT, GO_BACK)
