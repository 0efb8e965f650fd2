"""A prize's name and its picture."""

from collections.abc import Callable

from panda3d.core import NodePath

from game.career.prizes import Kind, Prize
from game.modes.wardrobe import WARDROBE
from game.screens.cards.place_picture import attach_place
from game.screens.names import VEHICLE_LABELS
from game.screens.shell import Shell
from game.screens.showroom import Showroom
from game.screens.track_library import TrackLibrary
from game.text import Phrase
from game.track.cups import CUPS, Cup
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.palette import BLUE, NAVY, Gradient

KIND_LABELS: dict[Kind, Phrase] = {
    "cup": Phrase("Cup"),
    "track": Phrase("Track"),
    "vehicle": Phrase("Vehicle"),
    "hat": Phrase("Hat"),
    "paint": Phrase("Paint"),
    "trail": Phrase("Trail"),
}


def prize_title(prize: Prize, track_title: Callable[[str], str]) -> str:
    if prize.kind == "cup":
        return _cup(prize).title
    if prize.kind == "track":
        return track_title(prize.name)
    return {"vehicle": VEHICLE_LABELS, **WARDROBE}[prize.kind][prize.name]()


def _cup(prize: Prize) -> Cup:
    return next(cup for cup in CUPS if cup.name == prize.name)


class PrizePicture:
    """A toy turns in a showroom. A track, or one of a cup's, shows its place."""

    def __init__(self, shell: Shell, tracks: TrackLibrary, parent: NodePath, width: float, height: float) -> None:
        self._tracks, self._size = tracks, (width, height)
        art = Drawing()
        art.box(0, 0, width, height, 14, Gradient(NAVY, BLUE))
        art.attach(parent)
        self.showroom = Showroom(shell, group(parent), width, height, metre=100, below=0.5)
        self._place = group(parent)

    def show(self, prize: Prize) -> None:
        self._place.node().remove_all_children()
        if prize.kind in ("cup", "track"):
            track = self._tracks.last_raced(_cup(prize).tracks[2] if prize.kind == "cup" else prize.name)
            attach_place(self._place, track, 0, 0, *self._size)
        else:
            self.showroom.show_prize(prize.kind, prize.name)
