import pytest

from domino_course.launch.working_copy import RECORD, update
from domino_lib.errors import Impossible


@pytest.fixture
def originals(tmp_path):
    folder = tmp_path / "originals"
    (folder / ".ipynb_checkpoints").mkdir(parents=True)
    (folder / ".ipynb_checkpoints/one-checkpoint.ipynb").write_text("old")
    (folder / "records").mkdir()
    (folder / "records/game.txt").write_text("me 6-6")
    (folder / "one.ipynb").write_text("first")
    return folder


@pytest.fixture
def mine(tmp_path, originals):
    folder = tmp_path / "año 1" / "my course"
    assert update(folder, originals) == []
    return folder


def lessons(folder):
    return {path.name: path.read_text() for path in folder.glob("*.ipynb")}


def test_a_new_folder_gets_everything_but_checkpoints(mine):
    files = {path.relative_to(mine).as_posix() for path in mine.rglob("*") if path.is_file()}
    assert files == {"one.ipynb", "records/game.txt", RECORD}


def test_the_learners_own_changes_cause_no_news_and_no_copies(mine, originals):
    (mine / "one.ipynb").write_text("my answers")
    assert update(mine, originals) == []
    assert lessons(mine) == {"one.ipynb": "my answers"}


def test_each_change_to_a_lesson_is_told_once_and_overwrites_nothing(mine, originals):
    (mine / "one.ipynb").write_text("my answers")
    (originals / "one.ipynb").write_text("second")
    assert update(mine, originals) == [
        "one.ipynb has changed in the course. Yours is kept, and the new one is one-version-2.ipynb."
    ]
    (mine / "one-version-2.ipynb").write_text("more answers")
    assert update(mine, originals) == []

    (originals / "one.ipynb").write_text("third")
    assert len(update(mine, originals)) == 1
    assert lessons(mine) == {
        "one.ipynb": "my answers",
        "one-version-2.ipynb": "more answers",
        "one-version-3.ipynb": "third",
    }


def test_a_new_version_that_the_learner_threw_away_stays_away(mine, originals):
    (originals / "one.ipynb").write_text("second")
    update(mine, originals)
    (mine / "one-version-2.ipynb").unlink()
    assert update(mine, originals) == []
    assert lessons(mine) == {"one.ipynb": "first"}


def test_deleted_and_added_lessons_arrive_quietly(mine, originals):
    (mine / "one.ipynb").unlink()
    (originals / "two.ipynb").write_text("new")
    assert update(mine, originals) == []
    assert lessons(mine) == {"one.ipynb": "first", "two.ipynb": "new"}


@pytest.mark.parametrize("damage", ["", "[1]", "null"])
def test_a_damaged_record_costs_one_spare_copy_at_most(mine, originals, damage):
    (mine / "one.ipynb").write_text("my answers")
    for _ in range(2):
        (mine / RECORD).write_text(damage)
        update(mine, originals)
    assert lessons(mine) == {"one.ipynb": "my answers", "one-version-2.ipynb": "first"}


def test_the_originals_and_a_file_are_no_working_folder(mine, originals):
    for folder in (originals, originals / "mine"):
        with pytest.raises(Impossible, match="originals, so choose another"):
            update(folder, originals)
    with pytest.raises(Impossible, match="is a file"):
        update(mine / "one.ipynb", originals)
