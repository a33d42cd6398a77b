from fractions import Fraction

import numpy as np
import pytest
from sympy import Float, Rational, nan, oo, simplify, solve, symbols

from domino_lib.backgammon import match_take_point, take_point
from domino_lib.backgammon.cube import cube_action
from domino_lib.errors import Impossible

p, W, L = symbols("p W L")


def test_with_a_dead_cube_taking_at_the_take_point_costs_one_stake():
    (even,) = solve(2 * (p * W - (1 - p) * L) + 1, p)
    assert simplify(take_point(W, L) - even) == 0


def test_with_a_live_cube_the_taker_wins_on_reaching_the_other_sides_take_point():
    cash_point = 1 - take_point(win=L, loss=W, live=True)
    reaches_it = take_point(W, L, live=True) / cash_point
    assert simplify(2 * (reaches_it - (1 - reaches_it) * L)) == -1


@pytest.mark.parametrize(
    "loss", [1.2, 1.1 + 0.1, Fraction(6, 5), Rational(6, 5), Float(1.2), np.float32(1.2), np.float64(1.2)]
)
def test_every_way_of_writing_six_fifths_is_exact(loss):
    assert take_point(1, loss) == Rational(7, 22)
    assert take_point(np.int64(1), loss, live=True) == Rational(7, 27)


def test_a_division_typed_in_python_is_its_fraction():
    assert take_point(loss=4 / 3) == Rational(5, 14)


@pytest.mark.parametrize("size", [0, 0.99, -1, 3.01, 10**400, float("nan"), float("inf"), 1e300])
def test_a_game_is_worth_from_one_to_three(size):
    with pytest.raises(Impossible, match="size of a win must lie between 1 and 3"):
        take_point(win=size)
    with pytest.raises(Impossible, match="size of a loss must lie between 1 and 3"):
        take_point(loss=size)


@pytest.mark.parametrize("size", ["1.2", None, True, [1], 1j, nan, oo])
def test_a_size_is_a_number(size):
    with pytest.raises(Impossible, match="must be a number"):
        take_point(size)


def test_taking_at_the_match_take_point_is_as_good_as_passing():
    passing, losing, winning = symbols("passing losing winning")
    even = match_take_point(passing, losing, winning)
    assert simplify(even * winning + (1 - even) * losing) == passing


def test_a_match_take_point_can_be_nothing_or_everything():
    assert match_take_point(0, 0, 0.5) == 0
    assert match_take_point(0.5, 0, 0.5) == 1


@pytest.mark.parametrize(
    ("chances", "cause"),
    [
        ((9.803, 5.598, 23.791), "between 0 and 1"),
        ((0.2, 0.3, 0.6), "losing cannot leave a better"),
        ((0.7, 0.3, 0.6), "passing cannot leave a better"),
        ((0.5, 0.5, 0.5), "no take point"),
    ],
)
def test_impossible_match_chances_are_refused(chances, cause):
    with pytest.raises(Impossible, match=cause):
        match_take_point(*chances)


@pytest.mark.parametrize(
    ("waiting", "taken", "words"),
    [
        ("1/2", "1/3", "no double"),
        ("1/2", "2/3", "double, take"),
        ("1/2", "1", "double, take or pass"),
        ("1/2", "3/2", "double, pass"),
        ("0", "0", "optional double, take"),
        ("1", "2", "optional double, pass"),
    ],
)
def test_actions_name_their_ties(waiting, taken, words):
    assert cube_action("double", Rational(waiting), Rational(taken)) == words
