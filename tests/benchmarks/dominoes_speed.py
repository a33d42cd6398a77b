"""Time the counting, the solver and random play beside the `dominoes` package, in CPU time."""

import copy
import random
import tracemalloc
from collections import Counter
from statistics import median
from time import process_time
from unittest.mock import patch

import dominoes

from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.playout import play_out
from domino_lib.dominoes.rules import RULES
from domino_lib.dominoes.simulation import simulate
from domino_lib.dominoes.solver import advise, solve
from domino_lib.dominoes.strategies import at_random
from domino_lib.dominoes.tiles import Tile, domino_set
from tests.dominoes.plain_play import ALL_PIPS, from_the_mover, package_game


def timed(work):
    start = process_time()
    result = work()
    return process_time() - start, result


def compare(work, pairs):
    """Print the median of each side's times, and of their ratios."""
    theirs, ours = map(median, zip(*pairs, strict=True))
    ratios = [slow / quick for slow, quick in pairs]
    print(
        f"{work}: dominoes {theirs * 1000:,.1f} ms, ours {ours * 1000:,.1f} ms,"
        f" {median(ratios):,.1f}× (from {min(ratios):,.1f}× to {max(ratios):,.1f}×)"
    )


def odds_times(theirs, ours):
    def listed():
        counts = Counter()
        for hands in theirs.all_possible_hands():
            counts.update((seat, domino) for seat, hand in enumerate(hands) for domino in hand)
        return counts

    def counted():
        table = Table.parse(record)
        return table, table.odds()

    record = ours.record(ours.turn, names="0123")
    slow, counts = timed(listed)
    quick, (table, odds) = timed(counted)
    for (seat, domino), count in counts.items():
        assert seat == ours.turn or odds[str(seat)][Tile(domino.first, domino.second)] * table.deals == count
    return slow, quick


def fourteen_unseen():
    for seed in range(100):
        theirs, ours = package_game(seed, tiles_left=19)
        if len(ours.view(ours.turn).unseen) == 14:
            yield theirs, ours


def solver_times(seed):
    theirs, ours = package_game(seed)
    theirs.skinny_board()  # the package's own advice for a quick search
    slow, (_, value) = timed(lambda: dominoes.search.alphabeta(copy.deepcopy(theirs)))
    with patch.dict(RULES, {ALL_PIPS.name: ALL_PIPS}):
        quick, solution = timed(lambda: solve(from_the_mover(ours), ours.ends, ALL_PIPS.name))
    assert solution.value == value * (-1) ** ours.turn
    return slow, quick


def package_games(games):
    for _ in range(games):
        game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))


def our_games(games):
    simulate([at_random] * 4, games, seed=1, rules="latin", progress=None)


def first_choice(seed):
    table = Table.parse(play_out(Game.deal(4, seed, "latin"), [at_random] * 4, seed).record(0))
    return next(early for turns in range(len(table.turns)) if len((early := table.after(turns)).moves) > 1)


def main():
    Table.parse("hand: 6-6").odds()  # loads NumPy, which is no part of the work timed
    games = fourteen_unseen()
    compare("Every tile's odds, 14 unseen", [odds_times(*next(games)) for _ in range(5)])
    compare("Solving four hands after 6-6", [solver_times(seed) for seed in range(20)])
    rounds = [(timed(lambda: package_games(5000))[0], timed(lambda: our_games(5000))[0]) for _ in range(9)]
    compare("5,000 random games", rounds)
    for count in (10_000, 100_000):
        seconds, _ = timed(lambda count=count: our_games(count))
        tracemalloc.start()
        our_games(count)
        print(f"{count:,} games: {seconds:.2f} s, peak {tracemalloc.get_traced_memory()[1] / 1000:.0f} kB")
        tracemalloc.stop()
    for size in (12, 22):
        record = f"set: 12\nhand: {domino_set(12)[-size:]}\nme 12-12\nleft pass"
        seconds, _ = timed(lambda record=record: Table.parse(record).odds())
        print(f"All odds, double-twelve, four hands of {size}: {seconds:.2f} s")
        record = f"set: 12\nopening: free\nhand: {domino_set(12)[-size:]}"
        seconds, _ = timed(lambda record=record: Table.parse(record).possible_turns())
        print(f"Every possible opening, double-twelve, four hands of {size}: {seconds:.2f} s")
    times = [
        timed(lambda table=table: advise(table, samples=20))[0] for table in map(first_choice, range(10))
    ]
    print(f"Advice on a first choice, 20 deals: median {median(times):.2f} s, longest {max(times):.2f} s")


if __name__ == "__main__":
    main()
