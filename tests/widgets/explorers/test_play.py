"""A hand against the computer, with its coach and its review."""

import re
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from domino_lib import Table, example, explore, strategies
from domino_lib.dominoes.seats import TABLE_KINDS
from domino_lib.dominoes.tiles import Tiles
from domino_lib.widgets.explorers.play import Playing
from domino_lib.widgets.session import CONTINUE, REFRESH
from domino_lib.work.events import Event
from domino_lib.work.games import Hand
from tests.dominoes.plain_play import plain_move_values
from tests.widgets.explorers.looking import (
    listed_deals,
    passes,
    said,
    shown_percent,
    table_under,
    take,
    tappable,
    unseen_by_you,
)
from tests.widgets.using import Using


def seated_at(game, opponent=strategies.keep_options):
    used = Using(explore.play(opponent))
    used.session.state = Playing(Hand("pairs, Latin American", 0, game))
    return used.act(REFRESH)


def one_turn(used):
    moves = used.state.game.moves
    return take(used, moves[0]) if moves else used.press("Knock")


def to_the_end(used):
    while not used.state.game.is_over:
        one_turn(used)
    return used


@pytest.mark.parametrize("table", TABLE_KINDS)
def test_a_hand_ends_in_a_score_a_review_and_a_record_that_lesson_8_opens(table):
    used = Using(explore.play(seed=5)).choose("Table", table)
    while not (game := used.state.game).is_over:
        assert set(tappable(used)) == {str(tile) for tile in game.hands[0] if set(tile) & set(game.ends)}
        assert ("Knock" in used.buttons()) == (not tappable(used))
        assert used.text.count("face down") == len(game.hands) - 1
        one_turn(used)
    assert "face down" not in used.text
    assert f"won {game.result.points} point" in said(used)
    assert "Each move was averaged" in used.press("Review").wait().text
    (record,) = [node.children[0] for node in used.page.everything() if node.tag == "pre"]
    assert f"The line {game.line}," in Using(explore.own_game(record)).text


@pytest.mark.parametrize(
    ("name", "turns"), [("endgame", 14), ("endgame", 22), ("closing", 19), ("two places", 23)]
)
def test_the_coach_against_every_deal_listed(name, turns):
    game = example(name, turns)
    assert game.turn == 0 and game.moves
    used, unseen, deals = seated_at(game), unseen_by_you(game), listed_deals(game)
    if "asks first" in used.text:
        used.enter("Your answer", "0")
    counts = [str(sum(number in tile for tile in unseen)) for number in range(7)]
    assert table_under(used, "Number") == [["Unseen tiles", *counts]]
    for row, move in zip(table_under(used, "If you play"), game.moves, strict=True):
        ends = set(game.play(move).line.ends)
        stuck = sum(not any(ends & set(tile) for tile in left) for left, _, _ in deals)
        assert (row[0], set(map(int, row[1].split(" and ")))) == (str(move), ends)
        assert row[2] == str(sum(bool(ends & set(tile)) for tile in unseen))
        assert row[3] == shown_percent(Fraction(stuck, len(deals)))
    for seat, player in enumerate(("Left", "Partner", "Right"), 1):
        listed = re.search(rf"{player} has (not passed|passed on [^.]*)", used.text)[1]
        assert set(map(int, re.findall(r"\d", listed))) == passes(game, seat)


def test_the_coach_asks_before_it_tells_and_can_be_turned_off():
    used = Using(explore.play(seed=0))
    for _ in range(2):
        assert "Unseen tiles" in used.text
        one_turn(used)
    game = used.state.game
    fitting = sum(bool(set(game.ends) & set(tile)) for tile in unseen_by_you(game))
    assert "asks first" in used.text
    assert "Unseen tiles" not in used.enter("Your answer", "no idea").text
    assert "Not yet." in said(used.enter("Your answer", str(fitting + 1)))
    assert "Unseen tiles" in used.text
    assert "Right. Unseen, and fit" in said(used.enter("Your answer", str(fitting)))
    assert "Unseen" not in used.tick("Coach", False).text


@pytest.mark.parametrize("turns", [2, 6, 10, 14])
def test_the_coach_sees_no_hidden_tile(turns):
    game = example("endgame", turns)
    deals = set(Table.seen_from(game.view(0)).sample_deals(6, seed=1))
    worlds = [seated_at(game._replace(hands=(game.hands[0], *hands[1:]))) for hands in deals]
    assert len(worlds) > 1
    assert len({used.act("count", "3").act("check").screen["html"] for used in worlds}) == 1


def test_the_computer_sees_no_hidden_tile():
    """Partner's and Right's tiles are swapped about, and Left is told and does the same."""
    game, first_calls = example("endgame", 2), set()
    for seed in range(5):
        calls = []

        def spy(view, moves, rng, calls=calls):
            calls.append((tuple(view), tuple(moves), rng.random()))
            return moves[0]

        pool = Random(seed).sample([*game.hands[2], *game.hands[3]], 13)
        hands = (*game.hands[:2], Tiles(pool[:6]), Tiles(pool[6:]))
        used = seated_at(game._replace(hands=hands), spy)
        calls.clear()
        used.press("6-4")
        first_calls.add(calls[0])
    assert [view[0] for view, _, _ in first_calls] == [1]


def test_the_review_runs_in_slices_and_prices_a_blunder_as_plain_minimax_does():
    before = example("two places")
    used = to_the_end(take(seated_at(before), next(move for move in before.moves if move.tile == (3, 2))))
    used.press("Review")
    assert "Reviewed 0% of your moves" in used.text
    used.act(CONTINUE)
    assert used.screen["busy"]
    used.wait()
    deals = listed_deals(before)
    values = [plain_move_values([before.hands[0], *deal], before.ends, "latin") for deal in deals]
    cost = sum(value[(6, 5), 6] - value[(3, 2), 2] for value in values) / len(deals)
    turn = str(len(before.history) + 1)
    assert table_under(used, "Turn")[0] == [turn, "3-2 on 2", "6-5 on 6", f"{cost:.2f}", str(len(deals))]
    assert f"You, turn {turn}, {len(before.hands[0])} tiles" in used.text


def test_a_new_hand_stops_a_review():
    used = to_the_end(Using(explore.play(seed=1))).press("Review").press("New hand")
    assert not used.screen["busy"]
    assert "Review" not in used.text


def test_the_hand_is_back_as_it_was_left_and_only_for_the_same_cell():
    used = one_turn(one_turn(Using(explore.play()).choose("Table", "three, each alone")))
    assert Using(explore.play()).screen == used.screen
    assert "Partner" in Using(explore.play(seed=1)).text
    assert "Partner" in Using(explore.play(strategies.heaviest)).text


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"table": "two players", "deal": 1, "turns": ["pass"]}'])
def test_a_kept_hand_that_has_been_spoilt_is_passed_over(work, text):
    used = one_turn(Using(explore.play()))
    (name,) = work.names()
    work.add(Event("game", name, text))
    assert Using(explore.play()).screen == used.screen


def test_later_hands_are_fresh_unless_there_is_a_seed():
    def second_hand(seed):
        used = Using(explore.play(seed=seed))
        used.session.state = replace(used.state, hand=Hand.dealt("two players", 0))
        return used.press("New hand").state.hand.deal

    assert second_hand(2) == second_hand(2)
    assert second_hand(None) != second_hand(None)
