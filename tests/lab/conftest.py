import pytest

# Short, but with something of each kind to see.
COURSE = """
version = 1
shape = "point-to-point"
line = [{ x = 0, y = 0 }, { x = 0, y = 110 }, { x = 0, y = 220 }, { x = 30, y = 290 }]
ramps = [{ kind = "tabletop", at = 70, length = 10, height = 2 }]
surfaces = [{ kind = "ice", at = 40, length = 12, offset = 4, width = 4 }]
obstacles = [{ kind = "log", at = 30, offset = -5 }, { kind = "snowman", at = 170, offset = 0 }]
pickups = [{ kind = "cane", at = 20, offset = 0 }, { kind = "gift", at = 50, offset = 0 }]
decisions = [{ at = 130, paths = [
  { group = "best", waypoints = [[200, 3]] },
  { group = "worst", waypoints = [[200, -3]] },
] }]
"""


@pytest.fixture
def course(tmp_path):
    (tmp_path / "course.toml").write_text(COURSE)
    return tmp_path / "course.toml"
