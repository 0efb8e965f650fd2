"""Choosing the track and the race's switches. The race behind the menu previews the choice."""

from collections.abc import Callable
from pathlib import Path

from panda3d.core import NodePath

from game.career.chase import GhostChoice
from game.input.bindings import Command
from game.mode_kinds import MODES
from game.modes import DIFFICULTIES, RaceSetup
from game.replay.ghosts import Ghosts
from game.screens.cards.carousel import Carousel
from game.screens.cards.track_card import broken_card, track_card
from game.screens.cards.track_note import friends_note, track_note
from game.screens.ghost_row import GhostRow
from game.screens.hints import CHANGE, CHOOSE
from game.screens.names import DIFFICULTY_LABELS, TO_OPEN
from game.screens.preferences import Preferences
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.track_library import TrackLibrary
from game.storage.records import SPLIT, Records
from game.text import tr, tr_as
from game.track import Track, track_name
from game.track.looks import THEME_LABELS, THEME_NAMES
from game.track.names import circuit_of, reverse_of
from game.ui.drawing import Drawing
from game.ui.menu import Choice, Item, Menu

# Building a landscape takes a moment, so it waits until the player stops flicking through.
PREVIEW_DELAY = 0.5
ROWS = [(-276.0, -26.0 - 54 * row, 368.0) for row in range(4)]
VALUE_WIDTH = 182
GHOST_ROW = (0.0, -26.0, 920.0)
NOTE_X, NOTE_FOOT = 194, -213
CARD_Y, BUTTONS_Y = 168, -252
THEME_CHOICES = (None, *THEME_NAMES)


