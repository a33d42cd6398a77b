import re
from html import escape
from xml.etree import ElementTree

import pytest

from domino_lib import Table, chart, domino_set, draw, example
from domino_lib.pictures import canvas
from domino_lib.pictures.pips import tile_face

ENDGAME = example("endgame")
PICTURES = {
    "6-5 3-0": draw.tiles("6-5 3-0"),
    "Highlighted, 1: 6-5": draw.hands({"You": "6-5 3-0", "<Them>": 3}, lit="6-5 6-5"),
    "with ends 5 and 1": draw.line(ENDGAME.line),
    "190 tiles": draw.triangle(18),
    "49 ordered pairs": draw.square(),
    "Highlighted, 2: 1-4 4-1": draw.dice_grid([(4, 1), (1, 4)]),
    "Theirs, black: 1 on the bar, 7 on 19": draw.board([24], [25, *[6] * 7]),
    "In both: 5-4": draw.venn({"five": "5-4 5-0", "four": "5-4 4-1"}),
    "then 1/2: heads": draw.tree("toss", {("1/2", "heads"): {}, ("1/2", "tails"): {}}),
    "0 to 6": draw.graph(6, lit=5),
    "knock: 27.4%": draw.bars({"knock": 26 / 95}),
    "5-2: left (2) 0%, partner (1) 100%": draw.holdings(Table.parse(ENDGAME.record())),
    "Next player holds 7: 67%, 43%, 27%": draw.card(),
}


@pytest.mark.parametrize(("words", "picture"), PICTURES.items(), ids=list(PICTURES))
def test_a_picture_is_valid_and_its_alt_text_gives_its_numbers(words, picture):
    assert ElementTree.fromstring(picture.svg).tag.endswith("svg")
    assert words in picture.alt
    assert f'<img alt="{escape(picture.alt)}"' in picture.html


@pytest.mark.parametrize("lying", [False, True])
def test_every_tile_has_its_pips_in_different_places(lying):
    for tile in domino_set(18):
        assert len(set(re.findall(r"M[\d. ]+h\.01", tile_face(tile, 0, 0, lying)))) == tile.weight


def test_a_long_line_stays_on_its_card():
    picture = draw.line(ENDGAME.line)
    boxes = [
        {k: float(rect.get(k)) for k in ("x", "y", "width", "height")}
        for rect in ElementTree.fromstring(f"<g>{picture.body}</g>").iter("rect")
    ]
    assert len(boxes) == len(ENDGAME.line)
    assert all(
        0 <= b["x"] <= picture.width - b["width"] and 0 <= b["y"] <= picture.height - b["height"]
        for b in boxes
    )


def test_any_changed_number_changes_what_nbval_compares():
    points = dict.fromkeys(range(2000), 42.0)
    before = repr(chart.lines({"mean": points}, "deals", "weight"))
    assert repr(chart.lines({"mean": points}, "deals", "weight")) == before
    assert repr(chart.lines({"mean": points | {777: 42.001}}, "deals", "weight")) != before
    assert "0: 27.4%" in chart.bars({"hands": {0: 26 / 95}}, "sixes", "chance", chances=True).html


def test_words_in_a_table_stay_text():
    assert "<i>" not in draw.table({"<i>": ["<i>"]}).html


def luminance(colour):
    parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    ("ink", "paper"),
    [*((ink, "CARD") for ink in ("INK", "MUTED", "BLUE", "RUST", "GREEN")), ("INK", "AMBER")],
)
def test_text_inside_pictures_meets_wcag_aa(ink, paper):
    assert (luminance(getattr(canvas, paper)) + 0.05) / (luminance(getattr(canvas, ink)) + 0.05) >= 4.5
