"""Every key, found again in another way. Each function is named after its exercise.

It is given the exercise's numbers by name, and `seen` if it asks for the picture. For a formula it is given
values for the letters.
"""

import re
from fractions import Fraction
from inspect import signature
from itertools import combinations, count, product
from math import prod
from statistics import pvariance

from scipy.stats import binom

from tests.questions.by_hand import (
    ROLLS,
    Seen,
    clears,
    drawing,
    hits,
    mean,
    options,
    pascal,
    pips,
    repeating,
    result,
    root,
    share,
    showing,
    tiles_in,
    whole_set,
)  # fmt: skip


def by_second_route(version, letters=None):
    """The key to this version of an exercise, from the function below that has its name."""
    route = globals()[version.name.replace("-", "_")]
    known = {"question": version.question, **version.given, **(letters or {})}
    return route(*(Seen(version) if name == "seen" else known[name] for name in signature(route).parameters))


def only_best(scores):
    (best,) = [choice for choice, score in scores.items() if score == max(scores.values())]
    return best


def first_weight(seen):
    return pips(seen.tiles)


def first_fit(seen):
    return showing(seen.mine, seen.ends)


def show_one_each(mine, theirs):
    return len(list(product(range(mine), range(theirs))))


def club_games(players):
    return len(list(combinations(range(players), 2)))


def set_size(highest):
    return len(whole_set(highest))


def draw_a_number(highest, number):
    return share(whole_set(highest), lambda tile: number in tile)


def suit_left(seen, number):
    return showing(whole_set(), [number]) - set(seen.tiles)


def suit_pips(highest, number):
    return sum(number + other for other in range(highest + 1))


def heavy_tile(highest, least):
    return share(whole_set(highest), lambda tile: sum(tile) >= least)


def doubles_formula(n):
    return pips(tile for tile in whole_set(n) if tile[0] == tile[1])


def held_or_asleep(highest, players, h):
    return drawing(len(whole_set(highest)) - h, 1, (players - 1) * h)[1]


def row_orders(h):
    return prod(range(1, h + 1))


def count_hands(size, h):
    return pascal(size, h)


def small_deals(size, h):
    return pascal(size, 3 * h) * pascal(3 * h, 2 * h) * pascal(2 * h, h)


def expected_suit(highest, h):
    every = whole_set(highest)
    return sum(j * p for j, p in drawing(len(every), len(showing(every, [3])), h).items())


def hands_with_a_six(highest, h):
    every = whole_set(highest)
    return (1 - drawing(len(every), len(showing(every, [6])), h)[0]) * pascal(len(every), h)


def mean_or_chance(none, two):
    return share([0] * none + [2] * two + [1] * (100 - none - two), bool)


def no_six(held, h):
    return drawing(28 - h, 7 - held, h)[0]


def two_draws(U, k):
    return share(combinations(range(U), 2), lambda pair: min(pair) >= k)


def two_opponents(k, h):
    return drawing(3 * h, k, h)[k]  # your partner has them all


def mid_hand_knock(line, k):
    sizes = [7] * 4
    for turn in range(line):
        sizes[turn % 4] -= 1
    U, h = sum(sizes) - sizes[(line - 1) % 4], sizes[line % 4]
    return share(combinations(range(U), h), lambda hand: min(hand) >= k)


def _held(question):
    return int(re.search(r"holds (\d+)", question)[1])


def fitting_tiles(seen):
    return showing(seen.unseen, seen.ends)


def either_end(U, left, right, question):
    fitting = {*range(left), *range(left - 1, left - 1 + right)}
    return share(combinations(range(U), _held(question)), fitting.intersection)


def best_block(seen):
    fitting = {move: len(showing(seen.unseen, ends)) for move, ends in seen.moves.items()}
    return only_best(
        {move: drawing(len(seen.unseen), k, seen.sizes["Left"])[0] for move, k in fitting.items()}
    )


def exactly_two(U, k, h):
    return drawing(U, k, h)[2]


def all_of_them(U, k, h):
    return drawing(U, k, h)[k]


def block_score(seen):
    return abs(result(list(seen.hands.values()), "block"))


def heaviest_hand(highest, h):
    return max(map(pips, combinations([tile for tile in whole_set(highest) if min(tile) >= highest - 4], h)))


