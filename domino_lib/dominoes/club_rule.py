"""The club player's rule: a score for each move, which can be added up at the table."""

from collections.abc import Iterable

from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import ends_after, next_seat
from domino_lib.dominoes.view import SeatView

# Added to the pips of the tile.
DOUBLE = 6
# For each tile that would fit afterwards.
OWN_TILE = 2
UNSEEN_TILE = -3
# For each of the two ends that the move leaves.
PARTNERS_SUIT = 2
OPPONENTS_SUIT = -4
NEXT_PLAYER_PASSED = 5
PARTNER_PASSED = -3


def suits_by_seat(view: SeatView) -> list[set[int]]:
    """A player's suits are the numbers that their tiles have left showing."""
    suits: list[set[int]] = [set() for _ in view.setup.dealt]
    for seat, move, _ in view.history:
        if move:
            tile, on = move
            suits[seat].update(tile if on is None else [tile.weight - on])
    return suits


def opponents(view: SeatView) -> list[int]:
    return [seat for seat in range(len(view.setup.dealt)) if seat not in (view.seat, view.partner)]


def _worth_as_an_end(view: SeatView) -> list[int]:
    """What it is worth to leave each number showing."""
    suits, lacks = suits_by_seat(view), view.lacks
    signs: list[tuple[int, Iterable[int]]] = [
        (OPPONENTS_SUIT, {number for seat in opponents(view) for number in suits[seat]}),
        (NEXT_PLAYER_PASSED, lacks[next_seat(view.seat, len(lacks))]),
    ]
    if view.partner is not None:
        signs += [(PARTNERS_SUIT, suits[view.partner]), (PARTNER_PASSED, lacks[view.partner])]
    worth = [0] * (view.setup.highest + 1)
    for points, numbers in signs:
        for number in numbers:
            worth[number] += points
    return worth


def club_scores(view: SeatView, moves: Iterable[Move]) -> dict[Move, int]:
    unseen, worth = view.unseen, _worth_as_an_end(view)

    def score(move: Move) -> int:
        left, right = ends_after(view.ends, move)
        kept = [tile for tile in view.hand.showing(left, right) if tile != move.tile]
        for_a_double = DOUBLE if move.tile.is_double else 0
        for_tiles = OWN_TILE * len(kept) + UNSEEN_TILE * len(unseen.showing(left, right))
        return move.tile.weight + for_a_double + for_tiles + worth[left] + worth[right]

    return {move: score(move) for move in moves}


def club_order(view: SeatView, moves: Iterable[Move]) -> list[Move]:
    """The moves, best first. A tie goes to the heavier tile, and then to covering the higher number."""
    scores = club_scores(view, moves)

    def rank(move: Move) -> tuple[int, int, int]:
        covered = move.tile[0] if move.on is None else move.on
        return scores[move], move.tile.weight, covered

    return sorted(scores, key=rank, reverse=True)
