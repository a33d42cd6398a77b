"""Advice during a hand, and a review after it. Both start from a `Table`, which knows no hidden tile."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from domino_lib import pictures as draw
from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import RULES, ends_after
from domino_lib.dominoes.solver import advise
from domino_lib.dominoes.strategies import keep_options
from domino_lib.exercises.positions import answers, pass_list
from domino_lib.pictures.markup import Columns, block, folded, percent, prose

SAMPLES = 40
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
        "Unseen tiles that fit": [len(answers(table.view, move)) for move in table.moves],
        f"{following} must knock": [percent(1 - table.p_can_play(following, pair)) for pair in ends],
    }
    return (
        draw.table(counts).html
        + prose(pass_list(table.view))
        + (draw.table(moves).html + prose("The odds take all deals that fit as equally likely."))
        * bool(table.moves)
        + folded("Who holds what", block(draw.holdings(table).html))
    )


class Regret(NamedTuple):
    cost: float
    turn: int
    played: Move
    best: Move
    deals: int


def _has_two_sides(table: Table) -> bool:
    return len(table.players) == 2 or RULES[table.rules].paired


def _values(table: Table) -> tuple[dict[Move, float], int]:
    """Each move's mean value, and the number of deals behind it."""
    if _has_two_sides(table):
        estimates = advise(table, SAMPLES)
        return {move: float(estimate.mean) for move, estimate in estimates.items()}, min(table.deals, SAMPLES)
    # Three or four sides have no perfect play, so each deal is played out by a good rule of thumb.
    deals = list(table.each_deal()) if table.deals <= SAMPLES else table.sample_deals(SAMPLES, 0)
    games = [Game(hands, 0, table.ends, table.moves, table.turns, False, table.setup) for hands in deals]
    seats = [keep_options] * len(table.players)
    values = {
        move: fmean(game.play(move).continued(seats, Random(0)).result.net(0) for game in games)
        for move in table.moves
    }
    return values, len(deals)


def regrets(table: Table) -> list[Regret]:
    """Your moves that cost something, worst first, each judged on what you could see at the time."""
    found = []
    for turn, (seat, played, _) in enumerate(table.turns):
        if seat == 0 and played and len((before := table.after(turn)).moves) > 1:
            values, deals = _values(before)
            best = max(values, key=values.__getitem__)
            if values[best] > values[played]:
                found.append(Regret(values[best] - values[played], turn + 1, played, best, deals))
    return sorted(found, reverse=True)


def review(table: Table) -> str:
    worst = regrets(table)[:MOST_REVIEWED]
    method = "with every tile face up" if _has_two_sides(table) else "by the strategy `keep_options`"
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
