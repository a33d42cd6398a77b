from collections import Counter
from itertools import combinations
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import hypergeom
from sympy import Rational, symbols

from domino_lib import domino_set, p_at_least, p_exactly, p_none, weight_distribution


def test_every_small_case_against_a_list_of_hands():
    for U in range(9):
        for k in range(U + 1):
            for h in range(U + 1):
                held = Counter(sum(tile < k for tile in hand) for hand in combinations(range(U), h))
                for j in range(U + 2):
                    assert p_exactly(j, U, k, h) == Rational(held[j], held.total())
                    assert p_at_least(j, U, k, h) == Rational(
                        sum(held[i] for i in held if i >= j), held.total()
                    )


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.data())
def test_large_cases_against_scipy(data):
    U = data.draw(st.integers(1, 1000))
    k, h, j = (data.draw(st.integers(0, U)) for _ in range(3))
    assert float(p_exactly(j, U, k, h)) == pytest.approx(hypergeom.pmf(j, U, k, h), rel=1e-9, abs=1e-300)
    assert float(p_at_least(j, U, k, h)) == pytest.approx(hypergeom.sf(j - 1, U, k, h), abs=1e-9)
    assert p_none(U, k, h) == p_none(U, h, k)


def test_known_values():
    assert [str(p_none(21, k, 7)) for k in range(8)] == [
        "1", "2/3", "13/30", "26/95", "143/855", "286/2907", "143/2584", "143/4845",
    ]  # fmt: skip
    by_doubles = [116280, 379848, 427329, 209475, 46550, 4410, 147, 1]
    assert [p_exactly(j, 28, 7, 7) * comb(28, 7) for j in range(8)] == by_doubles
    assert p_at_least(1, 28, 7, 7) == Rational(2966, 3289)
    assert p_none(np.int64(12), 2.0, Rational(4)) == Rational(14, 33)


def test_symbols_are_taken_too():
    j, U, k, h = symbols("j U k h")
    case = {j: 2, U: 21, k: 3, h: 7}
    assert p_none(U, k, h).subs(case) == Rational(26, 95)
    assert p_at_least(j, U, k, h).subs(case).doit() == p_at_least(2, 21, 3, 7)


@pytest.mark.parametrize(
    ("numbers", "cause"),
    [
        ((7, 2, 9), "the opponent cannot hold 9 tiles when only 7 are unseen"),
        ((7, 8, 2), "8 unseen tiles cannot fit when only 7"),
        ((7, -1, 2), "cannot be negative"),
        ((7, 1, 2.5), "whole number"),
        ((7, Rational(1, 2), 2), "whole number"),
        ((float("nan"), 1, 2), "whole number"),
        (("7", 1, 2), "whole number"),
        ((1001, 1, 2), "more than 1,000"),
    ],
)
def test_impossible_numbers_are_refused(numbers, cause):
    for chance in (p_none, lambda *rest: p_at_least(0, *rest)):
        with pytest.raises(ValueError, match=cause):
            chance(*numbers)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.sampled_from(domino_set(9)), unique=True, min_size=4, max_size=10), st.integers(0, 4))
def test_weights_against_a_list_of_hands(pool, h):
    totals = Counter(sum(tile.weight for tile in hand) for hand in combinations(pool, h))
    assert weight_distribution(pool, h) == {pips: Rational(n, totals.total()) for pips, n in totals.items()}


def test_the_weight_of_a_hand():
    chances = weight_distribution(domino_set(), 7)
    assert (min(chances), max(chances), chances[42] * comb(28, 7)) == (15, 69, 65_746)
    assert sum(weight_distribution(domino_set(18), 20).values()) == 1
    with pytest.raises(ValueError, match="only 2 tiles"):
        weight_distribution("6-5 1-0", 3)


def test_the_set_against_counts_made_elsewhere():
    every = domino_set()
    assert sum(bool(set(a) & set(b)) for a, b in combinations(every, 2)) * 18 == 7 * comb(28, 2)
    missing = Counter(7 - len(set().union(*hand)) for hand in combinations(every, 7))
    assert [missing[count] for count in range(4)] == [501015, 556290, 122535, 4200]


def test_the_longest_suit_of_every_hand():
    suits = np.array([[number in tile for number in range(7)] for tile in domino_set()], dtype=np.int8)
    hands = np.fromiter(combinations(range(28), 7), dtype=(np.int8, 7))
    assert np.bincount(suits[hands].sum(axis=1).max(axis=1))[1:].tolist() == [
        1,
        83163,
        751520,
        317450,
        30870,
        1029,
        7,
    ]
