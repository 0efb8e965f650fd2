"""Paints rounded, shaded shapes on a picture whose ends meet. It measures in pixels, with Y up from the horizon."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw
from scipy import ndimage

from art.meshkit import Array, Colour, rgb
from art.scenery.paint import mix
from game.view.panorama import BOTTOM, TOP
from game.view.world.noise import Noise

WIDTH, HEIGHT = 6144, 650
PIXEL = 2 * np.pi / WIDTH
YAWS = -(np.arange(WIDTH) + 0.5) * PIXEL
UP = np.linspace(BOTTOM, TOP, HEIGHT)  # as the tangent of the angle above the horizon
HORIZON = round(-BOTTOM / PIXEL)  # its row
X, Y = np.arange(WIDTH, dtype=np.float32), np.arange(HEIGHT, dtype=np.float32)[:, None] - HORIZON
_FINE = 3  # samples across a pixel

Shapes = Array | list[Array]


def oval(x: float, y: float, wide: float, high: float | None = None, start: float = 0, end: float = 360) -> Array:
    angles = np.radians(np.linspace(start, end, int(min(14 + wide, 90))))
    return np.column_stack([x + wide * np.cos(angles), y + (high or wide) * np.sin(angles)])


def box(left: float, bottom: float, right: float, top: float, corner: float = 0.0) -> Array:
    if not corner:
        return outline(left, bottom, right, bottom, right, top, left, top)
    xs, ys = (right - corner, left + corner), (top - corner, bottom + corner)
    centres = (xs[0], ys[0]), (xs[1], ys[0]), (xs[1], ys[1]), (xs[0], ys[1])
    return np.concatenate([oval(x, y, corner, None, 90 * n, 90 * n + 90) for n, (x, y) in enumerate(centres)])


def arch(x: float, bottom: float, half: float, top: float) -> Array:
    return np.vstack([oval(x, top - half, half, None, 0, 180), [(x - half, bottom), (x + half, bottom)]])


def outline(*numbers: float) -> Array:
    return np.reshape(np.array(numbers, float), (-1, 2))


def peak(x: float, bottom: float, half: float, top: float) -> Array:
    return outline(x - half, bottom, x + half, bottom, x, top)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.48) -> Array:
    angles, radii = np.arange(2 * points) * np.pi / points, np.tile([radius, radius * waist], points)
    return np.column_stack([x + radii * np.sin(angles), y + radii * np.cos(angles)])


def line(points: ArrayLike, width: ArrayLike) -> Array:
    path = np.reshape(np.array(points, float), (-1, 2))
    along = np.gradient(path, axis=0)
    aside = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True) * np.reshape(width, (-1, 1)) / 2
    return np.vstack([path + aside, (path - aside)[::-1]])


def wander(seed: int, waves: int) -> Array:
    """From -1 to 1, for each column of a panorama."""
    return np.asarray(Noise(seed)(X / WIDTH * waves, np.zeros(WIDTH), waves))


@dataclass(frozen=True)
class Canvas:
    image: Array
    origin: tuple[float, float] = (0.0, HORIZON)
    scale: float = 1.0

    def at(self, x: float, y: float, scale: float = 1.0) -> "Canvas":
        """The same picture, measured from there."""
        origin = self.origin[0] + x * self.scale, self.origin[1] + y * self.scale
        return replace(self, origin=origin, scale=self.scale * scale)

    def fill(
        self,
        shapes: Shapes,
        colour: Colour,
        foot: Colour | None = None,
        *,
        plump: float = 0.0,
        shadow: float = 0.0,
        soft: float = 0.0,
        alpha: float = 1.0,
        within: Shapes | None = None,
    ) -> None:
        """It may change colour toward its `foot`. Its edges are rounded over `plump` pixels, or blurred over `soft`."""
        if not (pieces := self._placed(shapes)):
            return
        every, margin = np.concatenate(pieces), 2 + 3 * self.scale * max(plump, soft, shadow)
        low, high = np.floor(every.min(axis=0) - margin).astype(int), np.ceil(every.max(axis=0) + margin).astype(int)
        cover = _mask(pieces, low, high) * (1 if within is None else _mask(self._placed(within), low, high))
        rows = np.arange(low[1], high[1])
        down = np.interp(rows, [every[:, 1].min(), every[:, 1].max()], [1, 0])[:, None]
        paint = mix(np.asarray(rgb(colour)), colour if foot is None else foot, down)
        if plump:
            paint = _plumped(paint, cover, plump * self.scale)
        if shadow:
            blurred = ndimage.gaussian_filter(cover, shadow * self.scale)
            self._lay(low, "#140A18", 0.5 * np.roll(blurred, -round(0.7 * shadow * self.scale), 0))
        self._lay(low, paint, alpha * (ndimage.gaussian_filter(cover, soft * self.scale) if soft else cover))

    def glow(self, x: float, y: float, radius: float, colour: Colour, strength: float = 0.6) -> None:
        reach = int(radius * self.scale) + 1
        across = np.linspace(-1, 1, 2 * reach + 1)
        corner = np.rint(np.array([x, y]) * self.scale + self.origin).astype(int) - reach
        self._lay(corner, colour, strength * np.maximum(1 - np.hypot(across, across[:, None]), 0) ** 2, light=True)

    def wash(self, colour: Colour, share: Array) -> None:
        """All over."""
        self.image[:] = mix(self.image, colour, np.asarray(share, np.float32))

    def haze(self, colour: Colour, share: Array, sky: Array) -> None:
        """Over all that has been painted on the `sky`."""
        self.wash(colour, share * np.minimum(np.abs(self.image - sky).sum(axis=-1) * 20, 1))

    def _placed(self, shapes: Shapes) -> list[Array]:
        return [shape * self.scale + self.origin for shape in (shapes if isinstance(shapes, list) else [shapes])]

    def _lay(self, corner: Array, paint: Colour, cover: Array, light: bool = False) -> None:
        rows, columns = corner[1] + np.arange(len(cover)), corner[0] + np.arange(cover.shape[1])
        kept = (rows >= 0) & (rows < len(self.image))
        colours, cover = np.broadcast_to(rgb(paint), (*cover.shape, 3))[kept], cover[kept, :, None]
        for first in range(0, len(columns), width := self.image.shape[1]):
            some = np.s_[:, first : first + width]
            place = np.ix_(rows[kept], columns[first : first + width] % width)
            under = self.image[place]
            self.image[place] = under + cover[some] * (colours[some] * (1 - under) if light else colours[some] - under)


def _mask(pieces: list[Array], low: Array, high: Array) -> Array:
    mask = Image.new("L", tuple(((high - low) * _FINE).tolist()))
    pen = ImageDraw.Draw(mask)
    for piece in pieces:
        pen.polygon(((piece - low) * _FINE - 0.5).ravel().tolist(), 255)
    return np.asarray(mask.reduce(_FINE), np.float32) / 255


def _plumped(paint: Array, cover: Array, radius: float) -> Array:
    """Lit from above and to the left, with cool shade."""
    upward, rightward = np.gradient(ndimage.gaussian_filter(cover, radius))
    light = (2.5 * radius * (0.6 * rightward - 0.8 * upward))[..., None]
    return np.asarray(paint * (1 + np.minimum(light, 0) * (0.46, 0.46, 0.32)) + np.maximum(light, 0) * 0.24)
