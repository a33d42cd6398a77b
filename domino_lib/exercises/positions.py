"""Positions for questions, found by playing legal games. The player to move is always “you”."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from domino_lib.dominoes.deals import count_deals
from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Ends, Move
from domino_lib.dominoes.rules import ends_after
from domino_lib.dominoes.tiles import Tiles
from domino_lib.dominoes.view import View
from domino_lib.errors import Impossible
from domino_lib.pictures import dominoes
from domino_lib.pictures.canvas import Picture

DEALS = range(1, 10_000)
MOST_GAMES = 5_000
SEATS = {2: ("You", "Opponent"), 3: ("You", "Left", "Right"), 4: ("You", "Left", "Partner", "Right")}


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


def find(
    deal: int, wanted: Callable[[View, Ends, tuple[Move, ...]], object]
) -> tuple[View, Ends, tuple[Move, ...]]:
    """Your view, the ends and your moves, at the first turn of a partnership game that is `wanted`."""

    def seen(game: Game) -> tuple[View, Ends, tuple[Move, ...]]:
        assert game.ends
        return game.view(game.turn), game.ends, game.moves

    return seen(find_game(deal, lambda game: not game.is_over and wanted(*seen(game))))


def seats(view: View) -> dict[str, int]:
    """Each player's name and seat, starting from yours."""
    players = len(view.sizes)
    names = [
        name if view.partner is not None else name.replace("Partner", "Across") for name in SEATS[players]
    ]
    return {name: (view.seat + place) % players for place, name in enumerate(names)}


def names_at(game: Game) -> list[str]:
    """The players' names by seat, with you in seat 0."""
    return list(seats(game.view(0)))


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


def table_of(game: Game) -> Table:
    """What seat 0 knows of a game. It is read from that seat's record, which has no hidden tile in it."""
    return Table.parse(game.record(0, names_at(game)))


def deals_left(view: View) -> int:
    """How many deals the passes allow in a partnership game, whose 6-6 opening tells nothing more."""
    others = list(seats(view).values())[1:]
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

    return table_of(from_your_seat(find_game(deal, wanted)))


def face_up(game: Game) -> Picture:
    return dominoes.position(
        game.line, {name: game.hands[seat] for name, seat in seats(game.view(game.turn)).items()}
    )


def answers(view: View, move: Move) -> Tiles:
    """The unseen tiles that would fit after your move."""
    return view.unseen.showing(*ends_after(view.ends, move))


def listed(items: Iterable[object]) -> str:
    """Words for a short list.

    >>> listed([0, 3, 5]), listed([4])
    ('0, 3 and 5', '4')
    """
    *most, final = map(str, items)
    return f"{', '.join(most)} and {final}" if most else final


def pass_list(view: View) -> str:
    others = list(seats(view).items())[1:]
    if not any(view.lacks[seat] for _, seat in others):
        return "Nobody else has passed." if view.lacks[view.seat] else "Nobody has passed."
    return " ".join(
        f"{name} has passed on {listed(sorted(view.lacks[seat]))}."
        if view.lacks[seat]
        else f"{name} has not passed."
        for name, seat in others
    )


def in_order(hand: Tiles) -> Tiles:
    return Tiles(sorted(hand, reverse=True))


def drawn(view: View, *others: str, unseen: bool = False) -> Picture:
    """The line and your hand, with the named players' tiles face down, and the unseen tiles if asked for."""
    rows: dict[str, Tiles | int] = {
        "You": in_order(view.hand),
        **{name: view.sizes[seats(view)[name]] for name in others},
    }
    return dominoes.position(view.line, rows | ({"Unseen": view.unseen} if unseen else {}))
