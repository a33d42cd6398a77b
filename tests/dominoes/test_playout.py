import random

import pytest

from domino_lib.dominoes.game import Game, ask
from domino_lib.dominoes.playout import finished, play_out
from domino_lib.dominoes.strategies import at_random, heaviest
from domino_lib.dominoes.tiles import domino_set
from domino_lib.errors import Impossible
from tests.dominoes.plain_play import TABLES, positions


def turn_by_turn(game, seats, rng):
    while not game.is_over:
        game = game.play(ask(seats[game.turn], game, rng))
    return game


def watched(play, game, seed):
    """The finished game, and everything that the strategies were shown on the way."""
    shown = []

    def watcher(view, moves, rng):
        shown.append((view, list(moves)))
        return at_random(view, moves, rng)

    return play(game, [watcher] * len(game.hands), random.Random(seed)), shown


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_the_tuned_loop_follows_the_plain_rules_from_any_position(players, rules):
    for seed in range(40):
        for game in positions(Game.deal(players, seed, rules), seed)[seed % 5 :: 5]:
            assert watched(finished, game, seed) == watched(turn_by_turn, game, seed)


@pytest.mark.parametrize("highest", [3, 9, 18])
def test_the_tuned_loop_on_other_sets_with_a_free_opening(highest):
    for seed in range(30):
        pool = random.Random(seed).sample(domino_set(highest), 3 * highest)
        game = Game.start([pool[:2], pool[2::2], pool[3::2]], opening="free", highest=highest)
        assert watched(finished, game, seed) == watched(turn_by_turn, game, seed)


def test_refusals():
    with pytest.raises(Impossible, match="needs a game"):
        play_out(["6-5", "4-3"], [heaviest] * 2, 1)
    with pytest.raises(Impossible, match="3 players need 3 strategies"):
        play_out(Game.deal(3, 1), [heaviest] * 2, 1)
