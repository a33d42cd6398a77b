"""Lesson 1: one number's tiles, lit up in a whole set."""

from sympy import Rational

from domino_lib import pictures as draw
from domino_lib.dominoes.notation import NUMBER_NAMES
from domino_lib.dominoes.tiles import domino_set
from domino_lib.pictures.markup import block, prose
from domino_lib.widgets.live import LiveView, menu, number


def _render(highest: int, chosen: int) -> str:
    every = domino_set(highest)
    suit = every.showing(chosen)
    halves = sum(tile.count(chosen) for tile in suit)
    return prose(
        f"The set has **{len(every)} tiles** and {every.weight:,} pips. The number {chosen} is on"
        f" **{len(suit)} tiles** and {halves} halves, so one tile drawn at random shows it with chance"
        f" {len(suit)}/{len(every)} = {Rational(len(suit), len(every))}."
    ) + block(draw.triangle(highest, lit=suit).html)


def suits() -> LiveView:
    highest = menu("Set", {f"double-{NUMBER_NAMES[n]}": n for n in (2, 4, 6, 9, 12, 15, 18)}, value=6)
    chosen = number("Number", 3, 0, 6)

    def settle() -> None:
        chosen.max = highest.value

    return LiveView("A suit in its set", _render, {"highest": highest, "chosen": chosen}, settle).arranged()
