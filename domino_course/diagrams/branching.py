"""Probability trees and frequency trees, whose branches fan out as they do in a textbook."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from math import hypot, prod
from typing import Any

from domino_course.diagrams.labels import centred, drawn, exact, in_a_row, spoken, written
from domino_course.diagrams.trees import MOST_PATHS, Branches, Node, grow, levels
from domino_lib.errors import Impossible
from domino_lib.pictures.canvas import AMBER, BLUE, INK, MUTED, RUST, WHITE, Picture, box, fitted, path
from domino_lib.pictures.checks import few, named
from domino_lib.text import counted, quoted

MOST_STAGES, MOST_BRANCHES = 4, 12
ROW = 52  # the height for each path

Route = tuple[str, ...]


def _as_branches(given: Mapping[str, Any], stage: int = 1) -> Branches:
    named(given, "branches", MOST_BRANCHES, least=0 if stage > 1 else 1)
    if given and stage > MOST_STAGES:
        raise Impossible(f"a tree diagram has room for {MOST_STAGES} stages")
    branches: dict[tuple[object, object], Branches] = {}
    for name, entry in given.items():
        if isinstance(entry, Mapping | list | tuple) and (isinstance(entry, Mapping) or len(entry) != 2):
            raise Impossible(f"the branch {quoted(name)} needs a value, or a pair: (value, next branches)")
        value, beyond = entry if isinstance(entry, list | tuple) else (entry, {})
        branches[written(value), name] = _as_branches(beyond, stage + 1)
    return branches


def _routes(root: Node, given: Collection[Sequence[str]]) -> list[Route]:
    routes = [
        tuple(map(str, few(route, "branches", MOST_STAGES))) for route in few(given, "paths", MOST_PATHS)
    ]
    if unknown := set(routes) - {node.route for node in root.walk()}:
        raise Impossible(f"the tree has no path {quoted(', '.join(min(unknown)))}")
    return routes


def _on_branch(label: Picture, start: tuple[float, float], step: tuple[float, float], is_inner: bool) -> str:
    """A label stands on the outer side of its branch. On a branch between two others, it lies across it."""
    along = 0.7 if is_inner else 0.55
    x, y = start[0] + along * step[0], start[1] + along * step[1]
    if is_inner:
        patch = box(x - label.width / 2, y - label.height / 2, label.width, label.height, WHITE, radius=4)
        return patch + centred(label, x, y)
    across, down = abs(step[1]) / hypot(*step), step[0] / hypot(*step)
    away = (label.width * across + label.height * down) / 2 + 2
    return centred(label, x - away * across, y + away * down * (1 if step[1] > 0 else -1))


def _fan(
    root: Node,
    lit: list[Route],
    stages: Sequence[str],
    labels: Callable[[Node, bool], tuple[Picture, Picture]],
) -> tuple[Picture, dict[Route, float]]:
    """The tree, and the height of each end. `labels` gives what stands beside a branch, and at its end."""
    bright = {route[:length] for route in lit for length in range(1, len(route) + 1)}
    shown = {node.route: labels(node, node.route in bright) for node in root.walk()}
    headings = [drawn(stage, MUTED, letters=10) for stage in few(stages, "stages", MOST_STAGES)]
    top = max((heading.height + 6 for heading in headings), default=0)
    inner = {child.route for node in root.walk() for child in node.children[1:-1]}
    tallest = max(label.height for pair in shown.values() for label in pair)
    row = max(ROW, tallest + 18)
    ys = {node.route: top + row * (node.paths.start + node.paths.stop) / 2 for node in root.walk()}
    right = shown[()][1].width
    body = centred(shown[()][1], right / 2, ys[()])
    for stage, level in enumerate(levels(root)[1:]):
        length = max(shown[node.route][0].width for node in level) + (50 if inner else 30)
        width = max(shown[node.route][1].width for node in level) + 6
        if stage < len(headings):
            length = max(length, headings[stage].width + 6 - width)
            middle = right + length + width - max(width, headings[stage].width) / 2
            body += centred(headings[stage], middle, top / 2 - 3)
        for node in level:
            (beside, end), start, y = shown[node.route], ys[node.route[:-1]], ys[node.route]
            pen = (RUST, 3.5) if node.route in bright else (INK, 1.3)
            body += path(f"M{right:g} {start:g}l{length:g} {y - start:g}", *pen)
            body += _on_branch(beside, (right, start), (length, y - start), node.route in inner)
            body += centred(end, right + length + width / 2, y)
        right += length + width
    return Picture(body, right, top + row * len(root.paths), ""), ys


def _in_words(route: Route) -> str:
    return ", then ".join(map(spoken, route))


def _described(root: Node, lit: list[Route]) -> str:
    forks = [
        (f"After {_in_words(node.route)}: " if node.route else "First: ")
        + "; ".join(f"{spoken(child.words)}, {spoken(child.branch)}" for child in node.children)
        for node in root.walk()
        if node.children
    ]
    return ". ".join([*forks, *(f"Highlighted: {_in_words(route)}" for route in lit)]) + "."


def product_of(factors: Sequence[str]) -> str | None:
    """The product as a learner would write it, before cancelling. None if a factor is not a number.

    >>> product_of(["4/7", "3/6"]), product_of(["0.3", "0.1"])
    ('12/42', '0.03')
    """
    values = [value for factor in factors if (value := exact(factor)) is not None]
    if len(values) < len(factors):
        return None
    if not any("/" in factor for factor in factors):
        return written(float(prod(values)))
    bottom = prod(
        int(factor.split("/")[1].replace(",", "")) if "/" in factor else value.denominator
        for factor, value in zip(factors, values, strict=True)
    )
    return f"{prod(values) * bottom}/{bottom}"


def probability_tree(
    branches: Mapping[str, Any],
    stages: Sequence[str] = (),
    lit: Collection[Sequence[str]] = (),
    products: bool | Mapping[Route, object] = False,
) -> Picture:
    """A tree diagram. Each outcome maps to its probability, or to (probability, the next branches).

    `lit` lists paths. `products` writes each path's product, or maps some paths to what follows their =.
    """
    root = grow(("", ""), _as_branches(branches))
    marked = _routes(root, lit)
    tree, ys = _fan(
        root, marked, stages, lambda node, on: (drawn(node.branch, BLUE), drawn(node.words, bold=on))
    )
    on_branch = {node.route: node.branch for node in root.walk()}
    given = (
        dict(zip(_routes(root, products), products.values(), strict=True))
        if isinstance(products, Mapping)
        else {}
    )
    body, width, alt = tree.body, tree.width, _described(root, marked)
    for route in (node.route for node in root.walk() if not node.children):
        factors = [on_branch[route[: stage + 1]] for stage in range(len(route))]
        result = product_of(factors) if products is True else given.get(route)
        if result is not None:
            terms = [*(term for factor in factors for term in ("×", factor)), "=", result][1:]
            working = in_a_row([drawn(term) for term in (terms if len(factors) > 1 else [result])])
            if route in marked:
                body += box(tree.width + 4, ys[route] - 21, working.width + 8, 42, AMBER, radius=6)
            body += centred(working, tree.width + 8 + working.width / 2, ys[route])
            width, alt = (
                max(width, tree.width + 12 + working.width),
                f"{alt} {_in_words(route)}: {working.alt}.",
            )
    names = (
        f" Its stages are: {', '.join(map(spoken, few(stages, 'stages', MOST_STAGES)))}." if stages else ""
    )
    alt = f"A tree diagram with {counted(len(root.paths), 'path')}.{names} {alt}"
    return fitted(Picture(body, width, tree.height, alt))


def frequency_tree(
    total: object, branches: Mapping[str, Any], label: str = "", lit: Collection[Sequence[str]] = ()
) -> Picture:
    """A total that divides into groups. Each maps to its frequency, or to (frequency, its own groups)."""

    def labels(node: Node, is_lit: bool) -> tuple[Picture, Picture]:
        count = drawn(node.branch, bold=is_lit)
        width, height = max(count.width + 16, 44), count.height + 14
        pen = (AMBER, RUST, 3.0) if is_lit else (WHITE, INK, 1.3)
        oval = Picture(
            box(0, 0, width, height, *pen, height / 2) + centred(count, width / 2, height / 2),
            width,
            height,
            "",
        )
        if not node.route and label:
            name = drawn(label, bold=True, letters=9)
            wider = max(width, name.width)
            above = centred(name, wider / 2, -name.height / 2 - 3)
            oval = Picture(above + oval.at(wider - width, 0), wider, height, "")
        return drawn(node.words, BLUE, letters=9), count if count.alt.startswith(
            "blank"
        ) and node.route else oval

    root = grow((written(total), ""), _as_branches(branches))
    marked = _routes(root, lit)
    alt = f"A frequency tree. {label or 'Total'}: {spoken(total)}. {_described(root, marked)}"
    return fitted(replace(_fan(root, marked, (), labels)[0], alt=alt))
