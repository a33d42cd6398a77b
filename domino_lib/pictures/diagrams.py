"""Trees, Venn diagrams, graphs and plain bars."""

from collections.abc import Collection, Mapping
from itertools import combinations
from math import cos, pi, sin
from typing import Any, SupportsFloat

from domino_lib.dominoes.tiles import TilesLike, set_size, tiles
from domino_lib.pictures import dominoes
from domino_lib.pictures.canvas import (
    BLUE,
    INK,
    MUTED,
    RULE,
    RUST,
    WHITE,
    Picture,
    box,
    disc,
    panel,
    path,
    text,
    text_width,
)  # fmt: skip
from domino_lib.pictures.markup import percent

# Each branch is (words on the branch, words in the box it leads to), mapped to the branches beyond it.
Branches = Mapping[tuple[object, object], Any]


def tree(root: str, branches: Branches, lit: Collection[str] = ()) -> Picture:
    """A tree that grows to the right. Boxes whose words are in `lit` are highlighted."""
    levels = [[("", root, branches)]]
    while below := [(str(a), str(b), more) for *_, rest in levels[-1] for (a, b), more in rest.items()]:
        levels.append(below)
    widths = [max(text_width(words, 13) for _, words, _ in level) + 12 for level in levels]
    gaps = [max(text_width(label, 13) for label, _, _ in level) + 30 for level in levels]
    shapes: list[str] = []
    routes: list[str] = []

    def grow(words: str, rest: Branches, depth: int, x: float, route: str) -> float:
        right = x + widths[depth]
        tips = [
            (
                label,
                grow(str(child), more, depth + 1, right + gaps[depth + 1], f"{route}, then {label}: {child}"),
            )
            for (label, child), more in rest.items()
        ]
        y = (tips[0][1] + tips[-1][1]) / 2 if tips else 20 + 40 * len(routes)
        if not tips:
            routes.append(route)
        for label, tip in tips:
            shapes.append(path(f"M{right:g} {y:g}h8V{tip:g}h{gaps[depth + 1] - 8:g}", MUTED, 1.4))
            shapes.append(text(right + 15, tip - 5, label, 13, colour=BLUE))
        shapes.append(panel(x, y - 13, widths[depth], 26, words in lit))
        shapes.append(text(x + widths[depth] / 2, y + 4.5, words, 13, "middle"))
        return y

    grow(root, branches, 0, 0, root)
    alt = f"A tree with {len(routes)} paths. {'. '.join(routes)}."
    return Picture("".join(shapes), sum(widths) + sum(gaps[1:]), 40 * len(routes) - 4, alt)


def venn(groups: Mapping[str, TilesLike]) -> Picture:
    """Two named groups of tiles, with those in both where the loops overlap."""
    (left_name, left), (right_name, right) = ((name, tiles(row, None)) for name, row in groups.items())
    both = left - (left - right)
    parts = [dominoes.tiles(left - right), dominoes.tiles(both, both), dominoes.tiles(right - left)]
    starts = [26, parts[0].width + 78, parts[0].width + parts[1].width + 130]
    width, height = starts[2] + parts[2].width + 26, max(part.height for part in parts) + 36
    body = (
        box(0, 24, starts[2] - 26, height, "none", BLUE, 2.5, radius=44)
        + box(starts[1] - 26, 24, width - starts[1] + 26, height, "none", RUST, 2.5, radius=44)
        + text(26, 14, f"{left_name}: {len(left)}", colour=BLUE, bold=True)
        + text(width - 26, 14, f"{right_name}: {len(right)}", anchor="end", colour=RUST, bold=True)
        + "".join(part.at(x, 44) for part, x in zip(parts, starts, strict=True))
    )
    alt = f"Two overlapping loops. {left_name}, {len(left)}: {left}. {right_name}, {len(right)}: {right}."
    return Picture(body, width, height + 26, f"{alt} In both: {both}.")


def graph(highest: int = 6, lit: int | None = None) -> Picture:
    """A set with its numbers as points and its tiles as links. A double is a loop."""
    count, middle = set_size(highest) + 1, 150

    def spot(number: int, radius: float = 108) -> tuple[float, float]:
        angle = 2 * pi * number / count
        return middle + radius * sin(angle), middle - radius * cos(angle)

    def pen(*numbers: int) -> tuple[str, float]:
        return (RUST, 3.5) if lit in numbers else (MUTED, 1.2)

    body = ""
    for a, b in combinations(range(count), 2):
        body += path("M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*spot(a), *spot(b)), *pen(a, b))
    for number in range(count):
        x, y = spot(number)
        body += disc(*spot(number, 130), 16, "none", *pen(number)) + disc(x, y, 15, WHITE)
        body += text(round(x), round(y) + 5, number, anchor="middle", bold=True)
    alt = f"The numbers 0 to {highest} in a circle, each linked to the other {highest} and looped to itself."
    return Picture(
        body, 2 * middle, 2 * middle, alt + ("" if lit is None else f" The links at {lit} are highlighted.")
    )


def bars(
    values: Mapping[str, SupportsFloat], most: float = 1, lit: Collection[str] = (), digits: int | None = None
) -> Picture:
    """Named bars on a scale from 0 to `most`. They are labelled as percentages unless `digits` is given."""
    indent, length = max(text_width(name) for name in values) + 14, 340
    labels = {
        name: percent(value) if digits is None else f"{float(value):,.{digits}f}"
        for name, value in values.items()
    }
    body = ""
    for row, (name, value) in enumerate(values.items()):
        y, reach = 26 * row, round(length * float(value) / most, 1)
        body += text(indent - 10, y + 15, name, anchor="end", bold=name in lit)
        body += box(indent, y + 1, length, 18, WHITE, RULE) + box(
            indent, y + 1, reach, 18, RUST if name in lit else BLUE
        )
        body += text(indent + length + 8, y + 15, labels[name], colour=INK, bold=name in lit)
    alt = "Bars. " + "; ".join(f"{name}: {label}" for name, label in labels.items()) + "."
    return Picture(
        body, indent + length + 12 + max(map(text_width, labels.values())), 26 * len(values) - 6, alt
    )
