"""Each key and each known mistake, in many notations: no right value is wrong, and no wrong value right."""

from fractions import Fraction
from random import Random

import pytest

from domino_lib import all_exercises, exercise, tiles
from domino_lib.exercises import Chance, Choice, Formula, Number, OneTile, Play, Suits, TileSet
from tests.exercises import notations

NAMES = [found.name for found in all_exercises() if not found.needs_code]
NUMBERS = [name for name in NAMES if isinstance(exercise(name).problem.kind, Number)]


def problems(name):
    found = exercise(name)
    return [found.problem, *(found.variant(seed).problem for seed in range(2) if found.vary)]


def spellable(mistakes):
    """A square root has no fraction to spell."""
    return [mistake for mistake in mistakes if not getattr(mistake.value, "is_irrational", False)]


def spellings(kind, value, rng):
    """Ways to write `value`, all of which must be understood."""
    if isinstance(kind, Number):
        forms = list(notations.calculations(Fraction(str(value)), rng))
        unit = "chance" if isinstance(kind, Chance) else rng.choice(["tiles", "points", "different ways"])
        if isinstance(kind, Chance):
            forms += notations.shares(Fraction(str(value)))
        forms += [" = ".join(rng.sample(forms, 2)) for _ in range(3)]
        return [notations.in_a_sentence(form, unit, rng) for form in forms]
    if isinstance(kind, Formula):
        return list(notations.formula_spellings(value))
    if isinstance(kind, Choice):
        return [value, f"{value.upper()}.", value.replace(",", " and"), f"“{value}”"]
    return [table_spelling(kind, value, rng) for _ in range(12)]


def table_spelling(kind, value, rng):
    if isinstance(kind, Play):
        return notations.move_spelling(value.tile, value.on, rng)
    if isinstance(kind, Suits):
        return notations.listing([notations.suit_spelling(number, rng) for number in value], rng) or "none"
    assert isinstance(kind, TileSet | OneTile)
    return notations.listing([notations.tile_spelling(tile, rng) for tile in tiles(value)], rng) or "none"


@pytest.mark.parametrize("name", NAMES)
def test_the_key_is_right_and_each_mistake_is_named_however_it_is_written(name):
    rng = Random(name)
    for problem in problems(name):
        for text in spellings(problem.kind, problem.answer, rng):
            assert problem.judge(text).verdict == "right", text
        for mistake in spellable(problem.mistakes):
            for text in spellings(problem.kind, mistake.value, rng):
                feedback = problem.judge(text)
                assert feedback.verdict == "wrong", text
                assert feedback.mistake == mistake.name, text


@pytest.mark.parametrize("name", NUMBERS)
def test_a_doubtful_notation_may_be_refused_but_is_never_misread(name):
    for problem in problems(name):
        for text in notations.doubtful(Fraction(str(problem.answer))):
            assert problem.judge(text).verdict in ("right", "unreadable"), text
        for mistake in spellable(problem.mistakes):
            for text in notations.doubtful(Fraction(str(mistake.value))):
                assert problem.judge(text).verdict in ("wrong", "unreadable"), text


@pytest.mark.parametrize("name", NUMBERS)
def test_the_key_to_five_figures_is_never_wrong_and_is_right_only_as_an_estimate(name):
    for problem in problems(name):
        key = Fraction(str(problem.answer))
        if key.denominator == 1 or notations.exact_decimal(key):
            continue
        rounded, cut_off = notations.to_figures(key, 5), notations.cut_off(key, 5)
        for digits in (rounded, cut_off):
            expected = "right" if problem.kind.estimate and digits == rounded else "close"
            assert problem.judge(f"{digits:f}").verdict == expected, digits
            for text in notations.decimals(digits):
                assert problem.judge(text).verdict in (expected, "unreadable"), text


@pytest.mark.parametrize("name", NUMBERS)
def test_a_word_that_changes_the_key_is_never_dropped(name):
    problem = exercise(name).problem
    for text in notations.altered(str(problem.answer)):
        assert problem.judge(text).verdict != "right", text
