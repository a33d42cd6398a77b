"""Lesson 5: the seven counts, for any line and hand."""

from domino_lib import pictures as draw
from domino_lib.dominoes.line import Line
from domino_lib.dominoes.tiles import domino_set, tiles
from domino_lib.errors import Impossible
from domino_lib.pictures.markup import block
from domino_lib.widgets.live import LiveView, text_box

NUMBERS = range(7)


def _render(line: str, hand: str) -> str:
    played, mine = Line.parse(line), tiles(hand)
    if both := [tile for tile in mine if tile in played.tiles]:
        raise Impossible(f"{both[0]} cannot be both on the line and in your hand")
    unplayed = domino_set() - played.tiles
    unseen = unplayed - mine

    def remark(number: int) -> str:
        left = unplayed.showing(number)
        if number not in played.ends:
            return f"{left} is hanged" if len(left) == 1 and left[0].is_double else ""
        if not left:
            return "blocked"
        notes = ["hard"] * (len(left) == 1) + ["dead"] * (not unseen.showing(number))
        return f"{', '.join(notes)} end".strip()

    counts = draw.table(
        {
            "Number": NUMBERS,
            "Halves on line": map(played.halves, NUMBERS),
            "Tiles on line": [len(played.tiles.showing(number)) for number in NUMBERS],
            "In your hand": [len(mine.showing(number)) for number in NUMBERS],
            "Unseen": [len(unseen.showing(number)) for number in NUMBERS],
            "Note": map(remark, NUMBERS),
        }
    )
    rows = {"You": mine, "Unseen, and fit": unseen.showing(*played.ends)}
    return block(draw.position(played, rows).html) + counts.html


def line_reader() -> LiveView:
    controls = {
        "line": text_box("Line", "2-4 4-4 4-6 6-6 6-3 3-4", 620),
        "hand": text_box("Your hand", "5-4 3-1 2-2 6-0"),
    }
    return LiveView("Read a line", _render, controls).arranged()
