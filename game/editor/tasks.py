"""The live check and the long jobs, each in a process of its own."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.editor.editing import reports
from game.editor.editing.desk import Desk, Layer
from game.editor.editing.items import Edit, Ref, piece_refs
from game.editor.editing.jobs import Worker
from game.errors import UserError
from game.log import log
from game.modes.seeds import fresh_seed
from game.track.schema import TrackSpec
from game.workshop.calibration import calibrated
from game.workshop.generate import new_track
from game.workshop.problems import Problem, count_errors, counted
from game.workshop.routing import Routing, hand_placed, route
from game.workshop.staleness import is_calibrated, stale_pace

_REST_SECONDS = 2.0  # without an edit, before the medals and speeds are checked


class Tasks:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._checker, self._worker = Worker(), Worker()
        self._asked: TrackSpec | None = None
        self._job = ""
        self.review: reports.Review | None = None
        self.review_count = 0
        self.rivals: reports.RivalRun | None = None
        self._notes: tuple[TrackSpec, list[Problem]] | None = None
        self._timed: TrackSpec | None = None  # the last track whose medals and speeds were checked, or set
        self._stale: tuple[TrackSpec, list[Problem]] | None = None
        self._rested = 0.0

    @property
    def job(self) -> str:
        """What is being worked out, if anything."""
        return self._job if self._worker.busy else ""

    @property
    def problems(self) -> list[Problem]:
        """Those of the last check, and those that racing and routing met on the track as it is now."""
        found = list(self.review.problems) if self.review else []
        if self.rivals is not None and _race_alike(self.rivals.spec, self._desk.spec):
            found += self.rivals.problems
        for notes in (self._notes, self._stale):
            if notes is not None and _race_alike(notes[0], self._desk.spec):
                found += notes[1]
        return sorted(found, key=lambda problem: problem.severity)

    def path_report(self, path: Ref) -> reports.PathReport | None:
        return self.review.paths.get(path.its_path) if self.review else None

    def collect(self, *, mid_edit: bool) -> None:
        """Take in what has been worked out. A job's result waits for a drag or typing to end."""
        for worker in (self._checker,) if mid_edit else (self._checker, self._worker):
            try:
                worker.poll()
            except UserError as error:
                self._desk.tell(str(error), True)
            except Exception:  # a fault in a job must not take the designer's track down with it
                log.exception("a job failed")
                self._desk.tell("That could not be worked out for this track. The log has the details.", True)

    def check(self, dt: float) -> None:
        """Have the track checked, if it has changed since it last was."""
        spec = self._desk.spec
        self._rested = self._rested + dt if spec is self._asked else 0.0
        if self._rested > _REST_SECONDS and not self._worker.busy:
            self._check_pace(spec)
        if not self._checker.busy and spec is not self._asked:
            self._asked = spec
            self._checker.start(self._reviewed, reports.review, spec)
        if self.rivals is not None and (self.rivals.spec.line, self.rivals.spec.shape) != (spec.line, spec.shape):
            self.rivals = None

    def cancel(self) -> None:
        if self.job:
            self._worker.stop()
            self._desk.tell(f"Stopped: {self._job.lower()}.", False)

    def stop(self) -> None:
        self._checker.stop()
        self._worker.stop()

    def route_selected(self) -> None:
        points = {ref.row for ref in self._desk.selection if ref.table == "decisions"}
        if points:
            self._start("Routing", self._routed, route, points)
        else:
            self._desk.tell("Select a decision point to route, or press Shift+P for the whole track.", True)

    def route_all(self) -> None:
        self._start("Routing", self._routed, route)

    def route_afresh(self) -> None:
        if hand_placed(self._desk.spec):
            self._desk.tell("That would lose the paths placed by hand. Delete them first, or use Route all.", True)
        else:
            self._start("Routing", self._routed, reports.route_afresh)

    def furnish(self) -> None:
        if piece_refs(self._desk.spec):
            self._desk.tell("Only a bare line can be furnished. Ctrl+A and Del clear the pieces.", True)
        else:
            self._start("Furnishing", self._furnished, reports.furnish, fresh_seed())

    def calibrate(self) -> None:
        self._start("Calibrating", self._calibrated, calibrated)

    def run_rivals(self) -> None:
        """Asked again for the same track, it clears their lines away."""
        if self.rivals is not None and _race_alike(self.rivals.spec, self._desk.spec):
            self.rivals = None
        else:
            self._start("Racing the rivals", self._raced, reports.run_rivals)

    def generate(self, done: Callable[[TrackSpec], None]) -> None:
        self._begin("Making a track", done, new_track, fresh_seed())

    def _start(self, job: str, done: Callable[[Any], None], work: Callable[..., Any], *arguments: object) -> None:
        spec = self._desk.spec

        def if_unchanged(result: object) -> None:
            if _race_alike(spec, self._desk.spec):
                done(result)
            else:
                self._desk.tell(f"{job} came to nothing, as the track was changed meanwhile. Ask again.", True)

        if self._desk.track is None:
            self._desk.tell("Finish the line first.", True)
        else:
            self._begin(job, if_unchanged, work, spec, *arguments)

    def _check_pace(self, spec: TrackSpec) -> None:
        """It takes some seconds of racing, so it runs unannounced, and any job that is asked for ends it."""

        def timed(problems: list[Problem]) -> None:
            self._stale = spec, problems
            log.info("timed: %s", " ".join(problem.cause for problem in problems) or "nothing is stale")

        if (self._timed is not None and _race_alike(self._timed, spec)) or not is_calibrated(spec):
            return
        if self.review is not None and self.review.spec == spec and not count_errors(self.review.problems):
            self._job, self._timed = "", spec
            self._worker.start(timed, stale_pace, spec)

    def _begin(self, job: str, done: Callable[[Any], None], work: Callable[..., Any], *arguments: object) -> None:
        if self._worker.busy and not self._job:
            self._timed = None  # to be taken up again
        self._job = job
        self._worker.start(done, work, *arguments)

    def _reviewed(self, review: reports.Review) -> None:
        self.review = review
        self.review_count += 1
        if review.spec == self._desk.draft.spec:
            errors = count_errors(review.problems)
            log.info("checked: %d errors, %d warnings", errors, len(review.problems) - errors)

    def _routed(self, routing: Routing) -> None:
        desk = self._desk
        desk.open_layer(Layer.PATHS)
        same = [point.at for point in desk.spec.decisions] == [point.at for point in routing.spec.decisions]
        points = frozenset(ref.its_decision for ref in desk.selection if same)
        if desk.do("Route", lambda _: Edit(_dressed(routing.spec, desk.spec), points)):
            self._notes = routing.spec, reports.routing_problems(routing)
            desk.tell(
                "Routed, but the shares can't all be met yet." if routing.notes else "Routed.", bool(routing.notes)
            )

    def _furnished(self, spec: TrackSpec) -> None:
        self._desk.open_layer(Layer.PIECES)
        if self._desk.do("Furnish", lambda now: Edit(_dressed(spec, now))):
            self._desk.tell("Furnished. For another try, press Ctrl+Z and then U.", False)

    def _calibrated(self, spec: TrackSpec) -> None:
        self._desk.open_layer(Layer.TRACK)
        if self._desk.do("Calibrate", partial(_dressed, spec)):
            self._timed = spec
            self._desk.tell("Calibrated the rivals' speeds and the medal times.", False)

    def _raced(self, run: reports.RivalRun) -> None:
        self.rivals = run
        trouble = f"{counted(len(run.trouble), 'mishap')}, marked on the track" if run.trouble else "no trouble"
        self._desk.tell(f"{len(run.lines)} rivals rode a lap: {trouble}. R again clears their lines.", False)


def _dressed(spec: TrackSpec, like: TrackSpec) -> TrackSpec:
    """With the other's name and looks, which the designer may change while a job is running."""
    return replace(spec, title=like.title, description=like.description, theme=like.theme, seed=like.seed)


def _race_alike(one: TrackSpec, other: TrackSpec) -> bool:
    return _dressed(one, other) == other
