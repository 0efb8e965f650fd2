"""Frames all the way round a track, with no HUD, on one sheet for each view: python -m art.strips TRACK."""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from game.app.application import App
from game.app.options import ViewOptions
from game.app.shot import photograph
from game.modes import RaceSetup, Session
from game.screens.live_race import LiveRace
from game.sim import TICK
from game.track import Track, load_track

SIZE = 1280, 720
SHEET_WIDTH = 1920
_RUN_UP_SECONDS = 1.0  # for the camera to settle and the spray to rise
_TICKS_A_POSE = 3


def ride_to(app: App, setup: RaceSetup, distances: Sequence[float]) -> Iterator[LiveRace[Session]]:
    """Stops the player at each distance in turn, ready to be drawn with no HUD and no boost shot."""
    app.canvas.root.hide()
    live = app.scene.show_race(session := Session(setup))
    live.view.set_comfort(calm=True, colour_blind=False)
    race, body = session.race, session.race.riders[0].body
    for distance in distances:
        while body.distance + body.speed * _RUN_UP_SECONDS < distance and not session.over:
            session.step()
        live.view.snap(session.snapshot())
        while body.distance < distance and not session.over:
            live.step()
            if race.tick % _TICKS_A_POSE == 0:
                live.view.draw(1.0, _TICKS_A_POSE * TICK)
        live.view.draw(1.0, 0.0)
        yield live


def sheet_of(frames: Sequence[tuple[str, Image.Image]], columns: int) -> Image.Image:
    width = min(SHEET_WIDTH // columns, frames[0][1].width)
    height = width * frames[0][1].height // frames[0][1].width
    sheet = Image.new("RGB", (width * columns, height * -(-len(frames) // columns)))
    for number, (caption, frame) in enumerate(frames):
        corner = number % columns * width, number // columns * height
        sheet.paste(frame.resize((width, height), Image.Resampling.BICUBIC), corner)
        ImageDraw.Draw(sheet).text(corner, caption, "yellow", font_size=20, stroke_width=2, stroke_fill="black")
    return sheet


def _setup(track: Track, options: argparse.Namespace) -> RaceSetup:
    return RaceSetup(track, player=options.player, riders=options.riders, seed=options.seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="+")
    parser.add_argument("--out", type=Path, default=Path("strips"), help="a folder")
    parser.add_argument("--views", nargs="+", default=["side", "chase"])
    parser.add_argument("--frames", type=int, default=16)
    parser.add_argument("--at", type=float, nargs="+", help="metres, in place of evenly spaced frames")
    parser.add_argument("--quality", default="low")
    parser.add_argument("--theme")
    parser.add_argument("--player", default="expert")
    parser.add_argument("--riders", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        tracks = [load_track(name) for name in options.tracks]
        os.environ["ELFZERO_HOME"] = home
        app = App(ViewOptions(size=SIZE, quality=options.quality, theme=options.theme), offscreen=True)
        for track in tracks:
            evenly = [(number + 0.5) * track.length / options.frames for number in range(options.frames)]
            distances = sorted(options.at or evenly)
            for view in options.views:
                app.preferences.camera = view
                frames: list[tuple[str, Image.Image]] = []
                costs = []
                for distance, _ in zip(distances, ride_to(app, _setup(track, options), distances), strict=True):
                    if not frames:
                        photograph(app)  # which compiles the shaders
                    began = time.process_time()
                    frame = photograph(app)
                    costs.append(1000 * (time.process_time() - began))
                    frames.append((f"{distance:.0f} m", frame))
                file = options.out / f"{Path(track.name).name}-{view}.png"
                sheet_of(frames, 1 if len(frames) == 1 else 2 if len(frames) <= 6 else 4).save(file, compress_level=1)
                print(f"{file}: a frame took {statistics.median(costs):.0f} ms of CPU, and at most {max(costs):.0f}")
        app.screens.clear()


if __name__ == "__main__":
    main()
