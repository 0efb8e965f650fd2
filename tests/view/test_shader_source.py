"""What one driver forgives and another doesn't."""

import re

from game import paths

NUMBER = r"\s*(-?\d+\.?\d*)\s*"


def test_every_smoothstep_has_plain_numbers_for_edges_and_they_rise():
    """GLSL leaves the result undefined otherwise."""
    calls = [
        (path.name, call)
        for path in paths.SHADERS.iterdir()
        for call in re.findall(r"smoothstep\s*\((?=([^,]*,[^,]*),)", path.read_text())
    ]
    assert calls
    for name, call in calls:
        edges = re.fullmatch(f"{NUMBER},{NUMBER}", call)
        assert edges and float(edges[1]) < float(edges[2]), f"{name}: smoothstep({call}, ...)"
