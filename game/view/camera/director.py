"""Chooses and mixes the views as the race goes on."""

import math
from functools import partial

from game.sim import ITEMS, TICK_RATE, Event, RiderView, Snapshot, events
from game.sim.flight import Touchdown
from game.view.camera import views
from game.view.camera.follower import Follower
from game.view.camera.room import SETTLED, Room
from game.view.camera.shot import Point, Shot
from game.view.camera.spring import Spring

CAMERA_MODES = ("side", "chase", "showcase")

BOOST_IN, BOOST_HELD, BOOST_OVER = 0.16, 0.7, 1.25  # seconds after the cane
BOOST_REST = 4.0  # a cane sooner than this after the last boost shot gives the shake alone
SHAKE_TIME, THUMP_TIME = 0.9, 0.3
PACK_OVERLOOK = math.radians(4)  # the camera stands this much higher over the biggest field
FLY_IN_START, FLY_IN_END = -3.0, -0.7  # seconds from Go
_CUT_DISTANCE = 2.0  # more than a rider can move in a tick
_ATTACK_RANGE = 18.0  # metres; room for an attacker further off would leave the player too small
_RUSH_WIDENING = 0.07
_RUMBLE = 0.5  # of a boost's shake, with an avalanche at the rider's tail
_HARD_GROUND = 3.0  # m/s of impact that the camera feels


