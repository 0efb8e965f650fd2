"""The landing that a player is flying toward, for the guide and the camera to show."""

from game.sim import TICK_RATE, RiderView, Snapshot
from game.sim.flight import Touchdown, landing_ahead
from game.track.drums import pit_at


def landing_to_show(race: Snapshot, rider: RiderView, shown: bool) -> Touchdown | None:
    """None for a safe hop too short to be judged. One that is `shown` already stays so, however it is cut short."""
    if not (rider.airborne and rider.is_player and rider.racing) or rider.carried:
        return None
    landing = landing_ahead(race.track, race.tuning, rider)
    judged = rider.air_ticks + landing.seconds * TICK_RATE >= race.tuning.landing.judged_ticks
    return landing if judged or shown or pit_at(race.track, race.track.way(rider.way), landing.distance) else None
