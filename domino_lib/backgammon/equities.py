"""The equities of every pair of positions in a race, worked backwards from the end of the game."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

import numpy as np
from sympy import Rational

from domino_lib.backgammon.cube import CubeDecision, cube_action, worth_doubling
from domino_lib.backgammon.dice import ROLLS, Roll

Position = TypeVar("Position", bound=Hashable)

DOUBLES = [(first, second) for first, second in ROLLS if first == second]
# 5-2 plays like 2-5, so each of these is worked out once and counted twice.
NON_DOUBLES = [(first, second) for first, second in ROLLS if first > second]
DISTINCT_ROLLS = DOUBLES + NON_DOUBLES


class EquityTable(Generic[Position]):
    """Exact equities with no cube, the cube in the centre, the roller owning it, and the opponent owning it.

    `positions` are one side's, starting with the finished one, and `plays` gives those that a roll can
    lead to, which must come earlier in the list.
    """

    def __init__(
        self, positions: Sequence[Position], plays: Callable[[Position, Roll], Iterable[Position]]
    ) -> None:
        self._index = {position: number for number, position in enumerate(positions)}
        # The choices for every position and roll lie end to end, and `_starts` says where each lot begins.
        choices: list[int] = []
        starts, most_rolls = [0], [0]
        for position in positions[1:]:
            for roll in DISTINCT_ROLLS:
                choices += [self._index[after] for after in plays(position, roll)]
                starts.append(len(choices))
            reached = choices[starts[-1 - len(DISTINCT_ROLLS)] :]
            most_rolls.append(1 + max(most_rolls[after] for after in reached))
        self._choices, self._starts = np.array(choices), np.array(starts)

        # Each roll divides by 36 once. Counted in parts this small, every equity is a whole number.
        self._stake = 36 ** (2 * max(most_rolls))
        # _after_moving[mine, theirs] holds my four equities once I have moved, before they think of doubling.
        self._after_moving = np.zeros((len(positions), len(positions), 4), dtype=object)
        self._after_moving[0] = self._stake
        for newest in range(1, len(positions)):
            self._fill(slice(newest, newest + 1), slice(1, newest))
            self._fill(slice(1, newest + 1), slice(newest, newest + 1))

    def _rolling(self, mine: slice, theirs: slice) -> np.ndarray:
        """The four equities of rolling without doubling: the mean, over the rolls, of the best play."""
        rolls = len(DISTINCT_ROLLS)
        starts = self._starts[(mine.start - 1) * rolls : (mine.stop - 1) * rolls + 1]
        options = self._after_moving[self._choices[starts[0] : starts[-1]], theirs]
        best = np.maximum.reduceat(options, starts[:-1] - starts[0])
        best = best.reshape(mine.stop - mine.start, rolls, theirs.stop - theirs.start, 4)
        doubles, others = np.split(best, [len(DOUBLES)], axis=1)
        mean: np.ndarray = (doubles.sum(axis=1) + 2 * others.sum(axis=1)) // 36
        return mean

    def _fill(self, mine: slice, theirs: slice) -> None:
        """Let the roller double where that pays, and write down the result as the other side sees it."""
        cubeless, centred, owned, against = self._rolling(mine, theirs).T
        doubling = np.minimum(2 * against, np.array(self._stake, dtype=object))
        # My gain is their loss, and a cube that I own is a cube against them.
        as_they_see_it = [cubeless, np.maximum(centred, doubling), against, np.maximum(owned, doubling)]
        self._after_moving[theirs, mine] = -np.stack(as_they_see_it, axis=-1)

    def decision(self, mine: Position, theirs: Position) -> CubeDecision:
        """The exact figures and the cube action, with `mine` to roll."""
        row, column = self._index[mine], self._index[theirs]
        parts = self._rolling(slice(row, row + 1), slice(column, column + 1)).flat
        cubeless, centred, owned, against = (Rational(part, self._stake) for part in parts)
        taken = 2 * against
        return CubeDecision(
            win=(1 + cubeless) / 2,
            no_double=centred,
            no_redouble=owned,
            double_take=taken,
            doubles=worth_doubling(centred, taken),
            redoubles=worth_doubling(owned, taken),
            takes=bool(taken <= 1),
            action=cube_action("double", centred, taken),
            redouble_action=cube_action("redouble", owned, taken),
        )
