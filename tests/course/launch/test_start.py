from pathlib import Path

import pytest

from domino_course.launch.start import default_folder, split_arguments
from domino_course.launch.working_copy import RECORD
from domino_lib.errors import Impossible


@pytest.mark.parametrize(
    ("typed", "folder", "options"),
    [
        ("", None, ""),
        ("maths", "maths", ""),
        ("--port 9000", None, "--port 9000"),
        ("--port=9000 maths", "maths", "--port=9000"),
        ("maths --port 9000", "maths", "--port 9000"),
        ("--no-browser maths --browser firefox", "maths", "--no-browser --browser firefox"),
        ("-y maths", "maths", "-y"),
        ("--ServerApp.base_url /class 2026", "2026", "--ServerApp.base_url /class"),
        ("--debug -- maths", "maths", "--debug"),
    ],
)
def test_an_options_value_is_never_taken_for_the_folder(typed, folder, options):
    assert split_arguments(typed.split()) == (folder, options.split())


def test_an_unquoted_name_with_a_space_is_explained():
    with pytest.raises(Impossible, match="between quotes"):
        split_arguments(["my", "lessons"])


def test_starting_from_inside_a_working_copy_makes_no_second_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DOMINO_COURSE_FOLDER", raising=False)
    assert default_folder() == "my-course"
    (tmp_path / RECORD).touch()
    assert Path(default_folder()).resolve() == tmp_path