def ease(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


def _is_boost(event: Event) -> bool:
    """A candy cane that is picked up, or an item that is used like one."""
    if isinstance(event, events.UsedItem):
        return ITEMS[event.item].tactic == "boost"
    return isinstance(event, events.PickedUp) and event.kind == "cane"


def _is_blow(event: Event, rider: int) -> bool:
    match event:
        case events.HitRival() | events.Rammed() | events.Struck(by="star"):
            return rider in (event.rider, event.other)
        case events.HitGround():
            return event.rider == rider and event.impact > _HARD_GROUND
    return isinstance(event, events.Struck | events.HitHazard) and event.rider == rider


def _under(race: Snapshot, rider: RiderView) -> Point:
    """Its shadow or, over a gap, where that would be."""
    way = race.track.way(rider.way)
    over_a_gap = way.row(rider.distance).drops
    return rider.x, rider.y, way.deck(rider.distance, rider.offset) if over_a_gap else rider.z - rider.height


def _attackers(race: Snapshot, rider: RiderView) -> list[Point]:
    """Those that are level with a player or behind. Any view shows the ones ahead."""
    if not rider.is_player:
        return []
    return [
        (other.x, other.y, other.z)
        for other in race.riders
        if other.move and other.metres_to(rider) < _ATTACK_RANGE and race.track.gap(rider.distance, other.distance) < 0
    ]


class Director:
    _mode: str
    _behind: Spring  # 0 for the side view and 1 for the chase view
    _last: Shot
    _next: Shot

    def __init__(self, race: Snapshot, focus: int, mode: str) -> None:
        self._tick, self._focus = race.tick, focus
        self._follower = Follower(race.track, race.riders[focus])
        self._seconds = 0.0
        self._boosted_at = self._shaken_at = self._thumped_at = -math.inf
        self._overlook = PACK_OVERLOOK * min(len(race.riders) / 60, 1) ** 2
        self._finished_at: float | None = None
        self._for_landing, self._for_attack = Room(0.22, 0.5), Room(0.34, 0.7)
        self._aiming = Spring(0.0, 0.4)  # 1 while a landing is shown
        self._rush = Spring(0.0, 0.25)  # 1 during a burst
        self._fleeing = Spring(float(race.riders[focus].avalanche > 0), 0.9)  # 1 ahead of an avalanche
        self._rumble = 0.0
        self._cut_to(mode)

    @property
    def mode(self) -> str:
        return self._mode

    @mode.setter
    def mode(self, mode: str) -> None:
        if mode != self._mode and {mode, self._mode} != {"side", "chase"}:
            self._cut_to(mode)
        self._mode = mode

    def after_tick(self, race: Snapshot, landing: Touchdown | None, aspect: float, calm: bool) -> None:
        """A `landing` is kept in the picture, with the rider's shadow. `calm` has no boost shot or shaking."""
        self._seconds += 1 / TICK_RATE
        self._tick, rider = race.tick, race.riders[self._focus]
        for event in race.events:
            if calm:
                break
            if _is_blow(event, rider.id):
                self._thumped_at = self._seconds
            elif event.rider == rider.id and _is_boost(event):
                self._shaken_at = self._seconds
                if self._seconds - self._boosted_at > BOOST_REST:
                    self._boosted_at = self._seconds
        if self._finished_at is None and rider.finish_time is not None:
            self._finished_at = self._seconds
        if self._follower.has_lost(rider):
            self._follower = Follower(race.track, rider)
        self._follower.step(rider)
        self._behind.follow(float(self._mode == "chase"))
        self._aiming.follow(float(landing is not None))
        self._rush.follow(float(rider.burst_ticks > 0 and not calm))
        self._fleeing.follow(float(rider.avalanche > 0))
        behind = rider.avalanche_behind
        self._rumble = 0.0 if calm or behind is None else _RUMBLE * ease(1.3 - behind / race.tuning.avalanche.lag)
        shot = self._riding()
        spots = [(landing.x, landing.y, landing.z), _under(race, rider)] if landing else []
        self._for_landing.follow(shot, partial(views.looking_down, shot), spots, aspect)
        self._for_attack.follow(shot, self._looking_back, _attackers(race, rider), aspect)
        self._last, self._next = self._next, self._compose(shot)
        if math.dist(self._last[:3], self._next[:3]) > _CUT_DISTANCE:
            self._last = self._next

    def shot(self, alpha: float) -> Shot:
        """The shot for a frame that falls `alpha` of the way between the last two ticks."""
        shot = self._last.toward(self._next, alpha)
        if self._mode == "showcase":
            return shot
        now = self._seconds - (1 - alpha) / TICK_RATE
        if 0 < (since := now - self._thumped_at) < THUMP_TIME:
            bounce = math.sin(since * 42) * (1 - since / THUMP_TIME) ** 2
            shot = shot._replace(screen_y=shot.screen_y + 0.03 * bounce, spread=shot.spread * (1 - 0.025 * bounce))
        since, force = now - self._shaken_at, self._rumble
        if 0 < since < SHAKE_TIME:
            force = max(force, ease(since / 0.06) * ease((SHAKE_TIME - since) / 0.5))
        elif force:
            since = now
        else:
            return shot
        return shot._replace(
            screen_x=shot.screen_x + force * (0.011 * math.sin(since * 61) + 0.006 * math.sin(since * 37)),
            screen_y=shot.screen_y + force * (0.02 * math.sin(since * 73) + 0.011 * math.sin(since * 45)),
            roll=shot.roll + force * 0.012 * math.sin(since * 52),
        )

    def _cut_to(self, mode: str) -> None:
        if mode not in CAMERA_MODES:
            raise ValueError(f"There is no camera called {mode!r}.")
        self._mode = mode
        self._behind = Spring(float(mode == "chase"), 0.22)
        self._last = self._next = self._compose(self._riding())

    def _riding(self) -> Shot:
        side, fleeing = views.side(self._follower), self._fleeing.value
        if fleeing > SETTLED:
            side = side.toward(views.side_fleeing(self._follower), fleeing)
        if self._behind.value < SETTLED:
            return side
        chase = views.chase(self._follower)
        if fleeing > SETTLED:
            chase = chase.toward(views.chase_fleeing(chase), fleeing)
        chase = chase.toward(views.over_the_shoulder(chase), self._aiming.value)
        return side.toward(chase, self._behind.value)

    def _looking_back(self) -> Shot:
        rider = self._follower
        return views.side_looking_back(rider).toward(views.chase_looking_back(rider), self._behind.value)

    def _compose(self, shot: Shot) -> Shot:
        rider = self._follower
        if self._mode == "showcase":
            return views.watching_a_fall(views.showcase(rider, self._seconds), rider)
        shot = self._for_landing.opened(shot, partial(views.looking_down, shot))
        shot = self._for_attack.opened(shot, self._looking_back)
        spread = shot.spread * (1 + _RUSH_WIDENING * self._rush.value)
        shot = shot._replace(elevation=shot.elevation + self._overlook, spread=spread)
        from_go = self._tick / TICK_RATE
        if from_go < FLY_IN_END:
            arrived = ease((from_go - FLY_IN_START) / (FLY_IN_END - FLY_IN_START))
            # Closing in ahead of the swing keeps the camera over open ground.
            start = views.overture(rider)
            reach = start.reach + (shot.reach - start.reach) * (1 - (1 - arrived) ** 2)
            shot = start.toward(shot, arrived)._replace(reach=reach)
        since = self._seconds - self._boosted_at
        if since < BOOST_OVER:
            share = ease(since / BOOST_IN) * ease((BOOST_OVER - since) / (BOOST_OVER - BOOST_HELD))
            shot = shot.toward(
                views.boost(rider), share * (1 - ease(4 * max(self._for_attack.share, self._for_landing.share)))
            )
        if self._finished_at is not None:
            since = self._seconds - self._finished_at
            shot = shot.toward(views.orbit(rider, since), ease(since / 1.4))
        if (sheltered := rider.around.sheltered.value * self._behind.value) > SETTLED:
            shot = views.ducking(shot, rider, sheltered)
        return views.watching_a_fall(shot, rider) if rider.sunk else shot
