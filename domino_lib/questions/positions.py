"""Positions for questions, found by playing legal games. The player to move is always “you”."""

from collections.abc import Callable, Iterator
from random import Random

from domino_lib.dominoes.deals import count_deals
from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Ends, Move
from domino_lib.dominoes.seats import seats_by_name
from domino_lib.dominoes.view import SeatView
from domino_lib.errors import Impossible

DEALS = range(1, 10_000)
MOST_GAMES = 5_000


def random_play(deal: int, players: int, rules: str) -> Iterator[Game]:
    """Every position after the opening, in one random game after another."""
    rng = Random(deal)
    for _ in range(MOST_GAMES):
        game = Game.deal(players, rng.getrandbits(32), rules)
        while not game.is_over:
            game = game.play(rng.choice(game.moves) if game.moves else None)
            yield game


def find_game(deal: int, wanted: Callable[[Game], object], players: int = 4, rules: str = "") -> Game:
    for game in random_play(deal, players, rules or ("latin" if players == 4 else "block")):
        if wanted(game):
            return game
    raise Impossible("no game led to such a position")


def find_position(
    deal: int, wanted: Callable[[SeatView, Ends, tuple[Move, ...]], object]
) -> tuple[SeatView, Ends, tuple[Move, ...]]:
    """Your view, the ends and your moves, at the first turn of a partnership game that is `wanted`."""

    def seen(game: Game) -> tuple[SeatView, Ends, tuple[Move, ...]]:
        assert game.ends
        return game.view(game.turn), game.ends, game.moves

    return seen(find_game(deal, lambda game: not game.is_over and wanted(*seen(game))))


def from_your_seat(game: Game) -> Game:
    """The same game, with the seats renumbered so that the player to move is seat 0."""
    dealt = [
        hand + [move.tile for who, move, _ in game.history if move and who == seat]
        for seat, hand in enumerate(game.hands)
    ]
    again = Game.start(dealt[game.turn :] + dealt[: game.turn], game.rules)
    for turn in game.history:
        again = again.play(turn.move)
    return again


def deals_left(view: SeatView) -> int:
    """How many deals the passes allow in a partnership game, whose 6-6 opening tells nothing more."""
    others = list(seats_by_name(view).values())[1:]
    return count_deals(
        view.unseen, [view.sizes[seat] for seat in others], [view.lacks[seat] for seat in others]
    )


def every_tile_known(deal: int) -> Table:
    """A position where one deal fits, though Left's own passes do not settle Left's hand."""

    def wanted(game: Game) -> bool:
        view, left = game.view(game.turn), (game.turn + 1) % 4
        if game.is_over or not 4 <= sum(view.sizes) - len(view.hand) <= 6:
            return False
        return (
            len(view.unseen - view.unseen.showing(*view.lacks[left])) > view.sizes[left]
            and deals_left(view) == 1
        )

    return Table.seen_from(from_your_seat(find_game(deal, wanted)).view(0))
