"""`elfzero compare`: two tunings on the same seeds."""

import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.options import AsJson, Jobs, Player, Without, race_setup, with_options
from game.cli.tables import print_table, printable, with_progress
from game.errors import UserError

if TYPE_CHECKING:
    from game.lab.comparison import Difference
    from game.modes import RaceSetup

_KEYS_SHOWN = 12


@with_options(race=race_setup)
def compare(
    race: partial[Any],
    against: Annotated[Path, typer.Option(help="Tuning B. Tuning A is --tuning, or else the shipped one.")],
    player: Player = "expert",
    without: Without = None,
    races: Annotated[int, typer.Option(help="For each tuning. Race k uses the seed + k.", min=2, max=100_000)] = 20,
    jobs: Jobs = 1,
    as_json: AsJson = False,
) -> None:
    """Race two tunings on the same seeds, and say which differences are more than noise."""
    from game.lab.batch import Batch, run_batch
    from game.lab.comparison import CONFIDENCE, changed_keys, differences, tally

    a, b = _setups(partial(race, player=player, without=without or ()), against)
    results = chain(run_batch(Batch(a, races), jobs), run_batch(Batch(b, races), jobs))
    raced = [(tally(result, a.player_count), result.checksum) for result in with_progress(results, 2 * races)]
    tallies, checksums = zip(*raced, strict=True)
    found, changes = differences(tallies[:races], tallies[races:]), changed_keys(a.tuning, b.tuning)
    alike = sum(one == other for one, other in zip(checksums[:races], checksums[races:], strict=True))
    for warning in _warnings(changes, {difference.driver for difference in found}, alike == races):
        typer.echo(printable(f"elfzero: {warning}"), err=True)
    if as_json:
        about = {"track": a.track.name, "seed": a.seed, "races": races, "identical_races": alike}
        keys = {key: {"a": one, "b": other} for key, (one, other) in changes.items()}
        rows = [asdict(difference) for difference in found]
        print(json.dumps({**about, "confidence": CONFIDENCE, "changes": keys, "differences": rows}))
        return
    print(printable(f"A is {race.keywords['tuning'] or 'the shipped tuning'}, and B is {against}."))
    _print_changes(changes)
    _print_differences(found)
    print(printable(f"{races} races each on {a.track.title}, seeds {a.seed} to {a.seed + races - 1}."), end=" ")
    print(f"The intervals hold all together with {CONFIDENCE:.0%} confidence.")
    _print_conclusion(found, all_alike=alike == races)


def _setups(race: partial["RaceSetup"], against: Path) -> tuple["RaceSetup", "RaceSetup"]:
    from game.lab.arguments import tuning_from
    from game.modes.setup import names_in

    a, b = tuning_from(race.keywords["tuning"]), tuning_from(against)
    for name in names_in(race.keywords["rivals"]):
        if (name in a.personalities) != (name in b.personalities):
            raise UserError(f"Only one of the tunings has the personality {name!r}. To compare it, put it in both.")
    setup = race()
    return setup, replace(setup, tuning=b)


def _warnings(changes: dict[str, tuple[object, object]], drivers: set[str], all_alike: bool) -> Iterator[str]:
    changed = (key.removeprefix("personalities.") for key in changes if key.startswith("personalities."))
    for name in dict.fromkeys(key.rpartition(".")[0].removesuffix(".paths") for key in changed):
        if name not in drivers:
            yield f"{name} differs in the two tunings, but no rider has that personality. Name it in --rivals."
    if not (changes or all_alike):
        yield "the same tuning gave different races, so the bot uses chance that the race's seed doesn't set."


def _print_changes(changes: dict[str, tuple[object, object]]) -> None:
    for key, (one, other) in list(changes.items())[:_KEYS_SHOWN]:
        print(printable(f"  {key}: {'-' if one is None else one} -> {'-' if other is None else other}"))
    if len(changes) > _KEYS_SHOWN:
        print(f"  and {len(changes) - _KEYS_SHOWN} more keys")
    if not changes:
        print("  They have the same values.")


def _print_differences(found: list["Difference"]) -> None:
    for driver, own in groupby(found, lambda difference: difference.driver):
        rows = []
        for d in own:
            interval = "-" if d.low is None else f"{_shown(d, d.low, '+')} to {_shown(d, d.high, '+')}"
            change = ["", ""] if d.verdict == "identical" else [_shown(d, d.difference, "+"), interval]
            label = d.kind.label + ", %" * d.kind.is_share
            rows.append([label, _shown(d, d.a), _shown(d, d.b), *change, d.verdict.upper() if d.is_real else d.verdict])
        print_table([driver, "A", "B", "B - A", "Interval", "Verdict"], rows)


def _print_conclusion(found: list["Difference"], all_alike: bool) -> None:
    if all(d.verdict == "identical" for d in found):
        print(f"No difference: {'every race' if all_alike else 'every figure'} came out the same.")
        return
    groups = {
        "Real differences:": [d for d in found if d.is_real],
        "Unclear, as chance makes about one figure in twenty look like this. More --races would tell:": [
            d for d in found if d.verdict == "unclear"
        ],
        "Too few races gave a value to judge:": [d for d in found if d.verdict == "too few"],
    }
    for heading, group in groups.items():
        if group:
            print(heading)
        for d in group:
            unit = "%" * d.kind.is_share
            print(printable(f"  {d.driver}: {d.kind.label}, from {_shown(d, d.a)}{unit} to {_shown(d, d.b)}{unit}"))
    print(f"Every {'other ' * any(groups.values())}difference is within noise.")


def _shown(difference: "Difference", value: float | None, sign: str = "") -> str:
    if value is None:
        return "-"
    return f"{100 * value:{sign}.1f}" if difference.kind.is_share else f"{value:{sign}.2f}"
