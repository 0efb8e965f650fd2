"""A short run with a fork, a gap on its branch, a roof and a train."""

from tests.workshop.shapes import spec_of

FORKED = spec_of(
    [(0, 0), (110, 0), (220, 0), (330, 0)],
    version=2,
    title="Forked",
    shape="point-to-point",
    branches=[{"name": "Low", "leaves": 70, "joins": 290, "line": [{"x": x, "y": -30} for x in (150, 180, 210)]}],
    ramps=[{"kind": "ramp", "at": 165, "length": 8, "height": 1.5, "branch": "Low"}],
    gaps=[{"at": 174, "length": 8, "branch": "Low"}],
    covers=[{"kind": "roof", "at": 160, "length": 20}],
    hazards=[{"kind": "train", "at": 200}],
    decisions=[
        {
            "at": 20,
            "paths": [
                {"group": "best", "branch": "Low", "waypoints": [[60, 2], [160, 0], [280, 0]]},
                {"group": "worst", "waypoints": [[60, -2], [280, -2]]},
            ],
        }
    ],
)
