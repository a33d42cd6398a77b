"""The games that follow each move in late positions, played out one by one, to check the coach's words."""

from functools import cache, cached_property
from itertools import permutations

import numpy as np

from domino_lib import Table, play_out, strategies, tiles
from domino_lib.dominoes.coach.explanation.candidate import Candidate
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.judgement import judging
from tests.dominoes.coach_positions import KINDS, choices, face_up

CAN_PREPARE_A_CLOSE = """players: me left partner right, rules: latin, hand: 6-4 5-3 5-2 5-1 4-2 3-1 0-0
left 6-6, partner 6-0, right 5-0, me 6-4, left 5-4 on 5, partner 4-1
right 1-1, me 4-2, left 2-0, partner 6-1, right 6-5, me 5-3
left 3-0 on 0, partner 3-3, right 4-3, me 3-1, left 4-0, partner 2-1, right 1-0""".replace(", ", "\n")

ONLY_A_DOUBLE_FITS = """rules: latin, hand: 6-5 6-4 6-3 5-2 4-4 4-3 2-1
left 6-6, partner 6-0, right 2-0, me 6-4, left 6-2 on 2, partner 4-0, right 0-0, me 6-5
left 5-0 on 5, partner 3-0, right 3-1, me 2-1, left 3-2, partner 5-3, right 5-4, me 4-4
left 1-0, partner 5-1, right 4-2""".replace(", ", "\n")


KEEPS_A_CLOSING_TILE = """rules: latin, hand: 6-2 5-5 5-3 4-2 4-0 3-2 3-1
partner 6-6, right 6-3, me 6-2, left 3-3, partner 2-0, right 3-0 on 0, me 5-3, left pass, partner 5-1
right 1-0, me 4-0, left 6-4, partner pass, right 6-5, me 5-5, left pass, partner 5-4
right 4-3 on 4""".replace(", ", "\n")


TWO_DOUBLES = """rules: latin, hand: 6-6 6-3 5-5 5-4 5-2 2-2 2-1
me 6-6, left 6-5, partner 5-3, right 6-1, me 2-1, left 3-3, partner 6-2, right 4-3, me 5-4, left 6-4
partner 4-4, right 5-1, me pass, left 3-1, partner 3-0, right 0-0, me pass, left 5-0, partner 4-0
right 2-0""".replace(", ", "\n")


A_LIGHT_END = """players: me opponent, rules: block, hand: 6-5 6-1 5-4 5-2 4-4 4-3 4-0
me 4-4, opponent 6-4, me 6-5, opponent 4-2, me 5-4, opponent 6-2, me 6-1, opponent pass""".replace(", ", "\n")


class After:
    """What follows a move, read from the games themselves."""

    def __init__(self, table, move, weights):
        self.table, self.move, self.weights = table, move, weights
        self.games = [face_up(table, hands).play(move) for hands in table.each_deal()]
        self.kept, self.ends = self.games[0].hands[0], self.games[0].ends

    @cached_property
    def finished(self):
        return [play_out(game, [strategies.club] * len(game.hands), 0) for game in self.games]

    def share(self, test):
        """Of the finished games, weighted by the others' choices."""
        return np.average(list(map(test, self.finished)), weights=self.weights)

    def seat(self, name):
        names = ["you", *(player.casefold() for player in self.table.players[1:])]
        return names.index(name.casefold())

    def turns(self, game):
        return game.history[len(self.table.turns) :]

    def passes_next(self, game, name):
        turn, turns = self.seat(name) or len(game.hands), self.turns(game)
        return not turns[turn].move if turn < len(turns) else game.result.blocked

    def left_with(self, name, tile):
        return self.share(lambda game: tiles(tile)[0] in game.hands[self.seat(name)])

    def chance(self, name, number):
        holds = [bool(game.hands[self.seat(name)].showing(number)) for game in self.games]
        return np.average(holds, weights=self.weights)

    def holders(self, number):
        return {seat for game in self.games for seat, hand in enumerate(game.hands) if hand.showing(number)}

    def passed_on(self, name):
        turns = [turn for turn in self.table.turns if turn.seat == self.seat(name) and not turn.move]
        return {end for turn in turns for end in turn.ends}

    def brought_out(self, name, number):
        turns = [turn for turn in self.table.turns[1:] if turn.seat == self.seat(name) and turn.move]
        return any(sum(turn.move.tile) - turn.move.on == number != turn.move.on for turn in turns)


@cache
def endings():
    """Positions in which every deal is played out by club players."""
    records = [CAN_PREPARE_A_CLOSE, ONLY_A_DOUBLE_FITS, KEEPS_A_CLOSING_TILE, TWO_DOUBLES, A_LIGHT_END]
    tables = list(map(Table.parse, records))
    for kind in KINDS[:5]:
        for table in choices(kind, range(90 if kind == KINDS[3] else 30)):
            if 12 < table.deals <= 60 and len(table.hand) > 1:
                tables.append(table)
    found = []
    for table in tables:
        *_, judgement = judging(table, table.moves, samples=400, seed=0)
        weights = judgement.trials.weights
        found.append((judgement, {move: After(table, move, weights) for move in judgement.outlooks}))
    return found


def pairs(judgement):
    candidates = [Candidate(judgement, move) for move in judgement.outlooks]
    return [Contrast(*two) for two in permutations(candidates, 2)]
