"""A move, what it leaves, and what followed it in each deal that was tried."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from domino_lib.dominoes.club_rule import opponents
from domino_lib.dominoes.coach.batch import NO_TILE, Reals
from domino_lib.dominoes.coach.judgement import Judgement
from domino_lib.dominoes.coach.sampling import Numbers
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import RULES, ends_after
from domino_lib.dominoes.seats import DEFAULT_NAMES
from domino_lib.dominoes.tiles import Tile, Tiles
from domino_lib.text import percent

Event = NDArray[np.bool_]  # whether something happened, in each deal

WIN, LOSS = 1, -1  # the sign of the score
NOTABLE = 0.08  # a difference between two chances
PROBABLE = 0.6
NEAR_BLOCK = 0.25  # the chance of a block within three rounds, from which pips matter under one-point rules


class Candidate:
    """The last axis of every array is the deal. Turns count from the move itself, which is turn 0."""

    def __init__(self, judgement: Judgement, move: Move) -> None:
        table, trials, place = judgement.table, judgement.trials, judgement.outlooks[move].place
        self.judgement, self.move = judgement, move
        self.table, self.rules, self.unseen = table, RULES[table.rules], table.unseen
        self.players = len(table.players)
        self.others, self.opponents = range(1, self.players), opponents(table.view)
        self.ends, self.kept = ends_after(table.ends, move), table.hand - [move.tile]
        self.follows_both = all(self.kept.showing(end) for end in self.ends)
        self.opened = move.tile[0] if move.on is None else move.tile.other(move.on)
        self.nets, self.weights, self.holders = trials.nets[place], trials.weights, trials.deals
        usual = {"across"}.union(*DEFAULT_NAMES.values())
        self.names = ["you", *(name.capitalize() if name in usual else name for name in table.players[1:])]
        self.choices = f"{self.names[1]}’s choices" if self.players == 2 else "the others’ choices"
        self.by_reading = f", judging by {self.choices}"

        turn = np.arange(max(map(len, trials.turns)) + self.players)[:, None]
        padding = [[(0, len(turn) - len(batch)), (0, 0), (0, 0)] for batch in trials.turns]
        batches = zip(trials.turns, padding, strict=True)
        self.laid = np.dstack([np.pad(b[:, :, place], pad, constant_values=NO_TILE) for b, pad in batches])
        has_played = self.laid[:, 0] != NO_TILE
        self.last_turn: Numbers = (has_played * turn).max(axis=0)
        self.passed: Event = ~has_played & (turn < self.last_turn)
        # The rest are by seat. The pips are those just after the move, and those at the end of the hand.
        weights = np.array([tile.weight for tile in self.unseen], dtype=np.intp)
        self.pips = np.array([(self.holders == seat) @ weights for seat in range(self.players)])
        self.pips[0] = self.kept.weight
        self.pips_left = self.pips - self._by_seat(self.laid.sum(axis=1) * (has_played & (turn > 0)))
        self.tiles_left = np.array(table.view.sizes)[:, None] - self._by_seat(has_played)
        self.blocked: Event = self.tiles_left.all(axis=0)
        self.closes = self.mean(self.last_turn == 0) > 0.5
        self.is_your_last = self.mean(self.last_turn < self.players) > 0.6
        self.closes_next: Event = (self.last_turn == self.players) & self.blocked & (self.nets > 0)
        self.is_closed_early: Event = self.blocked & (self.last_turn < self.players)
        self.early_close = self.mean(self.is_closed_early)
        near_block = self.mean(self.blocked & (self.last_turn <= 3 * self.players))
        may_be_counted = self.mean(self.blocked | (self.nets <= 0)) > NOTABLE / 2
        self.pips_matter = near_block >= NEAR_BLOCK if self.rules.one_point else may_be_counted

    def _by_seat(self, by_turn: Numbers | Event) -> Numbers:
        return np.array([by_turn[seat :: self.players].sum(axis=0) for seat in range(self.players)])

    def chance(self, result: int) -> float:
        return self.mean(result * self.nets > 0)

    def size(self, result: int) -> float:
        """The mean number of points in the deals with this result."""
        return self.mean((result * self.nets).clip(0)) / self.chance(result)

    def passes_next(self, seat: int) -> Event:
        """Everyone must, once the game is blocked."""
        turn = seat or self.players
        return np.array(self.passed[turn] | (self.blocked & (self.last_turn < turn)))

    def is_yours_alone(self, number: int) -> bool:
        return bool(self.kept.showing(number)) and not self.is_possible(self.others, number)

    def stops_everyone(self) -> bool:
        """Whether no other player can have a tile for either end."""
        return not self.is_possible(self.others, *self.ends)

    def is_sure(self, event: Event) -> bool:
        """A sample cannot show that something is certain."""
        return self.judgement.exact and bool(event.all())

    def must_have(self, seat: int, number: int) -> bool:
        tiles = self.unseen.showing(number)
        if self.judgement.exact:
            return bool(self.holds(seat, *tiles).all())
        return any(self.table.p_holds(self.table.players[seat], tile) == 1 for tile in tiles)

    def last_double(self) -> Tile | None:
        """The one tile that still fits, if it is an unseen double. Nothing could follow it."""
        fitting = self.unseen.showing(*self.ends)
        is_last = len(fitting) == 1 and fitting[0].is_double and not self.kept.showing(*self.ends)
        return fitting[0] if is_last else None

    def will_go_out_next(self) -> bool:
        return self.mean(self.goes_out_next(0)) > 0.9

    def is_nearly_out(self, seat: int) -> bool:
        return self.table.view.sizes[seat] <= 2

    def lays(self, tile: Tile) -> Event:
        """By turn and deal."""
        return np.array((self.laid.max(axis=1) == tile[0]) & (self.laid.min(axis=1) == tile[1]))

    def never_played(self, tile: Tile) -> Event:
        return np.array(~self.lays(tile).any(axis=0))

    def follows_with(self, tiles: Tiles) -> float:
        """The chance that you play one of these tiles at your next turn."""
        return sum(self.mean(self.lays(tile)[self.players]) for tile in tiles)

    def ends_with(self, tile: Tile) -> Event:
        return np.array(self.lays(tile)[self.last_turn, np.arange(len(self.nets))])

    def goes_out(self, seat: int) -> Event:
        return np.array(self.tiles_left[seat] == 0)

    def goes_out_next(self, seat: int) -> Event:
        return np.array((self.last_turn == (seat or self.players)) & ~self.blocked)

    def leaves_unlike(self, other: "Candidate") -> list[int]:
        """The numbers that this move leaves at more ends than the other does. The new end is first."""
        ends = {end for end in self.ends if self.ends.count(end) > other.ends.count(end)}
        return sorted(ends, key=lambda end: end != self.opened)

    def chance_of(self, seat: int, *numbers: int) -> float:
        """That the player holds one of the numbers, judging by the choices."""
        return self.mean(self.holds_for(seat, *numbers))

    def holds_for(self, seat: int, *numbers: int) -> Event:
        """Whether that other player holds one of the numbers."""
        return self.holds(seat, *self.unseen.showing(*numbers))

    def holds(self, seat: int, *tiles: Tile) -> Event:
        """Whether that other player now holds any of these unseen tiles."""
        return np.array((self.holders[:, list(map(self.unseen.index, tiles))] == seat).any(axis=1))

    def is_possible(self, seats: Iterable[int], *numbers: int) -> bool:
        """Whether any of those players holds one of the numbers, in any deal that fits."""
        tiles = self.unseen.showing(*numbers)
        return any(self.table.p_holds(self.table.players[seat], tile) for seat in seats for tile in tiles)

    def mean(self, values: Reals | Numbers | Event) -> float:
        """With the deals weighted by the others' choices, as in the move's value."""
        return float(np.average(values, weights=self.weights))

    def percent(self, share: float) -> str:
        """A sample cannot show that something is certain."""
        return percent(share if self.judgement.exact else min(max(share, 0.001), 0.999), digits=0)

    def side(self, verb: str) -> str:
        return f"your side {verb}s" if self.rules.paired else f"you {verb}"
