"""Whether a track's medal times and rivals' speeds still suit its ride. Only racing it can tell."""

from msgspec import Struct, structs

from game.errors import UserError
from game.lab.calibrate import calibrate
from game.track import Track
from game.track.schema import Medals, Speeds, TrackSpec
from game.workshop.problems import Problem

# A designer may set a value this far from the calibrated one without being told.
MEDAL_LEEWAY, SPEED_LEEWAY = 0.05, 0.08
_LONGEST_RACE = 6000.0  # metres. A longer one is judged by its first laps
_CALIBRATE = "To set them anew, run `elfzero track calibrate`."


def is_calibrated(spec: TrackSpec) -> bool:
    return spec.speeds != Speeds() or spec.medals != Medals()


def stale_pace(spec: TrackSpec) -> list[Problem]:
    """For a track with no error. What was never set isn't stale."""
    if not is_calibrated(spec):
        return []
    track = Track(spec, "The track")
    laps = min(track.laps, max(int(_LONGEST_RACE / track.length), 1))
    try:
        speeds, medals = calibrate(Track(structs.replace(spec, laps=laps), track.name))
    except UserError:
        cause = "The medals and speeds can't be checked, as not every rider finishes."
        return [Problem("warning", ("medals",), None, 0.0, cause, "Ease the place where riders get stuck.")]
    problems = []
    if off := _off(spec.medals, medals, track.laps / laps, MEDAL_LEEWAY):
        values = "; ".join(f"{key} is {has:g} s and would now be {due:.1f} s" for key, has, due in off)
        problems.append(Problem("warning", ("medals",), None, 0.0, f"The medal times are stale: {values}.", _CALIBRATE))
    if spec.speeds != Speeds() and (off := _off(spec.speeds, speeds, 1.0, SPEED_LEEWAY)):
        values = "; ".join(f"{key} is {has:g} and would now be {due:g}" for key, has, due in off)
        cause = f"The rivals' speeds are stale: {values}."
        problems.append(Problem("warning", ("speeds",), None, 0.0, cause, _CALIBRATE))
    return problems


def _off(stated: Struct, measured: Struct, scale: float, leeway: float) -> list[tuple[str, float, float]]:
    pairs = ((key, has, getattr(measured, key) * scale) for key, has in structs.asdict(stated).items())
    return [(key, has, due) for key, has, due in pairs if has is not None and abs(has / due - 1) > leeway]
