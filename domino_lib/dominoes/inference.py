"""What a record proves, and what it makes likely. All the deals that fit it count as equally likely."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from sympy import Rational

from domino_lib.dominoes.chance import generator
from domino_lib.dominoes.deals import Deals, holders_of
from domino_lib.dominoes.line import Ends, Line, Move
from domino_lib.dominoes.record import on_line, read_record, seat_of
from domino_lib.dominoes.rules import HAND_SIZE, ends_after, legal_moves, opening_rank, read_ends
from domino_lib.dominoes.seats import seats_by_name
from domino_lib.dominoes.tiles import Tile, TileLike, Tiles, one_tile
from domino_lib.dominoes.view import SeatView, Setup, Turn
from domino_lib.errors import Impossible, whole_number

MOST_SAMPLES = 100_000


@dataclass(frozen=True, repr=False)
class Table:
    """A game seen from the seat of the first player named.

    >>> table = Table.parse('''hand: 6-6 6-5 6-3 6-1 4-2 3-0 2-1
    ...                        me 6-6
    ...                        left pass''')
    >>> table.deals, table.p_holds("left", "5-5"), table.p_can_play("partner")
    (109219968, 7/18, 47/52)
    """

    players: tuple[str, ...]
    setup: Setup
    dealt: Tiles
    turns: tuple[Turn, ...] = ()

    @staticmethod
    def parse(record: str) -> "Table":
        """Read a record, or name the first line that cannot be true and say why."""
        players, setup, hand, written = read_record(record)
        tables = [Table(players, setup, hand)]
        try:
            for number, seat, move in written:
                with on_line(number):
                    tables.append(tables[-1]._with_turn(seat, move))
        finally:
            # A turn that left no deal comes before any fault found above, so it is the one to report.
            if not tables[-1].deals:
                first = bisect_left(tables, True, key=lambda table: not table.deals)
                with on_line(written[first - 1].line_number):
                    raise Impossible(tables[first]._why_no_deal()) from None
        return tables[-1]

    @staticmethod
    def seen_from(view: SeatView) -> "Table":
        """What the owner of a view knows, with the seats renumbered to start from theirs."""
        players = len(view.sizes)
        played = [move.tile for seat, move, _ in view.history if move and seat == view.seat]
        turns = tuple(turn._replace(seat=(turn.seat - view.seat) % players) for turn in view.history)
        setup = view.setup._replace(dealt=view.setup.dealt[view.seat :] + view.setup.dealt[: view.seat])
        return Table(
            tuple(seats_by_name(view)), setup, Tiles(sorted(view.hand + played, reverse=True)), turns
        )

    def _with_turn(self, seat: int, move: Move | None) -> "Table":
        name, ends = self.players[seat], self.ends
        if self.turns:
            last = self.turns[-1].seat
            if not self.view.sizes[last]:
                raise Impossible(f"the hand ended when {self.players[last]} went out")
            if not any(turn.move for turn in self.turns[-len(self.players) :]):
                raise Impossible("the hand ended when every player had passed")
            if seat != (last + 1) % len(self.players):
                due = self.players[(last + 1) % len(self.players)]
                raise Impossible(f"{name} is out of turn: {due} comes next, and every pass must be written")
        if move:
            self._check_holder(seat, move.tile)
            move = move.against(ends) if ends else Move(move.tile)
        elif not ends:
            raise Impossible("a hand opens with a tile, not a pass")
        elif seat == 0 and self.hand.showing(*ends):
            raise Impossible(f"{name} cannot pass while holding {self.hand.showing(*ends)[0]}")
        return Table(self.players, self.setup, self.dealt, (*self.turns, Turn(seat, move, ends)))

    def _check_holder(self, seat: int, tile: Tile) -> None:
        name, me = self.players[seat], self.players[0]
        if any(turn.move and turn.move.tile == tile for turn in self.turns):
            raise Impossible(f"{tile} has already been played")
        if seat == 0 and tile not in self.dealt:
            raise Impossible(f"{name} cannot play {tile}, which is not in the hand as dealt")
        if seat != 0 and tile in self.dealt:
            raise Impossible(f"{name} cannot play {tile}, which was dealt to {me}")
        if passed := self.view.lacks[seat] & set(tile):
            raise Impossible(f"{name} passed on {min(passed)} earlier, so cannot hold {tile}")
        if self._would_have_opened(tile):
            raise Impossible(
                f"{name} would have opened with {tile}; if any tile may open, add “opening: free”"
            )
        best = max(self.dealt, key=opening_rank)
        if not self.turns and self.setup.opening == "highest" and opening_rank(best) > opening_rank(tile):
            raise Impossible(
                f"{me} holds {best}, which opens before {tile}; if any tile may, add “opening: free”"
            )

    def _would_have_opened(self, tile: Tile) -> bool:
        first = self.turns[0].move if self.turns and self.setup.opening == "highest" else None
        return first is not None and opening_rank(tile) > opening_rank(first.tile)

    def _why_no_deal(self) -> str:
        if len(self.turns) == 1:
            return (
                "somebody must hold a tile that opens before this one; if any tile may, add “opening: free”"
            )
        return "no deal explains the turns up to here: the tiles left cannot fill the hands that passed"

    def __repr__(self) -> str:
        fit = "1 deal fits" if self.deals == 1 else f"{self.deals:,} deals fit"
        summary = f"{len(self.unseen)} unseen; {fit}; {self.state}"
        return "\n".join([str(self.line), f"{self.players[0]}: {self.hand}", summary, *self.remarks])

    @property
    def remarks(self) -> tuple[str, ...]:
        """Sentences about anything unusual, which would change the figures if it were a slip."""
        size = len(self.dealt)
        if size == HAND_SIZE or len(set(self.setup.dealt)) > 1:
            return ()
        return (f"The hand size is {size}, not the usual {HAND_SIZE}. Check your tiles as dealt.",)

    def after(self, turns: int) -> "Table":
        """The table as it stood after the first so many turns."""
        turns = whole_number(turns, "the number of turns", most=len(self.turns))
        return Table(self.players, self.setup, self.dealt, self.turns[:turns])

    @cached_property
    def view(self) -> SeatView:
        """The position as a strategy in the first player's seat would get it."""
        plays = [(turn.ends, turn.move) for turn in self.turns if turn.move]
        played = {move.tile for _, move in plays}
        hand = Tiles(tile for tile in self.dealt if tile not in played)
        return SeatView(0, hand, ends_after(*plays[-1]) if plays else None, self.turns, self.setup)

    @property
    def rules(self) -> str:
        return self.setup.rules

    @property
    def highest(self) -> int:
        return self.setup.highest

    @property
    def hand(self) -> Tiles:
        return self.view.hand

    @property
    def ends(self) -> Ends | None:
        return self.view.ends

    @property
    def line(self) -> Line:
        return self.view.line

    @property
    def unseen(self) -> Tiles:
        return self.view.unseen

    @property
    def sizes(self) -> dict[str, int]:
        return dict(zip(self.players, self.view.sizes, strict=True))

    @property
    def lacks(self) -> dict[str, frozenset[int]]:
        return dict(zip(self.players, self.view.lacks, strict=True))

    @cached_property
    def turn(self) -> str | None:
        """Who is next. None if the hand is certainly over, or if it is not known who opens."""
        if not self.turns:
            holds_top = self.setup.opening == "highest" and Tile(self.highest, self.highest) in self.dealt
            return self.players[0] if holds_top else None
        if not all(self.view.sizes) or not any(map(self.p_can_play, self.players)):
            return None
        return self.players[(self.turns[-1].seat + 1) % len(self.players)]

    @property
    def state(self) -> str:
        if self.turn:
            return f"the turn is with {self.turn}"
        return "the hand is over" if self.turns else "nobody has opened"

    @property
    def moves(self) -> tuple[Move, ...]:
        """The first player's legal moves. There are none when the turn is someone else's."""
        if not self.turns and self.setup.opening == "free":
            return tuple(map(Move, self.hand))
        if self.turn != self.players[0]:
            return ()
        return legal_moves(self.hand, self.ends) if self.ends else (Move(max(self.hand, key=opening_rank)),)

    def possible_turns(self) -> list[tuple[str, Move | None]]:
        """Each name and move that could be written next. None is a pass."""
        if self.ends is None:
            return [
                (name, Move(tile))
                for seat, name in enumerate(self.players)
                for tile in sorted(self.unseen if seat else self.hand, reverse=True)
                if self._could_open(seat, tile)
            ]
        if self.turn is None:
            return []
        held = [tile for tile in self.hand + self.unseen if self.p_holds(self.turn, tile)]
        moves: list[Move | None] = list(legal_moves(held, self.ends))
        if self.p_can_play(self.turn) < 1:
            moves.append(None)
        return [(self.turn, move) for move in moves]

    def _could_open(self, seat: int, tile: Tile) -> bool:
        if self.setup.opening == "free":
            return True
        higher = [other for other in self.dealt + self.unseen if opening_rank(other) > opening_rank(tile)]
        sleepers = len(self.unseen) - sum(self.view.sizes[1:])
        return len(higher) <= sleepers and not any(other in self.dealt for other in higher)

    @cached_property
    def _deals(self) -> Deals:
        lacks = self.view.lacks[1:]
        holders = {
            tile: () if self._would_have_opened(tile) else holders_of(tile, lacks) for tile in self.unseen
        }
        return Deals(holders, self.view.sizes[1:])

    @property
    def deals(self) -> int:
        """How many deals of the other hands fit the opening and the written turns."""
        return self._deals.count

    def odds(self) -> dict[str, dict[Tile, Rational]]:
        """For each other player, the chance of holding each unseen tile."""
        return {
            name: {tile: Rational(counts[hand], self.deals) for tile, counts in self._deals.holding.items()}
            for hand, name in enumerate(self.players[1:])
        }

    def p_holds(self, seat: str, tile: TileLike) -> Rational:
        """The chance that the named player holds the tile now."""
        tile = one_tile(tile, self.highest)
        place = seat_of(seat, self.players)
        if place == 0 or tile not in self._deals.holders:
            return Rational(int(place == 0 and tile in self.hand))
        return Rational(self._deals.holding[tile][place - 1], self.deals)

    def p_can_play(self, seat: str, ends: TileLike | None = None) -> Rational:
        """The chance that the named player can answer these ends, or the present ones."""
        place = seat_of(seat, self.players)
        ends = self.ends if ends is None else read_ends(ends, self.highest)
        if ends is None:
            raise Impossible("no tile has been played, so say which ends you mean, such as (6, 6)")
        if place == 0:
            return Rational(min(len(self.hand.showing(*ends)), 1))
        return 1 - Rational(self._deals.without(place - 1, self.unseen.showing(*ends)).count, self.deals)

    def _numbered(self, numbers: Iterable[int]) -> Iterator[tuple[Tiles, ...]]:
        return ((self.hand, *others) for others in self._deals.numbered(numbers))

    def each_deal(self) -> Iterator[tuple[Tiles, ...]]:
        """Every deal that fits, one at a time: the present hands in playing order, your own first."""
        return self._numbered(range(self.deals))

    def sample_deals(self, n: int, seed: int) -> list[tuple[Tiles, ...]]:
        """n deals drawn independently, with every deal that fits equally likely each time."""
        rng = generator(seed, "sample")
        n = whole_number(n, "the number of deals in a sample", most=MOST_SAMPLES)
        return list(self._numbered(rng.randrange(self.deals) for _ in range(n)))
