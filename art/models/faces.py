"""The elves' heads, centred on the origin: skull, ears, hair and a face for each character."""

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Array, Colour, Finish, Mesh, ball, join, lathe, loft, oval, rgb, spline, sweep
from art.models.characters import Character
from art.models.style import CLOTH, GLASS, GOLD, INK, LEATHER, METAL, NOTHING, RED, SATIN, WHITE, Detail, pompom, ring

SKIN = Finish("skin", gloss=0.15, glow=0.12)
EYE = Finish("eye", gloss=0.3, glow=0.35)
MOUTH = "#6E1428"
BLUSH = "#FF6B6B"


class Head:
    """Features are placed in degrees: `across` to the elf's right of the nose, and `up` from it."""

    def __init__(self, character: Character, detail: Detail) -> None:
        self.character = character
        self.detail = detail
        self.radii = np.array(character.head)

    def build(self) -> tuple[Mesh, Mesh]:
        """The head, and the eyes apart from it so that they can blink."""
        faces = {"player": self._cheery, "mad": self._mad, "angry": self._angry, "shy": self._shy}
        features, eyes = faces[self.character.name]()
        return self._skull() + self._ear().paired() + features, eyes

    def at(self, across: ArrayLike, up: ArrayLike, *, lift: float = 0.0) -> Array:
        turn, tilt = np.radians(across), np.radians(up)
        direction = np.stack([np.sin(turn) * np.cos(tilt), np.cos(turn) * np.cos(tilt), np.sin(tilt)], axis=-1)
        return np.asarray(direction * (self.radii + lift))

    def _put(self, mesh: Mesh, across: float, up: float, lift: float = 0.0) -> Mesh:
        return mesh.turned(x=up).turned(z=-across).moved(*self.at(across, up, lift=lift))

    def _patch(self, outline: ArrayLike, colour: Colour, lift: float) -> Mesh:
        """A shape painted on the face."""
        if self.detail.distant:
            return NOTHING
        edge = np.asarray(outline, dtype=float)
        middle = edge.mean(axis=0)
        shares = [1.0, 0.5, 0.0] if self.detail.close else [1.0, 0.0]
        lift += 0.0 if self.detail.close else 0.006
        rings = [self.at(*(middle + (edge - middle) * share).T, lift=lift) for share in shares]
        return loft(rings, caps=False).painted(colour, EYE if colour == WHITE else CLOTH)

    def _stroke(self, course: ArrayLike, radius: float, colour: Colour) -> Mesh:
        if self.detail.distant:
            return NOTHING
        path = self.at(*spline(course, self.detail(7, 3, 0)).T, lift=0.008)
        ends = "round" if self.detail.close else "open"
        return sweep(path, radius, self.detail(6, 3, 0), across=(0, 0, 1), ends=ends).painted(colour, CLOTH)

    def _grin(self, half_width: float, top: float, depth: float, curve: float) -> Array:
        across = np.cos(np.linspace(0, np.pi, self.detail(9, 5, 5)))
        lip = top + curve * across**2
        upper = np.column_stack([across * half_width, lip])
        lower = np.column_stack([across * half_width, lip - depth * np.sqrt(1 - across**2)])
        return np.concatenate([upper, lower[-2:0:-1]])

    def _eye(
        self, across: float, up: float, size: float, iris: Colour, gaze: tuple[float, float], pupil: float
    ) -> Mesh:
        detail = self.detail
        if detail.distant:
            return self._put(ball((size * 0.6, 0.03, size * 0.8), 4).painted(INK), across, up)

        def disc(radius: float, x: float, z: float, front: float, colour: Colour) -> Mesh:
            profile = [(1.0, 0.0), (0.85, 0.5), (0.5, 0.87), (0.0, 1.0)] if detail.close else [(1.0, 0.3), (0.0, 1.0)]
            dome = (
                lathe(profile, detail(14, 7, 0), caps=False).turned(x=-90).scaled(radius, radius * 0.36, radius * 1.2)
            )
            return dome.moved(x, front - radius * 0.36, z).painted(colour, EYE)

        x, z = gaze[0] * size, gaze[1] * size
        eye = disc(size, 0, 0, size * 0.3, WHITE)
        if detail.close:
            eye += disc(size * pupil, x, z, size * 0.42, iris) + disc(size * pupil * 0.66, x, z, size * 0.48, INK)
            eye += disc(size * pupil * 0.3, x + size * pupil * 0.3, z + size * pupil * 0.45, size * 0.52, WHITE)
        else:
            eye += disc(size * pupil, x, z, size * 0.46, INK)
        return self._put(eye, across, up)

    def _nose(self, radii: tuple[float, float, float], up: float) -> Mesh:
        colour = rgb(self.character.skin) * (1.0, 0.74, 0.74)
        nose = ball(radii, self.detail(12, 6, 4)).painted(colour, SATIN)
        return NOTHING if self.detail.distant else self._put(nose, 0, up, radii[1] * 0.3)

    def _lock(
        self, root: Array, bend: Array | tuple[float, ...], tip: Array | tuple[float, ...], radius: float
    ) -> Mesh:
        """A tapering tuft of hair."""
        count = self.detail(6, 3, 2)
        path = spline([root, np.add(root, bend), np.add(root, tip)], count)
        radii = radius * np.cos(np.linspace(0, np.pi / 2, count)) ** 0.8
        return sweep(path, radii, self.detail(7, 4, 3), ends="open").painted(self.character.hair, SATIN)

    def _fringe(self, places: list[int], sideways: float) -> Mesh:
        if self.detail.distant:
            return NOTHING
        locks = []
        for across in places:
            root = self.at(across, 46, lift=-0.01)
            bend, tip = self.at(across + sideways / 2, 34, lift=0.012), self.at(across + sideways * 1.5, 23, lift=0.012)
            locks.append(self._lock(root, bend - root, tip - root, 0.062))
        return join(locks)

    def _skull(self) -> Mesh:
        skull = ball(self.radii, self.detail(28, 12, 7)).painted(self.character.skin, SKIN)
        cheek = self.at(46, -20)
        skull = skull.blended(
            BLUSH, lambda x, y, z: 0.75 - 5.5 * np.linalg.norm(np.dstack([abs(x), y, z]) - cheek, axis=2)
        )
        hair, face = skull.split(lambda x, y, z: 0.55 * z - y - 0.03)
        return face + hair.painted(self.character.hair, SATIN)

    def _ear(self) -> Mesh:
        length, count = self.character.ear_length, self.detail(9, 4, 3)
        along, width, rise = spline([(0, 0.06, 0), (0.3, 0.1, 0), (0.65, 0.066, 0.015), (1, 0.004, 0.06)], count).T
        path = np.column_stack([along * length, np.zeros(count), rise])
        section = oval(self.detail(10, 4, 4), 1.0, 0.42) * (1.0 if self.detail.close else 1.3)
        ear = sweep(path, width, section=section, across=(0, 0, 1), ends="open").painted(self.character.skin, SKIN)
        ear = ear.blended(BLUSH, lambda x, y, z: np.where(y > 0, 0.6 - abs(z) * 8, 0) + x / length * 0.25)
        return ear.turned(y=-self.character.ear_lift, z=-44).moved(*self.at(86, -14, lift=-0.04))

    def _cheery(self) -> tuple[Mesh, Mesh]:
        hair = self.character.hair
        features = self._nose((0.055, 0.06, 0.048), -13) + self._fringe([-34, -12, 10, 30], 10)
        features += self._patch(self._grin(24, -29, 21, 7), MOUTH, 0.003)
        if self.detail.close:
            features += self._patch(self._grin(19, -29.5, 6, 4.5), WHITE, 0.006)
            features += self._patch(oval(10, 10, 4.5) + np.array([0, -44]), BLUSH, 0.006)
            features += self._stroke([(16, 23), (27, 25), (38, 20)], 0.012, hair).paired()
        return features, self._eye(25, 2, 0.083, "#2C9BDB", (-0.1, 0.0), 0.68).paired()

    def _mad(self) -> tuple[Mesh, Mesh]:
        features = self._nose((0.042, 0.13, 0.042), -10) + self._patch(self._grin(46, -25, 25, 13), MOUTH, 0.003)
        features += self._patch(self._grin(26, -26.5, 9, 4.2), WHITE, 0.008)
        if not self.detail.distant:
            tongue = ball((0.06, 0.03, 0.095), self.detail(10, 5, 0)).turned(x=62, y=-20)
            features += self._put(tongue.painted("#FF5C86", SATIN), 12, -46, 0.04)
        tufts = [(72, 16, 0.3), (112, 10, 0.36), (146, 2, 0.38), (180, -8, 0.38), (128, -24, 0.3), (160, -34, 0.27)]
        for across, up, length in tufts[: self.detail(6, 5, 4)]:
            root = self.at(across, up, lift=-0.05)
            out = root / np.linalg.norm(root) * length
            lock = self._lock(root, out * 0.55, out + np.array([0, -0.06, 0.12]), 0.1)
            features += lock if across == 180 else lock.paired()
        eyes = self._eye(27, 9, 0.112, "#63C922", (0.2, 0.2), 0.36) + self._eye(
            -26, 6, 0.078, "#63C922", (-0.1, -0.25), 0.45
        )
        return features, eyes

    def _angry(self) -> tuple[Mesh, Mesh]:
        hair, detail = self.character.hair, self.detail
        features = self._nose((0.085, 0.075, 0.065), -12)
        features += self._stroke([(5, 7), (22, 18), (44, 26)], 0.042, hair).paired()
        outline = spline([(0.2, 0.0), (0.345, -0.1), (0.3, -0.26), (0.15, -0.4), (0.0, -0.5)], detail(10, 5, 3))
        beard = lathe(outline, detail(20, 8, 5), caps=False).scaled(1.08, 0.74, 1.0).painted(hair, SATIN)
        features += beard.turned(x=32).moved(0, 0.03, -0.09)
        if not detail.distant:
            root = self.at(4, -22, lift=0.04)
            features += self._lock(root, (0.13, 0.0, -0.02), (0.29, -0.04, 0.04), 0.06).paired()
            teeth = ball((0.1, 0.03, 0.036), detail(10, 6, 0), squareness=3.5).painted(WHITE, EYE)
            features += teeth.moved(0, 0.352, -0.205)
        return features, self._eye(23, 3, 0.066, "#C2410C", (-0.18, 0.0), 0.55).paired()

    def _shy(self) -> tuple[Mesh, Mesh]:
        detail = self.detail
        features = self._nose((0.04, 0.04, 0.034), -17) + self._fringe([12, 34], 14).paired()
        features += self._stroke([(-7, -31), (0, -33), (7, -31)], 0.009, MOUTH)
        features += self._patch(oval(detail(12, 6, 6), 11, 7) + np.array([48, -21]), "#F0647A", 0.002).paired()
        count = detail(13, 5, 2)
        root = self.at(132, -18, lift=-0.03)
        path = spline([root, root + np.array([0.08, -0.13, -0.1]), root + np.array([0.1, -0.3, -0.18])], count)
        plait = sweep(path, 0.062 + 0.016 * np.cos(np.arange(count) * np.pi / 2), detail(8, 4, 3), ends="open")
        tie = pompom(0.085, detail(10, 5, 4)).painted(self.character.scarf[0]).moved(*path[-1])
        features += (plait.painted(self.character.hair, SATIN) + tie).paired()
        return features, self._eye(26, -2, 0.09, "#7A4BD0", (-0.08, -0.1), 0.78).paired()


