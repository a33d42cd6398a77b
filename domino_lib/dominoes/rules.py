"""The rules: who opens, which tiles fit, and how a finished hand is scored."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from domino_lib.dominoes.line import Ends, Move
from domino_lib.dominoes.tiles import (
    LARGEST_SET,
    Tile,
    TileLike,
    Tiles,
    TilesLike,
    domino_set,
    one_tile,
    tiles,
)
from domino_lib.errors import Impossible, quoted, whole_number

HAND_SIZE = 7
OPENINGS = ("highest", "free")
PASS = re.compile(r"pass(?:es|ed)?|knock(?:s|ed)?", re.IGNORECASE)


class Result(NamedTuple):
    """How a hand ended. A tie has no winners. `nets` holds what each seat's side won or paid."""

    winners: tuple[int, ...]
    points: int
    blocked: bool
    nets: tuple[int, ...]

    def net(self, seat: int) -> int:
        return self.nets[whole_number(seat, "a seat", most=len(self.nets) - 1)]


@dataclass(frozen=True)
class Rules:
    name: str
    paired: bool
    pair_count: Callable[[Iterable[int]], int] = sum  # what a pair shows when the hand is blocked
    one_point: bool = False

    def settle(self, pips: Sequence[int], out: int | None) -> Result:
        """The result, from the pips in each hand and the seat that went out, if any did.

        >>> RULES["latin"].settle([15, 12, 7, 8], None)
        Result(winners=(1, 3), points=22, blocked=True, nets=(-22, 22, -22, 22))
        """
        players = len(pips)
        sides = 2 if self.paired else players
        if out is None:
            counts = [self.pair_count(pips[side::sides]) for side in range(sides)]
            if counts.count(min(counts)) > 1:
                return Result((), 0, True, (0,) * players)
            winner = counts.index(min(counts))
        else:
            winner = out % sides
        nets = [-1 if self.one_point else -sum(pips[side::sides]) for side in range(sides)]
        nets[winner] -= sum(nets)
        winners = tuple(range(winner, players, sides))
        return Result(winners, nets[winner], out is None, tuple(nets) * len(winners))

    def most_points(self, pips: int) -> int:
        """No result can exceed this, with so many pips in the hands."""
        return 1 if self.one_point else pips


RULES = {
    "block": Rules("block", paired=False),
    "latin": Rules("latin", paired=True),
    "jamaican": Rules("jamaican", paired=True, pair_count=min, one_point=True),
}


def one_of(choices: Iterable[str], given: object, what: str) -> str:
    """The choice that `given` names, in any letter case."""
    name = str(given).strip().casefold()
    if name not in choices:
        raise Impossible(f"{what} must be {' or '.join(choices)}, not {quoted(given)}")
    return name


def rules_for(name: str, players: int) -> Rules:
    """The rules of that name, if so many can play by them."""
    rules = RULES[one_of(RULES, name, "the rules")]
    whole_number(players, "the number of players", least=2, most=4)
    if rules.paired and players != 4:
        raise Impossible(f"the {rules.name} rules are for two pairs, so they need 4 players, not {players}")
    return rules


def read_hands(hands: Iterable[TilesLike], highest: int | None) -> tuple[Tiles, ...]:
    """Hands that could be at one table while play goes on."""
    if isinstance(hands, str | Tiles) or not isinstance(hands, Iterable):
        raise Impossible('give a list with one hand for each player, such as ["6-6 6-5", "4-2 1-0"]')
    held = tuple(tiles(hand, highest) for hand in hands)
    tiles([tile for hand in held for tile in hand], highest)  # refuses a tile that is in two hands
    if not all(held):
        raise Impossible("a hand is empty, so that player has already gone out")
    return held


def read_ends(given: TileLike, highest: int | None) -> Ends:
    """The numbers at the two ends, from a pair or its text."""
    try:
        pair = tuple(one_tile(given, None if highest is None or highest <= 9 else highest))
    except Impossible:
        raise Impossible(f"the ends are two numbers, such as (5, 1), not {quoted(given)}") from None
    return whole_number(pair[0], "the number at an end", most=highest), pair[1]


def read_move(given: object, highest: int) -> Move | None:
    """A move from its text, its tile or a (tile, on) pair. None is a pass."""
    if given is None or (isinstance(given, str) and PASS.fullmatch(given.strip())):
        return None
    if isinstance(given, str):
        return Move.parse(given, highest)
    if not isinstance(given, Sequence) or len(given) != 2:
        raise Impossible(f"{quoted(given)} is not a move, such as 5-4 on 5")
    if not isinstance(given[0], Sequence):
        return Move(one_tile(given, highest))
    tile, on = given
    return Move(one_tile(tile, highest), None if on is None else whole_number(on, "the number covered"))


def opening_rank(tile: Tile) -> tuple[bool, int, int]:
    """The dealt tile that ranks highest opens: doubles first, then weight, then the higher number."""
    return tile.is_double, tile.weight, tile[0]


@cache
def fitting(ends: Ends) -> dict[Tile, tuple[Move, ...]]:
    """Every tile that fits the ends, with its one or two ways of being played."""
    return {
        tile: tuple(Move(tile, end) for end in sorted(set(ends)) if end in tile)
        for tile in domino_set(LARGEST_SET).showing(*ends)
    }


def legal_moves(hand: Iterable[Tile], ends: Ends) -> tuple[Move, ...]:
    """One move for each tile and each number that it can cover.

    >>> legal_moves(tiles("5-4 5-5 3-2"), (4, 5))
    (5-4 on 4, 5-4 on 5, 5-5 on 5)
    """
    ways = fitting(ends)
    moves: tuple[Move, ...] = ()
    for tile in hand:
        if tile in ways:
            moves += ways[tile]
    return moves


def ends_after(ends: Ends | None, move: Move) -> Ends:
    """The left and right ends once the move is made.

    >>> ends_after((4, 5), Move(Tile(5, 2), on=5))
    (4, 2)
    """
    (high, low), on = move
    if ends is None:
        return high, low
    showing = low if on == high else high
    return (ends[0], showing) if on == ends[1] else (showing, ends[1])
