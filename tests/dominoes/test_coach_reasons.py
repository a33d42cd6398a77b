"""The coach's figures are those of the games, and it says what decides each of some known positions."""

import re
from collections import Counter
from dataclasses import replace
from statistics import mean

import numpy as np
import pytest

from domino_lib import Table, recommend, review
from domino_lib.dominoes.coach.explanation.candidate import Candidate
from domino_lib.dominoes.coach.explanation.contrast import SMALL_LEAD
from domino_lib.dominoes.coach.explanation.reasons import chosen_reasons
from domino_lib.dominoes.coach.judgement import judging, point
from tests.dominoes.coach_games import ONLY_A_DOUBLE_FITS, endings, pairs
from tests.dominoes.coach_positions import KINDS, advice_on, choices, face_up

CLOSE_ON_A_READING = """rules: latin
hand: 6-4 6-3 4-4 4-1 3-3 1-1 1-0
left 6-6, partner 6-2, right 6-0, me 1-0, left 6-1, partner 2-2, right 4-2, me 6-4 on 4
left 6-5, partner 5-2, right 3-2""".replace(", ", "\n")
LEFT_CAN_CLOSE = """rules: latin
hand: 6-4 6-0 5-0 4-0 3-2 3-1 2-1
right 6-6, me 6-0, left 6-5, partner 2-0, right 6-2, me 5-0, left 0-0, partner 6-3, right 5-3, me 4-0
left 5-4 on 4, partner pass, right 5-5, me pass, left 5-2, partner 2-2, right pass""".replace(", ", "\n")
ONE_TILE_LEFT = """players: me opponent, rules: block, hand: 5-5 5-2 4-3 4-2 4-0 3-0 2-0
opponent 6-6, me pass, opponent 6-5, me 5-5, opponent 6-2, me 4-2, opponent 4-1
me 5-2, opponent 2-1 on 1, me 2-0, opponent 0-0""".replace(", ", "\n")

FIGURES = r" [a-z ]*(\d+)% of the time, against [a-z ]*(\d+)% after (\S+ on \d)"


def happens(after, game, clause):
    name = clause.split()[0]
    if "pass" in clause:
        return after.passes_next(game, name)
    if "out first" in clause:
        return not game.hands[after.seat(name)]
    is_so = game.result.net(0) > 0 if "win" in clause else game.result.net(0) < 0
    return is_so and (game.result.blocked or "block" not in clause)


def test_a_chance_is_that_of_the_games():
    clauses = r"(\w+ must pass|\w+ go(?:es)? out first|you(?:r side)? (?:win|lose)s?(?: in a block)?)"
    checked = Counter()
    for judgement, after in endings():
        by_name = {str(move): games for move, games in after.items()}
        words = recommend(judgement.table).reason
        for clause, *figures, rival in re.findall(clauses + FIGURES, words):
            # In a tie, the figures may be those of another move than the best.
            spoken_of = (
                [move for move in by_name if move != rival] if "equally good" in words else [*by_name][:1]
            )

            def percent(move, clause=clause, by_name=by_name):
                return 100 * by_name[move].share(lambda game: happens(by_name[move], game, clause))

            assert percent(rival) == pytest.approx(int(figures[1]), abs=1)
            assert min(abs(percent(move) - int(figures[0])) for move in spoken_of) <= 1
            checked[clause.split()[-1]] += 1
    assert min(checked["pass"], checked["first"], checked["block"]) > 10


def test_a_pass_that_everyone_must_make_has_no_figure():
    said = [recommend(judgement.table).reason for judgement, _ in endings()]
    free_turns = [words for words in said if "everyone else must pass" in words and "equally" not in words]
    assert free_turns
    assert not any(re.search(r"must pass (at once|in this round) 100%", words) for words in free_turns)


def test_the_first_reason_can_be_of_many_kinds_and_pips_do_not_claim_too_much():
    first = Counter()
    for judgement, _ in endings():
        pair = pairs(judgement)[0]
        if not pair.is_tie and not pair.rival.closes and (chosen := chosen_reasons(pair, most=3)):
            extra = pair.best.move.tile.weight - pair.rival.move.tile.weight
            words = recommend(judgement.table).reason
            assert extra >= pair.lead / 5 or not words.startswith("It gets rid of more pips"), words
            first[chosen[0].cause.kind] += 1
    assert set(first) >= {"own end", "known lack", "holds", "long suit", "pips", "block", "open"}


