import sys
import zipfile

import pytest

from bundle import windows
from bundle.launcher import run_without_console


def test_the_runtime_is_replaced_as_a_set_and_nothing_is_then_missing(tmp_path, monkeypatch):
    imports = ("KERNEL32.dll", "api-ms-win-crt-math-l1-1-0.dll", "VCRUNTIME140.dll", "VCRUNTIME140_1.dll")
    monkeypatch.setattr(windows, "_imports", lambda path: imports)
    folder, wheel = tmp_path / "bundle", tmp_path / "runtime.whl"
    folder.mkdir()
    (folder / "VCRUNTIME140.dll").write_text("from 2015")
    assert windows.missing_libraries(folder) == {"vcruntime140_1.dll"}
    with zipfile.ZipFile(wheel, "w") as archive:
        for name in (*windows.RUNTIME, "LICENSE", "unwanted.dll"):
            archive.writestr(f"data/Scripts/{name}", "new")
    windows.add_runtime(wheel, folder)
    assert {path.name: path.read_text() for path in folder.glob("*.dll")} == dict.fromkeys(windows.RUNTIME, "new")
    assert windows.missing_libraries(folder) == set()


def complain():
    print("No such option: --fast", file=sys.stderr)
    sys.exit(2)


@pytest.mark.parametrize(
    ("run", "shown"),
    [
        (lambda: sys.exit("The game needs OpenGL 3.2."), "OpenGL 3.2"),
        (complain, "No such option"),
        (lambda: __import__("mislaid"), "No module named 'mislaid'"),
        (lambda: sys.exit(0), None),
    ],
)
def test_with_no_console_a_failure_is_shown_and_a_usual_end_is_not(monkeypatch, run, shown):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    boxes = []
    with pytest.raises(SystemExit) as stop:
        run_without_console(run, boxes.append)
    assert [shown in box for box in boxes] == [True] * bool(shown) and bool(stop.value.code) == bool(shown)
