from pathlib import Path

import pytest

from game import output


def refusing(monkeypatch, times):
    """As Windows does while another program has the file open."""
    refusals, replace = iter(range(times)), Path.replace

    def held(source, target):
        if next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(output.time, "sleep", lambda _: None)


def test_a_rename_is_tried_again_while_another_program_holds_the_file(tmp_path, monkeypatch):
    refusing(monkeypatch, 3)
    output.write_whole(tmp_path / "file", b"new")
    refusing(monkeypatch, 100)
    with pytest.raises(PermissionError):
        output.write_whole(tmp_path / "file", b"newer")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_file_keeps_its_mode_and_its_links_and_may_have_the_longest_name(tmp_path):
    file, link = tmp_path / ("é" * 127), tmp_path / "link"
    file.write_text("old")
    file.chmod(0o600)
    link.symlink_to(file)
    output.write_whole(link, b"new")
    assert (file.read_text(), file.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o600, True)
