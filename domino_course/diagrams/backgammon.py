"""Dice, and the board."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from domino_lib.errors import Impossible, whole_number
from domino_lib.pictures.canvas import (
    BLUE,
    INK,
    MUTED,
    RUST,
    WHITE,
    Picture,
    box,
    disc,
    path,
    text,
    text_width,
)
from domino_lib.pictures.checks import few, named
from domino_lib.pictures.flow import wrapping
from domino_lib.pictures.pips import die_face
from domino_lib.text import counted, quoted

BAR = 25
POINT, DEPTH, TOP, HEIGHT = 34, 118, 20, 280
TYPE = 15
MOST_CHECKERS, MOST_DICE = 60, 120


def dice(faces: Iterable[int], lit: Collection[int] = ()) -> Picture:
    """Dice in a row. Those that show a number in `lit` are highlighted."""
    shown = [whole_number(face, "the face of a die", 1, 6) for face in few(faces, "dice", MOST_DICE)]
    marked = sorted(set(shown) & set(few(lit, "highlights", MOST_DICE)))
    bodies = (f'<g transform="scale(1.4)">{die_face(face, 0, 0, face in marked)}</g>' for face in shown)
    each = [Picture(body, 42, 42, "") for body in bodies]
    body = "".join(die.at(place % 12 * 50, place // 12 * 50) for place, die in enumerate(each))
    alt = f"{counted(len(shown), 'die', 'dice')}: {', '.join(map(str, shown))}."
    alt += f" Highlighted: {', '.join(map(str, marked))}." if marked else ""
    flow = wrapping(*(die.as_piece() for die in each), gap="4px")
    return Picture(body, 50 * min(len(each), 12), 50 * ((len(each) + 11) // 12), alt, flow)


def _place(point: int) -> tuple[float, int]:
    """The middle of a point across the board, and 1 if it hangs from the top or -1 if it stands."""
    column, heading = (point - 13, 1) if point > 12 else (12 - point, -1)
    if column >= 6:
        column += 1  # past the bar
    return (column + 0.5) * POINT, heading


def _pile(x: float, base: float, heading: int, count: int, fill: str) -> str:
    shown = min(count, 5)
    heights = [base + heading * (15 + 25 * level) for level in range(shown)]
    contrast = INK if fill == WHITE else WHITE
    body = "".join(disc(x, y, 14, fill, contrast, 1.3) for y in heights)
    if count > shown:
        body += text(x, heights[-1] + 5, count, TYPE, "middle", contrast, bold=True)
    return body


def _note(point: int, words: str, crowded: bool) -> str:
    """Words on a point, kept on the board. In a crowd, neighbours take turns at three heights."""
    x, heading = _place(point)
    half = text_width(words, TYPE, bold=True) / 2
    if half > 3 * POINT:
        raise Impossible(f"the note {quoted(words)} is too long for a board")
    depth = 76 + 19 * (point % 3) if crowded else 76
    y = (TOP if heading > 0 else TOP + HEIGHT) + heading * depth + 5
    return text(min(max(x, half), 13 * POINT - half), y, words, TYPE, "middle", bold=True)


def _side(points: Iterable[int]) -> Counter[int]:
    return Counter(whole_number(point, "a point", 1, BAR) for point in few(points, "checkers", MOST_CHECKERS))


def _listed(side: Mapping[int, int]) -> str:
    places = [
        f"{count} on {'the bar' if point in (0, BAR) else point}" for point, count in sorted(side.items())
    ]
    return ", ".join(places) if places else "none"


def board(mine: Iterable[int], theirs: Iterable[int], notes: Mapping[int, str] | None = None) -> Picture:
    """A board from your side. Checkers are listed by their owner's own points; 25 is the bar."""
    white, dark = _side(mine), _side(theirs)
    notes = {} if notes is None else notes
    named(notes, "notes", BAR - 1, least=0)
    noted = [whole_number(point, "a point with a note", 1, BAR - 1) for point in notes]
    width, bottom = 13 * POINT, TOP + HEIGHT
    body = box(0, TOP, width, HEIGHT, "#f0e4cb", INK, 2) + box(6 * POINT, TOP, POINT, HEIGHT, "#a98a62", INK)
    for point in range(1, BAR):
        x, heading = _place(point)
        base = TOP if heading > 0 else bottom
        shade = "#c9a678" if point % 2 else "#9db4c8"
        body += path(f"M{x - 16:g} {base}l16 {heading * DEPTH}l16 {-heading * DEPTH}z", "none", fill=shade)
        body += text(x, base - heading * 12 + 5, point, TYPE, "middle", MUTED)
        body += _pile(x, base, heading, white[point], WHITE) + _pile(x, base, heading, dark[BAR - point], INK)
    for point in noted:
        body += _note(point, notes[point], crowded=any(0 < abs(point - other) < 3 for other in noted))
    for side, heading, fill in ((white, -1, WHITE), (dark, 1, INK)):
        body += _pile(6.5 * POINT, TOP + HEIGHT / 2 + 6 * heading, heading, side[BAR], fill)
    body += text(width, bottom + 38, "your home board", TYPE, "end", BLUE)
    body += text(0, bottom + 38, "You are white, and move from 24 to 1.", TYPE, colour=RUST)
    facing = {BAR - point: count for point, count in dark.items()}
    alt = (
        "A backgammon board with your point numbers."
        f" Yours, white: {_listed(white)}. Theirs, black: {_listed(facing)}."
    )
    alt += "".join(f" Point {point}: {note}." for point, note in notes.items())
    return Picture(body, width, bottom + 42, alt)
