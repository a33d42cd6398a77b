"""The bear-off as one would first write it: a memoised recursion on Fractions, sharing no library code."""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement

CHANCES = {
    (high, low): Fraction(1 if high == low else 2, 36) for high in range(1, 7) for low in range(1, high + 1)
}
TURNED_ROUND = {"none": "none", "centre": "centre", "mine": "theirs", "theirs": "mine"}


def positions(most_checkers):
    return [
        points
        for checkers in range(1, most_checkers + 1)
        for points in combinations_with_replacement(range(6, 0, -1), checkers)
    ]


def play(points, dice):
    if not points or not dice:
        return {points}
    found = set()
    for point in set(points):
        if point < dice[0] and point < max(points):
            continue
        rest = list(points)
        rest.remove(point)
        if point > dice[0]:
            rest.append(point - dice[0])
        found |= play(tuple(sorted(rest, reverse=True)), dice[1:])
    return found


@cache
def plays(points, roll):
    high, low = roll
    return play(points, (high,) * 4) if high == low else play(points, (high, low)) | play(points, (low, high))


@cache
def rolling(mine, theirs, cube):
    """My equity if I roll without doubling."""
    return -sum(
        chance * min(on_turn(theirs, after, TURNED_ROUND[cube]) for after in plays(mine, roll))
        for roll, chance in CHANCES.items()
    )


@cache
def on_turn(mine, theirs, cube):
    """My equity if I may first double."""
    if not theirs:
        return Fraction(-1)
    if cube in ("none", "theirs"):
        return rolling(mine, theirs, cube)
    return max(rolling(mine, theirs, cube), min(2 * rolling(mine, theirs, "theirs"), Fraction(1)))


def figures(mine, theirs):
    """The chance of winning, and the equities of no double, no redouble and a double taken."""
    cubeless, centre, owned, against = (rolling(mine, theirs, cube) for cube in TURNED_ROUND)
    return (1 + cubeless) / 2, centre, owned, 2 * against
