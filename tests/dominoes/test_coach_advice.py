import random
from statistics import mean

import pytest

from domino_lib import Game, Table, example, play_out, recommend, review, strategies
from domino_lib.dominoes.coach.advice import recommending, reviewing
from domino_lib.dominoes.coach.judgement import judging
from domino_lib.dominoes.game import ask
from domino_lib.errors import Impossible
from tests.dominoes.coach_positions import KINDS, choices, dealt, face_up
from tests.dominoes.plain_play import plain_move_values, positions

LATIN = KINDS[3]
THREE_ALONE = """
players: me left right
set: 2
opening: free
hand: 2-2 1-0
right 2-1
"""


def finished_table(kind, seed):
    return Table.seen_from(positions(dealt(kind, seed), seed)[-1].view(0))


@pytest.mark.parametrize("name", ["endgame", "two places", "closing", "going out"])
def test_a_lessons_ending_is_solved(name):
    table = Table.seen_from(example(name).view(0))
    solved = [plain_move_values(hands, table.ends, table.rules) for hands in table.each_deal()]
    expected = {move: mean(values[move] for values in solved) for move in table.moves}
    advice = recommend(table)
    assert advice.values == pytest.approx(expected)
    assert advice.move == max(expected, key=expected.get)
    assert (advice.close, advice.deals, advice.exact) == ((), len(solved), True)


def test_a_choice_among_three_worked_by_hand():
    # Right's last tile is 2-0, 1-1 or 0-0, and Left has the other two. In those three deals,
    # 2-2 makes -1, -1 and +2 for me, and 1-0 makes -4, +4 and -4.
    advice = recommend(Table.parse(THREE_ALONE))
    assert {str(move): value for move, value in advice.values.items()} == {"2-2 on 2": 0, "1-0 on 1": -4 / 3}
    assert repr(advice).startswith("Play 2-2 on 2. Right has only 1 tile")
    assert "2-2 on 2 gets rid of more pips than the 1-0 (4 against 1)." in advice.reason
    assert advice.reason.endswith(
        "Over the 3 deals that fit, 2-2 on 2 is worth 1.3 points more than 1-0 on 1."
    )
    assert review(Table.parse(THREE_ALONE + "me 1-0")) == []  # too little to call an error


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_every_kind_of_table_gets_advice(kind):
    for table in choices(kind, [0]):
        advice = recommend(table, samples=50)
        assert set(advice.values) == set(table.moves)
        assert list(advice.values.values()) == sorted(advice.values.values(), reverse=True)
        assert advice.move == next(iter(advice.values))
        assert (advice.deals, advice.exact) == (min(table.deals, 50), table.deals <= 50)


def test_advice_takes_all_its_deals_and_names_the_close_moves():
    advice = [recommend(table, samples=1_200) for table in choices(LATIN, [1, 2]) if table.deals > 1_200]
    clear, close = [[found for found in advice if bool(found.close) == wanted] for wanted in (False, True)]
    assert {found.deals for found in clear} == {1_200} == {found.deals for found in close}
    assert not any("not clearly better" in found.reason for found in clear)
    for found in close:
        assert (
            f"{found.move} is not clearly better than {' or '.join(map(str, found.close))}." in found.reason
        )


def test_a_player_stops_dealing_once_the_move_is_settled():
    tables = [table for table in choices(LATIN, [1, 2]) if table.deals > 1_200]
    last = [[*judging(table, table.moves, 1_200, seed=0, move_only=True)][-1] for table in tables]
    clear, close = [[one.deals for one in last if bool(one.close) == wanted] for wanted in (False, True)]
    assert min(clear) < 1_200 == max(close)


def test_close_moves_are_compared_with_the_best_of_the_rest():
    had_a_choice = 0
    for table in choices(LATIN, range(6)):
        advice = recommend(table, samples=200)
        rest = {
            move: value for move, value in advice.values.items() if move not in (advice.move, *advice.close)
        }
        if advice.close and len(set(rest.values())) > 1:
            had_a_choice += 1
            rival = max(rest, key=rest.get)
            gap = max(advice.values.values()) - rest[rival]
            assert f"But {advice.move} is worth {gap:.1f} points more than {rival}." in advice.reason
    assert had_a_choice > 1


def test_two_deals_tell_nothing():
    table = next(choices(LATIN, [0]))
    advice = recommend(table, samples=2)
    assert {advice.move, *advice.close} == set(table.moves)


def test_the_seed_alone_decides_the_sample():
    game = next(game for game in positions(dealt(LATIN, 3), 3) if len(game.moves) > 2)
    seen, written = Table.seen_from(game.view(game.turn)), Table.parse(game.record(game.turn))
    assert recommend(seen, 200, seed=5) == recommend(written, 200, seed=5)
    assert recommend(seen, 200, seed=5).values != recommend(seen, 200, seed=6).values


def test_a_pass_and_a_forced_move():
    start = "players: 2\nhand: 6-5 4-4 3-2\nopponent 6-6\n"
    assert repr(recommend(Table.parse(start))).startswith("Play 6-5 on 6. It is your only move.")
    stuck = recommend(Table.parse(start + "me 6-5\nopponent 5-1"))
    assert (stuck.move, stuck.values, repr(stuck)) == (None, {}, "None of your tiles fits, so you must pass.")


@pytest.mark.parametrize("steps", [recommending, reviewing])
def test_bad_settings_are_refused_before_the_first_step(steps):
    table = Table.parse(THREE_ALONE)
    with pytest.raises(Impossible, match="needs a table"):
        steps(THREE_ALONE)
    for settings in [{"samples": 1}, {"samples": 20_001}, {"samples": "many"}, {"seed": -1}]:
        with pytest.raises(Impossible, match=r"sample|seed"):
            steps(table, **settings)


