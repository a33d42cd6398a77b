"""Start page: one whole hand, a turn at a time."""

from domino_lib import pictures as draw
from domino_lib.dominoes.examples import example
from domino_lib.dominoes.game import Game
from domino_lib.pictures.markup import block, counted, prose
from domino_lib.widgets.live import LiveView, number

NAMES = ("You", "Opponent")


def _story(game: Game) -> str:
    seat, move, ends = game.history[-1]
    who = ("You", "Your opponent")[seat]
    if not move:
        return f"{who} could not match either end, and knocked."
    if not ends:
        return f"{who} had the highest double, and opened with {move}."
    if game.is_over:
        return (
            f"{who} played {move.tile} and went out, scoring the {counted(game.result.points, 'pip')} left in"
            " the other hand."
        )
    return f"{who} played {move.tile} on the {move.on}."


def first_game() -> LiveView:
    def render(turn: int) -> str:
        game = example("first game", turn)
        last = game.history[-1].move
        picture = draw.position(
            game.line, dict(zip(NAMES, game.hands, strict=True)), lit=[last.tile] if last else []
        )
        return prose(_story(game)) + block(picture.html)

    turns = len(example("first game").history)
    return LiveView("A whole hand, face up", render, {"turn": number("Turn", 3, 1, turns)}).arranged()
