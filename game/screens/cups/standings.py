"""Between a cup's races: the table, a word from the one to beat, and the track to come."""

import math
from collections.abc import Sequence

from game.career.cups import CupRace
from game.career.cups.rules import POINTS, standings, top_player, was_ridden
from game.career.cups.talk import Speech, latest_speech, welcome
from game.errors import UserError
from game.input.bindings import Command
from game.log import log
from game.screens.cups.bubble import Bubble
from game.screens.cups.card import attach_track
from game.screens.cups.emblems import emblem
from game.screens.cups.field import Contender, next_race, rules_of
from game.screens.cups.table import SETTLED_AT, SORT_AT, Table
from game.screens.hints import CHOOSE_ACROSS, SELECT
from game.screens.results import replay_saved
from game.screens.screen import Screen
from game.screens.shell import Reply, Shell
from game.storage.cup_runs import Finish, Run
from game.text import tr, tr_count
from game.track import Track
from game.ui import font
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.label import Label
from game.ui.menu import Button, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE, NAVY, Gradient, glossy
from game.ui.parts import well
from game.ui.wording import PERSONALITY_LABELS

STAGE_X, STAGE_WIDTH, BUBBLE_WIDTH, RIVAL_X = -242, 388, 364, -346
TABLE_X, TOP_ROW, NEXT_Y = 224, 200, -144
BUTTONS_Y, BUTTON_PITCH, BUTTON_WIDTH = -262, 304, 280
SPEAKS_AT = 0.5


class CupLineUp(Screen):
    """Before the first race, and on coming back to a cup. The way back leaves the cup for now."""

    name = "cup line-up"

    def __init__(
        self,
        shell: Shell,
        run: Run,
        field: Sequence[Contender],
        coming: Track | UserError | None,
        go_on: Reply,
        finishes: Sequence[Finish] = (),
    ) -> None:
        """`coming` is the next track, or why it can't be raced. After the last race there is none."""
        super().__init__(shell)
        self._run = run
        self.add_panel(44, 904, 490, run.title)
        self._add_rival(field, latest_speech(run) if finishes else welcome(run))
        self._draw_next(coming)
        self._heading = Label(self.centre, 436, 241, 18, "right")
        self._heading.show(self._standings_heading(), ICE)
        self._table = Table(group(self.centre, TABLE_X, TOP_ROW), run, field, finishes)
        self._table.show(SETTLED_AT)
        if coming is None:
            label = tr("To the podium")
        else:
            label = (tr("Next race") if run.results else tr("Race!")) if isinstance(coming, Track) else tr("Skip race")
        reach = BUTTON_PITCH if finishes and not run.over else BUTTON_PITCH / 2
        self._buttons = [Button(self.centre, reach, BUTTONS_Y, label, go_on, BUTTON_WIDTH)]
        if not run.over:
            self._buttons.append(Button(self.centre, -reach, BUTTONS_Y, tr("Leave for now"), self.back, BUTTON_WIDTH))
        self.menu = Menu(self._buttons)
        self.add_hints(CHOOSE_ACROSS, SELECT, *[((Command.BACK,), tr("Leave for now"))] * (not run.over))

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._scene.stage.set_h(30 - 45 * math.cos(self.age * 0.7))  # to show what is worn on the back
        self._bubble.update(self.age - SPEAKS_AT, self.shell.audio)

    def _standings_heading(self) -> str:
        races = len(self._run.results)
        if not was_ridden(self._run):
            return tr("{rules}  •  Points: {points}", rules=rules_of(self._run), points=", ".join(map(str, POINTS)))
        level = sum(standing.points == top_player(self._run).points for standing in standings(self._run)) > 1
        after = tr_count("After {count} race", "After {count} races", races)
        return tr("{after}  •  Ties go by best finishes", after=after) if level else after

    def _add_rival(self, field: Sequence[Contender], speech: Speech) -> None:
        art, member, x = Drawing(), speech.speaker, -160
        art.box(STAGE_X, 34, STAGE_WIDTH, 440, 18, Gradient(NAVY, BLUE))
        art.text(tr("The one to beat"), x, -14, 19, ICE)
        art.text(member.name, x, -48, 42, glossy(GOLD), outline=True)
        art.text(PERSONALITY_LABELS[member.personality](), x, -84, 21, CREAM)
        art.lines(font.wrapped(member.about(), 17, 196, 3), x, -114, 17, ICE, pitch=20)
        art.attach(self.centre)
        self._scene = scene = self.add_showroom(RIVAL_X, -164, 200, 280, metre=88, below=0.08)
        scene.add_plinth(0, 0.8, 0.16)
        field[self._run.rival].stand(scene, 0, 0.16, speech.mood)
        tip = group(self.centre, RIVAL_X + 44, 46)
        self._bubble = Bubble(tip, speech, field, STAGE_X - RIVAL_X - 44, BUBBLE_WIDTH, above=True)

    def _draw_next(self, coming: Track | UserError | None) -> None:
        run, under, art = self._run, Drawing(), Drawing()
        well(under, 200, NEXT_Y, 472, 84)
        under.attach(self.centre)
        if isinstance(coming, Track):
            attach_track(self.centre, coming, 36, NEXT_Y, 132, 72)
            art.text(tr("Next  •  {race}", race=next_race(run)), 116, NEXT_Y + 20, 19, ICE, "left")
            art.text(
                font.shortened(coming.title, 22, 250),
                116,
                NEXT_Y - 12,
                font.fitted_size(coming.title, 29, 250, 22),
                GOLD,
                "left",
            )
        elif coming is None:
            art.text(tr("That was the last race!"), 170, NEXT_Y, 29, GOLD)
        else:
            art.text(tr("The next track can't be raced"), -22, NEXT_Y + 24, 21, GOLD, "left")
            art.lines(font.wrapped(str(coming), 16, 390, 2), -22, NEXT_Y - 2, 16, ICE, "left", pitch=20)
        emblem(art, 402, NEXT_Y, 27, run.cup, run.title)
        art.attach(self.centre)


