"""Deals and simulations with another set or hand size."""

from itertools import permutations

import pytest

from domino_lib import Game, domino_set, play_out, simulate, strategies, tournament
from domino_lib.errors import Impossible

PAIR = [strategies.heaviest] * 2


@pytest.mark.parametrize(
    ("players", "highest", "hand_size"), [(4, 9, 10), (3, 2, 2), (2, 6, 14), (4, 12, 22)]
)
def test_a_deal_comes_from_the_whole_set_and_plays_as_its_hands_would(players, highest, hand_size):
    seen, seats = set(), [strategies.keep_options] * players
    for seed in range(20):
        game = Game.deal(players, seed, highest=highest, hand_size=hand_size)
        assert [len(hand) for hand in game.hands] == [hand_size] * players
        assert game == Game.start(game.hands, highest=highest)
        seen.update(*game.hands)
    assert seen == set(domino_set(highest))
    end = play_out(game, seats, seed=1)
    for turn in end.history:
        game = game.play(turn.move)
    assert game == end


def test_a_tiny_game_has_the_results_of_its_six_deals():
    # With one tile each the opener goes out at once, so only the deal matters.
    nets = []
    for mine, theirs in permutations(["1-1", "0-0", "1-0"], 2):
        pips = {"1-1": 2, "1-0": 1, "0-0": 0}
        i_open = mine == "1-1" or (mine, theirs) == ("0-0", "1-0")
        nets.append(pips[theirs] if i_open else -pips[mine])
    found = simulate(PAIR, 3000, seed=1, highest=1, hand_size=1)
    assert found.win_interval[0] < 1 / 2 < found.win_interval[1]
    assert found.blocked == 0
    spread = (sum(net**2 for net in nets) / len(nets) / 3000) ** 0.5
    assert found.points_interval[1] - found.points == pytest.approx(1.96 * spread, rel=0.05)


def test_a_tournament_plays_with_the_set_and_hands_asked_for():
    tables = set()

    def watcher(view, moves, rng):
        tables.add((view.setup.highest, view.setup.dealt))
        return moves[0]

    results = tournament({"a": watcher, "b": strategies.heaviest}, 20, seed=2, highest=9, hand_size=10)
    assert tables == {(9, (10, 10, 10, 10))}
    seats = [watcher, strategies.heaviest] * 2
    assert results["a", "b"] == simulate(seats, 20, 2, "latin", swap=True, highest=9, hand_size=10)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hand_size": 15}, "2 hands of 15 need 30 tiles, and a double-6 set has only 28"),
        ({"highest": 3}, "2 hands of 7 need 14 tiles, and a double-3 set has only 10"),
        ({"highest": 19}, "more than 18"),
        ({"hand_size": 0}, "less than 1"),
        ({"hand_size": 2.5}, "whole number"),
    ],
)
def test_a_deal_that_cannot_be_made_is_refused(options, cause):
    with pytest.raises(Impossible, match=cause):
        Game.deal(2, 1, **options)
    with pytest.raises(Impossible, match=cause):
        simulate(PAIR, 10, 1, **options)
