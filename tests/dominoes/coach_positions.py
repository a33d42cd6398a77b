"""Positions for testing the coach, at every kind of table."""

import random

from domino_lib.dominoes.coach.advice import recommend
from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.tiles import domino_set
from tests.dominoes.plain_play import TABLES, positions

# Players, rules, opening, set and hand size.
KINDS = [
    *((players, rules, "highest", 6, 7) for players, rules in TABLES),
    (4, "latin", "free", 9, 10),
    (3, "block", "free", 4, 4),
    (2, "block", "highest", 12, 9),
]


def dealt(kind, seed):
    players, rules, opening, highest, size = kind
    shuffled = random.Random(seed).sample(domino_set(highest), players * size)
    return Game.start([shuffled[seat::players] for seat in range(players)], rules, opening, highest)


def choices(kind, seeds):
    """The mover's table wherever there is a choice, in hands played at random."""
    for seed in seeds:
        for game in positions(dealt(kind, seed), seed):
            if len(game.moves) > 1:
                yield Table.seen_from(game.view(game.turn))


def face_up(table, hands):
    """The game that you would be about to move in, if these were the hands."""
    return Game(hands, 0, table.ends, table.moves, table.turns, is_over=False, setup=table.setup)


def advice_on(record):
    """The coach's reason. In the record, a comma may stand for a new line."""
    return recommend(Table.parse(record.replace(", ", "\n"))).reason
