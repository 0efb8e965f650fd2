"""The obstacles that a track can have: hard ones that a rider bounces over, and stacks that scatter."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from game.text import Phrase

ObstacleKind = Literal["log", "boulder", "ice-block", "snowman", "presents", "cone"]
OBSTACLE_KINDS: tuple[ObstacleKind, ...] = get_args(ObstacleKind)


class Capsule(NamedTuple):
    """It lies across the track. Its model has the obstacle's name."""

    radius: float
    width: float


class Piece(NamedTuple):
    """One loose part of a stack. Its centre is across from, and above, the obstacle's place."""

    model: str
    shape: Literal["ball", "box", "cone"]
    radius: float
    height: float
    across: float
    up: float


@dataclass(frozen=True)
class ObstacleType:
    label: Phrase
    noun: Phrase  # within a sentence
    body: Capsule | tuple[Piece, Piece, Piece] | tuple[Piece]
    shadow: tuple[float, float]  # across and along

    @property
    def hard(self) -> bool:
        return isinstance(self.body, Capsule)

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return () if isinstance(self.body, Capsule) else self.body

    @property
    def width(self) -> float:
        if isinstance(self.body, Capsule):
            return self.body.width
        return 2 * max(abs(piece.across) + piece.radius for piece in self.body)


def _declare(kind: ObstacleKind) -> ObstacleType:
    match kind:
        case "log":
            return ObstacleType(Phrase("Log"), Phrase("log"), Capsule(0.35, 3.2), (2.2, 0.9))
        case "boulder":
            return ObstacleType(Phrase("Boulder"), Phrase("boulder"), Capsule(0.6, 2.0), (1.5, 1.35))
        case "ice-block":
            return ObstacleType(Phrase("Ice Block"), Phrase("ice-block"), Capsule(0.5, 1.8), (1.4, 1.0))
        case "snowman":
            body = _ball("snowball-big", 0.55, 0.5), _ball("snowball-mid", 0.4, 1.3), _ball("snowman-head", 0.3, 1.9)
            return ObstacleType(Phrase("Snowman"), Phrase("snowman"), body, (0.9, 0.9))
        case "presents":
            body = _present(-0.38, 0.35), _present(0.38, 0.35), _present(0.0, 1.06)
            return ObstacleType(Phrase("Presents"), Phrase("presents"), body, (1.15, 0.7))
        case "cone":
            cone = Piece("cone", "cone", 0.3, 0.8, 0.0, 0.4)
            return ObstacleType(Phrase("Cone"), Phrase("cone"), (cone,), (0.6, 0.6))


def _ball(model: str, radius: float, up: float) -> Piece:
    return Piece(model, "ball", radius, 2 * radius, 0.0, up)


def _present(across: float, up: float) -> Piece:
    return Piece("present", "box", 0.35, 0.7, across, up)


OBSTACLES = {kind: _declare(kind) for kind in OBSTACLE_KINDS}
