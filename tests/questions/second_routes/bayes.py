"""Lesson 11."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

from tests.questions.by_hand import (
    mean,
    share,
)


def _percentages(question):
    return map(int, re.findall(r"(\d+)%", question))


def forced_play(both, alone):
    hands = [("5-2", "5-4")] * both + [("5-2",)] * alone
    played = [hand for hand in hands for coin in (0, -1) if hand[coin] == "5-2"]
    return share(played, lambda hand: "5-4" in hand)


def two_stories(places, held, not_held):
    return share(product(range(places), range(100)), lambda case: case[1] < (not_held if case[0] else held))


def skipped_double(places, habit):
    worlds = [(place, mood) for place in range(places) for mood in range(100) if place or mood >= habit]
    return share(worlds, lambda world: world[0] == 0)


def more_doors(doors, opened):
    def switching(prize):
        others = set(range(1, doors))
        return mean(
            share(others - set(shown), lambda door: door == prize)
            for shown in combinations(others - {prize}, opened)
        )

    return mean(map(switching, range(doors)))


def bayes_formula(p, expert, other):
    odds = Fraction(p, 1 - p) * Fraction(expert, other)
    return odds / (1 + odds)


def _given_the_evidence(true, if_true, if_false, times=1):
    """List a hundred cases with a hundred kinds of luck, and keep those that show the evidence each time."""
    cases = Counter({True: true, False: 100 - true})
    for _ in range(times):
        cases = Counter(
            {
                story: sum(cases[story] for luck in range(100) if luck < (if_true if story else if_false))
                for story in cases
            }
        )
    return Fraction(cases[True], cases.total())


def base_rate(question):
    return _given_the_evidence(*_percentages(question))


def second_test(question):
    return _given_the_evidence(*_percentages(question), times=2)


def loaded_dice(pairs, run, one_in):
    doubles_in_six = [6 // one_in] + [1] * (pairs - 1)
    runs = [pair for pair, doubles in enumerate(doubles_in_six) for _ in product(range(doubles), repeat=run)]
    return share(runs, lambda pair: pair == 0)


def two_factories(question):
    return _given_the_evidence(*_percentages(question))


def spam_word(question):
    spam, in_spam, in_others = _percentages(question)
    return _given_the_evidence(spam, 100 - in_spam, 100 - in_others)


def two_urns(balls, first, second):
    draws = product((first, second), permutations(range(balls), 2))
    return share([red for red, pair in draws if max(pair) < red], lambda red: red == first)
