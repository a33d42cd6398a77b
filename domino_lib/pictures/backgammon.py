"""Dice, the grid of 36 rolls, and the board."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from domino_lib.backgammon.dice import ROLLS, Roll
from domino_lib.errors import whole_number
from domino_lib.pictures.canvas import BLUE, INK, MUTED, RUST, WHITE, Picture, box, disc, path, text
from domino_lib.pictures.pips import HALF, die_face

BAR = 25
POINT, DEPTH, TOP, HEIGHT = 34, 118, 20, 280


def dice_grid(lit: Collection[Roll] = ()) -> Picture:
    """All 36 rolls: a row for each face of the first die, a column for each of the second."""
    across, down, left, top = 2 * HALF + 16, HALF + 10, 44, 42
    body = text(left, 12, "second die", 13, colour=MUTED) + text(0, top - 8, "first", 13, colour=MUTED)
    for face in range(1, 7):
        body += text(left + (face - 1) * across + HALF, top - 8, face, anchor="middle", bold=True)
        body += text(left - 14, top + (face - 1) * down + 20, face, anchor="end", bold=True)
    for roll in ROLLS:
        x, y = left + (roll[1] - 1) * across, top + (roll[0] - 1) * down
        body += die_face(roll[0], x, y, roll in lit) + die_face(roll[1], x + HALF + 3, y, roll in lit)
    marked = [f"{a}-{b}" for a, b in ROLLS if (a, b) in lit]
    alt = "The 36 rolls of two dice in a six by six grid."
    alt += f" Highlighted, {len(marked)}: {' '.join(marked)}." if marked else ""
    return Picture(body, left + 6 * across - 12, top + 6 * down - 8, alt)


def _place(point: int) -> tuple[float, int]:
    """The middle of a point across the board, and 1 if it hangs from the top or -1 if it stands."""
    column = point - 13 if point > 12 else 12 - point
    return (column + (column >= 6) + 0.5) * POINT, 1 if point > 12 else -1


def _pile(x: float, base: float, heading: int, count: int, fill: str) -> str:
    shown = min(count, 5)
    heights = [base + heading * (15 + 25 * level) for level in range(shown)]
    body = "".join(disc(x, y, 14, fill, INK if fill == WHITE else WHITE, 1.3) for y in heights)
    if count > shown:
        body += text(
            x, heights[-1] + 5, count, anchor="middle", colour=INK if fill == WHITE else WHITE, bold=True
        )
    return body


def board(mine: Iterable[int], theirs: Iterable[int], notes: Mapping[int, str] | None = None) -> Picture:
    """A board from your side. Checkers are listed by their owner's own points; 25 is the bar."""
    white, dark = (
        Counter(whole_number(point, "a point", 1, BAR) for point in side) for side in (mine, theirs)
    )
    notes, width, bottom = notes or {}, 13 * POINT, TOP + HEIGHT
    body = box(0, TOP, width, HEIGHT, "#f0e4cb", INK, 2) + box(6 * POINT, TOP, POINT, HEIGHT, "#a98a62", INK)
    for point in range(1, BAR):
        x, heading = _place(point)
        base = TOP if heading > 0 else bottom
        shade = "#c9a678" if point % 2 else "#9db4c8"
        body += path(f"M{x - 16:g} {base}l16 {heading * DEPTH}l16 {-heading * DEPTH}z", "none", fill=shade)
        body += text(x, base - heading * 11 + 4, point, 12, "middle", MUTED)
        body += _pile(x, base, heading, white[point], WHITE) + _pile(x, base, heading, dark[BAR - point], INK)
        if point in notes:
            body += text(x, base + heading * 76 + 5, notes[point], 13, "middle", bold=True)
    for side, heading, fill in ((white, -1, WHITE), (dark, 1, INK)):
        body += _pile(6.5 * POINT, TOP + HEIGHT / 2 + 6 * heading, heading, side[BAR], fill)
    body += text(9.5 * POINT + 17, bottom + 34, "your home board", 13, "middle", BLUE)
    body += text(0, bottom + 34, "You are white, and move from 24 to 1.", 13, colour=RUST)

    def listed(side: Mapping[int, int]) -> str:
        places = [
            f"{count} on {'the bar' if point in (0, BAR) else point}" for point, count in sorted(side.items())
        ]
        return ", ".join(places) or "none"

    facing = {BAR - point: count for point, count in dark.items()}
    alt = (
        f"A backgammon board with your point numbers. Yours, white: {listed(white)}. Theirs, black:"
        f" {listed(facing)}."
    )
    return Picture(
        body, width, bottom + 38, alt + "".join(f" Point {point}: {note}." for point, note in notes.items())
    )
