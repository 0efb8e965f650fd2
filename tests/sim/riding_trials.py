"""Short scripted rides that between them meet every riding rule, and where each ends up.

python -m tests.sim.riding_trials      writes the sample for a new version of the riding
"""

import json
from pathlib import Path

import msgspec

from game.sim import FULL, RIDING_VERSION, STOCK_VEHICLES, VEHICLES
from tests.racing import BIG_RAMP, TUNING, Ride, make_track, ring, straight

SAMPLE = Path(__file__).parents[1] / "samples" / f"riding-v{RIDING_VERSION}.json"
RIDING_TABLES = (
    "heat drive riding springs slide bursts air hits takeoff landing tricks contact recovery vehicles surfaces"
    " edges falls hazards drums water gusts avalanche"
)
THROTTLE, TURBO = {"throttle": True}, {"turbo": True}
_FOR_EVERY_VEHICLE = ("ice", "drums", "water", "gust")  # these meet the rules that only the earned ones use


def _on(key, kind, **more):
    return straight(300, **{key: [{"kind": kind, "at": 30, **more}]})


def _trials():
    """Each is a track, a start, and what is held for how many seconds."""
    flat, jump = straight(400), straight(300, ramps=[BIG_RAMP])
    slope = make_track([(0, 0, 60), (0, 300, 0)], shape="point-to-point")
    yield "heat", flat, (0, 0, 0), [(2, THROTTLE), (8, TURBO), (3, THROTTLE), (2, {}), (2, {"brake": True})]
    yield "slope", slope, (20, 0, 5), [(2, {}), (2, THROTTLE), (3, {"brake": True})]
    yield "steering", flat, (0, 0, 22), [(0.3, {"steer": FULL, **TURBO}), (1, {"across": -1, **TURBO})]
    yield "pivot", flat, (20, 0, 3), [(0.5, {"steer": FULL}), (1, {"steer": -FULL, **THROTTLE}), (1, THROTTLE)]
    yield "air steering", jump, (90, 0, 24), [(1.2, TURBO), (0.4, {"steer": FULL, **THROTTLE}), (2, THROTTLE)]
    yield "wheelie", flat, (0, 0, 20), [(0.5, {"lean": FULL, **THROTTLE}), (0.3, {"lean": FULL, "steer": FULL})]
    yield "rail", flat, (0, 5, 22), [(0.4, {"steer": FULL, **THROTTLE}), (1, THROTTLE)]
    yield "bank", ring(bank=15), (0, 0, 22), [(4, TURBO)]
    yield "slide", ring(30), (0, 0, 24), [(0.3, TURBO), (1.5, {"brake": True, **TURBO}), (1, THROTTLE)]
    yield "perfect", jump, (90, 0, 24), [(1.1, TURBO), (0.12, {"lean": -FULL}), (2, THROTTLE)]
    yield "cased", _on("ramps", "double", length=9, height=2, top=26), (25, 0, 22), [(1.9, THROTTLE)]
    yield "rescue", flat, (50, 2, 20), [(0.1, {"rescue": True}), (2, THROTTLE)]
    for name, held in (("hands off", {}), ("back", {"lean": FULL}), ("down", {"lean": -FULL}), ("trick", {"trick": 1})):
        yield f"jump {name}", jump, (90, 0, 24), [(1.2, TURBO), (0.5, held | THROTTLE), (4, THROTTLE)]
    yield "takeoff boost", jump, (100, 0, 14), [(0.85, THROTTLE), (0.5, TURBO), (2, THROTTLE)]
    for kind in ("kicker", "tabletop", "moguls", "whoops"):
        yield kind, _on("ramps", kind, length=12, height=1), (10, 1, 20), [(3.5, THROTTLE)]
    for kind in ("deep-snow", "ice", "slush"):
        script = [(1.5, TURBO), (0.5, {"across": 1, **TURBO}), (1, {"lean": FULL, **TURBO})]
        yield kind, _on("surfaces", kind, length=60), (10, 0, 20), script
    for kind in ("log", "boulder", "ice-block", "snowman"):
        yield kind, _on("obstacles", kind), (10, 0, 20), [(3, THROTTLE)]
    yield "fall", straight(300, gaps=[{"at": 40, "length": 20}]), (10, 1, 20), [(3.5, THROTTLE), (4, THROTTLE)]
    for kind in ("snowbank", "wall", "fence", "drop"):
        yield kind, _on("edges", kind, length=60), (35, 5, 22), [(0.4, {"steer": FULL, **THROTTLE}), (2.5, THROTTLE)]
    for kind, more in (("bell", {"phase": 0.25}), ("conveyor", {}), ("snowball", {"phase": 0.5})):
        yield kind, _on("hazards", kind, **more), (10, 0, 20), [(2.2, THROTTLE)]
    drums = straight(300, hazards=[{"kind": "drum", "at": at} for at in (30, 62)])
    yield "drums", drums, (10, 0, 16), [(1.8, THROTTLE), (1.5, THROTTLE)]
    yield "water", _on("hazards", "crack", period=2, length=60), (10, 0, 20), [(2.6, THROTTLE)]
    yield "gust", _on("hazards", "gust"), (20, 0, 20), [(1.8, THROTTLE)]
    yield "avalanche", _on("hazards", "avalanche"), (30, 0, 0), [(4.2, {})]
    for kind in ("cane", "wreath"):
        yield kind, _on("pickups", kind), (10, 0, 20), [(3, TURBO)]


def measure():
    """Each trial's distance, offset, height, speed and heat in hundreds, after each step of its script."""
    results = {}
    for name, track, start, script in _trials():
        for vehicle in VEHICLES if name in _FOR_EVERY_VEHICLE else STOCK_VEHICLES:
            ride = Ride(track, start, vehicles=(vehicle,))
            results[f"{name}, {vehicle}"] = [
                value for seconds, held in script for value in _state(ride.run(seconds, **held))
            ]
    shove = Ride(straight(300), (20, -1.5, 20), (20, 1, 20), vehicles=("sled", "bike"))
    results["shove"] = _state(shove.run(1, across=1, throttle=True))
    return results


def riding_numbers():
    def leaves(value, place):
        if not isinstance(value, dict):
            return {place: value}
        return {name: leaf for key, item in value.items() for name, leaf in leaves(item, f"{place}.{key}").items()}

    tuning = msgspec.to_builtins(TUNING)
    return {name: value for table in RIDING_TABLES.split() for name, value in leaves(tuning[table], table).items()}


def _state(ride):
    rider = ride.rider
    return [
        round(value, 3)
        for value in (rider.body.distance, rider.body.offset, rider.body.z, rider.body.speed, rider.engine.heat / 100)
    ]


if __name__ == "__main__":
    lines = (f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in (measure() | riding_numbers()).items())
    with SAMPLE.open("x") as file:  # a version's sample is never written twice
        file.write("{\n" + ",\n".join(lines) + "\n}\n")
