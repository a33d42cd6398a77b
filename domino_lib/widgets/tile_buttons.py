"""Buttons that look like tiles, for choosing a move by mouse or keyboard."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import ipywidgets as w

from domino_lib.dominoes.line import Move
from domino_lib.dominoes.tiles import domino_set
from domino_lib.pictures.canvas import CARD, INK, MUTED, Picture
from domino_lib.pictures.flow import data_url
from domino_lib.pictures.pips import HALF, tile_face
from domino_lib.widgets.live import LiveView, row

EVERY_MOVE = [Move(tile, on) for tile in sorted(domino_set(), reverse=True) for on in sorted(set(tile))]


class MoveButtons:
    """A button for each move on offer, and a plain one for a turn with no choice in it.

    Every move has a button of its own, so a click that arrives late cannot play a different tile.
    """

    def __init__(self, view: LiveView, choose: Callable[[Move | None], object]) -> None:
        self._offered: Sequence[Move | None] = ()
        self._has_focus = False

        def pressed(move: Move | None) -> None:
            if move in self._offered:
                self._has_focus = True
                choose(move)

        self._buttons = {
            move: view.button(f"Play {move}", partial(pressed, move), one_click=True)
            for move in [*EVERY_MOVE, None]
        }
        for move in EVERY_MOVE:
            self._buttons[move].add_class(f"domino-{move.tile}")
        self.row: w.Box = row(*self._buttons.values(), w.HTML(_faces(), layout={"display": "none"}))

    def offer(self, moves: Sequence[Move], otherwise: str = "") -> None:
        self._offered = [move for move in EVERY_MOVE if move in moves] or [None] * bool(otherwise)
        self._buttons[None].description = otherwise
        for move, button in self._buttons.items():
            button.layout.display = None if move in self._offered else "none"
        if self._has_focus and self._offered:
            self._buttons[self._offered[0]].focus()  # the button just pressed has gone
        self._has_focus = False


@cache
def _faces() -> str:
    """A style for each tile, since a button cannot hold a picture but can have one behind it."""
    rules = []
    for tile in domino_set():
        svg = Picture(tile_face(tile, 0, 0, lying=True), 2 * HALF, HALF, "").svg
        face = f'url("{data_url(svg.encode(), "svg+xml")}")'
        rules.append(
            f".jupyter-button.domino-{tile} {{ background: {face} left/auto 100% no-repeat {CARD};"
            f" color: {INK}; height: 50px; padding-left: 80px; border: 1px solid {MUTED} }}"
        )
    return f"<style>{''.join(rules)}</style>"
