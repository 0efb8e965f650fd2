"""The sheet of sprites for shadows and effects: 5 by 5 cells, grey with alpha.

The game maps grey from a sprite's dark colour to its light one, so one picture serves every theme.
"""

from pathlib import Path

import numpy as np
from PIL import Image

from art.meshkit import Array
from art.models.style import star_outline

SHEET, ACROSS, CELL = 512, 5, 102
_steps = (np.arange(CELL) + 0.5) / CELL * 2 - 1
X, Y = np.meshgrid(_steps, -_steps)
RADIUS = np.hypot(X, Y)
LIGHT = np.ones_like(X)

Sprite = tuple[Array, Array]  # grey, alpha


def write_sprites(path: Path) -> None:
    """The order is that of game.view.effects.quads.Picture."""
    painters = [_shadow, _sled_marks, _bike_marks, _glow, _puff, _star, _sparkle, _paper]
    painters += [_streak, _pointer, _alert, _ring, _beam, _drop, _bang, _glare, _grains, _hover_marks, _sleigh_marks]
    painters += [_glint, _streamer, _note, _notes, _flame]
    sheet = np.zeros((SHEET, SHEET, 2))
    cells = sheet[-ACROSS * CELL :]
    for index, painter in enumerate(painters):
        row, column = divmod(index, ACROSS)
        cells[row * CELL : (row + 1) * CELL, column * CELL : (column + 1) * CELL] = np.dstack(painter())
    Image.fromarray(np.round(np.clip(sheet, 0, 1) * 255).astype(np.uint8)).convert("RGBA").save(path, optimize=True)


def _ramp(values: Array, start: float, end: float) -> Array:
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _inside(distance: Array) -> Array:
    return _ramp(distance, 0.015, -0.015)