def hand_mean(mine):
    return Fraction(pips(whole_set()) - mine, 3)  # three hands would share the rest alike


def read_a_tail(seen):
    least = int(re.search(r"weighs (\d+)", seen.question)[1])
    return share(combinations(seen.tiles, 2), lambda hand: pips(hand) >= least)


def small_variance(seen):
    return pvariance([Fraction(sum(tile)) for tile in seen.tiles])


def how_unusual(weight):
    weights = [Fraction(sum(tile)) for tile in whole_set()]
    variance = 7 * pvariance(weights) * Fraction(28 - 7, 28 - 1)
    return (weight - 7 * mean(weights)) / next(size for size in count() if size**2 >= variance)


def deal_or_play(mine, theirs, my_end, their_end):
    return (mine - my_end) - (theirs - their_end)


def heaviest_move(seen):
    return only_best({move: -pips(set(seen.mine) - {move[0]}) for move in seen.moves})


def count_suit(seen, number):
    return len(showing(seen.unseen, [number]))


def halves_to_tiles(number, joins, ends):
    return len(
        sorted(showing(whole_set(), [number]), key=lambda tile: tile[0] == tile[1])[joins + joins + ends :]
    )


def count_ends(seen):
    return len(fitting_tiles(seen))


def hard_end(seen):
    ((key,),) = [fitting for end in seen.ends if len(fitting := showing(seen.unplayed, [end])) == 1]
    return key


def hanged_double(seen):
    doubles = [number for number in range(7) if number not in seen.ends]
    (number,) = [number for number in doubles if showing(seen.unplayed, [number]) == {(number, number)}]
    return number, number


def pass_list(question):
    ends, lacks = None, set()
    for name, tile, on in re.findall(r"(\w+) (\d-\d|pass\b)(?: on (\d))?", question):
        if tile == "pass":
            lacks |= set(ends) if name == "Left" else set()
        else:
            (pair,) = tiles_in(tile)
            ends = options([pair], ends)[pair, int(on)] if ends else pair
    return lacks


def force_a_knock(seen):
    (sure,) = [move for move, ends in seen.moves.items() if not showing(seen.possible("Left"), ends)]
    return sure


def name_tiles(seen):
    (deal,) = seen.deals()
    return set(deal[0])


def pips_out(seen):
    return pips(seen.unseen)


def latin_block(mine, left, partner, right):
    return result([[(total, 0)] for total in (mine, left, partner, right)], "latin")


def two_good_rolls(mixed, double):
    return share(ROLLS, lambda roll: roll in (mixed, mixed[::-1], (double, double)))


def at_least_one_die(sides, face):
    return share(product(range(1, sides + 1), repeat=2), lambda roll: face in roll)


def two_blots(near, far):
    return sum(hits(near, roll) or hits(far, roll) for roll in ROLLS)


def blocked_shot(distance, blocked):
    return sum(hits(distance, roll, blocked) for roll in ROLLS)


def stuck_on_the_bar(closed, turns):
    return repeating(share(ROLLS, lambda roll: max(roll) > closed), turns)[0]


def binomial_doubles(rolls, doubles):
    return repeating(share(ROLLS, lambda roll: roll[0] == roll[1]), rolls)[doubles]


def due_a_double(run, turns):
    return 1 - repeating(Fraction(1, 6), run + turns)[0] / repeating(Fraction(1, 6), run)[0]


def tiles_remember(turned, doubles):
    # Of the ways to have one more double in one more tile, those in which the last tile is a double.
    return (
        drawing(28, 7, turned + 1)[doubles + 1]
        * Fraction(doubles + 1, turned + 1)
        / drawing(28, 7, turned)[doubles]
    )


def double_formula(n):
    return sum(repeating(share(ROLLS, lambda roll: roll == (6, 6)), n)[1:])


def game_equity(wins, stake):
    return mean([stake] * wins + [-stake] * (100 - wins))


def take_equity(wins):
    return game_equity(wins, 2)


def cube_formula(m):
    return root(lambda p: m * p - m * (1 - p) + 1)


