"""Whether a track's medal times and rivals' speeds still suit its ride. Only racing it can tell."""

from msgspec import Struct, structs

from game.errors import UserError
from game.lab.calibrate import calibrate
from game.text import tr
from game.track import Track
from game.track.schema import Medals, Speeds, TrackSpec
from game.workshop.nouns import noun
from game.workshop.problems import Problem

# A designer may set a value this far from the calibrated one without being told.
MEDAL_LEEWAY, SPEED_LEEWAY = 0.05, 0.08
_LONGEST_RACE = 6000.0  # metres. A longer one is judged by its first laps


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
        cause = tr("The medals and speeds can't be checked, as not every rider finishes.")
        return [Problem("warning", ("medals",), None, 0.0, cause, tr("Ease the place where riders get stuck."))]
    problems = []
    mends = tr("To set them anew, run `elfzero track calibrate`."), tr("To set them anew, press C.")
    if off := _off(spec.medals, medals, track.laps / laps, MEDAL_LEEWAY):
        values = (tr("{medal} is {has:g} s and would now be {due:.1f} s", medal=n, has=h, due=d) for n, h, d in off)
        cause = tr("The medal times are stale: {values}.", values="; ".join(values))
        problems.append(Problem("warning", ("medals",), None, 0.0, cause, *mends))
    if spec.speeds != Speeds() and (off := _off(spec.speeds, speeds, 1.0, SPEED_LEEWAY)):
        values = (tr("{level} is {has:g} and would now be {due:g}", level=n, has=h, due=d) for n, h, d in off)
        cause = tr("The rivals' speeds are stale: {values}.", values="; ".join(values))
        problems.append(Problem("warning", ("speeds",), None, 0.0, cause, *mends))
    return problems


def _off(stated: Struct, measured: Struct, scale: float, leeway: float) -> list[tuple[str, float, float]]:
    pairs = ((key, has, getattr(measured, key) * scale) for key, has in structs.asdict(stated).items())
    return [(noun(key), has, due) for key, has, due in pairs if has is not None and abs(has / due - 1) > leeway]
