"""Draws one moment of a race to a file, with no display."""

import io
from pathlib import Path

from PIL import Image

from game.app.application import App
from game.app.options import ViewOptions
from game.errors import UserError
from game.modes import RaceSetup
from game.output import Kind, Output, refuse_overwrites, write_whole
from game.screens.race import RaceScreen
from game.sim import TICK_RATE
from game.ui.canvas import show_if

# Cameras ease, spray hangs in the air and ski marks linger, so the last few seconds are played out in full.
RUN_UP_TICKS = 4 * TICK_RATE
AFTER_THE_RACE_TICKS = 10 * TICK_RATE
_PNG, _JPEG = Kind("a PNG picture", rb"\A\x89PNG"), Kind("a JPEG picture", rb"\A\xff\xd8\xff")


def take_shot(setup: RaceSetup, view: ViewOptions, at: float, out: Path, *, hud: bool = True) -> None:
    """`at` is in seconds after Go, and is negative during the countdown."""
    if out.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise UserError(f"{out}: a shot is saved as .png or .jpg.")
    refuse_overwrites([Output("--out", out, _PNG if out.suffix.lower() == ".png" else _JPEG)])
    app = App(view, offscreen=True)
    play_to(app.menus.start_race(setup), at)
    show_if(app.canvas.root, hud)
    _save(photograph(app), out)


def play_to(screen: RaceScreen, at: float) -> None:
    live = screen.live
    race = screen.session.race
    last_tick = round(at * TICK_RATE)
    ticks_over = 0
    while race.tick < last_tick:
        live.step()
        if last_tick - race.tick < RUN_UP_TICKS:
            live.view.draw(1.0, 1 / TICK_RATE)
            screen.animate(1 / TICK_RATE)
        elif race.tick % TICK_RATE == 0:
            screen.animate(1.0)
        ticks_over += live.source.over
        if ticks_over > AFTER_THE_RACE_TICKS:
            raise UserError(
                f"This race is over after {race.time - ticks_over / TICK_RATE:.1f} s, well before {at:g} s."
            )
    live.view.draw(1.0, 0.0)
    screen.animate(0.0)


def photograph(app: App) -> Image.Image:
    app.draw()
    picture = app.window.get_screenshot()
    pixels = bytes(picture.get_ram_image_as("RGB"))
    return Image.frombytes("RGB", (picture.x_size, picture.y_size), pixels, "raw", "RGB", 0, -1)


def _save(image: Image.Image, out: Path) -> None:
    encoded = io.BytesIO()
    image.save(encoded, "PNG" if out.suffix.lower() == ".png" else "JPEG", compress_level=2, quality=95)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        write_whole(out, encoded.getvalue())
    except OSError as error:
        raise UserError(f"{out} can't be written: {error.strerror}.") from error
