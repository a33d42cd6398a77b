"""Venn diagrams of two or three sets, whose regions hold numbers, blanks or tiles."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, product
from math import dist

from domino_course.diagrams.labels import centred, drawn, spoken
from domino_lib.dominoes.tiles import Tiles
from domino_lib.errors import Impossible
from domino_lib.pictures.canvas import AMBER, BLUE, GREEN, INK, RUST, WHITE, Picture, box, fitted
from domino_lib.pictures.checks import few, named
from domino_lib.pictures.pips import tile_face
from domino_lib.text import counted, listed, quoted

WIDTH, RADIUS = 330, 104
TILE_SCALE, ACROSS, DOWN = 0.6, 39, 21  # a small tile, and the room that it takes

Region = tuple[int, ...]  # the sets that it is in
Spot = tuple[float, float]

# For two sets and for three: the centres of the circles, and the place of each region's label.
CENTRES = {2: ((112, 104), (218, 104)), 3: ((112, 104), (218, 104), (165, 190))}
LABELS: dict[int, dict[Region, Spot]] = {
    2: {(0,): (62, 104), (1,): (268, 104), (0, 1): (165, 104), (): (300, 203)},
    3: {(0,): (62, 84), (1,): (268, 84), (2,): (165, 244), (0, 1): (165, 58), (0, 2): (101, 174),
        (1, 2): (229, 174), (0, 1, 2): (165, 134), (): (300, 274)},
}  # fmt: skip


@dataclass(frozen=True)
class Circles:
    """The sets' circles. They are stretched when the tiles need more room."""

    count: int
    wide: float = 1
    tall: float = 1

    @property
    def height(self) -> float:
        return (CENTRES[self.count][-1][1] + RADIUS) * self.tall

    def region_at(self, x: float, y: float) -> Region:
        spot = x / self.wide, y / self.tall
        return tuple(order for order, centre in enumerate(CENTRES[self.count]) if dist(spot, centre) < RADIUS)

    def label_at(self, region: Region) -> Spot:
        x, y = LABELS[self.count][region]
        return x * self.wide, y * self.tall

    def outline(self, order: int, style: str = "") -> str:
        x, y = CENTRES[self.count][order]
        radii = f'rx="{RADIUS * self.wide:g}" ry="{RADIUS * self.tall:g}"'
        return f'<ellipse cx="{x * self.wide:g}" cy="{y * self.tall:g}" {radii} {style}/>'

    def painted(self, shaded: Collection[Region]) -> str:
        """Each overlap is painted over the sets that make it."""
        name = f"venn{self.count}-{self.height:.0f}"
        body = "".join(
            f'<clipPath id="{name}-{at}">{self.outline(at)}</clipPath>' for at in range(self.count)
        )
        for region in sorted(filter(None, LABELS[self.count]), key=len):
            paint = self.outline(region[0], f'fill="{AMBER if region in shaded else WHITE}"')
            for order in region[1:]:
                paint = f'<g clip-path="url(#{name}-{order})">{paint}</g>'
            body += paint
        for order, colour in enumerate((BLUE, RUST, GREEN)[: self.count]):
            body += self.outline(order, f'fill="none" stroke="{colour}" stroke-width="2"')
        return body


