"""Lesson 8: entering a game, what is shown of it, and never losing one."""

import re
from fractions import Fraction

import pytest

from domino_lib import Table, domino_set, example, explore
from domino_lib.work.current import Desk, sit_at
from domino_lib.work.games import kept_records
from domino_lib.work.log import Work
from domino_lib.work.stores import FileStore
from tests.widgets.explorers.looking import (
    listed_deals,
    passes,
    said,
    shown_percent,
    table_under,
    take,
    tappable,
)
from tests.widgets.using import Using

ENDGAME = example("endgame").record()
SHORT = "players: me Dad\nhand: 6-4 4-1 1-0 2-0 6-3 6-2 5-4\nDad 4-4\nme 6-4\n"


def box(used):
    return "".join(used.control("Record", "textarea").children).removeprefix("\n")


def write(used, text, settle=True):
    field = used.control("Record", "textarea").attributes
    used.act(field["name"], text)
    return used.act(field["data-settled"]) if settle else used


def games(used):
    return [option.text for option in used.control("Game on show", "select").children]


def test_a_whole_game_can_be_tapped_in_and_undone():
    used, game = Using(explore.own_game()), example("endgame")
    for tile in ["0-0", "0-0", *map(str, example("endgame", 0).hands[0])]:
        used.press(tile)
    dealt = box(used)
    assert tappable(used) == []
    used.press("Partner")
    for seat, move, _ in game.history:
        if move:
            take(used, move)
        else:
            used.press(f"{('You', 'Left', 'Partner', 'Right')[seat]} knocked")
    assert Table.parse(box(used)).turns == game.history
    assert "in the one deal that fits" in used.text
    for _ in game.history:
        used.press("Undo")
    assert box(used) == dealt


def test_a_new_record_takes_its_table_and_opening_and_a_hand_may_be_small():
    used = (
        Using(explore.own_game()).choose("Table", "two players").choose("Opening", "any").press("New record")
    )
    used.press("2-1").press("3-1").press("That is my whole hand").press("You").press("2-1")
    assert box(used) == "players: me opponent\nrules: block\nopening: free\nhand: 2-1 3-1\nme 2-1\n"
    assert said(used).startswith("Turn 1. You opened with 2-1. Opponent is next. The hand size is 2,")


@pytest.mark.parametrize("turn", [16, 17, 19, 21])
def test_each_turn_against_every_deal_listed(turn):
    used, game = Using(explore.own_game(ENDGAME)).slide("After turn", turn), example("endgame", turn)
    deals = listed_deals(game)
    assert f"The line {game.line}," in used.text
    assert f"all {len(deals):,} deals" in used.text
    assert said(used).startswith(f"Turn {turn}. ")
    assert said(used).endswith(("You are", "Left is", "Partner is", "Right is")[game.turn] + " next.")
    rows = table_under(used, "Player")
    assert [row[0] for row in rows] == ["Left", "Partner", "Right"]
    for seat, (_, passed, chance) in enumerate(rows, 1):
        able = sum(any(set(game.ends) & set(tile) for tile in deal[seat - 1]) for deal in deals)
        assert chance == shown_percent(Fraction(able, len(deals)))
        assert set(map(int, re.findall(r"\d", passed))) == passes(game, seat)
    assert tappable(used) == []  # a turn is added only at the end


def test_the_turns_on_offer_are_those_of_some_deal():
    game = example("endgame", 19)
    used, deals = Using(explore.own_game(game.record())), listed_deals(game)
    fitting = [{tile for tile in deal[game.turn - 1] if set(tile) & set(game.ends)} for deal in deals]
    assert set(tappable(used)) == {f"{high}-{low}" for tiles in fitting for high, low in tiles}
    assert any(label.endswith("knocked") for label in used.buttons()) == (set() in fitting)


def test_the_end_is_announced():
    used = Using(explore.own_game(example("first game").record()))
    assert said(used) == "Turn 13. You played 3-0 on 3. The hand is over."
    assert "You, no tiles. Opponent holds, 2 tiles face down." in used.text


def test_a_button_pressed_just_after_typing_records_no_turn_of_its_own():
    typed = "hand: 6-6 6-5 6-4 6-3 6-2 5-5 0-0\nme 6-6\nleft pass\n"
    for button in Using(explore.own_game("hand: 6-6 6-5 6-4 6-3 6-2 5-5 0-0\nme 6-6")).controls("button"):
        if button.label != "New record":
            used = Using(explore.own_game("hand: 6-6 6-5 6-4 6-3 6-2 5-5 0-0\nme 6-6"))
            write(used, typed, settle=False).act(button.attributes["name"], button.attributes["value"])
            assert box(used) == typed


