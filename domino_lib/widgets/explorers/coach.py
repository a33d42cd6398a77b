"""Advice during a hand, and a review after it. Both start from a `Table`, which knows no hidden tile."""

from domino_lib import pictures as draw
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.review import SAMPLES, has_two_sides, regrets
from domino_lib.dominoes.rules import ends_after
from domino_lib.pictures.markup import Columns, block, folded, percent, prose
from domino_lib.pictures.narration import pass_list

MOST_REVIEWED = 3


def advice(table: Table) -> str:
    following, numbers = table.players[1], range(table.highest + 1)
    counts: Columns = {
        "Number": ["Unseen tiles"],
        **{str(number): [len(table.unseen.showing(number))] for number in numbers},
    }
    ends = [ends_after(table.ends, move) for move in table.moves]
    moves: Columns = {
        "If you play": table.moves,
        "The ends are": [f"{left} and {right}" for left, right in ends],
        "Unseen tiles that fit": [len(table.view.tiles_that_answer(move)) for move in table.moves],
        f"{following} must knock": [percent(1 - table.p_can_play(following, pair)) for pair in ends],
    }
    return (
        draw.table(counts).html
        + prose(pass_list(table.view))
        + (draw.table(moves).html + prose("The odds take all deals that fit as equally likely."))
        * bool(table.moves)
        + folded("Who holds what", block(draw.holdings(table).html))
    )


def review(table: Table) -> str:
    worst = regrets(table)[:MOST_REVIEWED]
    method = "with every tile face up" if has_two_sides(table) else "by the strategy `keep_options`"
    caveat = (
        f"Each move was averaged over up to {SAMPLES} of the deals that fitted what you knew, played out"
        f" {method}. A small cost may be no more than the luck of that sample."
    )
    if not worst:
        return prose(f"**The review found no better move.** {caveat}")
    columns: Columns = {
        "Turn": [regret.turn for regret in worst],
        "You played": [regret.played for regret in worst],
        "Better was": [regret.best for regret in worst],
        "Cost in points": [f"{regret.cost:.2f}" for regret in worst],
        "Deals tried": [regret.deals for regret in worst],
    }
    before = table.after(worst[0].turn - 1)
    picture = draw.position(
        before.line, {f"You, turn {worst[0].turn}": before.hand}, lit=[worst[0].best.tile]
    )
    return (
        prose("**The moves that cost most**") + draw.table(columns).html + block(picture.html) + prose(caveat)
    )
