"""Broad stretches and narrows, where a relaxed curve has the room for them."""

import random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.track.line import Floats
from game.track.schema import MAX_WIDTH
from game.workshop.making.curve import STEP, WIDTH, Curve
from game.workshop.overlaps import LEAST_GAP, near_pairs

_ALWAYS_FITS = 18.0
_INNER_RADIUS = 9.0  # of the rail on the inside of a broad bend
_SPARE = 4.0
_SAME_STRETCH = round(80 / STEP)
_BROAD, _NARROW, _TAPER = 90.0, 60.0, 50.0
_NARROW_RADIUS = 70.0
_OFF_THE_START = 150.0


def held_to_its_bends(curve: Curve) -> Curve:
    return curve.with_column(WIDTH, np.minimum(curve.rows[:, WIDTH], np.maximum(_bend_room(curve), _ALWAYS_FITS)))


def varied(curve: Curve, chance: random.Random, widths: tuple[float, ...]) -> Curve:
    """Give a stretch to each of these widths in turn, or as near to it as there is room for."""
    now, points = curve.rows[:, WIDTH].copy(), np.arange(len(curve))
    free = (curve.apart(points, 0) > _OFF_THE_START) & (curve.apart(points, len(curve) - 1) > _OFF_THE_START)
    straight = np.abs(curve.blurred(curve.curvature, 8.0)) * _NARROW_RADIUS < 1
    for width in widths:
        broad = width > now.mean()
        half = (_BROAD if broad else _NARROW) * chance.uniform(0.4, 0.7)
        if broad:
            room = np.minimum(_bend_room(curve), _side_room(curve, now))
            fits = np.minimum(_least_within(curve, room, half + _TAPER / 2), width)
            sites = free & (fits >= max(fits[free].max(initial=0) - 1, now.mean() + 4))
        else:
            fits = np.full(len(curve), width)
            sites = free & (_least_within(curve, straight * 1.0, half + _TAPER / 2) > 0)
        if sites.any():
            away = curve.apart(points, middle := int(chance.choice(np.flatnonzero(sites).tolist())))
            share = 0.5 + 0.5 * np.cos(np.pi * np.clip((away - half) / _TAPER, 0, 1))
            now += (fits[middle] - now) * share
            free &= away > half + _BROAD + _TAPER
    return curve.with_column(WIDTH, now)


def _bend_room(curve: Curve) -> Floats:
    radii = 1 / np.maximum(np.abs(curve.blurred(curve.curvature, 4.0)), 1e-3)
    return _least_within(curve, 2 * (radii - _INNER_RADIUS), 12.0)


def _side_room(curve: Curve, widths: Floats) -> Floats:
    """The width at which each point would come too near another stretch."""
    room = np.full(len(curve), MAX_WIDTH)
    pairs = near_pairs(curve.plan, MAX_WIDTH + LEAST_GAP + _SPARE, _SAME_STRETCH, curve.closed)
    apart = np.hypot(*(curve.plan[pairs[:, 0]] - curve.plan[pairs[:, 1]]).T)
    for here, there in (pairs.T, pairs.T[::-1]):
        np.minimum.at(room, here, 2 * (apart - LEAST_GAP - _SPARE) - widths[there])
    return room


def _least_within(curve: Curve, values: Floats, metres: float) -> Floats:
    reach = round(metres / STEP)
    padded = np.pad(values, reach, "wrap") if curve.closed else np.pad(values, reach, "edge")
    least: Floats = sliding_window_view(padded, 2 * reach + 1).min(axis=1)
    return least
