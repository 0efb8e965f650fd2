"""The palette: ready-made ramps, surfaces, obstacles and pickups."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.editor.editing.items import Edit, Ref
from game.editor.editing.placing import on_track
from game.track.schema import ObstacleSpec, PickupSpec, RampSpec, SurfaceSpec, TrackSpec


@dataclass(frozen=True)
class Piece:
    name: str
    table: str
    pattern: RampSpec | SurfaceSpec | ObstacleSpec | PickupSpec
    advice: str


PALETTE = (
    Piece("Small ramp", "ramps", RampSpec("ramp", 0, 8, 1.2), "A hop that nobody can get wrong."),
    Piece("Ramp", "ramps", RampSpec("ramp", 0, 10, 2.0), "Give it a straight to land on."),
    Piece("Big ramp", "ramps", RampSpec("ramp", 0, 12, 2.8), "A long flight, best on to a downhill."),
    Piece("Side ramp", "ramps", RampSpec("ramp", 0, 9, 1.6, width=6.0), "Narrow, so that jumping is a choice."),
    Piece("Kicker", "ramps", RampSpec("kicker", 0, 8, 2.0), "Steep. After a slow stretch it pays a takeoff boost."),
    Piece("Tabletop", "ramps", RampSpec("tabletop", 0, 8, 2.1, top=5.0), "The slow land on top; the fast clear it."),
    Piece("Whoops", "ramps", RampSpec("whoops", 0, 32, 0.45), "Even waves, from rail to rail."),
    Piece("Moguls", "ramps", RampSpec("moguls", 0, 30, 0.5, width=9.0), "A field of bumps to ride round or through."),
    Piece("Snowdrift", "surfaces", SurfaceSpec("deep-snow", 0, 26, width=5.0), "Slows anyone who runs wide."),
    Piece("Deep snow", "surfaces", SurfaceSpec("deep-snow", 0, 26), "Slows everyone, and a wheelie least."),
    Piece("Ice patch", "surfaces", SurfaceSpec("ice", 0, 20, width=6.0), "Quick, with little grip."),
    Piece("Ice sheet", "surfaces", SurfaceSpec("ice", 0, 36), "Ice from rail to rail."),
    Piece("Slush", "surfaces", SurfaceSpec("slush", 0, 16, width=4.5), "Slow, but it cools the engine."),
    Piece("Log", "obstacles", ObstacleSpec("log", 0), "Hard: it costs half a second or more."),
    Piece("Boulder", "obstacles", ObstacleSpec("boulder", 0), "Hard: it costs half a second or more."),
    Piece("Ice block", "obstacles", ObstacleSpec("ice-block", 0), "Hard: it costs half a second or more."),
    Piece("Snowman", "obstacles", ObstacleSpec("snowman", 0), "Easy: it scatters."),
    Piece("Presents", "obstacles", ObstacleSpec("presents", 0), "Easy: they scatter."),
    Piece("Cone", "obstacles", ObstacleSpec("cone", 0), "Easy: good for marking a bend."),
    Piece("Candy cane", "pickups", PickupSpec("cane", 0), "A burst of speed beyond turbo."),
    Piece("Wreath", "pickups", PickupSpec("wreath", 0), "Cools the engine. Two coolers a lap are enough."),
    Piece("Gift box", "pickups", PickupSpec("gift", 0), "Only there in races with items on."),
)


def place_piece(spec: TrackSpec, piece: Piece, at: float, offset: float) -> Edit:
    at, offset = on_track(spec, at, offset)
    rail_to_rail = getattr(piece.pattern, "width", 0) is None
    placed = replace(piece.pattern, at=at, offset=0.0 if rail_to_rail else offset)
    rows = getattr(spec, piece.table)
    row = sum(other.at <= at for other in rows)
    table = (*rows[:row], placed, *rows[row:])
    return Edit(replace(spec, **{piece.table: table}), frozenset({Ref(piece.table, row)}))
