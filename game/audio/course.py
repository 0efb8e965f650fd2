"""The sounds of the course ahead: each hazard's warning, and a chime for the sign before a fork or a gap."""

from collections.abc import Iterator, Sequence

from panda3d.core import Vec3

from game.audio.cues import Cue
from game.sim import TICK, RiderView, Snapshot
from game.track.ahead import coming_up
from game.track.ground import Gap
from game.track.hazards import Hazard

HEARD_AHEAD, HEARD_BEHIND = 100.0, 20.0  # metres along the track
FAINTEST = 0.3
FURTHEST_SOURCE = 8.0  # a warning comes from its hazard's direction, but is placed near enough to be heard
BELT_LEVEL, BELT_HEARD = 0.4, 35.0
GUST_LEVEL, GUST_HEARD, RISING_GUST = 0.55, 70.0, 0.35
AVALANCHE_LEVEL, AVALANCHE_HEARD = 0.7, 45.0
HAZARD_LOOPS = {"conveyor": "belt", "gust": "gust", "avalanche": "avalanche"}


def hazard_cues(race: Snapshot, rider: RiderView) -> Iterator[tuple[Cue, Vec3]]:
    """For this tick, each with where it comes from."""
    for hazard, metres in _within_earshot(race, rider):
        for effect in _effects(hazard, race.tick * TICK):
            here = Vec3(rider.x, rider.y, rider.z)
            away = Vec3(*race.track.way(hazard.way).point(hazard.distance, hazard.offset)) - here
            gain = 1 - (1 - FAINTEST) * metres / HEARD_AHEAD
            yield Cue(effect, gain), here + away * (FURTHEST_SOURCE / max(away.length(), FURTHEST_SOURCE))


def hazard_loops(race: Snapshot, riders: Sequence[RiderView]) -> dict[str, tuple[float, float]]:
    """The level and pitch of each loop, from the loudest of its hazards."""
    loops: dict[str, tuple[float, float]] = {}
    for rider in (rider for rider in riders if rider.racing):
        for name, level, pitch in _loops_heard(race, rider):
            loops[name] = max(loops.get(name, (0.0, 1.0)), (level, pitch))
    return loops


def _loops_heard(race: Snapshot, rider: RiderView) -> Iterator[tuple[str, float, float]]:
    seconds = race.tick * TICK
    for hazard, metres in _within_earshot(race, rider):
        if hazard.kind == "conveyor":  # it runs down as it turns round
            yield "belt", BELT_LEVEL * (1 - metres / BELT_HEARD), 0.6 + 0.06 * abs(sum(hazard.belt(seconds)))
        elif hazard.kind == "gust":
            force = max(hazard.blowing(seconds), RISING_GUST * hazard.warning(seconds))
            yield "gust", GUST_LEVEL * force * (1 - metres / GUST_HEARD), 0.85 + 0.25 * hazard.blowing(seconds)
    if rider.avalanche_behind is not None:
        near = max(1 - rider.avalanche_behind / AVALANCHE_HEARD, 0.0)
        yield "avalanche", AVALANCHE_LEVEL * (0.3 + 0.7 * near**3), 0.85 + 0.3 * near


def sign_cue(race: Snapshot, rider: RiderView, before: RiderView) -> Cue | None:
    track = race.track
    now, then = (coming_up(track, track.way(view.way), view.distance) for view in (rider, before))
    if now is None or now is then or rider.teleports != before.teleports or rider.distance < before.distance:
        return None
    return Cue("gap-ahead" if isinstance(now, Gap) else "fork-ahead")


def _within_earshot(race: Snapshot, rider: RiderView) -> Iterator[tuple[Hazard, float]]:
    """Those on the rider's way, or on one that can still be chosen, each with how far off it is."""
    track, way = race.track, race.track.way(rider.way)
    for hazard in track.hazards:
        ahead = track.gap(rider.distance, hazard.start)
        behind = -ahead - (hazard.end - hazard.start)
        if ahead < HEARD_AHEAD and behind < HEARD_BEHIND:
            fork = track.fork_at(hazard.distance)
            if way.has(hazard.way, hazard.distance) or (fork is not None and ahead > hazard.start - fork.parts):
                yield hazard, max(ahead, behind * HEARD_AHEAD / HEARD_BEHIND, 0.0)


def _effects(hazard: Hazard, seconds: float) -> list[str]:
    """Those that repeat are paced by `REPEAT_TICKS`."""
    warning, warned = hazard.warning(seconds), hazard.warning(seconds - TICK)
    match hazard.kind:
        case "train":
            setting_off = len(hazard.bodies(seconds + 0.4)) > len(hazard.bodies(seconds + 0.4 - TICK))
            return ["train-whistle"] * setting_off + ["crossing-bell"] * warning
        case "snowball":  # its thud is a third of a second in
            return ["snowball-rumble"] * (hazard.warning(seconds + 0.34 - TICK) and not hazard.warning(seconds + 0.34))
        case "bell":
            return ["bell-toll" if hazard.look == "bell" else "swing"] * (warning and not warned)
        case "conveyor":
            return ["belt-warning"] * warning
        case "crack":
            return ["ice-creak"] * warning + ["ice-break"] * (hazard.broken(seconds) > hazard.broken(seconds - TICK))
        case "drum" | "gust" | "avalanche":
            return []
