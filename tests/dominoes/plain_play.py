"""Slow, obvious versions of the rules and the counting, and a bridge to the `dominoes` package."""

import random
from itertools import combinations
from pathlib import Path

import dominoes

from domino_lib.dominoes.game import Game, ask
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.rules import Rules
from domino_lib.dominoes.strategies import at_random
from domino_lib.dominoes.tiles import Tile, tiles

RECORDS = Path(__file__).parent / "records"
ENDGAME = (RECORDS / "endgame.txt").read_text(encoding="utf-8")
BLOCKED = (RECORDS / "blocked.txt").read_text(encoding="utf-8")
WORKED_HANDS = ["4-4 6-5 5-3 3-2 2-1 3-1 2-2", "6-4 4-1 1-0 2-0 6-3 6-2 5-4"]
WORKED_MOVES = ["4-4", "6-4", "6-5", "4-1", "5-3", "1-0", "3-2", "2-0 on 2"]
TABLES = [(2, "block"), (3, "block"), (4, "block"), (4, "latin"), (4, "jamaican")]


def positions(game, seed):
    """Every position of one random playing of the game, first to last."""
    rng = random.Random(seed)
    games = [game]
    while not games[-1].is_over:
        games.append(games[-1].play(ask(at_random, games[-1], rng)))
    return games


def worked_hand(turns):
    game = Game.start(WORKED_HANDS)
    for move in WORKED_MOVES[:turns]:
        game = game.play(move)
    return game


def from_the_mover(game):
    return game.hands[game.turn :] + game.hands[: game.turn]


def plain_value(hands, ends, rules):
    """Minimax for two sides with no pruning, and with the scoring written out afresh."""
    pips = [sum(map(sum, hand)) for hand in hands]
    ours, theirs = pips[::2], pips[1::2]
    win, loss = (1, -1) if rules == "jamaican" else (sum(theirs), -sum(ours))
    if not hands[-1]:
        return loss
    if not any(end in tile for hand in hands for tile in hand for end in ends):
        count = min if rules == "jamaican" else sum
        return 0 if count(ours) == count(theirs) else win if count(ours) < count(theirs) else loss
    values = plain_move_values(hands, ends, rules).values()
    return max(values) if values else -plain_value([*hands[1:], hands[0]], ends, rules)


def plain_move_values(hands, ends, rules):
    return {
        (tile, on): -plain_value([*hands[1:], set(hands[0]) - {tile}], (sum(tile) - on, kept), rules)
        for tile in hands[0]
        for on, kept in (ends, ends[::-1])
        if on in tile
    }


def every_split(pool, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(pool, sizes[0]):
        for rest in every_split([tile for tile in pool if tile not in hand], sizes[1:]):
            yield (frozenset(hand), *rest)


class AllPips(Rules):
    """The package's scoring: the winners take every pip that is left, their own included."""

    def settle(self, pips, out):
        result = super().settle(pips, out)
        if not result.winners:
            return result
        nets = tuple(sum(pips) if seat in result.winners else -sum(pips) for seat in range(4))
        return result._replace(points=sum(pips), nets=nets)


ALL_PIPS = AllPips("all-pips", paired=True)


def as_tiles(hand):
    return tiles([(domino.first, domino.second) for domino in hand])


def package_game(seed, tiles_left=27):
    """A game of the package's, opened with 6-6 and played at random, and our game in step with it."""
    state = random.getstate()
    random.seed(seed)  # the package shuffles with the shared generator
    theirs = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
    hands = [as_tiles(hand) for hand in theirs.hands]
    hands[theirs.starting_player] += "6-6"
    ours = Game.start(hands, "latin").play("6-6")
    while True:
        while not ours.moves and not ours.is_over:
            ours = ours.play(None)
        if theirs.result or sum(map(len, theirs.hands)) <= tiles_left:
            random.setstate(state)
            return theirs, ours
        domino, left = random.choice(theirs.valid_moves)
        on = theirs.board.left_end() if left else theirs.board.right_end()
        ours = ours.play((Tile(domino.first, domino.second), on))
        theirs.make_move(domino, left)


def mover_table(game):
    return Table.parse(game.record(game.turn))
