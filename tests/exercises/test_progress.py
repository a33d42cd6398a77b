import pytest
from sympy import Rational

from domino_lib import exercise, guess, reveal, summary
from domino_lib.exercises.definition import last_checks


@pytest.mark.parametrize("typed", ["1/2", "50%", "0,5", "50"])
def test_a_guess_is_drawn_beside_the_result(typed):
    guess("knock", typed)
    shown = reveal("knock", Rational(26, 95))
    assert repr(shown) == f"You guessed {typed}. The result: 26/95 (27.4%)."
    assert "your guess: 50.0%; the result: 27.4%" in shown.html


def test_without_a_guess_the_result_stays_folded():
    guess("claim", "")
    assert "<details" in reveal("claim", False).html


@pytest.mark.parametrize("typed", ["<script>", "-3", "9**9**9", "1e999", "lots"])
def test_any_guess_is_kept_as_text(typed):
    assert "<script" not in guess("hands", typed).html
    shown = reveal("hands", 1_184_040)
    assert "1,184,040" in shown.html
    assert "<script" not in shown.html
    assert "<img" not in shown.html


def test_the_summary_follows_the_last_check_and_ignores_practice():
    last_checks.clear()
    exercise("count-hands").check("1")
    exercise("count-hands").check("C(15, 4)")
    exercise("no-six").check("69/95")
    variant = exercise("no-six").variant(1)
    variant.check(variant.answer)
    words = repr(summary(2))
    assert words.startswith(
        "1 of 8 right so far, not counting optional ones. To revisit: a suit missing from another hand (the"
        " complement)."
    )
    assert "26/95" not in words
