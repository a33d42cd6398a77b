"""Arguments of the wrong kind are explained, and endless ones are refused without being read to the end."""

import subprocess
import sys
from itertools import repeat

import pytest

from domino_lib import Game, Line, Table, Tile, backgammon, simulate, solve, tiles, tournament
from domino_lib.dominoes.deals import count_deals
from domino_lib.dominoes.solver import solve_game
from domino_lib.dominoes.strategies import heaviest
from domino_lib.errors import Impossible


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tiles(repeat("6-5")), "no set has more than 190"),
        (lambda: Game.start(repeat("6-5")), "more than 4"),
        (lambda: solve(["6-5"] * 10**6, (6, 6)), "more than 4"),
        (lambda: simulate(repeat(heaviest), 2, 1), "more than 4"),
        (lambda: tournament(dict.fromkeys(range(10**5), heaviest), 2, 1), "whole tournament"),
        (lambda: count_deals("6-5", [1], [repeat(1)]), "lacking numbers"),
        (lambda: backgammon.shots(6, repeat(3)), "only 24 points"),
        (lambda: tiles("6-5").showing("6"), "not the str “6”"),
        (lambda: tiles("6-5").showing((6, 5)), "not the tuple"),
        (lambda: Tile(6, 5).other("6"), "not the str “6”"),
        (lambda: Line.parse("6-5").halves("6"), "not the str “6”"),
        (lambda: Line.parse("6-5").play("5-4", on="5"), "not the str “5”"),
        (lambda: Game.deal(2, 1).record(names=2), "a name for each seat"),
        (lambda: Table.seen_from(Game.deal(2, 1)), "one seat's view"),
        (lambda: solve_game(["6-5", "4-3"]), "needs a game"),
        (lambda: simulate([heaviest] * 2, 2, 1, swap="no"), "swap must be True or False"),
        (lambda: simulate([heaviest] * 2, 2, 1, progress="yes"), "progress must be"),
        (lambda: backgammon.take_point(live="no"), "live must be True or False"),
        (lambda: backgammon.steps(6), "a roll is two dice"),
        (lambda: backgammon.steps((7, 1)), "more than 6"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(Impossible, match=cause):
        call()


def test_numpy_is_loaded_only_by_a_function_that_needs_it():
    program = """
import sys
from domino_lib import Game, Table, backgammon, p_none, simulate, solve, strategies
backgammon.shots(6), backgammon.take_point(), p_none(21, 3, 7), solve(["6-5", "4-3"], (6, 4))
simulate([strategies.heaviest] * 2, 2, seed=1)
table = Table.seen_from(Game.deal(2, seed=1).view(0))
print("numpy" in sys.modules)
table.deals
print("numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["False", "True"]
