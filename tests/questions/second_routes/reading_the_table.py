"""Lesson 8."""

from fractions import Fraction
from itertools import combinations, permutations

from tests.questions.by_hand import drawing, hand_size, pascal, share, tiles_in, whole_set


def given_a_number(number, least):
    return share(range(7), lambda other: number + other >= least)


def _after_passing(U, k, h):
    return (hand for hand in combinations(range(U), h) if min(hand) >= k)


def after_a_pass(U, k, question):
    return share(_after_passing(U, k, hand_size(question)), lambda hand: U - 1 in hand)


def pair_formula(U, k, h):
    return drawing(U - k, 2, h)[2]


def stuck_again(U, lacks, k, question):
    return share(_after_passing(U, lacks, hand_size(question)), lambda hand: min(hand) >= lacks + k)


def ruled_out(seen):
    (opening,) = tiles_in(seen.question)
    order = sorted(whole_set(), key=lambda tile: (tile[0] == tile[1], sum(tile), tile))
    return seen.unseen - (seen.possible("Opponent") & set(order[: order.index(opening)]))


def deals_that_fit(seen):
    return len(seen.deals())


def pass_and_partner(U, k):
    h = U // 3
    return Fraction(pascal(U - k - 1, h) * pascal(U - h - 1, h - 1), pascal(U - k, h) * pascal(U - h, h))


def survey_given(question):
    young, old = (int(line.split()[-2]) for line in question.splitlines()[-2:])
    return share([True] * young + [False] * old, bool)


def rain_and_late(wet, delayed, both):
    late_mornings = range(wet - both, wet - both + delayed)
    return share(range(wet), lambda morning: morning in late_mornings)


def two_cards_given(red, black):
    deals = [deal for deal in permutations("r" * red + "b" * black, 2) if "r" in deal]
    return share(deals, lambda deal: "b" not in deal)
