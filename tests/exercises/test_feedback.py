"""What the learner is shown: the preview as they type, and the feedback when they check."""

import re
from html import unescape

import pytest

from domino_lib import all_exercises, exercise
from domino_lib.exercises import Count, Mistake, Problem
from domino_lib.exercises.problem import Preview


def words_of(html):
    return unescape(re.sub("<.*?>", "", html))


@pytest.mark.parametrize(
    ("name", "text", "shown"),
    [
        ("count-hands", "15!/(4!11!)", "15!/(4! · 11!)"),
        ("count-hands", "1.365 hands", "1365"),
        ("no-six", "(21-3 choose 7) ÷ 21c7", "C(21 − 3, 7)/C(21, 7)"),
        ("no-six", "26 in 95 ~ 27,4 per cent", "26/95 ≈ 27.4%"),
        ("no-six", "2*13 out of 5*19", "(2 · 13)/(5 · 19)"),
        ("two-draws", "33⅓%", "33 1/3%"),
        ("two-draws", "0,333...", "0.333…"),
        ("all-of-them", "hck/uck", "C(h, k)/C(U, k)"),
        ("first-fit", "double three & [5|6]", "6-5, 3-3"),
        ("pass-list", "sixes, blanks", "0, 6"),
        ("best-block", "45 on the fives", "5-4 on 5"),
        ("is-it-evidence", "Can’t tell", "cannot tell"),
    ],
)
def test_the_preview_shows_how_the_text_was_read(name, text, shown):
    preview = exercise(name).problem.preview(text)
    assert (words_of(preview.html), preview.trouble) == (shown, "")


def test_the_preview_of_a_blank_is_empty_and_of_nonsense_is_the_reason():
    problem = exercise("no-six").problem
    assert problem.preview("  ") == Preview("", "")
    assert problem.preview("26/") == Preview("", "The answer stops at “/”, with no number after it.")


def test_the_preview_does_not_depend_on_the_key():
    def previews(key):
        problem = Problem(question="?", kind=Count(), answer=key, hints=[], solution="")
        return [problem.preview(text) for text in ("6*7", "42", "6*7 = 42", "6*7 = 43")]

    assert previews(42) == previews(43)


def test_marks_in_a_reason_are_typeset_on_screen_and_dropped_from_plain_words():
    slip = Mistake(3, "halving", "That is **only** $6/2$.")
    problem = Problem(question="?", kind=Count(), answer=6, hints=[], solution="", mistakes=[slip])
    feedback = problem.judge("3")
    assert repr(feedback) == words_of(feedback.html) == "Not yet. That is only 6/2."
    assert "<b>only</b>" in feedback.html


@pytest.mark.parametrize("text", ["$1/2$", "**bold**", "`code`", "<img src=x>", "&amp;"])
def test_a_learners_own_marks_stay_text(text):
    feedback = exercise("is-it-evidence").problem.judge(text)
    assert f"“{text}”" in feedback.message
    assert f"“{text}”" in words_of(feedback.html)


def test_no_instruction_speaks_of_cells():
    for found in all_exercises():
        assert "cell" not in found.problem.how + found.problem.kind.prompt
