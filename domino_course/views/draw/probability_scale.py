"""The probability scale, with which workshop A begins."""

from collections.abc import Mapping
from math import lcm

from domino_course.diagrams.labels import centred, drawn, exact, in_a_row, spoken, written
from domino_course.diagrams.number_lines import MOST_MARKS, WIDTH, tiers
from domino_lib.errors import Impossible
from domino_lib.pictures.canvas import BLUE, INK, MUTED, RUST, WHITE, Picture, box, disc, path
from domino_lib.pictures.checks import named
from domino_lib.text import quoted


def scale(events: Mapping[str, object], values: bool = True) -> Picture:
    """The probability scale from 0 to 1, with each event at its probability. `values=False` hides those."""
    named(events, "events", MOST_MARKS, least=0)
    left, length = 38, WIDTH - 76
    labels, parts = [], 2
    for name, value in events.items():
        chance = exact(value)
        if chance is None or not 0 <= chance <= 1:
            raise Impossible(f"{quoted(name)} needs a probability from 0 to 1, and not {quoted(value)}")
        words = in_a_row([drawn(name, letters=14), *([drawn(value, BLUE)] if values else [])])
        labels.append(
            (left + length * float(chance), Picture(words.at(5, 3), words.width + 10, words.height + 6, ""))
        )
        parts = lcm(parts, chance.denominator)
    placed, pitch = tiers(labels), max((words.height for _, words in labels), default=0) + 8
    y = pitch * max((tier + 1 for _, tier in placed), default=0) + 8
    body, flags, parts = path(f"M{left} {y}h{length}", INK, 2), "", parts if parts <= 12 else 10
    body += "".join(path(f"M{left + length * part / parts:g} {y - 5}v10") for part in range(parts + 1))
    for share, value, meaning in ((0, "0", "impossible"), (0.5, "1/2", "even chance"), (1, "1", "certain")):
        x = left + length * share
        body += centred(drawn(value, bold=True), x, y + 26) + centred(drawn(meaning, MUTED), x, y + 54)
    for (x, words), (middle, tier) in zip(labels, placed, strict=True):
        corner = middle - words.width / 2, y - 16 - tier * pitch - words.height
        body += path(f"M{x:g} {y}V{corner[1] + 4:g}", RUST, 1.5) + disc(x, y, 4, RUST, RUST)
        flags += box(*corner, words.width, words.height, WHITE, RUST, radius=5) + words.at(*corner)
    alt = "The probability scale, from 0 (impossible) through 1/2 (even chance) to 1 (certain)."
    alt += "".join(f" At {written(value)}: {spoken(name)}." for name, value in events.items())
    return Picture(body + flags, WIDTH, y + 64, alt)
