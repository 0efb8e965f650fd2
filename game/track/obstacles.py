"""The obstacles that a track can have: hard ones that a rider bounces over, and stacks that scatter."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from game.text import Phrase

# Version 1 of the track format has the first six.
ObstacleKind = Literal[
    "log", "boulder", "ice-block", "snowman", "presents", "cone",
    "hay-bale", "toy-block", "barrel", "crate", "gumdrop", "chimney-pot", "crystal", "ornament",
    "skittles", "soldiers", "cupcakes", "churns",
]  # fmt: skip
OBSTACLE_KINDS: tuple[ObstacleKind, ...] = get_args(ObstacleKind)


class Capsule(NamedTuple):
    """It lies across the track. Its model has the obstacle's name."""

    radius: float
    width: float


class Piece(NamedTuple):
    """One loose part of a stack. Its centre is across from, and above, the obstacle's place."""

    model: str
    shape: Literal["ball", "box", "cone", "can"]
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
        case "hay-bale":
            return ObstacleType(Phrase("Hay Bale"), Phrase("hay bale"), Capsule(0.5, 2.2), (1.7, 1.0))
        case "toy-block":
            return ObstacleType(Phrase("Toy Block"), Phrase("toy block"), Capsule(0.55, 2.0), (1.6, 1.0))
        case "barrel":
            return ObstacleType(Phrase("Barrel"), Phrase("barrel"), Capsule(0.55, 1.8), (1.4, 1.0))
        case "crate":
            return ObstacleType(Phrase("Crate"), Phrase("crate"), Capsule(0.55, 1.9), (1.5, 1.0))
        case "gumdrop":
            return ObstacleType(Phrase("Gumdrop"), Phrase("gumdrop"), Capsule(0.6, 1.9), (1.5, 1.2))
        case "chimney-pot":
            return ObstacleType(Phrase("Chimney Pot"), Phrase("chimney pot"), Capsule(0.5, 1.8), (1.4, 0.9))
        case "crystal":
            return ObstacleType(Phrase("Crystal"), Phrase("crystal"), Capsule(0.55, 1.8), (1.4, 1.0))
        case "ornament":
            return ObstacleType(Phrase("Ornament"), Phrase("ornament"), Capsule(0.65, 1.7), (1.3, 1.2))
        case "churns":
            return ObstacleType(Phrase("Milk Churns"), Phrase("milk churns"), _rank("churn", 1.0), (1.3, 0.5))
        case "skittles":
            return ObstacleType(Phrase("Skittles"), Phrase("skittles"), _rank("skittle", 1.3), (1.3, 0.5))
        case "soldiers":
            return ObstacleType(Phrase("Soldiers"), Phrase("toy soldiers"), _rank("soldier", 1.6), (1.3, 0.5))
        case "cupcakes":
            body = _cupcake(-0.42, 0.38), _cupcake(0.42, 0.38), _cupcake(0.0, 1.02)
            return ObstacleType(Phrase("Cupcakes"), Phrase("cupcakes"), body, (1.2, 0.7))


def _ball(model: str, radius: float, up: float) -> Piece:
    return Piece(model, "ball", radius, 2 * radius, 0.0, up)


def _present(across: float, up: float) -> Piece:
    return Piece("present", "box", 0.35, 0.7, across, up)


def _cupcake(across: float, up: float) -> Piece:
    return Piece("cupcake", "can", 0.38, 0.76, across, up)


def _rank(model: str, height: float) -> tuple[Piece, Piece, Piece]:
    left, middle, right = (Piece(model, "can", 0.24, height, across, height / 2) for across in (-0.6, 0.0, 0.6))
    return left, middle, right


OBSTACLES = {kind: _declare(kind) for kind in OBSTACLE_KINDS}
