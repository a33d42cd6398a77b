"""Advice during a hand, and a review after it. Both start from a `Table`, which knows no hidden tile."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from sympy import Rational

from domino_lib import pictures as draw
from domino_lib.dominoes.coach.advice import Mistake, Progress
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Ends, Move
from domino_lib.dominoes.rules import ends_after
from domino_lib.pictures.markup import Columns, block, folded, percent, prose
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
    """It takes a step at a time, since each move is tried on many deals."""

    table: Table
    steps: Iterator[Progress[list[Mistake]]]
    latest: Progress[list[Mistake]] = field(default_factory=lambda: Progress(0))

    @property
    def is_done(self) -> bool:
        return self.latest.result is not None

    def one_step_on(self) -> "Review":
        return Review(self.table, self.steps, next(self.steps))

    @property
    def worst(self) -> list[Mistake]:
        mistakes = self.latest.result or []
        return sorted(mistakes, key=lambda mistake: mistake.cost, reverse=True)[:MOST_REVIEWED]

    def render(self) -> Iterator[Part]:
        if not self.is_done:
            done = int(100 * self.latest.done)
            yield status(prose("Reviewing your moves…"), name="review")
            yield progress(f"Reviewed {done}% of your moves", done, 100)
            return
        found = "The moves that cost most" if self.worst else "The review found no clear error."
        yield status(prose(f"**{found}**"), name="review")
        if self.worst:
            yield self._costliest()
        yield prose("Each move was averaged over deals that fitted what you knew. Only clear errors count.")

    def _costliest(self) -> Part:
        worst = self.worst
        columns: Columns = {
            "Turn": [mistake.turn for mistake in worst],
            "You played": [mistake.played for mistake in worst],
            "Better was": [mistake.better for mistake in worst],
            "Cost in points": [f"{mistake.cost:.2f}" for mistake in worst],
            "Deals tried": [mistake.deals for mistake in worst],
        }
        before = self.table.after(worst[0].turn - 1)
        hand = {f"You, turn {worst[0].turn}": before.hand}
        picture = draw.position(before.line, hand, lit=[worst[0].better.tile])
        return side_by_side(figures(columns), block(picture.html), name="costliest")