def test_a_bad_record_is_kept_and_its_line_named_and_numbered():
    text = "\n" + SHORT + "Dad 3-3"
    used = write(Using(explore.own_game(SHORT)), text)
    assert said(used).startswith("Line 6: 3-3 does not fit")
    assert "Who holds what" not in used.text
    assert [node.text for node in used.page.everything() if "dd-line-numbers" in node.classes] == [
        "1 2 3 4 5 6"
    ]
    assert box(used) == box(Using(explore.own_game(SHORT))) == text


def test_names_stay_text():
    used = Using(explore.own_game("players: me <i>**a**</textarea>\nhand: 6-6 1-0\nme 6-6"))
    assert "<i>**a**</textarea> is next" in said(used)
    assert "<i>" not in used.screen["html"] + used.session.still()


def test_too_long_a_record_is_refused_and_the_game_stays():
    used = write(Using(explore.own_game(SHORT)), "x" * 20_001, settle=False)
    assert "cannot be longer than 20,000 characters" in used.text
    assert box(used) == SHORT


def test_a_double_twelve_hand_can_be_tapped_in():
    used = write(Using(explore.own_game()), "set: 12\nhand:")
    for tile in domino_set(12)[-9:]:
        used.press(str(tile))
    used.press("That is my whole hand").press("12-12")
    assert said(used).startswith("Turn 1. You opened with 12-12. Left is next. The hand size is 9,")


def test_typing_is_kept_when_it_settles_and_not_at_every_key(tmp_path):
    file = tmp_path / "my-work.jsonl"
    sit_at(Desk(Work(FileStore(file))))
    used, text = Using(explore.own_game()), SHORT + "Dad 6-"
    for length in range(1, len(text) + 1):
        write(used, text[:length], settle=False)
    assert not file.exists()
    write(used, text)
    write(used, text)
    assert len(file.read_bytes().splitlines()) == 1
    sit_at(Desk(Work(FileStore(file))))
    assert box(Using(explore.own_game())) == text
    assert box(used.press("Undo")).endswith("hand:")


def test_looking_writes_nothing(work):
    used = Using(explore.own_game(ENDGAME)).slide("After turn", 3).choose("Table", "two players")
    used.press("New record").choose("Game on show", "The one in this cell")
    assert (box(used), len(work)) == (ENDGAME, 0)


def test_a_given_record_opens_unless_it_was_edited_there():
    write(Using(explore.own_game()), "hand: 1-1")
    assert box(Using(explore.own_game(SHORT))) == SHORT
    Using(explore.own_game(SHORT)).press("6-5")
    used = Using(explore.own_game(SHORT))
    assert box(used) == SHORT + "Dad 6-5 on 6\n"
    assert box(Using(explore.own_game(ENDGAME))) == ENDGAME
    assert box(Using(explore.own_game())) == "hand: 1-1"
    assert box(used.choose("Game on show", "The one in this cell")) == SHORT


@pytest.mark.parametrize(
    "begin_another",
    [
        lambda used: used.press("New record").press("5-5"),
        lambda used: write(used, ENDGAME),
        lambda used: write(write(used, ""), "p"),
    ],
    ids=["new record", "pasted over", "cleared"],
)
def test_an_earlier_game_is_never_lost(begin_another):
    second = box(begin_another(write(Using(explore.own_game()), SHORT)))
    used = Using(explore.own_game())
    assert box(used) == second
    assert [box(used.choose("Game on show", game)) for game in games(used)] == [SHORT, second]


def test_new_record_keeps_typing_that_had_not_settled(work):
    write(Using(explore.own_game()), SHORT, settle=False).press("New record")
    assert [record.text for record in kept_records(work)] == [SHORT]


def test_a_correction_is_the_same_game(work):
    used = write(Using(explore.own_game()), SHORT).press("6-5").press("Undo")
    write(used, SHORT.replace("me 6-4", "me 4-1"))
    assert [record.text for record in kept_records(work)] == [SHORT.replace("me 6-4", "me 4-1")]


def test_two_views_of_one_game_do_not_write_over_each_other(work):
    one = write(Using(explore.own_game()), SHORT)
    other = Using(explore.own_game())
    one.press("6-5")
    other.press("6-1")
    assert [record.text for record in kept_records(work)] == [
        SHORT + "Dad 6-5 on 6\n",
        SHORT + "Dad 6-1 on 6\n",
    ]


def test_it_says_when_a_game_cannot_be_saved(tmp_path):
    sit_at(Desk(Work(FileStore(tmp_path / "gone" / "my-work.jsonl"))))
    assert "Your work is not being saved" in Using(explore.own_game()).press("5-5").text
