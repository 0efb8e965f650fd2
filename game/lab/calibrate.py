"""Work out a track's difficulty speeds and medal times from stand-in races."""

from dataclasses import replace
from statistics import fmean

from msgspec import structs

from game.errors import UserError
from game.lab.batch import Batch, run_race
from game.modes import RaceSetup
from game.sim import VEHICLES
from game.track import Track
from game.track.schema import Medals, Speeds

# The average rival's speed over the race, as a share of a stand-in's.
_EASY_OF_CRUISE = 0.82
_NORMAL_OF_CRUISE = 1.04
_NORMAL_OF_EXPERT = 0.8  # the lower of the two holds, for tracks where skill gains less
_HARD_OF_EXPERT = 0.88
# Where each medal lies between the expert's time (0) and the beginner's (1).
_MEDAL_SHARES = (0.12, 0.45, 0.9)


def calibrate(track: Track) -> tuple[Speeds, Medals]:
    level = Track(structs.replace(track.spec, speeds=Speeds(1.0, 1.0, 1.0)), track.name)
    solo = RaceSetup(level, mode="trial")
    expert, cruise = (
        fmean(_mean_time(replace(solo, player=stand_in, vehicle=vehicle)) for vehicle in VEHICLES)
        for stand_in in ("expert", "cruise")
    )
    field = RaceSetup(level, player="none", catch_up=False)
    rival = fmean(_mean_time(replace(field, seed=seed)) for seed in (1, 2))
    wanted = (
        _EASY_OF_CRUISE / cruise,
        min(_NORMAL_OF_CRUISE / cruise, _NORMAL_OF_EXPERT / expert),
        _HARD_OF_EXPERT / expert,
    )
    easy, normal, hard = sorted(min(max(round(rival * speed, 3), 0.5), 1.6) for speed in wanted)
    medals = (round(expert + max(cruise - expert, 0.1 * expert) * share, 1) for share in _MEDAL_SHARES)
    return Speeds(easy, normal, hard), Medals(*medals)


def _mean_time(setup: RaceSetup) -> float:
    times = [rider.time for rider in run_race(Batch(setup)).riders]
    if None in times:
        raise UserError(f"{setup.track.title} can't be calibrated: not every rider finishes it. Try `track check`.")
    return fmean(time for time in times if time is not None)