def test_pips_do_not_come_before_the_end_that_decides_it():
    words = recommend(Table.parse(ONE_TILE_LEFT)).reason
    assert words.startswith("Opponent has only 1 tile")
    assert words.splitlines()[1].startswith("4-0 on 0 leaves a 4, and Opponent probably has no 4.")
    assert "After 4-0 on 0, Opponent must pass at once 74% of the time" in words
    assert "more pips" not in words


def test_every_close_is_said_with_its_count_and_so_is_going_out():
    closes = goings_out = 0
    for judgement, after in endings():
        words = recommend(judgement.table).reason
        for place, (move, found) in enumerate(after.items()):
            least = 0.15 if place < 2 else 0.6
            if all(game.is_over for game in found.games):
                closes += 1
                won = mean(game.result.net(0) > 0 for game in found.games)
                count = rf"wins? the count {won:.0%}" if 0 < won < 1 else r"\w+ the count(\.| 0%)"
                pips = rf"(\. You then hold {found.kept.weight} pip[^.]*\.|, and) [^.]*{count}"
                assert re.search(rf"(It|{move}) closes the game{pips}", words), (words, move)
            for seat, name in enumerate(judgement.table.players[1:], 1):
                outs = [
                    len(found.turns(game)) == seat + 1 and not game.hands[seat] for game in found.finished
                ]
                if not any(outs):
                    assert not re.search(rf"After [^.,]*{move}[^.,]*, [^.,]*{name}[^.,]* go out", words), (
                        words
                    )
                if np.average(outs, weights=judgement.trials.weights) >= least:
                    goings_out += 1
                    start = rf"(Whichever you play|After [^.]*{move})"
                    assert re.search(rf"{start}[^.]*{name}[^.,]* go out", words), (words, move)
    assert min(closes, goings_out) > 5


def test_a_lead_that_comes_of_reading_the_choices_says_so():
    said = set()
    for judgement, after in endings():
        if (lead := judgement.cost(list(after)[1])) >= SMALL_LEAD * point(judgement.table):
            best, rival, *_ = (mean(game.result.net(0) for game in one.finished) for one in after.values())
            words = recommend(judgement.table).reason
            assert (" does better." in words) == (rival - best > point(judgement.table) / 2 + 1e-9)
            assert ("gain depends on guesses" in words) == (best - rival <= lead / 2 + 1e-9)
            said.add("gain depends on guesses" in words)
    assert said == {True, False}


def test_a_close_that_rests_on_a_reading():
    # Of all 34,650 deals, the close wins 43.6%.
    words = recommend(Table.parse(CLOSE_ON_A_READING)).reason
    start = r"It closes the game\. You then hold 21 pips[^.]*\. Your side wins the count (\d+)%"
    assert int(re.match(start, words)[1]) == pytest.approx(43.6, abs=5)
    assert "gain depends on guesses from the others’ choices" in words
    assert "pass" not in words


def test_a_rival_move_that_lets_an_opponent_close():
    table = Table.parse(LEFT_CAN_CLOSE)
    closed = [face_up(table, hands).play("2-1 on 2").play("5-1 on 1") for hands in table.each_deal()]
    assert sum(game.result.net(0) < 0 for game in closed) == 814
    reason = (
        "3-2 on 2 keeps the game open. After 2-1 on 2, Left can close the game with the 5-1,"
        " and you would almost surely lose the count."
    )
    assert reason in recommend(table).reason
    assert reason in review(Table.parse(LEFT_CAN_CLOSE + "\nme 2-1 on 2"))[-1].reason


def test_a_solved_ending_is_explained_by_the_play_that_gave_its_values():
    checked = 0
    for table in choices(KINDS[3], range(25)):
        if table.deals <= 12 and sum(table.view.sizes) <= 12:
            *_, judgement = judging(table, table.moves, samples=200, seed=0)
            for choice in (Candidate(judgement, move) for move in table.moves):
                for net, pips, sizes in zip(
                    choice.nets, choice.pips_left.T, choice.tiles_left.T, strict=True
                ):
                    out = list(sizes).index(0) if 0 in sizes else None
                    assert choice.rules.settle(list(pips), out).nets[0] == net
                    checked += 1
    assert checked > 50


@pytest.mark.parametrize("kind", [KINDS[0], KINDS[3], KINDS[4]], ids=str)
def test_the_reason_comes_first_each_tied_move_is_described_and_the_deals_come_last(kind):
    for table in choices(kind, [1, 2]):
        advice = recommend(table, samples=200)
        if len(table.hand) > 1:
            reason, _, count = advice.reason.partition(" Over ")
            assert reason
            assert re.match(r"[^,]*deal", count.replace(",0", "0"))
            if advice.close:
                assert all(f"{move} " in reason for move in (advice.move, *advice.close))


