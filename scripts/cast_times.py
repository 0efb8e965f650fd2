"""Have the cast ride the shipped tracks whose times and medal ghosts are missing or stale.

scripts/times [TRACK ...] [--force] [--jobs 2]
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.career.cast.ghosts import MEDALS
from game.career.cast.ladders import RUNGS, Ladders, is_complete
from game.paths import LEVELS
from game.storage.cast_times import SHIPPED, cast_times, folder_for, times_file
from game.track import load_track

SHIPPED_FILES = sorted(path.stem for path in LEVELS.glob("*.toml"))


def renew(name: str, force: bool) -> bool:
    """Returns whether the track has all its times and ghosts."""
    track = load_track(name)
    times = cast_times(track.ride_hash) if folder_for(track.ride_hash) == SHIPPED and not force else None
    if times is None or not is_complete(times, track.spec):
        times = Ladders(track, SHIPPED).ride(times)
    lacking = [f"the {medal} ghost" for medal in MEDALS if medal not in times.ghosts]
    lacking += [f"a full {mode} table" for mode, table in times.tables.items() if len(table) < len(RUNGS)]
    print(f"{name}: lacks {', '.join(lacking)}" if lacking else f"{name}: ok", flush=True)
    return not lacking


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=SHIPPED_FILES)
    parser.add_argument("--force", action="store_true", help="ride those that are up to date too")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    if unknown := set(options.tracks) - set(SHIPPED_FILES):
        parser.error(f"not a shipped track: {', '.join(sorted(unknown))}")
    with ProcessPoolExecutor(options.jobs) as pool:
        whole = list(pool.map(partial(renew, force=options.force), options.tracks))
    stems = tuple(times_file(SHIPPED, load_track(name).ride_hash).stem for name in SHIPPED_FILES)
    for path in SHIPPED.iterdir():
        if not path.name.startswith(stems):
            path.unlink()
    sys.exit(not all(whole))


if __name__ == "__main__":
    main()