def test_there_is_no_advice_out_of_turn():
    with pytest.raises(Impossible, match="the turn is with left"):
        recommend(Table.parse(THREE_ALONE + "me 2-2"))


@pytest.mark.parametrize(("in_steps", "at_once"), [(recommending, recommend), (reviewing, review)])
def test_steps_give_the_same_result(in_steps, at_once):
    table = Table.seen_from(example("two places").play("3-2").view(0))
    if at_once is recommend:
        table = next(choices(LATIN, [1]))
    *steps, last = in_steps(table)
    done = [step.done for step in [*steps, last]]
    assert (done, done[-1]) == (sorted(done), 1)
    assert {step.result for step in steps} == {None}
    assert last.result
    assert last.result == at_once(table)


def test_a_lessons_blunder():
    game = example("two places").play("3-2")
    mistake = review(Table.parse(game.record(0)))[-1]
    assert (str(mistake.played), str(mistake.better), mistake.cost) == ("3-2 on 2", "6-5 on 6", 26)
    assert (mistake.turn, mistake.deals) == (len(game.history), 2)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_a_review_faults_only_what_the_advice_was_clearly_against(kind):
    tables = [finished_table(kind, seed) for seed in range(4)]
    mistakes = [(table, mistake) for table in tables for mistake in review(table, samples=400)]
    assert mistakes
    for table, mistake in mistakes:
        advice = recommend(table.after(mistake.turn - 1), samples=400)
        assert table.turns[mistake.turn - 1][:2] == (0, mistake.played)
        assert mistake.better == advice.move
        assert mistake.played not in advice.close
        assert mistake.cost == advice.values[advice.move] - advice.values[mistake.played]
        assert mistake.cost >= (0.1 if table.rules == "jamaican" else 2)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_the_coachs_own_moves_are_never_faulted(kind):
    def obedient(view, moves, rng):
        return recommend(Table.seen_from(view), samples=200).move

    game = play_out(dealt(kind, 5), [obedient] + [strategies.heaviest] * (kind[0] - 1), seed=0)
    assert review(Table.parse(game.record(0)), samples=200) == []


def test_a_small_gap_is_not_faulted_while_the_position_is_too_large_to_solve():
    spared = 0
    for table in choices(LATIN, range(12)):
        if sum(table.view.sizes) > 20:
            advice = recommend(table)
            for move, value in advice.values.items():
                if 2.5 < advice.values[advice.move] - value < 4.5 and move not in advice.close:
                    hands = next(iter(table.sample_deals(1, 0)))
                    after = Table.seen_from(face_up(table, hands).play(move).view(0))
                    assert len(after.turns) not in [mistake.turn for mistake in review(after)]
                    spared += 1
    assert spared


def test_a_move_that_is_as_good_face_up_is_not_faulted():
    spared = 0
    for table in choices(LATIN, range(40)):
        if 12 < table.deals <= 100 and sum(table.view.sizes) <= 10:
            solved = [plain_move_values(hands, table.ends, table.rules) for hands in table.each_deal()]
            advice = recommend(table)
            for move, value in advice.values.items():
                as_good = sum(values[move] - values[advice.move] for values in solved) >= 0
                if as_good and advice.values[advice.move] - value >= 2:
                    after = Table.seen_from(face_up(table, next(table.each_deal())).play(move).view(0))
                    assert len(after.turns) not in [mistake.turn for mistake in review(after, samples=100)]
                    spared += 1
    assert spared


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_the_stronger_players_can_play_at_any_table(kind):
    seats = [strategies.club, strategies.expert, strategies.club, strategies.club][: kind[0]]
    assert play_out(dealt(kind, 0), seats, seed=0).is_over


def test_the_expert_plays_the_coachs_move_whatever_the_hidden_tiles_are():
    table = next(choices(LATIN, [4]))
    games = [face_up(table, hands) for hands in table.sample_deals(3, seed=0)]
    moves = {ask(strategies.expert, game, random.Random(9)) for game in games}
    assert moves == {recommend(table, seed=random.Random(9).getrandbits(32)).move}


def test_the_expert_finds_a_lessons_best_move():

    assert str(ask(strategies.expert, example("endgame"), random.Random(0))) == "3-1 on 1"


@pytest.mark.parametrize(
    ("players", "rules", "seed", "played"),
    [
        (4, "latin", 0, "6-6 6-5 6-2 5-1 2-2 6-1 6-4 4-0 6-0 2-0 1-0 3-1 3-3 3-0 0-0 6-3 5-3 5-2 5-0"),
        (4, "jamaican", 1, "6-6 6-0 1-0 1-1 5-1 5-5 6-5 5-0 3-0 5-3 5-2 2-0 0-0 5-4 4-1 2-1 3-2 6-3 4-0"),
        (2, "block", 2, "5-5 5-4 5-0 6-4 6-2 2-0 4-0 6-0 4-4"),
        (3, "block", 3, "6-6 6-2 6-3 2-2 3-2 5-2 5-0 2-0 2-1 5-1 5-4 6-4 4-2 4-4 4-0 1-0 6-1"),
        (4, "block", 4, "6-6 6-5 6-4 5-5 4-4 5-4 5-2 5-3 3-2 6-3 6-0 3-3 5-0 3-1 4-1 4-0 1-0 5-1"),
    ],
)
def test_the_expert_plays_as_it_did_when_its_strength_was_measured(players, rules, seed, played):
    game = play_out(Game.deal(players, seed, rules), [strategies.expert] * players, seed)
    assert " ".join(str(turn.move.tile) for turn in game.history if turn.move).startswith(played)