def test_pips_are_no_reason_early_in_a_hand_for_one_point():
    (jamaican,) = [kind for kind in KINDS if kind[1] == "jamaican"]
    tables = [table for table in choices(jamaican, range(8)) if len(table.turns) < 6]
    assert len(tables) > 10
    assert [table for table in tables if "more pips" in recommend(table, samples=200).reason] == []


@pytest.mark.parametrize(("name", "called"), [("left", "Left"), ("de_Souza", "de_Souza")])
def test_a_reason_uses_the_tables_names(name, called):
    table = replace(Table.parse(LEFT_CAN_CLOSE), players=("me", name, "Mum", "Sue"))
    assert f" {called} " in recommend(table).reason


def test_an_end_that_lets_you_close_next_comes_before_pips():
    words = advice_on("""rules: latin, hand: 6-3 5-3 5-2 5-0 3-2 3-0 1-0
left 6-6, partner 6-4, right 5-4 on 4, me 6-3 on 6, left 3-3, partner 4-3, right 5-5, me 5-3 on 5
left 4-1, partner 3-1 on 1, right pass, me 3-0, left 6-0, partner 6-5, right 5-1, me 3-2
left 1-1, partner 2-0, right 6-1""")
    assert "you will probably close the game at your next turn" in words
    assert words.index("only you can play there, with your 5-2") < words.index("more pips")


def test_an_end_that_both_moves_leave_can_still_prepare_a_close():
    words = advice_on("""rules: latin, hand: 6-2 6-1 6-0 5-1 4-4 4-1 0-0
partner 6-6, right 6-5, me 5-1, left 6-3, partner 1-1, right 3-3, me 6-1, left 3-1
partner 6-4, right 2-1, me 6-2, left 5-4, partner 5-3, right 4-3""")
    assert "4-1 on 4 prepares a block, and you can often close the game later with the 6-0" in words
    assert words.count("close the game at your next turn") == 1


def test_a_close_by_the_rival_move_is_not_told_as_a_pass():
    words = advice_on("""players: me opponent, rules: block, hand: 6-5 6-4 6-0 5-0 4-2 2-2 1-0
opponent 4-4, me 6-4, opponent 5-4, me 6-0, opponent 5-1, me 5-0, opponent 5-3, me 1-0
opponent 3-1, me pass, opponent 2-1""")
    assert "4-2 on 2 closes the game" in words
    assert "If it does, you hold 15 pips" in words
    assert "must pass" not in words


def test_an_end_that_tied_moves_share_is_told_once():
    words = advice_on("rules: jamaican, hand: 6-2 5-2 4-3 3-3 3-0 2-1 0-0, left 6-6, partner 6-5, right 6-1")
    assert len(re.findall("leaves? a 2", words)) == 1


def test_a_guess_that_the_lead_rests_on_is_named():
    words = recommend(Table.parse(ONE_TILE_LEFT)).reason
    assert "depends on guesses from Opponent’s choices. For example, Opponent probably has a 3." in words


def test_a_block_that_is_certain_is_not_told_as_a_chance():
    table = Table.parse(ONLY_A_DOUBLE_FITS)
    words = recommend(table).reason
    assert "leaves only the 5-5 to play, and Partner can probably get rid of it" in words
    assert "After 5-2 on 2, only the 5-5 can be played, and then the game is blocked" in words
    assert "may close" not in words


def test_your_own_suit_is_not_told_as_a_danger_to_your_partner():
    words = advice_on("""rules: latin, hand: 6-3 5-5 5-3 4-3 4-1 3-2 3-0
partner 6-6, right pass, me 6-3, left 6-5, partner 3-3, right 3-1""")
    assert words.startswith("It gets rid of a heavy double")
    assert "Partner" not in words


def test_a_light_end_is_a_reason_when_it_leaves_the_opponents_more_pips():
    words = advice_on("""players: me left right, hand: 6-6 6-5 6-3 6-0 5-2 4-4 2-0
me 6-6, left pass, right pass, me 6-5, left 5-3, right 3-0, me 6-0 on 0, left pass, right pass
me 6-3, left 3-3, right 3-2""")
    assert words.startswith("It leaves a 6 and a 0, so Left gets rid of fewer pips than on a 5.")


