"""What each explorer shows."""

from math import comb
from random import Random

import ipywidgets as w
import pytest

from domino_lib import Table, example, explore, p_none
from domino_lib.widgets.explorers.odds import MOST_FITTING, MOST_UNSEEN, _pool
from tests.widgets.driving import find, moves, press, shown, visible


def test_the_sliders_never_form_an_impossible_case():
    view, rng = explore.odds(), Random(1)
    sliders = [part for part in visible(view) if isinstance(part, w.IntSlider)]
    for _ in range(300):
        rng.choice(sliders).value = rng.randint(0, 50)
        U, k, h = (find(view, letter).value for letter in "Ukh")
        assert [slider.value for slider in sliders] == [U, k, h]
        assert f"knock with chance {p_none(U, k, h)} " in shown(view)
        assert f"over all {comb(U, h):,} hands" in shown(view)


def test_real_tiles_are_found_for_every_case():
    for U in range(1, MOST_UNSEEN + 1):
        for k in range(min(U, MOST_FITTING) + 1):
            fitting, others, _ = _pool(U, k)
            assert (len(fitting), len(fitting + others)) == (k, U)


def test_a_preset_works_from_any_state():
    view = explore.odds()
    find(view, "U").value = 1
    press(view, "Mid-hand")
    assert "210/495" in shown(view)
    assert "8 × 7/12 × 11" in shown(view)


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("first_game", {"Turn": 13}, "went out, scoring the 6 pips"),
        ("suits", {"Set": 9, "Number": 9}, "10 tiles and 11 halves"),
        ("deals", {"Players": 3}, "14 are held and 7 sleep"),
        ("line_reader", {"Line": "2-4 4-4 4-6 6-6 6-3 3-4 4-1 1-0 0-4"}, "hard, dead end"),
        ("line_reader", {"Line": "2-4 6-6"}, "The line does not join"),
        ("line_reader", {"Your hand": "4-4"}, "4-4 cannot be both"),
        ("shots", {"Distance": 8, "Block 2": True, "Block 6": True}, "3 of the 36"),
        ("replacement", {}, "9.82%"),
        ("take_or_pass", {"Gammons, % of losses": 20}, "Pass."),
        ("take_or_pass", {"Chance": 25}, "Take or pass."),
        ("bearoff", {"Theirs 1": 1, "Theirs 2": 1}, "(19/36)"),
        ("race", {"Your lead": 14}, "double, pass"),
        ("lab", {"Hands": 1_600}, "evidence that heaviest is better"),
    ],
)
def test_known_cases(name, settings, words):
    view = getattr(explore, name)()
    for label, value in settings.items():
        find(view, label).value = value
    assert words in shown(view)


def test_the_worked_hand_and_a_branch_from_it():
    view = explore.worked_hand()
    for label in ("Play 6-4", "Next", "Play 4-1", "Next", "Play 1-0", "Next", "Play 2-0 on 2"):
        press(view, label)
    assert "A scores 26" in shown(view)
    press(view, "Back")
    press(view, "Play 6-2")
    assert "left the worked hand" in shown(view)


def test_the_solo_drill_checks_the_count():
    view = explore.solo_drill()
    for _ in range(25):
        press(view, "Turn")
    for count, heading in (("1", "Not yet."), ("0", "Right.")):
        find(view, "My count").value = count
        assert heading in shown(view)


def test_the_grid_names_a_slip_and_knows_when_it_is_done():
    view = explore.deduction_grid()
    find(view, "Left has 5-0").value = "yes"
    assert "Left has passed on 5." in shown(view).split("Look again")[1]
    find(view, "Left has 5-0").value = "no"
    for label in ["Left has 2-2", "Left has 6-2", "Partner has 5-2", "Right has 5-0", "Right has 3-0"]:
        find(view, label).value = "yes"
    assert "named every tile" in shown(view)


def test_a_puzzle_has_exactly_one_winning_start():
    def can_win(first):
        view = explore.puzzles()
        moves(view)[first].click()
        while moves(view):
            moves(view)[0].click()
        return "You won" in shown(view)

    assert sum(map(can_win, range(len(moves(explore.puzzles()))))) == 1


def test_a_game_can_be_clicked_in_and_undone():
    record = example("endgame").record()
    view, table = explore.own_game(), Table.parse(record)
    turns = [f"{table.players[seat]} {move or 'pass'}" for seat, move, _ in table.turns]
    for entry in [f"I hold {tile}" for tile in table.dealt] + turns:
        find(view, "Next entry").label = entry
        press(view, "Add it")
    assert "in the one deal that fits" in shown(view)
    press(view, "New record")
    press(view, "Undo")
    assert Table.parse(find(view, "Record").value).turns == table.turns


def test_a_bad_record_is_kept_and_its_line_named():
    view = explore.own_game("players: <i>a</i> b\nhand: 6-6 1-0\n<i>a</i> 6-6")
    assert "<i>" not in view.picture.value + view._repr_mimebundle_()[0]["text/html"].split("</i>", 1)[1]
    find(view, "Record").value += "\nb 5-4"
    assert "Line 4: 5-4 does not fit" in shown(view)
    assert find(view, "Record").value.endswith("b 5-4")


def test_only_true_openings_are_offered_and_the_end_is_announced():
    view = explore.own_game("hand: 6-5 6-4 6-3 6-0 5-5 3-1 2-1")
    assert list(find(view, "Next entry").options) == ["left 6-6", "partner 6-6", "right 6-6"]
    assert "me has gone out" in shown(explore.own_game(example("first game").record()))