class CupStandings(CupLineUp):
    """After a race. The first press hurries the count."""

    name = "cup standings"

    def __init__(
        self,
        shell: Shell,
        run: Run,
        field: Sequence[Contender],
        coming: Track | UserError | None,
        go_on: Reply,
        race: CupRace,
    ) -> None:
        super().__init__(shell, run, field, coming, go_on, run.results[-1].finishes)
        self._race, self._time, self._counted = race, 0.0, 0
        self._buttons.append(self._replay_button(tr("Save replay"), self._save_replay))
        self._show_count()

    def update(self, dt: float) -> None:
        if self._time < SETTLED_AT:
            if self._time < SORT_AT <= self.age:
                self.shell.audio.play("trick")
            self._time = self.age
            self._show_count()

    def command(self, command: Command) -> None:
        """So that a hand that is still on the throttle doesn't leave before anything has been seen."""
        hurries = command is Command.BACK or (command is Command.CONFIRM and self.menu.index == 0)
        if hurries and self.age < SORT_AT:
            self.age = SORT_AT
        else:
            super().command(command)

    def _show_count(self) -> None:
        if (counted := self._table.show(self._time)) != self._counted:
            self._counted = counted
            self.shell.audio.play("coin", pitch=0.85 + 0.05 * counted)
        raced = font.shortened(self._race.setup.track.title, 19, 220)
        self._heading.show(raced if self._time < SORT_AT else self._standings_heading(), ICE)
        if self._time >= SETTLED_AT:
            log.info("counted: race %d", len(self._run.results))

    def _replay_button(self, label: str, action: Reply) -> Button:
        return Button(self.centre, self._buttons[0].x - BUTTON_PITCH, BUTTONS_Y, label, action, BUTTON_WIDTH)

    def _save_replay(self) -> None:
        if replay_saved(self.shell, self._race):
            self._buttons.pop().node.remove_node()
            self._buttons.append(self._replay_button(tr("Saved!"), lambda: None))
            self.menu.index = 0