def hat_badge(character: Character, detail: Detail) -> Mesh:
    """What each elf wears above the brim, facing +Y from the origin."""
    if detail.distant:
        return NOTHING
    if character.name == "player":
        lens = lathe([(0.085, 0.02), (0.05, 0.04), (0.0, 0.048)], detail(14, 6, 0), caps=False).painted(
            "#4FC8FF", GLASS
        )
        rim = ring(0.088, 0.026, detail(14, 6, 0), detail(6, 3, 0)).moved(z=0.02).painted(GOLD, METAL)
        cup = lathe([(0.09, -0.08), (0.095, 0.02)], 12, caps=False).painted(LEATHER) if detail.close else NOTHING
        return (lens + rim + cup).turned(x=-68, z=-18).moved(0.105, -0.005, 0.03).paired()
    if character.name == "angry":
        count = detail(8, 4, 0)
        path = spline([(0.22, -0.26, 0.0), (0.44, -0.24, 0.07), (0.5, -0.18, 0.32)], count)
        horn = sweep(path, 0.085 * np.linspace(1, 0, count) ** 0.7, detail(10, 5, 0), across=(0, 1, 0), ends="open")
        return horn.painted("#FFE2A0", SATIN).paired()
    if character.name == "shy" and detail.close:
        leaf = ball((0.085, 0.015, 0.04), 8).moved(x=0.08).painted("#1C9A4A", SATIN)
        berries = join(ball(0.028, 8).moved(x, 0.025, z) for x, z in [(-0.022, 0), (0.022, 0), (0, 0.035)])
        return (leaf.turned(y=-25).paired() + berries.painted(RED, METAL)).moved(z=0.03)
    return NOTHING
