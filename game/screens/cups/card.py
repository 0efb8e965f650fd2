"""What the choice of cup shows of one: its tracks, its rival and the trophies won in it."""

from collections.abc import Iterator

from panda3d.core import NodePath

from game.career.cups import rival_in
from game.modes import DIFFICULTIES
from game.screens.cards.place_picture import attach_place
from game.screens.cups.offers import Offer
from game.screens.names import DIFFICULTY_LABELS
from game.screens.showroom import Showroom
from game.screens.track_library import TrackLibrary
from game.storage.career import Progress
from game.text import tr
from game.track import Track, track_name
from game.track.names import is_shipped
from game.ui import awards, font
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, NAVY, Gradient, faded
from game.ui.parts import well
from game.ui.track_map import TrackMap

LEFT, WIDTH, MIDDLE_Y, HEIGHT, GAP = -440, 704, 116, 140, 8  # of the tracks' pictures
RIVAL_X, RIVAL_WIDTH = 356, 160
TROPHIES_X, TROPHIES_Y, TROPHY_PITCH = 254, -44, 90


def attach_track(parent: NodePath, track: Track, x: float, y: float, width: float, height: float) -> None:
    """A player's own has only its sky for a picture, and so shows its outline too."""
    attach_place(parent, track, x, y, width, height)
    if not is_shipped(track.name):
        art = Drawing()
        TrackMap(track, width * 0.7, height * 0.5).draw(art, x, y + height * 0.08, height / 24)
        art.attach(parent)


def draw_tracks(parent: NodePath, offer: Offer, library: TrackLibrary) -> Iterator[None]:
    """A step for each track, which has to be read for its picture. A long cup's stand in two rows."""
    names, files = offer.cup.tracks, {track_name(path): path for path in library.paths()}
    rows = 1 if len(names) <= 5 else 2
    columns = max(-(-len(names) // rows), 1)
    width, height = WIDTH / columns - GAP, (HEIGHT + GAP) / rows - GAP
    places = []
    for number in range(len(names)):
        row, column = divmod(number, columns)
        y = MIDDLE_Y + (height + GAP) * ((rows - 1) / 2 - row)
        places.append(place := group(parent, LEFT + (width + GAP) * (column + 0.5), y))
        art = Drawing()
        art.box(0, 0, width, height, 14, Gradient(BLUE, NAVY))
        art.attach(place)
    for name, place in zip(names, places, strict=True):
        yield
        track, art = library.load(files[name]) if name in files else None, Drawing()
        if isinstance(track, Track):
            attach_track(place, track, 0, 0, width, height)
        else:
            art.text("?", 0, height * 0.1, height / 2, NAVY)
        if offer.lock:
            art.box(0, 0, width, height, 14, faded(NAVY, 0.62))
            awards.padlock(art, 0, height * 0.12, height / 6)
        _caption(art, track.title if isinstance(track, Track) else name, width, height, 18 if rows == 1 else 14)
        art.attach(place)


def _caption(art: Drawing, words: str, width: float, height: float, size: float) -> None:
    y = size * 0.75 + 2 - height / 2
    art.box(0, y, width - 4, size * 1.5, 11, faded(INK, 0.8))
    size = font.fitted_size(words, size, width - 13, size - 3)
    art.text(font.shortened(words, size, width - 12), 0, y, size, CREAM)


def draw_rival(parent: NodePath, portrait: Showroom, offer: Offer) -> None:
    rival, art = rival_in(offer.cup.name), Drawing()
    portrait.add_figure(0, 0, None, rival.personality, 1, "idle", name=rival.name, heading=205)
    _caption(art, tr("Rival: {name}", name=rival.name), RIVAL_WIDTH, HEIGHT, 18)
    art.attach(parent, RIVAL_X, MIDDLE_Y)


def draw_trophies(art: Drawing, offer: Offer, progress: Progress, chosen: str) -> None:
    well(art, TROPHIES_X, TROPHIES_Y, 4 * TROPHY_PITCH + 12, 156)
    for column, difficulty in enumerate(DIFFICULTIES):
        x, label = TROPHIES_X + TROPHY_PITCH * (column - 1.5), DIFFICULTY_LABELS[difficulty]()
        if difficulty == chosen:
            art.box(x, TROPHIES_Y, TROPHY_PITCH, 144, 12, faded(BLUE, 0.75))
        awards.trophy(art, x, TROPHIES_Y + 16, 36, progress.trophy(offer.cup.name, difficulty))
        size = font.fitted_size(label, 19, TROPHY_PITCH - 10)
        art.text(label, x, TROPHIES_Y - 50, size, GOLD if difficulty == chosen else ICE)
