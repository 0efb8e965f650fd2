"""The palette: ready-made ramps, surfaces, obstacles and pickups."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from game.editor.editing.items import Edit, Ref
from game.editor.editing.placing import on_track
from game.text import Phrase
from game.track.obstacles import OBSTACLES
from game.track.schema import ObstacleSpec, PickupSpec, RampSpec, SurfaceSpec, TrackSpec
from game.track.surfaces import PATCH_KINDS, SURFACES

_TABLES = {RampSpec: "ramps", SurfaceSpec: "surfaces", ObstacleSpec: "obstacles", PickupSpec: "pickups"}
_HARD, _EASY = Phrase("Hard: it costs half a second or more."), Phrase("Easy: it scatters.")


@dataclass(frozen=True)
class Piece:
    pattern: RampSpec | SurfaceSpec | ObstacleSpec | PickupSpec
    name: Phrase
    edit_name: Phrase  # of the step that places it, for undo
    advice: Phrase
    icon: str = ""  # where it has another than its kind's

    @property
    def table(self) -> str:
        return _TABLES[type(self.pattern)]

    @property
    def rail_to_rail(self) -> bool:
        return getattr(self.pattern, "width", 0) is None


_READY_MADE = (
    Piece(RampSpec("ramp", 0, 8, 1.2), Phrase("Small ramp"), Phrase("Add small ramp"),
          Phrase("A hop that nobody can get wrong."), "small-ramp"),
    Piece(RampSpec("ramp", 0, 10, 2.0), Phrase("Ramp"), Phrase("Add ramp"), Phrase("Give it a straight to land on.")),
    Piece(RampSpec("ramp", 0, 12, 2.8), Phrase("Big ramp"), Phrase("Add big ramp"),
          Phrase("A long flight, best on to a downhill."), "big-ramp"),
    Piece(RampSpec("ramp", 0, 9, 1.6, width=6.0), Phrase("Side ramp"), Phrase("Add side ramp"),
          Phrase("Narrow, so that jumping is a choice."), "side-ramp"),
    Piece(RampSpec("kicker", 0, 8, 2.0), Phrase("Kicker"), Phrase("Add kicker"),
          Phrase("Steep. After a slow stretch it pays a takeoff boost.")),
    Piece(RampSpec("tabletop", 0, 8, 2.1, top=5.0), Phrase("Tabletop"), Phrase("Add tabletop"),
          Phrase("The slow land on top; the fast clear it.")),
    Piece(RampSpec("double", 0, 9, 1.8, top=26.0), Phrase("Double", "kind of jump"), Phrase("Add double"),
          Phrase("Turbo clears the gap; the slow case it.")),
    Piece(RampSpec("whoops", 0, 32, 0.45), Phrase("Whoops"), Phrase("Add whoops"),
          Phrase("Even waves, from rail to rail.")),
    Piece(RampSpec("moguls", 0, 30, 0.5, width=9.0), Phrase("Moguls"), Phrase("Add moguls"),
          Phrase("A field of bumps to ride round or through.")),
    Piece(SurfaceSpec("deep-snow", 0, 26, width=5.0), Phrase("Snowdrift"), Phrase("Add snowdrift"),
          Phrase("Slows anyone who runs wide.")),
    Piece(SurfaceSpec("deep-snow", 0, 26), Phrase("Deep snow"), Phrase("Add deep snow"),
          Phrase("Slows everyone, and a wheelie least.")),
    Piece(SurfaceSpec("ice", 0, 20, width=6.0), Phrase("Ice patch"), Phrase("Add ice patch"),
          Phrase("Quick, with little grip.")),
    Piece(SurfaceSpec("ice", 0, 36), Phrase("Ice sheet"), Phrase("Add ice sheet"), Phrase("Ice from rail to rail.")),
    Piece(SurfaceSpec("slush", 0, 16, width=4.5), Phrase("Slush"), Phrase("Add slush"),
          Phrase("Slow, but it cools the engine.")),
    Piece(ObstacleSpec("log", 0), Phrase("Log"), Phrase("Add log"), _HARD),
    Piece(ObstacleSpec("boulder", 0), Phrase("Boulder"), Phrase("Add boulder"), _HARD),
    Piece(ObstacleSpec("ice-block", 0), Phrase("Ice block"), Phrase("Add ice block"), _HARD),
    Piece(ObstacleSpec("snowman", 0), Phrase("Snowman"), Phrase("Add snowman"), _EASY),
    Piece(ObstacleSpec("presents", 0), Phrase("Presents"), Phrase("Add presents"), Phrase("Easy: they scatter.")),
    Piece(ObstacleSpec("cone", 0), Phrase("Cone"), Phrase("Add cone"), Phrase("Easy: good for marking a bend.")),
    Piece(PickupSpec("cane", 0), Phrase("Candy cane"), Phrase("Add candy cane"),
          Phrase("A burst of speed beyond turbo.")),
    Piece(PickupSpec("wreath", 0), Phrase("Wreath"), Phrase("Add wreath"),
          Phrase("Cools the engine. Two coolers a lap are enough.")),
    Piece(PickupSpec("gift", 0), Phrase("Gift box"), Phrase("Add gift box"),
          Phrase("Only there in races with items on.")),
)  # fmt: skip


def _plain_pieces() -> Iterator[Piece]:
    for kind in PATCH_KINDS:
        advice = Phrase("A patch of it, which can be made as wide as the track.")
        yield Piece(SurfaceSpec(kind, 0, 20, width=6.0), SURFACES[kind].label, Phrase("Add surface"), advice)
    for name, obstacle in OBSTACLES.items():
        yield Piece(ObstacleSpec(name, 0), obstacle.label, Phrase("Add obstacle"), _HARD if obstacle.hard else _EASY)


# A surface or an obstacle that has no ready-made piece gets a plain one.
_KINDS_MADE = {piece.pattern.kind for piece in _READY_MADE}
PALETTE = (*_READY_MADE, *(piece for piece in _plain_pieces() if piece.pattern.kind not in _KINDS_MADE))


def place_piece(spec: TrackSpec, piece: Piece, at: float, offset: float) -> Edit:
    at, offset = on_track(spec, at, offset)
    placed = replace(piece.pattern, at=at, offset=0.0 if piece.rail_to_rail else offset)
    rows = getattr(spec, piece.table)
    row = sum(other.at <= at for other in rows)
    table = (*rows[:row], placed, *rows[row:])
    return Edit(replace(spec, **{piece.table: table}), frozenset({Ref(piece.table, row)}))
