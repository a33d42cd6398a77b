"""The coach and the review, as they are shown in a match."""

import re
from fractions import Fraction
from math import comb

import pytest

from domino_lib import Game, Table, example, explore, recommend, review
from tests.dominoes.plain_play import plain_move_values
from tests.views.explorers.looking import (
    listed_deals,
    passes,
    said,
    shown_percent,
    table_under,
    take,
    tappable,
    unseen_by_you,
)
from tests.views.games.sitting import (
    one_turn,
    part,
    record_shown,
    seated_at,
    to_the_end,
    unfolded,
)
from tests.views.using import Using


def told(used):
    return used.enter("Your answer", "0") if "asks first" in unfolded(used) else used


@pytest.mark.parametrize(
    ("name", "turns"), [("endgame", 14), ("endgame", 22), ("closing", 19), ("two places", 23)]
)
def test_the_counts_against_every_deal_listed(name, turns):
    game = example(name, turns)
    assert game.turn == 0 and game.moves
    used, unseen, deals = told(seated_at(game)), unseen_by_you(game), listed_deals(game)
    counts = [str(sum(number in tile for tile in unseen)) for number in range(7)]
    assert table_under(used, "Number") == [["Unseen tiles with this number", *counts]]
    held, chances, formulas = len(game.hands[1]), [], []
    rows = table_under(used, "If you play")
    for row, move in zip(rows, Table.seen_from(game.view(0)).moves, strict=True):
        ends = set(game.play(move).line.ends)
        stuck = sum(not any(ends & set(tile) for tile in left) for left, _, _ in deals)
        fitting = sum(bool(ends & set(tile)) for tile in unseen)
        assert (row[0], set(map(int, row[1].split(" and "))), row[2]) == (str(move), ends, str(fitting))
        chances.append(shown_percent(Fraction(stuck, len(deals))))
        formulas.append(shown_percent(Fraction(comb(len(unseen) - fitting, held), comb(len(unseen), held))))
    assert [row[3] for row in rows] == chances
    assert [cell for row in rows for cell in row[4:]] == ([] if chances == formulas else formulas)
    why = f"supposes that Left could hold any {held} of the {len(unseen)} unseen tiles"
    assert (why in unfolded(used)) == (chances != formulas)
    for seat, player in enumerate(("Left", "Partner", "Right"), 1):
        lists = re.findall(rf"{player} has passed on ([^.]*)", unfolded(used))
        assert set(map(int, re.findall(r"\d", "".join(lists)))) == passes(game, seat)


def test_with_nothing_known_the_chance_is_lesson_3s_and_needs_no_excuse():
    used = Using(explore.play())
    assert "None of the others has passed." in unfolded(used)
    assert "Lesson 3 shows how to work out the last column." in unfolded(used)
    assert "If we forget the clues" not in unfolded(used)


def test_the_coach_says_what_the_opening_shows():
    game = Game.start(["4-2 4-1 3-1 3-0 2-1 2-0 1-0", "4-4 6-5 6-4 6-3 6-2 6-1 5-4"]).play("4-4")
    used = seated_at(game, table="two players")
    assert "The opening shows that nobody was dealt 5-5 or 6-6." in unfolded(used)
    # After 4-1, seven of the 20 unseen tiles fit. The opponent holds six, and cannot hold those two.
    chances = [shown_percent(Fraction(comb(pool - 7, 6), comb(pool, 6))) for pool in (18, 20)]
    assert table_under(used, "If you play")[1] == ["4-1 on 4", "4 and 1", "7", *chances]


def test_the_coach_is_silent_until_asked_and_asks_before_it_counts():
    used = Using(explore.play(seed=0))
    for _ in range(2):
        assert "Unseen" not in used.text
        assert "Unseen tiles that fit" in unfolded(used)
        one_turn(used)
    game = used.state.game
    fitting = sum(bool(set(game.ends) & set(tile)) for tile in unseen_by_you(game))
    assert "asks first" in unfolded(used)
    assert table_under(used.enter("Your answer", "no idea"), "Number") is None
    assert "Not yet." in said(used.enter("Your answer", str(fitting + 1)))
    assert table_under(used, "Number")
    assert f"Right. The answer is {fitting}." in said(used.enter("Your answer", str(fitting)))


def test_the_coachs_question_can_be_skipped():
    used = Using(explore.play(seed=0))
    for _ in range(2):
        one_turn(used)
    assert table_under(used, "Number") is None
    assert table_under(used.press("Skip"), "Number")
    assert "asks first" not in unfolded(used)


def test_nobody_has_a_chance_to_knock_after_your_last_tile():
    game = Game.start(["6-6 6-5 5-4", "6-1 1-0 3-3"]).play("6-6").play("6-1").play("6-5").play("1-0")
    assert (len(game.hands[0]), game.turn, len(game.moves)) == (1, 0, 1)
    used = seated_at(game, table="two players")
    assert table_under(told(used), "Number")
    assert table_under(used, "If you play") is None


