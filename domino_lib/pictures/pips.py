"""One tile or one die, with its pips."""

from domino_lib.pictures.canvas import BLUE, INK, MUTED, WHITE, box, panel, path

HALF = 30

# Up to nine, pips take places on a three-by-three grid, numbered from 0 in reading order.
_PLACES = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")
# From ten to eighteen they stand in rows of these lengths.
_ROWS = ("424", "434", "444", "32323", "4334", "4434", "4444", "43334", "43434")


def _pips(number: int, x: float, y: float, lying: bool = False) -> str:
    if number < len(_PLACES):
        spots = [(int(place) % 3 * 8 - 8.0, int(place) // 3 * 8 - 8.0) for place in _PLACES[number]]
    else:
        rows = [int(length) for length in _ROWS[number - len(_PLACES)]]
        spots = [
            ((place - (length - 1) / 2) * 6, row * 20 / (len(rows) - 1) - 10)
            for row, length in enumerate(rows)
            for place in range(length)
        ]
    if lying:
        spots = [(-down, across) for across, down in spots]
    # A dot is a stroke of no length with round ends, which keeps saved notebooks small.
    dots = "".join(f"M{x + HALF / 2 + across:g} {y + HALF / 2 + down:g}h.01" for across, down in spots)
    return path(dots, INK, 5.6 if number < len(_PLACES) else 3.8) if dots else ""


def tile_marks(pair: tuple[int, int], x: float, y: float, lying: bool = False) -> str:
    """A tile's pips and dividing line, without its body."""
    across, down = (HALF, 0) if lying else (0, HALF)
    divider = f"M{x + HALF:g} {y + 4:g}v{HALF - 8}" if lying else f"M{x + 4:g} {y + HALF:g}h{HALF - 8}"
    return path(divider, MUTED) + _pips(pair[0], x, y, lying) + _pips(pair[1], x + across, y + down, lying)


def tile_face(pair: tuple[int, int], x: float, y: float, lying: bool = False, lit: bool = False) -> str:
    """A tile with its top left corner at (x, y)."""
    width, height = (2 * HALF, HALF) if lying else (HALF, 2 * HALF)
    return panel(x, y, width, height, lit) + tile_marks(pair, x, y, lying)


def tile_back(x: float, y: float) -> str:
    diamond = path(f"M{x + HALF / 2:g} {y + HALF - 9:g}l6 9l-6 9l-6 -9z", WHITE)
    return box(x, y, HALF, 2 * HALF, BLUE, INK, radius=4) + diamond


def die_face(number: int, x: float, y: float, lit: bool = False) -> str:
    return panel(x, y, HALF, HALF, lit) + _pips(number, x, y)
