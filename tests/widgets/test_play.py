from random import Random

import pytest

from domino_lib import Table, example, explore, strategies
from domino_lib.dominoes.game import ask
from domino_lib.dominoes.review import regrets
from domino_lib.widgets.explorers.play import TABLES
from tests.widgets.driving import find, moves, press, shown


@pytest.mark.parametrize("table", TABLES)
def test_a_hand_ends_in_a_review_and_a_record_that_lesson_8_opens(table):
    view = explore.play(seed=5)
    find(view, "Table").label = table
    while moves(view):
        moves(view)[0].click()
        assert view.error.value == ""
    press(view, "Review")
    assert "Each move was averaged" in shown(view)
    record = shown(view).split("lesson 8")[1]
    assert Table.parse(record).line == view.controls["game"].value.line
    assert explore.own_game(record).error.value == ""


def test_the_coach_asks_before_it_tells_and_can_be_turned_off():
    view = explore.play(seed=0)
    for _ in range(2):
        assert "Unseen tiles" in shown(view)
        moves(view)[0].click()
    assert "asks first" in shown(view)
    assert "Unseen tiles" not in shown(view)
    find(view, "Your count").value = "99"
    assert "Not yet." in shown(view)
    assert "Unseen tiles" in shown(view)
    find(view, "Coach").value = False
    assert "Unseen tiles" not in shown(view)


@pytest.mark.parametrize("turns", [2, 6, 10, 14])
def test_neither_the_coach_nor_the_computer_looks_at_hidden_tiles(turns):
    game, view = example("endgame", turns), explore.play()
    pages, choices = set(), set()
    deals = Table.seen_from(game.view(0)).sample_deals(6, seed=1)
    for hands in deals:
        world = game._replace(hands=(game.hands[0], *hands[1:]))
        view.controls["game"].value = world
        find(view, "Coach").value = True
        pages.add(view._repr_mimebundle_()[0]["text/html"])
        choices.add(
            ask(
                lambda *seen: pages.add(repr(tuple(seen[0]))) or strategies.keep_options(*seen),
                world,
                Random(0),
            )
        )
    assert len(set(deals)) > 1
    assert len(choices) == 1
    assert len(pages) == 1 + (len(game.moves) > 1)


def test_the_review_finds_a_known_blunder():
    worst = regrets(Table.seen_from(example("two places").play("3-2").view(0)))[0]
    assert (str(worst.played), str(worst.best), worst.cost, worst.deals) == ("3-2 on 2", "6-5 on 6", 26, 2)
