"""The sounds that follow the focus rider's state rather than an event: loops and warnings."""

from game.audio.cues import Cue
from game.sim import RiderView, Tuning
from game.sim.heat import WARNING_SHARE
from game.sim.items import WARNED_FROM_METRES
from game.track.surfaces import SURFACES

TOP_SPEED = 34.0
LOUDEST_WIND_HEIGHT = 5.0
SKID_SLIP = 3.0  # m/s sideways

_HISSES = dict.fromkeys(surface.hiss.loop for surface in SURFACES.values())
RIDE_LOOPS = ("wind", "scrape", "slide", "turbo", "steam", *_HISSES)

# The least ticks between two plays of an effect. Warnings repeat at this pace while their cause lasts.
REPEAT_TICKS = {"heat-warning": 22, "bauble-warning": 14, "skid": 32, "wrong-way": 90, "turbo": 30, "stalk": 54}
REPEAT_TICKS |= {"crossing-bell": 27, "belt-warning": 27, "fork-ahead": 120, "gap-ahead": 120, "stardust": 60}
REPEAT_TICKS |= {"ice-creak": 50, "ice-break": 30}


def ride_loops(rider: RiderView) -> dict[str, tuple[float, float]]:
    """The level and pitch of each loop that should be sounding."""
    pace = min(abs(rider.speed) / TOP_SPEED, 1.0)
    lift = min(max(rider.height / LOUDEST_WIND_HEIGHT, 0.0), 1.0) if rider.airborne else 0.0
    loops = {"wind": (0.12 * pace**2 + 0.68 * lift**0.75, 0.75 + 0.2 * pace + 0.45 * lift)}
    if not rider.airborne:
        hiss = SURFACES[rider.surface].hiss
        loops[hiss.loop] = (hiss.level * pace, hiss.pitch * (0.75 + 0.45 * pace))
    if rider.scraping:
        loops["scrape"] = (0.6 * min(1.0, 2 * pace), 0.75 + 0.5 * pace)
    if rider.sliding and not rider.airborne:
        loops["slide"] = (0.45 * min(1.0, 2 * pace), 0.85 + 0.2 * min(rider.slide_seconds, 2.0))
    if rider.overheated:
        loops["steam"] = (0.25, 1.0)
    elif rider.turbo or rider.boost_ticks or rider.burst_ticks:
        loops["turbo"] = (0.26 if rider.boost_ticks or rider.burst_ticks else 0.16, 0.6 + 0.7 * pace)
    return loops


def ride_cues(rider: RiderView, before: RiderView, tuning: Tuning) -> list[Cue]:
    """The effects that the rider's state calls for on this tick."""
    cues = []
    if rider.turbo and not before.turbo:
        cues.append(Cue("turbo"))
    if rider.turbo and not rider.overheated and rider.heat >= WARNING_SHARE * tuning.heat.limit:
        cues.append(Cue("heat-warning"))
    if rider.threat is not None and rider.threat < WARNED_FROM_METRES:
        cues.append(Cue("bauble-warning", pitch=1.3 - 0.3 * rider.threat / WARNED_FROM_METRES))
    if rider.carried and rider.airborne and not before.airborne:
        cues.append(Cue("stardust"))
    if rider.wrong_way:
        cues.append(Cue("wrong-way"))
    for seconds, pitch in ((tuning.slide.short_time, 1.0), (tuning.slide.long_time, 1.5)):
        if before.slide_seconds < seconds <= rider.slide_seconds:
            cues.append(Cue("slide-charge", pitch=pitch))
    if not (rider.airborne or rider.down_ticks or before.sliding):  # a powerslide's loop takes over from the skid
        slide = abs(rider.slip) + (0.3 * abs(rider.speed) if rider.brake else 0.0)
        if slide > SKID_SLIP:
            cues.append(Cue("skid", min(1.0, slide / (2 * SKID_SLIP))))
    return cues