def gap_by_plain_minimax(game, better, worse):
    deals = listed_deals(game)
    values = [plain_move_values([game.hands[0], *deal], game.ends, "latin") for deal in deals]
    return sum(value[better] - value[worse] for value in values) / len(deals)


def test_the_coach_recommends_when_asked_and_its_advice_goes_with_the_turn():
    game = example("two places")
    used = seated_at(game)
    assert part(used, "dd-advice") == [""]
    assert "The coach is thinking" in used.press("Ask the coach").text
    (words,) = part(used.wait(), "dd-advice")
    gap = gap_by_plain_minimax(game, ((6, 5), 6), ((3, 2), 2))
    assert words.startswith("Play 6-5 on 6.")
    assert f"worth {gap:.1f} points more than 3-2 on 2" in words
    assert "Then comes the count" in unfolded(used)
    assert "Highlighted, 1: 6-5." in part(used, "dd-rack")[0]
    assert part(used.press("3-2"), "dd-advice") == [""]


def test_the_coach_says_when_it_cannot_tell_moves_apart():
    game = example("endgame", 14)
    advice = recommend(Table.seen_from(game.view(0)))
    assert advice.close
    (words,) = part(seated_at(game).press("Ask the coach").wait(), "dd-advice")
    assert words == f"Play {advice.move}. {advice.reason}".replace("\n", " ")
    assert words.count("almost equally good") == 1


def test_the_first_advice_that_a_learner_sees_says_nothing_twice():
    (words,) = part(Using(explore.play()).press("Ask the coach").wait(), "dd-advice")
    assert words.count("good") == 1
    assert words.count("only 2 unseen tiles can go there") == 1


def test_a_move_does_not_wait_for_the_coach():
    used = one_turn(Using(explore.play()).press("Ask the coach").press("6-4"))
    assert part(used, "dd-advice") == [""]


@pytest.mark.parametrize("turns", [2, 6, 10, 14])
def test_the_coach_sees_no_hidden_tile(turns):
    game = example("endgame", turns)
    deals = set(Table.seen_from(game.view(0)).sample_deals(3, seed=1))
    worlds = [told(seated_at(game._replace(hands=(game.hands[0], *hands[1:])))) for hands in deals]
    assert len(worlds) > 1
    assert len({used.act("ask").wait().screen["html"] for used in worlds}) == 1


@pytest.fixture
def blundered():
    """A hand in which the last of the moves on offer was always taken."""
    return to_the_end(Using(explore.play(seed=5)), pick=-1)


def test_the_review_shows_each_error_where_the_record_has_it(blundered):
    used, record = blundered, record_shown(blundered)
    mistakes = review(Table.parse(record))
    assert len(mistakes) > 1
    assert "Reviewing your moves" in used.press("Review my moves").text
    assert f"found {len(mistakes)} clear errors" in said(used.wait())
    for mistake in [*mistakes, mistakes[0]]:
        words = f"At turn {mistake.turn} you played {mistake.played}. Better was {mistake.better}."
        assert f"{words} {mistake.reason}".replace("\n", " ") in said(used)
        before, _, after = record.partition(f" {mistake.turn}. You ")
        assert after.startswith(str(mistake.played.tile))
        assert f"The line {Table.parse(before).line}," in used.text
        assert f"Highlighted, 1: {mistake.better.tile}." in part(used, "dd-rack")[0]
        assert tappable(used) == []
        used.press("Next error")


def test_a_replay_starts_at_the_error_and_leaves_the_match_alone(blundered, work):
    used, real = blundered, blundered.state.match.game
    reviewed, lines = used.press("Review my moves").wait().screen, len(work)
    mistake, score = used.state.mistake, part(used, "dd-scores")
    assert f"Turn {mistake.turn} of a replay: your move." in said(used.press("Replay from here"))
    to_the_end(take(used, mistake.better))
    assert used.state.game.history[: mistake.turn - 1] == real.history[: mistake.turn - 1]
    assert used.state.game.result != real.result
    assert said(used).endswith("This was a replay, so the score does not change.")
    assert (part(used, "dd-scores"), len(work)) == (score, lines)
    assert used.press("Back to the review").screen == reviewed
    assert to_the_end(used.press("Replay from here"), pick=-1).state.game == real
    assert used.press("Back to the review").press("Next hand").state.match.carried == used.state.match.scores


def test_following_the_coach_is_never_faulted():
    used = Using(explore.play(seed=1))
    while not used.state.game.is_over:
        if "Knock" in used.buttons():
            used.press("Knock")
            continue
        tile, on = re.search(r"[Pp]lay (\d-\d) on (\d)", said(used.press("Ask the coach").wait())).groups()
        if "fits both ends" in used.press(tile).text:
            used.press(f"On the {on}")
    assert said(used.press("Review my moves").wait()).endswith("The review found no clear error.")


def test_the_next_hand_stops_a_review(blundered):
    assert not blundered.press("Review my moves").press("Next hand").screen["busy"]
    assert "Review" not in blundered.text
