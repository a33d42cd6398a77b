"""The library behind Dominoes and Dice, a notebook course in probability."""

from IPython import get_ipython

from domino_lib import backgammon
from domino_lib import pictures as draw
from domino_lib import widgets as explore
from domino_lib.dominoes import strategies
from domino_lib.dominoes.examples import example
from domino_lib.dominoes.game import Game, play_out
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Line
from domino_lib.dominoes.odds import p_at_least, p_exactly, p_none, weight_distribution
from domino_lib.dominoes.simulation import simulate, tournament
from domino_lib.dominoes.solver import advise, solve
from domino_lib.dominoes.tiles import Tile, Tiles, domino_set, tiles
from domino_lib.exercises import all_exercises, exercise, guess, reveal, summary
from domino_lib.pictures import chart

__all__ = [
    "Game", "Line", "Table", "Tile", "advise", "all_exercises", "backgammon", "chart", "domino_set", "draw",
    "example", "exercise", "explore", "guess", "p_at_least", "p_exactly", "p_none", "play_out", "reveal",
    "simulate", "solve", "strategies", "summary", "tiles", "tournament", "weight_distribution",
]  # fmt: skip

if _shell := get_ipython():
    _html = _shell.display_formatter.formatters["text/html"]
    _html.for_type(Tile, lambda tile: draw.tiles(tile).html)
    _html.for_type(Tiles, lambda row: draw.tiles(row).html)
    _html.for_type(Line, lambda line: draw.line(line).html)
