"""Which of your moves cost something, judged on what you could see at the time."""

from statistics import fmean
from typing import NamedTuple

from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.playout import play_out
from domino_lib.dominoes.rules import RULES
from domino_lib.dominoes.solver import advise
from domino_lib.dominoes.strategies import keep_options
from domino_lib.dominoes.tiles import Tiles
from domino_lib.errors import whole_number

SAMPLES = 40


class Regret(NamedTuple):
    """A move worth `cost` points less than the best, on average over so many deals. Turns count from 1."""

    cost: float
    turn: int
    played: Move
    best: Move
    deals: int


def has_two_sides(table: Table) -> bool:
    return len(table.players) == 2 or RULES[table.rules].paired


def regrets(table: Table) -> list[Regret]:
    """Your moves that cost something, worst first."""
    reviewed = [regret_at(table, turn) for turn in range(1, len(table.turns) + 1)]
    return sorted((regret for regret in reviewed if regret), reverse=True)


def regret_at(table: Table, turn: int) -> Regret | None:
    """What one turn cost you, counting turns from 1. None unless it was yours and you had a better move."""
    turn = whole_number(turn, "the number of the turn", least=1, most=len(table.turns))
    seat, played, _ = table.turns[turn - 1]
    before = table.after(turn - 1)
    if seat != 0 or played is None or len(before.moves) < 2:
        return None
    values = _solved_values(before) if has_two_sides(before) else _played_out_values(before)
    best = max(values, key=lambda move: values[move])
    cost = values[best] - values[played]
    if cost == 0:
        return None
    return Regret(cost=cost, turn=turn, played=played, best=best, deals=min(before.deals, SAMPLES))


def _solved_values(table: Table) -> dict[Move, float]:
    return {move: float(estimate.mean) for move, estimate in advise(table, SAMPLES).items()}


def _played_out_values(table: Table) -> dict[Move, float]:
    """Three or four sides have no perfect play, so each deal is played out by a good rule of thumb."""
    deals = table.each_deal() if table.deals <= SAMPLES else table.sample_deals(SAMPLES, seed=0)
    games = [_face_up(table, hands) for hands in deals]
    seats = [keep_options] * len(table.players)
    return {
        move: fmean(play_out(game.play(move), seats, seed=0).result.net(0) for game in games)
        for move in table.moves
    }


def _face_up(table: Table, hands: tuple[Tiles, ...]) -> Game:
    """The game that you would be about to move in, if these were the hands."""
    return Game(
        hands=hands,
        turn=0,
        ends=table.ends,
        moves=table.moves,
        history=table.turns,
        is_over=False,
        setup=table.setup,
    )
