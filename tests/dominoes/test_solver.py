from statistics import mean

import dominoes
import pytest
from sympy import Rational

from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.rules import RULES
from domino_lib.dominoes.solver import advise, solve, solve_game
from domino_lib.dominoes.tiles import Tile, domino_set
from domino_lib.errors import Impossible
from tests.dominoes.plain_play import (
    ALL_PIPS,
    BLOCKED,
    ENDGAME,
    from_the_mover,
    package_game,
    plain_move_values,
    plain_value,
    positions,
    worked_hand,
)


@pytest.mark.parametrize(
    ("turns", "values"),
    [
        (1, {"6-4 on 4": 7}),
        (3, {"4-1 on 4": -12, "5-4 on 4": -5, "5-4 on 5": 7}),
        (5, {"1-0 on 1": -26, "6-3 on 3": -12}),
        (7, {"2-0 on 2": -26, "2-0 on 0": -9, "6-2 on 2": -9}),
    ],
)
def test_the_worked_hand(turns, values):
    game = worked_hand(turns)
    solution = solve(from_the_mover(game), game.ends)
    assert values.items() <= {str(move): value for move, value in solution.moves.items()}.items()
    assert solution.value == max(values.values())


@pytest.mark.parametrize(("players", "rules"), [(2, "block"), (4, "latin")])
def test_best_play_from_the_deal_earns_the_promised_value(players, rules):
    for seed in range(4):
        start = game = Game.deal(players, seed, rules)
        while not game.is_over:
            game = game.play(solve_game(game).best[0] if game.moves else None)
        assert game.result.net(start.turn) == solve_game(start).value
    with pytest.raises(Impossible, match="nothing to solve"):
        solve_game(game)


def test_the_endgame():
    solution = solve(["6-5 3-1", "6-2 2-2", "5-2", "5-0 3-0"], "5-1", "latin")
    assert solution.moves == {(Tile(3, 1), 1): 20, ((6, 5), 5): 12}
    assert solution.best == [(Tile(3, 1), 1)]


@pytest.mark.parametrize(("players", "rules"), [(2, "block"), (4, "latin"), (4, "jamaican")])
def test_against_plain_minimax(players, rules):
    for seed in range(40):
        for game in positions(Game.deal(players, seed, rules), seed)[1:]:
            hands = from_the_mover(game)
            if all(hands) and sum(map(len, hands)) <= (12 if players == 2 else 16):
                solution = solve(hands, game.ends, rules)
                assert solution.moves == plain_move_values(hands, game.ends, rules)
                assert solution.value == plain_value(hands, game.ends, rules)


def value_by_the_plain_rules(game, seat):
    if game.is_over:
        return game.result.net(seat)
    values = [value_by_the_plain_rules(game.play(move), seat) for move in game.moves or [None]]
    return max(values) if game.turn % 2 == seat % 2 else min(values)


@pytest.mark.parametrize(("players", "rules"), [(2, "block"), (4, "latin"), (4, "jamaican")])
def test_the_tuned_search_follows_the_plain_rules(players, rules):
    for seed in range(30):
        games = positions(Game.deal(players, seed, rules), seed)
        game = next((game for game in games[:-1] if sum(map(len, game.hands)) <= 12), games[-2])
        values = {move: value_by_the_plain_rules(game.play(move), game.turn) for move in game.moves}
        assert solve_game(game) == (value_by_the_plain_rules(game, game.turn), values)


def test_against_the_dominoes_package(monkeypatch):
    monkeypatch.setitem(RULES, ALL_PIPS.name, ALL_PIPS)
    for seed in range(25):
        theirs, ours = package_game(seed, tiles_left=19)
        theirs.skinny_board()
        _, value = dominoes.search.alphabeta(theirs)
        assert solve(from_the_mover(ours), ours.ends, ALL_PIPS.name).value == value * (-1) ** ours.turn


@pytest.mark.parametrize(
    ("hands", "ends", "rules", "cause"),
    [
        (["1-0", "2-0", "3-0"], (0, 0), "block", "3 players each playing alone"),
        (["1-0", "2-0", "3-0", "4-0"], (0, 0), "block", "4 players each playing alone"),
        (["1-0", "2-0"], (0, 0), "latin", "need 4 players"),
        (["1-0", "0-1"], (0, 0), "block", "twice"),
        (["1-0", "2-0"], None, "block", "two numbers"),
        ([domino_set()[:13], domino_set()[13:26]], (6, 6), "block", "up to 12 tiles"),
        ([domino_set(9)[seat:32:4] for seat in range(4)], (6, 6), "latin", "up to 7 tiles"),
    ],
)
def test_refusals(hands, ends, rules, cause):
    with pytest.raises(Impossible, match=cause):
        solve(hands, ends, rules)


def test_advice_is_exact_when_the_deals_are_few():
    table = Table.parse(BLOCKED).after(7)
    values = [plain_move_values(hands, table.ends, "block") for hands in table.each_deal()]
    assert advise(table, samples=455) == {
        move: (Rational(sum(value[move] for value in values), 455), None, 455) for move in table.moves
    }
    assert [estimate.mean for estimate in advise(Table.parse(ENDGAME)).values()] == [12, 20]


def test_sampled_advice_covers_the_exact_value():
    table = Table.parse(BLOCKED).after(7)
    exact = advise(table, samples=455)
    runs = [advise(table, samples=30, seed=seed) for seed in range(60)]
    assert runs[0] == advise(table, samples=30, seed=0) != runs[1]
    covered = [low <= exact[move].mean <= high for run in runs for move, (_, (low, high), _) in run.items()]
    assert 0.88 < mean(map(bool, covered)) < 1


def test_advice_on_a_free_opening():
    table = Table.parse("players: 2\nset: 2\nopening: free\nhand: 2-2 2-1")
    for move, estimate in advise(table).items():
        values = [
            -plain_value([theirs, mine - [move.tile]], move.tile, "block")
            for mine, theirs in table.each_deal()
        ]
        assert estimate.mean == Rational(sum(values), 6)


def test_advice_needs_a_choice_of_your_own():
    assert advise(Table.parse(ENDGAME).after(18)) == {}
    with pytest.raises(Impossible, match="the turn is with right"):
        advise(Table.parse(ENDGAME).after(1))
