"""Buttons that look like tiles, for choosing a move by mouse or keyboard."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache, partial

import ipywidgets as w

from domino_lib.dominoes.line import Move
from domino_lib.dominoes.tiles import domino_set
from domino_lib.pictures.canvas import CARD, INK, MUTED, Picture
from domino_lib.pictures.pips import HALF, tile_face
from domino_lib.widgets.live import LiveView, row

MOST_MOVES = 14


class MoveButtons:
    """A row with one button for each move on offer, or a single plain one when there is no choice to make.

    The buttons are reused from turn to turn, so that the keyboard's focus stays in the row.
    """

    def __init__(self, view: LiveView, choose: Callable[[Move | None], object]) -> None:
        self._offered: Sequence[Move | None] = ()

        def pressed(place: int) -> None:
            if place < len(self._offered):  # a second click may arrive after its button has gone
                choose(self._offered[place])

        self._buttons = [view.button("", partial(pressed, place)) for place in range(MOST_MOVES)]
        self.row: w.Box = row(*self._buttons, w.HTML(_faces(), layout={"display": "none"}))

    def offer(self, moves: Sequence[Move], otherwise: str = "") -> None:
        for button, old in zip(self._buttons, self._offered, strict=False):
            if old:
                button.remove_class(f"domino-{old.tile}")
        self._offered = list(moves) or [None] * bool(otherwise)
        for place, button in enumerate(self._buttons):
            button.layout.display = None if place < len(self._offered) else "none"
        for button, move in zip(self._buttons, self._offered, strict=False):
            button.description = f"Play {move}" if move else otherwise
            if move:
                button.add_class(f"domino-{move.tile}")


@cache
def _faces() -> str:
    """A style for each tile, since a button cannot hold a picture but can have one behind it."""
    rules = []
    for tile in domino_set():
        svg = Picture(tile_face(tile, 0, 0, lying=True), 2 * HALF, HALF, "").svg
        face = f'url("data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}")'
        rules.append(
            f".jupyter-button.domino-{tile}{{background:{face} left/auto 100% no-repeat"
            f" {CARD};color:{INK};height:50px;padding-left:80px;border:1px solid {MUTED}}}"
        )
    return f"<style>{''.join(rules)}</style>"