class TrackChoice(Screen):
    name = "track choice"

    def __init__(
        self,
        shell: Shell,
        preferences: Preferences,
        tracks: TrackLibrary,
        records: Records,
        ghosts: Ghosts,
        *,
        mode: str,
        split: bool,
        preview: Callable[[Track], None],
        chosen: Callable[[Track, GhostChoice | None], None],
    ) -> None:
        """In `split` screen the vehicles are chosen already, so this is the last step before the race."""
        super().__init__(shell)
        self._preferences, self._tracks, self._records, self._ghost_store = preferences, tracks, records, ghosts
        self._mode, self._table = mode, SPLIT if split else mode
        self._preview, self._chosen = preview, chosen
        self._paths = tracks.places()
        saved = preferences.saved.track
        self._reverse = circuit_of(saved) is not None
        self._preview_in: float | None = PREVIEW_DELAY
        index = tracks.place_of(saved)
        self._cards = Carousel(self.centre, CARD_Y, len(self._paths), index, self._card, self._track_changed)
        self._ghost_row: GhostRow | None = None
        rows: list[Item] = [self._new_ghost_row()] if MODES[mode].has_ghost else self._race_rows()
        self._directions = self._direction_titles()
        place, start = ROWS[len(rows)], len(self._directions) - 1 if self._reverse else 0
        self._direction = Choice(
            self.centre, place, tr("Direction"), self._directions, start, self._set_direction, value_width=VALUE_WIDTH
        )
        rows.append(self._direction)
        titles = [tr("Track's own"), *(THEME_LABELS[name]() for name in THEME_NAMES)]
        index = THEME_CHOICES.index(preferences.theme)
        theme = Choice(
            self.centre, ROWS[len(rows)], tr("Theme"), titles, index, self._set_theme, value_width=VALUE_WIDTH
        )
        onward = tr("Race!") if split else tr("Next"), self.confirm
        buttons = self.add_button_pair(140, BUTTONS_Y, onward, (tr("Back"), self.back), 240)
        self._items: list[Item] = [self._cards, *rows, theme, *buttons]
        self.menu = Menu(self._items)
        self._note_height = 154 if self._ghost_row else 208
        self._note = Drawing().attach(self.centre, NOTE_X, NOTE_FOOT + self._note_height / 2)
        self._noted: tuple[Path, bool] | None = None
        self._show_note()
        self.add_hints(CHOOSE, CHANGE, ((Command.CONFIRM,), tr_as("verb", "Race") if split else tr("Next")))

    def update(self, dt: float) -> None:
        self._show_note()
        if self._ghost_row is not None:
            self._ghost_row.read_on()
        if self._preview_in is not None:
            self._preview_in -= dt
            if self._preview_in <= 0:
                self._preview_in = None
                if isinstance(track := self._track(), Track):
                    self._preview(track)

    def confirm(self) -> None:
        if not isinstance(track := self._track(), Track):
            file = self._path(self._cards.index).name
            self.shell.tell(tr("{file} can't be raced. Choose another track.", file=file))
        elif how := self._preferences.career.lock("track", track.name):
            self.shell.tell(TO_OPEN(how=how))
        else:
            self._chosen(track, None if self._ghost_row is None else self._ghost_row.choice)

    def _race_rows(self) -> list[Item]:
        change, items = self._preferences.change, self._preferences.saved.items
        levels = [DIFFICULTY_LABELS[name]() for name in DIFFICULTIES]
        level, switch = DIFFICULTIES.index(self._preferences.difficulty), (tr("Off"), tr("On (no records)"))
        rows: list[Item] = [
            Choice(self.centre, ROWS[0], tr("Difficulty"), levels, level, self._set_difficulty, value_width=VALUE_WIDTH)
        ]
        if MODES[self._mode].has_items:
            rows.append(
                Choice(
                    self.centre,
                    ROWS[1],
                    tr("Items"),
                    switch,
                    items,
                    lambda at: change(items=bool(at)),
                    value_width=VALUE_WIDTH,
                )
            )
        return rows

    def _show_note(self) -> None:
        path, on_ghosts = noted = self._path(self._cards.index), self.menu.current is self._ghost_row
        if noted == self._noted:
            return
        self._noted, art = noted, Drawing()
        if on_ghosts:
            art = friends_note(self._note_height)
        elif isinstance(track := self._tracks.load(path), Track):
            art = track_note(track, self._preferences.career, self._table, self._note_height)
        art.replace(self._note)

    def _new_ghost_row(self) -> GhostRow:
        track, preferences, setup = self._track(), self._preferences, None
        if isinstance(track, Track):
            setup = RaceSetup(track, mode=self._mode, vehicle=preferences.vehicle, profiles=(preferences.profile,))
        self._ghost_row = GhostRow(self.centre, GHOST_ROW, self._ghost_store, setup, preferences.career)
        return self._ghost_row

    def _direction_titles(self) -> list[str]:
        return [tr("Forward"), tr("Reverse")] if reverse_of(self._paths[self._cards.index]) else [tr("Forward only")]

    def _path(self, index: int) -> Path:
        return (reverse_of(self._paths[index]) if self._reverse else None) or self._paths[index]

    def _track(self) -> Track | Exception:
        return self._tracks.load(self._path(self._cards.index))

    def _card(self, parent: NodePath, index: int) -> NodePath:
        track = self._tracks.load(path := self._path(index))
        if not isinstance(track, Track):
            return broken_card(parent, track_name(path), str(track))
        return track_card(parent, track, self._table, self._records, self._preferences.career)

    def _track_changed(self, index: int) -> None:
        self._tracks.read_round(index)
        self._preview_in = PREVIEW_DELAY
        self._directions[:] = self._direction_titles()
        self._direction.values_changed(len(self._directions) - 1 if self._reverse else 0)
        if self._ghost_row is not None:
            self._ghost_row.node.remove_node()
            self._items[1] = self._new_ghost_row()

    def _set_direction(self, index: int) -> None:
        self._reverse = bool(index)
        self._cards.redraw()
        self._track_changed(self._cards.index)

    def _set_difficulty(self, index: int) -> None:
        self._preferences.change(difficulty=DIFFICULTIES[index])

    def _set_theme(self, index: int) -> None:
        self._preferences.theme = THEME_CHOICES[index]
        self._preview_in = PREVIEW_DELAY
