"""How the trials differ between two moves. Every difference is positive if it favours the first."""

from collections.abc import Callable

import numpy as np

from domino_lib.dominoes.coach.batch import NO_TILE, Reals, settled
from domino_lib.dominoes.coach.explanation.candidate import LOSS, NOTABLE, WIN, Candidate, Event
from domino_lib.dominoes.coach.judgement import point
from domino_lib.dominoes.coach.sampling import Numbers
from domino_lib.dominoes.coach.second_opinion import LEAST_COST
from domino_lib.dominoes.tiles import Tiles
from domino_lib.text import capitalised

SMALL_LEAD = LEAST_COST  # A gap that a review would not call an error is told as a tie.
MANY_PASSES = 1.5 * NOTABLE  # a change in the chance of a pass that needs a cause, and is worth a figure
SLIGHT = 0.03  # a change in a chance that is hardly one
MORE_BLOCKS = 0.15  # a difference between two chances of a block
LITTLE_SHARE, MOST_SHARE = 0.25, 1.5  # of the lead


class Contrast:
    """`best` is the move that is spoken for. In a tie it may have the lower value."""

    def __init__(self, best: Candidate, rival: Candidate) -> None:
        self.best, self.rival, self.point = best, rival, point(best.table)
        self.gaps: Reals = best.nets - rival.nets
        self.lead, self.unread_lead = best.mean(self.gaps), float(self.gaps.mean())
        self.more_wins = self.change(lambda one: np.sign(one.nets)) / 2
        self.more_blocks = self.change(lambda one: one.blocked)
        self.more_outs = self.change(lambda one: one.goes_out(0))
        # How many more tiles you play, beyond what the others gain from a longer game.
        self.more_played = self.change(lambda one: one.tiles_left[1:].mean(axis=0) - one.tiles_left[0])
        # How often the rival move leaves you, at the end, with the tile that this move plays.
        self.stuck = rival.mean(rival.never_played(best.move.tile))
        self.is_late = len(best.kept) <= 2 or any(map(best.is_nearly_out, best.others))
        is_sure_gain = self.more_wins > NOTABLE and best.mean(self.gaps < 0) < NOTABLE
        is_small = self.lead < SMALL_LEAD * self.point and not is_sure_gain
        self.is_tie = is_small or rival.move in best.judgement.close
        self.is_lost = min(best.chance(LOSS), rival.chance(LOSS)) > 0.8
        self.is_won = min(best.chance(WIN), rival.chance(WIN)) > 0.95
        # The points between a usual win and a usual loss.
        self.swing = best.mean(abs(best.nets)) + rival.mean(abs(rival.nets))
        self.left, self.avoided = best.leaves_unlike(rival), rival.leaves_unlike(best)
        self.both_have_your_end = all(any(map(one.is_yours_alone, one.ends)) for one in (best, rival))
        self._passes = list(map(self._more_passes, range(best.players)))

    def change(self, measure: Callable[[Candidate], Reals | Numbers | Event]) -> float:
        return self.best.mean(measure(self.best)) - self.rival.mean(measure(self.rival))

    def exchanged_ends(self, seat: int) -> list[tuple[int, int]]:
        """Each number that the move leaves, with the one that its rival leaves instead.

        If both ends differ, the one that this player is likelier to hold goes with its like.
        """
        left, avoided = (
            sorted(ends, key=lambda end: self.best.chance_of(seat, end)) for ends in (self.left, self.avoided)
        )
        count = max(len(left), len(avoided))
        return list(zip(left * count, avoided * count, strict=False))[:count]

    def more_pips(self) -> str:
        played, saved = self.best.move.tile, self.rival.move.tile
        return f"more pips than the {saved} ({played.weight} against {saved.weight})"

    def passes(self, seat: int) -> float:
        """How much less often you or your partner must pass at the next turn, or more often an opponent."""
        return self._passes[seat]

    def _more_passes(self, seat: int) -> float:
        best, change = self.best, self.change(lambda one: one.passes_next(seat))
        # If the hand is over before a player's turn, that says nothing of what they hold.
        over = self.change(lambda one: one.last_turn < (seat or one.players))
        if (seat != 1 and abs(over) > 0.6 * abs(change)) or (seat == 0 and best.is_your_last):
            return 0
        if seat not in best.opponents:
            return -change
        if best.mean(best.is_closed_early * best.nets) < 0:  # A pass that ends a lost game is no merit.
            return min(change, best.mean(best.passed[seat]) - best.mean(self.rival.passed[seat]))
        return change

    def lets_in(self, seat: int, number: int | None) -> float:
        """Of the turns that the player misses after one move only, the share that this number gives them."""
        stuck, free = (self.best, self.rival) if seat in self.best.opponents else (self.rival, self.best)
        missed = stuck.passes_next(seat) & (free.laid[seat, 0] != NO_TILE)
        return free.mean(missed & (free.laid[seat, 0] == number)) / free.mean(missed) if missed.any() else 0

    def going_out(self, seat: int) -> float:
        """It counts only as far as you win more often, since another may go out instead."""
        change = self.change(lambda one: one.goes_out(seat))
        return min(-change if seat in self.best.opponents else change, max(self.more_wins, 0) + NOTABLE / 2)

    def may_go_out(self, seat: int) -> float:
        """The mean of the player's chances after the two moves."""
        return (self.best.mean(self.best.goes_out(seat)) + self.best.mean(self.rival.goes_out(seat))) / 2

    def more_blocks_that(self, result: int) -> float:
        return self.change(lambda one: one.blocked & (result * one.nets > 0))

    def of_the_lead(self, points: float) -> float:
        """As a share of it. A rough figure must not count for much more than all of a small lead."""
        return float(np.clip(points / max(self.lead, SMALL_LEAD * self.point), -MOST_SHARE, MOST_SHARE))

    def by_your_pips(self, among: Event | bool = True) -> float:
        """The share of the lead that comes of being left with lighter tiles, and not with fewer."""
        best, rival, played, saved = self.best, self.rival, self.best.move.tile, self.rival.move.tile
        pips = best.pips_left.copy()
        pips[0] += (best.never_played(saved) & rival.never_played(played)) * (played.weight - saved.weight)
        pips[0] = np.where(best.tiles_left[0] == rival.tiles_left[0], rival.pips_left[0], pips[0])
        gains = best.nets - settled(best.rules, pips, best.tiles_left)
        return self.of_the_lead(best.mean(gains * among))

    def more_stuck(self) -> float:
        """How much more often the tile played would be left in your hand than the one that you keep."""
        return self.stuck - self.best.mean(self.best.never_played(self.rival.move.tile))

    def is_worth_playing(self, tiles: Tiles) -> bool:
        """The 0-0 costs nothing to keep, unless you could have gone out."""
        return tiles.weight > 0 or self.may_go_out(0) > NOTABLE

    def is_your_hand_idle(self) -> bool:
        """Whether, late in a hand, the lead comes neither of your going out nor of your own pips."""
        best, is_no_race = self.best, self.may_go_out(0) < SLIGHT or self.more_wins < 0
        if self.is_tie or not (self.is_late and is_no_race):
            return False
        pips = np.vstack([self.rival.pips_left[:1], best.pips_left[1:]])
        gains = best.nets - settled(best.rules, pips, best.tiles_left)
        return self.of_the_lead(best.mean(gains)) < LITTLE_SHARE

    def pips(self, seat: int) -> float:
        """How many fewer pips you or your partner end with, or more an opponent, beyond everyone's."""
        sign = 1 if seat in self.best.opponents else -1
        theirs = sign * self.change(lambda one: one.pips_left[seat])
        everyones = sign * self.change(lambda one: one.pips_left.mean(axis=0))
        return 0 if self.best.rules.one_point else theirs - max(everyones, 0)

    def _is_no_matter(self, seat: int) -> bool:
        """Whether it gains nothing to help this partner, or to stop this opponent."""
        if seat not in self.best.opponents:
            is_by_size = self.is_late and self.more_wins < SLIGHT and self.by_size(WIN) > self.lead / 2 > 0
            is_out_more = self.change(lambda one: one.goes_out_next(seat)) > 0.5
            return (is_by_size or self.is_won or self.rival.will_go_out_next()) and not is_out_more
        if self.best.is_your_last and self.more_wins < SLIGHT and self.by_size(WIN) < self.lead / 3:
            return True  # If they pass, another opponent goes out.
        # In a lost hand, another opponent may win instead, and you may pay as much.
        is_no_threat = self.may_go_out(seat) < NOTABLE and self.passes(0) <= 0
        more_tiles = -self.change(lambda one: np.delete(one.tiles_left, one.opponents, axis=0).sum(axis=0))
        more_time = min(more_tiles, self.change(lambda one: one.last_turn // one.players))
        return self.is_lost and (is_no_threat or (self.best.chance(WIN) < SLIGHT and more_time < MANY_PASSES))

    def share(self, seat: int) -> float:
        """Roughly, the points that come of how this player fares. A likely winner's pass counts more."""
        best = self.best
        if seat and self._is_no_matter(seat):
            return 0
        in_doubt = max(4 * best.chance(WIN) * best.chance(LOSS), 0.3)
        passing = self.passes(seat) * (0.4 + 2 * self.may_go_out(seat)) * in_doubt
        share = self.swing * (self.going_out(seat) / 2 + passing / 4)
        if self.passes(seat) > MANY_PASSES:  # It is a merit, even if something else outweighs it.
            share = max(share, self.swing * passing / 6)
        is_paid = best.chance(WIN if seat in best.opponents else LOSS)
        return share + max(self.pips(seat), 0) * is_paid

    def by_size(self, result: int) -> float:
        """The points that come of larger wins, or of smaller losses."""
        both = min(self.best.chance(result), self.rival.chance(result))
        return both and both * result * (self.best.size(result) - self.rival.size(result))

    def how_often(self, clause: str, event: Callable[[Candidate], Event]) -> str:
        """The chance after each move. It says so if the figures need a reading of the choices."""
        best, ours, theirs = self.best, event(self.best), event(self.rival)
        chance, rivals = best.mean(ours), best.mean(theirs)
        is_read = max(abs(chance - ours.mean()), abs(rivals - theirs.mean())) >= NOTABLE
        only = "only " if 0.01 <= chance < min(rivals, 0.3) else ""
        figures = (
            f"{best.percent(chance)} of the time, against {best.percent(rivals)} after {self.rival.move}"
        )
        return f"{capitalised(clause)} {only}{figures}{best.by_reading if is_read else ''}."
