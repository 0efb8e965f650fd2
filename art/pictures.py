"""The tracks' cards and the README's pictures, drawn by the game itself: python -m art.pictures."""

import os
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from art.strips import ride_to
from game.app.application import App
from game.app.options import ViewOptions
from game.app.shot import photograph, play_to
from game.modes import RaceSetup
from game.screens.cards.place_picture import picture_file
from game.screens.race import RaceScreen
from game.track import SHIPPED_TRACKS, load_track

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
DRAWN_SIZE, STILL_SIZE, FILM_SIZE, CARD_SIZE, TILE_SIZE = (1920, 1080), (1280, 720), (640, 360), (800, 450), (400, 225)
FILM_RATE, FILM_SECONDS = 20, 4


class Scene(NamedTuple):
    track: str
    at: float  # seconds after Go
    options: dict[str, Any]


# Metres along each track.
CARDS = {
    "first-frost": 590,
    "tinsel-valley": 470,
    "gingerbread-town": 170,
    "toy-railway": 118,
    "lantern-lane": 102,
    "mirror-lake": 325,
    "santas-workshop": 985,
    "drummer-boy": 522,
    "ribbon-bow": 590,
    "chimney-hop": 1078,
    "crystal-cave": 722,
    "summit-run": 440,
    "silver-chute": 690,
    "whiteout-woods": 762,
    "avalanche-pass": 1962,
    "north-pole-ring": 1060,
}
STILLS = {
    "race": Scene("lantern-lane", 5.3, {}),
    "split-screen": Scene("mirror-lake", 13.0, {"guests": ("bike",)}),
    "avalanche": Scene("avalanche-pass", 12.0, {}),
}
FILM = Scene("drummer-boy", 12.5, {"mode": "stampede"})


def stage(app: App, scene: Scene) -> RaceScreen:
    screen = app.menus.start_race(RaceSetup(load_track(scene.track), player="expert", **scene.options))
    for _ in range(10):  # the last screen slides away
        app.screens.update(0.1)
    play_to(screen, scene.at)
    return screen


def shrunk(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    return picture.resize(size, Image.Resampling.LANCZOS)


def draw_cards(app: App) -> None:
    """And a sheet of them all, with a row for each cup."""
    width, height = TILE_SIZE
    sheet = Image.new("RGB", (4 * width, 4 * height))
    for number, name in enumerate(SHIPPED_TRACKS):
        live = next(ride_to(app, RaceSetup(load_track(name), player="skilled"), [CARDS[name]]))
        live.view.panes[0].guide.node.stash()
        picture = photograph(app)
        shrunk(picture, CARD_SIZE).save(picture_file(name), quality=84)
        sheet.paste(shrunk(picture, TILE_SIZE), (number % 4 * width, number // 4 * height))
    sheet.save(FOLDER / "tracks.jpg", quality=88)
    app.canvas.root.show()


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["ELFZERO_HOME"] = home
        # Shrinking a larger frame smooths the edges as multisampling would, and is far quicker in software.
        app = App(ViewOptions(size=DRAWN_SIZE, quality="low"), offscreen=True)
        app.preferences.quality = "high"
        draw_cards(app)
        for name, scene in STILLS.items():
            stage(app, scene)
            shrunk(photograph(app), STILL_SIZE).save(FOLDER / f"{name}.jpg", quality=86)
        app.preferences.quality = "low"
        screen, frames = stage(app, FILM), []
        for frame in range(FILM_RATE * FILM_SECONDS):
            play_to(screen, FILM.at + frame / FILM_RATE)
            frames.append(shrunk(photograph(app), FILM_SIZE))
        film = FOLDER / "stampede.webp"
        frames[0].save(film, save_all=True, append_images=frames[1:], duration=1000 // FILM_RATE, quality=40)
        app.screens.clear()


if __name__ == "__main__":
    main()
