"""Exact chances for a hand of h tiles dealt from U unseen ones, k of which matter."""

from typing import TypeAlias

from sympy import Dummy, Expr, Integer, Rational, Sum, binomial

from domino_lib.dominoes.tiles import TilesLike, tiles
from domino_lib.errors import Impossible, whole_number

MOST_UNSEEN = 1_000

Count: TypeAlias = int | Expr


def _count(value: Count, what: str) -> Count:
    is_symbolic = isinstance(value, Expr) and value.free_symbols
    return value if is_symbolic else whole_number(value, what, most=MOST_UNSEEN)


def _checked(j: Count, U: Count, k: Count, h: Count) -> tuple[Count, Count, Count, Count]:
    U = _count(U, "U, the number of unseen tiles,")
    k = _count(k, "k, the number of tiles that fit,")
    h = _count(h, "h, the number of tiles in the hand,")
    if isinstance(U, int) and isinstance(k, int) and k > U:
        raise Impossible(f"{k} unseen tiles cannot fit when only {U} are unseen")
    if isinstance(U, int) and isinstance(h, int) and h > U:
        raise Impossible(f"the opponent cannot hold {h} tiles when only {U} are unseen")
    return _count(j, "j, the number of fitting tiles held,"), U, k, h


def p_exactly(j: Count, U: Count, k: Count, h: Count) -> Expr:
    """Chance that a hand of h, dealt from U unseen tiles, holds exactly j of k given tiles.

    >>> p_exactly(1, U=21, k=3, h=7)
    91/190
    """
    j, U, k, h = _checked(j, U, k, h)
    return binomial(k, j) * binomial(U - k, h - j) / binomial(U, h)


def p_none(U: Count, k: Count, h: Count) -> Expr:
    """Chance that the hand holds none of the k tiles.

    >>> p_none(U=21, k=3, h=7)
    26/95
    """
    return p_exactly(0, U, k, h)


def p_at_least(j: Count, U: Count, k: Count, h: Count) -> Expr:
    """Chance that the hand holds j or more of the k tiles.

    >>> p_at_least(1, U=21, k=3, h=7)
    69/95
    """
    j, U, k, h = _checked(j, U, k, h)
    if isinstance(j, int):
        return Integer(1) - sum(p_exactly(fewer, U, k, h) for fewer in range(j))
    fewer = Dummy("i", integer=True)
    return 1 - Sum(p_exactly(fewer, U, k, h), (fewer, 0, j - 1))


def weight_distribution(pool: TilesLike, h: int) -> dict[int, Rational]:
    """The chance of each total of pips, for h tiles dealt from the pool.

    >>> weight_distribution("0-0 1-0 2-0 1-1", 2)
    {1: 1/6, 2: 1/3, 3: 1/3, 4: 1/6}
    """
    import numpy as np  # only when needed, since a browser has to fetch it

    pool = tiles(pool, None)
    h = whole_number(h, "the number of tiles in the hand")
    if h > len(pool):
        raise Impossible(f"a hand of {h} cannot be dealt from only {len(pool)} tiles")
    # hands[size, pips] counts hands made of the tiles met so far. Python's ints cannot overflow.
    hands = np.zeros((h + 1, pool.weight + 1), dtype=object)
    hands[0, 0] = 1
    reach = 1
    for weight in sorted(tile.weight for tile in pool):
        hands[1:, weight : weight + reach] += hands[:-1, :reach].copy()
        reach += weight
    every_hand = binomial(len(pool), h)
    return {pips: Rational(count, every_hand) for pips, count in enumerate(hands[h]) if count}
