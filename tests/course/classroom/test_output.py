from pathlib import Path

import pytest

from domino_course.classroom.output import RECORD, write
from domino_lib.errors import Impossible


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != RECORD}


def test_its_own_files_are_replaced_and_others_left(tmp_path):
    (tmp_path / "notes").write_bytes(b"mine")
    write(tmp_path, {"a": b"1", "b": b"1"})
    write(tmp_path, {"a": b"2"})
    write(tmp_path, {"b": b"3"})
    assert contents(tmp_path) == {"notes": b"mine", "a": b"2", "b": b"3"}


@pytest.mark.parametrize("made_here", [False, True], ids=["a stranger", "edited since"])
def test_a_teachers_file_stops_all_writing(tmp_path, made_here):
    if made_here:
        write(tmp_path, {"b": b"1"})
    (tmp_path / "b").write_bytes(b"marks")
    with pytest.raises(Impossible, match="move it"):
        write(tmp_path, {"a": b"2", "b": b"2"})
    assert contents(tmp_path) == {"b": b"marks"}


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_failure_part_way_changes_nothing(tmp_path, monkeypatch, step):
    write(tmp_path, {"a": b"1", "c": b"1"})
    real = getattr(Path, step)

    def fail_at_c(path, argument):
        if path.name == "c":
            raise OSError("in use")
        return real(path, argument)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="in use"):
        patch.setattr(Path, step, fail_at_c)
        write(tmp_path, {"a": b"2", "b": b"2", "c": b"2"})
    assert contents(tmp_path) == {"a": b"1", "c": b"1"}
    write(tmp_path, {"a": b"3"})