def test_playing_for_a_block_gives_the_count_that_the_rules_compare():
    words = advice_on("""rules: jamaican, hand: 6-4 5-4 4-4 2-2 2-1 1-1 1-0
partner 6-6, right 6-5, me 6-4, left 4-3, partner 5-1, right 3-1 on 1, me pass, left 3-3
partner 6-3, right pass, me pass, left 6-2, partner 5-3, right 5-2 on 5, me 2-2, left 3-2
partner 3-0, right 0-0""")
    assert "more likely, and the lighter hand of your side would end with an average of 6 pips" in words


def test_a_block_is_no_reason_if_you_only_lose_in_another_way():
    words = advice_on("""rules: latin, hand: 6-3 5-5 5-1 4-4 4-2 2-0 0-0
right 6-6, me 6-3, left 3-3, partner 6-1, right 3-1 on 1, me pass, left 5-3, partner 5-2, right 6-2
me pass, left 4-3, partner 6-4 on 6, right pass, me 4-4, left 5-4, partner 4-1, right 6-5, me 5-1
left 5-0, partner 4-0, right 6-0""")
    assert "2-0 on 0 gets rid of more pips" in words
    assert "block" not in words


def test_one_number_at_both_ends_is_not_called_tight_if_the_rival_is_tighter():
    words = advice_on("""players: me left across right, rules: block, hand: 6-6 6-4 5-5 5-4 4-1 3-0 2-1
me 6-6, left 6-2, across 6-3, right 3-2 on 3, me 2-1, left 3-1, across 3-3, right 2-0""")
    assert "can be played" not in words


def test_what_tied_moves_share_is_true_of_each():
    words = advice_on("""players: me left across right, rules: block, hand: 6-0 5-4 4-4 2-2 2-1 2-0 0-0
left 6-6, across 6-3, right 6-4, me 4-4, left 4-2, across 3-3, right 5-3""")
    assert "leave a 2 showing, and you keep at least 2 tiles for it" in words


def test_a_partner_is_not_spared_a_pass_by_an_opponent_who_goes_out_first():
    words = advice_on("""rules: latin, hand: 6-3 6-0 4-4 3-3 3-1 2-0 1-0
left 6-6, partner 6-4, right 6-2, me 4-4, left 4-2 on 2, partner 5-4, right 5-2, me 2-0, left 0-0
partner 4-0 on 0, right 4-1, me 3-1, left 3-0, partner 4-3, right 3-2, me 6-0, left 6-5, partner 5-5
right 2-2, me pass, left 5-1, partner 6-1, right 2-1 on 2""")
    assert words.startswith("It gets rid of more pips than the 1-0 (9 against 1).")
    assert "must pass" not in words


def test_moves_with_one_score_are_named_since_a_third_may_lose():
    words = advice_on("""rules: jamaican, hand: 6-0 5-5 5-0 4-4 4-1 4-0 3-2
left 6-6, partner 6-5, right 5-1, me 4-1, left 6-1 on 6, partner 5-4, right 2-1, me 5-5, left 5-3
partner 5-2, right 6-3, me 6-0, left 1-0, partner 3-1, right pass, me 3-2, left 4-2, partner pass
right 6-4, me 5-0, left pass, partner 3-0, right 6-2, me pass, left 4-3, partner 2-0, right 0-0""")
    assert words.startswith("You will win this hand, after 4-4 on 4 or 4-0 on 0.")
    assert "4-4 on 4 and 4-0 on 0 give the same score: your side wins 1 point." in words


def test_a_close_at_your_next_turn_is_not_told_as_a_win_when_you_may_lose_it():
    words = advice_on("""rules: latin, hand: 4-4 4-1 3-3 3-2 3-1 3-0 2-1
right 6-6, me pass, left 6-5, partner 5-5, right 6-4, me 4-4, left 4-3, partner 6-3, right 6-1, me 3-1
left 5-3 on 3, partner 5-4 on 5, right 5-1, me 4-1 on 1, left pass, partner pass, right 4-2, me 3-2
left pass, partner pass, right 4-0""")
    assert "you will close the game at your next turn, and you could win or lose the count" in words


def test_a_third_move_that_may_close_the_game_is_said_to():
    words = advice_on("""players: me opponent, hand: 6-4 6-1 5-3 5-0 4-0 2-0 1-1
opponent 4-4, me 6-4, opponent 6-5, me 4-0, opponent 5-1, me 6-1, opponent 6-3, me 5-3, opponent 5-2""")
    assert "2-0 on 0 closes the game if Opponent has no 2, and then you would probably win the count" in words


