"""A cup's title and its tracks in order. Choosing a track brings up what can be done with it."""

from collections.abc import Callable
from functools import partial

from panda3d.core import NodePath

from game.career.career import Career
from game.screens.cup_maker.picker import TrackPicker
from game.screens.cup_maker.tiles import LARGE, SMALL, Gallery, Size, Tile
from game.screens.cups.emblems import emblem
from game.screens.hints import CHOOSE_IN_GRID, GO_BACK, SELECT
from game.screens.question import AreYouSure
from game.screens.screen import Screen
from game.screens.shell import Answer, Reply, Shell
from game.screens.text_entry import TextEntry
from game.text import tr
from game.track.cups import FEWEST_TRACKS, LONGEST_TITLE, MOST_TRACKS, USUAL_TRACKS, Cup
from game.ui import font
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Item, Menu
from game.ui.palette import BLUE, CANDY, CREAM, ICE, INK, WHITE

_MOST_LARGE = 6
_TITLE_Y, _BUTTONS_Y = 242, -264


class CupMaker(Screen):
    name = "cup maker"

    def __init__(
        self,
        shell: Shell,
        gallery: Gallery,
        career: Career,
        cup: Cup,
        *,
        push: Callable[[Screen], None],
        save: Callable[[str, list[str]], None],
        delete: Reply | None,
    ) -> None:
        """A new cup has no `delete`."""
        super().__init__(shell)
        self._gallery, self._career, self._cup = gallery, career, cup
        self._push, self._save, self._delete = push, save, delete
        self.title, self.tracks = cup.title, list(cup.tracks)
        self._held: int | None = None
        self.add_panel(44, 920, 532, tr("Change a cup") if delete else tr("Make a cup"))
        self._parts = group(self.centre)
        self.menu = Menu(keeps_column=True)
        self.add_help_line(-203)
        self.add_hints(CHOOSE_IN_GRID, SELECT, GO_BACK)
        self._show(1)

    def update(self, dt: float) -> None:
        self._gallery.update()

    def back(self) -> None:
        if self._held is not None:
            self._let_go()
        elif (self.title, tuple(self.tracks)) == (self._cup.title, self._cup.tracks):
            self.shell.back()
        else:
            detail, leave = tr("Your changes to this cup will be lost."), (tr("Leave"), self.shell.back)
            self._push(AreYouSure(self.shell, tr("Not saved"), tr("Leave without saving?"), detail, leave, tr("Stay")))

    def _show(self, highlight: int | str) -> None:
        """The highlight goes to the item of that number, or title."""
        self._parts.node().remove_all_children()
        art = Drawing()
        emblem(art, -410, _TITLE_Y, 26, "own", self.title)
        art.text(font.shortened(self.title, 32, 570), -372, _TITLE_Y, 32, CREAM, "left")
        art.attach(self._parts)
        count = min(max(len(self.tracks) + 1, USUAL_TRACKS), MOST_TRACKS)
        items: list[Item] = [Button(self._parts, 326, _TITLE_Y, tr("Rename"), self._rename, 220)]
        size = LARGE if count <= _MOST_LARGE else SMALL
        pictures = self._gallery.pictures(self.tracks, size)
        items += [self._race(number, size, picture) for number, picture in enumerate(pictures)]
        items += [self._gap(number, size) for number in range(len(self.tracks), count)]
        answers = self._cup_answers() if self._held is None else self._track_answers(self._held)
        pitch = min(270, 930 / len(answers))
        for place, answer in enumerate(answers):
            items.append(Button(self._parts, pitch * (place - (len(answers) - 1) / 2), _BUTTONS_Y, *answer, pitch - 16))
        titles = [item.title for item in items]
        self.menu.items, self.menu.index = items, titles.index(highlight) if isinstance(highlight, str) else highlight

    def _race(self, number: int, size: Size, picture: NodePath) -> Tile:
        tile = Tile(self._parts, number, size, tr("Race {number}", number=number + 1), partial(self._hold, number))
        if number == self._held:
            art = Drawing()
            art.box(0, 0, size.width + 14, size.height + 14, 21, CANDY)
            art.box(0, 0, size.width + 7, size.height + 7, 17, WHITE)
            art.attach(tile.node)
        picture.instance_to(tile.node)
        tile.mark(str(number + 1))
        tile.help_text = tr("Choose it to move, swap or remove it.")
        return tile

    def _gap(self, number: int, size: Size) -> Tile:
        tile, art = Tile(self._parts, number, size, tr("Add a track"), self._add), Drawing()
        art.box(0, 0, size.width, size.height, 14, INK)
        art.text("+", 0, 0.16 * size.height, 0.55 * size.height, BLUE)
        art.text(tile.title, 0, -0.26 * size.height, size.lettering, ICE)
        art.attach(tile.node)
        tile.help_text = tr(
            "A cup has {fewest} to {most} races. A track may come more than once.",
            fewest=FEWEST_TRACKS,
            most=MOST_TRACKS,
        )
        return tile

    def _cup_answers(self) -> list[Answer]:
        deleting = [(tr("Delete"), self._delete)] if self._delete else []
        return [(tr("Save"), self._check), *deleting, (tr("Cancel"), self.back)]

    def _track_answers(self, held: int) -> list[Answer]:
        earlier, later = tr("Earlier"), tr("Later")
        return [
            (earlier, partial(self._move, held, held - 1, earlier)),
            (later, partial(self._move, held, held + 1, later)),
            (tr("Swap"), partial(self._pick, partial(self._swap, held))),
            (tr("Remove"), partial(self._remove, held)),
            (tr("Done"), self._let_go),
        ]

    def _rename(self) -> None:
        def named(title: str) -> None:
            self.title = title
            self._show(0)

        self._push(TextEntry(self.shell, tr("Name the cup"), self.title, named, longest=LONGEST_TITLE))

    def _pick(self, picked: Callable[[str], bool]) -> None:
        self._push(TrackPicker(self.shell, self._gallery, self._career, self.tracks, picked))

    def _add(self) -> None:
        def added(name: str) -> bool:
            self.tracks.append(name)
            self._held, filled = None, len(self.tracks)
            self._show(tr("Save") if filled in (USUAL_TRACKS, MOST_TRACKS) else filled + 1)
            return filled < USUAL_TRACKS

        self._pick(added)

    def _swap(self, held: int, name: str) -> bool:
        self.tracks[held] = name
        self._let_go()
        return False

    def _hold(self, number: int) -> None:
        self._held = number
        self._show(tr("Later") if number < len(self.tracks) - 1 else tr("Earlier"))

    def _let_go(self) -> None:
        held, self._held = self._held or 0, None
        self._show(held + 1)

    def _move(self, held: int, place: int, button: str) -> None:
        if 0 <= place < len(self.tracks):
            self.tracks.insert(place, self.tracks.pop(held))
            self._held = place
            self._show(button)

    def _remove(self, held: int) -> None:
        del self.tracks[held]
        self._let_go()

    def _check(self) -> None:
        if len(self.tracks) < FEWEST_TRACKS:
            self.shell.tell(tr("A cup needs {count} tracks or more.", count=FEWEST_TRACKS))
        elif fault := next(filter(None, map(self._gallery.fault, self.tracks)), None):
            self.shell.tell(fault)
        else:
            self._save(self.title, self.tracks)
