"""The steps from an empty board to a finished track, and which of them are done."""

from collections.abc import Sequence
from typing import NamedTuple

from game.editor.editing.draft import Draft
from game.editor.editing.editor import Layer
from game.editor.editing.measuring import course_of
from game.text import tr
from game.track.obstacles import OBSTACLES
from game.workshop.problems import Problem


class Step(NamedTuple):
    name: str
    done: bool
    layer: Layer
    how: str


def steps(draft: Draft, problems: Sequence[Problem]) -> list[Step]:
    spec = draft.spec
    faulty = {problem.place[0] for problem in problems if problem.severity == "error"}
    drawn = course_of(spec).line is not None and "line" not in faulty
    pickup = any(pickup.kind != "gift" for pickup in spec.pickups)
    hard = any(OBSTACLES[obstacle.kind].hard for obstacle in spec.obstacles)
    routed = bool(spec.decisions) and "decisions" not in faulty
    paced = [problem for problem in problems if problem.place[0] in ("medals", "speeds")]
    mended = routed and len(problems) == len(paced)
    timed = spec.medals.gold is not None and not paced
    how_to_place = tr("Press 2, and put a cane beside a log every 150 m or so. Or U furnishes the line for you.")
    return [
        Step(tr("Draw the line"), drawn, Layer.LINE, tr("Press A, and click where the track is to go.")),
        Step(tr("Place pieces"), pickup and hard, Layer.PIECES, how_to_place),
        Step(tr("Route the rivals"), routed, Layer.PATHS, tr("Press Shift+P, or press 3 and place paths by hand.")),
        Step(tr("Mend the problems"), mended, Layer.PATHS, tr("Click a problem below to go to it.")),
        Step(tr("Calibrate"), timed, Layer.TRACK, tr("Press C to set the speeds and medal times.")),
        Step(tr("Save"), draft.path is not None and not draft.changed, Layer.TRACK, tr("Press Ctrl+S.")),
    ]