@cache
def _slots(circles: Circles, region: Region) -> list[Spot]:
    """The places for tiles in a region, nearest to its middle first."""
    corners, slots = list(product((-ACROSS / 2 - 1, ACROSS / 2 + 1), (-DOWN / 2, DOWN / 2))), []
    for y in range(DOWN // 2, int(circles.height), DOWN):
        xs = range(0, int(WIDTH * circles.wide), 2)
        fitting = {x: all(circles.region_at(x + dx, y + dy) == region for dx, dy in corners) for x in xs}
        for run in (list(run) for fits, run in groupby(xs, fitting.get) if fits):
            gaps = (run[-1] - run[0]) // ACROSS
            slots += [
                ((run[0] + run[-1] - gaps * ACROSS) / 2 + place * ACROSS, y) for place in range(gaps + 1)
            ]
    return sorted(slots, key=lambda slot: dist(slot, circles.label_at(region)))


def _circles_for(count: int, sizes: Mapping[Region, int]) -> Circles:
    circles = Circles(count)
    while any(len(_slots(circles, region)) < size for region, size in sizes.items() if region):
        circles = Circles(count, max(1, circles.tall * 1.2 / 1.8), circles.tall * 1.2)
    return circles


def _places(circles: Circles, region: Region, size: int) -> Iterator[Spot]:
    """In reading order. The tiles in no set lie in rows under the circles."""
    if region and size == 1:
        yield circles.label_at(region)
        return
    if region:
        yield from sorted(_slots(circles, region)[:size], key=lambda slot: slot[::-1])
        return
    columns = int(WIDTH * circles.wide - 8) // ACROSS
    for row, column in (divmod(place, columns) for place in range(size)):
        in_row = min(columns, size - row * columns)
        yield (
            WIDTH * circles.wide / 2 + (column - (in_row - 1) / 2) * ACROSS,
            circles.height + 18 + row * DOWN,
        )


def small_tile(pair: tuple[int, int]) -> Picture:
    body = f'<g transform="scale({TILE_SCALE})">{tile_face(pair, 0, 0, lying=True)}</g>'
    return Picture(body, 60 * TILE_SCALE, 30 * TILE_SCALE, "")


def laid_out(
    titles: list[str], contents: Mapping[Region, object], shaded: Collection[Region]
) -> tuple[Picture, dict[tuple[int, int], Spot]]:
    """The diagram without its tiles, and the place of each tile."""
    piles = {region: held for region, held in contents.items() if isinstance(held, Tiles)}
    circles = _circles_for(len(titles), {region: len(held) for region, held in piles.items()})
    names = [
        drawn(title, colour, True, 17) for title, colour in zip(titles, (BLUE, RUST, GREEN), strict=False)
    ]
    top, width = max(name.height for name in names[:2]) + 10, WIDTH * circles.wide
    spots: dict[tuple[int, int], Spot] = {}
    for region, held in piles.items():
        spots |= {
            tile: (x, y + top) for tile, (x, y) in zip(held, _places(circles, region, len(held)), strict=True)
        }
    bottom = max([top + circles.height + 6, *(y + DOWN / 2 for _, y in spots.values())])
    inside = circles.painted(shaded)
    for region in (region for region in contents if region not in piles):
        inside += centred(drawn(contents[region], letters=8), *circles.label_at(region))
    body = f'<g transform="translate(0 {top:g})">{inside}</g>'
    body += names[0].at(max(8, 84 - names[0].width / 2), 6)
    body += names[1].at(width - names[1].width - max(8, 84 - names[1].width / 2), 6)
    for name in names[2:]:
        body += centred(name, width / 2, bottom + name.height / 2)
        bottom += name.height
    frame = box(0, 0, width, bottom + 8, AMBER if () in shaded else WHITE, INK, 1.3)
    return Picture(frame + body, width, bottom + 8, ""), spots


def region_in_words(region: Region, names: list[str]) -> str:
    if not region:
        return "In neither set" if len(names) == 2 else "In no set"
    return f"In {listed(names[order] for order in region)}{' only' if len(region) < len(names) else ''}"


def venn_diagram(
    sets: Mapping[str, str], regions: Mapping[str, object] | None = None, shade: Collection[str] = ()
) -> Picture:
    """Two or three sets in a rectangle. `sets` maps a letter to a name, such as {"F": "Football"}.

    A region is the letters of the sets that it is in, such as "F", "FT" or "". It holds a value or `Tiles`.
    """
    named(sets, "sets", 3)
    named(regions or {}, "regions", 8, least=0)
    letters = list(sets)
    if len(letters) < 2 or not all(isinstance(letter, str) and len(letter) == 1 for letter in letters):
        raise Impossible('a Venn diagram needs two or three sets, each under one letter, such as "F"')

    def region(key: str) -> Region:
        if not set(str(key)) <= set(letters):
            raise Impossible(f"a region is named by the letters {listed(letters)}, and not by {quoted(key)}")
        return tuple(order for order, letter in enumerate(letters) if letter in key)

    contents = {region(key): held for key, held in (regions or {}).items()}
    shaded = [region(key) for key in few(shade, "shaded regions", 8)]
    titles = [letter if name in ("", letter) else f"{letter}: {name}" for letter, name in sets.items()]
    alt = f"A Venn diagram of {len(letters)} sets in a rectangle. {'. '.join(titles)}."
    for at, held in contents.items():
        words = f"{counted(len(held), 'tile')} {held}".strip() if isinstance(held, Tiles) else spoken(held)
        alt += f" {region_in_words(at, letters)}: {words}."
    alt += "".join(f" Shaded: i{region_in_words(at, letters)[1:]}." for at in shaded)
    return with_tiles(titles, contents, shaded, alt)


def with_tiles(
    titles: list[str], contents: Mapping[Region, object], shaded: list[Region], alt: str
) -> Picture:
    diagram, spots = laid_out(titles, contents, shaded)
    faces = "".join(centred(small_tile(tile), *spot) for tile, spot in spots.items())
    return fitted(replace(diagram, body=diagram.body + faces, alt=alt))
