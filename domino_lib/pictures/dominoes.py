"""Hands, lines and whole sets."""

from collections.abc import Mapping
from itertools import product
from math import ceil

from domino_lib.dominoes import tiles as sets
from domino_lib.dominoes.line import Line
from domino_lib.dominoes.tiles import Tiles, TilesLike
from domino_lib.pictures.canvas import MUTED, RUST, Picture, path, stack, text, text_width
from domino_lib.pictures.markup import counted
from domino_lib.pictures.pips import HALF, tile_back, tile_face

MOST_IN_A_ROW = 17
LINE_WIDTH = 640

Hands = Mapping[str, TilesLike | int]


def _highlights(lit: TilesLike, highest: int | None = None) -> Tiles:
    """The tiles to highlight. Naming one twice does no harm here."""
    return sets.tiles({sets.Tile(*pair) for pair in sets.written_pairs(lit, highest)}, highest)


def _marked(shown: Tiles, lit: Tiles) -> str:
    marked = Tiles(tile for tile in shown if tile in lit)
    return f" Highlighted, {len(marked)}: {marked}." if marked else ""


def tiles(row: TilesLike | int, lit: TilesLike = ()) -> Picture:
    """Tiles standing side by side, or for a number, that many face down."""
    across, down = HALF + 7, 2 * HALF + (6 if isinstance(row, int) else 20)
    shown = Tiles() if isinstance(row, int) else sets.tiles(row, None)
    count = row if isinstance(row, int) else len(shown)
    lit = _highlights(lit)
    if not count:
        return Picture(text(0, 15, "no tiles", colour=MUTED), 60, 20, "No tiles.")
    body, per_row = "", ceil(count / ceil(count / MOST_IN_A_ROW))
    for place in range(count):
        x, y = place % per_row * across, place // per_row * down
        if shown:
            body += tile_face(shown[place], x, y, lit=shown[place] in lit)
            body += text(x + HALF / 2, y + 2 * HALF + 14, shown[place], 12, "middle", MUTED)
        else:
            body += tile_back(x, y)
    alt = counted(count, "tile") + (f": {shown}.{_marked(shown, lit)}" if shown else " face down.")
    return Picture(body, per_row * across - 7, ceil(count / per_row) * down - 4, alt)


def hands(rows: Hands, lit: TilesLike = ()) -> Picture:
    """A named group of tiles for each entry, side by side where they fit. A number means face down."""
    body, alts = "", []
    x = y = width = bottom = 0.0
    for name, row in rows.items():
        picture = tiles(row, lit)
        room = max(picture.width, text_width(name))
        if x and x + room > LINE_WIDTH + 40:
            x, y = 0, bottom + 12
        body += text(x, y + 12, name, bold=True) + picture.at(x, y + 20)
        alts.append(f"{name}, {picture.alt[0].lower()}{picture.alt[1:]}")
        width, bottom = max(width, x + room), max(bottom, y + 20 + picture.height)
        x += room + 34
    return Picture(body, width, bottom, " ".join(alts))


def line(played: Line | TilesLike, lit: TilesLike = ()) -> Picture:
    """The line of play, with doubles crosswise. A long one snakes back, as it would on a table."""
    played = played if isinstance(played, Line) else Line.parse(played, None)
    if not played:
        return Picture(text(0, 15, "Nothing has been played.", colour=MUTED), 170, 20, "An empty line.")
    lit = _highlights(lit)
    edge, pitch = 46, 2 * HALF + 8
    x, y, heading, right = edge, HALF, 1, 0
    body = text(x - 6, y + 5, f"end {played.ends[0]}", 13, "end", RUST, bold=True)
    for pair, tile in zip(played.pairs, played.tiles, strict=True):
        length = HALF if tile.is_double else 2 * HALF
        if not edge <= x + heading * length <= edge + LINE_WIDTH:
            body += path(f"M{x} {y}c{heading * 36} 0 {heading * 36} {pitch} 0 {pitch}", MUTED, 3)
            y, heading = y + pitch, -heading
        corner = min(x, x + heading * length), y - (HALF if tile.is_double else HALF / 2)
        facing = pair if heading > 0 else (pair[1], pair[0])
        body += tile_face(facing, *corner, lying=not tile.is_double, lit=tile in lit)
        x += heading * (length + 4)
        right = max(right, x)
    body += text(
        x + heading * 4, y + 5, f"end {played.ends[1]}", 13, "start" if heading > 0 else "end", RUST, True
    )
    alt = f"The line {played}, with ends {played.ends[0]} and {played.ends[1]}.{_marked(played.tiles, lit)}"
    return Picture(body, right + edge, y + HALF, alt)


def position(played: Line | TilesLike, rows: Hands, lit: TilesLike = ()) -> Picture:
    """The line, with hands below it."""
    return stack(line(played, lit), hands(rows, lit))


def _grid(
    pairs: list[tuple[int, int]], lit: list[tuple[int, int]], axes: tuple[str, str], alt: str
) -> Picture:
    across, down, left, top = 2 * HALF + 8, HALF + 8, 62, 42
    size = max(map(max, pairs)) + 1
    body = text(left, 12, axes[1], 13, colour=MUTED) + text(0, top - 8, axes[0], 13, colour=MUTED)
    for number in range(size):
        body += text(left + number * across + HALF, top - 8, number, anchor="middle", bold=True)
        body += text(left - 14, top + number * down + 20, number, anchor="end", bold=True)
    for row, column in pairs:
        body += tile_face((row, column), left + column * across, top + row * down, True, (row, column) in lit)
    return Picture(body, left + size * across - 8, top + size * down - 8, alt)


def triangle(highest: int = 6, lit: TilesLike = ()) -> Picture:
    """A whole set, with one row for each lower number."""
    whole_set, lit = sets.domino_set(highest), _highlights(lit, highest)
    alt = (
        f"The {len(whole_set)} tiles of a double-{highest} set in a triangle, one row for each lower number, "
        f"from {highest + 1} tiles in the top row down to 1.{_marked(whole_set, lit)}"
    )
    low_first = [(low, high) for high, low in whole_set]
    return _grid(low_first, [(low, high) for high, low in lit], ("lower", "higher number"), alt)


def square(highest: int = 6, lit: TilesLike = ()) -> Picture:
    """Every ordered pair, so that each mixed tile is drawn twice."""
    numbers, lit = range(sets.set_size(highest) + 1), _highlights(lit, highest)
    pairs = list(product(numbers, numbers))
    marked = [pair for pair in pairs if sets.Tile(*pair) in lit]
    alt = f"A {len(numbers)} by {len(numbers)} grid of {len(pairs)} ordered pairs, drawn as tiles."
    alt += f" Highlighted: {', '.join(map(str, marked))}." if marked else ""
    return _grid(pairs, marked, ("left", "right half"), alt)