def test_an_opponent_is_not_said_to_be_stopped_when_your_partner_goes_out_first():
    words = advice_on("""rules: jamaican, hand: 6-6 5-1 4-4 4-3 4-2 4-0 2-1
me 6-6, left 6-2, partner 3-2, right 6-3 on 3, me pass, left 6-5, partner 5-5, right 5-3, me 4-3, left 4-1
partner 6-1 on 1, right 6-4, me 4-4, left pass, partner 5-4, right 5-0, me 4-0, left pass, partner pass
right 6-0 on 6, me 4-2, left 2-0 on 2, partner 0-0, right pass, me pass, left 1-0, partner 3-0, right 1-1""")
    assert "Right probably has no 5" not in words
    assert "Partner goes out first 75% of the time, against 67%" in words


def test_an_opponent_is_not_expected_to_close_a_game_that_they_would_lose():
    words = advice_on("""rules: latin, hand: 6-1 5-3 4-2 4-0 3-1 1-1 0-0
right 6-6, me 6-1, left 6-5, partner 5-2, right 2-2, me 1-1, left 1-0, partner 2-0 on 0, right 3-2, me 3-1
left 4-1, partner 5-4, right 5-5, me 4-2, left 4-4, partner 4-3, right 6-3, me 5-3, left 6-0, partner 3-3
right pass""")
    assert "you must pass at your next turn only 11% of the time, against 92% after 0-0 on 0" in words
    assert "can probably close" not in words


def test_a_double_is_no_reason_if_you_will_not_play_again():
    words = advice_on("""rules: jamaican, hand: 6-1 5-2 4-3 4-2 4-1 2-1 0-0
right 6-6, me 6-1, left 6-2, partner 2-2, right 5-1, me 4-2, left 4-4, partner 6-4, right 5-5, me 5-2
left 2-0, partner 6-5, right 3-0, me 4-3, left 5-4 on 4, partner 5-3, right 3-3, me pass, left 5-0
partner 3-1, right 1-0 on 0, me 4-1, left 4-0, partner 1-1, right pass""")
    assert "0-0 on 0 avoids leaving a 2, and Left could go out on a 2, with the 3-2" in words
    assert "double" not in words


def test_a_pass_that_explains_a_figure_is_recalled():
    words = advice_on("""rules: latin, hand: 6-4 5-1 5-0 4-4 4-0 3-3 2-1
partner 6-6, right 6-1, me 6-4, left 4-3, partner 3-1 on 1, right pass, me 3-3, left 6-3, partner 6-5
right 5-5""")
    assert "Right has passed on 3s. After 5-0 on 5, Right must pass" in words


def test_the_coach_says_so_when_it_finds_no_reason():
    words = advice_on("""rules: jamaican, hand: 6-6 6-5 5-3 5-2 4-0 1-1 0-0
me 6-6, left 6-3, partner 3-3, right 6-4, me 5-3, left 5-1, partner 5-4, right 5-5, me 6-5, left 2-1
partner 2-2, right 6-1, me 1-1, left 4-2, partner 4-3, right 3-1 on 1, me pass, left 3-2, partner 6-2
right 3-0""")
    assert "0-0 on 0 leaves a 0 and a 6. The coach can see no simple reason why that is better." in words


def test_a_spare_move_is_named_for_want_of_a_surer_cause():
    words = advice_on("""players: me left across right, rules: block, hand: 6-4 6-2 6-1 5-4 4-4 4-3 4-0
left 6-6, across 6-5, right 5-2, me 6-4, left 4-2 on 2, across 4-1, right 1-1""")
    assert "saves the 4-4 for later, and nobody else can cover the 4" in words


def test_tied_moves_that_you_cannot_follow_are_said_to_share_that():
    words = advice_on("""players: me left across right, rules: block, hand: 6-5 4-3 4-1 3-3 2-2 1-1 0-0
left 6-6, across 6-2, right 5-2""")
    assert "Both leave you with no tile for the ends." in words


def test_a_likely_tie_in_the_count_has_its_chance():
    words = advice_on("""players: me left across right, rules: block, hand: 6-2 5-4 5-1 4-2 3-2 2-2 1-1
left 6-6, across 6-5, right 6-4, me 4-2, left 5-5, across 5-2 on 2, right pass, me 5-4, left 5-0
across 4-4, right 4-0 on 4, me pass, left 0-0, across 6-0, right 3-0, me 6-2, left 4-3, across 4-1
right 3-1, me 2-2, left 2-0, across 5-3, right 1-0""")
    assert re.search(r"It is a tie \d+% of the time, and then nobody pays", words)


