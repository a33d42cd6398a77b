"""How often a review's verdict is reversed on fresh deals, and how many large errors it finds.

Everyone plays `keep_options`, and seat 0 is reviewed. Each verdict is tried again in three ways:
played out as the coach does it, played out by `keep_options`, and solved face up.
"""

from argparse import ArgumentParser
from collections import Counter
from functools import reduce
from itertools import islice
from statistics import fmean
from time import process_time

from domino_lib import Game, Table, play_out, strategies
from domino_lib.dominoes.coach.advice import reviewing
from domino_lib.dominoes.coach.trials import Trials, played_trials
from domino_lib.dominoes.game import shuffled_games
from domino_lib.dominoes.rules import RULES
from domino_lib.dominoes.search import Search

FRESH_DEALS = 1_000
FRESH_SEED = 1  # the review's is 0
LARGE_COST = 5
MOST_TILES_SOLVED_IN_FULL = 16
SLOW_DEALS = 300  # for larger positions, solved face up


def fresh_values(table):
    trials = reduce(Trials.joined, played_trials(table, table.moves, FRESH_DEALS, FRESH_SEED))
    return dict(zip(table.moves, trials.means, strict=True))


def fresh_deals(table, most=FRESH_DEALS):
    return table.each_deal() if table.deals <= most else table.sample_deals(most, FRESH_SEED)


def gain_played_out(table, mistake):
    seats = [strategies.keep_options] * len(table.players)

    def net(hands, move):
        game = Game(hands, 0, table.ends, table.moves, table.turns, is_over=False, setup=table.setup)
        return play_out(game.play(move), seats, seed=0).result.net(0)

    return fmean(net(hands, mistake.better) - net(hands, mistake.played) for hands in fresh_deals(table))


def gain_face_up(table, mistake):
    most = FRESH_DEALS if sum(table.view.sizes) <= MOST_TILES_SOLVED_IN_FULL else SLOW_DEALS
    searches = (Search(hands, RULES[table.rules]) for hands in fresh_deals(table, most))
    return fmean(
        search.value(table.ends, mistake.better) - search.value(table.ends, mistake.played)
        for search in searches
    )


def timed_review(table):
    """The mistakes by turn, and the time that each step took."""
    times, start = [], process_time()
    for step in reviewing(table):
        times.append(process_time() - start)
        mistakes, start = step.result, process_time()
    return {mistake.turn: mistake for mistake in mistakes}, times


def check_choice(table, played, mistake):
    values = fresh_values(table)
    seen = Counter(choices=1)
    if max(values.values()) - values[played] >= LARGE_COST:
        seen.update(large=1, found=bool(mistake))
    if mistake:
        reversed_here = values[mistake.better] < values[played]
        seen.update(errors=1, reversed=reversed_here, played_out=gain_played_out(table, mistake) < 0)
        if table.deals > FRESH_DEALS:
            seen.update(sampled=1, sampled_reversed=reversed_here)
        seen.update(face_up=gain_face_up(table, mistake) < 0)
    return seen


def report(players, rules, given):
    seen, times = Counter(), []
    for game in islice(shuffled_games(players, given.seed, rules), given.hands):
        table = Table.seen_from(play_out(game, [strategies.keep_options] * players, seed=0).view(0))
        mistakes, steps = timed_review(table)
        times += steps
        for turn, (seat, played, _) in enumerate(table.turns, 1):
            before = table.after(turn - 1)
            if seat == 0 and len(before.moves) > 1:
                seen += check_choice(before, played, mistakes.get(turn))
    print(
        f"{players} players, {rules} rules: {given.hands} hands, {seen['choices']} choices\n"
        f"  errors of {LARGE_COST} points or more: found {seen['found']} of {seen['large']}\n"
        f"  reversed on fresh deals: {seen['reversed']} of {seen['errors']}"
        f" ({seen['sampled_reversed']} of the {seen['sampled']} that had to be sampled)\n"
        f"  reversed when played out by keep_options: {seen['played_out']} of {seen['errors']}\n"
        f"  reversed when solved face up: {seen['face_up']} of {seen['errors']}\n"
        f"  a review takes {sum(times) / given.hands:.2f} s, and its longest step {max(times):.3f} s",
        flush=True,
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=150)
    parser.add_argument("--seed", type=int, default=200_000)
    arguments = parser.parse_args()
    report(4, "latin", arguments)
    report(2, "block", arguments)
