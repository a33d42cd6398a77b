"""The deals in which a player must pass at their next turn after one move, and can play after the other."""

import numpy as np

from domino_lib.dominoes.coach.explanation.candidate import PROBABLE, Candidate, Event
from domino_lib.dominoes.coach.explanation.causes import Cause
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.sampling import Numbers
from domino_lib.dominoes.tiles import Tile


class MissedTurn:
    """The player is `stuck` after one move and `free` after the other."""

    def __init__(self, pair: Contrast, seat: int) -> None:
        best, rival = pair.best, pair.rival
        self.seat, self.turn, self.is_opponent = seat, seat or best.players, seat in best.opponents
        self.stuck, self.free = (best, rival) if self.is_opponent else (rival, best)
        self.deals = self.stuck.passes_next(seat) & self.free.plays(self.turn)

    def share(self, event: Event) -> float:
        """Of the missed turns."""
        return self.free.mean(self.deals & event) / self.free.mean(self.deals) if self.deals.any() else 0

    def way_in(self) -> int:
        """The number that most often lets the player in, beyond what it does after the other move."""
        stuck, free, turn = self.stuck, self.free, self.turn

        def gain(number: int) -> float:
            reversed_on_it = free.passes_next(self.seat) & stuck.plays_on(turn, number)
            return free.mean(self.deals & free.plays_on(turn, number)) - free.mean(reversed_on_it)

        return max(range(free.table.setup.highest + 1), key=gain)

    def commonest(self, values: Numbers, among: Event) -> int:
        return int(max(np.unique(values), key=lambda value: self.share(among & (values == value))))

    def usual_tile(self, choice: Candidate, turn: int, among: Event) -> Tile | None:
        """The tile that is played at this turn, if it is probably the same one."""
        covered = self.commonest(choice.laid[turn, 0], among)
        tile = Tile(covered, self.commonest(choice.laid[turn, 1], among & choice.plays_on(turn, covered)))
        return tile if self.share(among & choice.lays(tile)[turn]) > PROBABLE * self.share(among) else None


def lets_in(pair: Contrast, cause: Cause) -> float:
    """The share of its player's missed turns in which they play on its number, when free to."""
    missed = MissedTurn(pair, cause.seat)
    return 0 if cause.number is None else missed.share(missed.free.plays_on(missed.turn, cause.number))
