"""Lesson 4: step through the worked hand, and branch off at any of B's choices."""

from random import Random

from domino_lib import pictures as draw
from domino_lib.dominoes.examples import example
from domino_lib.dominoes.game import Game, ask
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.strategies import heaviest
from domino_lib.pictures import chart
from domino_lib.pictures.markup import block, prose
from domino_lib.widgets.live import Held, LiveView, row
from domino_lib.widgets.tile_buttons import MoveButtons

NAMES = "AB"


def _status(game: Game) -> str:
    if game.is_over:
        result = game.result
        ending = "The hand is blocked" if result.blocked else f"{NAMES[game.history[-1].seat]} has gone out"
        return f"{ending}. " + (
            f"**{NAMES[result.winners[0]]} scores {result.points}.**"
            if result.winners
            else "**It is a tie.**"
        )
    worked, turns = example("worked hand").history, len(game.history)
    if game.history != worked[:turns]:
        return f"{NAMES[game.turn]} to play. You have left the worked hand."
    return f"{NAMES[game.turn]} to play. In the worked hand, {NAMES[game.turn]} played {worked[turns].move}."


def _render(games: tuple[Game, ...]) -> str:
    game = games[-1]
    rows = {f"{name}: {hand.weight} pips": hand for name, hand in zip(NAMES, game.hands, strict=True)}
    pips = {
        name: {turn: past.hands[seat].weight for turn, past in enumerate(games)}
        for seat, name in enumerate(NAMES)
    }
    return (
        prose(_status(game))
        + block(draw.position(game.line, rows, lit={move.tile for move in game.moves}).html)
        + block(chart.lines(pips, "turns played", "pips in hand", reach=(max(14, len(games)), 48)).html)
    )


def worked_hand() -> LiveView:
    start = tuple(example("worked hand", turns) for turns in (0, 1))
    games = Held(value=start)

    def forced(game: Game) -> Move | None:
        return ask(heaviest, game, Random(0))

    def settle() -> None:
        game = games.value[-1]
        if game.is_over:
            moves.offer([])
        elif game.turn == 1 and game.moves:
            moves.offer(game.moves)
        else:
            moves.offer([], f"Next: {NAMES[game.turn]} {f'plays {forced(game)}' if game.moves else 'knocks'}")

    def choose(move: Move | None) -> None:
        games.value += (games.value[-1].play(move or forced(games.value[-1])),)

    def keep(count: int) -> None:
        games.value = games.value[: max(count, len(start))]

    view = LiveView("Take B's place", _render, {"games": games}, settle)
    moves = MoveButtons(view, choose)
    back = view.button("Back one turn", lambda: keep(len(games.value) - 1))
    return view.arranged([row(back, view.button("Start again", lambda: keep(0))), moves.row])
