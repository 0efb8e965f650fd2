"""Choosing a cup, its switches and who rides it, or taking up one that was left."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.career.goals import GOLD as FIRST_PLACE
from game.modes import DIFFICULTIES
from game.screens.cups import card
from game.screens.cups.field import progress_of
from game.screens.cups.offers import NEW_CUP, EmblemRow, Offer
from game.screens.hints import CHANGE, CHOOSE, GO_BACK, SELECT
from game.screens.names import DIFFICULTY_LABELS, SPLIT_SCREEN, TO_OPEN
from game.screens.preferences import Preferences
from game.screens.screen import Screen
from game.screens.shell import Answer, Shell
from game.screens.track_library import TrackLibrary
from game.storage.cup_runs import Run
from game.text import tr, tr_count
from game.track.cups import FEWEST_TRACKS, MOST_TRACKS, Cup
from game.ui import awards, font
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.menu import Button, Choice
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, glossy
from game.ui.parts import ribbon

ROWS = [(-194.0, 10.0 - 54 * row, 484.0) for row in range(3)]
EMBLEMS_Y, NOTE_Y, BUTTONS_Y = 238, -160, -256


class CupChoice(Screen):
    name = "cup choice"

    def __init__(
        self,
        shell: Shell,
        preferences: Preferences,
        tracks: TrackLibrary,
        *,
        start: Callable[[Cup, bool], None],
        resume: Callable[[Run], None],
        edit: Callable[[Cup | None], None],
    ) -> None:
        """`start` is also told whether it is for split screen. The cups come with `offer`."""
        super().__init__(shell)
        self._preferences, self._tracks = preferences, tracks
        self._start, self._resume, self._edit = start, resume, edit
        self.add_panel(58, 912, 512, "")
        self._details = group(self.centre)
        art = Drawing()
        art.box(card.RIVAL_X, card.MIDDLE_Y, card.RIVAL_WIDTH + 4, card.HEIGHT + 4, 16, INK)
        art.box(card.RIVAL_X, card.MIDDLE_Y, card.RIVAL_WIDTH - 4, card.HEIGHT - 4, 12, glossy(BLUE))
        art.attach(self._details)
        self._portrait = self.add_showroom(card.RIVAL_X, 22, card.RIVAL_WIDTH, 124, metre=70, below=-0.4)
        self._card, self._words = group(self.centre), Drawing().attach(self.centre)
        self._steps: Iterator[None] = iter(())
        self._buttons: list[Button] = []
        self._cups: EmblemRow | None = None
        levels, level = [DIFFICULTY_LABELS[name]() for name in DIFFICULTIES], DIFFICULTIES.index(preferences.difficulty)
        switch, riders = (tr("Off"), tr("On (no records)")), (tr("One"), SPLIT_SCREEN())
        self._rows = [
            Choice(self._details, ROWS[0], tr("Difficulty"), levels, level, self._switched),
            Choice(self._details, ROWS[1], tr("Items"), switch, preferences.saved.items, self._switched),
            Choice(self._details, ROWS[2], tr("Players"), riders, 0, self._switched),
        ]
        self.add_hints(CHOOSE, CHANGE, SELECT, GO_BACK)

    def offer(self, offers: Sequence[Offer], chosen: str = "", split: bool | None = None) -> None:
        """It opens at the cup named, or else at the first that is still to be won."""
        self._offers = [*offers, NEW_CUP]
        trophy = partial(self._preferences.career.progress.trophy, difficulty=self._preferences.difficulty)
        ranks = [(each.cup.name != chosen, bool(each.lock), trophy(each.cup.name) == FIRST_PLACE) for each in offers]
        if split is not None:
            self._rows[-1].values_changed(split)
        if self._cups is not None:
            self._cups.node.remove_node()
        self._cups = EmblemRow(self.centre, EMBLEMS_Y, self._offers, ranks.index(min(ranks)), self._show_cup)
        self.menu.index = 0
        self._show_cup(self._cups.index)

    def update(self, dt: float) -> None:
        next(self._steps, None)

    def confirm(self) -> None:
        if len(self._buttons) > 1:
            self._buttons[0].activate()
        else:
            self.shell.tell(TO_OPEN(how=self._offer.lock) if self._offer.lock else self._offer.problem)

    def _switched(self, _: int) -> None:
        self._preferences.change(difficulty=DIFFICULTIES[self._rows[0].index], items=bool(self._rows[1].index))
        self._show_choices()

    def _show_cup(self, index: int) -> None:
        self._offer = offer = self._offers[index]
        self._card.node().remove_all_children()
        self._portrait.clear_figures()
        show_if(self._details, offer is not NEW_CUP)
        self._steps = card.draw_tracks(self._card, offer, self._tracks)
        next(self._steps, None)
        if offer is not NEW_CUP:
            card.draw_rival(self._card, self._portrait, offer)
        self._show_choices()

    def _show_choices(self) -> None:
        offer, split, art = self._offer, bool(self._rows[-1].index), Drawing()
        run = next((run for run in offer.runs if bool(run.seats[1:]) == split), None)
        ribbon(art, 0, 318, font.shortened(offer.cup.title, 38, 700) or tr("A cup of your own"))
        if offer is NEW_CUP:
            for place, x, size in ((1, 0, 76), (2, -150, 56), (3, 150, 48)):
                awards.trophy(art, x, 24 + size, size, place)
            art.text(tr("Make a cup from any tracks"), 0, -26, 38, GOLD)
            words = tr(
                "Choose {fewest} to {most}, yours included, and name it.", fewest=FEWEST_TRACKS, most=MOST_TRACKS
            )
            art.lines([words, tr("It has a rival and trophies, like any other.")], 0, -76, 23, ICE, pitch=30)
        else:
            card.draw_trophies(art, offer, self._preferences.career.progress, self._preferences.difficulty)
            lines = font.wrapped(self._note(run), 21, 870, 2)
            art.lines(
                lines,
                0,
                NOTE_Y + 12 * len(lines) - 12,
                21,
                GOLD if run or offer.lock or offer.problem else CREAM,
                pitch=25,
            )
        art.replace(self._words)
        for button in self._buttons:
            button.node.remove_node()
        answers = [*self._answers(run, split), (tr("Back"), self.back)]
        pitch = min(270, 920 / len(answers))
        self._buttons = [
            Button(self.centre, pitch * ((len(answers) - 1) / 2 - place), BUTTONS_Y, *answer, pitch - 22)
            for place, answer in enumerate(answers)
        ]
        assert self._cups is not None
        self.menu.items = [self._cups, *self._rows * (offer is not NEW_CUP), *self._buttons]

    def _note(self, run: Run | None) -> str:
        offer = self._offer
        if run is not None:
            return tr("Under way:  {progress}", progress=progress_of(run))
        if offer.lock:
            return TO_OPEN(how=offer.lock)
        if offer.runs:
            return (
                tr("It is under way for one player.")
                if self._rows[-1].index
                else tr("It is under way in split screen.")
            )
        return offer.problem or tr_count(
            "{count} race for points. The top three take a trophy.",
            "{count} races for points. The top three take a trophy.",
            len(offer.cup.tracks),
        )

    def _answers(self, run: Run | None, split: bool) -> list[Answer]:
        """The likeliest first. That is a new start if the switches are no longer those of the run."""
        offer, saved = self._offer, self._preferences.saved
        if offer is NEW_CUP:
            return [(tr("Make a cup"), partial(self._edit, None))]
        answers: list[Answer] = []
        if not offer.lock and not offer.problem:
            answers.append((tr("Start again") if run else tr("Start"), partial(self._start, offer.cup, split)))
        if run is not None:
            same = (run.difficulty, run.items) == (self._preferences.difficulty, saved.items)
            answers.insert(0 if same else 1, (tr("Resume"), partial(self._resume, run)))
        if offer.editable:
            answers.append((tr("Edit"), partial(self._edit, offer.cup)))
        return answers
