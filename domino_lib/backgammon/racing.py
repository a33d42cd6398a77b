"""A model of the race: one checker a side, and the first to cover its pips wins."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from domino_lib.backgammon.cube import CubeDecision
from domino_lib.backgammon.dice import steps
from domino_lib.errors import whole_number

if TYPE_CHECKING:
    from domino_lib.backgammon.equities import EquityTable

MOST_PIPS = 150
# The table runs this much further, so that the longest race has its whole doubling window.
WIDEST_LEAD = 20


class DoublingWindow(NamedTuple):
    """The roller's leads in pips, negative when behind."""

    double: int
    redouble: int
    last_take: int | None  # None with 5 pips or fewer to go, when even an opponent on 1 must pass


@cache
def _equity_table() -> "EquityTable[int]":
    from domino_lib.backgammon.equities import EquityTable  # it loads NumPy, which a browser has to fetch

    counts = range(MOST_PIPS + WIDEST_LEAD + 1)
    return EquityTable(counts, lambda pips, roll: [max(pips - sum(steps(roll)), 0)])


def _checked_pips(pips: int) -> int:
    return whole_number(pips, "a pip count in the race", least=1, most=MOST_PIPS)


def race(mine: int, theirs: int) -> CubeDecision:
    """The chance, equities and cube action for money, with `mine` pips to go and the roll.

    >>> race(100, 109)
    chance of winning   0.7271
    no double           0.7200
    no redouble         0.7589
    double, take        0.7299
    cube in the centre: double, take
    cube owned:         no redouble
    """
    mine, theirs = _checked_pips(mine), _checked_pips(theirs)
    exact = _equity_table().decision(mine, theirs)
    # The fractions run to a hundred digits and more, for what is only a model.
    return replace(
        exact,
        win=float(exact.win),
        no_double=float(exact.no_double),
        no_redouble=float(exact.no_redouble),
        double_take=float(exact.double_take),
    )


def doubling_window(pips: int) -> DoublingWindow:
    """With `pips` to go and the roll: the least lead to double, the least to redouble, and the most to take.

    The opponent's count is `pips` plus the lead. Here it may pass 150, though `race` stops there.

    >>> doubling_window(100)
    DoublingWindow(double=9, redouble=10, last_take=13)
    """
    pips = _checked_pips(pips)
    leads = range(1 - pips, WIDEST_LEAD + 1)
    table = _equity_table()

    def least_lead(enough: Callable[[CubeDecision], bool]) -> int:
        place = bisect_left(leads, True, key=lambda lead: enough(table.decision(pips, pips + lead)))
        return leads[place]

    first_pass = least_lead(lambda position: not position.takes)
    return DoublingWindow(
        double=least_lead(lambda position: position.doubles),
        redouble=least_lead(lambda position: position.redoubles),
        last_take=first_pass - 1 if first_pass > leads[0] else None,
    )
