"""A race that is being shown: the players' own, a server's, a replay, or the one behind the menus."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, Protocol, TypeAlias, TypeVar

from game.career.chase import NO_CHASE, Chase
from game.modes import Session
from game.replay import Playback
from game.screens.ticks import TickClock
from game.sim import Controls, Snapshot
from game.view.race_view import RaceView

if TYPE_CHECKING:  # it is slow to import, and most runs never go online
    from game.net.remote_race import RemoteRace

Source = TypeVar("Source", bound="Session | Playback | RemoteRace", covariant=True)
AnyRace: TypeAlias = "LiveRace[Session | Playback | RemoteRace]"


class Clock(Protocol):
    alpha: float  # how far the present is between the last two ticks

    def ticks_due(self, dt: float) -> int: ...


class LiveRace(Generic[Source]):
    def __init__(self, source: Source, view: RaceView, chase: Chase = NO_CHASE) -> None:
        self.source = source
        self.view = view
        self.chase, self.ghost = chase, chase.ghost
        self.paused = False
        self.destroyed = False
        self.speed = 1.0  # of a replay
        self.read_controls: Callable[[], Sequence[Controls]] = tuple
        self.listeners: list[Callable[[Snapshot], None]] = [view.after_tick]
        self.clock: Clock = TickClock()
        if self.ghost is not None:
            self.ghost.seek(source.snapshot().tick)
        view.show_ghost(None if self.ghost is None else self.ghost.player)

    @property
    def alpha(self) -> float:
        return self.clock.alpha

    @property
    def medals_apply(self) -> bool:
        return isinstance(self.source, Session | Playback) and self.source.medals_apply

    @property
    def own_riders(self) -> Sequence[int]:
        """The people of this screen. Online the rest are elsewhere, and a replay is that of whoever saved it."""
        source, race = self.source, self.view.race
        if isinstance(source, Playback) and race.rules.online:
            return [source.replay.player]
        return [rider.id for rider in race.players] if isinstance(source, Session | Playback) else source.riders

    def step(self) -> None:
        self.source.step(*self.read_controls())
        if self.ghost is not None and not self.ghost.over:
            self.ghost.step()
            self.view.show_ghost(None if self.ghost.over else self.ghost.player)
        self.tell(self.source.snapshot())

    def tell(self, now: Snapshot) -> None:
        for listener in self.listeners:
            listener(now)

    def hold(self) -> None:
        """Show the last tick itself, and not a moment on the way to it."""
        self.clock.alpha = 0.999

    def advance(self, dt: float) -> None:
        dt *= 0.0 if self.paused else self.speed
        for _ in range(self.clock.ticks_due(dt)):
            self.step()
        self.view.draw(self.alpha, dt)

    def destroy(self) -> None:
        self.destroyed = True
        self.view.destroy()
