"""Says what just happened and why, so that the player learns the rules by riding."""

from typing import NamedTuple

from game.sim import ITEMS, Event, RiderView, Snapshot, events
from game.sim.controls import TrickKind
from game.sim.flight import landing_ahead
from game.text import Phrase, tr, tr_count
from game.track.obstacles import OBSTACLES
from game.track.schema import HazardKind
from game.track.surfaces import SURFACES
from game.ui import font
from game.ui.hud.callouts import Callout
from game.ui.hud.style import HudStyle
from game.ui.palette import GOLD, ICE, ORANGE, RED
from game.ui.wording import rider_name

HIT_WORDS = (
    Phrase("Bonk!"),
    Phrase("Wham!"),
    Phrase("Biff!"),
    Phrase("Pow!"),
    Phrase("Boing!"),
    Phrase("Thwack!"),
    Phrase("Oof!"),
)
_BLOWS = {events.Struck, events.HitHazard}


class LeadUp(NamedTuple):
    """What an event does not itself tell."""

    mid_trick: bool = False  # in the tick before
    tricks: int = 0  # finished in this flight
    nose_error: float = 0.0  # how far the nose was above the slope when the landing was judged
    points: int = 0  # scored in this tick


class Commentary:
    """Follows one rider from tick to tick."""

    def __init__(self, rider: RiderView, style: HudStyle) -> None:
        self._rider, self._style = rider, style
        self._knocked_up = False
        self._tricks, self._nose_error = 0, 0.0

    def after_tick(self, race: Snapshot) -> list[Callout]:
        before = self._rider
        self._rider = rider = race.riders[before.id]
        if rider.aim == "off" and before.aim is None:
            self._nose_error = rider.pitch - landing_ahead(race.track, race.tuning, rider).slope
        if not race.events:
            return []
        own = {type(event) for event in race.events if event.rider == rider.id}
        lead_up = LeadUp(before.trick is not None, self._tricks, self._nose_error, rider.score - before.score)
        callouts = []
        for event in race.events:
            if own & _BLOWS and isinstance(event, events.WipedOut):  # it is not the landing that is to blame
                continue
            if (self._knocked_up or before.carried) and isinstance(event, events.Landed):  # it was no jump
                continue
            if rider.racing and (callout := callout_for(event, race, rider.id, lead_up, self._style)):
                callouts.append(callout)
        self._tricks += events.DidTrick in own
        if events.TookOff in own:
            self._tricks, self._nose_error = 0, 0.0
        self._knocked_up &= own.isdisjoint((events.TouchedDown, events.Bounced))
        self._knocked_up |= any(_knocks_into_the_air(event, rider.id) for event in race.events)
        return callouts


def callout_for(event: Event, race: Snapshot, focus: int, lead_up: LeadUp, style: HudStyle) -> Callout | None:
    scored = f"+{lead_up.points:,}" if race.rules.stampede and lead_up.points else ""
    match event:
        case events.Rammed() if event.other == focus:
            headline = tr("Rammed by {name}!", name=_name(race, event.rider))
            return Callout(headline, tr("Swerve late to dodge it"), ORANGE)
        case events.HitRival() if event.other == focus and race.riders[focus].is_player:
            return Callout(tr("Barged by {name}!", name=_name(race, event.rider)), tr("Swerve at them first"), ORANGE)
        case events.Struck():
            return _strike(event, race, focus)
        case _ if event.rider != focus:
            return None
        case events.Landed(perfect=True):
            return _perfect(event, lead_up.tricks, style)
        case events.Landed(result="clean"):
            return Callout(tr("Clean landing"), _nose_advice(lead_up.nose_error), style.good, minor=True)
        case events.Landed(result="rough"):
            return Callout(tr("Rough landing"), _nose_advice(lead_up.nose_error), ORANGE)
        case events.Slid() if event.burst:
            long = event.seconds >= race.tuning.slide.long_time
            return Callout(tr("Super slide!") if long else tr("Powerslide!"), _gained(event.burst, style), GOLD)
        case events.Dodged():
            return Callout(tr("Dodged!"), tr("{name} missed you", name=_name(race, event.other)), GOLD)
        case events.HitRival() | events.Rammed() if isinstance(event, events.HitRival) or race.riders[focus].is_player:
            word = HIT_WORDS[(race.riders[focus].hits + event.other) % len(HIT_WORDS)]
            return Callout(word(), scored or _name(race, event.other), GOLD, starburst=not style.calm)
        case events.HitObstacle(hard=True) if not race.riders[focus].star_ticks:
            return Callout(_exclaimed(OBSTACLES[event.kind].label()), tr("It costs speed: steer round it"), ORANGE)
        case events.HitHazard():
            return Callout(*_hazard_words(event.kind, race.track.hazards[event.index].look), RED)
        case events.Bounced(landing="off"):
            return Callout(tr("Off the beat"), _nose_advice(lead_up.nose_error), style.good, minor=True)
        case events.Bounced(landing="botched"):
            advice = tr("Finish the trick before you land") if lead_up.mid_trick else _nose_advice(lead_up.nose_error)
            return Callout(tr("Thud!"), advice, ORANGE)
        case events.Fell(into="gap"):
            return Callout(tr("Fell short!"), tr("Take the jump faster"), RED)
        case events.Fell():
            return Callout(tr("Over the edge!"), tr("There is no rail there"), RED)
        case events.WipedOut() if lead_up.mid_trick:
            return Callout(tr("Wipeout!"), tr("Finish the trick before you land"), RED)
        case events.WipedOut():
            reason = tr("The nose was too low") if event.direction == "forward" else tr("The nose was too high")
            return Callout(tr("Wipeout!"), reason, RED)
        case events.DidTrick():
            return Callout(_trick_name(event.name), scored or tr("Land it perfectly for a bonus"), GOLD)
        case events.TakeoffBoosted():
            reason = _gained(event.gain, style) if event.gain > 0.3 else tr("It adds speed on slow jumps")
            return Callout(tr("Takeoff boost!"), reason, GOLD, minor=event.gain <= 0.3)
        case events.PickedUp() if event.item is not None:
            return Callout(ITEMS[event.item].headline(), ITEMS[event.item].blurb(), GOLD)
        case events.UsedItem(item="star"):
            return Callout(tr("Invincible!"), tr("Plough straight through"), GOLD)
        case events.PickedUp(kind="cane"):
            return Callout(tr("Candy cane!"), tr("Extra speed, no heat"), GOLD, minor=True)
        case events.Cooled(by="rest"):
            return Callout(tr("Full power!"), tr("The engine has cooled"), style.good, minor=True)
        case events.PickedUp(kind="wreath"):
            return Callout(tr("Wreath!"), tr("Engine cooled"), style.good, minor=True)
        case events.Cooled(by=surface) if surface != "wreath" and surface != "rest":
            return Callout(_exclaimed(SURFACES[surface].label()), tr("Engine cooled"), ICE, minor=True)
        case events.Overheated():
            return Callout(tr("Overheated!"), tr("Let go of turbo before the bar fills"), RED)
        case events.Rescued() if race.riders[focus].carried:
            return Callout(tr("Stardust!"), tr("It will carry you over the gap"), GOLD)
        case events.Rescued():
            return Callout(tr("Back on track"), "", ICE)
    return None


