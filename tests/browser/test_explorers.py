"""The explorers and games in real JupyterLab, with a person's keys, clicks and drags."""

import re
from math import comb
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.lab import jupyter_lab, write_notebook

CELLS = ["odds", "take_or_pass", "lab", "worked_hand", "play", "own_game"]


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    cells = ["from domino_lib import explore", *(f"explore.{name}()" for name in CELLS)]
    path = write_notebook(tmp_path_factory.mktemp("explorers") / "explorers.ipynb", cells)
    with jupyter_lab(browser, [path]) as lab:
        lab.open(path.name)
        lab.run_all()
        yield lab


def view(lab, name):
    return lab.notebook.locator("div:has(> .dd-view)").nth(CELLS.index(name))


def settled(output):
    expect(output).not_to_have_class("dd-waiting")
    return output


def retype(lab, box, text):
    box.click()
    lab.page.keyboard.press("ControlOrMeta+a")
    lab.page.keyboard.type(text, delay=60)


def test_a_wild_drag_ends_on_the_value_where_it_was_let_go(lab):
    odds, mouse, rng = view(lab, "odds"), lab.page.mouse, Random(0)
    slider = odds.get_by_role("slider", name="U, unseen")
    slider.hover()
    track = slider.bounding_box()
    mouse.down()
    for share in [*(rng.uniform(0.3, 1) for _ in range(12)), 0.75]:
        mouse.move(track["x"] + share * track["width"], track["y"] + track["height"] / 2, steps=2)
    mouse.up()
    U = int(slider.input_value())
    assert 35 <= U <= 39  # three quarters of the way from 1 to 48, give or take the thumb
    expect(settled(odds).get_by_role("textbox", name="U, unseen")).to_have_value(str(U))
    expect(odds).to_contain_text(f"{comb(U - 3, 7):,}/{comb(U, 7):,}")
    expect(slider).to_have_value(str(U))


def test_a_decimal_typed_key_by_key(lab):
    cube = view(lab, "take_or_pass")
    box = cube.get_by_role("textbox", name="Chance of winning")
    retype(lab, box, "24.9")
    expect(cube.get_by_role("status")).to_contain_text("Pass. Winning 24.9% of the time")
    expect(box).to_have_value("24.9")
    retype(lab, box, "81")
    expect(cube.get_by_role("status")).to_contain_text("from 0 to 60, not “81”")
    expect(box).to_have_value("81")


def test_the_lab_shows_progress_and_stops(lab):
    experiment = view(lab, "lab")
    experiment.get_by_label("Table").select_option("pairs, Jamaican")
    experiment.get_by_role("combobox", name="Hands").select_option("25,600")
    expect(experiment).to_contain_text(re.compile(r"Played [1-9][\d,]+ of 25,600"))
    expect(experiment).not_to_contain_text("interval")
    experiment.get_by_role("button", name="Stop").click()
    expect(experiment.get_by_role("status")).to_contain_text("so there is no verdict")
    expect(experiment.get_by_role("button", name="Run again")).to_be_focused()
    stopped = experiment.inner_text()
    lab.wait_until_idle()
    assert experiment.inner_text() == stopped


def test_a_double_click_plays_once_and_the_focus_moves_on(lab):
    hand = view(lab, "worked_hand")
    hand.get_by_role("button", name="6-4").dblclick(delay=120)
    expect(settled(hand).get_by_role("status")).to_contain_text("B played 6-4 on 4.")
    hand.get_by_role("button", name="Next").dblclick(delay=120)
    expect(settled(hand).get_by_role("status")).to_contain_text("A played 6-5 on 6.")
    hand.get_by_role("button", name="5-4").click()
    expect(hand.get_by_role("button", name="On the 4")).to_be_focused()
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.press("Enter")
    expect(hand.get_by_role("status")).to_contain_text("B played 5-4 on 5.")
    expect(hand.get_by_role("button", name="Next")).to_be_focused()


def test_a_whole_hand_by_keyboard(lab):
    table, keys = view(lab, "play"), lab.page.keyboard
    table.get_by_label("Coach").click()
    keys.press("Space")
    expect(table).to_contain_text("Left must knock")
    keys.press("Tab")
    keys.press("Tab")
    expect(table.locator(".dd-tile").first).to_be_focused()
    for _ in range(30):
        if settled(table).get_by_role("button", name="Review").count():
            break
        expect(table.locator("button:focus")).to_have_accessible_name(re.compile(r"\d-\d|On the \d|Knock"))
        keys.press("Enter")
    expect(table.get_by_role("status").first).to_contain_text(re.compile(r"won \d+ point|It is a tie"))
    keys.press("Enter")
    expect(table).to_contain_text("Each move was averaged")
    expect(table.get_by_role("button", name="New hand")).to_be_focused()


def test_a_game_is_entered_and_found_again_after_a_restart(lab):
    game, keys = view(lab, "own_game"), lab.page.keyboard
    box = game.get_by_role("textbox", name="Record")
    for tile in ["6-6", "6-5", "6-4", "6-3", "6-2", "5-5", "0-0", "6-6"]:
        settled(game).get_by_role("button", name=tile).click()
    settled(game).get_by_role("button", name="Left knocked").click()
    expect(game.get_by_role("status")).to_contain_text("Turn 2. Left knocked.")
    game.locator(".dd-record").click()
    keys.press("ControlOrMeta+End")
    keys.type("partner 6-1\nright 1-1\nme 6-5", delay=20)
    keys.press("Shift+Enter")  # a habit from the cells, which here only ends the line
    expect(game.get_by_role("status")).to_contain_text("Turn 5. You played 6-5 on 6.")
    keys.type("left 5-", delay=20)
    expect(game.get_by_role("status")).to_contain_text("Line 9:")
    numbers, frame = game.locator(".dd-line-numbers"), game.locator(".dd-record").bounding_box()
    assert numbers.inner_text().split() == list("123456789")
    gutter = numbers.bounding_box()
    assert gutter["y"] < frame["y"]  # the first lines have scrolled away, and the last is in sight
    assert gutter["y"] + gutter["height"] <= frame["y"] + frame["height"]
    typed = box.input_value()

    lab.restart_kernel()
    lab.run_all()
    expect(game).to_have_js_property("inert", False)
    expect(box).to_have_value(typed)
    assert typed.endswith("me 6-6\nleft pass\npartner 6-1\nright 1-1\nme 6-5\nleft 5-")
    assert (lab.folder / "my-work.jsonl").read_text().count('"name": "record') <= 16  # of 45 keys and taps


def test_typing_is_kept_after_a_pause_with_nothing_else_pressed(lab):
    game = view(lab, "own_game")
    game.get_by_role("button", name="New record").click()
    settled(game).locator(".dd-record").click()
    lab.page.keyboard.press("ControlOrMeta+End")
    lab.page.keyboard.type(" 4-4 3-")
    work = lab.folder / "my-work.jsonl"
    for _ in range(300):
        if work.exists() and "hand: 4-4 3-" in work.read_text():
            break
        lab.page.wait_for_timeout(100)
    assert "hand: 4-4 3-" in work.read_text()
