"""The README's animation and stills, drawn by the game itself: python -m art.pictures."""

import os
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from game.app.application import App
from game.app.options import ViewOptions
from game.app.shot import play_to
from game.modes import RaceSetup
from game.screens.race import RaceScreen
from game.track import load_track

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
DRAWN_SIZE, STILL_SIZE, FILM_SIZE = (1920, 1080), (1280, 720), (640, 360)
FILM_RATE, FILM_SECONDS = 20, 4


class Scene(NamedTuple):
    track: str
    at: float  # seconds after Go
    options: dict[str, Any]


STILLS = {
    "race": Scene("drummer-boy", 5.9, {}),
    "morning": Scene("first-frost", 9.0, {}),
    "boost": Scene("north-pole-ring", 8.95, {"vehicle": "bike"}),
    "split-screen": Scene("mirror-lake", 16.0, {"guests": ("bike",)}),
}
FILM = Scene("tinsel-valley", 13.6, {"mode": "stampede"})


def stage(app: App, scene: Scene) -> RaceScreen:
    screen = app.menus.start_race(RaceSetup(load_track(scene.track), player="expert", **scene.options))
    for _ in range(10):  # the last screen slides away
        app.screens.update(0.1)
    play_to(screen, scene.at)
    return screen


def photograph(app: App, size: tuple[int, int]) -> Image.Image:
    app.draw()
    pixels = bytes(app.window.get_screenshot().get_ram_image_as("RGB"))
    drawn = Image.frombytes("RGB", DRAWN_SIZE, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return drawn.resize(size, Image.Resampling.LANCZOS)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["ELFZERO_HOME"] = home
        # Shrinking a larger frame smooths the edges as multisampling would, and is far quicker in software.
        app = App(ViewOptions(size=DRAWN_SIZE, quality="low"), offscreen=True)
        app.preferences.quality = "high"
        for name, scene in STILLS.items():
            stage(app, scene)
            photograph(app, STILL_SIZE).save(FOLDER / f"{name}.jpg", quality=86)
        app.preferences.quality = "low"
        screen, frames = stage(app, FILM), []
        for frame in range(FILM_RATE * FILM_SECONDS):
            play_to(screen, FILM.at + frame / FILM_RATE)
            frames.append(photograph(app, FILM_SIZE))
        film = FOLDER / "stampede.webp"
        frames[0].save(film, save_all=True, append_images=frames[1:], duration=1000 // FILM_RATE, quality=40)
        app.screens.clear()


if __name__ == "__main__":
    main()
