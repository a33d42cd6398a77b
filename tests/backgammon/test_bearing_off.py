from functools import cache
from itertools import product, repeat
from math import comb

import numpy as np
import pytest
from sympy import Rational

from domino_lib.backgammon import ROLLS, after_roll, bearoff, rolls_to_clear
from domino_lib.backgammon.bearing_off import _reachable
from domino_lib.errors import Impossible
from tests.backgammon import plain_recursion

# The chance of winning, then the equities of no double, no redouble and a double taken.
KNOWN = [
    ([6], [6], "13/16 1/2 5/8 1"),
    ([5, 2], [1, 1], "19/36 1/18 1/18 1/9"),
    ([5, 2], [6], "209/324 1/18 7/24 1/9"),
    ([4, 3], [1], "17/36 -1/18 -1/18 -1/9"),
    ([2, 2], [1], "13/18 4/9 4/9 8/9"),
    ([4, 1], [1], "29/36 11/18 11/18 11/9"),
    ([1, 1, 1, 1], [1, 1, 1, 1], "31/36 13/18 13/18 13/9"),
    ([6, 6], [6, 6], "410592493/544195584 2279287/3779136 391607/629856 605455/629856"),
]


def figures(mine, theirs):
    found = bearoff(mine, theirs)
    return found.win, found.no_double, found.no_redouble, found.double_take


@pytest.mark.parametrize(("mine", "theirs", "expected"), KNOWN)
def test_known_positions(mine, theirs, expected):
    assert figures(mine, theirs) == tuple(map(Rational, expected.split()))
    assert all(isinstance(figure, Rational) for figure in figures(mine, theirs))


def test_agrees_with_a_plain_recursion():
    # The benchmark checks four checkers on each six point, which takes the recursion too long for a test.
    longer = [((6, 6, 6), (6, 6, 5)), ((6, 6, 6, 6), (3, 2, 1, 1)), ((4, 3, 2, 1), (6, 5, 2, 2))]
    for mine, theirs in [*product(plain_recursion.positions(2), repeat=2), *longer]:
        assert figures(mine, theirs) == plain_recursion.figures(mine, theirs)


def test_six_checkers_each_on_the_one_point():
    # Each side needs three rolls, or two if either of its first two is a double.
    in_two = 1 - Rational(5, 6) ** 2
    assert bearoff([1] * 6, [1] * 6).win == 1 - (1 - in_two) * in_two == Rational(1021, 1296)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ((1,) * 14, (1,) * 13),
        ((3, 2, 2, 1, 1), (6, 5)),
        ((6, 4), (2, 2, 2, 1, 1, 1, 1)),
        ((5, 1, 1, 1, 1), (2,) * 5),
    ],
)
def test_more_than_four_checkers_agree_with_a_plain_recursion(mine, theirs):
    assert figures(mine, theirs) == plain_recursion.figures(mine, theirs)


@pytest.mark.parametrize(("point", "checkers"), [(6, 5), (5, 6), (2, 14)])
def test_the_positions_that_the_manual_promises_are_within_the_limit(point, checkers):
    # Stars and bars: each checker is on one of the points, or off.
    assert len(_reachable([(point,) * checkers])) == comb(point + checkers, point)


@pytest.mark.parametrize(
    ("mine", "theirs", "cause"),
    [
        ([6] * 6, [1], "more than 500 positions"),
        ([1], [6] * 14, "more than 500 positions"),
        ([6] * 5, [2] * 14, "more than 500 positions"),
        ([1], [1] * 15, "gammon"),
    ],
)
def test_a_bear_off_that_is_too_large_is_refused(mine, theirs, cause):
    with pytest.raises(Impossible, match=cause):
        bearoff(mine, theirs)


def test_a_full_board_can_still_play_a_roll():
    board = (6, 6, 6, 5, 5, 5, 4, 4, 4, 3, 3, 2, 2, 1, 1)
    for roll in ROLLS:
        assert set(after_roll(board, roll)) == plain_recursion.plays(board, roll)


@pytest.mark.parametrize(
    ("mine", "theirs", "action", "redouble_action"),
    [
        ([4, 3], [1], "no double", "no redouble"),
        ([5, 2], [6], "double, take", "no redouble"),
        ([5, 2], [1, 1], "double, take", "redouble, take"),
        ([6], [6], "double, take or pass", "redouble, take or pass"),
        ([4, 1], [1], "double, pass", "redouble, pass"),
        ([1], [1], "optional double, pass", "optional redouble, pass"),
    ],
)
def test_cube_actions(mine, theirs, action, redouble_action):
    found = bearoff(mine, theirs)
    assert (found.action, found.redouble_action) == (action, redouble_action)


@cache
def mean_rolls(points):
    if not points:
        return 0
    return 1 + sum(min(map(mean_rolls, after_roll(points, roll))) for roll in ROLLS) / Rational(36)


def test_the_play_that_needs_fewest_rolls_is_not_always_the_best():
    options = after_roll([6, 6, 5], (2, 1))
    quickest = min(options, key=mean_rolls)
    best = min(options, key=lambda after: bearoff([5, 1, 1], after).win)
    assert (quickest, best) == ((6, 5, 3), (6, 4, 4))
    assert mean_rolls(quickest) < mean_rolls(best)
    assert bearoff([5, 1, 1], quickest).win - bearoff([5, 1, 1], best).win > 0.024


def test_plays_agree_with_a_plain_recursion():
    for points, roll in product(plain_recursion.positions(4), ROLLS):
        assert sorted(after_roll(points, roll)) == sorted(plain_recursion.plays(points, roll))


def test_a_large_die_takes_the_farthest_checker_and_either_die_may_go_first():
    assert after_roll([4, 2, 1], (6, 5)) == [(1,)]
    assert after_roll([5, 2], (6, 1)) == [(1,), (2,)]


def test_clearing_at_once_is_the_only_way_to_beat_a_certain_finish():
    for points in plain_recursion.positions(4):
        assert Rational(len(rolls_to_clear(points)), 36) == bearoff(points, [1]).win


def test_checkers_come_in_any_order_and_any_kind_of_list():
    assert bearoff(np.array([2, 5]), iter([6.0])) == bearoff([5, 2], [6])


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        ([1] * 16, "only 15 checkers"),
        (repeat(1), "only 15 checkers"),
        ([], "already won"),
        ([7], "more than 6"),
        ([0], "less than 1"),
        ([2.5], "whole number"),
        (6, "list the point"),
        ("52", "list the point"),
        ({6: 2}, "list the point"),
    ],
)
def test_impossible_checkers_are_refused(points, cause):
    for call in (
        lambda: bearoff(points, [1]),
        lambda: bearoff([1], points),
        lambda: rolls_to_clear(points),
        lambda: after_roll(points, (2, 1)),
    ):
        with pytest.raises(Impossible, match=cause):
            call()


@pytest.mark.parametrize(
    ("roll", "cause"),
    [(5, "two dice"), ((1, 2, 3), "two dice"), ("6-1", "two dice"), ((7, 1), "more than 6")],
)
def test_impossible_rolls_are_refused(roll, cause):
    with pytest.raises(Impossible, match=cause):
        after_roll([6], roll)
