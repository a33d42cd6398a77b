import pytest
from hypothesis import given
from hypothesis import strategies as st
from sympy import Rational

from domino_lib.dominoes.deals import count_deals
from domino_lib.dominoes.tiles import domino_set, tiles
from domino_lib.errors import Impossible
from tests.dominoes.plain_play import every_split


@pytest.mark.parametrize(
    ("lacks", "deals"),
    [
        (None, 399_072_960),
        ([[6], [], []], 109_219_968),
        ([[5, 3], [0], []], 161_820),
        ([[5, 3], [0, 1], [2, 6]], 1330),
    ],
)
def test_known_counts(lacks, deals):
    assert count_deals(domino_set() - "6-6 6-5 6-3 6-1 4-2 3-0 2-1", [7, 7, 7], lacks) == deals


def test_every_four_player_deal():
    assert count_deals(domino_set(), [7] * 4) == 472_518_347_558_400


def test_a_pass_changes_the_odds_for_everyone():
    unseen = tiles("5-0 5-1 3-0 3-1 3-2 0-0 1-0 2-0 1-1 2-1 2-2 4-4")

    def p_no_five(own, other):
        return Rational(*(count_deals(unseen, [4, 4, 4], [own + five, other, []]) for five in ([5], [])))

    assert p_no_five([], []) == Rational(14, 33)
    assert p_no_five([3], []) == Rational(5, 18)
    assert p_no_five([], [5]) == Rational(3, 14)


def test_the_position_that_no_line_leads_to_still_has_one_deal():
    assert count_deals("5-0 5-2 3-0 2-2 1-0", [2, 1, 2], [[5, 3], [0], []]) == 1


@given(
    st.lists(st.sampled_from(domino_set(4)), min_size=6, max_size=8, unique=True),
    st.lists(st.tuples(st.integers(0, 2), st.sets(st.integers(0, 4), max_size=2)), min_size=1, max_size=3),
)
def test_against_listing(unseen, hands):
    sizes, lacks = zip(*hands, strict=True)
    fitting = [
        split
        for split in every_split(unseen, sizes)
        if not any(numbers & set(tile) for hand, numbers in zip(split, lacks, strict=True) for tile in hand)
    ]
    assert count_deals(unseen, sizes, lacks) == len(fitting)


@pytest.mark.parametrize(
    ("sizes", "lacks", "cause"),
    [
        ([100, 100], None, "only 190 are unseen"),
        ([50, 50, 50], None, "too large"),
        ([-1], None, "negative"),
        (7, None, "a list with the sizes"),
        ([2, 2], [[5]], "for each hand"),
        ([2, 2], [5, 3], "for each hand"),
    ],
)
def test_refusals(sizes, lacks, cause):
    with pytest.raises(Impossible, match=cause):
        count_deals(domino_set(18), sizes, lacks)
