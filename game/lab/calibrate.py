"""Work out a track's difficulty speeds and medal times from stand-in races."""

from dataclasses import replace
from statistics import fmean

from msgspec import structs

from game.errors import UserError
from game.lab.batch import Batch, run_race
from game.modes import RaceSetup
from game.sim import STOCK_VEHICLES
from game.track import Track
from game.track.schema import Medals, Speeds

# For each level, a stand-in, and the average rival's speed as a share of theirs at which they win about half the time.
_MATCHES = {"easy": ("novice", 0.875), "normal": ("casual", 0.864), "hard": ("skilled", 0.855)}
# Where each medal lies between the expert's time (0) and the beginner's (1).
_MEDAL_SHARES = (0.12, 0.45, 0.9)


def calibrate(track: Track) -> tuple[Speeds, Medals]:
    level = Track(structs.replace(track.spec, speeds=Speeds(1.0, 1.0, 1.0)), track.name)
    solo = RaceSetup(level, mode="trial")
    times = {
        stand_in: fmean(
            _mean_time(replace(solo, player=stand_in, vehicle=vehicle, seed=seed))
            for seed, vehicle in enumerate(STOCK_VEHICLES, 1)
        )
        for stand_in in ("expert", "cruise", *(stand_in for stand_in, _ in _MATCHES.values()))
    }
    field = RaceSetup(level, player="none", catch_up=False)
    easy, hard = (_mean_time(replace(field, difficulty=name, seed=seed)) for seed, name in ((1, "easy"), (2, "hard")))
    rivals = {"easy": easy, "normal": (easy + hard) / 2, "hard": hard}
    wanted = (share * rivals[name] / times[stand_in] for name, (stand_in, share) in _MATCHES.items())
    speeds = sorted(min(max(round(speed, 3), 0.5), 1.6) for speed in wanted)
    expert, cruise = times["expert"], times["cruise"]
    medals = (round(expert + max(cruise - expert, 0.1 * expert) * share, 1) for share in _MEDAL_SHARES)
    return Speeds(*speeds), Medals(*medals)


def _mean_time(setup: RaceSetup) -> float:
    times = [rider.time for rider in run_race(Batch(setup)).riders]
    if None in times:
        raise UserError(f"{setup.track.title} can't be calibrated: not every rider finishes it. Try `track check`.")
    return fmean(time for time in times if time is not None)
