"""One blow as the attacker's game and the victim's each show it, at a 150 ms round trip, 20 ms of jitter and 3% loss.

python -m scripts.checks.ram_strips [--seeds 10] [--pictures FOLDER]
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import dist
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.ai import assisted_steer
from game.modes import RaceSetup
from game.sim import TICK, TICK_RATE, Controls, Event, Race, Snapshot, events
from game.sim.rider import HALF_WIDTH, LENGTH
from game.track import Track, load_track
from scripts.checks.figures import Figure, report
from tests.net.meet import POOR, Meet, online

STRAIGHT = """
version = 1
title = "Straight"
shape = "point-to-point"
line = [{x = 0, y = 0}, {x = 450, y = 0}, {x = 900, y = 0}]
"""
FRAMES = (-24, -12, -6, -2, 2, 6, 12, 24)  # ticks from the server's blow
AROUND = TICK_RATE  # ticks either side of it, over which the figures are taken
SIZE, CROP = (960, 540), (90, 150, 570, 470)
Blow = events.Rammed | events.HitRival


class Film(NamedTuple):
    blow: Blow  # as the server had it
    sides: Sequence[tuple[str, int, list[Snapshot]]]  # a title, the rider followed, and what that client showed
    truth: Mapping[int, Sequence[tuple[float, float, float]]]  # where the server had each rider, by tick


def _holding(race: Race, rider: int, lane: Callable[[], float], turbo: bool = False) -> Callable[[], list[Controls]]:
    def keys() -> list[Controls]:
        across = min(max(lane() - race.riders[rider].body.offset, -1.0), 1.0)
        steer = assisted_steer(race, race.riders[rider], across)
        return [Controls(steer, throttle=True, turbo=turbo and race.tick > race.tuning.attack.grace_time * TICK_RATE)]

    return keys


def _staged(setup: RaceSetup, behind: float, aside: float, turbo: bool) -> Meet:
    """Rider 0 is set down behind or beside rider 1, and after a moment steers across to the other side."""
    meet = Meet(setup, **POOR)
    own, other = (guest.remote.race for guest in meet.guests)
    ready = round(setup.tuning.attack.grace_time * TICK_RATE)
    meet.guests[0].keys = _holding(own, 0, lambda: aside if own.tick < ready + 90 else -aside, turbo)
    meet.guests[1].keys = _holding(other, 1, lambda: 0.0)
    meet.until(lambda: meet.race.tick >= ready, 30)
    for rider, back, offset in zip(meet.race.riders, (behind, 0.0), (aside, 0.0), strict=True):
        meet.hosted.session.place(rider, 150 - back, offset, speed=22)
    return meet


def ram(track: Track, seed: int) -> Meet:
    return _staged(online(track, riders=2, seed=seed, catch_up=False), behind=12, aside=0, turbo=True)


def side_hit(track: Track, seed: int) -> Meet:
    return _staged(online(track, riders=2, seed=seed, catch_up=False), behind=0, aside=-4.5, turbo=False)


def rivals_ram(track: Track, seed: int) -> Meet:
    """The attacker's side is that of somebody who watches the rival."""
    meet = Meet(online(track, 1, rivals=("mad",), seed=seed, difficulty="hard"), [(), (0,)], **POOR)
    meet.guests[0].remote.watch(1)
    meet.guests[1].keys = _holding(meet.guests[1].remote.race, 0, lambda: 0.0)
    return meet


SCENES = {"person-rams-person": ram, "person-hits-person": side_hit, "rival-rams-person": rivals_ram}


def filmed(meet: Meet) -> Film | None:
    def blows() -> list[Blow]:
        return [event for event in meet.hosted.events if isinstance(event, Blow)]

    meet.until(lambda: blows() or meet.race.tick > 25 * TICK_RATE, 40)
    if not blows():
        return None
    meet.run(1.5)
    blow, (attacker, victim) = blows()[0], meet.guests
    sides = ("attacker", blow.rider, attacker.snapshots), ("victim", blow.other, victim.snapshots)
    return Film(blow, sides, meet.truth)


def _same(event: Event, blow: Blow) -> bool:
    return isinstance(event, type(blow)) and (event.rider, event.other) == (blow.rider, blow.other)


