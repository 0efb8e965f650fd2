"""What a client showed, against what truly happened at the server."""

from collections import Counter
from math import dist

import numpy as np

from game.sim import events

_BLOWS = events.Rammed | events.HitRival
_SAME_BLOW = 45  # ticks


def results(riders):
    return [(rider.place, rider.finish_time, rider.lap_times, rider.retired) for rider in riders]


def agrees(meet, guest):
    return results(guest.remote.snapshot().riders) == results(meet.hosted.session.snapshot().riders)


def _paths(meet, guest):
    """Shown and true places by tick and rider, and whether each was cut to or teleported."""
    shown = [snapshot for snapshot in guest.snapshots if snapshot.tick >= 0 and snapshot.tick in meet.truth]
    places = np.array([[(rider.x, rider.y, rider.z) for rider in snapshot.riders] for snapshot in shown])
    cuts = np.array([[rider.teleports for rider in snapshot.riders] for snapshot in shown])
    return places, np.array([meet.truth[snapshot.tick] for snapshot in shown]), np.diff(cuts, axis=0) != 0


def strays(meet, guest):
    """For its own rider, those within 10 m and those within 100 m: each tick's metres from the truth, and each
    tick's change of velocity, in m/s, beyond any that the rider truly made."""
    shown, true, cut = _paths(meet, guest)
    own = guest.remote.riders[0]
    apart = np.linalg.norm(true - true[:, own, None], axis=2)[1:-1]
    errors = np.linalg.norm(shown - true, axis=2)[1:-1]
    shown_jolts, true_jolts = (np.linalg.norm(np.diff(path, 2, axis=0), axis=2) * 60 for path in (shown, true))
    jolts = np.maximum(shown_jolts - true_jolts, 0) * ~(cut[1:] | cut[:-1])
    bands = {"own": apart == 0, "near": (apart > 0) & (apart < 10), "far": (apart >= 10) & (apart < 100)}
    return {name: (errors[band], jolts[band]) for name, band in bands.items()}


def blows(meet, guest):
    """For each true ram or hit of its own: how many ticks late it was shown (None if never), and how far the other
    rider then was, on its screen, from where they truly were beside it. Then how many it showed that never were."""
    own, by_tick = guest.remote.riders[0], {snapshot.tick: snapshot for snapshot in guest.snapshots}
    shown, true = (
        [e for e in each if isinstance(e, _BLOWS) and own in (e.rider, e.other)]
        for each in (guest.events, meet.hosted.events)
    )
    found = []
    for blow in true:
        alike = (e for e in shown if (type(e), e.rider, e.other) == (type(blow), blow.rider, blow.other))
        if seen := next((e for e in alike if abs(e.tick - blow.tick) < _SAME_BLOW), None):
            shown.remove(seen)
        one, other = (by_tick[blow.tick].riders[rider] for rider in (blow.rider, blow.other))
        gap = np.subtract(*(meet.truth[blow.tick][rider] for rider in (blow.rider, blow.other)))
        found.append((seen and seen.tick - blow.tick, dist((one.x - other.x, one.y - other.y, one.z - other.z), gap)))
    return found, len(shown)


def own_events(happened, rider):
    """How many of each kind, but for drivers' reports."""
    shown = (event for event in happened if event.rider == rider and not isinstance(event, events.DriversReport))
    return Counter(map(events.event_name, shown))
