"""Each sentence that the coach can say is checked by playing the two moves in the deals that fit."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from statistics import mean

import pytest

from domino_lib import Table, example, play_out, recommend, strategies, tiles
from domino_lib.dominoes.coach.judgement import judging
from domino_lib.dominoes.coach.reasons import reasons
from tests.dominoes.coach_positions import KINDS, choices, face_up
from tests.dominoes.plain_play import plain_move_values


class After:
    """What follows a move, read from the games themselves."""

    def __init__(self, table, move):
        self.table, self.move = table, move
        deals = table.each_deal() if table.deals <= 200 else table.sample_deals(200, seed=1)
        self.games = [face_up(table, hands).play(move) for hands in deals]
        self.line, self.kept = self.games[0].line, self.games[0].hands[0]

    def share(self, test):
        return mean(bool(test(game)) for game in self.games)

    def fitting(self, row):
        return sum(bool({*tile} & {*self.line.ends}) for tile in row)

    @cached_property
    def blocks(self):
        return all(game.is_over and game.result.blocked for game in self.games)

    def hangs(self, double):
        number = tiles(double, None)[0][0]
        others_played = len(self.line.tiles.showing(number)) == self.table.highest
        return others_played and double not in self.line.tiles and number not in self.line.ends

    def opposes(self, name):
        return name != "You" and not (name == "Partner" and self.table.rules != "block")

    def passed_on(self, name, number):
        seat = self.table.players.index(name)
        return any(
            turn.seat == seat and not turn.move and int(number) in turn.ends for turn in self.table.turns
        )

    def left_showing(self, name, number):
        for count, (seat, move, ends) in enumerate(self.table.turns, 1):
            if move and self.table.players[seat] == name:
                untouched = [sum(ends) - move.on] if ends else []
                if int(number) in Counter(self.table.after(count).ends) - Counter(untouched):
                    return True
        return False

    def share_scored(self):
        table = self.table
        has_two_sides = len(table.players) == 2 or table.rules != "block"
        if has_two_sides and table.deals <= 12 and sum(table.view.sizes) <= 12:
            values = [plain_move_values(hands, table.ends, table.rules) for hands in table.each_deal()]
            return mean(found[self.move] > 0 for found in values)
        seats = [strategies.club] * len(table.players)
        return self.share(lambda game: play_out(game, seats, 0).result.net(0) > 0)


CHECKS = {}


def says(pattern):
    return lambda check: CHECKS.setdefault(pattern, check)


def as_sure_as(share, probably):
    return share > 0.5 if probably else share == 1


def only_after(one, other, number):
    return int(number) in one.line.ends and int(number) not in other.line.ends


def are_percentages(table, shares, shown):
    leeway = 1 if table.deals <= 200 else 14
    return [100 * share for share in shares] == pytest.approx(list(map(int, shown)), abs=leeway)


@says(r"It blocks the game, and you would( probably)? win the count\.")
def wins_the_count(best, rival, probably):
    won = best.blocks and best.share(lambda game: 0 in game.result.winners)
    return not rival.blocks and as_sure_as(won, probably)


@says(r"It keeps the game open: (.+) would block it, and you would( probably)? lose the count\.")
def loses_the_count(best, rival, move, probably):
    lost = rival.blocks and rival.share(lambda game: game.result.winners and 0 not in game.result.winners)
    return move == str(rival.move) and not best.blocks and as_sure_as(lost, probably)


@says(r"It saves your (\S+), which (.+) would hang\.")
def saves_a_double(best, rival, double, move):
    return move == str(rival.move) and double in rival.kept and rival.hangs(double) and not best.hangs(double)


@says(r"It hangs the (\S+), which an opponent( probably)? holds\.")
def hangs_a_double(best, rival, double, probably):
    seats = [seat for seat, name in enumerate(best.table.players) if best.opposes(name)]
    held = best.share(lambda game: any(double in game.hands[seat] for seat in seats))
    return best.hangs(double) and not rival.hangs(double) and as_sure_as(held, probably)


@says(r"It keeps an end to yourself: nobody else has an? (\d+)\.")
def own_end(best, rival, number):
    holders = {
        seat for game in best.games for seat, hand in enumerate(game.hands) if hand.showing(int(number))
    }
    return holders == {0} and only_after(best, rival, number)


@says(r"It leaves an? (\d+) showing, and (\w+) has passed on that\.")
def opponent_passed(best, rival, number, name):
    return best.opposes(name) and best.passed_on(name, number) and only_after(best, rival, number)


@says(r"It forces (\w+) to pass\.")
def forces_a_pass(best, rival, name):
    stuck = [after.share(lambda game: not game.moves) for after in (best, rival)]
    return name == best.table.players[1] and stuck[0] == 1 > stuck[1]


@says(r"It makes (\w+) pass (\d+)% of the time, against (\d+)%\.")
def likelier_pass(best, rival, name, *shown):
    stuck = [after.share(lambda game: not game.moves) for after in (best, rival)]
    return name == best.table.players[1] and stuck[0] > stuck[1] and are_percentages(best.table, stuck, shown)


@says(r"It avoids leaving an? (\d+), which (\w+) has passed on\.")
def partner_passed(best, rival, number, name):
    return not best.opposes(name) and best.passed_on(name, number) and only_after(rival, best, number)


@says(r"It keeps (\w+)’s suit, the (\d+)s, open\.")
def partners_suit(best, rival, name, number):
    is_a_suit = best.left_showing(name, number) and not best.passed_on(name, number)
    return not best.opposes(name) and is_a_suit and only_after(best, rival, number)


@says(r"It leaves no end for (\w+)’s suit, the (\d+)s\.")
def opponents_suit(best, rival, name, number):
    is_a_suit = best.left_showing(name, number) and not best.passed_on(name, number)
    return best.opposes(name) and is_a_suit and only_after(rival, best, number)


@says(r"It gets rid of a double, which fits only one number\.")
def fewer_doubles(best, rival):
    return sum(high == low for high, low in best.kept) < sum(high == low for high, low in rival.kept)


@says(r"It leaves ends that fit (\d+) of your tiles, against (\d+)\.")
def more_options(best, rival, fit, rivals):
    return best.fitting(best.kept) == int(fit) > int(rivals) == rival.fitting(rival.kept)


@says(r"It gets rid of (\d+) more pips\.")
def fewer_pips(best, rival, pips):
    return rival.kept.weight - best.kept.weight == int(pips) > 1


@says(r"It leaves ends that fit (\d+) of the unseen tiles, against (\d+)\.")
def fewer_answers(best, rival, fit, rivals):
    return best.fitting(best.table.unseen) == int(fit) < int(rivals) == rival.fitting(best.table.unseen)


@says(r"It keeps your last (\d+), so you can answer more numbers\.")
def more_numbers(best, rival, number):
    numbers = range(best.table.highest + 1)
    answered = [sum(bool(after.kept.showing(end)) for end in numbers) for after in (best, rival)]
    is_last = len(best.kept.showing(int(number))) == 1 and not rival.kept.showing(int(number))
    return is_last and answered[0] > answered[1]


@says(r"It went on to score in (\d+)% of the deals tried, against (\d+)%\.")
def scores_more_often(best, rival, *shown):
    shares = [best.share_scored(), rival.share_scored()]
    return int(shown[0]) > int(shown[1]) and are_percentages(best.table, shares, shown)


def checked_reasons(table):
    """The pattern of each reason that the best move has against any other, once it is found to be true."""
    *_, judgement = judging(table, table.moves, samples=200, seed=0)
    best, *rivals = (After(table, move) for move in judgement.outlooks)
    for rival in rivals:
        for sentence in reasons(judgement, rival.move):
            (pattern,) = [pattern for pattern in CHECKS if re.fullmatch(pattern, sentence)]
            words = re.fullmatch(pattern, sentence).groups()
            assert CHECKS[pattern](best, rival, *words), (sentence, table, best.move, rival.move)
            yield pattern


def test_every_reason_is_given_and_is_true_in_endings():
    given = Counter()
    for kind in [*KINDS[:5], KINDS[6]]:
        for table in choices(kind, range(70 if kind == KINDS[3] else 15)):
            if table.deals <= 40 and len(table.hand) > 1:
                given.update(checked_reasons(table))
    assert [pattern for pattern in CHECKS if given[pattern] < 2] == []


@pytest.mark.parametrize("kind", [KINDS[0], KINDS[2], KINDS[3], KINDS[5]], ids=str)
def test_reasons_are_true_early_in_a_hand(kind):
    tables = [table for table in choices(kind, [1]) if table.deals > 200 and len(table.moves) < 4]
    assert {pattern for table in tables[:8:2] for pattern in checked_reasons(table)}


@pytest.mark.parametrize(("name", "called"), [("left", "Left"), ("de_Souza", "de_Souza")])
def test_a_reason_uses_the_tables_names(name, called):
    table = replace(Table.seen_from(example("closing").view(0)), players=("me", name, "Mum", "Sue"))
    assert f" {called} " in recommend(table).reason


def test_a_lead_that_comes_only_of_reading_the_choices_says_so():
    said = set()
    for table in choices(KINDS[3], range(25)):
        if 12 < table.deals <= 60 and len(table.moves) == 2 and len(table.hand) > 1:
            advice = recommend(table)
            if not advice.close:
                best, rival = (
                    sum(
                        play_out(game, [strategies.club] * 4, 0).result.net(0)
                        for game in After(table, move).games
                    )
                    for move in advice.values
                )
                assert ("Its lead rests on" in advice.reason) == (best <= rival)
                said.add(best <= rival)
    assert said == {True, False}
