"""Advice during a hand, and a review after it. Both start from a `Table`, which knows no hidden tile."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sympy import Rational

from domino_lib import pictures as draw
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Ends, Move
from domino_lib.dominoes.review import SAMPLES, Regret, has_two_sides, regret_at
from domino_lib.dominoes.rules import ends_after
from domino_lib.pictures.markup import Columns, block, counted, folded, percent, prose
from domino_lib.pictures.narration import listed, pass_list
from domino_lib.widgets.controls import status
from domino_lib.widgets.explorers.layout import figures, joined, progress, section, side_by_side
from domino_lib.widgets.view import Part

MOST_REVIEWED = 3


class Prospect(NamedTuple):
    """What a move would leave for the next player."""

    move: Move
    ends: Ends
    fitting: int
    p_knock: Rational


def prospect_of(table: Table, move: Move) -> Prospect:
    ends = ends_after(table.ends, move)
    p_knock = 1 - table.p_can_play(table.players[1], ends)
    return Prospect(move, ends, len(table.view.tiles_that_answer(move)), p_knock)


def _prospects(table: Table) -> Part:
    prospects = [prospect_of(table, move) for move in table.moves]
    columns: Columns = {
        "If you play": [prospect.move for prospect in prospects],
        "The ends are": [listed(prospect.ends) for prospect in prospects],
        "Unseen tiles that fit": [prospect.fitting for prospect in prospects],
        f"{table.players[1]} must knock": [percent(prospect.p_knock) for prospect in prospects],
    }
    return figures(columns)


def advice(table: Table) -> Part:
    counts: Columns = {
        "Number": ["Unseen tiles"],
        **{str(number): [len(table.unseen.showing(number))] for number in range(table.highest + 1)},
    }
    known = joined(figures(counts), prose(pass_list(table.view)))
    if not table.moves:
        return known
    basis = block("<small>The odds take all deals that fit as equally likely.</small>")
    return side_by_side(joined(_prospects(table), basis), known)


def who_holds_what(table: Table) -> Part:
    return section("holdings", folded("Who holds what", block(draw.holdings(table).html)))


@dataclass(frozen=True)
class Review:
    """It takes one of your turns at a time, since each may mean solving many deals."""

    table: Table
    regrets: tuple[Regret | None, ...] = ()  # for each turn so far

    @property
    def turns(self) -> list[int]:
        return [number for number, turn in enumerate(self.table.turns, 1) if turn.seat == 0]

    @property
    def is_done(self) -> bool:
        return len(self.regrets) == len(self.turns)

    def one_turn_on(self) -> "Review":
        return Review(self.table, (*self.regrets, regret_at(self.table, self.turns[len(self.regrets)])))

    @property
    def worst(self) -> list[Regret]:
        return sorted((regret for regret in self.regrets if regret), reverse=True)[:MOST_REVIEWED]

    def render(self) -> Iterator[Part]:
        if not self.is_done:
            done, turns = len(self.regrets), len(self.turns)
            yield status(prose("Reviewing your moves…"), name="review")
            yield progress(f"Reviewed {done} of your {counted(turns, 'turn')}", done, turns)
            return
        found = "The moves that cost most" if self.worst else "The review found no better move."
        yield status(prose(f"**{found}**"), name="review")
        if self.worst:
            yield self._costliest()
        method = "with every tile face up" if has_two_sides(self.table) else "by the strategy `keep_options`"
        yield prose(
            f"Each move was averaged over up to {SAMPLES} of the deals that fitted what you knew, played out"
            f" {method}. A small cost may be no more than the luck of that sample."
        )

    def _costliest(self) -> Part:
        worst = self.worst
        columns: Columns = {
            "Turn": [regret.turn for regret in worst],
            "You played": [regret.played for regret in worst],
            "Better was": [regret.best for regret in worst],
            "Cost in points": [f"{regret.cost:.2f}" for regret in worst],
            "Deals tried": [regret.deals for regret in worst],
        }
        before = self.table.after(worst[0].turn - 1)
        hand = {f"You, turn {worst[0].turn}": before.hand}
        picture = draw.position(before.line, hand, lit=[worst[0].best.tile])
        return side_by_side(figures(columns), block(picture.html), name="costliest")
