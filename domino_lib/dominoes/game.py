"""A hand of dominoes in progress: the one engine behind play and simulation."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from domino_lib.dominoes.chance import generator
from domino_lib.dominoes.line import Ends, Line, Move
from domino_lib.dominoes.record import write_record
from domino_lib.dominoes.rules import (
    HAND_SIZE,
    OPENINGS,
    RULES,
    Result,
    ends_after,
    fitting,
    legal_moves,
    one_of,
    opening_rank,
    read_hands,
    read_move,
    rules_for,
)
from domino_lib.dominoes.tiles import Tiles, TilesLike, domino_set, set_size
from domino_lib.dominoes.view import Setup, Turn, View
from domino_lib.errors import Impossible, quoted, whole

Strategy = Callable[[View, list[Move], Random], Any]

_SET = domino_set()
_RANK = {tile: rank for rank, tile in enumerate(sorted(domino_set(18), key=opening_rank))}
_new = tuple.__new__  # builds a named tuple in half the usual time, which tells in a simulation


@dataclass(frozen=True, repr=False)
class Game:
    """Every hand and every turn so far. `moves` are those open to seat `turn`; none means a pass.

    >>> game = Game.start(["4-4 6-5", "6-4 4-1"]).play("4-4").play("6-4")
    >>> game.line, game.moves
    ([4-4] [4-6], (6-5 on 6,))
    >>> game.play("6-5").result.points
    5
    """

    hands: tuple[Tiles, ...]
    turn: int
    ends: Ends | None
    moves: tuple[Move, ...]
    history: tuple[Turn, ...]
    is_over: bool
    setup: Setup

    @staticmethod
    def start(
        hands: Iterable[TilesLike], rules: str = "block", opening: str = "highest", highest: int = 6
    ) -> "Game":
        """A game from hands in playing order. With a "free" opening, seat 0 leads any tile."""
        held = read_hands(hands, highest)
        opening = one_of(OPENINGS, opening, "the opening")
        name = rules_for(rules, len(held)).name
        return _opened(held, Setup(name, opening, set_size(highest), tuple(map(len, held))))

    @staticmethod
    def deal(players: int, seed: int, rules: str = "block") -> "Game":
        """Seven tiles each from a shuffled double-six set."""
        return dealer(players, seed, rules)()

    def __repr__(self) -> str:
        hands = [f"seat {seat}: {hand}" for seat, hand in enumerate(self.hands)]
        state = "the hand is over" if self.is_over else f"seat {self.turn} to play"
        return "\n".join([str(self.line), *hands, state])

    @property
    def rules(self) -> str:
        return self.setup.rules

    @property
    def line(self) -> Line:
        return self.view(0).line

    @property
    def result(self) -> Result:
        if not self.is_over:
            raise Impossible("the hand is not over, so it has no result yet")
        out = None if all(self.hands) else self.history[-1].seat
        return RULES[self.rules].settle([hand.weight for hand in self.hands], out)

    def view(self, seat: int) -> View:
        seat = whole(seat, "a seat", most=len(self.hands) - 1)
        return View(seat, self.hands[seat], self.ends, self.history, self.setup)

    def record(self, seat: int = 0, names: Sequence[str] | None = None) -> str:
        """The game as that seat would write it down. `names` are in the order of the seats."""
        return write_record(self.view(seat), names)

    def play(self, move: object) -> "Game":
        """The game one turn later. The move is a Move, a (tile, on) pair, its text, or None to pass."""
        self._require_unfinished()
        legal = _legal(move, self.view(self.turn), self.moves)
        return self.continued([lambda *_: legal] * len(self.hands), Random(0), one_turn=True)

    def _require_unfinished(self) -> None:
        if self.is_over:
            raise Impossible("the hand is over, so nobody can play")

    def continued(self, seats: Sequence[Strategy], rng: Random, one_turn: bool = False) -> "Game":
        """The game after one turn or all of them. A strategy is asked only when it has a choice."""
        hands = list(map(list, self.hands))
        history = list(self.history)
        seat, ends, moves, is_over, setup = self.turn, self.ends, self.moves, self.is_over, self.setup
        players = len(hands)
        hand = hands[seat]
        while not is_over:
            move = moves[0] if moves else None
            if len(moves) > 1:
                view = _new(View, (seat, Tiles(hand), ends, tuple(history), setup))
                move = _choice(seats[seat], view, moves, rng)
            history.append(_new(Turn, (seat, move, ends)))
            if move:
                hand.remove(move.tile)
                ends = ends_after(ends, move)
                is_over = not hand
            assert ends  # the opener cannot pass
            seat = (seat + 1) % players
            hand = hands[seat]
            moves = () if is_over else legal_moves(hand, ends)
            if move and not moves and not is_over:
                is_over = all(map(fitting(ends).keys().isdisjoint, hands))
            if one_turn:
                break
        return Game(tuple(map(Tiles, hands)), seat, ends, moves, tuple(history), is_over, setup)


def _opened(hands: tuple[Tiles, ...], setup: Setup) -> Game:
    if setup.opening == "free":
        return Game(hands, 0, None, tuple(map(Move, hands[0])), (), False, setup)
    bests = [max(hand, key=_RANK.__getitem__) for hand in hands]
    first = max(bests, key=_RANK.__getitem__)
    return Game(hands, bests.index(first), None, (Move(first),), (), False, setup)


def dealer(players: int, seed: int, rules: str) -> Callable[[], Game]:
    """A function that deals the seed's next game each time that it is called."""
    name = rules_for(rules, players).name
    setup = Setup(name, "highest", 6, (HAND_SIZE,) * int(players))
    starts = range(0, sum(setup.dealt), HAND_SIZE)
    uniform = generator(seed, "deal").random

    def deal() -> Game:
        shuffled = sorted(_SET, key=lambda _: uniform())
        return _opened(tuple([Tiles(shuffled[start : start + HAND_SIZE]) for start in starts]), setup)

    return deal


