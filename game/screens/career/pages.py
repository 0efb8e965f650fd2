"""The shelf's pages of trophies and of tracks. Each place leads to the race that would fill it."""

from collections.abc import Callable
from functools import partial

from panda3d.core import NodePath

from game.career.career import Career
from game.career.challenges import challenges_of
from game.career.next_up import CupStep, MedalStep, Step, next_on
from game.career.prizes import Kind
from game.modes import DIFFICULTIES
from game.screens.career.leads import lead_to
from game.screens.career.tile import Tile
from game.screens.cups.emblems import emblem
from game.screens.names import DIFFICULTY_LABELS, TO_OPEN
from game.screens.track_library import TrackLibrary
from game.text import Phrase, tr
from game.track.cups import CUPS
from game.ui import awards, font, icons
from game.ui.drawing import Drawing
from game.ui.palette import BRONZE, CREAM, GOLD, ICE, INK, NAVY, Gradient, faded, mix
from game.ui.parts import star

Take = Callable[[Step], object]
WOOD = Gradient(BRONZE, mix(BRONZE, INK, 0.45))
HELD = {
    1: Phrase("Gold in the {cup} on {difficulty}. Ride it again?"),
    2: Phrase("Silver in the {cup} on {difficulty}. Go for gold!"),
    3: Phrase("Bronze in the {cup} on {difficulty}. Go for gold!"),
    None: Phrase("Ride the {cup} on {difficulty}."),
}


def trophy_page(parent: NodePath, career: Career, take: Take) -> list[Tile]:
    art, tiles = Drawing(), []
    xs = [-112 + 158 * column for column in range(len(DIFFICULTIES))]
    for x, difficulty in zip(xs, DIFFICULTIES, strict=True):
        art.text(DIFFICULTY_LABELS[difficulty](), x, 206, 21, ICE)
    for row, cup in enumerate(CUPS):
        y, lock = 150 - 88 * row, career.lock("cup", cup.name)
        art.box(0, y - 46, 884, 10, 4, faded(INK, 0.7))
        art.box(0, y - 42, 884, 9, 4, WOOD)
        emblem(art, -408, y - 4, 28, cup.name, cup.title)
        art.text(cup.title, -370, y - 6, font.fitted_size(cup.title, 26, 178), ICE if lock else CREAM, "left")
        for x, difficulty in zip(xs, DIFFICULTIES, strict=True):
            place, level = career.progress.trophy(cup.name, difficulty), DIFFICULTY_LABELS[difficulty]()
            words = _locked(career, "cup", cup.name) or HELD[place](cup=cup.title, difficulty=level)
            tile = Tile(parent, (x, y, 144, 72), f"{cup.title} {level}", words, partial(take, CupStep(cup, difficulty)))
            face = Drawing()
            if lock and place is None:
                awards.padlock(face, 0, 0, 20)
            else:
                awards.trophy(face, 0, -1, 35, place)
            face.attach(tile.node)
            tiles.append(tile)
    art.attach(parent)
    return tiles


def track_page(parent: NodePath, career: Career, tracks: TrackLibrary, take: Take) -> list[Tile]:
    tiles = []
    for row, cup in enumerate(CUPS):
        for column, track in enumerate(cup.tracks):
            title, step, lock = tracks.title_of(track), next_on(career, track), _locked(career, "track", track)
            words = lock or (lead_to(step, career, tracks, take).why if step else tr("All done. Can you go faster?"))
            box = 222 * column - 333, 172 - 94 * row, 210, 82
            tiles.append(tile := Tile(parent, box, title, words, partial(take, step or MedalStep(track, 1))))
            art = Drawing()
            art.text(title, 0, 21, font.fitted_size(title, 22, 192), ICE if lock else CREAM)
            if lock:
                awards.padlock(art, 0, -16, 16)
            else:
                _draw_winnings(art, career, track)
            art.attach(tile.node)
    return tiles


def _draw_winnings(art: Drawing, career: Career, track: str) -> None:
    tally = career.progress.tally(track)
    awards.medal_or_space(art, -78, -18, 14, None if tally.medal is None else tally.medal - 1)
    for number, challenge in enumerate(challenges_of(track)):
        if challenge.id in tally.challenges:
            icons.gold_star(art, 29 * number - 38, -16, 12)
        else:
            star(art, 29 * number - 38, -17, 13, NAVY)
    if tally.wins:
        icons.flag(art, 56, -17, 11)
        art.text(str(tally.wins), 72, -17, font.fitted_size(str(tally.wins), 20, 28), GOLD, "left")


def _locked(career: Career, kind: Kind, name: str) -> str | None:
    how = career.lock(kind, name)
    return how and TO_OPEN(how=how)
