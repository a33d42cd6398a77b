"""Lesson 6: move a blot, block points, and see which rolls hit."""

import ipywidgets as w

from domino_lib import pictures as draw
from domino_lib.backgammon.dice import hitting_rolls
from domino_lib.pictures.markup import block, counted, percent, prose
from domino_lib.widgets.live import LiveView, number, row

BLOCKABLE = range(1, 8)  # seven points take 14 checkers, and the blot is the fifteenth


def _render(distance: int, **ticked: bool) -> str:
    blocked = [away for away in BLOCKABLE if ticked[f"block_{away}"]]
    hits, unblocked = hitting_rolls(distance, blocked), hitting_rolls(distance)
    words = f"The blot is hit by **{len(hits)} of the 36 rolls** ({percent(len(hits) / 36)})."
    if blocked:
        words += f" The blocks stop {counted(len(unblocked) - len(hits), 'roll')}."
    # Your checker is on your 24 point, which is their 1 point.
    board = draw.board([24], [1 + away for away in [distance, *blocked, *blocked]], {24 - distance: "blot"})
    return prose(words) + block(f"{board.html} {draw.dice_grid(hits).html}")


def shots() -> LiveView:
    distance = number("Distance to the blot", 6, 1, 23)
    ticks = {
        f"block_{away}": w.Checkbox(description=f"Block {away} away", indent=False, layout={"width": "125px"})
        for away in BLOCKABLE
    }

    def settle() -> None:
        for away, tick in zip(BLOCKABLE, ticks.values(), strict=True):
            tick.disabled = away == distance.value
            tick.value = tick.value and not tick.disabled

    view = LiveView("Shots at a blot", _render, {"distance": distance, **ticks}, settle)
    return view.arranged([distance, row(*ticks.values())])
