import pytest

from domino_lib.dominoes.club_rule import club_order, club_scores
from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.simulation import simulate
from domino_lib.dominoes.strategies import club, keep_options
from tests.dominoes.plain_play import positions


def scores(record):
    table = Table.parse(record)
    return {str(move): score for move, score in club_scores(table.view, table.moves).items()}


def test_suits_and_the_next_players_pass_worked_by_hand():
    record = """rules: latin
        hand: 6-6 6-1 5-4 5-5 5-2 3-0 2-1
        me 6-6
        left pass
        partner 6-4
        right 6-5"""
    # The ends are Partner's 4 and Right's 5. Left has passed on 6, which none of these leaves.
    assert scores(record) == {
        "5-4 on 4": 9 + 2 * 2 - 3 * 3 - 4 - 4,
        "5-4 on 5": 9 + 2 * 0 - 3 * 5 + 2 + 2,
        "5-5 on 5": 10 + 6 + 2 * 2 - 3 * 8 + 2 - 4,
        "5-2 on 5": 7 + 2 * 2 - 3 * 9 + 2,
    }


def test_passes_worked_by_hand():
    record = """rules: latin
        hand: 6-6 6-1 6-2 5-2 5-1 3-0 2-1
        me 6-6
        left pass
        partner pass
        right 6-5"""
    found = scores(record)
    assert found["5-2 on 5"] == 7 + 2 * 3 - 3 * 7 + 5 - 3
    assert found["6-2 on 6"] == 8 + 2 * 3 - 3 * 8 - 4
    # Playing alone, the pass opposite counts for nothing.
    assert scores(record.replace("latin", "block"))["5-2 on 5"] == found["5-2 on 5"] + 3


def test_ties_go_to_the_heavier_tile_and_then_the_higher_number_covered():
    ties = set()
    for seed in range(150):
        for game in positions(Game.deal(4, seed, "latin"), seed)[1:]:
            if len(game.moves) > 1:
                view = game.view(game.turn)
                first, second, *_ = club_order(view, game.moves)
                if len(set(club_scores(view, [first, second]).values())) == 1:
                    assert (sum(first.tile), first.on) > (sum(second.tile), second.on)
                    ties.add("pips" if sum(first.tile) > sum(second.tile) else "number covered")
    assert ties == {"pips", "number covered"}


@pytest.mark.parametrize(("players", "rules"), [(2, "block"), (4, "latin"), (4, "jamaican")])
def test_club_beats_keep_options(players, rules):
    seats = [club, keep_options] * (players // 2)
    assert simulate(seats, games=1_000, seed=7, rules=rules, swap=True).points_interval[0] > 0