def _polygon(corners: Array) -> Array:
    """Signed distance to an outline, negative inside."""
    nearest, crossings = np.full_like(X, np.inf), np.zeros_like(X, dtype=bool)
    for (ax, ay), (bx, by) in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        share = np.clip(((X - ax) * (bx - ax) + (Y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2), 0, 1)
        nearest = np.minimum(nearest, np.hypot(X - ax - share * (bx - ax), Y - ay - share * (by - ay)))
        if ay != by:
            crossings ^= ((ay > Y) != (by > Y)) & (ax + (Y - ay) * (bx - ax) / (by - ay) > X)
    return np.asarray(np.where(crossings, -nearest, nearest))


def _outlined(distance: Array, width: float) -> Sprite:
    return _inside(distance), _inside(distance - width)


def _shadow() -> Sprite:
    return LIGHT, _ramp((abs(X) ** 2.8 + abs(Y) ** 2.8) ** (1 / 2.8), 0.96, 0.5)


def _groove(middle: float, half_width: float) -> Array:
    return _ramp(abs(abs(X) - middle), half_width + 0.04, half_width - 0.04)


def _tread(half_width: float) -> Array:
    return np.asarray(_groove(0, half_width) * (0.55 + 0.3 * np.cos(Y * np.pi * 4)))


def _sled_marks() -> Sprite:
    return LIGHT, np.maximum(_groove(0.76, 0.1), _tread(0.36))


def _bike_marks() -> Sprite:
    return LIGHT, np.maximum(_groove(0, 0.1), _tread(0.26))


def _hover_marks() -> Sprite:
    """A broad swathe, rippled by the draught."""
    ripples = 0.36 + 0.16 * np.cos(Y * np.pi * 2 + abs(X) * 7)
    return LIGHT, np.maximum(0.55 * _groove(0.84, 0.04), ripples * _ramp(abs(X), 0.9, 0.7))


def _sleigh_marks() -> Sprite:
    return LIGHT, _groove(0.68, 0.11)


def _glow() -> Sprite:
    return LIGHT, _ramp(RADIUS, 0.96, 0.0) ** 1.3


def _puff() -> Sprite:
    lobes = [(0.0, 0.28, 0.56), (-0.42, -0.05, 0.46), (0.44, 0.0, 0.44), (-0.14, -0.38, 0.46), (0.26, -0.34, 0.42)]
    distance = np.min([np.hypot(X - x, Y - y) - radius for x, y, radius in lobes], axis=0)
    lit = np.min([np.hypot(X - x - 0.08, Y - y - 0.24) - radius for x, y, radius in lobes], axis=0)
    return 0.15 + 0.85 * _ramp(lit, 0.16, -0.2), _ramp(distance, 0.04, -0.1)


def _grains() -> Sprite:
    """Specks of powder in a thin mist. Some are in shade, or they would be lost against the snow."""
    random = np.random.default_rng(3)
    grey, alpha = np.full_like(X, 0.62), 0.5 * _ramp(RADIUS, 0.95, 0.05)
    for away, angle, size, lit in random.random((46, 4)):
        x, y = 0.84 * away**0.6 * np.cos(angle * 2 * np.pi), 0.84 * away**0.6 * np.sin(angle * 2 * np.pi)
        speck = _ramp(np.hypot(X - x, Y - y) / (0.035 + 0.05 * size**2), 1.3, 0.7)
        grey, alpha = grey + ((1.0 if lit > 0.3 else 0.3) - grey) * speck, np.maximum(alpha, speck)
    return grey, alpha


def _star() -> Sprite:
    return _outlined(_polygon(star_outline(0.72)) - 0.08, 0.1)


def _sparkle() -> Sprite:
    return LIGHT, _inside(abs(X) ** 0.62 + abs(Y) ** 0.62 - 0.94)


def _paper() -> Sprite:
    return 0.85 + 0.15 * X, _inside(np.maximum(abs(X) - 0.8, abs(Y) - 0.5))


def _streak() -> Sprite:
    return LIGHT, _ramp(abs(X) + Y**2 * 0.9, 0.9, 0.4)


def _pointer() -> Sprite:
    return _outlined(_polygon(np.array([(-0.56, 0.5), (0.0, 0.32), (0.56, 0.5), (0.0, -0.56)])) - 0.16, 0.15)


def _alert() -> Sprite:
    burst = _polygon(star_outline(0.84, 9, 0.74))
    bar = _polygon(np.array([(-0.07, 0.4), (0.07, 0.4), (0.0, -0.04)])) - 0.09
    mark = np.minimum(bar, np.hypot(X, Y + 0.36) - 0.12)
    return np.maximum(_inside(mark), 1 - _inside(burst + 0.03)), _inside(burst - 0.07)


def _bang() -> Sprite:
    burst = _polygon(star_outline(0.88, 7, 0.5))
    return _ramp(burst, 0.03, -0.07), _inside(burst - 0.04)


def _glare() -> Sprite:
    """Two narrowed eyes on a diamond."""
    diamond = _polygon(np.array([(-0.76, 0.0), (0.0, 0.66), (0.76, 0.0), (0.0, -0.66)])) - 0.14
    eye = np.array([(0.13, -0.1), (0.56, 0.17), (0.48, -0.1), (0.3, -0.16)])
    eyes = np.minimum(_polygon(eye), _polygon(eye * (-1, 1))) - 0.04
    return np.maximum(_inside(eyes), 1 - _inside(diamond + 0.03)), _inside(diamond - 0.07)


def _ring() -> Sprite:
    return LIGHT, _ramp(RADIUS, 0.95, 0.9) * (0.06 + 0.94 * _ramp(RADIUS, 0.62, 0.9) ** 2)


def _beam() -> Sprite:
    along = (Y + 1) / 2
    return LIGHT, _ramp(abs(X) / (0.16 + 0.8 * along), 1.0, 0.35) * _ramp(along, 0.02, 0.14) * _ramp(along, 0.98, 0.25)


def _drop() -> Sprite:
    return 0.2 + 0.8 * _ramp(np.hypot(X - 0.15, Y - 0.3), 1.05, 0.45), _ramp(RADIUS, 0.88, 0.76)


def _glint() -> Sprite:
    reach = abs(X) ** 0.6 + abs(Y) ** 0.6
    return _ramp(reach, 0.85, 0.35), np.maximum(_inside(reach - 0.96), 0.45 * _ramp(RADIUS, 0.7, 0.0))


def _streamer() -> Sprite:
    turn = Y * 8
    apart = abs(X - 0.3 * np.sin(turn)) / np.hypot(1, 2.4 * np.cos(turn))
    return 0.78 + 0.22 * np.cos(turn), _inside(np.maximum(apart - 0.075, abs(Y) - 0.92))


def _crotchet(x: float, y: float, top: float) -> Array:
    head = np.hypot((X - x) / 1.25, Y - y - 0.25 * (X - x)) - 0.22
    return np.asarray(np.minimum(head, _polygon(np.array([(x + 0.2, y + 0.05), (x + 0.2, top)])) - 0.07))


def _note() -> Sprite:
    flag = _polygon(np.array([(0.02, 0.74), (0.45, 0.4), (0.5, 0.06), (0.34, 0.34), (0.02, 0.46)])) - 0.06
    return _outlined(np.minimum(_crotchet(-0.2, -0.54, 0.74), flag), 0.1)


def _notes() -> Sprite:
    beam = _polygon(np.array([(-0.28, 0.56), (0.58, 0.74), (0.58, 0.6), (-0.28, 0.42)])) - 0.07
    return _outlined(np.min([_crotchet(-0.48, -0.56, 0.5), _crotchet(0.38, -0.38, 0.7), beam], axis=0), 0.1)


def _flame() -> Sprite:
    def tongue(size: float) -> Array:
        x, y = X / size, (Y + 0.8) / size - 0.8
        rise = np.clip((y + 0.4) / 1.3, 0, 1)
        taper = abs(x - 0.16 * rise * np.sin(rise * 6)) - 0.5 * np.cos(rise * np.pi / 2) ** 1.5 + (y > 0.9)
        return np.asarray(np.where(y > -0.4, taper, np.hypot(x, y + 0.4) - 0.5))

    return _ramp(tongue(0.72), 0.2, -0.12), _inside(tongue(1.0))
