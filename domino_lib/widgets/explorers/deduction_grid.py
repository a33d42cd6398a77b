"""Lesson 5: a grid of unseen tiles against players, for the learner to fill in."""

from functools import cache

from domino_lib.dominoes.examples import example
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.tiles import Tile
from domino_lib.exercises.problem import Feedback
from domino_lib.pictures.markup import block, prose
from domino_lib.pictures.narration import pass_list
from domino_lib.pictures.positions import seen_from_your_seat
from domino_lib.questions.positions import DEALS, every_tile_known
from domino_lib.widgets.live import Held, LiveView, menu, row

OTHERS = ("Left", "Partner", "Right")
MOST_UNSEEN = 6

Marks = dict[tuple[Tile, str], str]


@cache
def _table(puzzle: int) -> Table:
    return every_tile_known(DEALS.stop + puzzle) if puzzle else Table.seen_from(example("endgame").view(0))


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
    return prose(f"{placed} of {len(table.unseen)} tiles placed. Mark each square below no or yes.")


def _render(puzzle: int, **squares: str) -> str:
    table = _table(puzzle)
    marks = {
        (tile, name): squares[f"{place} {name}"] for place, tile in enumerate(table.unseen) for name in OTHERS
    }
    return (
        block(seen_from_your_seat(table.view, *OTHERS, unseen=True).html)
        + prose(pass_list(table.view))
        + _feedback(table, marks)
    )


def deduction_grid() -> LiveView:
    puzzle = Held(value=0)
    named = {
        f"{place} {name}": menu("", ["?", "no", "yes"]) for place in range(MOST_UNSEEN) for name in OTHERS
    }
    rows = [row(*(named[f"{place} {name}"] for name in OTHERS)) for place in range(MOST_UNSEEN)]

    def settle() -> None:
        unseen = _table(puzzle.value).unseen
        for place, squares in enumerate(rows):
            squares.layout.display = None if place < len(unseen) else "none"
        for place, tile in enumerate(unseen):
            for name in OTHERS:
                named[f"{place} {name}"].description = f"{name} has {tile}"

    def another() -> None:
        puzzle.value += 1
        for square in named.values():
            square.value = "?"

    view = LiveView("Name every tile", _render, {"puzzle": puzzle, **named}, settle)
    return view.arranged([], [*rows, row(view.button("Another position", another))])
