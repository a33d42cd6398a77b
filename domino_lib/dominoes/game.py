"""A hand of dominoes in progress: the one engine behind play and simulation."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain
from random import Random
from typing import NamedTuple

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
    one_of,
    opening_rank,
    read_hands,
    read_move,
    rules_for,
)
from domino_lib.dominoes.tiles import Tile, Tiles, TilesLike, domino_set, set_size
from domino_lib.dominoes.view import SeatView, Setup, Turn
from domino_lib.errors import Impossible, quoted, whole_number

Strategy = Callable[[SeatView, list[Move], Random], object]
# A turn, the ends that it leaves, the tiles that fit those ends, and the steps known from there.
Step = tuple[Turn, Ends, dict[Tile, tuple[Move, ...]], "Steps"]
Steps = list[dict[Move | None, Step]]  # for each seat

_SET = domino_set()


class Game(NamedTuple):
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

    def view(self, seat: int) -> SeatView:
        seat = whole_number(seat, "a seat", most=len(self.hands) - 1)
        return SeatView(seat, self.hands[seat], self.ends, self.history, self.setup)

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
        if self.is_over:
            return self
        hands = list(map(list, self.hands))
        history = list(self.history)
        seat, ends, moves, setup = self.turn, self.ends, self.moves, self.setup
        players, hand, steps = len(hands), hands[seat], _known_steps(ends)
        while True:
            if len(moves) > 1:
                # This is SeatView(...) in half the time, which tells in a simulation.
                view = tuple.__new__(SeatView, (seat, Tiles(hand), ends, tuple(history), setup))
                move = _choice(seats[seat], view, moves, rng)
            else:
                move = moves[0] if moves else None
            turn, ends, ways, steps = steps[seat].get(move) or _step(seat, move, ends)
            history.append(turn)
            if move:
                hand.remove(move.tile)
            is_over = not hand
            seat = (seat + 1) % players
            hand = hands[seat]
            moves = ()
            if is_over:
                break
            for tile in hand:
                if tile in ways:
                    moves += ways[tile]
            if move and not moves:
                is_over = ways.keys().isdisjoint(chain(*hands))
            if is_over or one_turn:
                break
        return Game(tuple(map(Tiles, hands)), seat, ends, moves, tuple(history), is_over, setup)


@cache
def _known_steps(ends: Ends | None) -> Steps:
    return [{}, {}, {}, {}]


def _step(seat: int, move: Move | None, ends: Ends | None) -> Step:
    """What follows from a move. There are few such steps, so each is worked out once and kept."""
    after = ends_after(ends, move) if move else ends
    assert after  # the opener cannot pass
    step = Turn(seat, move, ends), after, fitting(after), _known_steps(after)
    return _known_steps(ends)[seat].setdefault(move, step)


def _opened(hands: tuple[Tiles, ...], setup: Setup) -> Game:
    if setup.opening == "free":
        return Game(hands, 0, None, tuple(map(Move, hands[0])), (), False, setup)
    for tile in _by_rank(setup.highest):
        for seat, hand in enumerate(hands):
            if hand.count(tile):
                return Game(hands, seat, None, (Move(tile),), (), False, setup)
    raise Impossible("nobody holds a tile to open with")


@cache
def _by_rank(highest: int) -> list[Tile]:
    return sorted(domino_set(highest), key=opening_rank, reverse=True)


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


def _legal(given: object, view: SeatView, moves: tuple[Move, ...]) -> Move | None:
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


def _choice(strategy: Strategy, view: SeatView, moves: tuple[Move, ...], rng: Random) -> Move | None:
    """The strategy's move, checked. It gets a list of its own, which it may sort or shorten."""
    try:
        choice = strategy(view, list(moves), rng)
    except Exception as error:
        raise _blame(strategy, view, moves, f"raised {type(error).__name__} ({error})") from error
    for move in moves:
        if move is choice:
            return move
    try:
        return _legal(choice, view, moves)
    except Impossible as error:
        raise _blame(strategy, view, moves, f"returned {quoted(choice)}, but {error}") from None


def _blame(strategy: Strategy, view: SeatView, moves: tuple[Move, ...], fault: str) -> Impossible:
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
