"""A small circuit with one of everything, written as a person would."""

OVAL = """\
# My first track.
version = 1
title = "Oval"
line = [
    {x = 0, y = 0},  # the start
    {x = 90, y = 0},
    {x = 150, y = 50},
    {x = 90, y = 100},  # the back straight begins
    {x = -60, y = 100},
    {x = -120, y = 50},
    {x = -60, y = 0},
]
ramps = [{kind = "ramp", at = 260, length = 10, height = 2}]
surfaces = [{kind = "ice", at = 400, length = 20, width = 6}]
# Hit this and lose a second.
obstacles = [{kind = "log", at = 100, offset = -4}]
pickups = [{kind = "cane", at = 100, offset = 4}]

[[decisions]]
at = 30
paths = [{group = "best", waypoints = [[60, 2], [100, 4], [140, 0]]}]
"""
