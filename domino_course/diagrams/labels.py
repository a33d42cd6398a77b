"""The labels on a diagram: words that wrap, stacked fractions, and blanks for the learner to fill."""

import re
from decimal import Decimal
from fractions import Fraction
from textwrap import wrap
from typing import Any

from domino_lib.errors import Impossible
from domino_lib.pictures.canvas import BLUE, INK, WHITE, Picture, box, path, text, text_width
from domino_lib.pictures.checks import short
from domino_lib.text import quoted

TYPE, LINE = 15, 17
BLANK = re.compile(r"\[([a-z])\]")


def blank(letter: str) -> str:
    """A box in place of a value in a diagram or a table. It is filled in by the part with this letter."""
    if not BLANK.fullmatch(f"[{letter}]"):
        raise Impossible(f'a blank has one small letter, such as "a", and not {quoted(letter)}')
    return f"[{letter}]"


def written(value: object) -> str:
    return short(figure(value) if isinstance(value, int | float) else value)


def spoken(value: object) -> str:
    return BLANK.sub(r"blank (\1)", written(value))


def exact(value: object) -> Fraction | None:
    """The number that a label shows, or None for a blank or for words."""
    digits = written(value).replace(",", "")
    return Fraction(digits) if re.fullmatch(r"-?\d+(\.\d+|/[1-9]\d*)?", digits) else None


def blank_box(words: str, colour: str = BLUE) -> str:
    """A blank, which grows about its middle to hold a longer answer."""
    size = TYPE if len(words) <= 3 else 12
    width = max(34, text_width(words, size) + 4)
    return box(17 - width / 2, 0, width, 28, WHITE, colour, 2, 4) + text(
        17, 19, words, size, "middle", colour
    )


def drawn(value: object, colour: str = INK, bold: bool = False, letters: int = 12) -> Picture:
    """One label. Its words wrap at so many `letters`."""
    words = written(value)
    if letter := BLANK.fullmatch(words):
        return Picture(blank_box(f"({letter[1]})"), 34, 28, spoken(words))
    is_fraction = re.fullmatch(r"[\d,]+/[\d,]+", words)
    lines = words.split("/") if is_fraction else wrap(words, letters, break_long_words=False)
    # The card has a margin, so a label need not allow for the widest font as a box must.
    width = max((text_width(line, TYPE - 1, bold) for line in lines), default=0) + 2
    body = path(f"M0 {LINE}H{width}", colour, 1.2) if is_fraction else ""
    for row, line in enumerate(lines):
        body += text(width / 2, LINE * row + 14, line, TYPE, "middle", colour, bold)
    return Picture(body, width, LINE * len(lines), words)


def centred(label: Picture, x: float, y: float) -> str:
    return label.at(round(x - label.width / 2, 1), round(y - label.height / 2, 1))


def in_a_row(labels: list[Picture]) -> Picture:
    body, x, height = "", 0.0, max(label.height for label in labels)
    for label in labels:
        body += centred(label, x + label.width / 2, height / 2)
        x += label.width + 2
    return Picture(body, x - 2, height, " ".join(label.alt for label in labels))


def figure(value: Any) -> str:
    """A number as a picture writes it.

    >>> figure(1200), figure(1 / 3), figure(1e-5)
    ('1,200', '0.333333', '0.00001')
    """
    if isinstance(value, str):
        return value
    return f"{Decimal(f'{float(value):.6g}'):,f}" if value % 1 else f"{int(value):,}"
