import csv
import io
import json
import shutil

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from domino_course.classroom.handed_in import last_checks
from domino_course.classroom.results import as_csv, collect, commonest_mistakes
from domino_course.launch.working_copy import shipped_lessons
from domino_lib import exercise
from domino_lib.errors import Impossible

LESSON = "03-hypergeometric-odds.ipynb"
SLIP, OTHER_SLIP, *_ = exercise("no-six").problem.mistakes


def cell(answer, run=None, name="no-six", saved=None):
    made = new_code_cell(f'exercise("{name}").check({answer})', execution_count=run)
    if saved:
        html, mark = saved._repr_html_()
        made.outputs = [new_output("execute_result", {"text/html": html}, metadata={"text/html": mark})]
    return made


def save(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(new_notebook(cells=list(cells))), encoding="utf-8")
    return path


def table(folder):
    data = as_csv(collect(folder, print))
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ('"26/95"', "right"),
        ("'C(18,7)/C(21,7)'", "right"),
        ('answer="26/95"', "right"),
        ('\n    "26/95"  # at last\n', "right"),
        ("26/95", "right"),
        ("1 - 69/95", "right"),
        ("0.274", "close"),
        ("28", "wrong"),
        ("27.4%", "close"),
        ("0,274", "close"),
        ('"26/95', "right"),
        ("“26/95”", "right"),
        ('""26/95', "right"),
        ("18C7/21C7", "right"),
        ("26 // 95 ?", "unreadable"),
        pytest.param(f'"{"9" * 10**6}"', "unreadable", id="a megabyte"),
        ("9**9**9", "no result"),
        ("1/0", "no result"),
        ('""', "unanswered"),
        ("", "unanswered"),
    ],
)
def test_answers_as_learners_type_them(tmp_path, answer, verdict):
    assert last_checks(save(tmp_path / "a.ipynb", cell(answer)))["no-six"].verdict == verdict


@pytest.mark.parametrize(
    ("cells", "counts"),
    [
        ([('"1/2"', 1), ('"1/3"', 2)], "1/3"),
        ([('"1/2"', 9), ('"1/3"', 2)], "1/2"),
        ([('"1/2"', 9), ('"1/3"', None)], "1/3"),
        ([('"1/2"', 1), ('""', 2)], "1/2"),
    ],
)
def test_the_last_check_counts(tmp_path, cells, counts):
    assert last_checks(save(tmp_path / "a.ipynb", *(cell(*each) for each in cells)))["no-six"].typed == counts


@pytest.mark.parametrize("other_line", ["", "oops = (", "%time 1", '# exercise("no-six").check("1/2")'])
def test_the_rest_of_a_cell_does_not_matter(tmp_path, other_line):
    source = f'exercise("no-six").check("1/3")\nexercise("no-six").check("26/95")\n{other_line}'
    assert last_checks(save(tmp_path / "a.ipynb", new_code_cell(source)))["no-six"].verdict == "right"


def test_text_is_checked_again_and_code_is_never_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    praise = exercise("no-six").check("26/95")
    save(tmp_path / "code.ipynb", cell('open("ran", "w")', saved=praise))
    save(tmp_path / "text.ipynb", cell(f'"{SLIP.value}"', saved=praise))
    assert [row["Lesson 2: no-six"] for row in table(tmp_path)] == [
        "right (not rechecked): open('ran', 'w')",
        f"wrong ({SLIP.name}): {SLIP.value}",
    ]
    assert not (tmp_path / "ran").exists()


def test_a_learner_is_a_renamed_file_or_a_folder_of_lessons(tmp_path):
    for name in ["9B/Zoë.ipynb", "9B/李明.ipynb", "عمر.ipynb.json", "9B/.ipynb_checkpoints/Zoë.ipynb"]:
        save(tmp_path / name, cell('"26/95"'))
    save(tmp_path / "Ana" / "02-deal-arithmetic.ipynb", cell('"26/95"'))
    save(tmp_path / "Ana" / LESSON, cell(f'"{exercise("two-draws").answer}"', name="two-draws"))
    save(tmp_path / "Ana.ipynb", cell('"1/2"', name="club-games"), cell('"1/2"'))
    rights = {learner: len(checks) for learner, checks in collect(tmp_path, print).items()}
    assert rights == {"9B/Zoë": 1, "9B/李明": 1, "عمر.ipynb.json": 1, "Ana": 2, "Ana.ipynb": 2}


def test_the_shipped_lesson_reads_as_unanswered(tmp_path):
    shutil.copy(shipped_lessons() / LESSON, tmp_path / "Ben.ipynb")
    (row,) = table(tmp_path)
    assert (row.pop("Learner"), row.pop("Right")) == ("Ben", "0")
    assert len(row) >= 8
    assert set(row.values()) == {"unanswered"}


def test_bad_files_are_named_and_the_rest_are_read(tmp_path):
    good = save(tmp_path / "good.ipynb", cell('"26/95"')).read_bytes()
    save(tmp_path / "history.ipynb", new_code_cell("1066"))
    bad = {"cut": good[:-20], "empty": b"", "list": b"[]", "deep": b"[" * 10**5, "cells": b'{"cells": [3]}'}
    for name, content in (bad | {"huge": good + b" " * 50 * 10**6}).items():
        (tmp_path / f"{name}.ipynb").write_bytes(content)
    reports = []
    assert list(collect(tmp_path, reports.append)) == ["good"]
    assert dict(report.removeprefix("Left out ").split(".ipynb: ") for report in reports) == {
        "history": "it has none of the course's exercises.",
        "huge": "it is over 50 MB.",
        **dict.fromkeys(bad, "it is damaged, or is not a notebook."),
    }
    with pytest.raises(Impossible, match="not a folder"):
        collect(tmp_path / "good.ipynb", print)


def test_a_spreadsheet_finds_only_text(tmp_path):
    for name in ["=1+1", "@x", "-x", "007", "3-1", "May 3", "TRUE", "a;=1", "Maya"]:
        save(tmp_path / f"{name}.ipynb", cell('"=1+1;=2"'), cell('"3/8"', name="held-or-asleep"))
    rows = table(tmp_path)
    assert [row["Learner"] for row in rows] == [
        *("'-x", "'007", "'3-1", "'=1+1", "'@x", "a,=1", "'May 3", "Maya", "'TRUE")
    ]
    assert rows[0]["Lesson 2: no-six"] == "unreadable: =1+1,=2"
    assert rows[0]["Lesson 2: held-or-asleep"] == "wrong: 3/8"


def test_mistakes_are_ranked_by_learners(tmp_path):
    for name, value in {"a": OTHER_SLIP.value, "b": SLIP.value, "c": SLIP.value, "d": "26/95"}.items():
        save(tmp_path / f"{name}.ipynb", cell(f'"{value}"'))
    assert commonest_mistakes(collect(tmp_path, print)) == [
        f"2 learners: {SLIP.name} (no-six)",
        f"1 learner: {OTHER_SLIP.name} (no-six)",
    ]
