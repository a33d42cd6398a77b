"""The best play in a small ending. The others see every tile, but you see only what they play."""

from collections import defaultdict
from math import inf

from domino_lib.dominoes.game import Game
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import RULES
from domino_lib.dominoes.search import Search

Games = dict[int, Game]  # by deal


def _face_up_values(game: Game) -> dict[Move, int]:
    """For the side whose turn it is."""
    search = Search(game.hands[game.turn :] + game.hands[: game.turn], RULES[game.rules])
    return {move: search.value(game.ends, move) for move in game.moves}


def finished(games: Games, move: Move | None) -> Games:
    """Games that look alike to seat 0, played to the end after this move."""
    over: Games = {}
    by_next_move: dict[Move | None, Games] = defaultdict(dict)
    yours: Games = {}
    for deal, before in games.items():
        game = before.after(move)
        if game.is_over:
            over[deal] = game
        elif game.turn == 0 and game.moves:
            yours[deal] = game
        else:
            values = _face_up_values(game) if len(game.moves) > 1 else dict.fromkeys(game.moves, 0)
            by_next_move[max(values, key=values.__getitem__, default=None)][deal] = game
    for next_move, alike in by_next_move.items():
        over |= finished(alike, next_move)
    return over | _after_your_choice(yours) if yours else over


def _after_your_choice(games: Games) -> Games:
    """You cannot tell these games apart, so you must make the same move in them all."""
    by_deal = list(map(_face_up_values, games.values()))
    hopes = {move: sum(values[move] for values in by_deal) for move in by_deal[0]}
    best, best_total = games, -inf
    for move in sorted(hopes, key=hopes.__getitem__, reverse=True):
        if hopes[move] > best_total:  # No move does better than it would with the tiles face up.
            over = finished(games, move)
            if (total := sum(game.result.nets[0] for game in over.values())) > best_total:
                best, best_total = over, total
    return best