def figures(films: Sequence[Film]) -> Iterator[Figure]:
    counts, late, apart, jumps, overlaps, astray = [], [], [], [], [], []
    for blow, sides, truth in films:
        for _, _, snapshots in sides:
            near = [each for each in snapshots if abs(each.tick - blow.tick) <= AROUND]
            pairs = [(each.riders[blow.rider], each.riders[blow.other]) for each in near]
            shown = [n for n, each in enumerate(near) for event in each.events if _same(event, blow)]
            counts.append(len(shown))
            late += [abs(near[n].tick - 1 - blow.tick) * TICK * 1000 for n in shown[:1]]
            apart += [pairs[n][0].metres_to(pairs[n][1]) for n in shown[:1]]
            overlaps += [
                min(LENGTH - abs(one.distance - other.distance), 2 * HALF_WIDTH - abs(one.offset - other.offset))
                for one, other in pairs
            ]
            for each, (one, other) in zip(near, pairs, strict=True):
                (x, y, _), (other_x, other_y, _) = truth[each.tick][blow.rider], truth[each.tick][blow.other]
                astray.append(dist((one.x - other.x, one.y - other.y), (x - other_x, y - other_y)))
            jumps += [
                dist((new.x, new.y), (old.x + old.vx * TICK, old.y + old.vy * TICK))
                for before, after in pairwise(pairs)
                for old, new in zip(before, after, strict=True)
            ]
    yield Figure(f"of {len(counts)} sides, those that showed the blow once", counts.count(1), ">=", len(counts))
    yield Figure("ms between a side's blow and the server's, the median", median(late), "<", 50)
    yield Figure("metres between the riders' middles as it shows, at most", max(apart), "<", LENGTH + 1)
    yield Figure("metres that a rider jumps in a tick, at most", max(jumps), "<", 0.3)
    yield Figure("metres that the pair stand otherwise than on the server", max(astray), "<", LENGTH / 2)
    yield Figure("metres that one hull is inside the other, at most", max(overlaps), "<", HALF_WIDTH)


def draw(films: dict[str, Film], folder: Path) -> None:
    from game.app.application import App
    from game.app.options import ViewOptions
    from game.app.shot import photograph
    from game.view.race_view import RaceView

    app = App(ViewOptions(size=SIZE, quality="low", mute=True), offscreen=True)
    app.canvas.root.hide()
    width, height = CROP[2] - CROP[0], CROP[3] - CROP[1]
    folder.mkdir(parents=True, exist_ok=True)
    for name, (blow, sides, _) in films.items():
        half = len(FRAMES) // 2
        sheet = Image.new("RGB", (width * half, height * 2 * len(sides)))
        for row, (title, rider, snapshots) in enumerate(sides):
            first, *rest = (each for each in snapshots if -AROUND <= each.tick - 1 - blow.tick <= FRAMES[-1])
            view = RaceView(app.base, first, quality="low", follow=[rider])
            for snapshot in rest:
                view.after_tick(snapshot)
                view.draw(1.0, TICK)
                if (ticks := snapshot.tick - 1 - blow.tick) in FRAMES:
                    frame, (line, column) = photograph(app).crop(CROP), divmod(FRAMES.index(ticks), half)
                    ImageDraw.Draw(frame).text((8, 6), f"{title}, {ticks * TICK * 1000:+.0f} ms", "black", font_size=20)
                    sheet.paste(frame, (width * column, height * (2 * line + row)))
            view.destroy()
        sheet.save(folder / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--pictures", type=Path, help="a folder for a strip of each kind of blow")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ELFZERO_HOME"] = home
        (path := Path(home, "straight.toml")).write_text(STRAIGHT)
        track, met, firsts = load_track(str(path)), [], {}
        for name, scene in SCENES.items():
            films = [film for seed in range(1, options.seeds + 1) if (film := filmed(scene(track, seed)))]
            landed = Figure(f"of {options.seeds} tries, those in which it landed", len(films), ">=", 1)
            met.append(report(name, [landed, *(figures(films) if films else ())]))
            if films:
                firsts[name] = films[0]
        if options.pictures:
            draw(firsts, options.pictures)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
