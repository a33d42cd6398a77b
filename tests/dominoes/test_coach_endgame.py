"""In a small ending, your later moves cannot depend on tiles that you have not seen."""

from statistics import mean

import pytest

from domino_lib import Table, example, recommend
from domino_lib.dominoes.coach.judgement import judging
from tests.dominoes.coach_positions import KINDS, choices
from tests.dominoes.plain_play import plain_move_values

ONE_GUESS_IN_THREE = """rules: jamaican
hand: 4-2 4-1 3-3 3-2 2-1 2-0 1-1
left 6-6, partner 6-3, right 5-3, me pass, left 5-5, partner 5-0, right 6-5, me 2-0, left 5-2 on 2
partner 5-1, right 3-1, me 3-3, left 4-3, partner 4-4, right 6-4, me pass, left 6-1, partner 1-0
right 6-0, me pass, left pass, partner 6-2, right 5-4, me 4-1, left 2-2, partner pass, right pass"""


def solved(kinds, seeds):
    for table in (table for kind in kinds for table in choices(kind, seeds) if table.deals <= 12):
        *_, judgement = judging(table, table.moves, 100, 0)
        if judgement.is_solved:
            yield judgement


@pytest.fixture(scope="module")
def endings():
    return list(solved(KINDS, range(60)))


def test_a_free_turn_does_not_make_a_guess_come_right():
    # Each of the others holds one of the 4-0, 3-0 and 0-0. After the 1-1 they all pass, which tells me
    # nothing. Each of my next moves then wins only if Partner has one particular tile: 1/3 - 2/3.
    advice = recommend(Table.parse(ONE_GUESS_IN_THREE.replace(", ", "\n")))
    values = {str(move): value for move, value in advice.values.items()}
    assert values["1-1 on 1"] == pytest.approx(-1 / 3)
    assert "every deal" not in advice.reason


def test_the_coach_is_not_too_hopeful_in_the_ending_that_lesson_9_warns_of():
    values = recommend(Table.seen_from(example("too hopeful").view(0))).values
    assert {str(move): value for move, value in values.items()} == {"4-3 on 3": 0.5, "5-3 on 3": 0}


def test_you_play_alike_in_deals_that_look_alike(endings):
    shared = 0
    for judgement in endings:
        (turns,), players = judgement.trials.turns, len(judgement.table.players)
        for laid in turns.transpose(2, 3, 0, 1):  # for each move, by deal and turn
            for turn in range(players, laid.shape[1], players):
                playing = [deal for deal in laid if deal[turn, 0] >= 0]
                seen = {deal[:turn].tobytes() for deal in playing}
                assert len({deal[: turn + 1].tobytes() for deal in playing}) == len(seen)
                shared += len(seen) < len(playing)
    assert shared > 50


def test_a_move_is_worth_no_more_than_with_the_tiles_face_up(endings):
    lower = 0
    for judgement in endings:
        table = judgement.table
        face_up = [plain_move_values(hands, table.ends, table.rules) for hands in table.each_deal()]
        for move, outlook in judgement.outlooks.items():
            loss = mean(values[move] for values in face_up) - outlook.value
            assert loss > -1e-9
            assert table.deals > 1 or loss == 0
            lower += loss > 1e-9
    assert lower
