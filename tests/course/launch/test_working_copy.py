import subprocess
import sys
from pathlib import Path

import pytest

from domino_course.launch.lock import locked
from domino_course.launch.working_copy import LOCK, RECORD, update
from domino_lib.errors import Impossible


@pytest.fixture
def originals(tmp_path):
    folder = tmp_path / "originals"
    (folder / ".ipynb_checkpoints").mkdir(parents=True)
    (folder / ".ipynb_checkpoints/one-checkpoint.ipynb").write_text("old")
    (folder / "records").mkdir()
    (folder / "records/game.txt").write_text("me 6-6")
    (folder / "one.ipynb").write_text("first")
    (folder / "my-work.jsonl").write_text("the teacher's")
    return folder


@pytest.fixture
def mine(tmp_path, originals):
    folder = tmp_path / "año 1" / "my course"
    assert update(folder, originals) == []
    return folder


def lessons(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*.ipynb")}


def test_a_new_folder_gets_everything_but_checkpoints_and_someone_elses_work(mine):
    files = {path.relative_to(mine).as_posix() for path in mine.rglob("*") if path.is_file()}
    assert files == {"one.ipynb", "records/game.txt", RECORD, LOCK}


def test_the_learners_own_changes_cause_no_news_and_no_copies(mine, originals):
    (mine / "one.ipynb").write_text("my answers")
    assert update(mine, originals) == []
    assert lessons(mine) == {"one.ipynb": "my answers"}


def test_each_change_to_a_lesson_is_told_once_and_overwrites_nothing(mine, originals):
    (mine / "one.ipynb").write_text("my answers")
    (originals / "one.ipynb").write_text("second")
    assert update(mine, originals) == [
        "one.ipynb has changed in the course. Your copy is now earlier/one.ipynb."
    ]
    (mine / "one.ipynb").write_text("more answers")
    assert update(mine, originals) == []

    (originals / "one.ipynb").write_text("third")
    assert len(update(mine, originals)) == 1
    assert lessons(mine) == {
        "one.ipynb": "third",
        "earlier/one.ipynb": "my answers",
        "earlier/one (2).ipynb": "more answers",
    }


def test_an_untouched_lesson_is_simply_replaced(mine, originals):
    (originals / "one.ipynb").write_text("second")
    assert update(mine, originals) == []
    assert lessons(mine) == {"one.ipynb": "second"}


@pytest.mark.parametrize("steps_done", range(5))
def test_an_interruption_at_any_step_is_made_good(mine, originals, monkeypatch, steps_done):
    (mine / "one.ipynb").write_text("my answers")
    (originals / "one.ipynb").write_text("second")
    steps = []

    def interrupting(real):
        def step(path, argument):
            if len(steps) == steps_done:
                raise KeyboardInterrupt
            steps.append(real(path, argument))

        return step

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        for name in ("rename", "replace", "write_bytes"):
            patch.setattr(Path, name, interrupting(getattr(Path, name)))
        update(mine, originals)
    update(mine, originals)
    assert lessons(mine) == {"one.ipynb": "second", "earlier/one.ipynb": "my answers"}


def test_starts_at_once_take_turns(mine, originals):
    (mine / "one.ipynb").write_text("my answers")
    (originals / "one.ipynb").write_text("second")
    code = """
import pathlib, sys
from domino_course.launch.working_copy import update
print(len(update(*map(pathlib.Path, sys.argv[1:]))))
"""
    command = [sys.executable, "-c", code, mine, originals]
    with locked(mine / LOCK):
        starts = [subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) for _ in range(3)]
        for start in starts:
            assert start.stderr.readline().startswith(b"Waiting for another start")
        assert lessons(mine) == {"one.ipynb": "my answers"}
    assert sorted(int(start.communicate()[0]) for start in starts) == [0, 0, 1]
    assert lessons(mine) == {"one.ipynb": "second", "earlier/one.ipynb": "my answers"}


def test_deleted_and_added_lessons_arrive_quietly(mine, originals):
    (mine / "one.ipynb").unlink()
    (originals / "two.ipynb").write_text("new")
    assert update(mine, originals) == []
    assert lessons(mine) == {"one.ipynb": "first", "two.ipynb": "new"}


@pytest.mark.parametrize("damage", [b"", b"[1]", b"null", b'{"one.ipynb": 1}', b'{"one.ipy', b"\xff\0\xff"])
def test_a_damaged_record_is_not_taken_for_a_changed_lesson(mine, originals, damage):
    (mine / "one.ipynb").write_text("my answers")
    (mine / RECORD).write_bytes(damage)
    (news,) = update(mine, originals)
    assert news.startswith("one.ipynb is left as it is, since there is no record")
    assert update(mine, originals) == []
    assert lessons(mine) == {"one.ipynb": "my answers"}


def test_the_originals_and_a_file_are_no_working_folder(mine, originals):
    for folder in (originals, originals / "mine"):
        with pytest.raises(Impossible, match="originals, so choose another"):
            update(folder, originals)
    with pytest.raises(Impossible, match="is a file"):
        update(mine / "one.ipynb", originals)
