"""The practice page: a hand against the computer."""

from html import escape
from random import Random

import ipywidgets as w

from domino_lib import pictures as draw
from domino_lib.dominoes.chance import generator
from domino_lib.dominoes.game import Game, Strategy, ask
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.seats import names_by_seat
from domino_lib.dominoes.strategies import keep_options
from domino_lib.exercises.problem import count_feedback
from domino_lib.pictures.markup import block, folded, prose
from domino_lib.pictures.narration import latest_turns, outcome
from domino_lib.pictures.positions import in_order
from domino_lib.widgets.explorers.coach import advice, review
from domino_lib.widgets.live import Held, LiveView, menu, row, text_box
from domino_lib.widgets.tile_buttons import MoveButtons

TABLES = {
    "pairs, Latin American": (4, "latin"),
    "pairs, Jamaican": (4, "jamaican"),
    "alone, against one": (2, "block"),
    "alone, against two": (3, "block"),
    "alone, against three": (4, "block"),
}


def _render(game: Game, **_: object) -> str:
    names = names_by_seat(game.view(0))
    rows = {
        name: in_order(hand) if game.is_over or not seat else len(hand)
        for seat, (name, hand) in enumerate(zip(names_by_seat(game.view(0)), game.hands, strict=True))
    }
    words = f"{latest_turns(game, names)} {outcome(game, names) if game.is_over else '**Your turn.**'}"
    picture = draw.position(game.line, rows, lit={move.tile for move in game.moves})
    return block(picture.html) + f'<div role="status">{prose(words.strip())}</div>'


def _asks(game: Game) -> bool:
    """The coach asks before it tells on every third turn of yours."""
    return not game.is_over and sum(turn.seat == 0 for turn in game.history) % 3 == 2


def _coaching(game: Game, count: str) -> str:
    table = Table.seen_from(game.view(0))
    if not _asks(game) or not table.ends:
        return advice(table)
    if not count.strip():
        return prose("**The coach asks first:** how many unseen tiles fit the ends as they stand?")
    fitting = table.unseen.showing(*table.ends)
    return count_feedback(count, len(fitting), f"Unseen, and fit: {fitting}.").html + advice(table)


def _record(game: Game) -> str:
    text = f'<pre style="line-height:1.4">{escape(game.record(0, names_by_seat(game.view(0))))}</pre>'
    return folded("The record of this hand, to paste into lesson 8", text)


def play(opponent: Strategy = keep_options, seed: int | None = None) -> LiveView:
    """The computer plays every other seat with the `opponent` strategy."""
    rng, table, game = Random(seed), menu("Table", TABLES), Held()
    coached = w.Checkbox(True, description="Coach", indent=False, layout={"width": "80px"})
    count, notes, reviewed = text_box("Your count", width=170), w.HTML(), Held(value="")

    def until_your_turn(now: Game, chance: Random) -> None:
        while (now.turn or not now.history) and not now.is_over:  # an opening tile is forced
            now = now.play(ask(opponent, now, chance))
        game.value, count.value, reviewed.value = now, "", ""

    def deal(number: int) -> None:
        players, rules = table.value
        until_your_turn(Game.deal(players, number, rules), generator(number, "play"))

    def redeal() -> None:
        deal(rng.getrandbits(32))

    def choose(move: Move | None) -> None:
        if not game.value.is_over:
            until_your_turn(game.value.play(move), generator(rng.getrandbits(32), "play"))
        elif not reviewed.value:
            notes.value = prose("Reviewing your moves…")
            reviewed.value = review(Table.seen_from(game.value.view(0)))

    def settle() -> None:
        now = game.value
        count.layout.display = None if coached.value and _asks(now) else "none"
        if now.is_over:
            moves.offer([], "Review my moves")
            notes.value = reviewed.value + _record(now)
        else:
            moves.offer(now.moves, "Knock")
            notes.value = _coaching(now, count.value) if coached.value else ""

    # The first deal is fixed, so that the notebook reads the same each time that it is run.
    deal(seed or 0)
    view = LiveView("Play a hand", _render, {"game": game, "coached": coached, "count": count}, settle)
    moves = MoveButtons(view, choose)
    table.observe(lambda _: view.change(redeal), "value")
    return view.arranged([row(table, coached, view.button("New hand", redeal))], [moves.row, notes, count])
