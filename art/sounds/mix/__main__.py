"""Record the mix of a race into a folder as mix.wav and mix.png, and print what was measured, as JSON."""

import argparse
import json
import sys
from pathlib import Path

from art.sounds.mix.measures import measure
from art.sounds.mix.picture import draw
from art.sounds.mix.recorder import record
from game.ai import STAND_INS
from game.errors import UserError
from game.modes import RaceSetup, Session
from game.sim import VEHICLES
from game.track import load_track


def main() -> None:
    parser = argparse.ArgumentParser("scripts/record-mix", description=__doc__)
    parser.add_argument("track", nargs="?", default="tinsel-valley")
    parser.add_argument("--out", type=Path, default=Path("build/mix"), help="the folder (default: build/mix)")
    parser.add_argument("--laps", type=int)
    parser.add_argument("--riders", type=int, default=6)
    parser.add_argument("--player", choices=STAND_INS, default="expert")
    parser.add_argument("--vehicle", choices=VEHICLES, default="sled")
    parser.add_argument("--items", action="store_true")
    parser.add_argument("--no-music", action="store_true")
    parser.add_argument("--solo", choices=("music", "engines"), help="record nothing else, to compare their bands")
    args = parser.parse_args()
    try:
        track = load_track(args.track)
        setup = RaceSetup(
            track, riders=args.riders, laps=args.laps, vehicle=args.vehicle, player=args.player, items=args.items
        )
        args.out.mkdir(parents=True, exist_ok=True)
        music = 0.0 if args.no_music or args.solo == "engines" else 1.0
        take = record(Session(setup), args.out / "mix.wav", music, args.solo)
    except (UserError, OSError) as error:
        sys.exit(str(error))
    draw(take, args.out / "mix.png")
    print(json.dumps(measure(take), indent=2))


if __name__ == "__main__":
    main()
