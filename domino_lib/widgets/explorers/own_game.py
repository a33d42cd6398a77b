"""Lesson 8: type or click in a game, and step through it."""

from functools import lru_cache
from html import escape

import ipywidgets as w

from domino_lib import pictures as draw
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.rules import HAND_SIZE, legal_moves
from domino_lib.dominoes.seats import DEFAULT_NAMES
from domino_lib.dominoes.tiles import domino_set
from domino_lib.errors import Impossible
from domino_lib.pictures.markup import block, percent, prose
from domino_lib.widgets.live import LABEL, LiveView, menu, number, row

_parsed = lru_cache(maxsize=4)(Table.parse)


def _is_new(record: str) -> bool:
    return record.rstrip().endswith("hand:")


def _can_be_true(record: str) -> bool:
    try:
        return bool(Table.parse(record))
    except Impossible:
        return False


def _entries(record: str) -> dict[str, str]:
    """What could be written next: the words on the menu, and the text to add."""
    if _is_new(record):
        return {f"I hold {tile}": f" {tile}" for tile in domino_set()[::-1]}
    table = _parsed(record)
    if (
        not table.turns
        and len(table.dealt) < HAND_SIZE
        and record.rstrip().rpartition("\n")[2].startswith("hand:")
    ):
        return {f"I hold {tile}": f" {tile}" for tile in table.unseen[::-1]}
    if not table.ends:
        held = [(name, table.unseen if seat else table.hand) for seat, name in enumerate(table.players)]
        turns = [
            f"{name} {tile}"
            for name, pool in held
            for tile in pool[::-1]
            if _can_be_true(f"{record}\n{name} {tile}")
        ]
    elif name := table.turn:
        possible = [tile for tile in table.hand + table.unseen if table.p_holds(name, tile)]
        turns = [f"{name} {move}" for move in legal_moves(possible, table.ends)]
        turns += [f"{name} pass"] * bool(table.p_can_play(name) < 1)
    else:
        turns = []
    return {turn: f"\n{turn}" for turn in turns}


def _render(record: str, turn: int) -> str:
    if _is_new(record):
        return prose("Add your tiles one at a time with “Next entry”, or type them after “hand:”.")
    table = _parsed(record).after(turn)
    html = block(draw.position(table.line, {"You": table.hand}).html) + block(draw.holdings(table).html)
    if not table.turns:
        return html
    seat, move, _ = table.turns[-1]
    others = table.players[1:]
    columns = {
        "Player": others,
        "Has passed on": [" ".join(map(str, sorted(table.lacks[name]))) or "nothing" for name in others],
        "Can answer these ends": [percent(table.p_can_play(name)) for name in others],
    }
    last = escape(f"Turn {turn}: {table.players[seat]} {f'plays {move}' if move else 'passes'}.")
    if not table.turn:
        out = [name for name, size in table.sizes.items() if not size]
        return block(last + escape(f" {out[0]} has gone out." if out else " The hand is blocked.")) + html
    return block(last) + html + draw.table(columns).html


def own_game(record: str = "players: me left partner right\nhand:") -> LiveView:
    typed = w.Textarea(
        record.strip(),
        description="Record",
        rows=6,
        continuous_update=False,
        style=LABEL,
        layout={"width": "96%"},
    )
    turn, entry = number("After turn", 0, 0, 0), menu("Next entry", {})
    players = menu("Players in a new record", list(DEFAULT_NAMES), value=4)
    opening = menu("Opening tile", {"the highest double": "highest", "any": "free"})
    versions: list[str] = []

    def settle() -> None:
        if versions[-1:] == [typed.value]:
            return
        versions.append(typed.value)
        entry.options = {}
        entry.options = _entries(typed.value)
        entry.index = 0 if entry.options else None
        turn.max = 0 if _is_new(typed.value) else len(_parsed(typed.value).turns)
        turn.value = turn.max

    def add() -> None:
        if entry.value:
            typed.value = typed.value.rstrip() + entry.value

    def undo() -> None:
        if len(versions) > 1:
            versions.pop()
            typed.value = versions.pop()

    def start() -> None:
        typed.value = f"players: {' '.join(DEFAULT_NAMES[players.value])}\nopening: {opening.value}\nhand:"

    view = LiveView("Your own game", _render, {"record": typed, "turn": turn}, settle)
    adding = row(entry, view.button("Add it", add, one_click=True), view.button("Undo", undo))
    return view.arranged([row(players, opening, view.button("New record", start)), typed, adding, turn])