def _legal(given: object, view: View, moves: tuple[Move, ...]) -> Move | None:
    """The legal move that `given` stands for, or the reason why there is none."""
    move = read_move(given, view.setup.highest)
    if move is None:
        if moves:
            raise Impossible(f"a player who can play must, and {moves[0].tile} can be played")
        return None
    if move.tile not in view.hand:
        raise Impossible(f"{move.tile} is not in the hand of the player whose turn it is")
    if view.ends:
        return move.against(view.ends)
    if move not in moves:
        raise Impossible(f"the hand must open with {' or '.join(map(str, moves))}, not {move}")
    return move


def _choice(strategy: Strategy, view: View, moves: tuple[Move, ...], rng: Random) -> Move | None:
    try:
        choice = strategy(view, list(moves), rng)
    except Exception as error:
        raise _blame(strategy, view, moves, f"raised {type(error).__name__} ({error})") from error
    if type(choice) is Move and choice in moves:
        return moves[moves.index(choice)]
    try:
        return _legal(choice, view, moves)
    except Impossible as error:
        raise _blame(strategy, view, moves, f"returned {quoted(choice)}, but {error}") from None


def _blame(strategy: Strategy, view: View, moves: tuple[Move, ...], fault: str) -> Impossible:
    name = getattr(strategy, "__name__", type(strategy).__name__)
    return Impossible(f"the strategy {name} {fault}: {view}, and may play {', '.join(map(str, moves))}")


def checked_seats(seats: Iterable[Strategy]) -> tuple[Strategy, ...]:
    listed = tuple(seats) if isinstance(seats, Iterable) else ()
    if not listed or not all(map(callable, listed)):
        raise Impossible("give a list with a function for each seat, such as [heaviest, at_random]")
    return listed


def ask(strategy: Strategy, game: Game, rng: Random) -> Move | None:
    """The strategy's move for the seat whose turn it is, checked. None is a pass."""
    game._require_unfinished()
    return game.continued([strategy] * len(game.hands), rng, one_turn=True).history[-1].move


def play_out(game: Game, seats: Iterable[Strategy], seed: int) -> Game:
    """The finished game, with one strategy in each seat."""
    seats = checked_seats(seats)
    if len(seats) != len(game.hands):
        raise Impossible(f"{len(game.hands)} players need {len(game.hands)} strategies, not {len(seats)}")
    return game.continued(seats, generator(seed, "play"))