def test_a_sure_way_out_comes_before_an_opponents_pass():
    words = advice_on("""rules: latin, hand: 6-6 6-5 6-3 5-4 4-4 4-2 1-0
me 6-6, left 6-2, partner 2-2, right 6-0, me 4-2, left 2-0, partner pass, right 4-3, me 6-3, left 6-4
partner pass, right 4-0, me 1-0, left 5-2, partner 5-5, right 4-1""")
    assert words.splitlines()[1].startswith("6-5 on 5 leaves you ready to go out with the 5-4 and 4-4")


def test_a_pass_that_ends_a_lost_game_is_no_merit():
    words = advice_on("""players: me opponent, hand: 6-6 6-5 6-4 5-5 5-3 4-3 4-1
me 6-6, opponent 6-0, me 6-5, opponent 5-2, me pass, opponent 2-0 on 2, me pass, opponent 4-0""")
    assert "6-4 on 4 closes the game if Opponent has no 0 or 6" in words
    assert "must pass" not in words


def test_giving_up_a_safe_win_is_called_a_risk():
    words = advice_on("""rules: latin, hand: 6-6 6-2 5-3 5-1 3-1 3-0 2-0
me 6-6, left 6-4, partner 4-4, right 6-5, me 5-3, left 3-2, partner 4-3, right 6-3 on 3, me 6-2 on 6
left 2-2, partner 2-1, right 5-2, me 5-1 on 5, left 6-1, partner 4-1, right 4-0, me 3-0, left pass
partner 3-3, right 6-0""")
    assert words.startswith("2-0 on 0 is the safe way to win. 3-1 on 3 takes a risk, to collect more pips.")
    assert "Partner must pass" not in words


def test_partner_is_not_offered_an_end_that_only_you_can_play_on():
    words = advice_on("""rules: jamaican, hand: 6-5 6-0 3-1 3-0 2-2 1-0 0-0
right 6-6, me 6-0, left 6-2, partner 2-0 on 2, right 5-0, me 6-5 on 5, left pass, partner 6-4 on 6, right pass
me 0-0, left 5-4, partner 4-0, right 5-5, me pass, left 4-3, partner pass, right 5-1""")
    assert "only you can play there" in words
    assert "two numbers" not in words


def test_giving_up_a_tie_is_not_called_winning_less_often():
    words = advice_on("""players: me opponent, rules: block, hand: 4-1 4-0 3-2 3-1 3-0 2-2 2-0
opponent 3-3, me 3-2, opponent 5-2, me 3-0, opponent 6-0, me pass, opponent 5-3, me 3-1, opponent 5-1
me pass, opponent 5-0""")
    assert "4-0 on 0 loses more often, but when you lose" in words


def test_in_a_hand_that_you_lose_alone_the_reason_is_your_own_next_tile():
    words = advice_on("""players: me left across right, rules: block, hand: 6-5 6-3 5-5 4-1 3-0 2-1 0-0
left 6-6, across 6-4, right 6-2, me 4-1, left 1-1, across 4-2, right 5-4, me 6-5, left 5-1 on 1, across 5-3
right 3-3, me 6-3 on 3, left pass, across 6-1, right 6-0, me 0-0, left 5-0, across pass, right 5-2""")
    assert "you must pass at your next turn 35% of the time, against 60%" in words
    assert "Left must pass" not in words


@pytest.mark.parametrize("kind", KINDS[:5], ids=str)
def test_no_sentence_is_empty_and_no_fact_is_told_twice_of_a_move(kind):
    for table in choices(kind, range(100, 106)):
        for paragraph in recommend(table, samples=120).reason.splitlines():
            assert not re.search(r", \.|and \.|\.\.|None", paragraph), paragraph
            facts = re.findall(r"(?:, and|Also,) (\w+ (?:chose|has passed|probably has)[^.]*)\.", paragraph)
            assert len(facts) == len(set(facts)), paragraph


def test_of_two_doubles_the_one_with_a_way_out_can_wait():
    words = advice_on("""rules: latin, hand: 6-6 6-4 5-5 5-3 5-1 2-2 2-0
me 6-6, left 6-3, partner 6-1, right 3-2, me 5-1, left 6-5, partner 2-1, right 1-1, me 6-4, left 4-3
partner 4-1, right 5-4, me 5-3 on 3, left pass, partner pass, right 5-2""")
    assert "gets rid of the harder double, and the 2-2 can wait, as you also hold the 2-0." in words
