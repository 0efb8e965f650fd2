import base64
import dataclasses
from html.parser import HTMLParser

import msgspec
import numpy as np
import pytest

from game.lab.batch import SAMPLE_TICKS, Batch, RaceResult, Sample, Spot, run_batch
from game.lab.report import report_page
from game.lab.report.charts import along_the_lap, spans_of
from game.lab.report.maps import ridden_stretches, trouble_figure
from game.lab.summary import COLUMNS, Summary
from game.modes import RaceSetup
from game.sim import TICK, default_tuning, load_tuning
from game.track import load_track
from tests.racing import straight

TITLE = "<script>alert(1)</script> & Co"
NAME = r"<b>$\nope{$ 雪"
RING = f"""
version = 1
title = "{TITLE}"
laps = 1
line = [{{ x = 0, y = 0 }}, {{ x = 45, y = 45 }}, {{ x = 0, y = 90 }}, {{ x = -45, y = 45 }}]
[[decisions]]
at = 20
paths = [
  {{ group = "best", waypoints = [[60, -4], [150, -4]] }},
  {{ group = "worst", waypoints = [[60, 4], [150, 4]] }},
]
"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.texts = set(), [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture
def ring(tmp_path):
    (tmp_path / "ring.toml").write_text(RING)
    return load_track(tmp_path / "ring.toml")


def report_on(setup, path):
    results = list(run_batch(Batch(setup, samples=True)))
    summary = Summary(setup.tuning)
    summary.add(results[0])
    path.write_text(report_page(setup, summary, results), encoding="utf-8")
    return Page(path), summary


def sample(distance, speed=20.0, heat=0.0, state="passive", group="best"):
    return Sample(0, 0.0, 0.0, distance, 0.0, speed, heat, state, group, 0)


def test_the_page_holds_the_summary_and_its_own_figures_and_shows_names_as_text(ring, tmp_path):
    tuning = default_tuning()
    tuning = msgspec.structs.replace(tuning, personalities={**tuning.personalities, NAME: tuning.personalities["mad"]})
    setup = RaceSetup(ring, riders=3, rivals=(NAME, "shy"), tuning=tuning, player="cruise")
    page, summary = report_on(setup, tmp_path / "report.html")

    cells = [*COLUMNS, *(cell for row in summary.rows() for cell in row)]
    assert [text for text in page.texts[page.texts.index("Driver") :] if text.strip()][: len(cells)] == cells
    assert NAME in cells
    assert f"{TITLE}: 1 race" in page.texts
    assert not page.tags & {"script", "b", "link"}
    assert len(page.addresses) == 4
    for address in page.addresses:
        assert base64.b64decode(address.removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")


def test_the_page_says_why_rivals_did_what_they_did(tmp_path):
    tuning = load_tuning({"attack.ram_closing": 50, "personalities.mad.attack_chance": 1})
    setup = RaceSetup(straight(400), rivals=("mad",), tuning=tuning, player="cruise")
    page, summary = report_on(setup, tmp_path / "report.html")
    mad = summary.drivers["mad"]
    assert mad.intents.total() * TICK == pytest.approx(mad.riders[0].time, abs=0.1)
    row = page.texts.index("slow")
    assert page.texts[row + 1 : row + 3] == ["it touched with too little closing speed", str(mad.blocked["slow"])]
    assert page.texts.count("slow: it touched with too little closing speed") == mad.blocked["slow"] > 0
    assert "charge: charges at 0 You (cruise)" in page.texts


def test_a_time_trial_on_a_bare_straight_has_a_page_too(tmp_path):
    track = tmp_path / "straight.toml"
    track.write_text('version = 1\nshape = "point-to-point"\nline = [{ x = 0, y = 0 }, { x = 0, y = 150 }]')
    page, _ = report_on(RaceSetup(load_track(track), mode="trial", player="cruise"), tmp_path / "report.html")
    assert len(page.addresses) == 3
    assert "Rivals' states" not in page.texts


def test_lines_are_cut_at_a_new_group_an_attack_a_rescue_and_the_start_line(ring):
    end = round(ring.length)
    samples = [
        *map(sample, (10, 12)),
        *(sample(at, group="worst") for at in (14, 16)),
        *(sample(at, state="aggressive") for at in (18, 20)),
        *map(sample, (22, 24, end - 4, end - 2, end + 2, end + 4)),
    ]
    stretches = ridden_stretches([RaceResult(0, 1, samples={1: samples})], ring)
    assert {group: [[s.distance for s in run] for run in runs] for group, runs in stretches.items()} == {
        "best": [[10, 12], [22, 24], [end - 4, end - 2], [end + 2, end + 4]],
        "medium": [],
        "worst": [[14, 16]],
    }


def test_trouble_is_marked_where_it_happened_on_any_lap(ring):
    wipeout = Spot("wipeout", 1, 40.0, 30.0, ring.length + 55, 0.0)
    result = RaceResult(0, 1, spots=[wipeout, wipeout._replace(kind="ram", x=-40.0, distance=200.0)])
    plan, along = trouble_figure([result, dataclasses.replace(result, spots=[wipeout])], ring).axes
    marked = {line.get_label(): line.get_xydata().tolist() for line in plan.lines}
    assert marked["wipeouts: 2"] == [[40, 30], [40, 30]]
    assert marked["rams: 1"] == [[-40, 30]]
    assert marked["rescues: 0"] == []
    assert sorted(np.concatenate([line.get_xdata() for line in along.lines])) == pytest.approx([55, 55, 200])


def test_speed_and_heat_are_averaged_over_laps_and_leave_out_the_grid():
    samples = [sample(-3, speed=0), sample(31, 10, 1000), sample(331, 20, 3000), sample(298, 28, 9000)]
    distances, speed, heat = along_the_lap(samples, length=300)
    assert (distances.tolist(), speed.tolist(), heat.tolist()) == ([33, 297], [15, 28], [2000, 9000])


def test_each_spell_in_a_state_has_its_start_and_length():
    states = ["passive", "aggressive", "aggressive", "down", "aggressive"]
    assert np.array(spans_of(states, "aggressive")) / (SAMPLE_TICKS * TICK) == pytest.approx(np.array([(1, 2), (4, 1)]))
