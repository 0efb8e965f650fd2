"""What the timeline says of the picked rider."""

import math
from typing import NamedTuple

from game.editor.editing.departures import CAUSES
from game.editor.editing.film import Film, Part
from game.editor.editing.items import item
from game.editor.editing.labels import label_of
from game.editor.scene.race_marks import name_of
from game.sim import TICK
from game.text import ordinal, tr
from game.ui.wording import PERSONALITY_LABELS, clock


class Card(NamedTuple):
    who: str
    group: str  # of its path, if it has one
    path: str
    why: str
    astray: bool = False
    in_brief: str = ""  # for where `why` doesn't fit


def card_of(film: Film, part: Part, tick: int) -> Card:
    frame, entrant = part.at(tick), part.entrant
    kind = tr("a casual player") if entrant.is_player else PERSONALITY_LABELS[entrant.driver]()
    name, place, speed = name_of(part), ordinal(round(frame.place)), abs(frame.speed)
    who = tr("{name}, {kind}: {place}, at {speed:.0f} m/s", name=name, kind=kind, place=place, speed=speed)
    if (ref := part.path_at(tick)) is None:
        return Card(who, "", tr("No path yet"), tr("It has not come to a decision point with a path."))
    spec = item(film.spec, ref)
    group, point = label_of(spec.group), ref.row + 1
    path = tr("{group} path of point {point}", group=group, point=point)
    if spec.branch:
        path = tr("{group} path of point {point}, by {branch}", group=group, point=point, branch=spec.branch)
    if entrant.is_player:
        return Card(who, spec.group, path, tr("It rides in the player's place, for the rivals to attack."))
    if (left := part.last_departure(tick)) is None:
        return Card(who, spec.group, path, tr("It has kept to its paths so far."))
    other = film.parts[left.other or 0]
    cause = CAUSES[left.cause](other=tr("the stand-in") if other.entrant.is_player else other.entrant.name)
    if tick >= left.until:
        why = tr("It last left its path at {time}. {cause}", time=clock(left.tick * TICK, 1), cause=cause)
    elif math.isfinite(frame.astray) and abs(frame.astray) >= 1:
        why = tr("{metres:.1f} m off its path. {cause}", metres=abs(frame.astray), cause=cause)
    else:
        why = tr("Off its path. {cause}", cause=cause)
    return Card(who, spec.group, path, why, tick < left.until, cause)
