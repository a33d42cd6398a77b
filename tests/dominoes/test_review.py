from statistics import mean

import pytest

from domino_lib.dominoes.examples import example
from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.review import SAMPLES, has_two_sides, regret_at, regrets
from domino_lib.errors import Impossible
from tests.dominoes.plain_play import TABLES, plain_move_values, positions

THREE_ALONE = """
players: me left right
set: 2
opening: free
hand: 2-2 1-0
right 2-1
"""


def test_a_choice_among_three_worked_by_hand():
    # Right's last tile is 2-0, 1-1 or 0-0, and Left has the other two. In those three deals,
    # 2-2 makes -1, -1 and +2 for me, and 1-0 makes -4, +4 and +2.
    assert regrets(Table.parse(THREE_ALONE + "me 1-0")) == []
    (regret,) = regrets(Table.parse(THREE_ALONE + "me 2-2"))
    assert (str(regret.best), regret.cost, regret.turn, regret.deals) == ("1-0 on 1", 2 / 3, 2, 3)


def rule_of_thumb_value(hands, ends, tile, on):
    """My net score if I play this and everyone then keeps their options. It uses none of the engine."""
    hands, seat = [list(hand) for hand in hands], 0

    def ends_after(tile, on):
        return (sum(tile) - on, sum(ends) - on)

    def score(choice):
        fits = [other for other in hands[seat] if other != choice[0] and {*other} & {*ends_after(*choice)}]
        return sum(choice[0]) + (10 if len({*choice[0]}) == 1 else 0) + 4 * len(fits)

    while True:
        hands[seat].remove(tile)
        ends = ends_after(tile, on)
        pips = [sum(map(sum, hand)) for hand in hands]
        if not hands[seat]:
            return sum(pips) if seat == 0 else -pips[0]
        if not any({*held} & {*ends} for hand in hands for held in hand):
            if pips.count(min(pips)) > 1:
                return 0
            return sum(pips[1:]) if pips[0] == min(pips) else -pips[0]
        choices = []
        while not choices:
            seat = (seat + 1) % len(hands)
            choices = [(held, end) for held in hands[seat] for end in sorted(ends) if end in held]
        tile, on = max(choices, key=score)


def values_found_another_way(table, deals):
    if has_two_sides(table):
        solved = [plain_move_values(hands, table.ends, table.rules) for hands in deals]
        return {move: mean(values[move] for values in solved) for move in table.moves}
    return {
        move: mean(rule_of_thumb_value(hands, table.ends, *move) for hands in deals) for move in table.moves
    }


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_each_late_choice_against_values_found_another_way(players, rules):
    costs = []
    for seed in range(30):
        table = Table.seen_from(positions(Game.deal(players, seed, rules), seed)[-1].view(0))
        for number, (seat, played, _) in enumerate(table.turns, 1):
            before = table.after(number - 1)
            if seat != 0 or len(before.moves) < 2:
                assert regret_at(table, number) is None
            elif sum(before.sizes.values()) <= 3 * players + 1:
                deals = (
                    list(before.each_deal()) if before.deals <= SAMPLES else before.sample_deals(SAMPLES, 0)
                )
                values = values_found_another_way(before, deals)
                costs.append(max(values.values()) - values[played])
                regret = regret_at(table, number)
                if costs[-1] == 0:
                    assert regret is None
                else:
                    assert (regret.turn, regret.played, regret.deals) == (number, played, len(deals))
                    assert regret.cost == pytest.approx(costs[-1])
                    assert values[regret.best] == max(values.values())
    assert min(costs) == 0 < max(costs)


def test_the_whole_review_is_its_turns_worst_first():
    table = Table.seen_from(positions(Game.deal(3, 4), 4)[-1].view(0))
    one_by_one = {regret_at(table, turn) for turn in range(1, len(table.turns) + 1)} - {None}
    costs = [regret.cost for regret in regrets(table)]
    assert set(regrets(table)) == one_by_one
    assert len(costs) > 1
    assert costs == sorted(costs, reverse=True)


def test_a_lessons_blunder():
    table = Table.seen_from(example("two places").play("3-2").view(0))
    regret = regret_at(table, len(table.turns))
    assert (str(regret.played), str(regret.best), regret.cost, regret.deals) == (
        "3-2 on 2",
        "6-5 on 6",
        26,
        2,
    )
    with pytest.raises(Impossible, match="less than 1"):
        regret_at(table, 0)


def test_which_tables_have_two_sides():
    tables = [Table.seen_from(Game.deal(players, 1, rules).view(0)) for players, rules in TABLES]
    assert [has_two_sides(table) for table in tables] == [True, False, False, True, True]
