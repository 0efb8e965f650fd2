"""What a player has just earned."""

from collections.abc import Callable, Sequence
from functools import partial

from panda3d.core import NodePath

from game.career.prizes import Prize
from game.log import log
from game.screens.career.prize_pictures import PrizePicture, prize_title
from game.screens.hints import CHOOSE, SELECT
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.track_library import TrackLibrary
from game.text import Phrase, tr
from game.ui import font, icons
from game.ui.canvas import group
from game.ui.confetti import Confetti
from game.ui.drawing import Drawing
from game.ui.menu import Button, Item, Menu
from game.ui.palette import GOLD, ICE, glossy

AT_A_TIME = 3
PITCH, PICTURE_HEIGHT, USE_Y, USE_ROOM = 294, 236, -160, 70
NEW = {
    "cup": Phrase("A new cup to race"),
    "track": Phrase("A new track"),
    "vehicle": Phrase("A new vehicle"),
    "hat": Phrase("A new hat"),
    "paint": Phrase("A new paint"),
    "trail": Phrase("A new trail"),
}
USES = {"vehicle": Phrase("Ride it"), "hat": Phrase("Wear it"), "paint": Phrase("Use it"), "trail": Phrase("Use it")}


class PrizeNews(Screen):
    name = "prize"

    def __init__(
        self,
        shell: Shell,
        tracks: TrackLibrary,
        prizes: Sequence[Prize],
        player: str,
        use: Callable[[Prize], None] | None,
        *,
        calm: bool,
    ) -> None:
        """`player` is named where several rode. `use` puts a prize on. The way on is the way back."""
        super().__init__(shell)
        self._confetti = None if calm else Confetti(self.centre)
        width = min(AT_A_TIME * PITCH / len(prizes) - 18, 560)
        title = tr("{name} has earned", name=player) if player else tr("You have earned")
        usable = use is not None and any(prize.kind in USES for prize in prizes)
        more = 0 if usable else USE_ROOM  # for the picture
        self.add_panel(46, max(len(prizes) * (width + 18) + 24, 620), 510, title)
        self._pictures = []
        items: list[Item] = [Button(self.centre, 0, -264, tr("Continue"), self.back)]
        for number, prize in enumerate(prizes):
            x = (width + 18) * (number - (len(prizes) - 1) / 2)
            self._pictures.append(
                picture := PrizePicture(
                    shell, tracks, group(self.centre, x, 128 - more / 2), width, PICTURE_HEIGHT + more
                )
            )
            picture.show(prize)
            self._describe(group(self.centre, x, -more), prize, prize_title(prize, tracks.title_of), width)
            if use is not None and prize.kind in USES:
                items.append(Button(self.centre, x, USE_Y, USES[prize.kind](), partial(self._use, use, prize), 220))
        self.menu = Menu(items)
        self.add_hints(*[CHOOSE] * (len(items) > 1), SELECT)
        shell.audio.play("record")
        log.info("earned: %s", ", ".join(prize.key for prize in prizes))

    def animate(self, dt: float) -> None:
        super().animate(dt)
        for picture in self._pictures:
            picture.showroom.animate(self.in_sight, dt)
        if self._confetti is not None:
            self._confetti.update(self.age)

    def destroy(self) -> None:
        super().destroy()
        for picture in self._pictures:
            picture.showroom.destroy()

    def _describe(self, parent: NodePath, prize: Prize, title: str, width: float) -> None:
        art = Drawing()
        art.text(NEW[prize.kind](), 0, -12, 19, ICE)
        art.text(title, 0, -44, font.fitted_size(title, 34, width), glossy(GOLD))
        art.lines(font.wrapped(tr("Done: {goal}", goal=prize.goal.words()), 19, width, 2), 0, -80, 19, ICE, pitch=23)
        art.attach(parent)

    def _use(self, use: Callable[[Prize], None], prize: Prize) -> None:
        use(prize)
        art = Drawing()
        icons.tick(art, 104, 20, 16)
        art.attach(self.menu.items[self.menu.index].node)
        self.menu.index = 0
