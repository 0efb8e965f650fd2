"""What a client and a server tell each other reliably. The race itself travels in datagrams. See docs/protocol.md."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from game.modes.setup import MAX_PLAYERS, MAX_RIDERS
from game.replay.format import MAX_FILE_BYTES, SavedSetup, Vehicle

PROTOCOL = 1
MAX_MEMBERS = 64  # people, those who watch included
MAX_KNOCKS = 8
MAX_CHOICES = 200
REPLAY_PIECE = 128_000

Word = Annotated[str, Meta(max_length=64)]
Title = Annotated[str, Meta(max_length=255)]
Id = Annotated[int, Meta(ge=0, lt=2**31)]
Seat = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
RiderId = Annotated[int, Meta(ge=0, lt=MAX_RIDERS)]
Place = Annotated[int, Meta(ge=1, le=1000)]
Points = Annotated[int, Meta(ge=0, le=10**9)]
Seconds = Annotated[float, Meta(ge=0, le=1e6)]
Key = Annotated[bytes, Meta(max_length=32)]

Game = Literal["race", "cup", "duel", "stampede"]
Difficulty = Literal["easy", "normal", "hard", "beat-this"]
Phase = Literal["lobby", "loading", "racing"]
State = Literal["waiting", "loading", "riding", "watching", "dropped"]
Cheer = Literal["hello", "good-luck", "nice", "oops", "good-race", "again"]
CHEERS: tuple[Cheer, ...] = get_args(Cheer)
Conduct = Literal["wrong-way", "ramming", "name", "idle", "room"]  # why a host removes somebody
Refusal = Literal[
    "invitation", "version", "full", "declined", "removed", "misbehaved", "host-left", "ended", "replaced"
]


class Value(Struct, frozen=True, omit_defaults=True): ...


class Message(Struct, frozen=True, tag=True): ...


class Person(Value, frozen=True):
    name: Word
    vehicle: Vehicle = "sled"
    colour: Word = ""
    hat: Word = ""
    paint: Word = ""
    trail: Word = ""


Party = Annotated[tuple[Person, ...], Meta(min_length=1, max_length=MAX_PLAYERS)]  # who share a screen


class Member(Value, frozen=True):
    id: Id
    people: Party
    host: bool = False
    ready: bool = False
    vote: Title = ""  # the name of one of the lobby's `choices`
    ping_ms: Annotated[int, Meta(ge=0, le=9999)] = 0
    state: State = "waiting"


class Choice(Value, frozen=True):
    """A track or, when the game is a cup, a cup."""

    name: Title
    title: Title
    shipped: bool = True


class Terms(Value, frozen=True):
    game: Game = "race"
    difficulty: Difficulty = "normal"
    items: bool = False
    catch_up: bool = True
    cast: bool = True  # fills the empty places
    laps: Annotated[int, Meta(ge=1, le=99)] | None = None


class Standing(Value, frozen=True):
    name: Word
    place: Place
    points: Points
    member: Id | None = None  # with none, one of the cast
    seat: Seat = 0


class CupSoFar(Value, frozen=True):
    title: Title
    raced: Id
    races: Id
    standings: Annotated[tuple[Standing, ...], Meta(max_length=200)]  # the leader first
    coming: Annotated[str, Meta(max_length=255)] = ""  # the next track's title, in a lobby


class Knock(Value, frozen=True):
    """Somebody with no invitation, who waits for the host's answer."""

    id: Id
    people: Party


class Outcome(Value, frozen=True):
    rider: RiderId
    place: Place
    time: Seconds | None  # None for one who retired, or was still out
    best_lap: Seconds | None = None
    points: Points = 0  # gained in a cup, or scored in a Stampede
    hits: Points = 0
    member: Id | None = None


# From a client.
class Hello(Message, frozen=True):
    """Every release reads its first three fields, so that it can name both versions."""

    protocol: int
    riding: int
    release: Word
    secret: Key  # the invitation's, or the host's own; empty to knock
    ticket: Key  # the same again after a drop, to get the same riders and points back
    people: Party


class Dress(Message, frozen=True):
    """Other vehicles or looks for the same people, from the next race on."""

    people: Party


class Ready(Message, frozen=True):
    ready: bool


class Vote(Message, frozen=True):
    name: Title  # empty to take a vote back


class Say(Message, frozen=True):
    cheer: Cheer


class WantTrack(Message, frozen=True):
    race: Id


class Loaded(Message, frozen=True):
    race: Id


class WantReplay(Message, frozen=True):
    """Asks for the next piece or, with all of them, says that they have come."""

    race: Id
    have: Id = 0  # bytes


# From the host's client alone.
class SetTerms(Message, frozen=True):
    terms: Terms


class Admit(Message, frozen=True):
    knock: Id
    yes: bool


class Remove(Message, frozen=True):
    member: Id
    why: Conduct


# From the server.
class Knocking(Message, frozen=True):
    """The host has been asked."""


class Welcome(Message, frozen=True):
    member: Id


class Lobby(Message, frozen=True):
    name: Word
    phase: Phase
    terms: Terms
    members: Annotated[tuple[Member, ...], Meta(max_length=2 * MAX_MEMBERS)]
    choices: Annotated[tuple[Choice, ...], Meta(max_length=MAX_CHOICES)]  # none while a cup is under way
    starts_in: Seconds | None = None  # as it was sent
    waits_for: Id = 0  # people, on a server that starts at a number
    cup: CupSoFar | None = None
    knocks: Annotated[tuple[Knock, ...], Meta(max_length=MAX_KNOCKS)] = ()  # only the host is told


class Said(Message, frozen=True):
    member: Id
    cheer: Cheer


class Start(Message, frozen=True):
    race: Id
    track: Choice
    digest: Word  # of the track's file
    setup: SavedSetup
    tuning: dict[str, Any]
    people: Annotated[tuple[Person, ...], Meta(min_length=1, max_length=MAX_RIDERS)]  # the first riders, by id
    members: Annotated[tuple[Id, ...], Meta(max_length=MAX_RIDERS)]  # whose each of those is
    seats: Annotated[tuple[Seat, ...], Meta(max_length=MAX_RIDERS)]  # and which of that member's people


class TrackFile(Message, frozen=True):
    race: Id
    text: str


class Results(Message, frozen=True):
    race: Id
    outcomes: Annotated[tuple[Outcome, ...], Meta(min_length=1, max_length=MAX_RIDERS)]  # the winner first
    cup: CupSoFar | None = None


class ReplayFile(Message, frozen=True):
    race: Id
    size: Annotated[int, Meta(ge=0, le=MAX_FILE_BYTES)]  # of the whole file; 0 when there is none to be had
    at: Id = 0
    piece: Annotated[bytes, Meta(max_length=REPLAY_PIECE)] = b""
