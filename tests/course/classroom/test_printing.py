import re
from io import BytesIO
from itertools import pairwise
from math import dist

import pytest
from pypdf import PdfReader

from domino_course.classroom.printing import cut_out, sheets, worksheets, written
from domino_lib import all_exercises, exercise
from domino_lib.errors import Impossible

LESSONS = sorted({found.lesson for found in all_exercises()})


def texts(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def questions(chosen):
    return [tuple(found.question for found in sheet) for sheet in chosen]


def test_thirty_sheets_differ_and_more_copies_keep_the_first():
    thirty = questions(sheets(3, 30, seed=1))
    assert len(set(thirty)) == 30
    assert questions(sheets(3, 2, seed=1)) == thirty[:2]
    assert questions(sheets(3, 2, seed=2)) != thirty[:2]


def test_the_same_seed_gives_the_same_files():
    assert worksheets(3, 2, 1, "a4") == worksheets(3, 2, 1, "a4")


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_sheet_has_every_question_and_begins_on_a_new_leaf(lesson):
    paper, width = [("a4", 595), ("letter", 612)][lesson % 2]
    printed, key = worksheets(lesson, 2, 5, paper).values()
    assert round(PdfReader(BytesIO(printed)).pages[0].mediabox.width) == width
    pages, count = texts(printed), len(sheets(lesson, 1, 5)[0])
    for number in (1, 2):
        own = [at for at, text in enumerate(pages) if f"Sheet {number}, page" in text]
        assert own[0] % 2 == 0
        assert sum(len(re.findall(r"\bAnswer\b", pages[at])) for at in own) == count
        assert f"Key to sheet {number}" in " ".join(texts(key))


def test_a_key_belongs_to_its_sheet_and_the_sheet_does_not_show_it():
    printed, key = worksheets(1, 3, 7, "a4").values()
    for number in (1, 2, 3):
        sheet = " ".join(text for text in texts(printed) if f"Sheet {number}," in text)
        answers = " ".join(text for text in texts(key) if f"Key to sheet {number}," in text)
        members = int(re.search(r"club has (\d+) members", sheet)[1])
        assert f"Each of {members} members" in answers
        assert re.search(rf"\b{members * (members - 1) // 2}\b", answers)
        assert "Each of" not in sheet.replace("Each of you", "")


def test_the_checker_accepts_every_answer_as_the_key_writes_it():
    for found in all_exercises():
        if not found.needs_code:
            problem = found.variant(3).problem
            assert problem.judge(written(problem, problem.answer)).verdict == "right", found.name


def test_a_choice_shows_its_options():
    sheet = " ".join(texts(next(iter(worksheets(7, 1, 1, "a4").values()))))
    assert all(f"“{option}”" in sheet for option in exercise("last-roll-cube").problem.kind.options)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_cut_out_set_has_168_pips_on_one_page(paper):
    (page,) = PdfReader(BytesIO(cut_out(6, paper)["double-6-set.pdf"])).pages
    # A pip is drawn as a move and then a line of almost no length.
    steps = pairwise(page.get_contents().operations)
    lengths = [dist(start, end) for (start, one), (end, other) in steps if (one, other) == (b"m", b"l")]
    assert sum(length < 0.1 for length in lengths) == 168


@pytest.mark.parametrize(
    ("given", "cause"),
    [((11, 1, 1), "no lesson 11"), ((3, 0, 1), "copies"), ((3, 10**6, 1), "200"), ((3, 1, -1), "seed")],
)
def test_impossible_orders_are_refused(given, cause):
    with pytest.raises(Impossible, match=cause):
        sheets(*given)
