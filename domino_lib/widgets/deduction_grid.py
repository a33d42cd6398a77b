"""Lesson 5: a grid of unseen tiles against players, for the learner to fill in."""

from functools import cache, partial

import ipywidgets as w

from domino_lib.dominoes.examples import example
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.tiles import Tile
from domino_lib.exercises.positions import DEALS, drawn, every_tile_known, pass_list, table_of
from domino_lib.exercises.problem import Feedback
from domino_lib.pictures.markup import block, prose
from domino_lib.widgets.live import Held, LiveView, row

OTHERS = ("Left", "Partner", "Right")
NEXT_MARK = {"?": "no", "no": "yes", "yes": "?"}
MOST_UNSEEN = 6

Marks = dict[tuple[Tile, str], str]


@cache
def _table(puzzle: int) -> Table:
    return every_tile_known(DEALS.stop + puzzle) if puzzle else table_of(example("endgame"))


def _feedback(table: Table, marks: Marks) -> str:
    made = {cell: mark for cell, mark in marks.items() if mark != "?"}
    for (tile, name), mark in made.items():
        if (mark == "yes") != (table.p_holds(name, tile) == 1):
            passed = sorted(table.lacks[name] & set(tile))
            reason = (
                f"{name} has passed on {passed[0]}."
                if passed
                else "Follow it through: some hand could not be filled."
            )
            return Feedback("wrong", f"Look again at {name} and {tile}. {reason}").html
    placed = list(made.values()).count("yes")
    if placed == len(table.unseen):
        return Feedback("right", "You have named every tile.").html
    return prose(
        f"{placed} of {len(table.unseen)} tiles placed, with no slips. Press a square to mark it no, then"
        " yes."
    )


def _render(puzzle: int, marks: Marks) -> str:
    table = _table(puzzle)
    return (
        block(drawn(table.view, *OTHERS, unseen=True).html)
        + prose(pass_list(table.view))
        + _feedback(table, marks)
    )


def deduction_grid() -> LiveView:
    puzzle, marks = Held(value=0), Held(value={})

    def settle() -> None:
        unseen = _table(puzzle.value).unseen
        for place, squares in enumerate(grid):
            squares.layout.display = None if place < len(unseen) else "none"
        for tile, squares in zip(unseen, grid, strict=False):
            for name, square in zip(OTHERS, squares.children, strict=True):
                mark = marks.value.get((tile, name), "?")
                square.description = f"{name} has {tile}" + ("?" if mark == "?" else f": {mark}")
                square.style.font_weight = "bold" if mark == "yes" else None
                square.style.text_decoration = "line-through" if mark == "no" else None
                square.layout.width = "170px"

    def press(place: int, name: str) -> None:
        for tile in _table(puzzle.value).unseen[place : place + 1]:
            marks.value = marks.value | {(tile, name): NEXT_MARK[marks.value.get((tile, name), "?")]}

    def another() -> None:
        puzzle.value, marks.value = puzzle.value + 1, {}

    view = LiveView("Name every tile", _render, {"puzzle": puzzle, "marks": marks}, settle)
    grid: list[w.Box] = [
        row(*(view.button("", partial(press, place, name)) for name in OTHERS))
        for place in range(MOST_UNSEEN)
    ]
    return view.arranged([], [*grid, row(view.button("Another position", another))])
