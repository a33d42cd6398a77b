"""The last few checkers: legal plays, and exact chances and cube actions."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations_with_replacement, islice

from domino_lib.backgammon.cube import CubeDecision
from domino_lib.backgammon.dice import ROLLS, Roll, steps
from domino_lib.backgammon.equities import EquityTable
from domino_lib.errors import Impossible, quoted, whole_number

MOST_CHECKERS = 4

# The points that one side's checkers stand on, highest first.
Points = tuple[int, ...]


def _checked(points: Iterable[int]) -> Points:
    if not isinstance(points, Iterable) or isinstance(points, str | bytes | Mapping):
        raise Impossible(f"list the point of each checker, such as [5, 2, 2], in place of {quoted(points)}")
    listed = list(islice(points, MOST_CHECKERS + 1))
    if not listed:
        raise Impossible("a side with no checkers left has already won")
    if len(listed) > MOST_CHECKERS:
        raise Impossible(f"exact bear-offs go up to {MOST_CHECKERS} checkers a side")
    return tuple(
        sorted((whole_number(point, "a point in the home board", 1, 6) for point in listed), reverse=True)
    )


@cache
def _after_die(points: Points, die: int) -> set[Points]:
    found = set()
    for place, point in enumerate(points):
        # A die larger than the point may be used only on the farthest checker.
        if point >= die or place == 0:
            moved = (*points[:place], point - die, *points[place + 1 :])
            found.add(tuple(sorted((left for left in moved if left > 0), reverse=True)))
    return found or {()}


def _plays(points: Points, roll: Roll) -> set[Points]:
    found = set()
    for dice in {steps(roll), steps(roll)[::-1]}:
        reached = {points}
        for die in dice:
            reached = {after for before in reached for after in _after_die(before, die)}
        found |= reached
    return found


def after_roll(points: Iterable[int], roll: Roll) -> list[Points]:
    """Every position that a legal play of the roll can leave. An empty one has borne off.

    >>> after_roll([5, 2], (2, 1))
    [(4,), (2, 2), (3, 1)]
    """
    dice = list(islice(roll, 3)) if isinstance(roll, Iterable) else []
    if len(dice) != 2:
        raise Impossible(f"a roll is two dice, such as (6, 1), not {quoted(roll)}")
    first, second = (whole_number(die, "the number on a die", 1, 6) for die in dice)
    return sorted(_plays(_checked(points), (first, second)), key=lambda after: (len(after), after))


def rolls_to_clear(points: Iterable[int]) -> list[Roll]:
    """Those of the 36 rolls that bear off every checker at once.

    >>> len(rolls_to_clear([5, 2])), rolls_to_clear([6, 5, 4])
    (19, [(5, 5), (6, 6)])
    """
    points = _checked(points)
    return [roll for roll in ROLLS if () in _plays(points, roll)]


@cache
def _table(checkers: int) -> EquityTable[Points]:
    sizes = range(checkers + 1)
    positions = [points for size in sizes for points in combinations_with_replacement(range(6, 0, -1), size)]
    return EquityTable(sorted(positions, key=sum), _plays)


def bearoff(mine: Iterable[int], theirs: Iterable[int]) -> CubeDecision:
    """The exact chance, equities and cube action for money, with `mine` to roll and best play by both.

    >>> bearoff([5, 2], [6])
    chance of winning   0.6451  (209/324)
    no double           0.0556  (1/18)
    no redouble         0.2917  (7/24)
    double, take        0.1111  (1/9)
    cube in the centre: double, take
    cube owned:         no redouble
    """
    mine, theirs = _checked(mine), _checked(theirs)
    return _table(max(len(mine), len(theirs))).decision(mine, theirs)
