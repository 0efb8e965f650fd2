"""The shelf's page of prizes: all that there is to earn, and how."""

from pathlib import Path

from panda3d.core import NodePath

from game import paths
from game.career.career import Career
from game.career.prizes import PRIZES, Prize
from game.screens.cards.place_picture import attach_picture, picture_file
from game.screens.career.prize_pictures import KIND_LABELS, PrizePicture, prize_title
from game.screens.career.tile import Tile
from game.screens.cups.emblems import emblem
from game.screens.shell import Shell
from game.screens.track_library import TrackLibrary
from game.text import tr
from game.track.cups import forward_of
from game.ui import awards, font, icons
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Item
from game.ui.palette import CREAM, GOLD, GREEN, ICE, glossy

ROWS = (("cup", "vehicle"), ("hat",), ("paint",), ("trail",), ("track",))
ACROSS, PITCH = 8, 62
DETAIL_X, DETAIL_WIDTH = 256, 368


def thumbnail_file(prize: Prize) -> Path:
    if prize.kind == "track":
        return picture_file(forward_of(prize.name) or prize.name)
    return paths.CAREER / "prizes" / f"{prize.kind}-{prize.name}.jpg"


class PrizePage:
    def __init__(self, shell: Shell, parent: NodePath, career: Career, tracks: TrackLibrary) -> None:
        self._career, self._tracks = career, tracks
        self.picture = PrizePicture(shell, tracks, group(parent, DETAIL_X, 108), DETAIL_WIDTH, 208)
        self._words = Drawing().attach(parent, DETAIL_X, 0)
        self._prizes: dict[Item, Prize] = {}
        self._shown: Prize | None = None
        y = 184
        for kinds in ROWS:
            prizes = [prize for prize in PRIZES if prize.kind in kinds]
            for first in range(0, len(prizes), ACROSS):
                for column, prize in enumerate(prizes[first : first + ACROSS]):
                    self._prizes[self._tile(parent, PITCH * column - 412, y, prize)] = prize
                y -= PITCH
        self.tiles = list(self._prizes)
        self.follow(next((tile for tile, prize in self._prizes.items() if not career.has_earned(prize)), self.tiles[0]))

    def follow(self, highlighted: Item | None) -> None:
        prize = self._prizes.get(highlighted) if highlighted else None
        if prize is None or prize is self._shown:
            return
        self._shown, goal = prize, prize.goal
        self.picture.show(prize)
        art, title = Drawing(), prize_title(prize, self._tracks.title_of)
        art.text(KIND_LABELS[prize.kind](), 0, -16, 18, ICE)
        art.text(title, 0, -44, font.fitted_size(title, 30, DETAIL_WIDTH), glossy(GOLD))
        art.lines(font.wrapped(goal.words(), 20, DETAIL_WIDTH, 2), 0, -80, 20, CREAM, pitch=24)
        if self._career.has_earned(prize):
            art.text(tr("Earned"), 0, -138, 23, GREEN)
        elif goal.needed > 1:
            count = goal.count(self._career.progress)
            awards.progress_bar(art, -44, -138, 260, count / goal.needed)
            art.text(tr("{count} of {all}", count=count, all=goal.needed), 96, -138, 19, ICE, "left")
        art.replace(self._words)

    def _tile(self, parent: NodePath, x: float, y: float, prize: Prize) -> Tile:
        tile = Tile(parent, (x, y, 54, 54), prize.key, "", lambda: None)
        picture, mark = Drawing(), Drawing()
        icon = group(tile.node)
        if prize.kind == "cup":
            emblem(picture, 0, 0, 22, prize.name)
            picture.attach(icon)
        else:
            attach_picture(icon, thumbnail_file(prize), 0, 0, 50, 50, mirrored=prize.kind == "track")
        if self._career.has_earned(prize):
            icons.tick(mark, 17, -16, 9)
        else:
            icon.set_color_scale(0.7, 0.72, 0.88, 1)
            awards.padlock(mark, 16, -15, 10)
        mark.attach(tile.node)
        return tile
