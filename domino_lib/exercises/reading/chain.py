"""Working shown with an answer, such as 31824/116280 = 26/95 ≈ 0.274, which holds only if every part does."""

from collections.abc import Sequence
from dataclasses import replace

from domino_lib.errors import Impossible
from domino_lib.exercises.reading.rounding import Reading
from domino_lib.exercises.reading.statement import Part


def most_exact(parts: Sequence[Part], readings: Sequence[Reading]) -> Reading:
    """The one value of a chain, given the reading of each of its parts."""
    best_part, best = min(zip(parts, readings, strict=True), key=lambda pair: pair[1].last_place)
    notation = ""
    for position, (part, reading) in enumerate(zip(parts, readings, strict=True)):
        is_beside_about = any(side.is_approximate for side in parts[position : position + 2])
        if not _agrees(reading, best, is_approximate=is_beside_about):
            raise Impossible(f"{best_part.quotation} and {part.quotation} are not equal: give one value")
        if position:
            notation += " ≈ " if part.is_approximate else " = "
        notation += reading.notation
    return replace(best, notation=notation)


def _agrees(reading: Reading, exact: Reading, is_approximate: bool) -> bool:
    if reading.equals(exact) or ((reading.trails_off or is_approximate) and reading.cuts_off(exact.value)):
        return True
    # People write 26/95 = 0.274, but 1365 = 1400 is just false.
    may_be_rounded = is_approximate or (reading.is_decimal and reading.figures > 1)
    return may_be_rounded and reading.rounds(exact.value)
