"""The live check and the long jobs, each in a process of its own."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.editor.editing import reports
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.items import Edit, Ref, piece_refs
from game.editor.editing.jobs import Worker
from game.editor.editing.measuring import LONG_TRACK, course_of
from game.editor.editing.scrubber import Scrubber
from game.errors import UserError
from game.log import log
from game.modes.seeds import fresh_seed
from game.text import Phrase, tr, tr_count
from game.track.schema import TrackSpec
from game.workshop.calibration import calibrated
from game.workshop.crossings import Crossings
from game.workshop.generate import new_track
from game.workshop.problems import Problem, count_errors
from game.workshop.routing import Routing, hand_placed, route
from game.workshop.staleness import is_calibrated, stale_pace

_LOOKS = ("title", "description", "author", "theme", "colours", "dressing", "music", "tune", "ambience", "seed")
_REST_SECONDS = 2.0  # without an edit, before the medals and speeds are checked
# A check of a longer track can't keep up with a drag and only slows it, so it waits for a pause.
_PAUSE_SECONDS = 0.3


class _Job(NamedTuple):
    name: Phrase
    stopped: Phrase


_ROUTING = _Job(Phrase("Routing"), Phrase("Stopped: routing."))
_RACING = _Job(Phrase("Racing the rivals"), Phrase("Stopped: racing the rivals."))


class Tasks:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._checker, self._worker = Worker(), Worker()
        self._asked: TrackSpec | None = None
        self._job: _Job | None = None  # none for work that runs unannounced
        self.review: reports.Review | None = None
        self.review_count = 0
        self.rivals: reports.RivalRun | None = None
        self.scrubber = Scrubber()
        self._notes: tuple[TrackSpec, list[Problem]] | None = None
        self._timed: TrackSpec | None = None  # the last track whose medals and speeds were checked, or set
        self._stale: tuple[TrackSpec, list[Problem]] | None = None
        self._seen: TrackSpec | None = None
        self._rested = 0.0
        self._race_seed = 1

    @property
    def job(self) -> str:
        """What is being worked out, if anything."""
        return self._job.name() if self._job and self._worker.busy else ""

    @property
    def problems(self) -> list[Problem]:
        """Those of the last check, and those that racing and routing met on the track as it is now."""
        found = list(self.review.problems) if self.review else []
        if self.rivals is not None and self.race_is_current:
            found += self.rivals.problems
        for notes in (self._notes, self._stale):
            if notes is not None and _race_alike(notes[0], self._editor.spec):
                found += notes[1]
        return sorted(found, key=lambda problem: problem.severity)

    @property
    def race_is_current(self) -> bool:
        return self.rivals is not None and _race_alike(self.rivals.spec, self._editor.spec)

    def path_report(self, path: Ref) -> Crossings | None:
        return self.review.paths.get(path.its_path) if self.review else None

    def collect(self, *, mid_edit: bool) -> None:
        """Take in what has been worked out. A job's result waits for a drag or typing to end."""
        for worker in (self._checker,) if mid_edit else (self._checker, self._worker):
            try:
                worker.poll()
            except UserError as error:
                self._editor.tell(str(error), True)
            except Exception:  # a fault in a job must not take the designer's track down with it
                log.exception("a job failed")
                self._editor.tell(tr("That could not be worked out for this track. The log has the details."), True)

    def check(self, dt: float) -> None:
        """Have the track checked, if it has changed since it last was."""
        spec = self._editor.spec
        self._rested, self._seen = self._rested + dt if spec is self._seen else 0.0, spec
        if self._rested > _REST_SECONDS and not self._worker.busy:
            self._check_pace(spec)
        waits = (
            self._editor.preview is not None and self._rested < _PAUSE_SECONDS and course_of(spec).length > LONG_TRACK
        )
        if not self._checker.busy and spec is not self._asked and not waits:
            self._asked = spec
            self._checker.start(self._reviewed, reports.review, spec, self._editor.draft.folder)
        if self.rivals is not None and _ways(self.rivals.spec) != _ways(spec):
            self._show_race(None)

    def cancel(self) -> None:
        if self._job and self._worker.busy:
            self._worker.stop()
            self._editor.tell(self._job.stopped(), False)

    def stop(self) -> None:
        self._checker.stop()
        self._worker.stop()

    def route_selected(self) -> None:
        points = {ref.row for ref in self._editor.selection if ref.table == "decisions"}
        if points:
            self._start(_ROUTING, self._routed, route, points)
        else:
            self._editor.tell(tr("Select a decision point to route, or press Shift+P for the whole track."), True)

    def route_all(self) -> None:
        self._start(_ROUTING, self._routed, route)

    def route_afresh(self) -> None:
        if hand_placed(self._editor.spec):
            refusal = tr("That would lose the paths placed by hand. Delete them first, or use Route all.")
            self._editor.tell(refusal, True)
        else:
            self._start(_ROUTING, self._routed, reports.route_afresh)

    def furnish(self) -> None:
        if piece_refs(self._editor.spec):
            self._editor.tell(tr("Only a bare line can be furnished. Ctrl+A and Del clear the pieces."), True)
        else:
            job = _Job(Phrase("Furnishing"), Phrase("Stopped: furnishing."))
            self._start(job, self._furnished, reports.furnish, fresh_seed())

    def calibrate(self) -> None:
        job = _Job(Phrase("Calibrating"), Phrase("Stopped: calibrating."))
        self._start(job, self._calibrated, calibrated)

    def run_rivals(self) -> None:
        """Asked again for the same track, it clears the race away."""
        if self.race_is_current:
            self._show_race(None)
        else:
            self._start(_RACING, self._raced, reports.run_rivals, self._race_seed)

    def run_another_race(self) -> None:
        """With other rivals and other luck, which later test races then keep."""
        self._race_seed += 1
        self._start(_RACING, self._raced, reports.run_rivals, self._race_seed)

    def work(
        self, name: Phrase, stopped: Phrase, done: Callable[[Any], None], work: Callable[..., Any], *arguments: object
    ) -> None:
        """Calls `done` with `work(spec, *arguments)`, unless the track has changed by then."""
        self._start(_Job(name, stopped), done, work, *arguments)

    def generate(self, done: Callable[[TrackSpec], None]) -> None:
        job = _Job(Phrase("Making a track"), Phrase("Stopped: making a track."))
        self._begin(job, done, new_track, fresh_seed())

    def _start(self, job: _Job, done: Callable[[Any], None], work: Callable[..., Any], *arguments: object) -> None:
        spec = self._editor.spec

        def if_unchanged(result: object) -> None:
            if _race_alike(spec, self._editor.spec):
                done(result)
            else:
                wasted = tr("{job} came to nothing, as the track was changed meanwhile. Ask again.", job=job.name())
                self._editor.tell(wasted, True)

        if self._editor.track is None:
            self._editor.tell(tr("Finish the line first."), True)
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
            self._job, self._timed = None, spec
            self._worker.start(timed, stale_pace, spec)

    def _begin(self, job: _Job, done: Callable[[Any], None], work: Callable[..., Any], *arguments: object) -> None:
        if self._worker.busy and not self._job:
            self._timed = None  # to be taken up again
        self._job = job
        self._worker.start(done, work, *arguments)

    def _reviewed(self, review: reports.Review) -> None:
        self.review = review
        self.review_count += 1
        if review.spec == self._editor.draft.spec:
            errors = count_errors(review.problems)
            log.info("checked: %d errors, %d warnings", errors, len(review.problems) - errors)

    def _routed(self, routing: Routing) -> None:
        editor = self._editor
        editor.open_layer(Layer.PATHS)
        same = [point.at for point in editor.spec.decisions] == [point.at for point in routing.spec.decisions]
        points = frozenset(ref.its_decision for ref in editor.selection if same)
        if editor.do(Phrase("Route"), lambda _: Edit(with_looks_of(routing.spec, editor.spec), points)):
            self._notes = routing.spec, reports.routing_problems(routing)
            outcome = tr("Routed, but the shares can't all be met yet.") if routing.notes else tr("Routed.")
            editor.tell(outcome, bool(routing.notes))

    def _furnished(self, spec: TrackSpec) -> None:
        self._editor.open_layer(Layer.PIECES)
        if self._editor.do(Phrase("Furnish"), lambda now: Edit(with_looks_of(spec, now))):
            self._editor.tell(tr("Furnished. For another try, press Ctrl+Z and then U."), False)

    def _calibrated(self, spec: TrackSpec) -> None:
        self._editor.open_layer(Layer.TRACK)
        if self._editor.do(Phrase("Calibrate"), partial(with_looks_of, spec)):
            self._timed = spec
            self._editor.tell(tr("Calibrated the rivals' speeds and the medal times."), False)

    def _show_race(self, run: reports.RivalRun | None) -> None:
        self.rivals = run
        self.scrubber.load(run.film if run else None)

    def _raced(self, run: reports.RivalRun) -> None:
        self._show_race(run)
        outcome = tr("{rivals} rivals rode a lap: no trouble. Space plays the race.", rivals=len(run.lines))
        if run.trouble:
            outcome = tr_count(
                "{rivals} rivals rode a lap: {count} mishap, marked on the track. Space plays the race.",
                "{rivals} rivals rode a lap: {count} mishaps, marked on the track. Space plays the race.",
                len(run.trouble),
                rivals=len(run.lines),
            )
        self._editor.tell(outcome, False)


def with_looks_of(spec: TrackSpec, like: TrackSpec) -> TrackSpec:
    """With the other's name and looks, which the designer may change while a job is running."""
    return replace(spec, **{name: getattr(like, name) for name in _LOOKS})


def _ways(spec: TrackSpec) -> object:
    return spec.line, spec.shape, spec.branches


def _race_alike(one: TrackSpec, other: TrackSpec) -> bool:
    return replace(with_looks_of(one, other), version=other.version) == other