def gammon_take_point(lost, won):
    win, loss = (mean([4] * gammons + [2] * (100 - gammons)) for gammons in (won, lost))
    return root(lambda p: p * win - (1 - p) * loss + 1)


def play_on(gammons, losses):
    return mean([2] * gammons + [-1] * losses + [1] * (100 - gammons - losses))


def last_roll(points):
    return sum(clears(points, roll) for roll in ROLLS)


def last_roll_cube(points):
    equity = mean(1 if clears(points, roll) else -1 for roll in ROLLS)
    return "no double" if equity < 0 else "double, take" if 2 * equity < 1 else "double, pass"


def two_turn_race(mine, theirs):
    return share(product(ROLLS, ROLLS), lambda rolls: clears(mine, rolls[0]) or not clears(theirs, rolls[1]))


def match_take_point(question):
    passing, losing, winning = map(int, re.findall(r"(\d+)%", question))
    return root(lambda p: p * winning + (1 - p) * losing - passing)


def given_a_number(number, least):
    return share(range(7), lambda other: number + other >= least)


def _after_passing(U, k, h):
    return (hand for hand in combinations(range(U), h) if min(hand) >= k)


def after_a_pass(U, k, question):
    return share(_after_passing(U, k, _held(question)), lambda hand: U - 1 in hand)


def pair_formula(U, k, h):
    return drawing(U - k, 2, h)[2]


def stuck_again(U, lacks, k, question):
    return share(_after_passing(U, lacks, _held(question)), lambda hand: min(hand) >= lacks + k)


def ruled_out(seen):
    (opening,) = tiles_in(seen.question)
    order = sorted(whole_set(), key=lambda tile: (tile[0] == tile[1], sum(tile), tile))
    return seen.unseen - (seen.possible("Opponent") & set(order[: order.index(opening)]))


def deals_that_fit(seen):
    return len(seen.deals())


def pass_and_partner(U, k):
    h = U // 3
    return Fraction(pascal(U - k - 1, h) * pascal(U - h - 1, h - 1), pascal(U - k, h) * pascal(U - h, h))


def skipped_double(places, habit):
    worlds = [(place, mood) for place in range(places) for mood in range(100) if place or mood >= habit]
    return share(worlds, lambda world: world[0] == 0)


def tree_value(seen):
    leaves = [int(points) for points in re.findall(r"reply \d: ([-+]\d+)", seen.alt)]
    return sorted(sorted(leaves[first : first + 2])[0] for first in (0, 2, 4))[-1]


def open_value(seen):
    return max(seen.values().values())


def open_move(seen):
    return only_best(seen.values())


def four_alone(mine, left, across, right):
    lowest, *others = sorted([mine, left, across, right])
    return sum(others) if lowest == mine else -mine


def out_or_block(seen):
    return only_best(seen.values("latin"))


def jamaican_move(seen):
    return only_best(seen.values("jamaican"))


def average_deals(good, bad, win, loss):
    return mean([win] * good + [-loss] * bad)


def honest_guess(first, second, penalty, other):
    return max(map(mean, zip([first, -penalty], [-other, second], strict=True)))


def standard_error(wins, root):
    return binom.std(root**2, wins / 100) / root**2


def shrink_the_error(games, times):
    wanted = binom.std(games, 0.5) / games / times
    return next(more for more in count(games, games) if binom.std(more, 0.5) / more <= wanted * (1 + 1e-9))


def is_it_evidence(wins, root):
    low, high = binom.interval(0.9545, root**2, wins / 100)
    return "better" if low > root**2 / 2 else "worse" if high < root**2 / 2 else "cannot tell"


def games_formula(m):
    return pvariance([Fraction(0), Fraction(1)]) / (Fraction(m, 100) / 2) ** 2


def swapped_seats(good, bad):
    return mean([good, -bad])


def keep_options(seen):
    def score(tile, ends):
        return sum(tile) + 10 * (tile[0] == tile[1]) + 4 * len(showing(seen.mine, ends) - {tile})

    return only_best({move: score(move[0], ends) for move, ends in seen.moves.items()})


def best_of_three(wins):
    return sum(repeating(Fraction(wins, 100), 3)[2:])


def many_comparisons(tries):
    return sum(repeating(Fraction(5, 100), tries)[1:])
