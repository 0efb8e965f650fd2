"""Choosing the track and the race's switches. The race behind the menu previews the choice."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from game import paths
from game.input.bindings import Command
from game.modes import DIFFICULTIES, RaceSetup
from game.modes.seeds import fresh_seed
from game.replay.folders import friends_dir
from game.replay.ghosts import Ghost
from game.screens.rider_choice import RiderChoice
from game.screens.screen import Screen
from game.storage.records import ride_of
from game.track import Track, track_name
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Button, Choice, Item, Menu
from game.ui.palette import CREAM, ICE, INK, faded
from game.ui.track_card import Carousel, broken_card, track_card
from game.ui.wording import clock, titled
from game.view.themes import THEMES

if TYPE_CHECKING:
    from game.app.application import App
    from game.app.stage import GhostChoice

# Building a landscape takes a moment, so it waits until the player stops flicking through.
PREVIEW_DELAY = 0.5
ROWS = [(0.0, -54.0 - 60 * row, 560.0) for row in range(3)]
BUTTONS_Y = -248
GHOSTS_READ_A_FRAME = 4


class TrackChoice(Screen):
    name = "track choice"

    def __init__(self, app: App, mode: str, rivals: tuple[str, ...] = (), vehicles: tuple[str, ...] = ()) -> None:
        """`vehicles` are those of several players. A lone player chooses on the next screen."""
        super().__init__(app.shell)
        self.app = app
        self._mode, self._rivals, self._vehicles = mode, rivals, vehicles
        app.records.refresh()
        self._paths = app.tracks.paths()
        self._preview_in: float | None = PREVIEW_DELAY
        index = app.tracks.index_of(app.settings.current.track)
        self._cards = Carousel(self.centre, 150, len(self._paths), index, self._card, self._track_changed)
        self._ghosts: list[GhostChoice] = []
        self._ghost_titles: list[str] = []
        self._unread_ghosts: Iterator[Ghost | None] = iter(())
        self._ghost_row: Choice | None = None
        themes = [None, *THEMES]
        titles = ["Track's own", *(theme.title for theme in THEMES.values())]
        row = ROWS[1 if mode == "trial" else 2]
        theme = Choice(
            self.centre, row, "Theme", titles, themes.index(app.theme), lambda at: self._set_theme(themes[at])
        )
        self._items: list[Item] = [
            self._cards,
            *(self._trial_rows() if mode == "trial" else self._race_rows()),
            theme,
            Button(self.centre, 140, BUTTONS_Y, "Race!" if vehicles else "Next", self.confirm, 240),
            Button(self.centre, -140, BUTTONS_Y, "Back", self.back, 240),
        ]
        self.menu = Menu(self._items)
        self.add_hints(
            ((Command.UP, Command.DOWN), "Choose"),
            ((Command.LEFT, Command.RIGHT), "Change"),
            ((Command.CONFIRM,), "Race" if vehicles else "Next"),
        )

    def update(self, dt: float) -> None:
        for ghost in filter(None, islice(self._unread_ghosts, GHOSTS_READ_A_FRAME)):
            self._offer_ghost(ghost.path.stem, ghost)
        if self._preview_in is not None:
            self._preview_in -= dt
            if self._preview_in <= 0:
                self._preview_in = None
                if isinstance(track := self._chosen(), Track):
                    self.app.stage.show_backdrop(track)

    def confirm(self) -> None:
        app, track = self.app, self._chosen()
        if not isinstance(track, Track):
            app.tell(f"{self._paths[self._cards.index].name} can't be raced. Choose another track.")
            return
        app.settings.change(track=track.name)
        if self._ghost_row is not None:
            app.stage.ghost_choice = self._ghosts[self._ghost_row.index]
        if self._vehicles:
            self._start(track)
        else:
            app.screens.push(RiderChoice(app, partial(self._start, track)))

    @property
    def _difficulty(self) -> str:
        saved = self.app.settings.current.difficulty
        return saved if saved in DIFFICULTIES else DIFFICULTIES[0]

    def _start(self, track: Track) -> None:
        saved = self.app.settings.current
        vehicle, *guests = self._vehicles or (self.app.stage.vehicle,)
        self.app.start_race(
            RaceSetup(
                track,
                mode=self._mode,
                rivals=self._rivals,
                seed=fresh_seed(),
                difficulty=self._difficulty,
                vehicle=vehicle,
                catch_up=saved.catch_up,
                items=saved.items and self._mode != "trial",
                guests=tuple(guests),
            )
        )

    def _race_rows(self) -> list[Choice]:
        change = self.app.settings.change
        levels, level = [titled(name) for name in DIFFICULTIES], DIFFICULTIES.index(self._difficulty)
        items = self.app.settings.current.items
        return [
            Choice(self.centre, ROWS[0], "Difficulty", levels, level, lambda at: change(difficulty=DIFFICULTIES[at])),
            Choice(self.centre, ROWS[1], "Items", ("Off", "On (no records)"), items, lambda at: change(items=bool(at))),
        ]

    def _trial_rows(self) -> list[Choice]:
        art = Drawing()
        folder = font.shortened(str(friends_dir()), 18, 880)
        art.box(0, -178, max(font.text_width(folder, 18) + 40, 568), 56, 18, faded(INK, 0.85))
        art.text("To race a friend, drop the replay of their time trial in", 0, -166, 18, ICE)
        art.text(folder, 0, -190, 18, CREAM)
        art.attach(self.centre)
        return [self._new_ghost_row()]

    def _new_ghost_row(self) -> Choice:
        """Friends' ghosts join it over the next frames."""
        self._ghosts, self._ghost_titles = ["best", "none"], ["Your best (none yet)", "None"]
        self._unread_ghosts, earlier = iter(()), []
        if isinstance(track := self._chosen(), Track):
            setup, ghosts = RaceSetup(track, mode="trial"), self.app.stage.ghosts
            if (best := ghosts.best_time(setup)) is not None:
                self._ghost_titles[0] = f"Your best  {clock(best, 2)}"
            self._unread_ghosts, earlier = ghosts.friends(setup), ghosts.earlier(setup)
        row = Choice(self.centre, ROWS[0], "Ghost", self._ghost_titles, 0, lambda _: None, value_width=420)
        self._ghost_row = row
        for ghost in earlier:
            self._offer_ghost("Yours", ghost)
        return row

    def _offer_ghost(self, whose: str, ghost: Ghost) -> None:
        """Before None, which stays last."""
        assert self._ghost_row is not None
        place = len(self._ghosts) - 1
        facts = f"  {clock(ghost.time or 0, 2)}" + (f" ({ghost.mark})" if ghost.mark else "")
        self._ghosts.insert(place, ghost.path)
        self._ghost_titles.insert(place, font.shortened(whose, 23, 370 - font.text_width(facts, 23)) + facts)
        self._ghost_row.values_changed(self._ghost_row.index + (self._ghost_row.index >= place))

    def _chosen(self) -> Track | Exception:
        return self.app.tracks.load(self._paths[self._cards.index])

    def _card(self, index: int) -> Drawing:
        track = self.app.tracks.load(self._paths[index])
        if not isinstance(track, Track):
            return broken_card(track_name(self._paths[index]), str(track))
        records = self.app.records.top(ride_of(track.spec, track.name), "split" if self._vehicles else self._mode)
        best = (records[0].initials, records[0].seconds) if records else None
        return track_card(track, best, own=self._paths[index].parent != paths.LEVELS)

    def _track_changed(self, _: int) -> None:
        self._preview_in = PREVIEW_DELAY
        if self._ghost_row is not None:
            self._ghost_row.node.remove_node()
            self._items[1] = self._new_ghost_row()

    def _set_theme(self, theme: str | None) -> None:
        self.app.theme = theme
        self._preview_in = PREVIEW_DELAY
