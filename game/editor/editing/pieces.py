"""The palette: every piece that can be put down, ready-made."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from game.editor.editing.items import SECTION_TABLES, Edit, Ref
from game.editor.editing.labels import kind_of, phrase_for
from game.editor.editing.placing import rail_to_rail, side_at, stood
from game.text import Phrase
from game.track.obstacles import OBSTACLES
from game.track.scenery import LANDMARK_KINDS, SCENERY_KINDS
from game.track.schema import (
    CoverSpec,
    EdgeSpec,
    GapSpec,
    HazardSpec,
    LandSpec,
    ObstacleSpec,
    PavingSpec,
    PickupSpec,
    RampSpec,
    ScenerySpec,
    SurfaceSpec,
    TrackSpec,
)
from game.track.surfaces import PATCH_KINDS, SURFACES

_TABLES: dict[type, str] = {
    RampSpec: "ramps",
    SurfaceSpec: "surfaces",
    ObstacleSpec: "obstacles",
    PickupSpec: "pickups",
}
_TABLES |= {GapSpec: "gaps", HazardSpec: "hazards", EdgeSpec: "edges", CoverSpec: "covers", LandSpec: "land"}
_TABLES |= {ScenerySpec: "scenery", PavingSpec: "paving"}
_HARD, _EASY = Phrase("Hard: it costs half a second or more."), Phrase("Easy: it scatters.")


@dataclass(frozen=True)
class Piece:
    pattern: Any
    name: Phrase
    edit_name: Phrase  # of the step that places it, for undo
    advice: Phrase
    icon: str = ""  # where it has another than its kind's

    @property
    def table(self) -> str:
        return _TABLES[type(self.pattern)]

    @property
    def rail_to_rail(self) -> bool:
        return rail_to_rail(self.pattern)

    @property
    def kind(self) -> str:
        return kind_of(self.pattern)

    @property
    def picture(self) -> str:
        return self.icon or self.kind

    @property
    def drawn_out(self) -> bool:
        """Whether dragging a new one gives it its length, rather than moving it."""
        return self.table in SECTION_TABLES or self.kind in ("half-pipe", "high-bank")


def _named(pattern: Any, edit_name: Phrase, advice: Phrase) -> Piece:
    return Piece(pattern, phrase_for(kind_of(pattern)), edit_name, advice)


_ADD_EDGE, _ADD_LAND = Phrase("Add edge"), Phrase("Add land")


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
    _named(GapSpec(0, 14), Phrase("Add gap"), Phrase("A pit to leap. Put it at a ramp's lip: it snaps there.")),
    _named(RampSpec("landing", 0, 22, 1.4), Phrase("Add landing ramp"),
           Phrase("A slope to come down on. It snaps to the far side of a gap.")),
    _named(RampSpec("half-pipe", 0, 80, 3.0), Phrase("Add half-pipe"), Phrase("Both sides curve up. Best when wide.")),
    _named(RampSpec("high-bank", 0, 90, 4.0), Phrase("Add high bank"), Phrase("Raises the outside of a bend.")),
    _named(HazardSpec("train", 0), Phrase("Add train"), Phrase("Crosses the track, after its signals flash.")),
    _named(HazardSpec("snowball", 0), Phrase("Add snowballs"), Phrase("They roll along a lane, or across.")),
    _named(HazardSpec("bell", 0), Phrase("Add bell"), Phrase("Swings from side to side.")),
    _named(HazardSpec("conveyor", 0), Phrase("Add conveyor"), Phrase("A belt that helps, hinders or shoves.")),
    _named(HazardSpec("drum", 0), Phrase("Add drum"), Phrase("Bounces a rider on to the next drum, about 32 m on.")),
    _named(HazardSpec("crack", 0), Phrase("Add thin ice"), Phrase("Breaks into open water, at a time after Go.")),
    _named(HazardSpec("gust", 0), Phrase("Add gust"), Phrase("Wind across the track, that comes and goes.")),
    _named(HazardSpec("avalanche", 0), Phrase("Add avalanche"), Phrase("Chases each rider, and bowls over the slow.")),
    _named(EdgeSpec("rail", 0, 60), _ADD_EDGE, Phrase("The usual edge, to put over part of another.")),
    _named(EdgeSpec("snowbank", 0, 60), _ADD_EDGE, Phrase("Drag along a side, or down the middle for both.")),
    _named(EdgeSpec("wall", 0, 60), _ADD_EDGE, Phrase("Drag along a side, or down the middle for both.")),
    _named(EdgeSpec("fence", 0, 60), _ADD_EDGE, Phrase("Drag along a side, or down the middle for both.")),
    _named(EdgeSpec("drop", 0, 60), _ADD_EDGE, Phrase("Nothing keeps a rider from falling off here.")),
    _named(CoverSpec("tunnel", 0, 60), Phrase("Add tunnel"), Phrase("Walls and a ceiling. Drag out its length.")),
    _named(CoverSpec("roof", 0, 40), Phrase("Add roof"), Phrase("A ceiling on posts. Drag out its length.")),
    _named(LandSpec("valley", 0, 120), _ADD_LAND, Phrase("The land falls away. It is only for the look.")),
    _named(LandSpec("cliff", 0, 120), _ADD_LAND, Phrase("Rock rises beside the track. It is only for the look.")),
    _named(LandSpec("lake", 0, 120), _ADD_LAND, Phrase("A frozen lake. It is only for the look.")),
    _named(LandSpec("town", 0, 120), _ADD_LAND, Phrase("The track runs along roofs. It is only for the look.")),
    _named(LandSpec("air", 0, 120), _ADD_LAND, Phrase("The track hangs in the air. It is only for the look.")),
    _named(PavingSpec("cobbles", 0, 60), Phrase("Add paving"),
           Phrase("Cobbles, boards, tiles and more: step through its Kind. It is only for the look.")),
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
    for scenery in SCENERY_KINDS:
        advice = Phrase("Click anywhere beside the track. [ and ] turn it.")
        if scenery == "model":
            advice = Phrase("A glTF file of your own, from the track's folder.")
        edit_name = Phrase("Add landmark") if scenery in LANDMARK_KINDS else Phrase("Add scenery")
        yield _named(ScenerySpec(scenery, 0), edit_name, advice)


# A surface or an obstacle that has no ready-made piece gets a plain one.
_KINDS_MADE = {(piece.table, piece.kind) for piece in _READY_MADE}
PALETTE = (*_READY_MADE, *(piece for piece in _plain_pieces() if (piece.table, piece.kind) not in _KINDS_MADE))


def place_piece(spec: TrackSpec, piece: Piece, at: float, offset: float, branch: str = "") -> Edit:
    placed = stood(spec, piece.pattern, at, offset, branch)
    if hasattr(placed, "side"):
        placed = replace(placed, side=side_at(spec, placed.at, offset, placed.branch))
    rows = getattr(spec, piece.table)
    # The file is kept in order, but of two edges or pavings in one place the later is the one that shows.
    row = len(rows) if piece.table in ("edges", "paving") else sum(other.at <= placed.at for other in rows)
    table = (*rows[:row], placed, *rows[row:])
    return Edit(replace(spec, **{piece.table: table}), frozenset({Ref(piece.table, row)}))
