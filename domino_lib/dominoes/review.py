"""Which of your moves cost something, judged on what you could see at the time."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import RULES
from domino_lib.dominoes.solver import advise
from domino_lib.dominoes.strategies import keep_options

SAMPLES = 40


class Regret(NamedTuple):
    cost: float
    turn: int
    played: Move
    best: Move
    deals: int


def has_two_sides(table: Table) -> bool:
    return len(table.players) == 2 or RULES[table.rules].paired


def _values(table: Table) -> tuple[dict[Move, float], int]:
    """Each move's mean value, and the number of deals behind it."""
    if has_two_sides(table):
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
