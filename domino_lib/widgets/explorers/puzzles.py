"""Lesson 9: endgames with every tile face up, against perfect play."""

from functools import cache

from domino_lib import pictures as draw
from domino_lib.dominoes.game import Game
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.seats import names_by_seat
from domino_lib.dominoes.solver import solve_game
from domino_lib.pictures.markup import block, prose
from domino_lib.pictures.narration import latest_turns, outcome
from domino_lib.questions.positions import (
    DEALS,
    find_game,
    from_your_seat,
)
from domino_lib.widgets.live import Held, LiveView, menu, number, row
from domino_lib.widgets.tile_buttons import MoveButtons

TABLES = {
    "two players": (2, "block"),
    "pairs, Latin American": (4, "latin"),
    "pairs, Jamaican": (4, "jamaican"),
}


@cache
def _puzzle(players: int, rules: str, size: int, which: int) -> Game:
    """A position with several moves, of which one wins."""

    def wanted(game: Game) -> bool:
        if (
            len(game.moves) < min(size, 3)
            or not len(game.hands[game.turn]) == size >= max(map(len, game.hands)) - 1
        ):
            return False
        return sum(value > 0 for value in solve_game(game).moves.values()) == 1

    return from_your_seat(find_game(DEALS.stop + which, wanted, players, rules))


def _render(table: tuple[int, str], size: int, which: int, played: tuple[Move | None, ...]) -> str:
    start = _puzzle(*table, size, which)
    game, goal = _after(start, played), solve_game(start).value
    names = names_by_seat(game.view(0))
    if game.is_over:
        verdict = (
            "Nobody could do better." if game.result.net(0) == goal else f"Best play wins {goal}: try again."
        )
        words = f"{latest_turns(game, names)} {outcome(game, names)} {verdict}"
    else:
        latest = latest_turns(game, names) if played else ""
        words = f"{latest} **Your turn.** From the start, best play wins {goal}."
    rows = {
        f"{name}: {hand.weight}": hand
        for name, hand in zip(names_by_seat(game.view(0)), game.hands, strict=True)
    }
    return prose(words.strip()) + block(draw.position(game.line, rows).html)


def _after(game: Game, played: tuple[Move | None, ...]) -> Game:
    """The game after your moves, with everyone else's best replies."""
    for move in played:
        game = game.play(move)
        while game.turn and not game.is_over:
            game = game.play(solve_game(game).best[0] if game.moves else None)
    return game


def puzzles() -> LiveView:
    table, size, which = (
        menu("Table", TABLES),
        number("Tiles in your hand", 3, 2, 5),
        number("Puzzle", 1, 1, 50),
    )
    played, setting = Held(value=()), Held()

    def settle() -> None:
        if setting.value != (chosen := (*table.value, size.value, which.value)):
            setting.value, played.value = chosen, ()
        game = _after(_puzzle(*chosen), played.value)
        moves.offer(game.moves, "" if game.is_over else "Knock")

    def choose(move: Move | None) -> None:
        played.value += (move,)

    def restart() -> None:
        played.value = ()

    view = LiveView(
        "Endgame puzzles", _render, {"table": table, "size": size, "which": which, "played": played}, settle
    )
    moves = MoveButtons(view, choose)
    return view.arranged([row(table, view.button("Try again", restart)), size, which], [moves.row])