def _perfect(landing: events.Landed, tricks: int, style: HudStyle) -> Callout:
    headline = tr("Perfect ×{chain}!", chain=landing.chain) if landing.chain > 1 else tr("Perfect!")
    gained = _gained(landing.burst, style)
    if tricks:
        gained = tr_count("{speed} with a trick", "{speed} with {count} tricks", tricks, speed=gained)
    return Callout(headline, gained, GOLD)


def _hazard_words(kind: HazardKind, look: str) -> tuple[str, str]:
    match kind:
        case "train":
            return tr("Train!"), tr("Red lamps mean it is coming")
        case "snowball":
            return tr("Snowball!") if look == kind else tr("Bowled over!"), tr("Keep out of its marked lane")
        case "bell":
            if look != kind:
                return tr("Clonk!"), tr("Watch its shadow")
            return tr("Dong!"), tr("Watch the bell's shadow")
        case "crack":
            return tr("Splash!"), tr("Lean back to skim the water")
        case "avalanche":
            return tr("Avalanche!"), tr("Keep your speed up")
        case "conveyor" | "drum" | "gust":  # they strike nobody, though a replay may say so
            return tr("Oof!"), ""


def _nose_advice(error: float) -> str:
    if not error:
        return tr("Lean to match the slope")
    return tr("The nose was high") if error > 0 else tr("The nose was low")


def _gained(speed: float, style: HudStyle) -> str:
    return f"+{style.speed(speed):.0f} {style.units_label}"


def _knocks_into_the_air(event: Event, rider: int) -> bool:
    match event:
        case events.HitRival():
            return event.other == rider
        case events.HitHazard(kind="crack" | "avalanche"):
            return False
        case events.HitObstacle(hard=True) | events.HitHazard() | events.Struck(by="star"):
            return event.rider == rider
    return False


def _exclaimed(label: str) -> str:
    return tr("{thing}!", thing=label)


def _trick_name(trick: TrickKind) -> str:
    match trick:
        case "salute":
            return tr("Salute!")
        case "superman":
            return tr("Superman!")
        case "handstand":
            return tr("Handstand!")
        case "star-jump":
            return tr("Star Jump!")
        case "spin":
            return tr("Spin!")


def _strike(event: events.Struck, race: Snapshot, focus: int) -> Callout | None:
    words = ITEMS[event.by].strike
    if words is not None and event.rider == focus:
        blame = words.own_fault() if event.other == focus else words.blame(name=_name(race, event.other))
        return Callout(words.suffered(), blame, RED)
    if words is not None and event.other == focus:
        return Callout(words.scored(), tr("You got {name}", name=_name(race, event.rider)), GOLD)
    return None


def _name(race: Snapshot, rider: int) -> str:
    return font.shortened(rider_name(race, rider), 1, 7)
